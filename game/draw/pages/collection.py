"""Draws the collection as a glass case of shelves, with the chosen thing on show beside it."""

import math

from pygame import Rect

from game.draw.art.icons import picture, rays
from game.draw.art.prizes import enlarged_prize, prize_picture
from game.draw.kit.animation import moved
from game.draw.kit.canvas import Hotspot
from game.draw.kit.layout import columns, rows
from game.draw.kit.scene import Scene
from game.draw.kit.widgets import meter, plaque
from game.draw.pages.panel import draw_marquee, draw_tabs
from game.ui.models.rewards import CollectionModel, Exhibit
from game.ui.models.targets import Target

_WOOD, _SHELF, _VELVET = "#4a2a1c", "#7a4e2c", "#54203c"
_MOST_LABELLED = 12  # A fuller case has no room for a label under each thing.


def draw_collection(scene: Scene, collection: CollectionModel) -> None:
    stage, px = scene.stage, scene.px
    area = stage.rect(stage.width / 2 - 930, 18, 1860, stage.caption_top - 34)
    header = Rect(area.topleft, (area.w, px(stage.grown(104, 120))))
    tabs = Rect(area.x, header.bottom + px(12), area.w, px(stage.grown(68, 96)))
    top = tabs.bottom + px(14)
    case = Rect(area.x, top, area.w * stage.grown(0.69, 0.54), area.bottom - top)
    side = Rect(case.right + px(24), top, area.w - case.w - px(24), case.h)
    scene.layer(_draw_header, collection, header, tabs)
    small_side = _draw_case(scene, collection, case)
    scene.layer(_draw_chosen, collection, side, small_side)


def _draw_header(scene: Scene, collection: CollectionModel, header: Rect, tabs: Rect) -> None:
    menu, px = collection.menu, scene.px
    corner = px(scene.stage.grown(400, 520))
    draw_marquee(scene, menu.title, header.inflate(-2 * corner - px(24), 0), is_lit=True)
    row = header.inflate(0, -header.h // 3)
    if menu.back:
        scene.button(Rect(row.topleft, (px(scene.stage.grown(210, 340)), row.h)), menu.back, 26)
    count = Rect(row.right - corner, row.y, corner, row.h)
    scene.pill(menu.intro, count, 30, scene.theme.panel, scene.theme.chips, align="right")
    draw_tabs(scene, collection.tabs, collection.tab, tabs)


def _draw_case(scene: Scene, collection: CollectionModel, case: Rect) -> int:
    """Draw the shelves, and return the side of the pictures on them."""
    theme, px, across = scene.theme, scene.px, collection.columns
    wood, shelf, velvet = (
        (theme.wall, theme.text, theme.wall) if theme.is_high_contrast else (_WOOD, _SHELF, _VELVET)
    )
    scene.box(case, wood, theme.brass, radius=22, edge_width=3)
    inside = case.inflate(-px(32), -px(32))
    scene.box(inside, velvet, radius=10)
    lines = rows(inside, math.ceil(len(collection.exhibits) / across), 0)
    is_labelled = len(collection.exhibits) <= _MOST_LABELLED and not scene.art.look.is_plain
    depth = px(scene.stage.grown(46, 70) if is_labelled else 12)
    side = min(lines[0].h - depth - px(14), (inside.w - px(16)) // across - px(16), px(260))
    for line, row in enumerate(lines):
        plank = Rect(row.x, row.bottom - depth, row.w, depth)
        scene.box(plank, shelf, radius=3)
        cells = columns(Rect(row.x + px(8), row.y, row.w - px(16), row.h - plank.h), across, 0)
        indices = range(line * across, len(collection.exhibits))
        for index, cell in zip(indices, cells, strict=False):
            shown = collection.exhibits[index], collection.menu.rows[index].target
            is_focused = index == collection.menu.focus
            scene.layer(_draw_exhibit, *shown, is_focused, cell, side, part=index)
            if is_labelled:
                label = Rect(cell.x, plank.y, cell.w, plank.h).inflate(-px(20), -px(10))
                entry = collection.menu.rows[index]
                scene.pill(entry.label, label, 24, theme.wall)
                scene.hotspots.append(Hotspot(label, entry.target))
    return side


def _draw_exhibit(
    scene: Scene, exhibit: Exhibit, target: Target, is_focused: bool, cell: Rect, side: int
) -> None:
    theme, px = scene.theme, scene.px
    scene.hotspots.append(Hotspot(cell, target))
    centre = cell.centerx, cell.bottom - px(7) - side // 2
    if is_focused:
        frame = moved(Rect(0, 0, side + px(14), side + px(14)), centre)
        if not theme.is_high_contrast:
            scene.glow(frame, f"{theme.accent}c0", spread=16)
        scene.box(frame, theme.raised, theme.accent, edge_width=5)
    scene.put(prize_picture(scene.art, exhibit.picture, side, exhibit.is_locked), centre)
    if exhibit.is_locked and exhibit.progress:
        track = moved(Rect(0, 0, side * 0.8, px(18)), (cell.centerx, cell.bottom - px(6)))
        meter(scene, track, exhibit.progress, theme.neon_cool)


def _draw_chosen(scene: Scene, collection: CollectionModel, area: Rect, small_side: int) -> None:
    theme, px, menu = scene.theme, scene.px, collection.menu
    exhibit, row = collection.exhibits[menu.focus], menu.rows[menu.focus]
    plaque(
        scene,
        area,
        theme.fold if exhibit.is_locked and not theme.is_high_contrast else theme.neon_cool,
    )
    inside = area.inflate(-px(48), -px(36))
    side = min(px(scene.stage.grown(380, 190)), inside.h * 0.46)
    stand = moved(Rect(0, 0, side, side), (inside.centerx, inside.y + side / 2))
    if not exhibit.is_locked:
        scene.put(rays(scene.art, stand.w, theme.neon_cool), stand.center)
    shown = enlarged_prize(
        scene.art, exhibit.picture, stand.w * 5 // 6, exhibit.is_locked, small_side
    )
    scene.put(shown, stand.center)
    if exhibit.is_locked and exhibit.progress is not None:
        side = stand.w // 4
        scene.put(picture(scene.art, "lock", side), (stand.right - side, stand.bottom - side * 0.7))
    name = Rect(inside.x, stand.bottom, inside.w, px(scene.stage.grown(72, 104)))
    value = Rect(name.bottomleft, (inside.w, px(scene.stage.grown(46, 70))))
    scene.text(row.label, name, 50, weight=theme.display)
    scene.text(row.value, value, 30, theme.chips)
    track = Rect(inside.x + px(40), value.bottom + px(6), inside.w - px(80), px(26))
    if exhibit.is_locked and exhibit.progress is not None:
        meter(scene, track, exhibit.progress, theme.neon_cool)
    detail = Rect(inside.x, track.bottom + px(6), inside.w, inside.bottom - track.bottom - px(6))
    scene.text(row.detail, detail, 30, weight="regular", wraps=True)
