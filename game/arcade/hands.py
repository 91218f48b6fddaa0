"""What each kind of winning hand is worth, at each level."""

from dataclasses import dataclass

from game.arcade.run import Run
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
