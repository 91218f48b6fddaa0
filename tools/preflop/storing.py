"""Tidies a solution into charts that a person can trust, and packs it for the game."""

from functools import cache

import numpy as np
from numpy.typing import NDArray

from game.bots.preflop.situations import HUGE_BIG_BLINDS, HUGE_POTS, Play, Situation
from game.bots.preflop.table import CHANCE_STEPS, NO_VALUE, STORED_ROW, VALUE_SCALE
from game.odds.combos import Weights
from game.odds.starting_hands import HAND_NAMED, StartingHand
from tools.preflop.flops import SHARE_OF_DECK
from tools.preflop.solving import Solution

_DEEP = 40  # big blinds
_NOISE = 0.1  # A rarer play is left over from the iterations.
# A huge all-in must beat a call by this share of what it risks. The game's estimates are rougher,
# so ``bots/choices.py`` asks more of them.
_LEAST_RETURN = 0.02
# Against the tightest ranges the solution finds these worth next to nothing, and would often fold
# them to one small raise. No strong player does.
_ALWAYS_PLAYED = [HAND_NAMED[name].number for name in ("AKo", "AQs", "TT")]


@cache
def ladders() -> list[tuple[int, int]]:
    """Return pairs of starting hands of which the first is plainly better.

    It is a higher pair, or the same cards suited, or has a better kicker, or has both cards one
    higher. An ace also beats any lower top card beside the same kicker.
    """

    def hand(high: int, low: int, is_suited: bool) -> int:
        return StartingHand(high + 2, low + 2, is_suited).number

    pairs = [(14 * (rank + 1), 14 * rank) for rank in range(12)]
    for high in range(1, 13):
        for low in range(high):
            pairs.append((hand(high, low, True), hand(high, low, False)))
            for is_suited in (True, False):
                better = [(high, low + 1), (high + 1, low + 1), (12, low)]
                pairs += [
                    (hand(top, kicker, is_suited), hand(high, low, is_suited))
                    for top, kicker in better
                    if kicker < top <= 12 and (top, kicker) != (high, low)
                ]
    return pairs


def in_order(chances: Weights) -> Weights:
    """Return the nearest chances with which no hand is played more often than a better one."""
    playing, weights = chances.astype(float), SHARE_OF_DECK.astype(float)
    for _ in range(60):
        for better, worse in ladders():
            excess = np.maximum(0, playing[:, worse] - playing[:, better])
            part = weights[worse] / (weights[better] + weights[worse])
            playing[:, better] += excess * part
            playing[:, worse] -= excess * (1 - part)
    playing = np.where(playing < _NOISE, 0, np.where(playing > 1 - _NOISE, 1, playing))
    playing = np.round(playing * CHANCE_STEPS) / CHANCE_STEPS
    # Averaging only comes close, so the last small differences are lifted away.
    for _ in range(25):
        for better, worse in ladders():
            playing[:, better] = np.maximum(playing[:, better], playing[:, worse])
    return np.asarray(playing, "f4")


def _is_one_small_raise(situation: Situation) -> bool:
    return situation.raises == 1 and not situation.faces_all_in


def tidied(situations: list[Situation], solution: Solution, stack: float) -> Weights:
    """Return the chances without noise, needless huge all-ins, or gaps in a range."""
    chances, values = solution.chances.copy(), np.nan_to_num(solution.values, nan=-np.inf)
    risk = (stack - solution.prices)[:, None]
    is_huge = (
        risk > np.maximum(HUGE_POTS * (solution.pots + solution.costs), HUGE_BIG_BLINDS)[:, None]
    )
    calling, all_in = values[:, Play.CALL], values[:, Play.ALL_IN]
    is_raised = (solution.prices > 1)[:, None]
    is_needless = is_raised & is_huge & (calling > 0) & (all_in < calling + _LEAST_RETURN * risk)
    chances[:, Play.CALL] += is_needless * chances[:, Play.ALL_IN]
    chances[:, Play.ALL_IN] *= ~is_needless

    playing = 1 - chances[:, Play.FOLD]
    playing[np.ix_([_is_one_small_raise(each) for each in situations], _ALWAYS_PLAYED)] = 1
    playing = in_order(playing)
    ways = chances[:, Play.CALL :] / (1 - chances[:, :1]).clip(0.3)
    ways[ways < _NOISE] = 0
    # A hand that is played only to close a gap takes its most valuable play.
    is_best = np.arange(3)[:, None] == values[:, Play.CALL :].argmax(axis=1)[:, None]
    ways = np.where(ways.any(axis=1, keepdims=True), ways, is_best)
    steps = np.round(
        ways.cumsum(axis=1) / ways.sum(axis=1, keepdims=True) * playing[:, None] * CHANCE_STEPS
    )
    played = np.diff(steps, axis=1, prepend=0) / CHANCE_STEPS
    return np.concatenate([1 - playing[:, None], played], axis=1).astype("f4")


def without_deep_shoves(solution: Solution, stack: float) -> Solution:
    """Make every all-in a small raise, where the stacks are deep and there is a small raise."""
    rows = ~np.isnan(solution.values[:, Play.RAISE, 0]) & (stack > _DEEP)
    chances, values = solution.chances.copy(), solution.values.copy()
    chances[rows, Play.RAISE] += chances[rows, Play.ALL_IN]
    chances[rows, Play.ALL_IN], values[rows, Play.ALL_IN] = 0, np.nan
    return solution._replace(chances=chances, values=values)


def packed(situations: list[Situation], solution: Solution, stack: float) -> NDArray[np.void]:
    solution = without_deep_shoves(solution, stack)
    rows = np.zeros(len(situations), STORED_ROW)
    rows["situation"] = situations
    rows["amounts"] = np.transpose([solution.pots, solution.prices, solution.costs])
    rows["chances"] = np.round(tidied(situations, solution, stack) * CHANCE_STEPS)
    roots = np.sign(solution.values) * np.sqrt(abs(solution.values)) * VALUE_SCALE
    rows["values"] = np.nan_to_num(roots.round().clip(-127, 127), nan=NO_VALUE)
    # The game values a call of an all-in for itself, at the real price.
    rows["values"][[each.faces_all_in for each in situations]] = NO_VALUE
    return rows
