"""A short stack's all-ins near the prizes, which the solved table knows nothing of."""

from functools import lru_cache
from statistics import fmean

import numpy as np

from game.bots.choices import Choice, own_entries
from game.bots.icm import bubble_factor
from game.bots.preflop.lookup import Turn
from game.odds.combos import CLASS_OF, Weights
from game.odds.range_equity import class_equity
from game.poker.actions import CALL, FOLD, raise_to
from game.poker.view import View

_FICTITIOUS_PLAY_ROUNDS = 150


@lru_cache(maxsize=512)
def pushing_hands(
    stack: int,
    behind: int,
    dead: float,
    hole_kicker: bool = False,
    bubble_factors: tuple[float, float] = (1, 1),
) -> Weights:
    """Return the range that goes all-in at equilibrium, assuming at most one caller.

    ``stack`` and ``dead`` (the pot) are in big blinds, and ``behind`` counts the possible callers.
    ``bubble_factors`` holds the pusher's factor and then the caller's.
    """
    equity, sizes = class_equity(hole_kicker), np.bincount(CLASS_OF) / len(CLASS_OF)
    my_blind = 0.5 if behind == 1 else 0.0
    pushing, calling = np.ones(169), np.ones(169)
    for turn in range(1, _FICTITIOUS_PLAY_ROUNDS):
        pushers, callers = pushing * sizes, calling * sizes
        pot = 2 * stack + dead - 1 - my_blind
        wins = equity @ pushers / pushers.sum()
        is_worth_a_call = wins * (pot - stack + 1) > (1 - wins) * (stack - 1) * bubble_factors[1]
        calling += (is_worth_a_call - calling) / (turn + 1)
        all_fold = (1 - callers.sum()) ** behind
        wins, risk = equity @ callers / callers.sum(), stack - my_blind
        called = wins * (pot - risk) - (1 - wins) * risk * bubble_factors[0]
        pushing += ((all_fold * dead + (1 - all_fold) * called > 0) - pushing) / (turn + 1)
    return np.asarray((pushing > 0.5)[CLASS_OF], dtype=np.float32)


def bubble_factors_of(view: View) -> tuple[float, float]:
    """Return how much dearer prizes make an all-in, for this seat and for those who could call."""
    assert view.options
    table, total = view.table, view.options.all_in_to
    others = [seat for seat in table.live if seat != view.seat]
    mine = fmean(bubble_factor(table, view.seat, seat, total) for seat in others)
    theirs = fmean(bubble_factor(table, seat, view.seat, total) for seat in others)
    return round(mine, 1), round(theirs, 1)


def push_or_fold_choices(
    view: View, turn: Turn, ranks: Weights, bubble_factors: tuple[float, float]
) -> list[Choice]:
    """``ranks`` orders the hands, for when board cards are foreseen."""
    table, options = view.table, view.options
    assert options
    behind = max(1, len(table.waiting) - 1) if view.call_cost else 0
    hands = pushing_hands(
        max(2, round(turn.stack)),
        behind + 2 * turn.betting.limpers,
        round(2 * table.total_pot / table.opening_price) / 2,
        table.rules.hole_kicker,
        bubble_factors,
    )
    if view.coming:
        hands = np.asarray(ranks < hands.mean(), dtype=np.float32)
    pushes = own_entries(view, hands)
    push = raise_to(options.max_raise_to) if options.can_raise else CALL
    return [Choice(push, pushes), Choice(FOLD if view.call_cost else CALL, 1 - pushes)]
