"""Joins the window to the drawing code and the mouse."""

import os
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace

import pygame

from game.draw.kit.svg import render_svg
from game.draw.renderer import Renderer
from game.frontends.window.mouse import Pointer
from game.ui.app import App

SMALLEST_WINDOW = (800, 480)
# A tiling window manager ignores the minimum. Below this size the picture is drawn larger, and
# shrunk.
_SMALLEST_PICTURE = (480, 270)


class Picture:
    def __init__(self, app: App, window: pygame.Window) -> None:
        self._app, self._window = app, window
        self._fullscreen = False
        self._windowed = window.size, window.position
        self._larger: pygame.Surface | None = None
        self._pointer = Pointer(app)
        self._painter = ThreadPoolExecutor(1, "art")
        window.minimum_size = SMALLEST_WINDOW
        window.get_surface()  # This tells pygame what format to convert the art to.
        window.set_icon(render_svg("icon", (128, 128)))
        self.renderer = Renderer(self._painter)

    def draw(self, ahead: float, is_attended: bool) -> None:
        if self._app.ui.prefs.settings.fullscreen != self._fullscreen:
            self._toggle_fullscreen()
        frame, when = self._app.frame(ahead)
        when = replace(when, is_attended=is_attended)
        shown, target = self._window.get_surface(), self._target()
        if self.renderer.draw(target, frame, when, self._pointer.mouse):
            if target is self._larger:
                shown.blit(pygame.transform.smoothscale(target, shown.size))
            self._window.flip()
        self._pointer.hotspots = self.renderer.hotspots

    def _target(self) -> pygame.Surface:
        shown = self._window.get_surface()
        size = max(shown.width, _SMALLEST_PICTURE[0]), max(shown.height, _SMALLEST_PICTURE[1])
        if size == shown.size:
            return shown
        if self._larger is None or self._larger.size != size:
            self._larger = pygame.Surface(size, depth=32)
        return self._larger

    def _toggle_fullscreen(self) -> None:
        window, self._fullscreen = self._window, not self._fullscreen
        # A bare X server may have no window manager to honour the request, so do its part too.
        bare = pygame.display.get_driver() == "x11" and not os.environ.get("XDG_CURRENT_DESKTOP")
        if self._fullscreen:
            self._windowed = window.size, window.position
            if bare:
                window.size, window.position = pygame.display.get_desktop_sizes()[0], (0, 0)
            window.set_fullscreen(desktop=True)
        else:
            window.set_windowed()
            if bare:
                window.size, window.position = self._windowed
        self.renderer.invalidate()

    def handle(self, event: pygame.Event) -> None:
        match event.type:
            case pygame.MOUSEMOTION:
                self._pointer.move(self._in_pixels(event.pos))
            case pygame.MOUSEBUTTONDOWN if event.button == pygame.BUTTON_LEFT:
                self._pointer.press(self._in_pixels(event.pos))
            case pygame.MOUSEBUTTONUP if event.button == pygame.BUTTON_LEFT:
                self._pointer.release(self._in_pixels(event.pos))
            case pygame.MOUSEBUTTONDOWN if event.button == pygame.BUTTON_RIGHT:
                self._app.press("esc", by_mouse=True)
            case pygame.MOUSEWHEEL if event.y:
                self._pointer.scroll(event.y)
            case pygame.WINDOWFOCUSLOST | pygame.WINDOWLEAVE:
                self._pointer.cancel()
            case pygame.WINDOWEXPOSED | pygame.WINDOWSIZECHANGED | pygame.WINDOWRESTORED:
                self.renderer.invalidate()

    def _in_pixels(self, position: tuple[int, int]) -> tuple[float, float]:
        """Convert a mouse position, which on a HiDPI display is in points of several pixels."""
        (width, height), (across, down) = self._target().size, self._window.size
        return position[0] * width / across, position[1] * height / down

    def close(self) -> None:
        self._painter.shutdown(cancel_futures=True)
