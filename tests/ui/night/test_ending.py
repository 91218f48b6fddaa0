from dataclasses import replace

import pytest

from game.poker.habits import Habits
from game.storage.nights import Highlights
from game.ui.night.ending import Ending
from tests.rigs.night_rig import NightRig, shove


def ending_lines(home, changes, **settings):
    rig = NightRig(home, typed=True, **settings).host("Anna", "Ben", "Cleo")
    table = rig.table.view.table
    seats = tuple(replace(seat, **each) for seat, each in zip(table.seats, changes, strict=True))
    return Ending(replace(table, seats=seats), rig.table.faces, Highlights()).lines(rig.words)


@pytest.mark.parametrize(
    ("played", "awards"),
    [
        (
            (4, 3, 1),
            [
                "In the thick of it: Anna, who played 4 of 6 hands.",
                "Nerves of stone: Cleo, who played 1 of 6 hands.",
            ],
        ),
        ((6, 5, 5), ["In the thick of it: Anna, who played 6 of 6 hands."]),
        ((1, 0, 1), ["Nerves of stone: Ben, who played 0 of 6 hands."]),
        ((6, 6, 6), []),
    ],
)
def test_an_award_for_a_style_goes_only_to_someone_who_played_so(home, played, awards):
    assert ending_lines(home, [{"habits": Habits(6, count)} for count in played])[1:] == awards


def test_equal_profits_share_the_night(home):
    changes = [{"stack": stack, "bought": 2000} for stack in (2100, 2100, 1800)]
    assert ending_lines(home, changes, game="cash")[0].startswith("Anna and Ben share the night.")


def test_the_pot_of_the_night_is_the_biggest_of_every_game(home):
    rig = NightRig(home, typed=True).host("Anna", "Ben")
    rig.play(shove)
    rig.ui.prefs.change(stack=500)
    rig.choose("Play again")
    rig.pick("Deal")
    rig.play(shove)
    assert rig.guests["Anna"].state["awards"][0].endswith("with 3000.")


def test_a_computer_players_pot_can_be_the_pot_of_the_night(home):
    rig = NightRig(home, typed=True).host("Anna", bots=2)
    rig.play(lambda guest: guest.choose("fold"), until=lambda: rig.party.record.highlights.pot)
    assert rig.party.record.highlights.pot_winner in {p.name for p in rig.table.setup.players[1:]}


def test_a_computer_player_who_beat_everyone_is_named(home):
    rig = NightRig(home, typed=True, game="cash").host("Anna", bots=1)
    table = rig.table.view.table
    anna, bot = (replace(seat, bought=2000) for seat in table.seats)
    seats = replace(anna, stack=2060), replace(bot, stack=3090)
    lines = Ending(replace(table, seats=seats), rig.table.faces, Highlights()).lines(rig.words)
    assert lines[1] == f"{bot.player.name}, a computer player, did better: up 1090."
