"""The sprite cache, which lasts as long as the window's size and appearance stay the same."""

import math
import time
from collections import OrderedDict
from collections.abc import Callable, Hashable
from concurrent.futures import Executor, Future
from dataclasses import dataclass
from weakref import WeakValueDictionary

import pygame

from game.draw.kit.layout import Stage
from game.draw.kit.theme import Theme

_CACHE_SIZE_IN_WINDOWS = 1.6  # The cache may hold this many times the window's pixels.
_PLAIN_FROM = 1.5  # From this text scale up, scenery is left out.


@dataclass(frozen=True, slots=True)
class SpriteSettings:
    """The size and appearance settings that sprites depend on."""

    stage: Stage
    theme: Theme
    four_colours: bool
    card_back: str = "house"

    @property
    def is_plain(self) -> bool:
        """Whether scenery is left out for low vision: in high contrast, or with large text."""
        return self.theme.is_high_contrast or self.stage.text_scale >= _PLAIN_FROM


class OutOfTimeError(Exception):
    """The frame ran out of time making sprites. They are cached, so the next one gets further."""


class SpriteCache:
    """The sprites for one ``SpriteSettings``. It drops the least recently used to save memory."""

    def __init__(self, look: SpriteSettings, painter: Executor) -> None:
        self.look, self._painter = look, painter
        self._pending: dict[Hashable, Future[pygame.Surface]] = {}
        self.deadline, self.is_incomplete = math.inf, False
        self.missing = 0  # This counts the times that a sprite was asked for, and was not ready.
        self.placeholders: dict[Hashable, pygame.Surface] = {}
        self.stage, self.theme = look.stage, look.theme
        self._sprites: OrderedDict[Hashable, pygame.Surface] = OrderedDict()
        # These have been dropped from the cache, but a layer on the screen still holds them.
        self._dropped: WeakValueDictionary[Hashable, pygame.Surface] = WeakValueDictionary()
        self._permanent: dict[Hashable, pygame.Surface] = {}
        self._room_left = _CACHE_SIZE_IN_WINDOWS * look.stage.size[0] * look.stage.size[1]

    def _find(self, key: Hashable) -> pygame.Surface | None:
        if (found := self._sprites.get(key)) is not None:
            self._sprites.move_to_end(key)
            return found
        found = self._dropped.pop(key, None)
        return found and self._keep(key, found)

    def sprite(self, key: Hashable, make: Callable[[], pygame.Surface]) -> pygame.Surface:
        """Return the cached sprite, calling ``make`` now if it is missing."""
        if (found := self._find(key)) is not None:
            return found
        if time.perf_counter() > self.deadline:
            raise OutOfTimeError
        missing, made = self.missing, make()
        return self._keep(key, made) if self.missing == missing else made

    def slow_sprite(
        self, key: Hashable, make: Callable[[], pygame.Surface], size: tuple[int, int]
    ) -> pygame.Surface:
        """Act like ``sprite``, but draw it on the background thread if this frame may wait.

        A blank stands in for it meanwhile, so that one frame finds all that it lacks.
        """
        if self.deadline == math.inf:
            return self.sprite(key, make)
        return self.awaited_sprite(key, make) or pygame.Surface(size, pygame.SRCALPHA)

    def background_sprite(
        self, key: Hashable, make: Callable[[], pygame.Surface]
    ) -> pygame.Surface | None:
        """Return the cached sprite, or None while a background thread makes it."""
        if (found := self._find(key)) is not None:
            return found
        if key not in self._pending:
            self._pending[key] = self._painter.submit(make)
        if self._pending[key].done():
            return self._keep(key, self._pending.pop(key).result())
        self.missing += 1
        return None

    def awaited_sprite(
        self, key: Hashable, make: Callable[[], pygame.Surface]
    ) -> pygame.Surface | None:
        """Act like ``background_sprite``, but delay the frame briefly so that nothing flickers."""
        found = self.background_sprite(key, make)
        self.is_incomplete |= found is None
        return found

    def latest_sprite(
        self, slot: Hashable, key: Hashable, make: Callable[[], pygame.Surface]
    ) -> pygame.Surface | None:
        """Act like ``background_sprite``, but return the last sprite in ``slot`` meanwhile."""
        if found := self.background_sprite(key, make):
            self.placeholders[slot] = found
        return self.placeholders.get(slot)

    def collect(self) -> bool:
        """Cache the sprites that the background thread has finished. Return whether any were."""
        finished = [key for key, drawing in self._pending.items() if drawing.done()]
        for key in finished:
            self._keep(key, self._pending.pop(key).result())
        return bool(finished)

    def _keep(self, key: Hashable, made: pygame.Surface) -> pygame.Surface:
        if key in self._sprites:
            return self._sprites[key]
        self._sprites[key] = made
        self._room_left -= made.width * made.height
        while self._room_left < 0 and len(self._sprites) > 1:
            oldest, dropped = self._sprites.popitem(last=False)
            self._dropped[oldest] = dropped
            self._room_left += dropped.width * dropped.height
        return made

    def drop_sprites(self) -> None:
        self._room_left += sum(each.width * each.height for each in self._sprites.values())
        self._sprites.clear()
        self.placeholders.clear()
        while self._pending:
            self._pending.popitem()[1].cancel()

    def permanent_sprite(self, key: Hashable, make: Callable[[], pygame.Surface]) -> pygame.Surface:
        """Return a slow drawing that is never dropped from the cache. Any thread may call this."""
        if key not in self._permanent:
            self._permanent.setdefault(key, make())
        return self._permanent[key]
