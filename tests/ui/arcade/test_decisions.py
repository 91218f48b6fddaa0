"""Sizing a bet, giving a run up, and what a run leaves in the collection."""

import pytest

from game.arcade.run import CountingUp, Scored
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


@pytest.mark.parametrize("stopped_at", [CountingUp, Scored])
def test_a_run_given_up_as_a_table_is_cleared_agrees_with_the_high_scores(home, stopped_at):
    rig = Rig(home)
    set_run(rig, share=0.99, table=4, heat=9)
    reach_a(rig, stopped_at, then=0.0)
    rig.app.press("esc")
    rig.choose("Give up this run", "Yes, give it up")
    summary, [ranked] = rig.app.top.page.summary, rig.files.find_profile("").arcade.best
    assert (sum(summary.stars), summary.amount) == (4, ranked.score) and ranked.cleared == 4


@pytest.mark.parametrize("share", [0.0, 0.5])
def test_the_stake_gives_a_boss_s_limit(home, share):
    rig = Rig(home)
    set_run(rig, twist="teo", table=3, heat=900, share=share)
    rig.settle()
    assert rig.app.top.model().scoreboard.limit == 19_000
    assert "Only 19,000 counts towards the target." in rig.press("q")[0]


def test_a_swap_s_button_gives_what_a_win_would_then_score(home):
    rig = Rig(home)
    set_run(rig, "8c7h QsQd 9c9d 3s2s  6sTs7d 4h Js", twist="seven-deuce", sleeve="2d", heat=1)
    rig.settle()
    label = rig.app.top.model().scoreboard.sleeve.buttons[0].label
    rig.press("9")
    assert label.endswith("If you win: 520.") and rig.app.top.model().scoreboard.stake.total == 520


def test_a_charm_shows_and_says_what_it_adds_only_while_its_condition_holds(home):
    rig = Rig(home)
    set_run(rig, charms=("socks", "net"))
    rig.settle()
    socks, net = rig.app.top.model().scoreboard.charms
    assert (socks.worth.amount, net.worth) == (3, None)
    rig.press("8")
    assert [item.value for item in rig.app.top.page.items[-2:]] == ["times 3", ""]


def test_how_to_size_a_bet_is_said_only_the_first_time(home):
    rig = Rig(home)
    set_run(rig)
    rig.settle()
    assert rig.press("r") == ["Bet 10. Type an amount or use up and down, then Enter."]
    assert rig.press("esc", "r")[-1] == "Bet 10."


def test_a_free_fold_cuts_off_its_warning(home):
    rig = Rig(home, spoken=True)
    set_run(rig, heat=4)
    rig.settle()
    rig.wait(1)
    rig.app.press("f")
    rig.app.update(0.1)
    assert rig.said[-1].startswith("Folding when you could check halves your heat")
    start = rig.ui.clock.now
    rig.app.press("f")
    rig.run_until(lambda: not rig.said[-1].startswith("Folding when"), step=0.05)
    assert rig.ui.clock.now - start < 3  # The warning alone takes more than six seconds.


def test_the_results_list_an_award_won_before_the_run_was_left_and_continued(home):
    rig = Rig(home)
    set_run(rig, table=4)
    rig.press("c", "c", "c")
    won = rig.table.client.outcome.earned.awards
    rig.ui.screens.back_to_title()
    rig.choose("Continue")
    rig.press("esc")
    rig.choose("Give up this run", "Yes, give it up")
    assert len(rig.app.top.page.summary.prizes) == len(won) > 0
