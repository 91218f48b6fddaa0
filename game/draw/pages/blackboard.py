"""Draws the teacher and her blackboard, which the school and Training share, and the lessons."""

import math
from functools import partial

from pygame import Rect

from game.draw.art.characters import whole_figure
from game.draw.art.icons import picture
from game.draw.kit.canvas import Hotspot
from game.draw.kit.layout import columns, rows
from game.draw.kit.scene import Scene
from game.draw.kit.small_table import TABLE_EDGE
from game.draw.pages.panel import draw_heading, draw_panel
from game.ui.models.figures import Emblem
from game.ui.models.pages import TEACHER, MenuModel

_TEACHERS_SIDE, _TEACHERS_SCALE = 420, 4.3
SLATE, SMUDGE, CHALK, _WOOD = "#1c3a32", "#4c6e62", "#d4e8dc", "#9a683a"


def board_place(scene: Scene) -> Rect:
    stage, taken = scene.stage, 0 if scene.art.look.is_plain else _TEACHERS_SIDE
    return stage.rect(stage.width / 2 - 930 + taken, 24, 1860 - taken, stage.caption_top - 40)


def draw_board(scene: Scene, board: Rect) -> None:
    if scene.art.look.is_plain:
        draw_panel(scene, board)
        return
    scene.glow(board, "#000000a0", radius=14, spread=20)
    scene.box(board, SLATE, _WOOD, radius=18, edge_width=14)


def draw_teacher(scene: Scene, expression: str, is_reacting: bool) -> None:
    """Draw the teacher behind her desk. She jumps when an answer is given."""
    stage, px = scene.stage, scene.px
    desk = stage.rect(stage.width / 2 - 946, stage.caption_top - 206, _TEACHERS_SIDE + 4, 190)
    scale = _TEACHERS_SCALE * stage.unit
    draw = partial(whole_figure, TEACHER, scale, expression)
    if figure := scene.art.awaited_sprite((TEACHER, expression), draw):
        jump = px(26) * scene.clock.pulse(0, 0.45) if is_reacting else 0
        top = desk.y + px(14) - TABLE_EDGE * scale - jump
        scene.box(desk.inflate(-px(28), 0), "#5a361e", "#3a2214", radius=8, edge_width=4)
        scene.box(desk.inflate(-px(100), -px(84)).move(0, px(14)), "#4a2c18", _WOOD, radius=8)
        scene.box(Rect(desk.topleft, (desk.w, px(40))), _WOOD, "#5a361e", radius=10)
        scene.put(figure, (desk.centerx, top + figure.height / 2))
        scene.put(picture(scene.art, "charms/owl", px(84)), (desk.centerx, desk.y + px(108)))


def draw_teachers_bubble(scene: Scene, area: Rect) -> None:
    theme, px = scene.theme, scene.px
    scene.box(area, theme.card, radius=28)
    tail = picture(scene.art, "tail", px(100), ink=theme.card)
    scene.put(tail, (area.x - px(48), area.centery - px(20)))


def draw_school(scene: Scene, menu: MenuModel) -> None:
    """Draw the list of lessons and drills, chalked in two columns."""
    theme, px, board = scene.theme, scene.px, board_place(scene)
    draw_board(scene, board)
    draw_teacher(scene, "idle", is_reacting=False)
    header = Rect(board.x, board.y + px(10), board.w, px(scene.stage.grown(104, 140)))
    draw_heading(scene, header, menu.title, menu.back)
    intro = Rect(board.x + px(48), header.bottom - px(16), board.w - px(96), px(48))
    scene.text(menu.intro, intro, 28, CHALK, weight="regular")
    area = Rect(intro.x, intro.bottom + px(12), intro.w, board.bottom - intro.bottom - px(56))
    each = math.ceil(len(menu.rows) / 2)
    places = [place for half in columns(area, 2, px(24)) for place in rows(half, each, px(10))]
    for at, (row, place) in enumerate(zip(menu.rows, places, strict=False)):
        is_focused = at == menu.focus
        scene.hotspots.append(Hotspot(place, row.target))
        scene.box(place, theme.accent if is_focused else SLATE, "" if is_focused else SMUDGE)
        inside, ink = place.inflate(-px(32), -px(8)), theme.on_accent if is_focused else theme.text
        if isinstance(row.figure, Emblem):
            side = place.h * 3 // 4
            icon = picture(scene.art, row.figure.picture, side)
            scene.put(icon, (inside.x + side / 2, inside.centery))
            inside = Rect(inside.x + side + px(16), inside.y, inside.w - side - px(16), inside.h)
        if row.icon:  # This is a badge: a star for full marks, or a drill's clock.
            side = place.h // 2
            scene.put(picture(scene.art, row.icon, side), (inside.right - side / 2, inside.centery))
            inside.w -= side + px(8)
        name = Rect(inside.topleft, (inside.w, inside.h * (0.6 if row.value else 1)))
        scene.text(row.label, name, 36, ink, align="left", weight=theme.display)
        mark = Rect(name.bottomleft, (inside.w, inside.h - name.h))
        scene.text(
            row.value, mark, 24, ink if is_focused else CHALK, align="left", weight="regular"
        )
