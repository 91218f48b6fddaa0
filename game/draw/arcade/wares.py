"""Draws one of the shop's wares as a card, with its picture, its sentence and its price."""

from pygame import Rect

from game.draw.arcade.effects import draw_amount, draw_step, tilted
from game.draw.arcade.sleeve import draw_mark
from game.draw.art.cards import card_face
from game.draw.art.icons import picture, rays
from game.draw.kit.animation import moved
from game.draw.kit.layout import CARD_SHAPE
from game.draw.kit.scene import Scene
from game.draw.kit.theme import blend
from game.draw.table.cards import draw_card
from game.ui.models.between_tables import Ware

_FRAME_COLOURS = {
    "common": "#8fa3d9",
    "uncommon": "#3fd6a4",
    "rare": "#ff4f9a",
    "level": "#4fb4ff",
    "mark": "#c58bff",
}
_STARS = {"common": 1, "uncommon": 2, "rare": 3}
_OUT_OF_REACH_LIGHT = 120
_FAN_DEGREES = 9


def draw_focus(scene: Scene, rect: Rect, radius: float = 22) -> None:
    """Draw the ring that marks the focus. It goes behind the thing that has it."""
    ring = rect.inflate(scene.px(14), scene.px(14))
    if not scene.theme.is_high_contrast:
        scene.glow(ring, f"{scene.theme.accent}b0", radius + 6, 16)
    scene.box(ring, scene.theme.accent, radius=radius + 6)


def ware_window(scene: Scene, card: Rect) -> Rect:
    """Return the part of a ware's card that holds its picture."""
    window = card.inflate(-scene.px(20), -scene.px(20))
    window.h = round(card.h * scene.stage.grown(0.44, 0.28))
    return window


def draw_ware(scene: Scene, ware: Ware, card: Rect, is_focused: bool) -> None:
    theme, px = scene.theme, scene.px
    colour = theme.text if theme.is_high_contrast else _FRAME_COLOURS[ware.frame]
    if not ware.is_affordable:
        colour = theme.fold
    if is_focused:
        draw_focus(scene, card)
    scene.box(card, theme.panel, colour, radius=22, edge_width=4)
    window = ware_window(scene, card)
    scene.box(
        window, theme.wall if theme.is_high_contrast else blend(theme.wall, colour, 0.3), radius=14
    )
    _draw_picture(scene, ware, window, colour)
    for at in range(_STARS.get(ware.frame, 0)):
        star = picture(scene.art, "arcade/star", px(30))
        scene.put(star, (window.x + px(20 + 26 * at), window.y + px(20)))
    if ware.step:
        draw_step(scene, ware.step, Rect(window.x, window.bottom - px(56), window.w, px(56)), 42)

    name = Rect(window.x, window.bottom + px(4), window.w, px(scene.stage.grown(48, 76)))
    kind = Rect(name.bottomleft, (name.w, px(scene.stage.grown(30, 50))))
    does = Rect(name.x + px(2), kind.bottom, name.w - px(4), card.bottom - px(32) - kind.bottom)
    ink = theme.text if ware.is_affordable else theme.quiet
    if scene.text_width(ware.name, 22 / scene.stage.text_scale, theme.display) > name.w:
        scene.text(ware.name, name, 24, ink, wraps=True)
    else:
        scene.text(ware.name, name, 36, ink, weight=theme.display)
    kind_ink = blend(colour, theme.text, 0.4) if ware.is_affordable else theme.quiet
    if scene.text_width(ware.kind, 19 / scene.stage.text_scale) > kind.w:
        extra = max(0, px(48) - kind.h)
        kind.h, does.y, does.h = kind.h + extra, does.y + extra, does.h - extra
    scene.text(ware.kind, kind, 22, kind_ink, wraps=True)
    scene.text(ware.does, does, 29, ink, weight="regular", wraps=True)

    tag = moved(Rect(0, 0, card.w, px(60)), card.midbottom)
    price = f"+{ware.price}" if ware.is_mine else str(ware.price)
    if ware.is_affordable:
        draw_amount(scene, price, tag, 44, theme.call, "arcade/coin", theme.win)
    else:
        draw_amount(scene, price, tag, 44, theme.wall, "lock", theme.fold)


def _draw_picture(scene: Scene, ware: Ware, window: Rect, colour: str) -> None:
    light = 255 if ware.is_affordable else _OUT_OF_REACH_LIGHT
    side = min(window.size)
    if ware.is_affordable:
        scene.put(rays(scene.art, side, colour), window.center)
    if ware.mark:
        height = side * 0.86
        card = moved(Rect(0, 0, height / CARD_SHAPE, height), window.center)
        draw_card(scene, ware.cards[0], card, light=light)
        draw_mark(scene, ware.mark, card)
    elif ware.cards:
        width = side * (9 if len(ware.cards) <= 3 else 7) // 20
        for at, each in enumerate(ware.cards):
            out = at - (len(ware.cards) - 1) / 2
            face = tilted(scene, card_face(scene.art, each, width), -_FAN_DEGREES * out)
            centre = window.centerx + out * width * 0.36, window.centery + out**2 * width * 0.035
            scene.put(face, centre, light / 255)
        arrow = picture(scene.art, "arcade/grown", side // 3, light)
        scene.put(arrow, (window.right - side // 5, window.y + side // 5))
    else:
        scene.put(picture(scene.art, ware.picture, side * 5 // 6, light), window.center)
