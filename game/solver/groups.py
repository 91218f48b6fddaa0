"""Groups the 1,326 hands into the few hundred that differ on a given board.

Two hands share a group if they differ only in suits that can no longer make a flush. On the
river one card of a suit matters too, because it blocks the opponent's flushes or missed draws.
"""

import random
from collections import Counter
from functools import cache, lru_cache
from typing import NamedTuple

import numpy as np

from game.odds.bulk_ranking import CARD_KEYS, key_of
from game.odds.combos import CLASS_OF, COMBO_KEYS, COMBOS, Indices, Weights, places_on, without
from game.odds.range_equity import class_equity
from game.poker.cards import DECK, Cards, suit_of
from game.solver.cfr import ShowdownMatrices

_RIVERS_A_TURN = 3
_TINY = 1e-30


class Groups(NamedTuple):
    of: Indices  # This is each hand's group. It is arbitrary for a hand that the board rules out.
    examples: Indices  # a hand from each group
    edge: Weights  # one group's chance of beating another, less its chance of losing
    boards: Indices  # the complete boards that were sampled
    places: Indices  # each group's strength on each complete board

    def totals(self, weights: Weights) -> Weights:
        return np.bincount(self.of, weights, len(self.examples)).astype("f4")

    def showdown(self, ranges: tuple[Weights, Weights]) -> ShowdownMatrices:
        """Return the showdown matrices between the groups, for these two ranges.

        They are exact if each player treats a group's hands alike. No group may have a weight of 0.
        """
        count = len(self.examples)
        shares = [weights / (self.totals(weights)[self.of] + _TINY) for weights in ranges]
        cells = (len(DECK) * self.of[:, None] + COMBOS).ravel()
        first, second = (
            np.bincount(cells, each.repeat(2), count * len(DECK)).reshape(count, -1).astype("f4")
            for each in shares
        )
        meets = 1 - first @ second.T
        # A hand shares two cards with itself, so it was subtracted twice. Add it back once.
        meets[np.diag_indices(count)] += self.totals(shares[0] * shares[1])
        return ShowdownMatrices(meets, meets * self.edge)


@cache
def starting_groups(hole_kicker: bool) -> Groups:
    examples, nothing = np.unique(CLASS_OF, return_index=True)[1], np.empty((0, 5), int)
    equity = class_equity(hole_kicker)
    return Groups(CLASS_OF, examples, equity - equity.T, nothing, nothing)


def _finished_boards(board: Cards) -> Indices:
    """Return every way to complete a turn or river board, or a sample of the ways for a flop."""
    unseen = [card for card in DECK if card not in board]
    if len(board) > 3:
        return np.array([(*board, card) for card in unseen] if len(board) == 4 else [board])
    # Every card comes equally often, so outs are counted almost exactly.
    random.Random(key_of(board)).shuffle(unseen)
    turns = np.tile(unseen, _RIVERS_A_TURN)
    rivers = np.concatenate([np.roll(unseen, 3**gap) for gap in range(_RIVERS_A_TURN)])
    return np.column_stack([np.tile(board, (len(turns), 1)), turns, rivers])


def compatible(boards: Indices, hands: Indices) -> Weights:
    """Return a matrix by board and hand, with 1 where the two share no card."""
    return np.asarray(CARD_KEYS[boards].sum(axis=1)[:, None] & COMBO_KEYS[hands] == 0, "f4")


def _telling_suit(board: Cards) -> int | None:
    """Return the suit of a complete board's flush, or else of its earliest flush draw."""
    for cards, needed in ((board, 3), (board[:3], 2), (board[:4], 2)):
        [(suit, count)] = Counter(map(suit_of, cards)).most_common(1)
        if count >= needed:
            return suit
    return None


@lru_cache(maxsize=3)
def groups_on(board: Cards, hole_kicker: bool) -> Groups:
    possible = np.flatnonzero(without(board))
    ranks, suits = COMBOS[possible] >> 2, COMBOS[possible] & 3
    of_suit = np.bincount(np.array(board) & 3, minlength=4)[suits] + 1 + (suits == suits[:, ::-1])
    matters = suits == _telling_suit(board) if len(board) == 5 else of_suit >= len(board)
    names = np.sort(5 * ranks + (suits + 1) * matters, axis=1) @ (1, 65)
    # A group's example is the hand that holds fewest of the board's suits.
    plainest = np.argsort(of_suit.sum(axis=1), kind="stable")
    _, first, members = np.unique(names[plainest], return_index=True, return_inverse=True)
    of = np.zeros(len(COMBOS), int)
    of[possible[plainest]] = members
    examples, boards = possible[plainest][first], _finished_boards(board)
    places, fits = places_on(boards, hole_kicker)[:, examples], compatible(boards, examples)
    return Groups(of, examples, _edge(places, fits), boards, places)


def _edge(places: Indices, fits: Weights) -> Weights:
    """Return each hand's chance of beating each other hand, less its chance of losing."""
    # A hand that a board rules out neither wins nor loses on it.
    attacking = np.where(fits, places, -1).astype("i2")
    defending = np.where(fits, places, len(COMBOS)).astype("i2")
    wins = np.zeros((places.shape[1],) * 2, "u1")
    for mine, theirs in zip(attacking, defending, strict=True):
        wins += (mine[:, None] > theirs).view("u1")
    return np.asarray((wins.astype("f4") - wins.T) / (fits.T @ fits))
