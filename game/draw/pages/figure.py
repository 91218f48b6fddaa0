"""The picture beside a menu: a room of the Circuit, a trophy, a hand of cards or a chart."""

import pygame
from pygame import Rect

from game.draw.art.portraits import portrait
from game.draw.art.rooms import room_preview
from game.draw.kit.layout import CARD_SHAPE, columns
from game.draw.kit.scene import Scene
from game.draw.kit.shapes import dimmed
from game.draw.kit.sprites import Look
from game.draw.kit.theme import load_theme
from game.draw.kit.vector import render_svg
from game.draw.pages.chart import draw_chart
from game.draw.table.cards import draw_card
from game.ui.models.figures import Chart, Cup, Fan, Figure, RoomPicture


def draw_figure(scene: Scene, figure: Figure | None, detail: str, area: Rect) -> None:
    scene.box(area, scene.theme.wall, scene.theme.panel_edge)
    inside = area.inflate(-scene.px(28), -scene.px(28))
    below = Rect(inside.x, inside.bottom, inside.w, 0)
    if detail:
        below.h = scene.px(scene.stage.grown(150, 260))
        below.bottom = inside.bottom
        inside.h -= below.h
        scene.text(detail, below.inflate(-scene.px(16), -scene.px(10)), 28, bold=False, wraps=True)
    match figure:
        case Chart():
            draw_chart(scene, figure, inside)
        case RoomPicture():
            _draw_room(scene, figure, inside)
        case Cup():
            side = min(inside.size) * 3 // 4
            scene.put(_emblem(scene, "trophy", side, dim=not figure.is_won), inside.center)
        case Fan():
            for card, place in zip(figure.cards, columns(inside, 5, scene.px(8)), strict=False):
                draw_card(scene, card, place.inflate(0, place.w * CARD_SHAPE - place.h))


def _emblem(scene: Scene, name: str, side: int, dim: bool = False) -> pygame.Surface:
    def draw() -> pygame.Surface:
        picture = render_svg(name, (side, side))
        return dimmed(picture, 60) if dim else picture

    return scene.art.sprite((name, side, dim), draw)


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
        lock = _emblem(scene, "lock", area.h // 5)
        scene.put(lock, (area.centerx, area.bottom - area.h * 0.16))
