"""Pictures of the real game, drawn with no window."""

import math
import os

import pygame

from game.base.workers import InlineWorker
from game.draw.kit.canvas import Mouse
from game.draw.kit.scene import Label
from game.draw.renderer import Renderer
from game.draw.table.context import TableContext
from game.ui.models.table import TableModel
from game.ui.pages.results import ResultsScreen
from game.ui.table.base_screen import BaseTableScreen
from tests.rigs.rig import Rig


def open_hidden_display() -> None:
    """Open a dummy window, which pygame needs before it will convert a surface."""
    os.environ["SDL_VIDEODRIVER"] = "dummy"
    pygame.display.init()
    pygame.display.set_mode((8, 8))


class Camera:
    def __init__(self, rig: Rig, size: tuple[int, int]) -> None:
        self.surface = pygame.Surface(size).convert()
        self.renderer = Renderer(InlineWorker(), sprite_seconds=math.inf)
        self._rig = rig

    def draw(self) -> bool:
        """Draw a frame, and return whether the picture changed."""
        return self.renderer.draw(self.surface, *self._rig.app.frame(), Mouse())

    def shoot(self) -> pygame.Surface:
        self.draw()
        return self.surface

    def portrait(self) -> pygame.Surface:
        """Return a picture taken after a menu's opening animation has finished."""
        self.shoot()
        if not isinstance(self._rig.app.top, BaseTableScreen):
            self._rig.wait(0.9)
        if isinstance(top := self._rig.app.top, ResultsScreen):
            top.skip_staging()
        return self.shoot()

    def labels_in_view(self) -> list[Label]:
        """Return the last picture's labels, except those covered by a long answer's panel."""
        scene = self.renderer.scene
        assert scene
        screen, labels = scene.frame.screen, scene.labels
        if not isinstance(screen, TableModel) or labels[-1].rect.colliderect(scene.stage.caption):
            return labels
        sheet = TableContext.of(scene, screen.moment).layout.sheet
        is_up = labels[-1].text == (screen.secret or scene.frame.caption)
        return [
            each for each in labels[:-1] if not (is_up and each.rect.colliderect(sheet))
        ] + labels[-1:]
