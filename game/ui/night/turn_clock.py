"""Counts a guest's thinking time against the host's limit."""

from typing import Literal

WARNING_SECONDS = 10
_LONGEST_STEP = 0.25  # so that the clock stands still under a menu


class TurnClock:
    def __init__(self, now: float) -> None:
        self._looked_at, self._seconds = now, 0.0

    def left(self, limit: int) -> int:
        return max(0, round(limit - self._seconds))

    def run(self, now: float, limit: int) -> Literal["warning", "up"] | None:
        before = self._seconds
        self._seconds += min(now - self._looked_at, _LONGEST_STEP)
        self._looked_at = now
        if self._seconds >= limit:
            return "up"
        return "warning" if before < limit - WARNING_SECONDS <= self._seconds else None
