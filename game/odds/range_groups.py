"""Sorts a range into the few kinds of hand that players name, such as draws or big pairs."""

from functools import lru_cache

import numpy as np

from game.odds.combos import COMBOS, Indices, Weights, without
from game.odds.holdings import holding_of
from game.odds.starting_hands import StartingHand
from game.poker.cards import ACE, DECK, TEN, Cards, rank_of, suit_of

_BEFORE_FLOP = ("big-pair", "small-pair", "ace", "high-cards", "other")
_ON_A_BOARD = ("strong", "pair", "draw", "nothing")


def group_of(cards: Cards, board: Cards) -> str:
    """Return the best group that a hand belongs to. A pair with a draw counts as a pair."""
    if not board:
        hand = StartingHand.of(cards)
        if hand.is_pair:
            return "big-pair" if hand.low >= TEN else "small-pair"
        if hand.high == ACE:
            return "ace"
        return "high-cards" if hand.low >= TEN else "other"
    holding = holding_of(cards, board)
    if holding.is_made:
        return "strong" if holding.pairing in (None, "top", "overpair", "set") else "pair"
    return "draw" if holding.is_drawing else "nothing"


@lru_cache(maxsize=4)
def _group_numbers(board: Cards) -> Indices:
    """Return each combo's group. Hands that differ only in idle suits are looked at once."""
    names, suits = _ON_A_BOARD if board else _BEFORE_FLOP, [suit_of(card) for card in board]
    fewest = 3 if len(board) == 5 else 2
    kinds = [(rank_of(c), suit_of(c) if suits.count(suit_of(c)) >= fewest else None) for c in DECK]
    numbers, seen = np.zeros(len(COMBOS), np.int64), {}
    for at in np.flatnonzero(without(board)):
        first, second = COMBOS[at].tolist()
        key = kinds[first], kinds[second]
        if key not in seen:
            seen[key] = names.index(group_of((first, second), board))
        numbers[at] = seen[key]
    return numbers


def percentages(weights: Weights, board: Cards) -> dict[str, int]:
    """Return each group's share of a range, in whole percentages that add up to 100."""
    names = _ON_A_BOARD if board else _BEFORE_FLOP
    totals = np.bincount(_group_numbers(board), weights * without(board), len(names))
    exact = 100 * totals / totals.sum()
    whole = exact.astype(int)
    whole[np.argsort(whole - exact, kind="stable")[: 100 - whole.sum()]] += 1
    return {name: int(share) for name, share in zip(names, whole, strict=True) if share}
