"""Corrects the solved table for pots that several players have already entered.

The table builds such a pot from meetings of two hands, and its limpers answer a raise perfectly. So
it underrates pairs and suited connectors there, and raises limpers too seldom.
"""

import numpy as np

from game.bots.preflop.lookup import Turn
from game.bots.preflop.situations import Play
from game.odds.combos import CLASS_OF, Weights
from game.odds.starting_hands import STARTING_HANDS, StartingHand

_DEEP_STACK = 60  # With fewer big blinds, less can be won by making a big hand.
_MOST_COUNTED = 2  # Callers beyond this many add nothing more.
_ALWAYS_RAISED = 0.08  # This share of the best hands raises any number of limpers.


def _bonus(hand: StartingHand) -> float:
    """Return the share of the pot that a call gains for each player who has already called."""
    if hand.is_pair:
        return 0.055
    closeness = max(0, 4 - (hand.high - hand.low))
    return 0.02 + 0.01 * closeness if hand.is_suited else 0.004 * closeness


_IN_ORDER = sorted(STARTING_HANDS, key=lambda hand: hand.number)
_BONUSES = np.array([_bonus(hand) for hand in _IN_ORDER], "f4")[CLASS_OF]


def calling_bonus(turn: Turn) -> Weights:
    """Return the share of the pot that each of the 1,326 hands gains by joining the callers."""
    callers = turn.betting.callers if turn.betting.raises else turn.betting.limpers
    return np.asarray(
        _BONUSES * min(callers, _MOST_COUNTED) * min(1, turn.stack / _DEEP_STACK), "f4"
    )


def after_limpers(turn: Turn, pot: float, ranks: Weights) -> tuple[Weights, Weights]:
    """Return which hands should always raise the limpers, and which should at least call.

    ``pot`` is in big blinds, and ``ranks`` gives the share of hands that are better than each.
    """
    assert turn.row
    calling = turn.row.values[Play.CALL, CLASS_OF] + pot * calling_bonus(turn)
    return np.asarray(ranks < _ALWAYS_RAISED, "f4"), np.asarray(calling > 0, "f4")
