"""Estimates what betting on later streets adds to a hand, from a coarse model.

A grade is the share of both ranges that a hand beats so far, or a kind of draw. The model only
estimates what further betting adds to checking the hand down. The value of checking down is
computed far more precisely, from the groups.
"""

from itertools import pairwise
from typing import NamedTuple

import numpy as np

from game.odds.bulk_ranking import CARD_KEYS
from game.odds.combos import COMBO_KEYS, Indices, Weights, places_on
from game.solver.cfr import ShowdownMatrices
from game.solver.groups import Groups, compatible

# These are the boundaries between grades. They are closer among strong hands, which decide the
# large pots.
_EDGES = (0.12, 0.25, 0.38, 0.5, 0.61, 0.71, 0.8, 0.87, 0.92, 0.955, 0.98, 0.993)
_MADE = len(_EDGES) + 1
GRADES = _MADE + 3  # The last three grades are a gutshot, a draw, and a draw with a fair hand.
_FAIR, _GOOD = 0.45, 0.8
_LANES = 16 * np.arange(4)
_RUNS = [0b11111 << low for low in range(9)] + [0b1000000001111]
_MASKS = np.arange(1 << 13)
# For each set of ranks, the ranks that would make a straight of it.
_STRAIGHT_OUTS = np.bitwise_or.reduce(
    [np.where(np.bitwise_count(run & ~_MASKS) == 1, run & ~_MASKS, 0) for run in _RUNS]
)


class StreetModel(NamedTuple):
    becomes: Weights  # the chance that each hand of the previous street moves to each grade
    showdown: ShowdownMatrices


def model_later_streets(
    groups: Groups, weights: Weights, cards_seen: int, hole_kicker: bool
) -> list[StreetModel]:
    """Return the model of each later street. ``weights`` is both ranges summed, by group."""
    hands, grades = groups.examples, []
    for size in range(cards_seen + 1, 5):
        boards, same = np.unique(groups.boards[:, :size], axis=0, return_inverse=True)
        places = places_on(boards, hole_kicker)[:, hands]
        grades.append(grades_on(boards, hands, places, weights)[same.ravel()])
    grades.append(grades_on(groups.boards, hands, groups.places, weights))
    return streets_of(changes(grades, compatible(groups.boards, hands), weights))


def grades_on(boards: Indices, hands: Indices, places: Indices, weights: Weights) -> Indices:
    """Return the grade of each hand on each board."""
    kinds = int(places.max()) + 1
    cells = places + kinds * np.arange(len(boards))[:, None]
    held = np.bincount(
        cells.ravel(), (compatible(boards, hands) * weights).ravel(), len(boards) * kinds
    )
    held = held.reshape(len(boards), kinds)
    up_to = held.cumsum(axis=1)
    beaten = (up_to - held / 2) / up_to[:, -1:]
    grades: Indices = np.searchsorted(_EDGES, beaten).ravel()[cells]
    if boards.shape[1] == 5:
        return grades
    draws, share = _draws(boards, hands), beaten.ravel()[cells]
    grades[(draws == 1) & (share < _FAIR)] = _MADE
    is_draw = (draws > 1) & (share < _GOOD)
    grades[is_draw] = _MADE + 1 + (share[is_draw] >= _FAIR)
    return grades


def _draws(boards: Indices, hands: Indices) -> Indices:
    """Return 1 for a gutshot, more for an open-ended or flush draw, and 0 for no draw.

    The result is by board and hand. A draw counts only if it uses a hole card.
    """
    shared = (CARD_KEYS[boards].sum(axis=1) >> _LANES[:, None] & 0x1FFF)[:, :, None]
    own = (COMBO_KEYS[hands] >> _LANES[:, None] & 0x1FFF)[:, None, :]
    flush = ((np.bitwise_count(shared) + np.bitwise_count(own) == 4) & (own > 0)).any(axis=0)
    board_ranks, own_ranks = np.bitwise_or.reduce(shared), np.bitwise_or.reduce(own)
    outs = _STRAIGHT_OUTS[board_ranks | own_ranks] & ~_STRAIGHT_OUTS[board_ranks]
    return np.asarray(np.bitwise_count(outs) + 2 * flush)


def changes(grades: list[Indices], fits: Weights, weights: Weights) -> list[Weights]:
    """Count the transitions from each hand to its first grade, and from grade to grade."""
    hands = fits.shape[1]
    first = np.bincount(
        (GRADES * np.arange(hands) + grades[0]).ravel(), fits.ravel(), hands * GRADES
    )
    later = (
        np.bincount((GRADES * before + after).ravel(), (fits * weights).ravel(), GRADES * GRADES)
        for before, after in pairwise(grades)
    )
    return [counts.reshape(-1, GRADES).astype("f4") for counts in (first, *later)]


def streets_of(counts: list[Weights]) -> list[StreetModel]:
    """Build the model of each street from the transition counts."""
    grade, meets = np.arange(GRADES), np.ones((GRADES, GRADES), "f4")
    edge, streets = np.sign(grade[:, None] - grade).astype("f4"), []
    for each in counts[::-1]:
        becomes = each / np.maximum(each.sum(axis=1, keepdims=True), 1e-20)
        streets.append(StreetModel(becomes, ShowdownMatrices(meets, edge)))
        if each is not counts[0]:
            edge = becomes @ edge @ becomes.T
    return streets[::-1]
