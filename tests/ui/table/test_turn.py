import pytest

from game.poker.actions import CALL, raise_to
from tests.rigs.rig import Rig, is_ready
from tests.rigs.staging import set_hand, shove

CARDS = "9c9d 7s2d AhKh  Qh7hKs 2h 5c"


def at_table(home, script=lambda view: CALL, stacks=(500, 500, 500), **options):
    rig = Rig(home, spoken=True, **options)
    set_hand(rig, list(stacks), CARDS, script)
    return rig


def my_moves(rig):
    rig.run_until(lambda: rig.app.awaits_player)
    return [(a.move.value, a.total) for a in rig.table.view.table.history if a.seat == 0]


def test_the_query_keys(home):
    rig = at_table(home)
    assert rig.press(*"dwe3vnsgtpmhxzb", "shift+s") == [
        *["Ace of hearts, king of hearts."] * 2,
        "No cards on the board yet.",
        "Not dealt yet.",
        *["20 to call."] * 2,
        "500 chips.",
        "Ace high. Suited and connected.",
        "Your turn. Then Ada.",
        "Pot 30.",
        "Raise to at least 40, at most 500.",
        "3 in: Ada 10, Bruno 20, you.",
        "You have the button.",
        "On the button. After the flop you act third of 3.",
        "Blinds 10 and 20. Up to 15 and 30 in 8 hands. Hand 1.",
        "You 500, Ada 490, Bruno 480.",
    ]
    rig.press("c")
    assert rig.press(*"256g") == [
        *(
            "King of hearts.",
            "King of spades.",
            "Not dealt yet.",
            "A pair of kings. Top pair. A flush draw: any heart makes it.",
        )
    ]


def test_g_says_when_the_hand_is_all_on_the_board(home):
    rig = Rig(home)
    set_hand(rig, [500, 500], "9c9d 2h3c  AsKsQsJsTs", lambda view: CALL)
    assert rig.press(*"cccg")[-1] == "A royal flush, all on the board."


def test_an_action_key_before_the_price_is_told_moves_no_chips(home):
    rig = at_table(home)
    while not rig.table.turn:
        rig.app.press("c")  # drummed on every frame, which must not stall the game either
        rig.wait(1 / 60)
    assert "Not your turn yet. 20 to call." in rig.said
    rig.wait(0.2)
    rig.app.press("f")
    assert rig.said[-1] == "20 to call."
    assert my_moves(rig) == []


def test_a_price_that_was_never_heard_is_said_first(home):
    rig = at_table(home)
    rig.settle()
    rig.app.top.focus_changed()
    rig.app.press("c")
    assert (rig.said[-1], my_moves(rig)) == ("20 to call.", [])


def test_all_in_asks_for_enter(home):
    rig = at_table(home)
    assert rig.press("a") == ["All-in for 500? Enter confirms, Escape cancels."]
    rig.press("s", "a", "esc")
    assert my_moves(rig) == []
    assert "You raise all-in, to 500." in rig.press("a", "enter")


def test_a_call_for_the_whole_stack_says_all_in_and_asks(home):
    rig = at_table(home, shove)
    assert rig.press("c")[-1] == "480 to call, all-in."
    assert rig.press("c", "c") == ["Call all-in, 480? Enter confirms, Escape cancels."] * 2
    assert rig.press("enter")[0] == "You call all-in, 500 in all."


def test_all_in_against_a_shorter_all_in_is_a_call(home):
    rig = at_table(home, shove, stacks=(900, 300, 300))
    rig.press("c")
    assert rig.press("r") == ["No raise: nobody could pay more."]
    assert rig.press("a", "enter")[1] == "Called."


def test_folding_when_a_check_is_free_warns_once(home):
    rig = at_table(home)
    rig.press("c")
    assert rig.press("f") == ["Checking is free: C checks. F again folds."]
    assert rig.press("f")[0] == "You fold."


def test_arrows_step_through_the_sizes_with_both_readings(home):
    rig = at_table(home)
    assert rig.press("r", *["up"] * 4, "down")[1:] == [
        "Half pot. Raise by 25, to 45.",
        "Three quarters. Raise by 38, to 58.",
        "Pot. Raise by 50, to 70.",
        "All-in: raise by 480, to 500.",
        "Pot. Raise by 50, to 70.",
    ]
    rig.press("enter")
    assert my_moves(rig) == [("raise", 70)]


@pytest.mark.parametrize(("way", "total"), [("to", 60), ("by", 80)])
def test_a_typed_number_is_the_total_or_the_increase(home, way, total):
    rig = at_table(home, raise_entry=way)
    rig.press("r", "6", "5", "backspace", "0", "enter")
    assert my_moves(rig) == [("raise", total)]


@pytest.mark.parametrize("digits", ["39", "501", "0", "9" * 30])
def test_out_of_range_says_the_limits_and_moves_no_chips(home, digits):
    rig = at_table(home)
    assert "from 40 to 500" in rig.press("r", *digits, "enter")[-1]
    rig.press("esc")
    assert my_moves(rig) == []


def test_a_first_bet_is_called_a_bet(home):
    rig = at_table(home, lambda v: raise_to(30) if v.table.board and not v.table.price else CALL)
    assert "Ada bets 30." in rig.press("c")


def skip_to_my_turn(home):
    """Return the rig while the summary of a skip is being said."""
    rig = Rig(home, spoken=True)
    set_hand(rig, [500] * 3, CARDS, lambda view: CALL)
    rig.run_until(lambda: is_ready(rig.table))
    rig.app.press("c")
    rig.app.press("space")
    rig.run_until(lambda: rig.table.view.table.board and rig.table.view.options)
    rig.wait(0.1)
    assert rig.table.turn is None
    return rig


@pytest.mark.parametrize(("seconds", "acts"), [(0.1, False), (0.6, True)])
def test_once_the_coach_has_advised_only_the_guard_delays_an_action(home, seconds, acts):
    rig = skip_to_my_turn(home)
    rig.app.press("k")
    rig.wait(seconds)
    rig.app.press("c")
    rig.settle()
    assert sum(act.seat == 0 for act in rig.table.view.table.history) == 1 + acts
    assert not any("Not your turn" in line for line in rig.said)


def test_an_action_key_during_a_skips_summary_says_the_price(home):
    rig = skip_to_my_turn(home)
    rig.app.press("c")
    rig.wait(0.1)
    assert rig.said[-1] == "Check or bet."


def test_with_no_audio_device_terse_says_what_the_cues_would_have(home, monkeypatch):
    rig = Rig(home, seed=3, verbosity="terse")
    rig.games.start_quick()
    assert rig.table.hears_cues
    monkeypatch.setattr(type(rig.ui.front.sounds), "is_missing", True)
    assert not rig.table.hears_cues
