"""Who may sit down: paying a Circuit room's buy-in, and checking it when a game is resumed."""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace

from game.arcade.run import RunRecord
from game.base.messages import ProblemError
from game.base.plain_text import one_line
from game.modes import circuit
from game.modes.setups import room_setup
from game.poker.setup import GameRecord, first_record
from game.storage.profiles import FINISHED, Profile
from game.storage.settings import Settings
from game.ui.core.player_files import PlayerFiles


def pay_entry(
    files: PlayerFiles,
    settings: Settings,
    room: circuit.Room,
    slot: str,
    new_seed: Callable[[], int],
) -> GameRecord:
    """The save comes first, so that a buy-in is never taken for a game that is not there."""
    files.home.claim()  # which puts back a paid game whose folder was removed
    name = one_line(settings.name)
    profile = files.find_profile(name) or Profile(name)
    circuit.verify_entry(profile.career, room, files.saves.names())
    record = first_record(room_setup(settings, new_seed(), room))
    files.saves.write(slot, record)
    try:
        files.profiles.keep(replace(profile, career=circuit.entered(profile.career, room, slot)))
    except ProblemError:
        with suppress(ProblemError):
            files.saves.delete(slot)
        raise
    return record


def read_paid_save(files: PlayerFiles, slot: str) -> GameRecord | None:
    files.home.claim()  # another copy of the game may be playing this very save
    record = files.read_save(slot)
    if record and record.setup.room and not isinstance(record, RunRecord):
        name = record.setup.players[0].name
        profile = files.find_profile(name) or Profile(name)
        is_paid = profile.career.entry == slot and record.setup.room in circuit.ROOMS
        if not is_paid and profile.counted.get(slot) != FINISHED:
            if record == first_record(record.setup):
                files.saves.delete(slot)
            raise ProblemError("circuit-unpaid")
    return record
