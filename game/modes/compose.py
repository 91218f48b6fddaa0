"""Puts together the mode that a set-up asks for."""

from game.arcade.run import RunRecord
from game.modes.arcade import arcade
from game.modes.cash import cash
from game.modes.circuit import circuit
from game.modes.hot_seat import hot_seat
from game.modes.mode import Mode
from game.modes.rooms import fixture_of
from game.modes.tells import with_tells
from game.modes.tournament import tournament
from game.poker.setup import GameRecord, Setup


def mode_of(record: GameRecord) -> Mode:
    if isinstance(record, RunRecord):
        return arcade(tournament(record.setup.seed), record)
    return mode_for(record.setup)


def mode_for(setup: Setup) -> Mode:
    mode = cash(setup.seed) if setup.cash else tournament(setup.seed)
    if fixture := fixture_of(setup):
        mode = circuit(mode, fixture)
    if setup.tells:
        mode = with_tells(mode)
    return hot_seat(mode) if setup.is_shared else mode
