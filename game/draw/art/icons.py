"""The square drawings in assets/art, such as charms, twists and the heat's flame."""

from functools import partial

import pygame

from game.draw.kit.shapes import dimmed
from game.draw.kit.sprites import SpriteCache
from game.draw.kit.svg import render_svg

# These are the outer and inner colours, from a heat of 1 up. Amber is avoided because it is the
# accent colour.
_FLAMES = (
    ("#a8505a", "#e8b0a0"),
    ("#e02c34", "#ffb09a"),
    ("#ff5226", "#fff0b8"),
    ("#ff3d92", "#ffd6ea"),
    ("#b95cff", "#f3dcff"),
    ("#4f8bff", "#d4ecff"),
    ("#35c8ff", "#e6fbff"),
    ("#4ff0c0", "#ffffff"),
    ("#f4fbff", "#7fd8ff"),
)
_SLOW_FROM = 64  # A picture this many pixels wide takes a millisecond or more to draw.


def picture(
    art: SpriteCache, name: str, side: int, light: int = 255, **colours: str
) -> pygame.Surface:
    def draw() -> pygame.Surface:
        drawn = render_svg(name, (side, side), **colours)
        return dimmed(drawn, light) if light < 255 else drawn

    key = (name, side, light, *colours.values())
    return art.sprite(key, draw) if side < _SLOW_FROM else art.slow_sprite(key, draw, (side, side))


def flame_colour(heat: int) -> str:
    return _FLAMES[min(heat, len(_FLAMES)) - 1][0]


def flame(art: SpriteCache, heat: int, side: int) -> pygame.Surface:
    outer, inner = _FLAMES[min(heat, len(_FLAMES)) - 1]
    return picture(art, "arcade/flame", side, outer=outer, inner=inner)


def rays(art: SpriteCache, side: int, colour: str) -> pygame.Surface:
    """Return rays of light to go behind a picture. In high contrast they are left out."""
    return picture(art, "arcade/rays", 1 if art.theme.is_high_contrast else side, ink=colour)


def heart_halves(art: SpriteCache, side: int) -> list[pygame.Surface]:
    """Return the two halves of a broken heart, each in its own place within a full square."""

    def half(outer_x: int) -> pygame.Surface:
        crack = [(side * (0.57 if at % 2 else 0.45), side * at / 6) for at in range(7)]
        piece = picture(art, "arcade/life", side).copy()
        pygame.draw.polygon(piece, (0, 0, 0, 0), [*crack, (outer_x, side), (outer_x, 0)])
        return piece

    return [art.sprite(("half", side, x), partial(half, x)) for x in (side, 0)]


def star(art: SpriteCache, is_won: bool, side: int, hollow_ink: str) -> pygame.Surface:
    """Return a star. One not yet won is hollow, so colour is not the only difference."""
    if is_won:
        return picture(art, "arcade/star", side)
    return picture(art, "star-hollow", side, ink=hollow_ink)
