"""Draws the picture beside a menu, such as a room, a graph, a QR code or a kit."""

import math
from collections.abc import Sequence
from dataclasses import replace
from functools import partial
from typing import assert_never

import pygame
from pygame import Rect

from game.draw.arcade.kits import draw_kits
from game.draw.art.backdrops import vignette
from game.draw.art.characters import page_portrait, portrait_name
from game.draw.art.chips import pile
from game.draw.art.icons import picture, rays, star
from game.draw.kit import fonts
from game.draw.kit.animation import Point, moved
from game.draw.kit.layout import CARD_SHAPE, columns, rows
from game.draw.kit.scene import Scene
from game.draw.kit.shapes import clear_surface
from game.draw.kit.theme import blend, load_theme
from game.draw.table.cards import draw_card
from game.poker.view import Player
from game.ui.models.figures import (
    Emblem,
    Fan,
    Figure,
    Invitation,
    KitShelf,
    LineGraph,
    Outfit,
    Portrait,
    Poster,
    RoomPicture,
    Term,
)
from game.ui.models.pages import MenuModel

_LARGEST_RAYS = 400  # Rays of more units than this take too long to draw in a frame.


def draw_emblem(scene: Scene, emblem: Emblem, area: Rect) -> None:
    theme, px = scene.theme, scene.px
    side = min(*area.size, px(_LARGEST_RAYS))
    if not emblem.is_dim:
        scene.put(rays(scene.art, side, theme.neon_cool), area.center)
    light = 100 if emblem.is_dim else 255
    scene.put(picture(scene.art, emblem.picture, side * 3 // 4, light), area.center)


def draw_outfit(scene: Scene, outfit: Outfit, area: Rect) -> None:
    theme, px = scene.theme, scene.px
    side = min(area.h * 11 // 20, px(280))
    rail = Rect(0, 0, min(area.w - px(20), side * 5 // 2), side)
    rail.midtop = area.centerx, area.centery - side // 5
    round_ends = side / scene.stage.unit / 2
    scene.box(rail, theme.rail, blend(theme.rail_light, theme.brass, 0.3), round_ends)
    cloth = rail.inflate(-side // 7, -side // 7)
    scene.box(cloth, theme.felt, theme.brass, round_ends, edge_width=3)
    face = page_portrait(scene.art, portrait_name(Player(""), 0, (outfit.face,)), "pleased", side)
    scene.put(face, (rail.centerx - side * 0.48, rail.y - side * 0.1))
    card = Rect(0, 0, side * 0.44, side * 0.44 * CARD_SHAPE)
    for across in (0.27, 0.74):
        draw_card(scene, None, moved(card, (rail.centerx + side * across, rail.centery)))
    heap = pile(scene.art, 900, 20, chip_width=42)
    scene.put(heap, (rail.centerx - side * 0.48, rail.centery + side * 0.16))


_TEXT = 22
_OVERSAMPLE = 2


def _gridlines(low: float, high: float) -> range:
    """Return three to six round values for the grid, from below ``low`` to above ``high``."""
    rough = max(high - low, 10) / 4
    tens = int(10 ** math.floor(math.log10(rough)))
    step = next(tens * factor for factor in (1, 2, 5, 10) if tens * factor >= rough)
    first = step * math.floor(low / step)
    return range(first, max(step * math.ceil(high / step), first + 2 * step) + 1, step)


def draw_line_graph(scene: Scene, graph: LineGraph, area: Rect) -> None:
    words, theme, curve = scene.words, scene.theme, graph.curve
    values = [value for _, value in curve.samples]
    levels = _gridlines(min(values), max(values))
    line, gap = scene.stage.text_px(_TEXT * 1.3), scene.px(12)
    margin = min(max(scene.text_width(words.number(v), _TEXT) for v in levels), area.w // 3)
    plot = Rect(
        area.x + margin + gap,
        area.y + 2 * line,
        area.w - margin - 2 * gap,
        area.h - 3 * line - line // 2,
    )

    def place(count: int, value: float) -> Point:
        up = (value - levels[0]) / (levels[-1] - levels[0])
        return plot.x + plot.w * count / max(1, curve.count), plot.bottom - plot.h * up

    scene.text(graph.up, Rect(area.topleft, (area.w, line)), _TEXT, theme.neon_cool)
    for level in levels:
        y = round(place(0, level)[1])
        scene.box(
            Rect(plot.x, y, plot.w, scene.px(2)),
            theme.raised if level else theme.quiet,
            radius=1,
            edge_width=0,
        )
        label = Rect(area.x, y - line // 2, margin, line)
        scene.text(words.number(level), label, _TEXT, theme.quiet, align="right", weight="regular")
    across = Rect(plot.x, area.bottom - line, plot.w, line)
    scene.text(
        words.labelled(graph.across, words.number(curve.count)),
        across,
        _TEXT,
        theme.quiet,
        align="right",
        weight="regular",
    )

    points = [place(*sample) for sample in curve.samples]
    around = plot.inflate(gap, gap)
    drawn = scene.art.sprite(("graph", curve, around.size), lambda: _trace(scene, points, around))
    scene.put(drawn, around.center)
    marked = curve.count if graph.marked is None else graph.marked
    dot = Rect(0, 0, scene.px(22), scene.px(22))
    dot = moved(dot, place(marked, dict(curve.samples)[marked]))
    scene.box(dot, theme.accent, theme.wall, radius=11, edge_width=3)


def _trace(scene: Scene, points: list[Point], around: Rect) -> pygame.Surface:
    colour, width = scene.theme.win, scene.px(4) * _OVERSAMPLE
    large = clear_surface((around.w * _OVERSAMPLE, around.h * _OVERSAMPLE), colour)
    path = [((x - around.x) * _OVERSAMPLE, (y - around.y) * _OVERSAMPLE) for x, y in points]
    if len(path) > 1:
        floor = large.height - scene.px(6) * _OVERSAMPLE
        pygame.draw.polygon(
            large, f"{colour}28", [*path, (path[-1][0], floor), (path[0][0], floor)]
        )
        pygame.draw.lines(large, colour, False, path, width)
        for point in path:
            pygame.draw.circle(large, colour, point, width / 2)
    return pygame.transform.smoothscale(large, around.size)


_MARGIN = 4  # A camera needs this many white squares around the code to find it.


def _qr_code(squares: tuple[bytes, ...], scale: int) -> pygame.Surface:
    side = (len(squares) + 2 * _MARGIN) * scale
    picture = pygame.Surface((side, side))
    picture.fill("white")
    for y, row in enumerate(squares):
        for x in (x for x, is_dark in enumerate(row) if is_dark):
            picture.fill("black", ((x + _MARGIN) * scale, (y + _MARGIN) * scale, scale, scale))
    return picture


def draw_invitation(scene: Scene, invitation: Invitation, area: Rect) -> None:
    squares, words_height = invitation.squares, area.h // 4
    scale = max(1, min(area.w, area.h - words_height) // (len(squares) + 2 * _MARGIN))
    code = scene.art.sprite(("qr", squares, scale), lambda: _qr_code(squares, scale))
    scene.put(code, (area.centerx, area.y + (area.h - words_height) / 2))
    first, second = rows(Rect(area.x, area.bottom - words_height, area.w, words_height), 2, 0)
    scene.text(invitation.address, first, 52)
    scene.text(scene.words("label-code", code=invitation.code), second, 60, scene.theme.accent)


_DETAIL = 28


def detail_height(scene: Scene, menu: MenuModel, width: int) -> int:
    """Return the height of the page's longest description, so that the picture keeps its size."""
    size, longest = scene.stage.text_px(_DETAIL), max((row.detail for row in menu.rows), key=len)
    lines = len(fonts.wrap(longest, size, width - scene.px(44)))
    least, most = (scene.px(scene.stage.grown(*each)) for each in ((150, 260), (260, 360)))
    return max(least, min(lines * fonts.line_height(size) + scene.px(20), most))


def draw_figure(scene: Scene, menu: MenuModel, area: Rect) -> None:
    figure, detail = menu.figure, menu.detail
    scene.box(area, scene.theme.wall, scene.theme.panel_edge)
    inside = area.inflate(-scene.px(28), -scene.px(28))
    below = Rect(inside.x, inside.bottom, inside.w, 0)
    if isinstance(figure, Term):  # A term's definition gets most of the space.
        below = inside.inflate(-scene.px(24), -inside.h // 4).move(0, inside.h // 16)
        inside.h = below.y - inside.y
        scene.text(detail, below, 40, weight="regular", wraps=True)
    elif detail:
        below.h = min(detail_height(scene, menu, area.w), inside.h * 2 // 3)
        below.bottom = inside.bottom
        inside.h -= below.h
        scene.text(
            detail,
            below.inflate(-scene.px(16), -scene.px(10)),
            _DETAIL,
            weight="regular",
            wraps=True,
        )
    draw_picture(scene, figure, inside)


def draw_picture(scene: Scene, figure: Figure | None, area: Rect) -> None:
    match figure:
        case LineGraph():
            draw_line_graph(scene, figure, area)
        case RoomPicture():
            _draw_room(scene, figure, area)
        case Fan():
            for card, place in zip(figure.cards, columns(area, 5, scene.px(8)), strict=False):
                draw_card(scene, card, place.inflate(0, place.w * CARD_SHAPE - place.h))
        case Emblem():
            draw_emblem(scene, figure, area)
        case KitShelf():
            draw_kits(scene, figure, area)
        case Outfit():
            draw_outfit(scene, figure, area)
        case Term():
            scene.text(figure.name, area, 56, scene.theme.neon_cool, wraps=True)
        case Invitation():
            draw_invitation(scene, figure, area)
        case Portrait():
            _draw_vignette(scene, figure.room, [figure.player], area, figure.is_met)
        case Poster() | None:  # Only the title screen draws posters.
            pass
        case _:
            assert_never(figure)


def _draw_vignette(
    scene: Scene, room: str, players: Sequence[Player], area: Rect, are_met: bool
) -> None:
    look = replace(scene.art.look, theme=load_theme(scene.frame.appearance.theme, room))
    wanted = room, tuple(player.character or "" for player in players), area.size
    draw = partial(vignette, look, *wanted, are_met)
    if drawn := scene.art.awaited_sprite((*wanted, are_met), draw):
        scene.put(drawn, area.center)


def _draw_room(scene: Scene, room: RoomPicture, area: Rect) -> None:
    _draw_vignette(scene, room.room, room.regulars, area, are_met=room.is_open)
    side = scene.px(44)
    plate = Rect(
        area.x + side // 4, area.y + side // 4, side * (len(room.stars) + 1), side * 5 // 4
    )
    scene.panel(plate, radius=28)
    if room.is_open:
        draw_stars(scene, room.stars, plate.inflate(0, -side // 3))
    else:
        scene.put(picture(scene.art, "lock", side), plate.center)


def draw_stars(scene: Scene, stars: Sequence[bool], row: Rect) -> None:
    for at, is_won in enumerate(stars):
        centre = row.centerx + (at - (len(stars) - 1) / 2) * row.h * 1.15, row.centery
        scene.put(star(scene.art, is_won, row.h, scene.theme.quiet), centre)
