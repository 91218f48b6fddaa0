"""View models of menus, text entries, progress screens and quizzes."""

from dataclasses import dataclass
from typing import Literal

from game.poker.cards import Cards
from game.ui.models.figures import Figure
from game.ui.models.targets import Adjust, Button, Choose, Target

PageLook = Literal[
    "list", "title", "question", "prose", "choices", "map", "scene", "roll", "school"
]

TEACHER = "pia"  # This names the teacher's picture.


@dataclass(frozen=True, slots=True)
class Row:
    label: str
    value: str
    target: Choose
    arrows: tuple[Adjust, ...]  # This is empty, or holds the left and the right arrow.
    heading: bool
    cards: Cards
    figure: Figure | None = None  # On a page of choices, every row's figure and detail are drawn.
    detail: str = ""
    icon: str = ""


@dataclass(frozen=True, slots=True)
class MenuModel:
    title: str
    intro: str
    look: PageLook
    rows: tuple[Row, ...]
    focus: int
    back: Button | None
    has_figures: bool  # If any row has a figure, space is kept beside all of them.
    figure: Figure | None
    detail: str


@dataclass(frozen=True, slots=True)
class EventCard:
    """One of the games in a room of the Circuit. Its name is the label of the menu's row."""

    picture: str  # This is a path in assets/art, or the name of the host who plays a duel.
    is_duel: bool
    about: str
    goal: str  # For a locked game, this is what opens it.
    has_star: bool | None  # A cash table has no star to win.
    is_locked: bool
    fee: str
    terms: str  # This gives the prizes and the company.


@dataclass(frozen=True, slots=True)
class RoomModel:
    menu: MenuModel
    cards: tuple[EventCard, ...]  # one for each of the menu's first rows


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
    target: Target  # Clicking this says the cards.
    note: str = ""  # This is drawn under the cards.
    has_won: bool = False


@dataclass(frozen=True, slots=True)
class QuizModel:
    """One step of a quiz: its introduction, a question, or an answer."""

    step: int  # Each question and each answer has a new number, which restarts the animation.
    title: str
    status: str
    back: Button
    text: str
    buttons: tuple[Button, ...]
    focus: int | None
    groups: tuple[CardGroup, ...] = ()
    playing: Cards = ()  # These are the winning cards, once the question is answered.
    verdict: str = ""
    is_right: bool = False
    is_teaching: bool = False  # The text is a list of points, and any cards are an example.
    ranking: tuple[CardGroup, ...] = ()  # These are the kinds of hand, the weakest first.
