"""The arcade's shuffles. They depend on no choice, so a daily run is the same for everyone."""

from game.arcade.run import MOST_SEATS, Run
from game.poker.cards import Card, Cards, parse_cards, shuffled_deck
from game.poker.setup import random_stream

_DEALT = 2 * MOST_SEATS + 5  # Only this many cards from the top can ever be dealt.
# A first run opens with this hand. The sleeve's card makes a flush, and both opponents have a pair.
_FIRST_HAND = parse_cards("Kh4cQsTd9s8c3d2cQh9h5h2s6d")
_FIRST_SLEEVE = parse_cards("Ah")[0]


def first_sleeve(run: Run, seed: int) -> Card:
    return _FIRST_SLEEVE if run.is_first else shuffled_deck(random_stream(seed, "sleeve"))[0]


def is_set_hand(run: Run) -> bool:
    return run.is_first and (run.table, run.misses, run.hands_played) == (1, 0, 0)


def deck_by_seat(run: Run, seed: int) -> Cards:
    """Return a deck with two cards for each of four seats, then the board, then spare cards.

    If the shuffle would deal the card that is up the sleeve, the bottom card takes its place.
    """
    rng = random_stream(seed, "arcade", run.table, run.misses, run.hands_played)
    deck = list(shuffled_deck(rng))
    if is_set_hand(run):
        deck = [*_FIRST_HAND, *(card for card in deck if card not in _FIRST_HAND)]
    if run.sleeve in deck[:_DEALT]:
        at = deck.index(run.sleeve)
        deck[at], deck[-1] = deck[-1], deck[at]
    return tuple(deck)


def in_dealing_order(by_seat: Cards, order: list[int]) -> Cards:
    """Reorder a deck so that each seat's cards and the board do not depend on who is dealt in."""
    absent = [seat for seat in range(MOST_SEATS) if seat not in order]

    def cards_of(seats: list[int]) -> Cards:
        return tuple(card for seat in seats for card in by_seat[2 * seat : 2 * seat + 2])

    return cards_of(order) + by_seat[2 * MOST_SEATS :] + cards_of(absent)
