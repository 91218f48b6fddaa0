"""The last known state and every input since: enough to make an error happen again."""

from __future__ import annotations

from collections import deque
from dataclasses import dataclass
from typing import TYPE_CHECKING, Literal

from game.telling.history import SpokenHistory
from game.ui.core.preferences import Preferences

if TYPE_CHECKING:  # the title is said before the rules are loaded
    from game.poker.setup import GameRecord

_MOST_INPUTS = 2000

InputKind = Literal["key", "line", "text", "mouse", "focus", "back"]
JournalStart = Literal["launch", "title", "table", "turn"]


@dataclass(frozen=True, slots=True)
class Input:
    kind: InputKind
    text: str
    awaited: bool  # the game was waiting for it
    lines_told: int  # since the journal began, which places an input that was not awaited


class Journal:
    """It begins again at the title menu, on sitting down, and at each of a person's turns."""

    def __init__(self, prefs: Preferences, history: SpokenHistory) -> None:
        self._prefs, self._history = prefs, history
        self.restart("launch")

    def restart(
        self, start: JournalStart, record: GameRecord | None = None, title_item: int = 0
    ) -> None:
        self.start, self.record, self.title_item = start, record, title_item
        self.settings = self._prefs.settings
        self.inputs: deque[Input] = deque(maxlen=_MOST_INPUTS)
        self._lines_before = self._history.count

    @property
    def lines_told(self) -> int:
        return self._history.count - self._lines_before

    def note(self, kind: InputKind, text: str, awaited: bool) -> None:
        self.inputs.append(Input(kind, text, awaited, self.lines_told))
