"""The things that the mouse can point at and click."""

from dataclasses import dataclass
from typing import Literal

from game.ui.commands import Command


@dataclass(frozen=True, slots=True)
class RunCommand:
    command: Command


@dataclass(frozen=True, slots=True)
class Hide:
    """Closes the panel that this command opens."""

    command: Command


@dataclass(frozen=True, slots=True)
class ToggleLog:
    """Opens or closes the drawer that holds the table's log."""


@dataclass(frozen=True, slots=True)
class UseCharm:
    name: str


@dataclass(frozen=True, slots=True)
class Key:
    """Acts as a press of this key."""

    name: str


@dataclass(frozen=True, slots=True)
class Choose:
    index: int  # This is the index of a menu item or a quiz answer.


@dataclass(frozen=True, slots=True)
class Adjust:
    """Steps the value of a menu item down (-1) or up (1)."""

    index: int
    direction: int


@dataclass(frozen=True, slots=True)
class Reveal:
    """Moves a menu's focus to an item without choosing it."""

    index: int


@dataclass(frozen=True, slots=True)
class Drag:
    """Moves one menu item to the place of another, or to an empty place if ``to`` is None."""

    index: int
    to: int | None


@dataclass(frozen=True, slots=True)
class Explain:
    """Says this text, for something that cannot be chosen."""

    text: str


@dataclass(frozen=True, slots=True)
class ShowTab:
    index: int


@dataclass(frozen=True, slots=True)
class PickHand:
    index: int  # This counts along the rows of a chart of starting hands.


@dataclass(frozen=True, slots=True)
class Amount:
    total: int  # This is the total to raise to.


@dataclass(frozen=True, slots=True)
class TypeText:
    at: int  # This is an index into a text entry's keypad.


@dataclass(frozen=True, slots=True)
class Slide:
    """The raise slider, with its position in pixels."""

    left: int
    width: int


Target = (
    RunCommand
    | Hide
    | Key
    | Choose
    | Adjust
    | Reveal
    | Drag
    | Explain
    | ShowTab
    | PickHand
    | Amount
    | TypeText
    | Slide
    | ToggleLog
    | UseCharm
)
Tone = Literal["plain", "fold", "call", "raise", "all-in"]  # The theme gives each a colour.


@dataclass(frozen=True, slots=True)
class Button:
    label: str
    target: Target
    tone: Tone = "plain"
    key: str = ""  # This is drawn on a key cap beside the label.
    enabled: bool = True
    spoken: str = ""  # This is said in place of the label when the mouse arrives.
