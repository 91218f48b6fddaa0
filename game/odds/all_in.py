"""The outs of an all-in whose hands are face up."""

from dataclasses import dataclass
from functools import lru_cache

from game.poker.cards import Cards
from game.poker.pots import leaders
from game.poker.view import View


@dataclass(frozen=True, slots=True)
class Outs:
    """The cards that, coming next, would put one of ``seats`` ahead or level."""

    seats: tuple[int, ...]
    cards: Cards
    unseen: Cards  # Any of these may come.


@lru_cache(maxsize=8)
def outs_of(view: View) -> Outs | None:
    """Return the viewer's outs if they are behind, and otherwise those of everyone who is.

    There are none before the flop, when no hand is behind, or when the next card is known.
    """
    table = view.table
    if not table.is_showing_all_in or len(table.board) not in (3, 4) or view.coming:
        return None
    hands = {seat: table.seats[seat].shown for seat in table.live}
    behind = hands.keys() - leaders(table.board, hands, table.rules)
    if not behind:
        return None
    if view.is_mine(view.seat) and view.seat in behind:
        behind = {view.seat}
    seen = {*table.board, *view.deck.gone}
    seen.update(card for seat in range(len(table.seats)) for card in view.cards_known(seat))
    unseen = tuple(card for card in reversed(range(52)) if card not in seen)
    helped = {
        card: behind.intersection(leaders((*table.board, card), hands, table.rules))
        for card in unseen
    }
    seats = set[int]().union(*helped.values()) or behind
    return Outs(tuple(sorted(seats)), tuple(card for card in unseen if helped[card]), unseen)
