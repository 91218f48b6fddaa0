"""How hands fare against a range on one board, over a fixed set of ways to finish it."""

import random
from functools import cache, lru_cache
from pathlib import Path

import numpy as np

from game.base.resources import ASSETS
from game.odds.board_ranking import places_on
from game.odds.bulk_ranking import CARD_KEYS, key_of
from game.odds.combos import CLASS_OF, COMBO_KEYS, COMBOS, Indices, Weights, combo_index, without
from game.poker.cards import DECK, Cards
from game.poker.house_rules import STANDARD, HouseRules

_TINY = 1e-12


class Contest:
    best_first: Indices  # every hand, by how much it is worth here
    possible: Weights

    def wins(self, cards: Cards, against: Weights) -> Weights:
        """Shares won, one row a run-out. One column for ``cards``; with no cards, one for every
        hand, ignoring that it blocks part of the range."""
        raise NotImplementedError

    def average(self, cards: Cards, wins: Weights) -> Weights:
        """Over the run-outs that the hand leaves possible."""
        return np.asarray(wins[0])


def preflop_table(hole_kicker: bool) -> Path:
    return ASSETS / ("preflop-equity-hole-kicker.npy" if hole_kicker else "preflop-equity.npy")


@cache
def class_equity(hole_kicker: bool) -> Weights:
    """Each of the 169 classes against each other, from tools/make_preflop_table.py."""
    return np.asarray(np.load(preflop_table(hole_kicker)) / 65535, dtype=np.float32)


class _BeforeFlop(Contest):
    def __init__(self, hole_kicker: bool) -> None:
        self.possible = without(())
        self._table = class_equity(hole_kicker)[:, CLASS_OF]
        against_any = self._table.mean(axis=1)[CLASS_OF]
        decent = (against_any > np.quantile(against_any, 0.7)).astype(np.float32)
        low, high = COMBOS[:, 0] >> 2, COMBOS[:, 1] >> 2
        suited, gap = COMBOS[:, 0] & 3 == COMBOS[:, 1] & 3, high - low
        # Hands that make strong draws win more than their raw share once there is betting.
        self.playability: Weights = (
            0.066 * suited + np.where(gap, 0.025 * np.maximum(0, 4 - gap), 0.076)
        ).astype(np.float32)
        worth = 0.4 * self.wins((), decent)[0] + 0.6 * against_any + self.playability
        self.best_first = np.argsort(-worth, kind="stable")

    def wins(self, cards: Cards, against: Weights) -> Weights:
        if not cards:
            return np.asarray((self._table @ against / against.sum())[None, CLASS_OF])
        against = against * without(cards)
        won = self._table[CLASS_OF[combo_index(cards)]] @ against
        return np.full((1, 1), won / (against.sum() + _TINY), dtype=np.float32)


def _run_outs(board: Cards) -> list[Cards]:
    unseen = [card for card in DECK if card not in board]
    if len(board) > 3:
        return [(card,) for card in unseen] if len(board) == 4 else [()]
    # A ring of pairs brings every card exactly twice, so outs are counted almost exactly.
    random.Random(key_of(board)).shuffle(unseen)
    return list(zip(unseen, unseen[1:] + unseen[:1], strict=True))


class _OnBoard(Contest):
    def __init__(self, board: Cards, hole_kicker: bool) -> None:
        self.possible = without(board)
        boards = np.array([board + rest for rest in _run_outs(board)])
        keys = CARD_KEYS[boards].sum(axis=1)[:, None]
        self._fits = (keys & COMBO_KEYS == 0).astype(np.float32)
        self._values = places_on(boards, hole_kicker).astype(np.int16)
        self._last_outcomes: tuple[int, Weights] | None = None
        # Each row gets its own stretch of numbers, so that one histogram serves them all.
        self._classes = int(self._values.max()) + 1
        self._cells = self._values + self._classes * np.arange(len(boards))[:, None]
        shares = self.wins((), self.possible)
        # Cubing favours a draw, which ends up strong or worthless, over a middling hand.
        worth = self.average((), shares * shares * shares)
        self.best_first = np.argsort(-worth, kind="stable")

    def wins(self, cards: Cards, against: Weights) -> Weights:
        if cards:
            against = against * without(cards)
            outcomes = self._outcomes(combo_index(cards))
            return np.asarray((outcomes @ against / (self._fits @ against + _TINY))[:, None])
        size = len(self._values) * self._classes
        held = np.bincount(self._cells.ravel(), (self._fits * against).ravel(), size)
        held = held.reshape(-1, self._classes)
        up_to = held.cumsum(axis=1)
        shares = (up_to - held / 2) / (up_to[:, -1:] + _TINY)
        return np.asarray(shares.astype(np.float32).ravel()[self._cells])

    def _outcomes(self, index: int) -> Weights:
        last = self._last_outcomes  # one decision asks about the same hand many times
        if last is None or last[0] != index:
            mine = self._values[:, index, None]
            points = (self._values < mine).view(np.int8) + (self._values <= mine).view(np.int8)
            last = self._last_outcomes = index, points * self._fits / np.float32(2)
        return last[1]

    def average(self, cards: Cards, wins: Weights) -> Weights:
        fits = self._fits[:, combo_index(cards), None] if cards else self._fits
        return np.asarray((wins * fits).sum(axis=0) / (fits.sum(axis=0) + _TINY))


@cache
def before_flop(hole_kicker: bool) -> _BeforeFlop:
    return _BeforeFlop(hole_kicker)


@lru_cache(maxsize=3)
def _on_board(board: Cards, hole_kicker: bool) -> Contest:
    return _OnBoard(board, hole_kicker)


def contest_on(board: Cards, rules: HouseRules = STANDARD) -> Contest:
    return _on_board(board, rules.hole_kicker) if board else before_flop(rules.hole_kicker)
