"""Scaled groups of sprites, large numbers, glowing panels, meters and fitted paragraphs."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from typing import NamedTuple

import pygame
from pygame import Rect, Vector2

from game.draw.kit import fonts, shapes
from game.draw.kit.animation import Point, moved
from game.draw.kit.canvas import Hotspot
from game.draw.kit.scene import Align, Label, Scene
from game.draw.kit.theme import blend
from game.ui.models.targets import Reveal

_SCALE_STEPS = 50
_METER_STEPS = 120


@contextmanager
def scaled(scene: Scene, scale: float, about: Point) -> Iterator[None]:
    """Scale everything drawn inside the ``with`` block as one picture, around ``about``.

    The result is not cached, because an animation shows each size only briefly.
    """
    first, first_label = len(scene.sprites), len(scene.labels)
    yield
    scale = round(scale * _SCALE_STEPS) / _SCALE_STEPS
    if scale == 1 or not (group := scene.sprites[first:]):
        return
    del scene.sprites[first:], scene.labels[first_label:]
    if scale <= 0:
        return
    whole = group[0].rect.unionall([sprite.rect for sprite in group])
    flat = group[0].surface
    if len(group) > 1:
        flat = pygame.Surface(whole.size, pygame.SRCALPHA)
        flat.blits([(each.surface, (each.x - whole.x, each.y - whole.y)) for each in group])
    centre = Vector2(about) + (Vector2(whole.center) - about) * scale
    size = moved(whole, about, scale).size
    scene.put(pygame.transform.smoothscale(flat, size), (centre.x, centre.y))


def numeral(
    scene: Scene,
    text: str,
    rect: Rect,
    size: float,
    colour: str,
    align: Align = "centre",
    under: str = "",
) -> None:
    """Draw large embossed text. It is not cached, because a counter shows each value once."""
    weight = scene.theme.display
    fitted, lines = fonts.fit(text, scene.stage.text_px(size), rect.w, rect.h, weight, False)
    face = fonts.render_lines(lines, fitted, colour, weight, True)
    placed = face.get_rect(center=rect.center)
    placed.x = {"left": rect.x, "centre": placed.x, "right": rect.right - placed.w}[align]
    if not scene.theme.is_high_contrast:
        depth = max(1, fitted // 18)
        edge = face.copy()
        edge.fill(under or scene.theme.fold, special_flags=pygame.BLEND_RGB_MULT)
        deep = pygame.Surface((face.width, face.height + depth), pygame.SRCALPHA)
        deep.blits([(edge, (0, depth)), (edge, (0, depth // 2)), (face, (0, 0))])
        face = deep
    scene.put(face, placed.center)
    scene.labels.append(Label(text, placed, fitted, colour))


def plaque(scene: Scene, rect: Rect, colour: str, radius: float = 24, spread: float = 18) -> None:
    """Draw a panel with a neon edge."""
    theme = scene.theme
    if not theme.is_high_contrast:
        scene.glow(rect, f"{colour}b0", radius, spread)
    fill = theme.panel if theme.is_high_contrast else blend(theme.panel, colour, 0.1)
    scene.box(rect, fill, colour, radius, edge_width=4)


def meter(scene: Scene, track: Rect, share: float, colour: str) -> None:
    theme = scene.theme
    scene.box(track, theme.wall, theme.panel_edge, radius=14)
    if share > 0:
        bar = track.inflate(-scene.px(8), -scene.px(8))
        bar.w = max(bar.h, bar.w * int(min(share, 1) * _METER_STEPS) // _METER_STEPS)
        lit = shapes.shaded(shapes.rounded_box(bar.size, bar.h // 2, colour), 255, 170)
        scene.put(lit, bar.center)


def scroll_bar(scene: Scene, track: Rect, first: int, shown: int, count: int) -> None:
    """Draw which rows of a list are in view. A click beside the thumb turns a page."""
    thumb = Rect(track.x, track.y + track.h * first // count, track.w, track.h * shown // count)
    thumb.h = max(thumb.h, track.w)
    scene.box(track, scene.theme.raised, radius=6)
    scene.box(thumb, scene.theme.quiet, radius=6)
    for top, bottom, index in (
        (track.y, thumb.y, max(0, first - shown)),
        (thumb.bottom, track.bottom, min(first + 2 * shown, count) - 1),
    ):
        side = Rect(track.x - track.w, top, 3 * track.w, bottom - top)
        scene.hotspots.append(Hotspot(side, Reveal(index)))


_SMALLEST, _SHRINK = 6, 0.95


class Paragraphs(NamedTuple):
    size: float  # in units, as ``Scene.text`` takes it
    width: int
    height: int
    parts: list[tuple[str, Rect]]

    def placed(self, x: int, y: int) -> list[tuple[str, Rect]]:
        return [(text, rect.move(x, y)) for text, rect in self.parts]


def fit_paragraphs(
    scene: Scene, texts: Sequence[str], size: float, width: int, height: int, gap: float = 0.5
) -> Paragraphs:
    """Shrink the paragraphs until they fit. ``gap`` is the space between two, in lines."""
    while True:
        pixels = scene.stage.text_px(size)
        step, parts, y = fonts.line_height(pixels), [], 0
        for text in texts:
            rect = Rect(0, y, width, len(fonts.wrap(text, pixels, width)) * step + 1)
            parts.append((text, rect))
            y = rect.bottom + round(gap * step)
        used = parts[-1][1].bottom if parts else 0
        if used <= height or pixels <= _SMALLEST:
            return Paragraphs(size, width, used, parts)
        size *= _SHRINK
