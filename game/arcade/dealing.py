"""The arcade's shuffles. They depend on no choice, so a daily run is the same for everyone."""

from dataclasses import replace

from game.arcade.run import ARCADE_SEATS, Run, RunRecord
from game.poker.cards import Card, Cards, deck_with_top, parse_cards, shuffled_deck
from game.poker.referee import DeckSource
from game.poker.setup import random_stream

_DEALT = 2 * ARCADE_SEATS + 5  # Only this many cards from the top can ever be dealt.
# A first run opens with this hand. The sleeve's card makes a flush, and both opponents have a pair.
_FIRST_HAND = parse_cards("Kh4cQsTd9s8c3d2cQh9h5h2s6d")
_FIRST_SLEEVE = parse_cards("Ah")[0]


def first_sleeve(run: Run, seed: int) -> Card:
    return _FIRST_SLEEVE if run.is_first else shuffled_deck(random_stream(seed, "sleeve"))[0]


def shuffles_of(record: RunRecord) -> DeckSource:
    """Return the source of decks for this attempt at the table.

    Each has two cards for each of four seats, then the board, then spare cards.
    """
    run = record.mode_state
    first = record.standing.hand_number - run.hands_played

    def shuffle(hand_number: int) -> Cards:
        at = replace(run, hands_played=hand_number - first)
        deck = shuffled_deck(
            random_stream(record.seed, "arcade", at.table, at.misses, at.hands_played)
        )
        return deck_with_top(_FIRST_HAND if at.is_at_set_hand else (), deck)

    return shuffle


def without_dealing(sleeve: Card | None, by_seat: Cards) -> Cards:
    """If the deck would deal the card that is up the sleeve, let the bottom card take its place."""
    deck = list(by_seat)
    if sleeve is not None and sleeve in deck[:_DEALT]:
        at = deck.index(sleeve)
        deck[at], deck[-1] = deck[-1], deck[at]
    return tuple(deck)


def in_dealing_order(by_seat: Cards, order: list[int]) -> Cards:
    """Reorder a deck so that each seat's cards and the board do not depend on who is dealt in."""
    absent = [seat for seat in range(ARCADE_SEATS) if seat not in order]

    def cards_of(seats: list[int]) -> Cards:
        return tuple(card for seat in seats for card in by_seat[2 * seat : 2 * seat + 2])

    return cards_of(order) + by_seat[2 * ARCADE_SEATS :] + cards_of(absent)
