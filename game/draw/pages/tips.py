"""Draws a tip that points at its subject, and the tooltip of whatever is under the mouse."""

from collections.abc import Sequence
from typing import NamedTuple

import pygame
from pygame import Rect, Vector2

from game.draw.kit import fonts
from game.draw.kit.scene import Scene
from game.ui.commands import ACTIONS, Command
from game.ui.models.targets import RunCommand, Target

_TIP_TEXT, _TOOLTIP_TEXT = 32, 26
_MARGIN, _ARROW = 16, 34
_SIDES = ((0, -1), (0, 1), (-1, 0), (1, 0))  # The first is preferred.
# A bubble minds covering these so many times as much as anything else.
_CARDS = (Command.MY_CARDS, Command.SWAP, Command.SWAP_OTHER, Command.BOARD)
_WEIGHTS: dict[Target, int] = {RunCommand(each): 4 for each in (*_CARDS, *ACTIONS, Command.SCORE)}
_WEIGHTS |= {RunCommand(each): 40 for each in (Command.ODDS, Command.SWAP, Command.SWAP_OTHER)}
_STRETCHES = (1, 0.7, 1.6)  # A bubble may be narrower or wider than usual, to hide less.
_LONG_ARROW = 3  # A tip's arrow may be this many times as long, to reach past something.
_SMOOTHING = 3  # An arrow is drawn this many times too large, and then shrunk.


class _Obstacles(NamedTuple):
    rects: list[Rect]
    weights: list[int]


class _Place(NamedTuple):
    hidden: tuple[bool, int]  # whether the bubble covers its subject, and how much else it covers
    bubble: Rect
    side: tuple[int, int]
    subject: Rect
    gap: int

    def cost(self, usual_gap: int) -> tuple[bool, int]:
        """A long arrow counts as covering the strip that it crosses."""
        return self.hidden[0], self.hidden[1] + (self.gap - usual_gap) * self.bubble.w // 4


