"""What a winning hand is worth before any charm: its kind, its level, its feats and its marks."""

from dataclasses import dataclass

from game.arcade.rules import Rule
from game.arcade.run import Run
from game.poker.cards import Cards, rank_of
from game.poker.ranking import Category


@dataclass(frozen=True, slots=True)
class HandValue:
    points: int
    level_step: int  # Each level adds this. A rarer kind adds more, as it comes up less often.
    stocked: int = 0  # This is how often the shop has its level, compared with the others.


HAND_VALUES = {
    Category.HIGH_CARD: HandValue(40, 400, 2),
    Category.PAIR: HandValue(100, 200, 5),
    Category.TWO_PAIR: HandValue(200, 300, 5),
    Category.TRIPS: HandValue(300, 800, 2),
    Category.STRAIGHT: HandValue(400, 900, 2),
    Category.FLUSH: HandValue(500, 1000, 2),
    Category.FULL_HOUSE: HandValue(700, 1100, 1),
    Category.QUADS: HandValue(1200, 1500),
    Category.STRAIGHT_FLUSH: HandValue(2000, 2000),
}


def hand_points(run: Run, kind: Category) -> int:
    value = HAND_VALUES[kind]
    return value.points + value.level_step * run.levels.count(kind)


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
