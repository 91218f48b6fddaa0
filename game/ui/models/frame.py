"""Everything that one picture shows. Two equal frames look the same, apart from motion."""

from __future__ import annotations

from dataclasses import dataclass
from typing import TYPE_CHECKING, Literal

from game.ui.models.between_tables import EntranceModel, RouteModel, ShopModel
from game.ui.models.charts import ChartModel
from game.ui.models.pages import EntryModel, MenuModel, QuizModel, RoomModel, WaitModel
from game.ui.models.rewards import CollectionModel, ResultsModel, ScoresModel
from game.ui.models.table import TableModel
from game.ui.models.targets import Target
from game.ui.models.training import TrainingModel
from game.words.catalogue import Words

if TYPE_CHECKING:  # The title is said before the rules are loaded.
    from game.poker.view import Player

ScreenModel = (
    MenuModel
    | EntryModel
    | WaitModel
    | QuizModel
    | TableModel
    | ShopModel
    | RouteModel
    | EntranceModel
    | RoomModel
    | ResultsModel
    | CollectionModel
    | ScoresModel
    | TrainingModel
    | ChartModel
    | None
)


@dataclass(frozen=True, slots=True)
class Appearance:
    theme: str
    text_size: int
    four_colours: bool
    reduced_motion: bool
    card_back: str
    felt: str
    by_eye: bool = False
    has_captions: bool = True  # Without them, no room need be kept for a caption.


@dataclass(frozen=True, slots=True)
class Backdrop:
    """The room behind every screen. A table with no players is drawn as the title's neon sign."""

    room: str = ""
    players: tuple[Player, ...] = ()
    # These are the faces that people have chosen, by seat. It is empty if nobody has one.
    faces: tuple[str, ...] = ()
    view: Literal["table", "map", "room", "host", "finale", "stage", "school"] = "table"


@dataclass(frozen=True, slots=True)
class Tip:
    """A short sentence about something on the screen. By eye, it points at that thing."""

    text: str
    about: Target  # This is what a click on the thing does.


@dataclass(frozen=True, slots=True)
class Frame:
    screen: ScreenModel
    screen_number: int  # A new number restarts animation and scrolling.
    backdrop: Backdrop
    caption: str
    words: Words
    appearance: Appearance
    tip: Tip | None = None
    tooltip: str = ""  # This is the label of the thing under the mouse.


@dataclass(frozen=True, slots=True)
class FrameTime:
    now: float
    # This counts seconds into the table's moment. It is None if no table is in front.
    in_moment: float | None
    is_attended: bool = False  # The room is animated only if there has been recent input.
