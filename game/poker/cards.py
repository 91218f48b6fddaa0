"""Cards are the integers 0 to 51: twos first, in the suit order clubs, diamonds, hearts, spades."""

import random
from collections.abc import Iterable

Card = int
Cards = tuple[Card, ...]

RANK_LETTERS = "23456789TJQKA"
SUIT_LETTERS = "cdhs"
TEN, JACK, QUEEN, KING, ACE = 10, 11, 12, 13, 14
DECK: Cards = tuple(range(52))

_BY_CODE = {RANK_LETTERS[card >> 2] + SUIT_LETTERS[card & 3]: card for card in DECK}
_CODES = tuple(_BY_CODE)


def rank_of(card: Card) -> int:
    """Return a card's rank, from 2 for a two to 14 for an ace."""
    return (card >> 2) + 2


def suit_of(card: Card) -> int:
    return card & 3


def parse_cards(text: str) -> Cards:
    """Parse codes such as ``AsTd``, in any letter case. Raise ValueError with a bad code."""
    cards = []
    for start in range(0, len(text), 2):
        code = text[start : start + 2]
        card = _BY_CODE.get(code.capitalize())
        if card is None:
            raise ValueError(code)
        cards.append(card)
    return tuple(cards)


def card_codes(cards: Iterable[Card]) -> str:
    return "".join(_CODES[card] for card in cards)


def shuffled_deck(rng: random.Random) -> Cards:
    deck = list(DECK)
    rng.shuffle(deck)
    return tuple(deck)


def deck_with_top(top: Cards, deck: Cards = DECK) -> Cards:
    return top + tuple(card for card in deck if card not in top)


def stacked_deck(codes: str) -> Cards:
    """Return a deck with these cards on top.

    They are two for each player, starting to the left of the button, and then the board.
    """
    return deck_with_top(parse_cards(codes.replace(" ", "")))
