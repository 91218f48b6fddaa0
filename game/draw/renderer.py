"""Draws whatever screen is on top, and nothing at all while nothing changes."""

import math
import time
from collections.abc import Callable, Hashable
from concurrent.futures import Executor, Future

import pygame

from game.draw.art.cards import draw_card_parts
from game.draw.art.chips import draw_chip_parts
from game.draw.art.portraits import draw_portraits, likeness
from game.draw.art.rooms import card_room, title_room
from game.draw.kit.canvas import Canvas
from game.draw.kit.hotspots import Hotspot, Mouse
from game.draw.kit.layout import stage_for, table_layout
from game.draw.kit.scene import Scene
from game.draw.kit.sprites import Art, Look, OutOfTimeError
from game.draw.kit.theme import load_theme
from game.draw.pages.entry import draw_entry
from game.draw.pages.menu import MenuView
from game.draw.pages.title import draw_title
from game.draw.table.captions import draw_caption
from game.draw.table.celebration import CONFETTI_SECONDS
from game.draw.table.staging import TableFrame
from game.draw.table.whole import draw_table
from game.poker.moments import Moment
from game.ui.core.app import App
from game.ui.core.entries import Entry
from game.ui.core.menu import Menu
from game.ui.table.at_table import AtTable
from game.ui.table.prompts import TablePrompt
from game.ui.table.raise_entry import RaiseEntry
from game.ui.table.replay_screen import ReplayScreen

_MOST_FRAMES_SKIPPED = 6
_ALL_STILL_AFTER = CONFETTI_SECONDS + 0.1
_LIGHT_BEHIND_MENUS, _LIGHT_ON_THE_SIGN = 110, 45


class Renderer:
    def __init__(self, app: App, painter: Executor, patience: float = 0.005) -> None:
        """``painter`` bakes backdrops and slow sprites away from the frame. A frame that is still
        making sprites after ``patience`` seconds leaves the last picture up, and the next goes on.
        """
        self._patience, self._frames_skipped = patience, 0
        self.scene: Scene | None = None
        self._app, self._painter = app, painter
        self._canvas, self._menu_view = Canvas(), MenuView()
        self._art: Art | None = None
        self._wanted: Hashable = None
        self._backdrop: Future[pygame.Surface] | None = None
        self._drawn: tuple[object, ...] = ()
        self._top, self._top_since = app.top, app.clock

    @property
    def hotspots(self) -> list[Hotspot]:
        return self.scene.hotspots if self.scene else []

    def invalidate(self) -> None:
        self._drawn = ()
        self._canvas.invalidate()

    def draw(self, target: pygame.Surface, ahead: float, mouse: Mouse) -> bool:
        """``ahead`` is how far time has run past the last update. False if nothing changed."""
        app = self._app
        if app.top is not self._top:
            self._top, self._top_since = app.top, app.clock
        table = next((screen for screen in app.screens if isinstance(screen, AtTable)), None)
        elapsed = app.clock + ahead - self._top_since
        if table and isinstance(app.top, AtTable | TablePrompt):
            elapsed = (
                table.pacer.elapsed + ahead * table.pacer.speed if app.top is table else math.inf
            )
        if app.settings.reduced_motion or elapsed > _ALL_STILL_AFTER:
            elapsed = math.inf

        state = (target.size, mouse, *self._what_shows(table))
        unchanged = self.scene if state == self._drawn else None
        if unchanged and unchanged.clock.elapsed == elapsed:
            return False
        art, backdrop = self._prepared(target.size, table)
        if not backdrop.done():
            return self._wait_in_the_dark(target, art)
        scene = unchanged or Scene(app, art, mouse)
        scene.begin(elapsed)
        may_skip = self._frames_skipped < _MOST_FRAMES_SKIPPED
        art.deadline = time.perf_counter() + self._patience if may_skip else math.inf
        try:
            self._compose(scene, table)
        except OutOfTimeError:
            self._drawn, self._frames_skipped = (), self._frames_skipped + 1
            return False
        self.scene, self._drawn, self._frames_skipped = scene, state, 0
        return self._canvas.paint(target, backdrop.result(), scene.light, scene.sprites)

    def _what_shows(self, table: AtTable | None) -> tuple[object, ...]:
        top, narrator = self._app.top, self._app.narrator
        shown: tuple[object, ...] = (
            top,
            self._app.settings,
            narrator.caption,
            narrator.lines_remembered,
        )
        if isinstance(top, Menu):
            return (*shown, top.page, top.index)
        if isinstance(top, Entry):
            return (*shown, top.text)
        typed = top.total if isinstance(top, RaiseEntry) else None
        if table is None:
            return shown
        place = (table.at, table.step, table.is_playing) if isinstance(table, ReplayScreen) else ()
        return (*shown, typed, table.pacer.moment, table.turn, table.peek, place)

    def _wait_in_the_dark(self, target: pygame.Surface, art: Art) -> bool:
        """The last picture stays up while the next is baked, unless its size is now wrong."""
        if self.scene and self.scene.stage.size == target.size:
            self.scene.hotspots.clear()
            return False
        self.scene = Scene(self._app, art, Mouse())
        self.invalidate()
        target.fill(art.theme.wall)
        return True

    def _prepared(
        self, size: tuple[int, int], table: AtTable | None
    ) -> tuple[Art, Future[pygame.Surface]]:
        settings = self._app.settings
        theme = load_theme(settings.theme, table.room if table else "")
        look = Look(stage_for(size, settings.text_size), theme, settings.four_colours)
        if self._art is None or self._art.look != look:
            self._art = Art(look)
        seats = table.view.table.seats if table else ()
        if self._backdrop is None or self._wanted != (look, len(seats)):
            if self._backdrop:
                self._backdrop.cancel()
            self._wanted = (look, len(seats))
            cast = [likeness(seat.player, at) for at, seat in enumerate(seats)]
            self._backdrop = self._painter.submit(_baker(self._art, cast))
        return self._art, self._backdrop

    def _compose(self, scene: Scene, table: AtTable | None) -> None:
        top, caption = self._app.top, self._app.narrator.caption
        dim = _LIGHT_BEHIND_MENUS if table else _LIGHT_ON_THE_SIGN
        if isinstance(top, Menu) and top.page.look == "title":
            draw_title(scene, top, self._menu_view)
        elif isinstance(top, Menu):
            scene.light = dim
            self._menu_view.draw_page(scene, top)
        elif isinstance(top, Entry):
            scene.light = dim
            draw_entry(scene, top)
        elif table:
            layout = table_layout(scene.stage, len(table.view.table.seats))
            moment = table.pacer.moment
            if peek := table.peek:
                moment, caption = Moment.still(peek.view), peek.text
            draw_table(scene, table, TableFrame(moment, scene.clock, layout))
        scene.layer(draw_caption, caption)


def _baker(art: Art, cast: list[str]) -> Callable[[], pygame.Surface]:
    def bake() -> pygame.Surface:
        draw_card_parts(art)
        draw_chip_parts(art)
        if not cast:
            return title_room(art.look)
        layout = table_layout(art.stage, len(cast))
        places = [seat.portrait for seat in layout.seats]
        draw_portraits(
            art, [(who, place.w) for who, place in zip(cast, places, strict=True) if place]
        )
        return card_room(art.look, layout)

    return bake
