"""What the arcade's pictures share: the colours of points and heat, coins, tags and fireworks."""

import math
import random
from collections.abc import Sequence
from functools import cache
from typing import NamedTuple

import pygame
from pygame import Rect

from game.arcade.run import Effect, ScoreStep
from game.draw.art.icons import picture
from game.draw.kit import fonts
from game.draw.kit.animation import Point, between
from game.draw.kit.fonts import TIMES
from game.draw.kit.scene import Scene
from game.draw.kit.widgets import scaled
from game.draw.table.celebration import burst
from game.words.arcade.items import amount

_FOUNTAIN_SECONDS, _GRAVITY = 1.3, 2300
_PIECE_SIZES = (30, 44, 60)
_SMALLEST = 21  # A tag drops its plus sign before its text shrinks below this size.
_TILT_STEP = 4.5
COIN_FLIGHT = 0.35


class Ink(NamedTuple):
    fill: str
    edge: str


def ink_of(scene: Scene, effect: Effect) -> Ink:
    """Return an effect's colours. Points are always blue, heat red and coins green."""
    theme = scene.theme
    if effect == "points":
        return Ink(theme.raise_, theme.neon_cool)
    return Ink(theme.call, theme.win) if effect == "coins" else Ink(theme.all_in, theme.neon)


def step_text(scene: Scene, step: ScoreStep) -> str:
    value = amount(scene.words, step.amount)
    number = scene.words.score(value) if isinstance(value, int) else value
    return f"{TIMES if step.effect == 'times' else '+'}{number}"


def draw_amount(
    scene: Scene, text: str, room: Rect, size: float, fill: str, icon: str = "", edge: str = ""
) -> Rect:
    """Draw a number on a tag in the middle of ``room``, after a picture if one is named."""
    weight, side = scene.theme.display, room.h * 4 // 5 if icon else 0
    padding = min(room.h // 5, room.w // 24)
    pixels = fonts.fit(text, scene.stage.text_px(size), room.w, room.h, weight, False)[0]
    width = fonts.width_of(text, pixels, weight) + side + room.h // 2
    tag = room.inflate(min(0, width + -width % 8 - room.w), 0)
    scene.box(tag, fill, edge, radius=14, edge_width=3)
    inside = Rect(tag.x + padding + side, tag.y, tag.w - 2 * padding - side, tag.h)
    if icon:
        scene.put(picture(scene.art, icon, side), (tag.x + padding + side / 2, tag.centery))
    scene.text(text, inside, size, weight=weight)
    return tag


def draw_step(
    scene: Scene, step: ScoreStep, room: Rect, size: float, is_thrown: bool = False
) -> None:
    """Draw what a step adds. A flame or a coin tells its kind, as well as the colour."""
    ink = ink_of(scene, step.effect)
    icon = {"heat": "marks/fire", "coins": "arcade/coin"}.get(step.effect, "")
    edge = scene.theme.text if is_thrown else ""
    text = step_text(scene, step)
    if scene.text_width(text, _SMALLEST / scene.stage.text_scale, scene.theme.display) > room.w:
        text, icon = text.removeprefix("+"), ""
    draw_amount(scene, text, room, size, ink.fill, icon, edge)


def pop(scene: Scene, name: str, centre: Point, side: int, start: float) -> None:
    """Draw a picture that springs up from nothing."""
    with scaled(scene, scene.clock.overshoot(start, 0.35), centre):
        scene.put(picture(scene.art, name, side), centre)


def shake(scene: Scene, start: float, length: float, reach: float) -> tuple[int, int]:
    """Return the offset of something that shudders, and then comes to rest."""
    part = scene.clock.progress(start, length)
    far = scene.px(reach) * (1 - part) if part else 0
    return round(far * math.sin(55 * part)), round(0.6 * far * math.cos(43 * part))


def fly_coins(scene: Scene, source: Point, end: Point, start: float, count: int) -> None:
    for number in range(min(count, 8)):
        part = scene.clock.progress(start + 0.04 * number, COIN_FLIGHT)
        if 0 < part < 1:
            where = between(source, end, part**1.5, arc=0.1 + 0.03 * (number % 3))
            scene.put(picture(scene.art, "arcade/coin", scene.px(44)), where)


@cache
def _jet(number: int) -> tuple[float, float, float, float]:
    """Return where along its source a piece starts, its two speeds, and its delay."""
    rng = random.Random(number)
    along = rng.uniform(-0.5, 0.5)
    return along, 1300 * along + rng.uniform(-250, 250), rng.uniform(-1350, -600), rng.random() / 4


def fountain(scene: Scene, source: Rect, start: float, count: int, names: Sequence[str]) -> None:
    """Throw pictures up from along a rectangle, and let them fall."""
    unit, length = scene.stage.unit, _FOUNTAIN_SECONDS
    for number in range(count):
        along, across, up, delay = _jet(number)
        seconds = length * scene.clock.progress(start + delay, length)
        if 0 < seconds < length:
            side = scene.px(_PIECE_SIZES[number % len(_PIECE_SIZES)])
            x = source.centerx + along * source.w + across * seconds * unit
            y = source.y + (up * seconds + _GRAVITY * seconds**2 / 2) * unit
            drawn = picture(scene.art, names[number // 3 % len(names)], side)
            scene.put(drawn, (x, y), min(1.0, (length - seconds) / 0.2))


def fireworks(scene: Scene, around: Rect, start: float, count: int) -> None:
    theme = scene.theme
    colours = (theme.neon, theme.neon_cool, theme.win)
    for number in range(count):
        x = around.centerx + (-1) ** number * around.w * (0.62 - 0.13 * (number % 3))
        y = around.centery + scene.px(170) * ((number * 2) % 3 - 1)
        burst(scene, (x, y), start + 0.13 * number, 12, 260, (colours[number % 3], theme.text), 0.6)


def tilted(scene: Scene, surface: pygame.Surface, degrees: float) -> pygame.Surface:
    """Return a sprite turned to the nearest of a few angles, each of which is made once."""
    angle = round(degrees / _TILT_STEP) * _TILT_STEP % 360
    if not angle:
        return surface
    return scene.art.sprite((surface, angle), lambda: pygame.transform.rotozoom(surface, angle, 1))
