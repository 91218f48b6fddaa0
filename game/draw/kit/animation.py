"""Easing curves, and the clocks that time the animations."""

import math
from dataclasses import dataclass

from pygame import Rect, Vector2

from game.ui.models.table import SpeechBubble, TableModel

Point = tuple[float, float]
_ATTACK = 0.12  # A pulse spends this share of its length rising.


@dataclass(slots=True)
class MotionClock:
    """The time since an animation began. Reading it also records when to redraw next."""

    # This is infinite when motion is reduced, so that every animation has already finished.
    elapsed: float
    # What has been read so far is the same at every time between these two.
    last_change: float = -math.inf
    next_change: float = math.inf

    def progress(self, start: float, length: float) -> float:
        """Return how much of an interval has passed, from 0 to 1."""
        elapsed, end = self.elapsed, start + length
        if elapsed < end:
            self.next_change = min(self.next_change, max(start, elapsed))
        if elapsed <= start:
            return 0.0
        self.last_change = max(self.last_change, min(end, elapsed))
        return 1.0 if elapsed >= end else (elapsed - start) / length

    def eased(self, start: float, length: float) -> float:
        """Return the progress on an easing curve that slows down towards 1."""
        part = self.progress(start, length)
        return 1 - (1 - part) ** 3 if part < 1 else 1.0

    def overshoot(self, start: float, length: float) -> float:
        """Return the progress on an easing curve that overshoots 1 slightly before it settles."""
        left = self.progress(start, length) - 1
        return 1 + 3.2 * left**3 + 2.2 * left**2 if left > -1 else 0.0

    def pulse(self, start: float, length: float) -> float:
        """Return a pulse that jumps to 1 almost at once, then decays to 0 with a small rebound."""
        part = self.progress(start, length)
        if part < _ATTACK:
            return part / _ATTACK
        part = (part - _ATTACK) / (1 - _ATTACK)
        return math.pow(1 - part, 1.5) * math.cos(1.5 * math.pi * part)

    def has_reached(self, time: float) -> bool:
        if self.elapsed < time:
            self.next_change = min(self.next_change, math.nextafter(time, -math.inf))
        else:
            self.last_change = max(self.last_change, time)
        return self.elapsed >= time

    def counted(self, first: int, last: int, start: float, length: float) -> int:
        """Return the current value of a number that counts from ``first`` to ``last``."""
        return first + round((last - first) * self.eased(start, length))


def between(start: Point, end: Point, part: float, arc: float = 0.0) -> Point:
    """Return the point ``part`` of the way from ``start`` to ``end``.

    ``arc`` lifts the middle of the path by that share of its length.
    """
    point = Vector2(start).lerp(end, part)
    return point.x, point.y - arc * Vector2(start).distance_to(end) * math.sin(math.pi * part)


def moved(rect: Rect, centre: Point, scale: float = 1.0) -> Rect:
    """Return a copy of ``rect`` with a new centre, scaled by ``scale``."""
    result = Rect(0, 0, max(1, round(rect.w * scale)), max(1, round(rect.h * scale)))
    result.center = round(centre[0]), round(centre[1])
    return result


GESTURE_SECONDS, BUBBLE_SECONDS = 1.4, 0.25
_IDLE_FRAME_RATE = 30  # Idle animations run at this many frames a second.


@dataclass(frozen=True, slots=True)
class AnimationAges:
    """How far each independent animation has run, in seconds. Equal ages draw equal pictures."""

    life: float | None = None  # the time for idle animations, or None while they are paused
    gestures: tuple[tuple[int, float], ...] = ()  # (seat, age) for each tell that is still moving
    remark: float = BUBBLE_SECONDS  # the age of the speech bubble


class AnimationTimer:
    """Notes when each tell and remark first appeared."""

    def __init__(self) -> None:
        self._tells: dict[int, float] = {}
        self._remark: SpeechBubble | None = None
        self._remark_since = -math.inf

    def ages(self, table: TableModel, now: float, has_idle_motion: bool) -> AnimationAges:
        self._tells = {seat: self._tells.get(seat, now) for seat in table.tells}
        if table.remark != self._remark:
            self._remark, self._remark_since = table.remark, now
        ages = ((seat, now - since) for seat, since in self._tells.items())
        return AnimationAges(
            math.floor(now * _IDLE_FRAME_RATE) / _IDLE_FRAME_RATE if has_idle_motion else None,
            tuple((seat, age) for seat, age in ages if age < GESTURE_SECONDS),
            min(now - self._remark_since, BUBBLE_SECONDS) if table.remark else BUBBLE_SECONDS,
        )
