"""How good two cards are before the flop."""

from bisect import bisect_left
from functools import cache
from itertools import combinations

from game.poker.cards import DECK, Cards, rank_of, suit_of


def _score(cards: Cards) -> float:
    low, high = sorted(map(rank_of, cards))
    if low == high:
        return 30 + 2.2 * high
    suited = 4 if suit_of(cards[0]) == suit_of(cards[1]) else 0
    connected = max(0, 3.5 - (high - low))
    return 1.8 * high + 1.1 * low + suited + connected


@cache
def _all_scores() -> list[float]:
    return sorted(_score(pair) for pair in combinations(DECK, 2))


def share_at_least_as_good(cards: Cards) -> float:
    """Near 0 for aces, 1 for the worst hand."""
    scores = _all_scores()
    return 1 - bisect_left(scores, _score(cards)) / len(scores)
