"""Sizing a bet, giving a run up, and what a run leaves in the collection."""

import pytest

from game.arcade.run import Scored
from game.poker.actions import CALL, FOLD
from game.ui.pages.collection import Collection
from game.ui.pages.results import ResultsScreen
from tests.rigs.rig import Rig
from tests.rigs.staging_arcade import reach_a, set_run


@pytest.mark.parametrize("size", [("home",), ("up", "up"), ("end",)])
@pytest.mark.parametrize("is_called", [True, False])
def test_the_stake_counts_the_bet_that_is_being_sized(home, size, is_called):
    def one_calls_at_most(view):
        return CALL if not view.call_cost or (is_called and view.seat == 1) else FOLD

    rig = Rig(home)
    # The flush is made on the flop, so no later card changes the hand.
    cards = "AhKh 3s4d 9c8d 7s2d  Qh7h2h Tc Js"
    set_run(rig, cards, one_calls_at_most, charms=(), heat=3, table=4)
    rig.settle()
    rig.press("r", *size)
    board = rig.app.top.model().scoreboard
    expected = (board.stake if is_called else board.stake_if_they_fold).total
    assert rig.words.number(expected) in rig.press("q")[0]
    rig.app.press("enter")
    if rig.app.top is not rig.table:
        rig.app.press("enter")
    reach_a(rig, Scored)
    assert rig.table.moment.event.tally.total == expected


@pytest.mark.parametrize("stage", ["table", "shop"])
def test_a_run_can_be_given_up_from_the_pause_menu(home, stage):
    rig = Rig(home)
    set_run(rig, stage=stage)
    rig.settle()
    rig.press("esc")
    rig.choose("Give up this run", "No, play on")
    assert rig.app.top.page.title == "Paused"
    rig.choose("Give up this run", "Yes, give it up")
    results = rig.app.top
    assert isinstance(results, ResultsScreen) and results.page.title == "Run over"
    assert results.page.summary.amount == 4820
    assert "ended your run" not in [each.note for each in results.page.summary.standings]
    assert rig.files.saves.names() == []


def test_giving_up_keeps_the_points_of_the_hand_that_is_being_counted(home):
    rig = Rig(home)
    set_run(rig)
    reach_a(rig, Scored)
    won = rig.table.moment.event.tally.total
    rig.app.press("esc")
    rig.choose("Give up this run", "Yes, give it up")
    assert rig.app.top.page.summary.amount == 4820 + won > 4820


def test_the_first_sum_is_said_before_the_new_heat(home):
    rig = Rig(home, verbosity="full")
    set_run(rig, heat=1)
    reach_a(rig, Scored)
    tally = rig.table.moment.event.tally
    rig.wait(30)
    said = " ".join(rig.said)
    product = rig.words("sum-total", points=tally.points, heat=tally.heat, total=tally.total)
    assert said.rindex(product) < said.index(rig.words("heat-now", heat=2))


def test_a_charm_joins_the_collection_once_a_hand_is_played_with_it(home):
    def found():
        profile = rig.files.profile_to_show("")
        shelf = Collection(rig.ui, profile, "charms-title")
        shelf.refresh()
        return [item.label for item in shelf.page.items if not item.exhibit.is_locked]

    rig = Rig(home)
    assert found() == []
    set_run(rig, charms=("ladder",))
    reach_a(rig, Scored)
    assert found() == ["Ladder"]
