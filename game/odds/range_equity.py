"""The equity of hands against a range.

A run-out is one way to complete the board. Each board has a fixed set of run-outs.
"""

import random
from functools import cache, cached_property, lru_cache
from pathlib import Path

import numpy as np

from game.base.resources import ASSETS
from game.odds.bulk_ranking import CARD_KEYS, key_of
from game.odds.combos import (
    CLASS_OF,
    COMBO_KEYS,
    COMBOS,
    Indices,
    Weights,
    combo_index,
    compatible_weight,
    places_on,
    without,
)
from game.poker.cards import DECK, Cards
from game.poker.house_rules import STANDARD, HouseRules

_TINY = 1e-12  # This prevents a division by zero.
_SHUFFLES_BEFORE_FLOP = 6


class RangeEquity:
    """Calculates equity against ranges on one board. ``range_equity_on`` makes one."""

    possible: Weights  # the range of every hand that the board leaves possible

    def wins(self, cards: Cards, against: Weights) -> Weights:
        """Return the share of the pot won against a range, in one row for each run-out.

        There is one column, for ``cards``. With no cards there is a column for every hand.
        """
        raise NotImplementedError

    def standings(self, against: Weights) -> Weights:
        """Return ``wins`` for every hand quickly, by ignoring which hands each one blocks."""
        raise NotImplementedError

    def average(self, cards: Cards, wins: Weights) -> Weights:
        """Return the mean of ``wins`` over the run-outs that each hand leaves possible."""
        return np.asarray(wins[0])


def preflop_table(hole_kicker: bool) -> Path:
    return ASSETS / ("preflop-equity-hole-kicker.npy" if hole_kicker else "preflop-equity.npy")


@cache
def class_equity(hole_kicker: bool) -> Weights:
    """Load the 169 by 169 table of preflop equities that tools.make_preflop_equity makes."""
    return np.asarray(np.load(preflop_table(hole_kicker)) / 65535, dtype=np.float32)


class _BeforeFlop(RangeEquity):
    def __init__(self, hole_kicker: bool) -> None:
        self.possible = without(())
        self._by_class = class_equity(hole_kicker)
        self._equity = self._by_class[:, CLASS_OF]

    def standings(self, against: Weights) -> Weights:
        return np.asarray((self._equity @ against / against.sum())[None, CLASS_OF])

    def wins(self, cards: Cards, against: Weights) -> Weights:
        if not cards:
            return self._wins_of_every_hand(against)
        against = against * without(cards)
        won = self._equity[CLASS_OF[combo_index(cards)]] @ against
        return np.full((1, 1), won / (against.sum() + _TINY), dtype=np.float32)

    def _wins_of_every_hand(self, against: Weights) -> Weights:
        held = np.zeros((len(DECK), len(self._equity)))  # by card and class
        for cards in COMBOS.T:
            np.add.at(held, (cards, CLASS_OF), against)
        by_card = held @ self._by_class.T
        won = by_card.sum(axis=0)[CLASS_OF] / 2 + self._by_class[CLASS_OF, CLASS_OF] * against
        won -= by_card[COMBOS.T, CLASS_OF].sum(axis=0)
        return np.asarray(won / (compatible_weight(against) + _TINY), np.float32).clip(0, 1)[None]


def _run_outs(board: Cards, gone: Cards) -> list[Cards]:
    unseen = [card for card in DECK if card not in board + gone]
    missing = 5 - len(board)
    if missing < 2:
        return [(card,) for card in unseen] if missing else [()]
    # Dealing from each place in a shuffled deck brings every card equally often, so outs are
    # counted almost exactly. Only a foreseen card makes a board that is shorter than a flop.
    rng, run_outs = random.Random(key_of(board)), []
    for _ in range(1 if missing == 2 else _SHUFFLES_BEFORE_FLOP):
        rng.shuffle(unseen)
        ring = unseen + unseen[:missing]
        run_outs += [tuple(ring[at : at + missing]) for at in range(len(unseen))]
    return run_outs


