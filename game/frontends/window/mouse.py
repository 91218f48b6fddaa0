"""The mouse: finds the target under it, and passes that to the screen on top."""

import math
from collections.abc import Sequence

import pygame

from game.draw.kit.canvas import Hotspot, Mouse
from game.ui.app import App
from game.ui.commands import Command
from game.ui.models.targets import Choose, Drag, RunCommand, Slide

Point = tuple[float, float]

_TREMBLE = 10  # A movement of fewer pixels than this is ignored after a click.


class Pointer:
    def __init__(self, app: App) -> None:
        self.mouse = Mouse()
        self.hotspots: Sequence[Hotspot] = ()  # These are where the targets were last drawn.
        self._clicked_at: Point | None = None
        self._app = app
        self._dragging: Slide | None = None

    def _under(self, point: Point) -> Hotspot | None:
        return next(
            (spot for spot in reversed(self.hotspots) if spot.rect.collidepoint(point)), None
        )

    def move(self, point: Point) -> None:
        if self._dragging:
            self._slide(self._dragging, point, is_released=False)
            return
        spot = self._under(point)
        target, label = (spot.target, spot.label) if spot else (None, "")
        if self._clicked_at and math.dist(point, self._clicked_at) > _TREMBLE:
            self._clicked_at = None  # A new page may have put the same target under the mouse.
            if spot and (asked := self._app.top.hover(spot.target)) and target == self.mouse.over:
                self._app.click(asked)
        # Several things can share one target, so the label is compared too.
        if (target, label) != (self.mouse.over, self._app.under_mouse):
            self.mouse, self._app.under_mouse = Mouse(target, self.mouse.pressed), label
            if spot:
                self._arrive_at(spot)

    def _arrive_at(self, spot: Hotspot) -> None:
        top = self._app.top
        if asked := top.hover(spot.target):
            self._app.click(asked)
        elif self._app.ui.prefs.settings.by_eye:
            return  # The label is drawn as a tooltip.
        elif spot.label and top.awaits_player:  # A stray mouse must not talk over the game.
            self._app.ui.announcer.say(spot.label)

    def press(self, point: Point) -> None:
        spot = self._under(point)
        self.mouse = Mouse(spot.target, spot.target) if spot else Mouse()
        if spot and isinstance(spot.target, Slide):
            self._dragging = spot.target
            self._slide(spot.target, point, is_released=False)

    def release(self, point: Point) -> None:
        spot, pressed, dragged = self._under(point), self.mouse.pressed, self._dragging
        self.mouse, self._dragging = Mouse(spot.target if spot else None), None
        if dragged:
            self._slide(dragged, point, is_released=True)
        elif not self._app.top.refuses_click() and spot and spot.target == pressed:
            self.hotspots = ()  # They describe a screen that this click may replace.
            self._clicked_at = point
            self._app.click(spot.target)
        elif spot and spot.takes_drop and isinstance(pressed, Choose):
            if spot.target != pressed:
                to = spot.target.index if isinstance(spot.target, Choose) else None
                self._app.click(Drag(pressed.index, to))
        elif not (spot or pressed or self._app.top.awaits_player):
            # The game waits for the voice, so this hurries it.
            self._app.click(RunCommand(Command.HUSH))

    def cancel(self) -> None:
        self.mouse, self._dragging = Mouse(), None

    def scroll(self, notches: int) -> None:
        if keys := self._app.top.wheel_keys:
            up, down = keys
            self._app.press(up if notches > 0 else down, by_mouse=True)

    def _slide(self, slider: Slide, point: Point, is_released: bool) -> None:
        position = pygame.math.clamp((point[0] - slider.left) / slider.width, 0, 1)
        self._app.slide(position, is_released)
