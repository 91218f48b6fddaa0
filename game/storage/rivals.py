"""What a player and one character have been through together."""

from dataclasses import dataclass, field
from typing import Annotated

from msgspec import Meta

from game.poker.habits import Habits

# These bounds are checked when a profile is read, on top of the general ones in ``decode``.
Count = Annotated[int, Meta(ge=0)]
Day = Annotated[str, Meta(pattern=r"^(\d{4}-\d\d-\d\d)?$")]


@dataclass(frozen=True, slots=True)
class Score:
    mine: Count = 0
    theirs: Count = 0

    def plus(self, mine: int, theirs: int) -> "Score":
        return Score(self.mine + mine, self.theirs + theirs)


@dataclass(frozen=True, slots=True)
class Knockout:
    day: Day
    was_mine: bool


@dataclass(frozen=True, slots=True)
class Rival:
    hands: Count = 0  # dealt in together
    finishes: Score = Score()  # tournaments in which each outlasted the other
    pots: Score = Score()  # that one won and the other had chosen to put chips in
    knockouts: Score = Score()
    biggest_pot: int = 0  # negative if they won it
    last_knockout: Knockout | None = None
    sightings: Count = 0  # hands in which their habit showed
    tells_strong: Count = 0  # gestures made with cards that were later shown
    tells_weak: Count = 0
    habits: dict[str, Habits] = field(default_factory=dict)  # by kind of table