def draw_tips(scene: Scene) -> None:
    """Draw these last, because they find their subjects among the hotspots drawn so far."""
    frame, theme, tip = scene.frame, scene.theme, scene.frame.tip
    spots = (each for each in scene.hotspots if each.takes_tip)
    explained = [each for each in spots if tip and each.target == tip.about]
    if tip and explained:
        areas = [each.rect.inflate(scene.px(14), scene.px(14)) for each in explained]
        subjects = [one for one in areas if not any(o != one and o.contains(one) for o in areas)]
        _draw_beside(scene, tip.text, subjects, _TIP_TEXT, theme.text, theme.panel, _ARROW, True)
    elif tip:
        middle = Rect(scene.stage.size[0] // 2, scene.stage.size[1] // 4, 0, 0)
        _draw_beside(scene, tip.text, [middle], _TIP_TEXT, theme.text, theme.panel, 0)
    pointed = (frame.tooltip, scene.mouse.over)
    spot = next((each for each in scene.hotspots if (each.label, each.target) == pointed), None)
    if spot and spot.label and spot not in explained[:1]:
        written = (label.text for label in scene.labels if label.rect.colliderect(spot.rect))
        if spot.label.lower() not in map(str.lower, written):
            _draw_beside(
                scene, spot.label, [spot.rect], _TOOLTIP_TEXT, theme.raised, theme.text, 14
            )


def _draw_beside(
    scene: Scene,
    text: str,
    subjects: list[Rect],
    size: float,
    fill: str,
    ink: str,
    arrow: float,
    is_ringed: bool = False,
) -> None:
    """Draw text in a bubble, with an arrow ``arrow`` units long that points at a subject."""
    px, pixels = scene.px, scene.stage.text_px(size)
    length, padding = px(arrow) if arrow else 0, (px(size * 1.4), px(size * 0.9))
    others = _Obstacles(
        [each.rect for each in scene.labels] + [each.rect for each in scene.hotspots],
        [1] * len(scene.labels) + [_WEIGHTS.get(each.target, 1) for each in scene.hotspots],
    )
    places, reaches = [], (1, _LONG_ARROW) if is_ringed else (1,)
    for stretch in _STRETCHES:
        lines = _even_lines(text, pixels, px(stretch * scene.stage.grown(560, 680)))
        width = max(fonts.width_of(line, pixels, "regular") for line in lines) + px(4)
        shape = Rect(0, 0, width, len(lines) * fonts.line_height(pixels) + 1).inflate(padding)
        places += [
            _place(scene, shape, each, length * reach, others)
            for each in subjects
            for reach in reaches
        ]
    _, bubble, side, subject, gap = min(places, key=lambda place: place.cost(length))
    if is_ringed:
        scene.box(subject, "#00000000", scene.theme.neon_cool, radius=20, edge_width=5)
    scene.glow(bubble.move(0, px(6)), "#000000b0", radius=18, spread=16)
    scene.box(bubble, fill, radius=18)
    if length:
        base = Rect(subject.center, (0, 0)).clamp(bubble.inflate(-3 * length, -3 * length))
        x = {-1: bubble.right - 1, 0: base.x, 1: bubble.left + 1}[side[0]]
        y = {-1: bubble.bottom - 1, 0: base.y, 1: bubble.top + 1}[side[1]]
        key = ("tip-arrow", side, gap, length, fill)
        scene.put(scene.art.sprite(key, lambda: _arrow(side, gap, length, fill)), (x, y))
    inside = bubble.inflate(-padding[0], -padding[1])
    scene.text(text, inside, size, ink, weight="regular", wraps=True)


def _even_lines(text: str, pixels: int, widest: int) -> Sequence[str]:
    """Wrap text as narrowly as it goes without an extra line, so that no word is left alone."""
    lines = fonts.wrap(text, pixels, widest)
    for share in range(60, 100, 10):
        narrower = fonts.wrap(text, pixels, widest * share // 100)
        if len(narrower) == len(lines):
            return narrower
    return lines


def _place(scene: Scene, bubble: Rect, subject: Rect, gap: int, others: _Obstacles) -> _Place:
    """Return the place beside the subject where the bubble hides least."""
    room = Rect((0, 0), scene.stage.size).inflate(-scene.px(_MARGIN), -scene.px(_MARGIN))
    # Above or below its subject, a bubble can slide sideways as far as its arrow allows.
    slide = max(0, bubble.w // 2 - 2 * min(gap, scene.px(_ARROW)))
    ways = [(side, by) for by in (0, slide, -slide) for side in _SIDES if not (by and side[0])]

    def on(side: tuple[int, int], shift: int) -> Rect:
        x = subject.centerx + side[0] * ((subject.w + bubble.w) // 2 + gap) + shift
        y = subject.centery + side[1] * ((subject.h + bubble.h) // 2 + gap)
        return bubble.move_to(center=(x, y)).clamp(room)

    def hidden(way: tuple[tuple[int, int], int]) -> tuple[bool, int]:
        place = on(*way)
        covered = 0
        for at in place.collidelistall(others.rects):
            overlap = place.clip(others.rects[at])
            covered += others.weights[at] * overlap.w * overlap.h
        return place.colliderect(subject), covered

    best = min(ways, key=hidden)
    return _Place(hidden(best), on(*best), best[0], subject, gap)


def _arrow(side: tuple[int, int], length: int, width: int, colour: str) -> pygame.Surface:
    """Return a square with an arrowhead that points from its centre away from ``side``."""
    reach = length * _SMOOTHING
    large = pygame.Surface((2 * reach, 2 * reach), pygame.SRCALPHA)
    large.fill(f"{colour[:7]}00")
    centre, towards = Vector2(reach, reach), Vector2(side) * -reach
    across = towards.rotate(90) * 0.7 * width / length
    pygame.draw.polygon(large, colour, [centre + across, centre + towards, centre - across])
    return pygame.transform.smoothscale(large, (2 * length, 2 * length))
