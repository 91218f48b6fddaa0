"""Draws the parts that pages share: the framed panel, the heading and rows of small buttons."""

from collections.abc import Sequence

from pygame import Rect

from game.draw.kit.canvas import Hotspot
from game.draw.kit.layout import columns, rows
from game.draw.kit.scene import Scene
from game.ui.models.pages import MenuModel
from game.ui.models.targets import Button


def draw_panel(scene: Scene, panel: Rect) -> None:
    scene.box(panel, scene.theme.panel, scene.theme.brass, radius=26)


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
    scene.text(title, inside, 48, scene.theme.neon_cool, bold=scene.theme.display)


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
