"""The outs of an all-in whose hands are face up."""

from dataclasses import dataclass, replace
from functools import lru_cache

from game.poker.cards import Cards
from game.poker.house_rules import HouseRules
from game.poker.pots import leaders
from game.poker.view import View


@dataclass(frozen=True, slots=True)
class Outs:
    """The cards that, coming next, would put one of ``seats`` ahead or level."""

    seats: tuple[int, ...]
    winning: Cards
    splitting: Cards
    unseen: Cards  # Any of these may come.
    is_for_side_pot: bool = False

    @property
    def cards(self) -> Cards:
        return self.winning + self.splitting


def outs_of(view: View) -> Outs | None:
    """Return the viewer's outs if they are behind, and otherwise those of everyone who is.

    There are none before the flop, when no hand is behind, or when the next card is known. A viewer
    who has none for the main pot is given any that they have for a side pot.
    """
    table = view.table
    if len(table.board) not in (3, 4) or not table.is_showing_all_in or view.coming:
        return None
    hands = tuple((seat, table.seats[seat].shown) for seat in table.live)
    known = (card for seat in range(len(table.seats)) for card in view.cards_known(seat))
    viewer = view.seat if view.is_mine(view.seat) else None
    gone = (*known, *view.deck.gone)
    outs = _outs(table.board, hands, table.rules, viewer, gone)
    if not outs or outs.cards or outs.seats != (viewer,):
        return outs
    for pot in table.pots[1:]:
        contesting = tuple(hand for hand in hands if hand[0] in pot.eligible)
        side = _outs(table.board, contesting, table.rules, viewer, gone) if contesting else None
        if side and side.winning and side.seats == (viewer,):
            return replace(side, is_for_side_pot=True)
    return outs


@lru_cache(maxsize=8)  # Every frame of an all-in asks.
def _outs(
    board: Cards,
    shown: tuple[tuple[int, Cards], ...],
    rules: HouseRules,
    viewer: int | None,
    gone: Cards,
) -> Outs | None:
    hands = dict(shown)
    behind = hands.keys() - leaders(board, hands, rules)
    if not behind:
        return None
    if viewer is not None and viewer in behind:
        behind = {viewer}
    unseen = tuple(card for card in reversed(range(52)) if card not in board + gone)
    ahead_after = {card: set(leaders((*board, card), hands, rules)) for card in unseen}
    helping = [card for card in unseen if ahead_after[card] & behind]
    winning = tuple(card for card in helping if ahead_after[card] <= behind)
    splitting = tuple(card for card in helping if card not in winning)
    seats = behind.intersection(seat for card in winning or splitting for seat in ahead_after[card])
    return Outs(tuple(sorted(seats or behind)), winning, splitting, unseen)
