"""Repaints only the sprites that changed, and records the areas that can be clicked."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

import pygame

from game.ui.models.targets import Target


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

        rects = [sprite.rect for sprite in sprites]
        for patch in patches:
            target.set_clip(patch)
            target.blit(backdrop, patch, patch)
            if light < 255:
                target.fill((light,) * 3, patch.clip(target.get_rect()), pygame.BLEND_RGB_MULT)
            for at in patch.collidelistall(rects):
                surface, x, y, alpha = sprites[at]
                if alpha < 255:
                    surface = surface.copy()
                    surface.set_alpha(alpha)
                target.blit(surface, (x, y))
        target.set_clip(None)
        return bool(patches)


def _merged(rects: list[pygame.Rect]) -> list[pygame.Rect]:
    """Merge overlapping rectangles, so that nothing is painted twice."""
    patches: list[pygame.Rect] = []
    for rect in rects:
        while (touching := rect.collidelist(patches)) >= 0:
            rect.union_ip(patches.pop(touching))
        patches.append(rect)
    return patches


@dataclass(frozen=True, slots=True)
class Hotspot:
    rect: pygame.Rect
    target: Target
    label: str = ""  # This is spoken when the mouse moves onto the area.
    is_button: bool = False
    takes_drop: bool = False  # Another menu item can be dragged here.


@dataclass(frozen=True, slots=True)
class Mouse:
    over: Target | None = None
    pressed: Target | None = None
