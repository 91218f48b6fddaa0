"""The events that have been told, for a player who wants to hear one again."""

from collections import deque
from collections.abc import Iterable

HISTORY_LENGTH = 1000


class SpokenHistory:
    def __init__(self) -> None:
        self.lines: deque[str] = deque(maxlen=HISTORY_LENGTH)
        self.count = 0  # of all the lines ever added
        self._cursor: int | None = None

    def add(self, texts: Iterable[str]) -> None:
        for text in texts:
            if self._cursor and len(self.lines) == HISTORY_LENGTH:
                self._cursor -= 1
            self.lines.append(text)
            self.count += 1

    def browse(self, step: int, last_heard: str) -> tuple[str, bool]:
        """Move through the lines. Gives the one reached, and whether an end stopped the move."""
        if not self.lines:
            return "", True
        just_heard = self.lines[-1] == last_heard  # then one step back is the line before it
        wanted = step + (len(self.lines) - just_heard if self._cursor is None else self._cursor)
        self._cursor = max(0, min(wanted, len(self.lines) - 1))
        return self.lines[self._cursor], wanted != self._cursor

    def stop_browsing(self) -> None:
        self._cursor = None
