"""The last known state and every input since: enough to make an error happen again."""

from collections import deque
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, Literal

from game.storage.settings import Settings

if TYPE_CHECKING:
    from game.poker.setup import GameRecord

_MOST_INPUTS = 2000

InputKind = Literal["key", "line", "text", "mouse", "focus"]
JournalStart = Literal["launch", "title", "table", "turn"]


@dataclass(frozen=True, slots=True)
class Input:
    kind: InputKind
    text: str
    awaited: bool  # the game was waiting for it
    lines_told: int  # since the journal began, which places one that was not awaited


@dataclass(slots=True)
class Journal:
    """It begins again at the title menu, on sitting down, and at each of a person's turns."""

    start: JournalStart
    settings: Settings
    lines_before: int = 0
    record: "GameRecord | None" = None
    title_item: int = 0
    inputs: deque[Input] = field(default_factory=lambda: deque(maxlen=_MOST_INPUTS))
