"""Exact chances for hands that are all known.

Visiting every board is wasteful: 1,712,304 of them come down to about 6,000 sets of ranks. So each
set of ranks is scored once as if suits did not exist, and then corrected for the boards with three
or more of one suit, where only that suit's cards can matter.
"""

from collections.abc import Mapping, Sequence
from functools import cache
from itertools import combinations, combinations_with_replacement
from math import comb

import numpy as np
from numpy.typing import NDArray

from game.odds.bulk_ranking import Strengths, combinations_of, flush_strengths, strengths_by_count
from game.poker.cards import Cards
from game.poker.house_rules import STANDARD, HouseRules
from game.poker.moments import Chances
from game.poker.pots import HOLE_BITS, hole_ranks
from game.poker.view import Snapshot

Counts = NDArray[np.int64]
_CHOOSE: Counts = np.array([[comb(n, k) for k in range(6)] for n in range(5)], dtype=np.int64)
_WORTH_MENTIONING = 0.1  # A side pot of less than this share of the main pot is left out.
_RANK_BITS: Counts = 1 << np.arange(13)
_RANK_CODES: Counts = 8 ** np.arange(13)


def _as_counts(rank_sets: list[tuple[int, ...]]) -> Counts:
    ranks = np.array(rank_sets, dtype=np.int64).reshape(len(rank_sets), -1)
    return np.asarray((ranks[:, :, None] == np.arange(13)).sum(axis=1))


@cache
def _rank_sets(size: int) -> Counts:
    """Return every way to draw this many ranks, as a count for each rank, sorted by code."""
    counts = _as_counts(list(combinations_with_replacement(range(13), size)))
    return counts[np.argsort(counts @ _RANK_CODES)]


@cache
def _suited_draws(size: int, suited: int) -> tuple[Counts, Counts]:
    """Return every way to draw ``size`` cards of which ``suited`` are in one suit.

    The first array holds the rank masks of the suited cards. The second has a row for each mask and
    a column for each set of the other cards' ranks, and holds indices into ``_rank_sets``.
    """
    chosen = _as_counts(list(combinations(range(13), suited)))
    codes = (chosen @ _RANK_CODES)[:, None] + _rank_sets(size - suited) @ _RANK_CODES
    return chosen @ _RANK_BITS, np.searchsorted(_rank_sets(size) @ _RANK_CODES, codes)


def _ways(rank_sets: Counts, left_by_rank: Counts) -> Counts:
    """Return how many ways each set of ranks can be dealt from the cards that are left."""
    return np.asarray(_CHOOSE[left_by_rank, rank_sets].prod(axis=1))


def _grid(cards: Cards) -> Counts:
    """Return a grid of ranks by suits, with 1 for each of these cards."""
    return np.bincount(np.array(cards, dtype=np.int64), minlength=52).reshape(13, 4)


def _shares(values: Strengths, ways: Counts, holes: Counts | None) -> NDArray[np.float64]:
    """Return the pots won by each player (a row), summed over boards (the columns)."""
    ranked = values if holes is None else combinations_of(values).astype(int) << HOLE_BITS | holes
    best = ranked == ranked.max(axis=0)
    return np.asarray(best @ (ways / best.sum(axis=0)))


def exact_equity(
    hands: Sequence[Cards], board: Cards = (), rules: HouseRules = STANDARD, dead: Cards = ()
) -> list[float]:
    """Return each hand's share of the pot over every run-out that has no ``dead`` card."""
    to_come = 5 - len(board)
    left = 1 - _grid(board + dead + tuple(card for hand in hands for card in hand))
    held = [_grid(board + hand) for hand in hands]
    draws = _rank_sets(to_come)
    ways = _ways(draws, left.sum(axis=1))

    plain = np.array([strengths_by_count(draws + grid.sum(axis=1)) for grid in held])
    holes = np.array([[hole_ranks(hand)] for hand in hands]) if rules.hole_kicker else None
    won = _shares(plain, ways, holes)
    for suit in range(4):
        own_masks = np.array([grid[:, suit] @ _RANK_BITS for grid in held])
        fewest = max(0, 5 - max(int(grid[:, suit].sum()) for grid in held))
        for suited in range(fewest, to_come + 1):
            masks, places = _suited_draws(to_come, suited)
            possible = masks & ~(left[:, suit] @ _RANK_BITS) == 0
            other_ways = _ways(_rank_sets(to_come - suited), left.sum(axis=1) - left[:, suit])
            flushes = flush_strengths((own_masks[:, None] | masks[possible]).astype(np.int32))
            without = plain[:, places[possible]]
            actual = np.maximum(without, flushes[:, :, None])
            weights = np.tile(other_ways, int(possible.sum()))
            won += _shares(actual.reshape(len(hands), -1), weights, holes)
            won -= _shares(without.reshape(len(hands), -1), weights, holes)
    return [max(0.0, round(float(share), 12)) for share in won / ways.sum()]


def pot_chances(
    table: Snapshot, hands: Mapping[int, Cards], coming: Cards = ()
) -> tuple[Chances, Chances]:
    """Return every live seat's equity in the main pot, and the equities in the largest side pot.

    ``coming`` holds any cards that are known to be on their way to the board.
    """

    def among(seats: Sequence[int]) -> Chances:
        dead = tuple(card for seat in hands if seat not in seats for card in hands[seat])
        shares = exact_equity([hands[at] for at in seats], table.board + coming, table.rules, dead)
        return tuple(zip(seats, shares, strict=True))

    pots = table.pots_with_bets()
    contested = [pot for pot in pots[1:] if len(hands.keys() & pot.eligible) > 1]
    side = max(contested, key=lambda pot: pot.amount, default=None)
    if not side or side.amount < _WORTH_MENTIONING * pots[0].amount:
        return among(list(hands)), ()
    return among(list(hands)), among([seat for seat in side.eligible if seat in hands])
