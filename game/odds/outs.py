"""Cards that would improve a hand."""

from game.poker.cards import DECK, Cards
from game.poker.house_rules import STANDARD, HouseRules
from game.poker.ranking import Category, category_of, strength


def outs(cards: Cards, board: Cards, rules: HouseRules = STANDARD) -> Cards:
    """Unseen cards that make a better kind of hand. Short of a straight, it must gain by more
    than the board itself does."""
    if len(board) not in (3, 4):
        return ()

    def kinds(shared: Cards) -> tuple[Category, Category]:
        """The player's kind of hand, and the board's own."""
        return category_of(rules.strength(shared, cards)), category_of(strength(shared))

    now, board_now = kinds(board)
    edge, found = now - board_now, []
    for card in DECK:
        if card not in cards + board:
            made, shared = kinds((*board, card))
            is_big = made >= Category.STRAIGHT and made > shared
            if made > now and (is_big or made - shared > edge):
                found.append(card)
    return tuple(found)
