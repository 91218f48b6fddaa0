"""The title screen: a hand of cards under the neon sign, and the choices beside them."""

import pygame
from pygame import Rect

from game.draw.art.backdrops import POSTER_RADIUS, POSTER_SIZE, poster
from game.draw.art.cards import card_face
from game.draw.art.chips import pile
from game.draw.art.icons import picture
from game.draw.art.rooms import sign_place
from game.draw.kit.canvas import Hotspot
from game.draw.kit.layout import columns, rows
from game.draw.kit.scene import Scene
from game.draw.kit.shapes import cut_round, glow
from game.draw.kit.svg import render_svg
from game.draw.pages.panel import draw_tile, draw_tile_row
from game.poker.cards import parse_cards
from game.ui.models.figures import Emblem, Poster
from game.ui.models.pages import MenuModel

_FAN = parse_cards("ThJhQhKhAh")
_FAN_DEGREES = 11
_TILE, _GAP, _POSTER_GAP = 84, 14, 18
_OFFER_WIDTH, _OFFER_HEIGHT = 480, 136
_MIDDLE = 0.775  # The menu is centred at this share of the width.
_PILES = ((-470, 175, 1400), (-360, 215, 90), (350, 215, 9000), (465, 175, 330))


def draw_title(scene: Scene, menu: MenuModel) -> None:
    stage, sign = scene.stage, sign_place(scene.art.look)
    tagline = Rect(sign.x, sign.bottom, sign.w, scene.px(stage.grown(50, 84)))
    scene.text(scene.words("label-tagline"), tagline, 34, scene.theme.text, weight="regular")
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

    if menu.look == "question":
        scene.layer(_draw_question, menu)
    else:
        scene.layer(_draw_plain_choices if scene.art.look.is_plain else _draw_choices, menu)


def _bottom(scene: Scene) -> float:
    return scene.stage.caption_top if scene.frame.appearance.has_captions else scene.stage.height


def _draw_question(scene: Scene, menu: MenuModel) -> None:
    """Draw the first launch's question, with a large picture for each answer."""
    stage, px, width = scene.stage, scene.px, POSTER_SIZE[0]
    height = min(_bottom(scene) - 32, 980)
    x, y = stage.width * _MIDDLE - width / 2, (_bottom(scene) - height) / 2
    scene.text(menu.title, stage.rect(x, y, width, 88), 58, weight=scene.theme.display)
    cards = rows(stage.rect(x, y + 100, width, height - 100), len(menu.rows), px(30))
    for index, card in enumerate(cards):
        _draw_answer(scene, menu, index, card)


