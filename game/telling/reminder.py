"""When to say how a long wait is going."""

from game.base.clock import Clock

_FIRST_AFTER, _THEN_EVERY = 1.0, 3.0  # seconds


class ProgressReminder:
    def __init__(self, clock: Clock) -> None:
        self._clock = clock
        self._due_at = clock.wall() + _FIRST_AFTER

    def take_if_due(self) -> bool:
        now = self._clock.wall()
        if now < self._due_at:
            return False
        self._due_at = now + _THEN_EVERY
        return True
