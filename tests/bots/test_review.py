from game.bots import review
from game.poker.actions import CALL, raise_to
from tests.bots.test_advice import TO_THE_RIVER, view_after


def test_a_wildly_large_bet_is_not_praised_for_being_a_bet():
    decision = review.judge(view_after([], "AsKh", stacks=(3000, 3000)), raise_to(3000), "normal")
    assert (decision.advice.action.kind, decision.verdict) == ("raise", "wrong")


def test_a_small_raise_does_not_agree_with_an_all_in():
    decision = review.judge(view_after([], "As5h", stacks=(160,) * 3), raise_to(40), "normal")
    assert (decision.advice.reason, decision.verdict) == ("push", "close")


def test_a_huge_bluff_is_a_mistake_though_a_perfect_opponent_would_fold():
    view = view_after([*TO_THE_RIVER, CALL], "3d2c", "KsJh9c7d5s")
    decision = review.judge(view, raise_to(view.options.max_raise_to), "normal")
    assert decision.verdict == "wrong"
