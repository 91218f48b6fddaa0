"""The 1,326 two-card combos, and their ranking on many boards at once.

A range is an array with a weight for each combo.
"""

from itertools import combinations

import numpy as np
from numpy.typing import NDArray

from game.odds.bulk_ranking import (
    CARD_KEYS,
    Keys,
    combinations_of,
    flush_strengths,
    key_of,
    strengths_by_count,
)
from game.poker.cards import DECK, Cards
from game.poker.pots import HOLE_BITS, hole_ranks

Weights = NDArray[np.float32]
Indices = NDArray[np.int64]

COMBOS: Indices = np.array(list(combinations(DECK, 2)))
COMBO_KEYS: Keys = CARD_KEYS[COMBOS].sum(axis=1)
_LOW, _HIGH = COMBOS[:, 0] >> 2, COMBOS[:, 1] >> 2
_SUITED = COMBOS[:, 0] & 3 == COMBOS[:, 1] & 3
# The 169 classes of starting hand form a 13 by 13 grid, with pairs on the diagonal and suited hands
# below it.
CLASS_OF: Indices = np.where(_SUITED, 13 * _HIGH + _LOW, 13 * _LOW + _HIGH)
HOLE_RANKS: Indices = np.array([hole_ranks(tuple(combo)) for combo in COMBOS.tolist()])


def combo_index(cards: Cards) -> int:
    low, high = sorted(cards)
    return low * (103 - low) // 2 + high - low - 1


def without(cards: Cards) -> Weights:
    """Return the range of every hand that holds none of these cards."""
    return np.asarray(COMBO_KEYS & key_of(cards) == 0, dtype=np.float32)


def holding(cards: Cards) -> Weights:
    """Return the range of every hand that holds all of these cards."""
    key = key_of(cards)
    return np.asarray(COMBO_KEYS & key == key, dtype=np.float32)


def compatible_weight(weights: Weights) -> Weights:
    """Return, for each hand, the total weight of the hands that share no card with it."""
    by_card = np.bincount(COMBOS.ravel(), weights.repeat(2), len(DECK))
    # A hand shares both cards with itself, so it is subtracted twice and added back once.
    left = by_card.sum() / 2 - by_card[COMBOS[:, 0]] - by_card[COMBOS[:, 1]] + weights
    return np.asarray(left.clip(0), dtype=np.float32)


def share_above(weights: Weights, best_first: Indices) -> Weights:
    """Return, for each hand, the share of the range that is better. It is near 0 for the best."""
    ordered = weights[best_first]
    above = ordered.cumsum()
    shares = np.empty_like(weights)
    shares[best_first] = (above - ordered / 2) / above[-1]
    return shares


_RANK_PAIRS, _PAIR_OF = np.unique(COMBOS >> 2, axis=0, return_inverse=True)
_PAIR_COUNTS = (_RANK_PAIRS[:, :, None] == np.arange(13)).sum(axis=1)
_LANES = 16 * np.arange(4)
_SUITED_MASKS, _MASK_OF = np.unique(COMBO_KEYS >> _LANES[:, None] & 0x1FFF, return_inverse=True)


def places_on(boards: Indices, hole_kicker: bool = False) -> Indices:
    """Return every hand's place, in one row for each five-card board. Higher is better.

    On one board a hand is either one of 91 pairs of ranks, or a flush in the board's commonest suit
    with one of 92 sets of ranks. Only those are ranked, and each hand looks its place up.
    """
    counts = (boards[:, :, None] >> 2 == np.arange(13)).sum(axis=1)
    plain = strengths_by_count(counts[:, None] + _PAIR_COUNTS)
    by_suit = CARD_KEYS[boards].sum(axis=1)[:, None] >> _LANES & 0x1FFF
    suit, rows = np.bitwise_count(by_suit).argmax(axis=1), np.arange(len(boards))
    flushes = flush_strengths((by_suit[rows, suit][:, None] | _SUITED_MASKS).astype(np.int32))

    values = np.hstack([plain, flushes])
    places = _places(combinations_of(values) if hole_kicker else values)
    as_flush = _MASK_OF.reshape(4, -1)[suit] + plain.shape[1] + values.shape[1] * rows[:, None]
    best = np.maximum(places[:, _PAIR_OF.ravel()], places.ravel()[as_flush])
    return _places(best << HOLE_BITS | HOLE_RANKS) if hole_kicker else np.asarray(best)


def _places(values: NDArray[np.integer]) -> Indices:
    """Replace each row's values by small numbers that have the same order."""
    order = values.argsort(axis=1)
    rising = np.diff(np.take_along_axis(values, order, axis=1), axis=1, prepend=0) > 0
    places = np.empty_like(order)
    np.put_along_axis(places, order, rising.cumsum(axis=1), axis=1)
    return places
