"""Draws a tip that points at its subject, and the tooltip of whatever is under the mouse."""

from collections.abc import Sequence

import pygame
from pygame import Rect, Vector2

from game.draw.kit import fonts
from game.draw.kit.scene import Scene
from game.ui.commands import Command
from game.ui.models.targets import RunCommand

_TIP_TEXT, _TOOLTIP_TEXT = 32, 26
_MARGIN = 16
_SIDES = ((0, -1), (0, 1), (-1, 0), (1, 0))  # The first is preferred.
# A bubble tries hardest not to cover these.
_OWN_CARDS = [RunCommand(each) for each in (Command.MY_CARDS, Command.SWAP, Command.SWAP_OTHER)]
_SMOOTHING = 3  # An arrow is drawn this many times too large, and then shrunk.


def draw_tips(scene: Scene) -> None:
    """Draw these last, because they find their subjects among the hotspots drawn so far."""
    frame, theme, explained = scene.frame, scene.theme, None
    if tip := frame.tip:
        explained = next((each for each in scene.hotspots if each.target == tip.about), None)
        if explained:
            subject = explained.rect.inflate(scene.px(14), scene.px(14))
            scene.box(subject, "#00000000", theme.neon_cool, radius=20, edge_width=5)
            _draw_beside(scene, tip.text, subject, _TIP_TEXT, theme.text, theme.panel, 34)
        else:
            room = Rect((0, 0), scene.stage.size)
            middle = Rect(room.centerx, room.h // 4, 0, 0)
            _draw_beside(scene, tip.text, middle, _TIP_TEXT, theme.text, theme.panel, 0)
    pointed = (frame.tooltip, scene.mouse.over)
    spot = next((each for each in scene.hotspots if (each.label, each.target) == pointed), None)
    if spot and spot.label and spot is not explained:
        written = (label.text for label in scene.labels if label.rect.colliderect(spot.rect))
        if spot.label.lower() not in map(str.lower, written):
            _draw_beside(scene, spot.label, spot.rect, _TOOLTIP_TEXT, theme.raised, theme.text, 14)


def _draw_beside(
    scene: Scene, text: str, subject: Rect, size: float, fill: str, ink: str, arrow: float
) -> None:
    """Draw text in a bubble, with an arrow ``arrow`` units long that points at ``subject``."""
    px, pixels = scene.px, scene.stage.text_px(size)
    lines = _even_lines(text, pixels, px(scene.stage.grown(560, 680)))
    width = max(fonts.width_of(line, pixels, False) for line in lines) + px(4)
    inside = Rect(0, 0, width, len(lines) * fonts.line_height(pixels) + 1)
    bubble = inside.inflate(px(size * 1.4), px(size * 0.9))
    length = px(arrow) if arrow else 0
    bubble, side = _place(scene, bubble, subject, length)
    scene.glow(bubble.move(0, px(6)), "#000000b0", radius=18, spread=16)
    scene.box(bubble, fill, radius=18)
    if length:
        base = Rect(subject.center, (0, 0)).clamp(bubble.inflate(-3 * length, -3 * length))
        x = {-1: bubble.right - 1, 0: base.x, 1: bubble.left + 1}[side[0]]
        y = {-1: bubble.bottom - 1, 0: base.y, 1: bubble.top + 1}[side[1]]
        key = ("tip-arrow", side, length, fill)
        scene.put(scene.art.sprite(key, lambda: _arrow(side, length, fill)), (x, y))
    inside.center = bubble.center
    scene.text(text, inside, size, ink, bold=False, wraps=True)


def _even_lines(text: str, pixels: int, widest: int) -> Sequence[str]:
    """Wrap text as narrowly as it goes without an extra line, so that no word is left alone."""
    lines = fonts.wrap(text, pixels, widest)
    for share in range(60, 100, 10):
        narrower = fonts.wrap(text, pixels, widest * share // 100)
        if len(narrower) == len(lines):
            return narrower
    return lines


def _place(scene: Scene, bubble: Rect, subject: Rect, gap: int) -> tuple[Rect, tuple[int, int]]:
    """Return the place beside the subject where the bubble hides least, and the side it is on."""
    room = Rect((0, 0), scene.stage.size).inflate(-scene.px(_MARGIN), -scene.px(_MARGIN))
    others = [(1, each.rect) for each in scene.labels]
    others += [(4 if each.target in _OWN_CARDS else 1, each.rect) for each in scene.hotspots]
    # Above or below its subject, a bubble can slide sideways as far as its arrow allows.
    slide = max(0, bubble.w // 2 - 2 * gap)
    ways = [(side, by) for by in (0, slide, -slide) for side in _SIDES if not (by and side[0])]

    def on(side: tuple[int, int], shift: int) -> Rect:
        x = subject.centerx + side[0] * ((subject.w + bubble.w) // 2 + gap) + shift
        y = subject.centery + side[1] * ((subject.h + bubble.h) // 2 + gap)
        return bubble.move_to(center=(x, y)).clamp(room)

    def hidden(way: tuple[tuple[int, int], int]) -> tuple[bool, int]:
        place = on(*way)
        overlaps = ((weight, place.clip(other)) for weight, other in others)
        return place.colliderect(subject), sum(
            weight * each.w * each.h for weight, each in overlaps
        )

    best = min(ways, key=hidden)
    return on(*best), best[0]


def _arrow(side: tuple[int, int], length: int, colour: str) -> pygame.Surface:
    """Return a square with an arrowhead that points from its centre away from ``side``."""
    reach = length * _SMOOTHING
    large = pygame.Surface((2 * reach, 2 * reach), pygame.SRCALPHA)
    large.fill(f"{colour[:7]}00")
    centre, towards = Vector2(reach, reach), Vector2(side) * -reach
    across = towards.rotate(90) * 0.7
    pygame.draw.polygon(large, colour, [centre + across, centre + towards, centre - across])
    return pygame.transform.smoothscale(large, (2 * length, 2 * length))
