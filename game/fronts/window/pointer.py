"""The mouse: finds what is under it, and asks for the same things that keys do."""

from collections.abc import Sequence
from dataclasses import astuple

import pygame

from game.draw.kit.hotspots import (
    Adjust,
    Amount,
    Choose,
    Hotspot,
    Key,
    Mouse,
    Reveal,
    Run,
    Slide,
    Target,
    Type,
)
from game.ui.commands import Command
from game.ui.core.app import App
from game.ui.core.entries import TextEntry
from game.ui.core.menu import Menu
from game.ui.table.at_table import AtTable
from game.ui.table.prompts import Confirmation, TablePrompt
from game.ui.table.raise_entry import RaiseEntry

Point = tuple[float, float]


class Pointer:
    def __init__(self, app: App) -> None:
        self.mouse = Mouse()
        self.hotspots: Sequence[Hotspot] = ()  # as last drawn
        self._app = app
        self._dragging: Slide | None = None

    def _under(self, point: Point) -> Hotspot | None:
        return next(
            (spot for spot in reversed(self.hotspots) if spot.rect.collidepoint(point)), None
        )

    def move(self, point: Point) -> None:
        if self._dragging:
            self._slide(self._dragging, point, quietly=True)
            return
        spot = self._under(point)
        target = spot.target if spot else None
        if target == self.mouse.over:
            return
        self.mouse = Mouse(target, self.mouse.pressed)
        top = self._app.top
        if isinstance(target, Choose | Adjust) and isinstance(top, Menu):
            if target.index != top.index and top.has_item(target.index):
                self.activate(Reveal(target.index))
        elif spot and spot.label and top.awaits_player:  # a stray mouse must not talk over the game
            self._app.say(spot.label)

    def press(self, point: Point) -> None:
        spot = self._under(point)
        self.mouse = Mouse(spot.target, spot.target) if spot else Mouse()
        if spot and isinstance(spot.target, Slide):
            self._dragging = spot.target
            self._slide(spot.target, point, quietly=True)

    def release(self, point: Point) -> None:
        spot, pressed, dragged = self._under(point), self.mouse.pressed, self._dragging
        self.mouse, self._dragging = Mouse(spot.target if spot else None), None
        if dragged:
            self._slide(dragged, point, quietly=False)
        elif isinstance(top := self._app.top, Confirmation) and top.has_just_opened:
            top.enter()
        elif spot and spot.target == pressed:
            self.hotspots = ()  # they describe a screen that this click may replace
            self.activate(spot.target)

    def cancel(self) -> None:
        self.mouse, self._dragging = Mouse(), None

    def scroll(self, notches: int) -> None:
        if isinstance(self._app.top, RaiseEntry):
            self._app.press("right" if notches > 0 else "left")
        elif isinstance(self._app.top, Menu | AtTable):
            in_menu = isinstance(self._app.top, Menu)
            up, down = ("up", "down") if in_menu else ("pageup", "pagedown")
            self._app.press(up if notches > 0 else down)

    def _slide(self, slider: Slide, point: Point, quietly: bool) -> None:
        if isinstance(top := self._app.top, RaiseEntry):
            top.slide_to(pygame.math.clamp((point[0] - slider.left) / slider.width, 0, 1), quietly)
            if not quietly:
                self._note(Amount(top.total))

    def _note(self, target: Target) -> None:
        values = (each.value if isinstance(each, Command) else each for each in astuple(target))
        self._app.note_input("mouse", " ".join(map(str, (type(target).__name__, *values))))

    def activate(self, target: Target) -> None:
        top = self._app.top
        if isinstance(target, Key):
            self._app.press(target.name)
            return
        self._note(target)
        match target:
            case Run() if isinstance(top, AtTable | TablePrompt):
                top.run(target.command)
            case Amount() if isinstance(top, RaiseEntry):
                top.set_total(target.total)
            case Type() if isinstance(top, TextEntry):
                top.type_from_keypad(target.at)
            case Reveal() if isinstance(top, Menu):
                top.focus(target.index)
            case Choose() | Adjust() if isinstance(top, Menu) and top.has_item(target.index):
                top.index = target.index
                if isinstance(target, Adjust):
                    top.adjust(target.direction)
                else:
                    top.choose()
