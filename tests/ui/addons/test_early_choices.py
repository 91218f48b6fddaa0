import pytest

from game.poker import events
from game.poker.actions import CALL, FOLD, raise_to
from game.poker.events import Move
from game.ui.commands import Command
from game.ui.models.targets import RunCommand
from tests.rigs.rig import Rig
from tests.rigs.staging import SIX, reach, set_hand


def on_the_flop(home, script):
    """The flop has just been dealt, and five players act before me."""
    rig = Rig(home, spoken=True)
    set_hand(rig, [1500] * 6, SIX, lambda view: script(view) if view.table.board else CALL)
    reach(rig, lambda event: isinstance(event, events.BoardDealt), then=0)
    return rig


def labels(rig):
    return [button.label for button in rig.table.model().controls.buttons]


def my_moves(rig):
    return [act.move for act in rig.table.view.table.history if act.seat == 0]


@pytest.mark.parametrize("key", ["shift+c", "shift+f"])
def test_a_check_chosen_ahead_is_made_once_and_without_a_turn(home, key):
    rig = on_the_flop(home, lambda _: CALL)
    rig.app.press(key)
    assert sum(label.startswith("Will check") for label in labels(rig)) == 1
    rig.settle()
    assert my_moves(rig) == [Move.CALL, Move.CHECK]
    assert len(rig.table.view.table.board) == 4


def test_a_check_is_dropped_aloud_when_somebody_bets(home):
    rig = on_the_flop(home, lambda view: raise_to(60) if view.seat == 3 else CALL)
    rig.app.press("shift+c")
    rig.settle()
    assert my_moves(rig) == [Move.CALL]
    assert rig.table.turn.options.call_cost == 60
    assert "The price has changed, so your choice is off." in rig.said


def test_facing_a_bet_a_fold_can_be_chosen_and_a_check_cannot(home):
    rig = on_the_flop(home, lambda view: raise_to(60) if view.seat == 1 else CALL)
    rig.run_until(lambda: rig.table.view.table.price)
    rig.app.press("shift+c")
    assert rig.said[-1] == "No check: it is 60 to call."
    rig.app.press("shift+f")
    rig.run_until(lambda: Move.FOLD in my_moves(rig))
    rig.settle()
    assert (rig.table.view.table.hand_number, my_moves(rig)) == (2, [])


def test_a_second_press_takes_it_back(home):
    rig = on_the_flop(home, lambda _: CALL)
    rig.app.press("shift+c")
    rig.app.press("shift+c")
    rig.settle()
    assert my_moves(rig) == [Move.CALL]


def test_it_never_reaches_the_next_hand_even_by_skipping(home):
    """In the big blind I choose to fold, and then win the hand without a turn."""
    rig = Rig(home, spoken=True)
    set_hand(rig, [1500] * 3, "", lambda view: FOLD)
    rig.settle()
    rig.app.press("f")
    rig.run_until(lambda: rig.table.view.table.hand_number == 2)
    rig.run_until(lambda: rig.table.view.table.waiting and not rig.table.view.call_cost)
    hand = rig.table.view.table.hand_number
    rig.app.press("shift+f")
    assert rig.said[-1] == "You will check, or fold to a bet."
    rig.app.press("space")
    rig.settle()
    assert (rig.table.view.table.hand_number, my_moves(rig)) == (hand + 1, [])
    assert rig.table.turn


def test_pressed_late_the_keys_still_never_call_a_bet(home):
    rig = Rig(home, typed=True)
    set_hand(rig, [1500] * 6, SIX, lambda _: CALL)
    assert rig.press("shift+c") == ["No check: it is 20 to call."]
    rig.press("c")
    assert [rig.press(key)[0] for key in ("shift+c", "shift+f")] == ["Checked.", "Checked."]
    set_hand(rig, [1500] * 6, SIX, lambda _: CALL)
    assert rig.press("shift+f")[0] == "You fold."


def bet_then_raise(view):
    totals = {1: 60, 3: 200}
    if view.table.price < totals.get(view.seat, 0) and len(view.table.board) == 3:
        return raise_to(totals[view.seat])
    return CALL


def my_answer_on_the_flop(rig):
    rig.run_until(lambda: len(my_moves(rig)) == 2 or rig.table.turn)
    act = [act for act in rig.table.view.table.history if act.seat == 0][-1]
    return act.move, act.paid


