"""The rules that score before any charm: the feats of a winning hand, and its marked cards."""

from game.arcade.hands import hand_points
from game.arcade.rules import Rule
from game.arcade.run import Run
from game.poker.cards import Cards, rank_of

# These are counted first, in this order. The catalogues have ``feat-NAME`` and ``feat-NAME-does``.
FEATS = {
    "chips": Rule(amount=1, scores=lambda c: c.add_points(c.hand.chips)),
    "hand": Rule(
        scores=lambda c: c.tally.then(
            "feat", "hand", "points", hand_points(c.run, c.hand.kind), c.hand.five
        )
    ),
    "bluff": Rule(amount=100, scores=lambda c: c.add_points(c.hand.is_bluff)),
    "caught-you": Rule(amount=150, scores=lambda c: c.add_points(c.hand.is_catch)),
    "knockout": Rule(amount=2, scores=lambda c: c.add_coins(c.hand.knockouts)),
}


def marked_cards(run: Run, name: str, cards: Cards) -> Cards:
    return tuple(card for card in cards if run.mark_on(rank_of(card)) == name)


# A mark counts once for each of its cards in the winning five. The catalogues have ``mark-NAME``.
MARKS = {
    "ruby": Rule(
        amount=250, scores=lambda c: c.add_points(marked_cards(c.run, c.name, c.hand.five))
    ),
    "gold": Rule(amount=3, scores=lambda c: c.add_coins(marked_cards(c.run, c.name, c.hand.five))),
    "fire": Rule(amount=1.5, scores=lambda c: c.multiply(marked_cards(c.run, c.name, c.hand.five))),
}
