import pytest

from game.poker import events
from game.poker.actions import CALL, FOLD, raise_to
from game.poker.events import Move
from tools.rig import Rig
from tools.staging import SIX, reach, set_hand


def on_the_flop(home, script):
    """The flop has just been dealt, and five players act before me."""
    rig = Rig(home, spoken=True)
    set_hand(rig, [1500] * 6, SIX, lambda view: script(view) if view.table.board else CALL)
    reach(rig, lambda event: isinstance(event, events.BoardDealt), then=0)
    return rig


def my_moves(rig):
    return [act.move for act in rig.table.view.table.history if act.seat == 0]


@pytest.mark.parametrize("key", ["shift+c", "shift+f"])
def test_a_check_chosen_ahead_is_made_once_and_without_a_turn(home, key):
    rig = on_the_flop(home, lambda _: CALL)
    rig.app.press(key)
    assert "Will check" in [button.label for button in rig.table.model().controls.buttons]
    rig.settle()
    assert my_moves(rig) == [Move.CALL, Move.CHECK]
    assert len(rig.table.view.table.board) == 4


@pytest.mark.parametrize("key", ["shift+c", "shift+f"])
def test_it_is_dropped_aloud_when_the_price_changes(home, key):
    rig = on_the_flop(home, lambda view: raise_to(60) if view.seat == 3 else CALL)
    rig.app.press(key)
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
    assert rig.said[-1] == "You will check."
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
