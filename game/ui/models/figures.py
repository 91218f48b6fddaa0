"""View models of the pictures beside a menu.

Each item also says in words what its picture shows.
"""

from __future__ import annotations

from dataclasses import dataclass
from typing import TYPE_CHECKING, Literal

from game.poker.cards import Cards

if TYPE_CHECKING:  # The title is said before the rules are loaded.
    from game.poker.view import Player
    from game.storage.profiles import Curve


@dataclass(frozen=True, slots=True)
class LineGraph:
    curve: Curve
    across: str  # This labels the horizontal axis, and ``up`` the vertical one.
    up: str
    marked: int | None = None  # The dot is drawn at this count, or else at the last one.


@dataclass(frozen=True, slots=True)
class RoomPicture:
    room: str
    regulars: tuple[Player, ...]
    is_open: bool
    stars: tuple[bool, ...] = ()  # Each star says whether the goal of one event has been reached.
    is_won: bool = False


@dataclass(frozen=True, slots=True)
class Portrait:
    player: Player
    room: str = ""  # This room is drawn behind the character.
    is_met: bool = True  # A character who has not been met is drawn as an outline.


@dataclass(frozen=True, slots=True)
class Poster:
    """Marks an item as one of the large choices on the title screen."""

    name: Literal["quick", "arcade", "daily", "circuit"]


@dataclass(frozen=True, slots=True)
class Fan:
    """Cards spread out in a fan."""

    cards: Cards


@dataclass(frozen=True, slots=True)
class Emblem:
    """The icon of a charm, award or setting."""

    picture: str  # This is a path in assets/art, such as charms/mask.
    is_dim: bool = False  # It is dim if it is not yet won, or is used up.


@dataclass(frozen=True, slots=True)
class KitShelf:
    kits: tuple[str, ...]
    opened: tuple[str, ...]
    chosen: str
    charm: str  # The chosen kit starts with this charm.
    locks: tuple[tuple[str, str], ...]  # each locked kit, and what unlocks it


@dataclass(frozen=True, slots=True)
class Outfit:
    """A player's chosen face, felt and card back."""

    face: str


@dataclass(frozen=True, slots=True)
class Term:
    """A glossary entry. The menu item's detail holds its meaning."""

    name: str


@dataclass(frozen=True, slots=True)
class Invitation:
    """The QR code, address and entry code for joining a poker night."""

    squares: tuple[bytes, ...]  # These are the rows of the QR code, with 1 for dark.
    address: str
    code: str


Figure = (
    LineGraph
    | RoomPicture
    | Portrait
    | Poster
    | Fan
    | Emblem
    | KitShelf
    | Outfit
    | Term
    | Invitation
)
