"""Collects one frame as a list of sprites, with methods for boxes, text and buttons."""

import math
from collections.abc import Callable, Hashable
from dataclasses import dataclass
from functools import partial
from typing import Literal, NamedTuple

import pygame
from pygame import Rect

from game.draw.kit import fonts, shapes
from game.draw.kit.animation import AnimationAges, MotionClock, Point
from game.draw.kit.canvas import Hotspot, Mouse, Sprite
from game.draw.kit.sprites import SpriteCache
from game.draw.kit.theme import blend
from game.ui.models.frame import Frame
from game.ui.models.targets import Button

Align = Literal["left", "centre", "right"]
_BAND = 64  # Tall shapes are built from bands this many units high.


@dataclass(frozen=True, slots=True)
class Label:
    """A record of drawn text, so that tests can check the layout and the contrast."""

    text: str
    rect: Rect
    size: int
    colour: str


class Layer(NamedTuple):
    sprites: list[Sprite]
    hotspots: list[Hotspot]
    labels: list[Label]
    arguments: tuple[object, ...]
    good_from: float
    good_until: float


class Scene:
    """The sprites of one picture. It takes over every layer of the last one that is unchanged."""

    def __init__(
        self, frame: Frame, art: SpriteCache, mouse: Mouse, last: "Scene | None" = None
    ) -> None:
        self.frame, self.art, self.mouse = frame, art, mouse
        self.words, self.stage, self.theme = frame.words, art.stage, art.theme
        self.px = art.stage.px
        self._band = self.px(_BAND)
        self.sprites: list[Sprite] = []
        self.hotspots: list[Hotspot] = []
        self.labels: list[Label] = []
        self.light = 255  # the backdrop's brightness, from 0 to 255
        self.clock = MotionClock(0.0)
        self.ages = AnimationAges()
        self._layers: dict[Hashable, Layer] = {}
        self._earlier: dict[Hashable, Layer] = {}
        self.is_whole = False  # This is set once every layer has been drawn.
        if last and last._surroundings() == self._surroundings():
            self.clock = last.clock  # Layers' arguments may hold it.
            self._earlier = last._layers if last.is_whole else last._earlier | last._layers

    def _surroundings(self) -> tuple[object, ...]:
        """Return all that a layer may depend on, apart from its arguments and the clock."""
        frame = self.frame
        return (
            self.art,
            self.mouse,
            frame.screen_number,
            frame.backdrop,
            self.words,
            frame.appearance,
        )

    def layer(self, paint: Callable[..., None], *arguments: object, part: Hashable = ()) -> None:
        """Call ``paint(self, *arguments)``, or reuse its last output if that is still current.

        ``part`` tells apart several layers that have the same ``paint``. A layer must read the
        screen's model only through its arguments.
        """
        clock, key, missing = self.clock, (paint, part), self.art.missing
        layer = self._earlier.get(key)
        is_current = layer and layer.good_from <= clock.elapsed <= layer.good_until
        if not (layer and is_current and layer.arguments == arguments):
            whole = self.sprites, self.hotspots, self.labels
            self.sprites, self.hotspots, self.labels = [], [], []
            clock.last_change, clock.next_change = -math.inf, math.inf
            paint(self, *arguments)
            drawn = self.sprites, self.hotspots, self.labels
            layer = Layer(*drawn, arguments, clock.last_change, clock.next_change)
            self.sprites, self.hotspots, self.labels = whole
        if self.art.missing == missing:
            self._layers[key] = layer
        self.sprites += layer.sprites
        self.hotspots += layer.hotspots
        self.labels += layer.labels

    def put(self, surface: pygame.Surface, centre: Point, alpha: float = 1.0) -> None:
        if alpha > 0:
            x, y = round(centre[0]) - surface.width // 2, round(centre[1]) - surface.height // 2
            self.sprites.append(Sprite(surface, x, y, round(255 * alpha)))

    def cover(self, rect: Rect) -> None:
        """Remove the text that a panel is about to overlap, or it would show at the edges."""
        hidden = [label.rect for label in self.labels if label.rect.colliderect(rect)]
        self.sprites = [sprite for sprite in self.sprites if sprite.rect not in hidden]
        self.labels = [label for label in self.labels if label.rect not in hidden]

    def box(
        self, rect: Rect, fill: str, edge: str = "", radius: float = 14, edge_width: float = 2
    ) -> None:
        style = (self.px(radius), fill, edge, self.px(edge_width))
        self._stretch(shapes.rounded_box, style, rect, style[0])

    def _stretch(
        self,
        shape: Callable[..., pygame.Surface],
        style: tuple[object, ...],
        rect: Rect,
        radius: int,
        spread: int = 0,
        alpha: float = 1.0,
    ) -> None:
        """Draw a shape. A tall one is two ends and a repeated band, which saves much memory."""
        art, band = self.art, self._band
        if rect.h + 2 * spread < 4 * band or radius + spread >= band:
            drawn = art.sprite((shape, style, rect.size), lambda: shape(rect.size, *style))
            self.put(drawn, rect.center, alpha)
            return

        whole = rect.inflate(2 * spread, 2 * spread)

        def slice_of(third: int, height: int) -> pygame.Surface:
            short: pygame.Surface = shape((rect.w, 3 * band - 2 * spread), *style)
            return short.subsurface(0, third * band, whole.w, height).copy()

        foot = whole.bottom - band
        middle = ((1, y, min(band, foot - y)) for y in range(whole.y + band, foot, band))
        for third, y, height in ((0, whole.y, band), *middle, (2, foot, band)):
            key = (shape, style, rect.w, third, height)
            piece = art.sprite(key, partial(slice_of, third, height))
            self.sprites.append(Sprite(piece, whole.x, y, round(255 * alpha)))

    def panel(self, rect: Rect, radius: float = 14) -> None:
        self.box(rect, self.theme.panel, self.theme.panel_edge, radius)

    def glow(
        self, rect: Rect, colour: str, radius: float = 14, spread: float = 20, alpha: float = 1.0
    ) -> None:
        style = (self.px(radius), self.px(spread), colour)
        self._stretch(shapes.glow, style, rect, style[0], style[1], alpha)

    def text(
        self,
        text: str,
        rect: Rect,
        size: float,
        colour: str = "",
        *,
        align: Align = "centre",
        weight: fonts.Weight = "bold",
        wraps: bool = False,
    ) -> None:
        """Draw text, shrunk if need be to fit. ``size`` is in units, at 100% text size."""
        if not text:
            return
        colour = colour or self.theme.text
        fitted, lines = fonts.fit(text, self.stage.text_px(size), rect.w, rect.h, weight, wraps)
        style = (fitted, colour, weight, align == "centre", not self.theme.is_high_contrast)
        block = self.art.sprite((*lines, style), lambda: fonts.render_lines(lines, *style))
        placed = block.get_rect(center=rect.center)
        placed.x = {"left": rect.x, "centre": placed.x, "right": rect.right - placed.w}[align]
        self.put(block, placed.center)
        self.labels.append(Label(text, placed, fitted, colour))

    def text_width(self, text: str, size: float, weight: fonts.Weight = "bold") -> int:
        return fonts.width_of(text, self.stage.text_px(size), weight)

    def pill(
        self,
        text: str,
        room: Rect,
        size: float,
        fill: str,
        colour: str = "",
        align: Align = "centre",
        weight: fonts.Weight = "bold",
    ) -> None:
        """Draw text on a capsule that is no wider than the text needs."""
        padding = min(room.h // 3, room.w // 14)
        width = self.text_width(text, size, weight) + 2 * padding
        # Widths are rounded up to a multiple of 8, so that capsules can share sprites.
        capsule = Rect(0, room.y, min(room.w, width + -width % 8), room.h)
        capsule.x = {
            "left": room.x,
            "centre": room.centerx - capsule.w // 2,
            "right": room.right - capsule.w,
        }[align]
        self.box(capsule, fill, radius=18)
        self.text(text, capsule.inflate(-2 * padding, 0), size, colour, weight=weight)

    def button(self, rect: Rect, button: Button, size: float = 34) -> None:
        theme, target, key, enabled = self.theme, button.target, button.key, button.enabled
        fill = theme.fill_for(button.tone)
        hovered = enabled and self.mouse.over == target
        pressed = hovered and self.mouse.pressed == target
        depth = self.px(5 if rect.h > self.px(70) else 3)
        face = Rect(rect.x, rect.y + (depth if pressed else 0), rect.w, rect.h - depth)
        if enabled:
            edge = theme.text if hovered or theme.is_high_contrast else blend(fill, "#ffffff", 0.25)
            shape = (face.size, self.px(14), fill, edge, self.px(3 if hovered else 2))
            self.box(face.move(0, rect.bottom - face.bottom), blend(fill, "#000000", 0.6))
            lit = self.art.sprite(
                ("button", shape), lambda: shapes.shaded(shapes.rounded_box(*shape), 255, 195)
            )
            self.put(lit, face.center)
        else:
            self.box(face, theme.panel, theme.raised)
        colour = theme.text if enabled else theme.quiet
        inside = face.inflate(-self.px(20), -self.px(4))
        if key:
            height = min(inside.h - self.px(6), self.stage.text_px(size * 1.35))
            width = min(
                inside.w * 2 // 5, max(height, self.text_width(key, size * 0.72) + self.px(14))
            )
            cap = Rect(inside.x + self.px(2), inside.centery - height // 2, width, height)
            self.box(
                cap, theme.panel, theme.quiet if enabled else theme.raised, radius=8, edge_width=1
            )
            self.text(key, cap.inflate(-self.px(8), 0), size * 0.72, colour)
            inside = Rect(
                cap.right + self.px(6), inside.y, inside.right - cap.right - self.px(6), inside.h
            )
        self.text(
            button.label, inside, size, colour, weight=theme.display if enabled else "regular"
        )
        self.hotspots.append(Hotspot(rect, target, button.spoken or button.label, is_button=True))
