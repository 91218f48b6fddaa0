"""The picture of anything that can be won, and its shadow until it is."""

from functools import partial

import pygame

from game.draw.art.characters import is_known, people, round_portrait
from game.draw.art.circuit_map import LANDMARK_SIZE, landmark
from game.draw.kit.layout import CARD_SHAPE
from game.draw.kit.shapes import rounded_box
from game.draw.kit.sprites import SpriteCache
from game.draw.kit.svg import render_svg
from game.draw.kit.theme import load_theme

# A trophy is a golden cast of one of these pictures.
_TROPHIES = {
    "profit": "charms/piggy",
    "cellar": "charms/key",
    "harbour": "charms/bell",
    "express": "charms/receipt",
    "rooftop": "charms/telescope",
    "palace": "charms/crown",
    "comeback": "charms/boomerang",
    "sprint": "charms/rocket",
    "habit": "charms/horseshoe",
    "fortune": "charms/vault",
    "encore": "charms/rose",
}
_CREAM = "#fbf5e4"
_SLATE_LIGHT, _SLATE_SHADE = "#48506c", "#0e0e20"


def _trophy(name: str, side: int) -> pygame.Surface:
    drawn = render_svg("arcade/plinth", (side, side))
    cast = pygame.transform.grayscale(render_svg(_TROPHIES[name], (round(side * 0.72),) * 2))
    cast.fill("#ffd060", special_flags=pygame.BLEND_RGB_MULT)
    cast.fill("#382408", special_flags=pygame.BLEND_RGB_ADD)
    drawn.blit(cast, cast.get_rect(midtop=(side // 2, 0)))
    return drawn


def _card_back(name: str, side: int) -> pygame.Surface:
    size = round(side * 0.8 / CARD_SHAPE), round(side * 0.8)
    card = rounded_box(size, side // 16, _CREAM)
    card.blit(render_svg(f"backs/{name}", size, back=load_theme("night").card_back))
    return pygame.transform.rotozoom(card, -10, 1)


def _grade(grade: int, side: int) -> pygame.Surface:
    """Return a shield with a star for each grade."""
    drawn = render_svg("arcade/shield", (side, side))
    star = render_svg("arcade/star", (round(side * 0.24),) * 2)
    for at in range(grade):
        offset = pygame.Vector2(0, -side * (0.1 + 0.014 * grade)).rotate(360 * at / grade)
        drawn.blit(star, star.get_rect(center=(side / 2 + offset.x, side * 0.48 + offset.y)))
    return drawn


def _drawing(art: SpriteCache, picture: str, side: int) -> pygame.Surface:
    match picture.split("/"):
        case ["trophies", name]:
            return _trophy(name, side)
        case ["card-backs", name]:
            return _card_back(name, side)
        case ["grades", grade]:
            return _grade(int(grade), side)
        case ["felts", name]:
            theme = load_theme("night", felt=name)
            return render_svg("arcade/felt", (side, side), felt=theme.felt, line=theme.felt_line)
        case ["rooms", name]:
            return landmark(name, side / LANDMARK_SIZE[0]).draw()
        case ["faces", name]:
            return round_portrait(art, face_or_first(name), "pleased", side)
    return render_svg(picture, (side, side))


def _shadow(art: SpriteCache, picture: str, side: int) -> pygame.Surface:
    """Return the picture as if it were cast in dark slate, with its lines but not its colours."""
    cast = pygame.transform.grayscale(_drawing(art, picture, side))
    cast.fill(
        "#808080" if art.theme.is_high_contrast else _SLATE_LIGHT,
        special_flags=pygame.BLEND_RGB_MULT,
    )
    cast.fill(_SLATE_SHADE, special_flags=pygame.BLEND_RGB_ADD)
    return cast


def face_or_first(name: str) -> str:
    return name if is_known(name) else next(iter(people()))


def enlarged_prize(
    art: SpriteCache, picture: str, side: int, is_locked: bool, small_side: int
) -> pygame.Surface:
    """Return a large picture without holding up the frame. The small one stands in, stretched."""
    draw = partial(_shadow if is_locked else _drawing, art, picture, side)
    if large := art.background_sprite(("prize", picture, side, is_locked), draw):
        return large
    small = prize_picture(art, picture, small_side, is_locked)
    return pygame.transform.smoothscale_by(small, side / small_side)


def prize_picture(
    art: SpriteCache, picture: str, side: int, is_locked: bool = False
) -> pygame.Surface:
    """Return a picture by its path in assets/art, or by a name such as ``felts/ruby``."""
    draw = partial(_shadow if is_locked else _drawing, art, picture, side)
    return art.slow_sprite(("prize", picture, side, is_locked), draw, (side, side))
