"""The clocks of what moves by itself, apart from the moment on the table."""

import math
from dataclasses import dataclass

from game.ui.models.table import Remark, TableModel

GESTURE_SECONDS, BUBBLE_SECONDS = 1.4, 0.25
_LIFE_RATE = 30  # pictures a second


@dataclass(frozen=True, slots=True)
class Ages:
    """In seconds. Equal ages draw the same picture."""

    life: float | None = None  # of the room's motion; None while it rests
    gestures: tuple[tuple[int, float], ...] = ()  # of each seat's that is still being made
    remark: float = BUBBLE_SECONDS


class AgeKeeper:
    """Notes when each tell and remark first appeared."""

    def __init__(self) -> None:
        self._tells: dict[int, float] = {}
        self._remark: Remark | None = None
        self._remark_since = -math.inf

    def ages(self, table: TableModel, now: float, has_life: bool) -> Ages:
        self._tells = {seat: self._tells.get(seat, now) for seat in table.tells}
        if table.remark != self._remark:
            self._remark, self._remark_since = table.remark, now
        ages = ((seat, now - since) for seat, since in self._tells.items())
        return Ages(
            math.floor(now * _LIFE_RATE) / _LIFE_RATE if has_life else None,
            tuple((seat, age) for seat, age in ages if age < GESTURE_SECONDS),
            min(now - self._remark_since, BUBBLE_SECONDS) if table.remark else BUBBLE_SECONDS,
        )
