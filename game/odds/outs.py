"""Cards that would improve a hand."""

from game.poker.cards import DECK, Cards
from game.poker.ranking import Category, category_of, strength


def outs(cards: Cards, board: Cards) -> Cards:
    """Unseen cards that make a better kind of hand, by more than they improve the board itself."""
    if len(board) not in (3, 4):
        return ()

    def kind(held: Cards) -> Category:
        return category_of(strength(held))

    now, edge = kind(cards + board), kind(cards + board) - kind(board)
    found = []
    for card in DECK:
        if card not in cards + board:
            made, shared = kind((*cards, *board, card)), kind((*board, card))
            if made > now and made - shared > edge:
                found.append(card)
    return tuple(found)
