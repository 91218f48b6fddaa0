import random

import pytest

from game.bots import review
from game.poker.actions import CALL, FOLD, raise_to
from game.poker.game import Game
from game.poker.setup import Setup, Standing
from game.poker.stakes import Prizes, Stakes, positions_for
from game.poker.view import Player
from tests.bots.test_advice import TO_THE_RIVER, view_after
from tests.support import random_action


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


def dealt(stacks, prizes=None, seed=1):
    """Return a hand at blinds of 50 and 100, with the big blind in the third seat or the last."""
    players = tuple(Player(str(seat)) for seat in range(len(stacks)))
    setup = Setup(players, 1000, stakes=Stakes(50, 100), prizes=prizes)
    positions = positions_for(min(2, len(stacks) - 1), stacks)
    game = Game(setup, Standing(1, stacks, (None,) * len(stacks), positions), seed=seed)
    game.start_hand()
    return game


def values_after(game, actions, action=CALL):
    for each in actions:
        game.act(game.hand.to_act, each)
    view = game.view(game.hand.to_act)
    return review.action_values(view, "easy", review.judge(view, action, "easy"))


def test_a_small_blind_too_short_to_raise_a_limper_is_advised():
    assert set(values_after(dealt((1000, 90, 80)), [CALL])) == {CALL, FOLD}


def test_a_short_big_blind_near_the_prizes_is_offered_no_fold_after_a_limp():
    game = dealt((900, 900, 800, 700), Prizes((700, 300)))
    assert set(values_after(game, [CALL, FOLD, FOLD])) == {CALL, raise_to(800)}


def test_every_action_before_the_flop_is_valued_whatever_the_stacks():
    rng, sizes = random.Random(1), (30, 80, 100, 150, 250, 500, 900, 1500, 3000, 10000)
    for seed in range(60):
        stacks = tuple(rng.choices(sizes, k=rng.choice([2, 3, 3, 4, 6])))
        game = dealt(stacks, rng.choice([None, Prizes((700, 300))]), seed)
        while (seat := game.hand.to_act) is not None and not game.hand.board:
            action = rng.choice([CALL, random_action(game.view(seat).options, rng)])
            values = values_after(game, [], action)
            assert values[action] <= next(iter(values.values())) + 1e-6
            game.act(seat, action)


SIX = (2000,) * 6


@pytest.mark.parametrize(("cards", "total"), [("AsAh", 2000), ("AsAh", 400), ("AsQh", 300)])
def test_a_huge_first_raise_is_a_mistake_even_with_a_great_hand(cards, total):
    view = view_after([], cards, stacks=SIX)
    assert review.judge(view, raise_to(total), "").verdict == "wrong"
    assert review.judge(view, raise_to(80), "").verdict != "wrong"


def test_a_bluff_before_the_flop_costs_more_the_larger_it_is():
    view = view_after([FOLD] * 4, "Ts4h", stacks=SIX)
    small, large, huge = (review.judge(view, raise_to(to), "").cost for to in (60, 700, 2000))
    assert small + 20 < large < huge


def test_a_limp_is_shown_as_worth_less_than_the_raise():
    view = view_after([FOLD], "QsJs", stacks=SIX)
    values = review.action_values(view, "", review.judge(view, FOLD, ""))
    assert values[CALL] <= values[raise_to(45)] - 0.199


def test_no_action_is_shown_as_worth_more_than_the_advice():
    before_the_flop = [FOLD, CALL, raise_to(65), *[CALL] * 4]
    view = view_after([*before_the_flop, CALL, raise_to(350)], "Kd6d", "5hJdTd", (1500,) * 6)
    decision = review.judge(view, FOLD, "normal")
    assert decision.advice.action == FOLD and decision.advice.facts.bet.gain > 0
    assert max(review.action_values(view, "normal", decision).values()) == 0


def test_a_free_check_is_the_measure_of_a_bet():
    view = view_after([CALL] * 3, "AsAh", "Ad7c2s")
    assert review.action_values(view, "easy", review.judge(view, CALL, "easy"))[CALL] == 0
