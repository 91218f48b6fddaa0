"""View models of the Training pages, and of the answer to a question at the table."""

from dataclasses import dataclass

from game.poker.cards import Cards
from game.ui.models.pages import MenuModel
from game.ui.models.targets import Button


@dataclass(frozen=True, slots=True)
class TrainingTiles:
    """The pictures for the first four rows of the Training menu."""

    questions: int
    answered: int
    right: int
    costliest: Cards
    weeks: tuple[float, ...]
    reviewed: float | None  # While hands are being reviewed, this is the share that is done.


@dataclass(frozen=True, slots=True)
class MistakeCard:
    cards: Cards
    board: Cards
    cost: str
    stars: tuple[bool, ...]  # Each says whether one of the right answers needed has been given.


@dataclass(frozen=True, slots=True)
class MistakeCards:
    cards: tuple[MistakeCard, ...]  # by row
    places: int
    unit: str
    turn_page: tuple[Button, Button]


@dataclass(frozen=True, slots=True)
class Bar:
    label: str
    parts: tuple[float, ...]  # These are stacked.
    text: str
    expert: float | None = None
    expert_text: str = ""
    is_faint: bool = False  # There are too few hands to trust it.


@dataclass(frozen=True, slots=True)
class Graph:
    tabs: tuple[str, ...]
    tab: int
    unit: str
    bars: tuple[Bar, ...]  # by row
    part_names: tuple[str, ...] = ()
    shares: tuple[Bar, ...] = ()  # These percentages belong to the bar that has the focus.


@dataclass(frozen=True, slots=True)
class TrainingModel:
    menu: MenuModel
    board: TrainingTiles | MistakeCards | Graph
    says: str  # This is in the teacher's speech bubble.


@dataclass(frozen=True, slots=True)
class ActionValue:
    action: str
    amount: float
    text: str
    is_advised: bool
    is_chosen: bool


@dataclass(frozen=True, slots=True)
class AnswerCard:
    is_right: bool
    verdict: str
    unit: str
    worths: tuple[ActionValue, ...]
    reason: str
    spoken: str  # The card shows all this, so it needs no caption.
