"""The game's own time, and the time that a waiting player feels."""

import time
from collections.abc import Callable
from dataclasses import dataclass
from datetime import date


@dataclass(slots=True)
class Clock:
    now: float = 0.0  # the sum of the updates, in seconds; text mode races through it
    wall: Callable[[], float] = time.monotonic
    today: Callable[[], date] = date.today
