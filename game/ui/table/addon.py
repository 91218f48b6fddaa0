"""Add-ons give the table's screen what a mode needs, such as the cashier or the arcade's score.

An add-on overrides some of the hooks of ``AddOn``, and reaches the table only through ``Table``.
``ui/lobby/mode_uis.py`` lists the add-ons of each mode.
"""

from collections.abc import Callable, Mapping
from enum import IntEnum, auto
from typing import ClassVar, Protocol, Self

from game.host.messages import AddOnRequest, ResultsSoFar, Status, TableInfo, Update, Wait
from game.narration.narrator import Line
from game.poker.actions import Action, Use
from game.poker.advice import Advice
from game.poker.cards import Cards
from game.poker.moments import Moment
from game.poker.view import View
from game.ui.commands import Command
from game.ui.core.menu import Item
from game.ui.core.screen import Ui
from game.ui.models.frame import Tip
from game.ui.models.table import SpeechBubble, TableModel
from game.ui.models.targets import Target
from game.ui.table.prompts import TableBehind
from game.ui.table.turn import Turn
from game.words.catalogue import Words

# Something to do before play goes on. A hook returns it without doing it, because a player who is
# skipping ahead must first hear a summary of what they missed.
Interruption = Callable[[], None]


class AddOnOrder(IntEnum):
    """The order in which the screen calls its add-ons.

    An earlier add-on speaks first, and has the first chance to handle a key, a command or a wait.
    A later one can overwrite an earlier one's part of the model, and is higher in the pause menu.
    """

    # The last hand and the panels must see every command, even one that another add-on handles.
    BUILT_IN = auto()
    # An award is announced before anything else that follows the hand that won it.
    AWARDS = auto()
    # A joined copy must see every wait, even one that its player's seat then answers.
    JOINED = auto()
    # A guest's request between hands is settled before the cashier's menu holds up the game.
    GUESTS = auto()
    CASHIER = auto()
    # A hand is shown before a goal is announced, and before the characters remark on it.
    SHOWING = auto()
    HOT_SEAT = auto()
    # The arcade, the Circuit and the tutorial rewrite the introduction and the narration.
    MODE = auto()
    # Hints add their lines after the mode's, so that the mode does not discard them.
    HINTS = auto()
    # "Call ahead" shares its place with the "Show" button, and wins while an action is due.
    CHOSEN_AHEAD = auto()
    # People's chat comes before the characters' remarks.
    CHAT = auto()
    # The characters talk only when there is no more news.
    TALK = auto()


class TableClient(Protocol):
    """The part of ``game.host.client.Client`` that an add-on may use."""

    @property
    def wait(self) -> Wait | None: ...

    @property
    def info(self) -> TableInfo: ...

    @property
    def outcome(self) -> ResultsSoFar: ...

    @property
    def status(self) -> Status: ...

    @property
    def held(self) -> Mapping[int, Cards]: ...

    def buy(self, seat: int, chips: int) -> None: ...

    def show(self, seat: int) -> None: ...

    def ready(self) -> None: ...

    def send(self, request: AddOnRequest) -> None: ...


class Table(TableBehind, Protocol):
    """All that an add-on may read from the table's screen, or ask it to do.

    ``TableScreen`` and its base class implement and describe each member.
    """

    @property
    def ui(self) -> Ui: ...

    @property
    def words(self) -> Words: ...

    @property
    def client(self) -> TableClient: ...

    @property
    def faces(self) -> tuple[str, ...]: ...

    @property
    def room(self) -> str: ...

    @property
    def best_hand(self) -> Cards: ...

    @property
    def moment(self) -> Moment: ...

    @property
    def view(self) -> View: ...

    @property
    def turn(self) -> Turn | None: ...

    @property
    def advice(self) -> Advice | None: ...

    @property
    def hears_cues(self) -> bool: ...

    def ask(self, question: Command, private_view: View | None = None) -> str: ...

    def close_menus(self) -> None: ...

    def run_from_menu(self, command: Command) -> None: ...

    def show_view(self, view: View) -> None: ...

    def show_tip(self, tip: Tip) -> Line: ...

    def show_remark(self, remark: SpeechBubble, is_reply: bool = False) -> None: ...

    def show_faces(self, faces: tuple[str, ...]) -> None: ...

    def follow_quietly(self) -> None: ...

    def cut_moment_short(self) -> None: ...

    def begin_turn(
        self, view: View, name: str = "", recap: str = "", on_end: Callable[[], None] | None = None
    ) -> None: ...

    def act(self, seat: int, action: Action) -> None: ...

    def use(self, use: Use) -> None: ...


class AddOn:
    """The base of every add-on. Each hook does nothing until it is overridden."""

    order: ClassVar[AddOnOrder]
    keys_are_known = False  # If set, no add-on adds to the introduction.
    heat = 0  # The arcade's music follows this.

    def on_enter(self) -> None:
        """React to the opening of the table, before anything is said or dealt."""

    def introduction(self, lines: list[str]) -> list[str]:
        """Return the lines to say when the player sits down, given the lines so far."""
        return lines

    def go_on_from(self, earlier: Self) -> None:
        """Take what still holds from this add-on's predecessor, after a guest has reconnected."""

    def narration(self, moment: Moment, lines: list[str]) -> list[str]:
        """Return the lines for a moment, given those so far. This may be called ahead of time.

        By eye, only a ``KeyLine`` is spoken.
        """
        return lines

    def seconds_by_eye(self, moment: Moment) -> float | None:
        """Return the whole length of a moment by eye, or None to leave it as usual."""
        return None

    def on_moment(self, moment: Moment, was_told: bool) -> None:
        """React to a moment that has been told, or skipped."""

    def on_update(self, update: Update) -> None:
        """React to an update from the host as it arrives, which may be before its moment."""

    def on_lull(self) -> None:
        """React to a frame in which nothing is being said, and the table waits for somebody."""

    def on_turn(self, turn: Turn) -> None:
        """React to the start of the player's turn."""

    def on_resume(self) -> None:
        """React to the closing of a screen that covered the table, or to a new presentation."""

    def on_input(self) -> None:
        """React to any key or click, even one for a screen that covers the table."""

    def after_hand(self) -> Interruption | None:
        """Return something to do as soon as a hand is over, even if the game ends with it."""
        return None

    def handle_wait(self, wait: Wait) -> Interruption | None:
        """Return something to do instead of the usual, when the host waits and all is told."""
        return None

    def handle_key(self, key: str) -> bool:
        """Return True to consume a key or a pad's button before it is read as a command."""
        return False

    def handle_command(self, command: Command) -> bool:
        """Return True to consume a command."""
        return False

    def handle_click(self, target: Target) -> bool:
        """Return True to consume a click."""
        return False

    def pause_items(self) -> list[Item]:
        return []

    def amend_model(self, model: TableModel) -> TableModel:
        return model
