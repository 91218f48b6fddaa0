"""What the arcade adds to a hand's events."""

from dataclasses import dataclass
from typing import Literal

from game.arcade.run import Run, Secret, Tally
from game.poker.cards import Cards
from game.poker.events import ModeEvent

Ending = Literal["cleared", "short", "broke"]
Slip = Literal["showdown", "fold"]  # what halves the heat, and loses the patience saved


@dataclass(frozen=True, slots=True)
class HandBegan(ModeEvent):
    run: Run


@dataclass(frozen=True, slots=True)
class CharmUsed(ModeEvent):
    secret: Secret
    run: Run


@dataclass(frozen=True, slots=True)
class TurnedOver(ModeEvent):
    """The table after it has every opponent's cards exposed."""

    seats: tuple[int, ...]  # those who were in the hand at the player's last decision
    cards: tuple[tuple[str, Cards], ...]  # each opponent's, by name
    folded_the_best: bool


@dataclass(frozen=True, slots=True)
class CountingUp(ModeEvent):
    tally: Tally


@dataclass(frozen=True, slots=True)
class Scored(ModeEvent):
    """Ends every hand, even one with no points."""

    tally: Tally
    before: Run
    run: Run
    slip: Slip | None = None
    was_patient: bool = False
    rescues: tuple[str, ...] = ()  # the charms that softened a loss
    refund: int = 0  # chips that one of them gave back


@dataclass(frozen=True, slots=True)
class Restacked(ModeEvent):
    """Every opponent is out short of the target, so the next hand has fresh stacks."""


@dataclass(frozen=True, slots=True)
class TableEnded(ModeEvent):
    ending: Ending
    before: Run
    run: Run
    spare_hands: int = 0

    @property
    def bonus(self) -> int:
        return self.run.score - self.before.score