@pytest.mark.parametrize("price_seen", [0, 60])
@pytest.mark.parametrize(
    ("key", "answer"), [("shift+f", (Move.FOLD, 0)), ("shift+a", (Move.CALL, 200))]
)
def test_a_fold_and_a_call_of_any_bet_stand_through_a_raise(home, key, answer, price_seen):
    rig = on_the_flop(home, bet_then_raise)
    rig.run_until(lambda: rig.table.view.table.price == price_seen)
    rig.app.press(key)
    assert my_answer_on_the_flop(rig) == answer
    assert not any("choice is off" in line for line in rig.said)


def test_call_any_lasts_for_one_action(home):
    rig = on_the_flop(home, lambda _: CALL)
    rig.app.press("shift+a")
    rig.settle()
    assert (my_moves(rig), len(rig.table.view.table.board)) == ([Move.CALL, Move.CHECK], 4)


def test_call_any_leaves_a_call_for_every_chip_to_the_player(home):
    rig = on_the_flop(home, lambda view: raise_to(1480) if view.seat == 3 else CALL)
    rig.app.press("shift+a")
    rig.settle()
    assert (my_moves(rig), rig.table.turn.options.call_cost) == ([Move.CALL], 1480)
    assert "A call would take half your chips or more, so you decide." in rig.said


def test_another_choice_replaces_the_first(home):
    rig = on_the_flop(home, bet_then_raise)
    rig.app.press("shift+a")
    rig.app.press("shift+f")
    assert my_answer_on_the_flop(rig) == (Move.FOLD, 0)


def test_call_any_by_mouse(home):
    rig = on_the_flop(home, bet_then_raise)
    assert labels(rig) == ["Check/fold", "Check next", "Call any", "All-in"]
    rig.run_until(lambda: rig.table.view.table.price)
    assert labels(rig) == ["Fold next", "Call", "Call any", "All-in"]
    target = rig.table.model().controls.buttons[2].target
    assert target == RunCommand(Command.CALL_AHEAD)
    rig.app.click(target)
    assert labels(rig)[2] == "Will call"
    assert my_answer_on_the_flop(rig) == (Move.CALL, 200)


def test_call_any_by_pad(home):
    rig = on_the_flop(home, bet_then_raise)
    for button in ("pad-back", "pad-a", *["pad-down"] * 6, "pad-a"):
        rig.app.press(button)
    assert rig.said[-1] == "You will call any bet below half your chips."
    assert my_answer_on_the_flop(rig) == (Move.CALL, 200)


def test_call_any_pressed_on_my_turn_calls(home):
    rig = Rig(home, typed=True)
    set_hand(rig, [1500] * 6, SIX, lambda _: CALL)
    assert rig.press("shift+a")[0] == "Called."


SHOWN = "You show seven of clubs, two of diamonds, uncalled."


def bluffing(home, **settings):
    rig = Rig(home, **settings)
    folds_to_a_bet = lambda view: FOLD if view.call_cost else CALL  # noqa: E731
    set_hand(rig, [1500] * 2, "AsAh 7c2d  Ks9h4c 5d Jc", folds_to_a_bet, slot="game")
    return rig


def test_a_bluff_can_be_shown_and_the_opponents_count_it(home):
    rig = bluffing(home, typed=True)
    rig.press("c", "c", "shift+h")
    rig.app.submit_line("r 100", "r 100")
    rig.settle()
    assert rig.said.index("You win 40.") < rig.said.index(SHOWN)
    assert rig.table.view.me.habits.shown_bets == (0, 1)
    assert "Ada had" not in rig.press("j")[0]


def test_nothing_is_shown_unasked_or_in_a_later_hand(home):
    rig = bluffing(home, typed=True)
    rig.press("shift+h", "c", "c", "c", "c")  # this hand is called down
    rig.press("a", "a")
    assert any(line.startswith("You win") for line in rig.said)
    assert not [line for line in rig.said if line.endswith(", uncalled.") and "show" in line]


def test_it_can_be_asked_for_as_the_pot_is_paid_and_survives_a_restart(home):
    rig = bluffing(home, spoken=True)
    rig.press("r")
    rig.app.press("enter")
    reach(rig, lambda event: isinstance(event, events.PotWon), then=0)
    assert "Show cards" in [button.label for button in rig.table.model().controls.buttons]
    rig.app.press("shift+h")
    rig.run_until(lambda: SHOWN in rig.said)
    assert SHOWN in Rig(home, typed=True).press("enter")
