"""The title screen: a hand of cards under the neon sign, and the choices beside them."""

import math

import pygame
from pygame import Rect

from game.draw.art.cards import card_face
from game.draw.art.chips import pile
from game.draw.art.posters import POSTER_RADIUS, POSTER_SIZE, poster
from game.draw.art.rooms import sign_place
from game.draw.kit.hotspots import Hotspot
from game.draw.kit.layout import columns, rows
from game.draw.kit.scene import Scene
from game.draw.kit.shapes import glow
from game.draw.pages.tiles import draw_tile
from game.poker.cards import parse_cards
from game.ui.models.figures import Poster
from game.ui.models.pages import MenuModel

_FAN = parse_cards("ThJhQhKhAh")
_FAN_DEGREES = 11
_TILE, _GAP, _COLUMNS = 70, 14, 3
_MIDDLE = 0.775  # of the choices, as a share of the width
_PILES = ((-470, 175, 1400), (-360, 215, 90), (350, 215, 9000), (465, 175, 330))


def draw_title(scene: Scene, menu: MenuModel) -> None:
    stage, sign = scene.stage, sign_place(scene.art.look)
    tagline = Rect(sign.x, sign.bottom, sign.w, scene.px(stage.grown(50, 84)))
    scene.text(scene.words("label-tagline"), tagline, 34, scene.theme.text, bold=False)
    centre = sign.centerx, stage.rect(0, stage.height * 0.66, 1, 1).y
    for x, y, amount in _PILES:
        heap = pile(scene.art, amount, 20, chip_width=62)
        scene.put(heap, (centre[0] + x * stage.unit, centre[1] + y * stage.unit))
    for at, card in enumerate(_FAN):
        arrived, turn = scene.clock.eased(0.08 * at, 0.4), (at - 2) * _FAN_DEGREES
        offset = pygame.Vector2(0, -scene.px(480)).rotate(turn * arrived)
        drop = scene.px(stage.grown(590, 575))
        scene.put(
            _tilted(scene, card, turn), (centre[0] + offset.x, centre[1] + drop + offset.y), arrived
        )

    scene.layer(_draw_plain_choices if scene.art.look.is_plain else _draw_choices, menu)


def _draw_grid(
    scene: Scene, menu: MenuModel, indices: range, area: Rect, across: int, size: float = 28
) -> None:
    """Column by column, so that Down moves down."""
    gap, down = scene.px(_GAP), math.ceil(len(indices) / across)
    cells = (cell for column in columns(area, across, gap) for cell in rows(column, down, gap))
    for index, cell in zip(indices, cells, strict=False):
        draw_tile(scene, menu, index, cell, size)


def _draw_plain_choices(scene: Scene, menu: MenuModel) -> None:
    stage, width = scene.stage, 800
    area = stage.rect(stage.width * _MIDDLE - width / 2, 24, width, stage.caption_top - 40)
    _draw_grid(scene, menu, range(len(menu.rows)), area, 2, stage.grown(36, 28))


def _draw_choices(scene: Scene, menu: MenuModel) -> None:
    """In the menu's order: what comes before the posters, the posters, and columns of the rest."""
    stage, (width, poster_height) = scene.stage, POSTER_SIZE
    posters = {at: row.figure for at, row in enumerate(menu.rows) if isinstance(row.figure, Poster)}
    small = range(max(posters) + 1, len(menu.rows))
    down = math.ceil(len(small) / _COLUMNS)
    room = stage.caption_top - len(posters) * (poster_height + _GAP) - _GAP
    tile = min(_TILE, room / (small.start - len(posters) + down) - _GAP)
    heights = [poster_height if at in posters else tile for at in range(small.start)]
    whole = sum(heights) + down * tile + (small.start + down - 1) * _GAP
    x, y = stage.width * _MIDDLE - width / 2, (stage.caption_top - whole) / 2
    for index, height in enumerate(heights):
        rect = stage.rect(x, y, width, height)
        if index in posters:
            _draw_poster(scene, menu, index, posters[index], rect)
        else:
            draw_tile(scene, menu, index, rect, 36)
        y += height + _GAP
    _draw_grid(scene, menu, small, stage.rect(x, y, width, down * (tile + _GAP) - _GAP), _COLUMNS)


def _draw_poster(scene: Scene, menu: MenuModel, index: int, figure: Poster, rect: Rect) -> None:
    theme, px, row, is_focused = scene.theme, scene.px, menu.rows[index], index == menu.focus
    scene.hotspots.append(Hotspot(rect, row.target))
    if is_focused:
        scene.glow(rect, f"{theme.accent}c0", POSTER_RADIUS, spread=22)
    edge = px(10 if is_focused else 4)
    scene.box(rect.inflate(edge, edge), theme.accent if is_focused else theme.brass, radius=22)
    if drawn := scene.art.soon(*poster(scene.art.look, figure.name)):
        scene.put(drawn, rect.center)
    else:
        scene.box(rect, theme.panel, radius=POSTER_RADIUS)
    name = Rect(rect.x + px(32), rect.y + px(10), rect.w * 0.34, rect.h - px(20))
    colour = theme.accent if is_focused else theme.text
    scene.text(row.label, name, 58, colour, align="left", wraps=True)


def _tilted(scene: Scene, card: int, degrees: float) -> pygame.Surface:
    def draw() -> pygame.Surface:
        face, spread = card_face(scene.art, card, scene.px(170)), scene.px(12)
        shadowed = glow(face.size, spread, spread, "#00000090")
        shadowed.blit(face, (spread, spread))
        return pygame.transform.rotozoom(shadowed, -degrees, 1)

    return scene.art.sprite(("tilted", card), draw)
