"""Everything that one picture shows. Two equal frames look the same, apart from motion."""

from __future__ import annotations

from dataclasses import dataclass
from typing import TYPE_CHECKING, Literal

from game.ui.models.pages import EntryModel, MenuModel, QuizModel, WaitModel
from game.ui.models.table import TableModel
from game.words.catalogue import Words

if TYPE_CHECKING:  # the title is said before the rules are loaded
    from game.poker.view import Player

ScreenModel = MenuModel | EntryModel | WaitModel | QuizModel | TableModel | None


@dataclass(frozen=True, slots=True)
class Appearance:
    theme: str
    text_size: int
    four_colours: bool
    reduced_motion: bool
    card_back: str
    felt: str


@dataclass(frozen=True, slots=True)
class Backdrop:
    """The room behind every screen. A table with no players is the title's neon sign."""

    room: str = ""
    players: tuple[Player, ...] = ()
    faces: tuple[str, ...] = ()  # by seat, those that people have chosen; empty if nobody has
    view: Literal["table", "map", "room", "host", "finale"] = "table"


@dataclass(frozen=True, slots=True)
class Frame:
    screen: ScreenModel
    screen_number: int  # each screen has its own, so that motion and scrolling start afresh
    backdrop: Backdrop
    caption: str
    words: Words
    appearance: Appearance


@dataclass(frozen=True, slots=True)
class FrameTime:
    now: float
    in_moment: float | None  # seconds into the table's moment; None where no table is in front
    is_attended: bool = False  # there has been input lately, so a room's life goes on
