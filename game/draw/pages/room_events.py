"""Draws a room of the Circuit, with each of its games as a card."""

from pygame import Rect

from game.draw.arcade.effects import draw_amount
from game.draw.arcade.wares import draw_focus
from game.draw.art.characters import page_portrait
from game.draw.art.icons import picture, rays, star
from game.draw.kit.animation import moved
from game.draw.kit.canvas import Hotspot
from game.draw.kit.layout import columns, rows
from game.draw.kit.scene import Scene
from game.draw.kit.theme import blend
from game.draw.pages.panel import draw_marquee, draw_tile
from game.ui.models.pages import MenuModel, RoomModel

_CARD_WIDTH, _GAP, _LIFT = 350, 26, 14
_LOCKED_LIGHT = 110


def draw_room_events(scene: Scene, room: RoomModel) -> None:
    stage, count = scene.stage, len(room.cards)
    height = min(stage.caption_top, 1074)
    top, width = (stage.caption_top - height) / 2, count * (_CARD_WIDTH + _GAP) - _GAP
    page = stage.rect(stage.width / 2 - 928, top + 20, 1856, height - 36)
    row = stage.rect((stage.width - width) / 2, top + 244, width, height - 244 - 140)
    scene.layer(_draw_heading, room.menu, count, page)
    for at, place in enumerate(columns(row, count, scene.px(_GAP))):
        scene.layer(_draw_card, room, at, place, part=at)
    focus = room.menu.focus
    scene.layer(_draw_note, room.cards[focus].terms if focus < count else room.menu.detail, page)


def _draw_heading(scene: Scene, menu: MenuModel, cards: int, page: Rect) -> None:
    px = scene.px
    if menu.back:
        scene.button(Rect(page.x, page.y + px(6), px(210), px(60)), menu.back, size=26)
    draw_marquee(
        scene, menu.title, Rect(page.x + px(400), page.y, page.w - px(800), px(124)), False
    )
    for index in range(cards, len(menu.rows)):
        draw_tile(scene, menu, index, Rect(page.right - px(340), page.y + px(6), px(340), px(60)))
    scene.pill(menu.intro, Rect(page.x, page.y + px(136), page.w, px(56)), 30, scene.theme.panel)


def _draw_note(scene: Scene, text: str, page: Rect) -> None:
    if text:
        note = Rect(page.x, page.bottom - scene.px(76), page.w, scene.px(76))
        scene.panel(note, radius=18)
        inside = note.inflate(-scene.px(32), -scene.px(6))
        scene.text(text, inside, 30, weight="regular", wraps=True)


def _draw_card(scene: Scene, room: RoomModel, at: int, place: Rect) -> None:
    theme, px, card, row = scene.theme, scene.px, room.cards[at], room.menu.rows[at]
    scene.hotspots.append(Hotspot(place.inflate(0, px(2 * _LIFT + 30)), row.target))
    if at == room.menu.focus:
        place = place.move(0, -px(_LIFT))
        draw_focus(scene, place)
    colour = theme.fold if card.is_locked else theme.neon if card.is_duel else theme.neon_cool
    scene.box(place, theme.panel, colour, radius=22, edge_width=4)
    window = place.inflate(-px(20), -px(20))
    window.h = place.h * 36 // 100
    scene.box(window, blend(theme.wall, colour, 0.3), radius=14)
    scene.put(rays(scene.art, window.h, colour), window.center)
    side = window.h * 5 // 6
    if card.is_duel:
        face = page_portrait(scene.art, card.picture, "idle", side)
        scene.put(face, window.center, _LOCKED_LIGHT / 255 if card.is_locked else 1.0)
    else:
        scene.put(picture(scene.art, card.picture, side), window.center)

    name = Rect(window.x, window.bottom + px(4), window.w, px(72))
    scene.text(row.label, name, 36, weight=theme.display, wraps=True)
    about, goal = rows(Rect(name.bottomleft, (name.w, place.bottom - px(40) - name.bottom)), 2, 0)
    scene.text(card.about, about.inflate(-px(20), 0), 26, theme.quiet, weight="regular", wraps=True)
    scene.box(goal, theme.wall, radius=14)
    if card.has_star is not None:
        badge = star(scene.art, card.has_star, px(56), theme.quiet)
        scene.put(badge, (goal.x + px(36), goal.centery))
        goal = Rect(goal.x + px(62), goal.y, goal.w - px(62), goal.h)
    scene.text(card.goal, goal.inflate(-px(14), -px(8)), 27, wraps=True)

    tag = moved(Rect(0, 0, place.w, px(56)), place.midbottom)
    if card.is_locked:
        draw_amount(scene, card.fee, tag, 32, theme.wall, "lock", theme.fold)
    else:
        draw_amount(scene, card.fee, tag, 32, theme.call, edge=theme.win)
