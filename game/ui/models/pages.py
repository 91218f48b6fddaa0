"""View models of the screens that stand in front of the room: menus, entries and waits."""

from dataclasses import dataclass
from typing import Literal

from game.poker.cards import Cards
from game.ui.models.figures import Figure
from game.ui.models.targets import Adjust, Button, Choose

PageLook = Literal["list", "title", "prose", "result", "victory", "choices"]


@dataclass(frozen=True, slots=True)
class Row:
    label: str
    value: str
    target: Choose
    arrows: tuple[Adjust, ...]  # none, or the left and the right
    heading: bool
    cards: Cards
    figure: Figure | None = None  # among choices, every row's figure and detail are drawn
    detail: str = ""


@dataclass(frozen=True, slots=True)
class MenuModel:
    title: str
    intro: str
    look: PageLook
    rows: tuple[Row, ...]
    focus: int
    back: Button | None
    has_figures: bool  # some row has one, so room is kept beside all of them
    figure: Figure | None
    detail: str


@dataclass(frozen=True, slots=True)
class EntryModel:
    title: str
    instructions: str
    text: str
    back: Button
    has_cursor: bool = False
    keypad: tuple[Button, ...] = ()
    answers: tuple[Button, ...] = ()


@dataclass(frozen=True, slots=True)
class WaitModel:
    title: str
    percent: int
    cancel: Button
