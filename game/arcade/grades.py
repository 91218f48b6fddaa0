"""The grades of difficulty. ``HARDEST_GRADE``, in poker/limits.py, is the number of the last."""

from dataclasses import dataclass

from game.arcade.rules import NO_CHANGE, Terms


@dataclass(frozen=True, slots=True)
class Grade:
    """What a grade adds to all the grades below it. The catalogues have ``grade-NUMBER-does``."""

    terms: Terms = NO_CHANGE
    target: float = 1.0  # This multiplies every target.
    sharper: int = 0  # Opponents play this many levels better.
    cools: bool = False  # The heat is halved after each table.


GRADES = {
    1: Grade(),
    2: Grade(sharper=1, target=1.15),
    3: Grade(cools=True, target=1.1),
    4: Grade(Terms(markup=1), target=1.1),
    5: Grade(Terms(swaps=-1), target=1.1),
    6: Grade(Terms(lives=-1), target=1.1),
}


def grades_up_to(number: int) -> list[Grade]:
    return [GRADES[each] for each in range(1, number + 1)]
