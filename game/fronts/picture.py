"""Joins the window to the drawing code and the mouse."""

from concurrent.futures import ThreadPoolExecutor

import pygame

from game.fronts.pointer import Pointer
from game.play.app import App
from game.screen.renderer import Renderer
from game.screen.vector import render_svg

_SMALLEST_WINDOW = (800, 480)


class Picture:
    def __init__(self, app: App, window: pygame.Window) -> None:
        self._app, self._window = app, window
        self._fullscreen = False
        self._pointer = Pointer(app)
        self._painter = ThreadPoolExecutor(1, "art")
        window.minimum_size = _SMALLEST_WINDOW
        window.get_surface()  # tells pygame what format to convert the art to
        window.set_icon(render_svg("icon", (128, 128)))
        self.renderer = Renderer(app, self._painter)

    def draw(self, ahead: float) -> None:
        if self._app.settings.fullscreen != self._fullscreen:
            self._fullscreen = not self._fullscreen
            if self._fullscreen:
                self._window.set_fullscreen(desktop=True)
            else:
                self._window.set_windowed()
            self.renderer.invalidate()
        if self.renderer.draw(self._window.get_surface(), ahead, self._pointer.mouse):
            self._window.flip()
        self._pointer.hotspots = self.renderer.hotspots

    def handle(self, event: pygame.Event) -> None:
        match event.type:
            case pygame.MOUSEMOTION:
                self._pointer.move(self._in_pixels(event.pos))
            case pygame.MOUSEBUTTONDOWN if event.button == pygame.BUTTON_LEFT:
                self._pointer.press(self._in_pixels(event.pos))
            case pygame.MOUSEBUTTONUP if event.button == pygame.BUTTON_LEFT:
                self._pointer.release(self._in_pixels(event.pos))
            case pygame.MOUSEBUTTONDOWN if event.button == pygame.BUTTON_RIGHT:
                self._app.press("esc")
            case pygame.MOUSEWHEEL if event.y:
                self._pointer.scroll(event.y)
            case pygame.WINDOWFOCUSLOST | pygame.WINDOWLEAVE:
                self._pointer.cancel()
            case pygame.WINDOWEXPOSED | pygame.WINDOWSIZECHANGED | pygame.WINDOWRESTORED:
                self.renderer.invalidate()

    def _in_pixels(self, position: tuple[int, int]) -> tuple[float, float]:
        """On a HiDPI display the mouse moves in points, each several pixels wide."""
        scale = self._window.get_surface().width / self._window.size[0]
        return position[0] * scale, position[1] * scale

    def close(self) -> None:
        self._painter.shutdown(cancel_futures=True)