def _draw_answer(scene: Scene, menu: MenuModel, index: int, card: Rect) -> None:
    theme, px, row = scene.theme, scene.px, menu.rows[index]
    assert isinstance(row.figure, Emblem)
    name, size = row.figure.picture, (card.w, card.w // 3)
    _draw_frame(scene, menu, index, card)
    scene.box(card, theme.panel, radius=POSTER_RADIUS)
    drawn = scene.art.sprite(name, lambda: cut_round(render_svg(name, size), px(POSTER_RADIUS)))
    scene.put(drawn, (card.centerx, card.y + size[1] // 2))
    below = Rect(card.x, card.y + size[1], card.w, card.h - size[1]).inflate(-px(48), -px(16))
    label = Rect(below.topleft, (below.w, below.h * 0.55))
    colour = theme.accent if index == menu.focus else theme.text
    scene.text(row.label, label, 60, colour, weight=theme.display)
    detail = Rect(label.bottomleft, (below.w, below.h - label.h))
    scene.text(row.detail, detail, 27, weight="regular", wraps=True)


def _draw_plain_choices(scene: Scene, menu: MenuModel) -> None:
    stage, width = scene.stage, 800
    area = stage.rect(stage.width * _MIDDLE - width / 2, 24, width, _bottom(scene) - 40)
    for index, cell in enumerate(rows(area, len(menu.rows), scene.px(_GAP))):
        draw_tile(scene, menu, index, cell, 40)


def _draw_choices(scene: Scene, menu: MenuModel) -> None:
    """Draw the posters, one wide tile, and the rest side by side. An offer has an icon."""
    stage, (width, poster_height), bottom = scene.stage, POSTER_SIZE, _bottom(scene)
    posters = {at: row.figure for at, row in enumerate(menu.rows) if isinstance(row.figure, Poster)}
    offers = [at for at, row in enumerate(menu.rows) if row.icon]
    wide, *small = (at for at in range(len(menu.rows)) if at not in (*posters, *offers))
    above = len(posters) * (poster_height + _POSTER_GAP)
    tile = min(stage.grown(_TILE, 110), (bottom - above - 3 * _GAP) / 2)
    x, y = stage.width * _MIDDLE - width / 2, (bottom - above - 2 * tile - _GAP) / 2
    for order, (index, figure) in enumerate(posters.items()):
        top = y + order * (poster_height + _POSTER_GAP)
        _draw_poster(scene, menu, index, figure, stage.rect(x, top, width, poster_height))
    draw_tile(scene, menu, wide, stage.rect(x, y + above, width, tile), 38)
    last_row = stage.rect(x, y + above + tile + _GAP, width, tile)
    draw_tile_row(scene, menu, small, last_row, 30)
    if offers:
        felt = stage.rect(0, 0, len(offers) * _OFFER_WIDTH, _OFFER_HEIGHT)
        felt.midbottom = sign_place(scene.art.look).centerx, last_row.bottom
        for index, place in zip(offers, columns(felt, len(offers), scene.px(32)), strict=True):
            _draw_offer(scene, menu, index, place)


def _draw_offer(scene: Scene, menu: MenuModel, index: int, rect: Rect) -> None:
    """Draw a choice that comes and goes, such as Continue, as a plaque on the felt."""
    theme, px, row = scene.theme, scene.px, menu.rows[index]
    scene.glow(rect, "#000000a0", POSTER_RADIUS, spread=18)
    _draw_frame(scene, menu, index, rect)
    scene.box(rect, theme.panel, radius=POSTER_RADIUS)
    scene.put(picture(scene.art, row.icon, px(88)), (rect.x + px(72), rect.centery))
    name = Rect(rect.x + px(136), rect.y + px(10), rect.w - px(156), rect.h - px(20))
    colour = theme.accent if index == menu.focus else theme.text
    if row.value:
        name.h -= px(46)
        scene.text(row.value, Rect(name.bottomleft, (name.w, px(42))), 30, colour, align="left")
    scene.text(row.label, name, 54, colour, align="left", weight=theme.display)


def _draw_frame(scene: Scene, menu: MenuModel, index: int, rect: Rect) -> None:
    theme, is_focused = scene.theme, index == menu.focus
    scene.hotspots.append(Hotspot(rect, menu.rows[index].target))
    if is_focused:
        scene.glow(rect, f"{theme.accent}c0", POSTER_RADIUS, spread=22)
    edge = scene.px(10 if is_focused else 4)
    scene.box(rect.inflate(edge, edge), theme.accent if is_focused else theme.brass, radius=22)


def _draw_poster(scene: Scene, menu: MenuModel, index: int, figure: Poster, rect: Rect) -> None:
    theme, px, row = scene.theme, scene.px, menu.rows[index]
    _draw_frame(scene, menu, index, rect)
    if drawn := scene.art.awaited_sprite(*poster(scene.art.look, figure.name)):
        scene.put(drawn, rect.center)
    else:
        scene.box(rect, theme.panel, radius=POSTER_RADIUS)
    name = Rect(rect.x + px(32), rect.y + px(10), rect.w * 0.38, rect.h - px(20))
    colour = theme.accent if index == menu.focus else theme.text
    if row.value:
        name.h -= px(50)
        scene.text(row.value, Rect(name.bottomleft, (name.w, px(44))), 30, colour, align="left")
    scene.text(row.label, name, 54, colour, align="left", weight=theme.display, wraps=True)


def _tilted(scene: Scene, card: int, degrees: float) -> pygame.Surface:
    def draw() -> pygame.Surface:
        face, spread = card_face(scene.art, card, scene.px(170)), scene.px(12)
        shadowed = glow(face.size, spread, spread, "#00000090")
        shadowed.blit(face, (spread, spread))
        return pygame.transform.rotozoom(shadowed, -degrees, 1)

    return scene.art.sprite(("tilted", card), draw)
