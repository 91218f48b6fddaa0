"""What is remembered of each player: statistics, and a career on the Circuit."""

import hashlib
from collections.abc import Callable
from dataclasses import dataclass, field, replace
from typing import Any

from game.base.messages import Message, ProblemError
from game.poker.cards import DECK, Cards
from game.storage.documents import Documents
from game.storage.json_fields import decode
from game.storage.settings import same_name

FIRST_BANKROLL = 500
FINISHED = -1  # in place of the last hand counted, once the result is too
_MOST_POINTS = 120


@dataclass(frozen=True, slots=True)
class Curve:
    """A value over time. It keeps every ``step``-th value, and so never grows past a fixed size."""

    points: tuple[float, ...] = (0,)
    step: int = 1
    count: int = 0
    last: float = 0
    highest: float = 0
    lowest: float = 0

    def then(self, value: float) -> "Curve":
        count, step = self.count + 1, self.step
        points = self.points if count % step else (*self.points, value)
        if len(points) > _MOST_POINTS:
            points, step = points[::2], 2 * step
        return Curve(points, step, count, value, max(self.highest, value), min(self.lowest, value))

    @property
    def samples(self) -> list[tuple[int, float]]:
        """(how many had been counted, the value), from the start to now."""
        kept = {at * self.step: value for at, value in enumerate(self.points)}
        return [*{**kept, self.count: self.last}.items()]


@dataclass(frozen=True, slots=True)
class Career:
    bankroll: int = FIRST_BANKROLL
    curve: Curve = Curve((FIRST_BANKROLL,), 1, 0, *(FIRST_BANKROLL,) * 3)
    entry: str = ""  # the saved game whose buy-in has been paid
    entry_was_free: bool = False
    wins: dict[str, int] = field(default_factory=dict)  # by room
    quickest: dict[str, int] = field(default_factory=dict)  # hands to a win, by room
    comebacks: int = 0  # wins from a free seat


@dataclass(frozen=True, slots=True)
class Profile:
    name: str
    hands: int = 0
    hands_won: int = 0
    best_hand: Cards = ()
    biggest_pot: int = 0
    knockouts: int = 0
    tournaments: int = 0
    tournaments_won: int = 0
    winnings: Curve = field(default_factory=Curve)  # in big blinds, hand by hand
    career: Career = field(default_factory=Career)
    # By saved game: the last hand counted, so that resuming counts nothing twice.
    counted: dict[str, int] = field(default_factory=dict)


class Profiles(Documents[Profile]):
    folder_name = "profiles"
    version = 1

    def _decode(self, fields: dict[str, Any]) -> Profile:
        profile = decode(Profile, fields)
        curves = (profile.winnings, profile.career.curve)
        if (
            len(set(profile.best_hand) & set(DECK)) != len(profile.best_hand)
            or min(profile.career.bankroll, profile.hands, *(c.count for c in curves)) < 0
            or min(curve.step for curve in curves) < 1
        ):
            raise ValueError("not a possible profile")
        return profile

    def find(self, name: str, notify: Callable[[Message], object]) -> Profile | None:
        return self.read(_file_name(name), notify)

    def everyone(self, notify: Callable[[Message], object]) -> list[Profile]:
        profiles = []
        for name in self.names():
            try:
                profiles.append(self.read(name, notify))
            except ProblemError as problem:
                notify(problem.message)
        return [profile for profile in profiles if profile]

    def keep(self, profile: Profile) -> None:
        self.write(_file_name(profile.name), profile)

    def create(self, name: str, notify: Callable[[Message], object]) -> None:
        """The first name given takes over what was played without one."""
        if self.find(name, notify) is None:
            unnamed = self.find("", notify)
            self.keep(replace(unnamed, name=name) if unnamed else Profile(name))
            if unnamed:
                self.delete(_file_name(""))


def _file_name(name: str) -> str:
    """A digest, so that no name ever becomes a path."""
    return hashlib.sha256(same_name(name).encode(errors="replace")).hexdigest()[:16]
