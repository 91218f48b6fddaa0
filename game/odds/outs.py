"""Tells the outs that probably beat the opponents' ranges from those that probably do not."""

from collections import defaultdict
from collections.abc import Sequence

import numpy as np

from game.odds.combos import (
    Weights,
    combo_index,
    places_on,
    without,
)
from game.odds.holdings import outs
from game.poker.advice import Outs
from game.poker.cards import Card, Cards, rank_of, suit_of
from game.poker.house_rules import HouseRules
from game.poker.ranking import Category, category_of, strength

_TINY = 1e-12  # This prevents a division by zero.
_PROBABLY = 0.501  # A card that is sure to split the pot is not an out.
_WELL_AHEAD = 0.6


def outs_against(
    cards: Cards, board: Cards, rules: HouseRules, ranges: Sequence[Weights], gone: Cards = ()
) -> Outs:
    """Split the cards that improve a hand by whether it then probably beats all these ranges."""
    improving = [card for card in outs(cards, board, rules) if card not in gone]
    if not improving:
        return Outs()
    all_places = places_on(np.array([(*board, card) for card in improving]), rules.hole_kicker)
    suits = [suit_of(card) for card in board]
    # Cards of one rank are judged together, unless a suit could bring a flush.
    alike: defaultdict[tuple[int, int | None], dict[Card, float]] = defaultdict(dict)
    for card, places in zip(improving, all_places, strict=True):
        shares = (1 + np.sign(places[combo_index(cards)] - places)) / 2
        possible, chance = without((*cards, *board, card)), 1.0
        for weights in ranges:
            chance *= float(shares @ (weights * possible) / (weights @ possible + _TINY))
        suit = suit_of(card) if suits.count(suit_of(card)) >= 2 else None
        alike[rank_of(card), suit][card] = chance - _chance_needed(cards, (*board, card))
    by_kind: defaultdict[tuple[Category, int | None], list[dict[Card, float]]] = defaultdict(list)
    made = {card: rules.strength((*board, card), cards) for card in improving}
    for (_, suit), group in sorted(alike.items(), key=lambda each: -made[min(each[1])]):
        by_kind[category_of(made[min(group)]), suit].append(group)
    winning = [card for groups in by_kind.values() for card in _best_that_win(groups)]
    return Outs(tuple(sorted(winning)), tuple(card for card in improving if card not in winning))


def _best_that_win(groups: list[dict[Card, float]]) -> list[Card]:
    """Return the outs among cards that make one kind of hand, given best first with their margins.

    The list is cut in one place, so that a card never counts while a better one does not.
    """
    totals = np.cumsum([0.0, *(sum(group.values()) for group in groups)])
    return [card for group in groups[: int(totals.argmax())] for card in group]


def _chance_needed(cards: Cards, board: Cards) -> float:
    """Return the equity that makes an out. A small hand needs more if a card is still to come."""
    is_small = category_of(strength(board + cards)) < Category.STRAIGHT
    return _WELL_AHEAD if is_small and len(board) < 5 else _PROBABLY
