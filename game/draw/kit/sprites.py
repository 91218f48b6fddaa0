"""Keeps each sprite after it is first made, for as long as the size and the look stay the same."""

import math
import time
from collections import OrderedDict
from collections.abc import Callable, Hashable
from dataclasses import dataclass

import pygame

from game.draw.kit.layout import Stage
from game.draw.kit.theme import Theme

_WINDOWS_WORTH = 1.6  # the sprites kept may hold this many times the window's pixels


@dataclass(frozen=True, slots=True)
class Look:
    stage: Stage
    theme: Theme
    four_colours: bool
    card_back: str = "house"


class OutOfTimeError(Exception):
    """The frame has spent its time on new sprites. They are kept, so the next gets further."""


class Art:
    def __init__(self, look: Look) -> None:
        self.look = look
        self.deadline = math.inf
        self.stage, self.theme = look.stage, look.theme
        self._sprites: OrderedDict[Hashable, pygame.Surface] = OrderedDict()
        self._parts: dict[Hashable, pygame.Surface] = {}
        self._room_left = _WINDOWS_WORTH * look.stage.size[0] * look.stage.size[1]

    def sprite(self, key: Hashable, make: Callable[[], pygame.Surface]) -> pygame.Surface:
        """The kept sprite, made if need be. The least recently used are dropped to make room."""
        if (found := self._sprites.get(key)) is not None:
            self._sprites.move_to_end(key)
            return found
        if time.perf_counter() > self.deadline:
            raise OutOfTimeError
        made = self._sprites[key] = make()
        self._room_left -= made.width * made.height
        while self._room_left < 0 and len(self._sprites) > 1:
            _, dropped = self._sprites.popitem(last=False)
            self._room_left += dropped.width * dropped.height
        return made

    def drop_sprites(self) -> None:
        self._room_left += sum(each.width * each.height for each in self._sprites.values())
        self._sprites.clear()

    def part(self, key: Hashable, make: Callable[[], pygame.Surface]) -> pygame.Surface:
        """Like ``sprite``, for slow drawings: never dropped, and another thread may make one."""
        if key not in self._parts:
            self._parts.setdefault(key, make())
        return self._parts[key]
