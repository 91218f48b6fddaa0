"""The picture beside a menu: a room, a trophy, cards, a chart, or one of the arcade's."""

from typing import assert_never

from pygame import Rect

from game.draw.art.pictures import picture
from game.draw.art.portraits import portrait
from game.draw.art.rooms import room_preview
from game.draw.kit.layout import CARD_SHAPE, columns
from game.draw.kit.motion import moved
from game.draw.kit.scene import Scene
from game.draw.kit.sprites import Look
from game.draw.kit.theme import load_theme
from game.draw.pages.arcade_figures import draw_door, draw_emblem, draw_outfit, draw_score_card
from game.draw.pages.chart import draw_chart
from game.draw.table.cards import draw_card
from game.ui.models.figures import (
    Chart,
    Cup,
    DoorPicture,
    Emblem,
    Fan,
    Figure,
    Outfit,
    Portrait,
    RoomPicture,
    ScoreCard,
    Term,
)


def draw_figure(scene: Scene, figure: Figure | None, detail: str, area: Rect) -> None:
    scene.box(area, scene.theme.wall, scene.theme.panel_edge)
    inside = area.inflate(-scene.px(28), -scene.px(28))
    below = Rect(inside.x, inside.bottom, inside.w, 0)
    if isinstance(figure, Term):  # its meaning is what matters
        below = inside.inflate(-scene.px(24), -inside.h // 4).move(0, inside.h // 16)
        inside.h = below.y - inside.y
        scene.text(detail, below, 40, bold=False, wraps=True)
    elif detail:
        below.h = scene.px(scene.stage.grown(150, 260))
        below.bottom = inside.bottom
        inside.h -= below.h
        scene.text(detail, below.inflate(-scene.px(16), -scene.px(10)), 28, bold=False, wraps=True)
    draw_picture(scene, figure, inside)


def draw_picture(scene: Scene, figure: Figure | None, area: Rect) -> None:
    match figure:
        case Chart():
            draw_chart(scene, figure, area)
        case RoomPicture():
            _draw_room(scene, figure, area)
        case Cup():
            side, light = min(area.size) * 3 // 4, 255 if figure.is_won else 60
            scene.put(picture(scene.art, "trophy", side, light), area.center)
        case Fan(cards=(card,)):
            width = round(min(area.w * 0.7, area.h * 0.9 / CARD_SHAPE))
            draw_card(scene, card, moved(Rect(0, 0, width, width * CARD_SHAPE), area.center))
        case Fan():
            for card, place in zip(figure.cards, columns(area, 5, scene.px(8)), strict=False):
                draw_card(scene, card, place.inflate(0, place.w * CARD_SHAPE - place.h))
        case Emblem():
            draw_emblem(scene, figure, area)
        case DoorPicture():
            draw_door(scene, figure, area)
        case ScoreCard():
            draw_score_card(scene, figure, area)
        case Outfit():
            draw_outfit(scene, figure, area)
        case Term():
            scene.text(figure.name, area, 56, scene.theme.neon_cool, wraps=True)
        case Portrait() | None:
            pass
        case _:
            assert_never(figure)


def _draw_room(scene: Scene, room: RoomPicture, area: Rect) -> None:
    look = Look(scene.stage, load_theme(scene.frame.appearance.theme, room.room), False)
    scene.put(
        scene.art.sprite((room.room, area.size), lambda: room_preview(look, area.size)), area.center
    )
    count = len(room.regulars)
    side = min(area.w // max(count, 2) - scene.px(24), area.h * 2 // 5)
    row = Rect(0, area.y + area.h // 8, min(area.w, count * (side + scene.px(24))), side)
    row.centerx = area.centerx
    for regular, place in zip(room.regulars, columns(row, count, scene.px(6)), strict=True):
        scene.put(portrait(scene.art, regular.character or "", "idle", side), place.center)
        name = Rect(place.x, place.bottom + scene.px(6), place.w, scene.stage.text_px(36))
        scene.pill(regular.name, name, 26, scene.theme.panel)
    if not room.is_open:
        lock = picture(scene.art, "lock", area.h // 5)
        scene.put(lock, (area.centerx, area.bottom - area.h * 0.16))
