"""The host's two clocks: one for a guest's turn, and one for the blinds and the breaks."""

import math
from collections.abc import Callable

from game.poker.blind_levels import break_between
from game.poker.game import Game

# A guest is warned when their turn clock has this long left. It must be below the shortest clock
# in ``ui/night/menus.py``, or that clock would give no warning.
_WARNING_SECONDS = 10
# A longer gap between two looks at the clock means that the laptop was showing something else.
_LONGEST_STEP = 0.25


class TurnClock:
    """Counts one guest's thinking time, from when they are called on."""

    def __init__(self, ticket: str, now: float) -> None:
        self.ticket = ticket
        self.is_nearly_up = False
        self._seconds, self._looked_at = 0.0, now

    def seconds_left(self, limit: int) -> int:
        return max(0, round(limit - self._seconds))

    def advance(self, now: float, limit: int) -> bool:
        """Count the time since the last call, and return whether the time is up."""
        before = self._seconds
        self._seconds += min(now - self._looked_at, _LONGEST_STEP)
        self._looked_at = now
        warning = limit - _WARNING_SECONDS
        self.is_nearly_up = self._seconds >= warning and (self.is_nearly_up or before < warning)
        return self._seconds >= limit


class HandClock:
    """Times each hand for the blinds, and times the breaks. Neither a pause nor a break counts."""

    def __init__(self, now: Callable[[], float]) -> None:
        self._now = now
        self._seconds, self._counting_since = 0.0, now()
        self._is_paused = False
        self._break_ends_at: float | None = None  # This stays set until the next deal.

    @property
    def seconds(self) -> int:
        """The time that this hand has taken so far."""
        return int(self._counted())

    @property
    def break_minutes(self) -> int:
        """What is left of the break, rounded up, or 0 if there is none."""
        if self._break_ends_at is None:
            return 0
        return max(0, math.ceil((self._break_ends_at - self._now()) / 60))

    def _counted(self) -> float:
        is_stopped = self._is_paused or self._break_ends_at is not None
        return self._seconds + (0 if is_stopped else self._now() - self._counting_since)

    def pause(self, is_paused: bool) -> None:
        self._seconds, self._counting_since = self._counted(), self._now()
        self._is_paused = is_paused

    def start_hand(self, seconds_taken: int) -> None:
        """Begin the next hand. The fraction of a second that was not reported is carried over."""
        self._seconds, self._counting_since = self._counted() - seconds_taken, self._now()
        self._break_ends_at = None

    def start_break_if_due(self, game: Game) -> None:
        minutes = break_between(game.setup, *game.levels_after(self.seconds))
        if minutes and self._break_ends_at is None:
            self._seconds = self._counted()
            self._break_ends_at = self._now() + 60 * minutes

    def end_break(self) -> None:
        if self._break_ends_at is not None:
            self._break_ends_at = self._now()
