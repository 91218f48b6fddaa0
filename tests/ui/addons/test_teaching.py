import pytest

from game.bots import coach_odds
from game.modes.tutorial import FIRST_RAISE
from game.odds.pot_odds import pot_odds
from game.poker.actions import CALL, FOLD, raise_to
from game.ui.addons.teaching import LESSONS
from game.ui.commands import ACTIONS, Command
from tests.rigs.rig import Rig
from tests.rigs.staging_school import obey_tutorial, start_tutorial, tutorial_order


def in_the_tutorial(home):
    rig = Rig(home)
    start_tutorial(rig)
    return rig


def test_at_every_decision_the_coach_advises_what_the_lesson_orders(home):
    rig, checked = in_the_tutorial(home), 0
    while rig.app.top is rig.table:
        if (command := tutorial_order(rig)) in ACTIONS:
            view = rig.table.turn.view
            ordered = {
                Command.FOLD: FOLD,
                Command.CALL: CALL,
                Command.RAISE: raise_to(FIRST_RAISE),
                Command.ALL_IN: raise_to(view.options.all_in_to),
            }
            assert rig.table.advice.action == ordered[command]
            if command is Command.CALL:  # The lesson says that the chance beats the pot odds.
                assert coach_odds.chance_of_winning(view) > pot_odds(view)
            checked += 1
        obey_tutorial(rig)
    assert checked == len(LESSONS)


def test_it_teaches_every_action_and_the_three_keys_that_help():
    taught = {command for commands in LESSONS.values() for command in commands}
    assert taught >= {*ACTIONS, Command.RANKING, Command.ODDS, Command.COACH}


@pytest.mark.parametrize("typed", [40, 45, 120, 300, 429, 430, 589, 590])
def test_whatever_raise_is_typed_it_ends_by_offering_the_game_and_the_school(home, typed):
    rig = in_the_tutorial(home)
    while rig.app.top is rig.table:
        obey_tutorial(rig, typed)
    labels = [item.label for item in rig.app.top.page.items]
    assert labels[:2] == ["Play an easy game, with hints", "School"]
    rig.press("enter")
    assert rig.table.options.hints


def test_the_odds_use_no_word_that_the_tutorial_has_not_taught(home):
    rig = in_the_tutorial(home)
    while not (said := [line for line in rig.said if "percent to win" in line]):
        obey_tutorial(rig)
    assert said[0].endswith("you need to win that often.")
