"""Pictures that go beside a menu, as data. The item says the same in words."""

from dataclasses import dataclass

from game.poker.cards import Cards
from game.storage.profiles import Curve


@dataclass(frozen=True, slots=True)
class Chart:
    curve: Curve
    across: str  # what each axis counts
    up: str
    marked: int | None = None  # a place along it


@dataclass(frozen=True, slots=True)
class RoomPicture:
    room: str
    regulars: tuple[str, ...]
    is_open: bool


@dataclass(frozen=True, slots=True)
class Cup:
    is_won: bool


@dataclass(frozen=True, slots=True)
class Fan:
    cards: Cards


Figure = Chart | RoomPicture | Cup | Fan
