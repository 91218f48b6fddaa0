"""Pictures that go beside a menu, as data. The item says the same in words."""

from __future__ import annotations

from dataclasses import dataclass
from typing import TYPE_CHECKING, Literal

from game.poker.cards import Cards

if TYPE_CHECKING:  # the title is said before the rules are loaded
    from game.poker.view import Player
    from game.storage.profiles import Curve


@dataclass(frozen=True, slots=True)
class Chart:
    curve: Curve
    across: str  # what each axis counts
    up: str
    marked: int | None = None  # the count at which to put a dot; the last by default


@dataclass(frozen=True, slots=True)
class RoomPicture:
    room: str
    regulars: tuple[Player, ...]
    is_open: bool
    stars: tuple[bool, ...] = ()  # for each of its events, whether the goal has been reached
    is_won: bool = False


@dataclass(frozen=True, slots=True)
class Portrait:
    player: Player
    room: str = ""  # behind them
    expression: str = "idle"
    is_met: bool = True  # or only their outline is drawn


@dataclass(frozen=True, slots=True)
class Poster:
    """Makes an item one of the title's large choices."""

    name: Literal["quick", "arcade", "circuit"]


@dataclass(frozen=True, slots=True)
class Cup:
    is_won: bool


@dataclass(frozen=True, slots=True)
class Fan:
    cards: Cards


@dataclass(frozen=True, slots=True)
class Emblem:
    picture: str  # its path in assets/art, such as charms/mask
    is_dim: bool = False  # not yet won, or used up
    progress: float | None = None  # towards winning it, from 0 to 1


@dataclass(frozen=True, slots=True)
class DoorPicture:
    twist: str
    opponents: tuple[Player, ...]
    room: str


@dataclass(frozen=True, slots=True)
class ScoreCard:
    score: int
    cleared: int  # of the tables, which can be more than a run has
    tables: int
    charms: tuple[str, ...]


@dataclass(frozen=True, slots=True)
class Outfit:
    """A player's face at their felt, with their card back."""

    face: str


@dataclass(frozen=True, slots=True)
class Term:
    """A glossary's entry. The item's detail is its meaning."""

    name: str


Figure = (
    Chart
    | RoomPicture
    | Portrait
    | Poster
    | Cup
    | Fan
    | Emblem
    | DoorPicture
    | ScoreCard
    | Outfit
    | Term
)
