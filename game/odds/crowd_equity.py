"""The equity of a starting hand against several ranges at once, by dealing them out."""

from collections.abc import Sequence

import numpy as np

from game.odds.bulk_ranking import CARD_KEYS, Keys, combinations_of, key_of, strengths
from game.odds.combos import COMBO_KEYS, COMBOS, Weights, combo_index
from game.poker.cards import Cards
from game.poker.house_rules import HouseRules
from game.poker.pots import HOLE_BITS, hole_ranks

_DEALS = 4000  # The standard error is then under one percentage point.
_LISTED = 52 * 102  # Equal weights, of the cards or of the 1,326 hands, divide this exactly.
_REDRAWS = 12  # A deal in which a card still comes twice after this many tries is left out.


def crowd_equity(
    cards: Cards, ranges: Sequence[Weights], rules: HouseRules, gone: Cards = ()
) -> float:
    """Return the hand's share of the pot before the flop. The deals are seeded."""
    rng, taken = np.random.default_rng(0), np.full(_DEALS, key_of(cards))
    is_fair = np.ones(_DEALS, bool)

    def draw(keys: Keys, weights: Weights) -> Keys:
        """Add one of the keys to each deal, and return their indices."""
        # Drawing from a list in which each key comes as often as its weight is far quicker.
        totals = weights.cumsum(dtype=float)
        listed = totals.searchsorted((np.arange(_LISTED) + 0.5) * totals[-1] / _LISTED)
        drawn, again = np.zeros(_DEALS, np.int64), np.arange(_DEALS)
        for _ in range(_REDRAWS):
            drawn[again] = listed[rng.integers(_LISTED, size=len(again))]
            again = again[keys[drawn[again]] & taken[again] != 0]
            if not len(again):
                break
        is_fair[again] = False
        taken[:] |= keys[drawn]
        return drawn

    rivals = [draw(COMBO_KEYS, weights) for weights in ranges]
    taken |= key_of(set(gone))  # These may include cards that a rival is known to hold.
    board = sum(CARD_KEYS[draw(CARD_KEYS, np.ones(len(CARD_KEYS), "f4"))] for _ in range(5))
    hands = np.array([np.full(_DEALS, combo_index(cards)), *rivals])
    values = strengths(COMBO_KEYS[hands] | board)
    if rules.hole_kicker:
        kickers = np.array([hole_ranks(tuple(hand)) for hand in COMBOS.tolist()])
        values = combinations_of(values).astype(int) << HOLE_BITS | kickers[hands]
    is_best = values == values.max(axis=0)
    return float((is_best[0] / is_best.sum(axis=0))[is_fair].mean())
