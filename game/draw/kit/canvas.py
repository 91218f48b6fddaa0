"""Repaints only the sprites that changed, and records the areas that can be clicked."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import NamedTuple

import pygame

from game.ui.models.targets import Target

_BAND_PIXELS = 128 * 1024
_PATCH_COST = 6000  # Starting a patch takes about as long as painting this many pixels.


class Sprite(NamedTuple):
    surface: pygame.Surface
    x: int
    y: int
    alpha: int = 255

    @property
    def rect(self) -> pygame.Rect:
        return pygame.Rect((self.x, self.y), self.surface.size)


class Canvas:
    def __init__(self) -> None:
        self._sprites: set[Sprite] = set()
        self._backdrop: tuple[pygame.Surface, int] | None = None

    def invalidate(self) -> None:
        self._backdrop = None

    def paint(
        self,
        target: pygame.Surface,
        backdrop: pygame.Surface,
        light: int,
        sprites: Sequence[Sprite],
    ) -> bool:
        """Repaint what changed, and return whether anything did.

        A ``light`` below 255 dims the backdrop.
        """
        current = set(sprites)
        if self._backdrop != (backdrop, light):
            patches = [target.get_rect()]
        else:
            patches = _merged([sprite.rect for sprite in current ^ self._sprites])
        self._sprites, self._backdrop = current, (backdrop, light)

        if not patches:
            return False

        rects = [surface.get_rect(x=x, y=y) for surface, x, y, _ in sprites]
        for patch in _bands(patches, target.get_rect()):
            target.set_clip(patch)
            target.blit(backdrop, patch, patch)
            if light < 255:
                target.fill((light,) * 3, patch, pygame.BLEND_RGB_MULT)
            for at in patch.collidelistall(rects):
                surface, x, y, alpha = sprites[at]
                if alpha < 255:
                    surface.set_alpha(alpha)
                    target.blit(surface, (x, y))
                    surface.set_alpha(255)
                else:
                    target.blit(surface, (x, y))
        target.set_clip(None)
        return True


def _bands(patches: list[pygame.Rect], window: pygame.Rect) -> Iterator[pygame.Rect]:
    """Cut large patches into bands that stay in the processor's cache while they are painted."""
    for patch in filter(None, map(window.clip, patches)):
        height = max(1, _BAND_PIXELS // patch.w)
        for top in range(patch.top, patch.bottom, height):
            yield pygame.Rect(patch.x, top, patch.w, min(height, patch.bottom - top))


def _merged(rects: list[pygame.Rect]) -> list[pygame.Rect]:
    """Merge overlapping rectangles, unless painting both is cheaper than painting their union.

    Otherwise a chain of scattered sparks would grow into the whole window.
    """
    patches: list[pygame.Rect] = []
    for rect in sorted(rects, key=_area, reverse=True):
        for at in reversed(rect.collidelistall(patches)):
            if _area(rect.union(patches[at])) <= _area(rect) + _area(patches[at]) + _PATCH_COST:
                rect.union_ip(patches.pop(at))
        patches.append(rect)
    return patches


def _area(rect: pygame.Rect) -> int:
    return rect.w * rect.h


@dataclass(frozen=True, slots=True)
class Hotspot:
    rect: pygame.Rect
    target: Target
    label: str = ""  # This is spoken when the mouse moves onto the area.
    is_button: bool = False
    takes_drop: bool = False  # Another menu item can be dragged here.
    takes_tip: bool = True  # A tip about the target may point here.


@dataclass(frozen=True, slots=True)
class Mouse:
    over: Target | None = None
    pressed: Target | None = None
