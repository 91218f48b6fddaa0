from game.bots import review
from game.poker.actions import raise_to
from tests.bots.test_advice import view_after


def test_a_wildly_large_bet_is_not_praised_for_being_a_bet():
    decision = review.judge(view_after([], "AsKh", stacks=(3000, 3000)), raise_to(3000), "normal")
    assert (decision.advice.action.kind, decision.verdict) == ("raise", "wrong")


def test_a_small_raise_does_not_agree_with_an_all_in():
    decision = review.judge(view_after([], "As5h", stacks=(160,) * 3), raise_to(40), "normal")
    assert (decision.advice.reason, decision.verdict) == ("push", "close")