class _OnBoard(RangeEquity):
    def __init__(self, board: Cards, hole_kicker: bool, gone: Cards) -> None:
        self.possible = without(board)
        boards = np.array([board + rest for rest in _run_outs(board, gone)])
        keys = CARD_KEYS[boards].sum(axis=1)[:, None]
        self._fits = (keys & COMBO_KEYS == 0).astype(np.float32)
        self._values = places_on(boards, hole_kicker).astype(np.int16)
        self._last_outcomes: tuple[int, Weights] | None = None
        # Each row gets its own stretch of numbers, so that one histogram serves them all.
        self._classes = int(self._values.max()) + 1
        self._cells = self._values + self._classes * np.arange(len(boards))[:, None]

    def wins(self, cards: Cards, against: Weights) -> Weights:
        if not cards:
            return self._wins_of_every_hand(against)
        against = against * without(cards)
        outcomes = self._outcomes(combo_index(cards))
        return np.asarray((outcomes @ against / (self._fits @ against + _TINY))[:, None])

    @cached_property
    def _card_cells(self) -> Indices:
        """Each hand's two cells in a histogram by place, run-out and card."""
        runs = len(self._values)
        lanes = len(DECK) * np.arange(runs)[:, None] + COMBOS.T[:, None]
        return np.asarray(self._values.astype(int) * (runs * len(DECK)) + lanes)

    def _wins_of_every_hand(self, against: Weights) -> Weights:
        weights, runs, cells = self._fits * against, len(self._values), self._card_cells
        held = np.zeros((self._classes, runs, len(DECK)), np.float32)
        for each in cells:
            np.add.at(held.ravel(), each.ravel(), weights.ravel())
        total = np.zeros_like(held[0])
        for row in held:  # Each row becomes the weight that it beats. A cumsum is slower.
            row /= 2
            total += row
            row[:], total = total, total + row
        # The hands that hold either card are taken away. The hand itself holds both.
        halves = np.full(len(DECK), 0.5, np.float32)
        won = (held.reshape(-1, len(DECK)) @ halves).take(cells[0] // len(DECK))
        won += weights / 2 - held.take(cells[0]) - held.take(cells[1])
        met = (total @ halves)[:, None] + weights - total.take(COMBOS.T, axis=1).sum(axis=1)
        return np.asarray(won / (met.clip(0) + _TINY), np.float32).clip(0, 1)

    def standings(self, against: Weights) -> Weights:
        size = len(self._values) * self._classes
        held = np.bincount(self._cells.ravel(), (self._fits * against).ravel(), size)
        held = held.reshape(-1, self._classes)
        up_to = held.cumsum(axis=1)
        shares = (up_to - held / 2) / (up_to[:, -1:] + _TINY)
        return np.asarray(shares.astype(np.float32).ravel()[self._cells])

    def _outcomes(self, index: int) -> Weights:
        last = self._last_outcomes  # One decision asks about the same hand many times.
        if last is None or last[0] != index:
            mine = self._values[:, index, None]
            points = (self._values < mine).view(np.int8) + (self._values <= mine).view(np.int8)
            last = self._last_outcomes = index, points * self._fits / np.float32(2)
        return last[1]

    def average(self, cards: Cards, wins: Weights) -> Weights:
        fits = self._fits[:, combo_index(cards), None] if cards else self._fits
        return np.asarray((wins * fits).sum(axis=0) / (fits.sum(axis=0) + _TINY))


@cache
def _before_flop(hole_kicker: bool) -> RangeEquity:
    return _BeforeFlop(hole_kicker)


@lru_cache(maxsize=3)
def _on_board(board: Cards, hole_kicker: bool, gone: Cards) -> RangeEquity:
    return _OnBoard(board, hole_kicker, gone)


def range_equity_on(board: Cards, rules: HouseRules = STANDARD, gone: Cards = ()) -> RangeEquity:
    """Return the calculator for a board. Cards that are ``gone`` appear in no run-out."""
    return _on_board(board, rules.hole_kicker, gone) if board else _before_flop(rules.hole_kicker)
