"""View models of the screens in front of the room: menus, entries, waits, quizzes."""

from dataclasses import dataclass
from typing import Literal

from game.poker.cards import Cards
from game.ui.models.figures import Figure
from game.ui.models.targets import Adjust, Button, Choose, Target

PageLook = Literal["list", "title", "prose", "result", "victory", "choices", "map", "scene", "roll"]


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


@dataclass(frozen=True, slots=True)
class CardGroup:
    label: str
    cards: Cards
    target: Target  # says them
    note: str = ""  # under the cards
    has_won: bool = False


@dataclass(frozen=True, slots=True)
class QuizModel:
    """A lesson's teaching, a question, or its answer."""

    step: int  # each question and each answer has its own, which starts the motion afresh
    title: str
    status: str
    back: Button
    text: str
    buttons: tuple[Button, ...]
    focus: int | None
    groups: tuple[CardGroup, ...] = ()
    playing: Cards = ()  # the winning five, once they are known
    verdict: str = ""
    is_right: bool = False
