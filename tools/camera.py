"""Pictures of the real game, drawn with no window."""

import math
import os

import pygame

from game.draw.kit.hotspots import Mouse
from game.draw.renderer import Renderer
from game.telling.ports import InlineExecutor
from tools.rig import Rig


def open_hidden_display() -> None:
    """pygame needs some window before it will convert a surface."""
    os.environ["SDL_VIDEODRIVER"] = "dummy"
    pygame.display.init()
    pygame.display.set_mode((8, 8))


class Camera:
    def __init__(self, rig: Rig, size: tuple[int, int]) -> None:
        self.surface = pygame.Surface(size).convert()
        self.renderer = Renderer(rig.app, InlineExecutor(), patience=math.inf)
        self._rig = rig

    def shoot(self) -> pygame.Surface:
        self.renderer.draw(self.surface, 0.0, Mouse())
        return self.surface

    def portrait(self) -> pygame.Surface:
        """A still, after a menu's opening motion has run."""
        self.shoot()
        if not self._rig.app.top.follows_game:
            self._rig.wait(0.9)
        return self.shoot()
