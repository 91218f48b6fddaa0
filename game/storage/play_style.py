"""The part of a profile that says how its player plays."""

from dataclasses import astuple, dataclass, field
from typing import Annotated

from msgspec import Meta

Count = Annotated[int, Meta(ge=0)]

POSITIONS = ("early", "late", "button", "blinds")
GAME_KINDS = ("tournament", "cash", "circuit", "hot-seat", "arcade")


@dataclass(frozen=True, slots=True)
class PlayCounts:
    hands: Count = 0  # in which the player had a decision
    entered: Count = 0  # put chips in freely before the flop
    raised: Count = 0  # before the flop
    limped: Count = 0  # came in by calling the big blind, from outside the blinds
    showdowns: Count = 0
    faced: Count = 0  # bets and raises after the flop
    called: Count = 0  # of those
    folded: Count = 0

    def __add__(self, other: "PlayCounts") -> "PlayCounts":
        return PlayCounts(*map(sum, zip(astuple(self), astuple(other), strict=True)))


@dataclass(frozen=True, slots=True)
class Luck:
    all_ins: Count = 0
    big_blinds: int | float = 0  # won in them, beyond what the chances were worth


@dataclass(frozen=True, slots=True)
class PlayStyle:
    by_position: dict[str, PlayCounts] = field(default_factory=dict)
    by_game: dict[str, PlayCounts] = field(default_factory=dict)
    # By the number of players dealt in, without the hands played on a short stack.
    by_size: dict[str, PlayCounts] = field(default_factory=dict)
    luck: Luck = Luck()
