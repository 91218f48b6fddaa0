"""Draws the parts that pages share: the framed panel, headings, tabs and rows of small buttons."""

from collections.abc import Sequence

from pygame import Rect

from game.draw.kit.canvas import Hotspot
from game.draw.kit.layout import columns, rows
from game.draw.kit.scene import Scene
from game.draw.kit.theme import blend
from game.ui.models.pages import MenuModel
from game.ui.models.targets import Button, ShowTab


def draw_panel(scene: Scene, panel: Rect) -> None:
    """Draw a page's panel: dark cloth inside a table's padded rail, or plain for low vision."""
    theme, px = scene.theme, scene.px
    if scene.art.look.is_plain:
        scene.box(panel, theme.panel, theme.brass, radius=26)
        return
    cloth = blend(theme.felt_edge, theme.wall, 0.35)
    scene.box(panel, theme.rail, theme.rail_light, radius=34, edge_width=4)
    scene.box(panel.inflate(-px(22), -px(22)), cloth, theme.brass, radius=24)


def centred_panel(scene: Scene, row_count: int) -> list[Rect]:
    """Draw a centred panel, and return its equal rows. The first row is for the heading."""
    stage = scene.stage
    width = stage.grown(1240, 1800)
    height = min(row_count * stage.grown(116, 170), stage.caption_top - 32)
    panel = stage.rect((stage.width - width) / 2, (stage.caption_top - height) / 2, width, height)
    draw_panel(scene, panel)
    heading, *body = rows(panel.inflate(0, -scene.px(24)), row_count, 0)
    return [heading, *(row.inflate(-scene.px(96), 0) for row in body)]


def draw_heading(scene: Scene, row: Rect, title: str, back: Button | None) -> None:
    inside = row.inflate(-scene.px(96), -scene.px(36))
    if back:
        width = scene.px(scene.stage.grown(210, 340))
        place = Rect(inside.x, inside.y + scene.px(4), width, inside.h - scene.px(8))
        scene.button(place, back, size=26)
        inside = inside.inflate(-2 * (width + scene.px(12)), 0)
    scene.text(title, inside, 48, scene.theme.neon_cool, weight=scene.theme.display)


_BULB_SPACING, _BULB_SECONDS, _CHASE_SECONDS = 34, 0.12, 1.8


def draw_marquee(scene: Scene, title: str, room: Rect, is_lit: bool) -> None:
    """Draw a title on a theatre's sign. If it is lit, its bulbs chase round for a moment."""
    theme, px = scene.theme, scene.px
    width = max(px(560), scene.text_width(title, 68, theme.display) + px(150))
    sign = room.inflate(min(0, width - room.w), 0)
    if theme.is_high_contrast:
        draw_panel(scene, sign)
    else:
        scene.glow(sign, f"{theme.neon}90" if is_lit else "#000000b0", radius=26, spread=16)
        scene.box(sign, "#7a1238" if is_lit else "#2c2448", theme.brass, radius=26, edge_width=4)
        scene.box(sign.inflate(-px(44), -px(44)), "#1c0a20", radius=12)
        _draw_bulbs(scene, sign.inflate(-px(56), -px(26)), is_lit)
    scene.text(title, sign.inflate(-px(90), -px(36)), 68, weight=theme.display)


def _draw_bulbs(scene: Scene, edge: Rect, is_lit: bool) -> None:
    count = edge.w // scene.px(_BULB_SPACING)
    beats = range(round(_CHASE_SECONDS / _BULB_SECONDS) if is_lit else 0)
    beat = sum(scene.clock.has_reached(each * _BULB_SECONDS) for each in beats)
    bulb = Rect(0, 0, scene.px(11), scene.px(11))
    for at in range(count + 1):
        is_on = is_lit and (beat == len(beats) or (at - beat) % 3 != 0)
        for y in (edge.y, edge.bottom):
            place = bulb.move_to(center=(edge.x + edge.w * at // count, y))
            scene.box(place, "#fff6d0" if is_on else "#7a6460", radius=6)


def draw_tabs(scene: Scene, names: Sequence[str], chosen: int, row: Rect) -> None:
    theme, px = scene.theme, scene.px
    row = row.inflate(min(0, len(names) * px(scene.stage.grown(380, 560)) - row.w), 0)
    for at, place in enumerate(columns(row, len(names), px(8))):
        scene.hotspots.append(Hotspot(place, ShowTab(at)))
        if at == chosen:
            scene.box(place, theme.neon_cool, theme.text, edge_width=3)
        else:
            is_hovered = scene.mouse.over == ShowTab(at)
            scene.box(place, theme.raised, theme.text if is_hovered else theme.panel_edge)
        colour = theme.wall if at == chosen else theme.text
        label = place.inflate(-px(16), -px(6))
        scene.text(names[at], label, 30, colour, weight=theme.display, wraps=True)


_GAP = 12


def draw_tile(scene: Scene, menu: MenuModel, index: int, rect: Rect, size: float = 28) -> None:
    theme, row, is_focused = scene.theme, menu.rows[index], index == menu.focus
    scene.hotspots.append(Hotspot(rect, row.target))
    if is_focused and scene.mouse.pressed == row.target:
        rect = rect.inflate(-scene.px(8), -scene.px(4))
    if is_focused:
        scene.box(rect, theme.accent)
    else:
        scene.box(rect, theme.raised, theme.panel_edge)
    text = scene.words.labelled(row.label, row.value)
    colour = theme.on_accent if is_focused else theme.text
    scene.text(text, rect.inflate(-scene.px(24), -scene.px(4)), size, colour, wraps=True)


def draw_tile_row(
    scene: Scene, menu: MenuModel, indices: Sequence[int], area: Rect, size: float = 28
) -> None:
    for index, rect in zip(indices, columns(area, len(indices), scene.px(_GAP)), strict=True):
        draw_tile(scene, menu, index, rect, size)
