"""Menus and pages of prose."""

import pygame
from pygame import Rect

from game.draw.art.icons import picture
from game.draw.kit import fonts
from game.draw.kit.canvas import Hotspot
from game.draw.kit.layout import CARD_SHAPE
from game.draw.kit.scene import Scene
from game.draw.kit.shapes import rounded_box, shaded
from game.draw.kit.svg import render_svg
from game.draw.kit.theme import blend
from game.draw.kit.widgets import scroll_bar
from game.draw.pages.illustrations import detail_height, draw_figure
from game.draw.pages.panel import draw_heading, draw_panel
from game.draw.table.cards import draw_card
from game.ui.models.pages import MenuModel, Row
from game.ui.models.targets import Adjust

_TEXT, _PROSE_TEXT, _INTRO_TEXT = 34, 30, 28
_PICTURE_HEIGHT = 450
_ROW_GAP = 6
_USUAL_ICON = "feats/chips"  # This is for an item with no icon, among others that have one.


class MenuPainter:
    """Draws menus, and remembers the scroll position so that rows stay still under the mouse."""

    def __init__(self) -> None:
        self._screen_number = -1
        self._first = 0

    def draw_page(self, scene: Scene, menu: MenuModel) -> None:
        stage, has_figures = scene.stage, menu.has_figures
        if has_figures:
            usual_width = 1760
        elif menu.look == "prose":
            usual_width = 1400
        else:
            usual_width = 1100
        width = stage.grown(usual_width, 1860)
        room = stage.rect((stage.width - width) / 2, 24, width, stage.caption_top - 40)
        inner_width = room.w - scene.px(96)
        list_width = round(inner_width * stage.grown(0.52, 0.62)) if has_figures else inner_width
        header = stage.px(stage.grown(104, 140))
        intro = _intro_height(scene, menu.intro, inner_width)
        listed = sum(
            _row_height(scene, menu, item, list_width) + scene.px(_ROW_GAP) for item in menu.rows
        )
        gap = scene.px(44)
        side_width = inner_width - list_width - gap
        figure_height = scene.px(_PICTURE_HEIGHT) + detail_height(scene, menu, side_width)
        needed = max(listed, figure_height) if has_figures else listed
        panel = room.inflate(0, min(0, header + intro + needed + scene.px(36) - room.h))
        draw_panel(scene, panel)
        top = panel.y
        draw_heading(
            scene,
            Rect(panel.x, top, panel.w, header),
            menu.title,
            menu.back,
        )
        left = panel.x + scene.px(48)
        scene.text(
            menu.intro,
            Rect(left, top + header - scene.px(10), inner_width, intro),
            _INTRO_TEXT,
            scene.theme.quiet,
            weight="regular",
            wraps=True,
        )
        top += header + intro
        area = Rect(left, top, list_width, panel.bottom - top - scene.px(28))
        self.draw_rows(scene, menu, area)
        if has_figures:
            side = Rect(area.right + gap, top, side_width, area.h - scene.px(8))
            draw_figure(scene, menu, side)

    def draw_rows(self, scene: Scene, menu: MenuModel, area: Rect) -> None:
        items, gap = menu.rows, scene.px(_ROW_GAP)
        heights = [
            min(area.h - gap, _row_height(scene, menu, item, area.w)) + gap for item in items
        ]
        is_same_menu = scene.frame.screen_number == self._screen_number
        self._first = min(self._first if is_same_menu else 0, menu.focus)
        self._screen_number = scene.frame.screen_number
        while sum(heights[self._first : menu.focus + 1]) > area.h:
            self._first += 1
        y, shown = area.y, 0
        for index in range(self._first, len(items)):
            if y + heights[index] > area.bottom:
                break
            _draw_item(scene, menu, index, Rect(area.x, y, area.w, heights[index] - gap))
            y, shown = y + heights[index], shown + 1
        if shown < len(items):
            track = Rect(area.right + scene.px(16), area.y, scene.px(12), area.h)
            scroll_bar(scene, track, self._first, shown, len(items))


def _intro_height(scene: Scene, intro: str, width: int) -> int:
    size = scene.stage.text_px(_INTRO_TEXT)
    lines = fonts.wrap(intro, size, width) if intro else []
    most = scene.px(270)  # Longer text shrinks, so that the list keeps its room.
    return min(len(lines) * fonts.line_height(size) + scene.px(26 if lines else 0), most)


def _row_height(scene: Scene, menu: MenuModel, item: Row, width: int) -> int:
    stage = scene.stage
    if menu.look != "prose" or item.heading:
        return stage.px(stage.grown(84 if item.cards else 68, 112))
    size = stage.text_px(_PROSE_TEXT)
    lines = fonts.wrap(item.label, size, width - scene.px(48))
    return len(lines) * fonts.line_height(size) + scene.px(14)


def _draw_item(scene: Scene, menu: MenuModel, index: int, row: Rect) -> None:
    theme, item, look = scene.theme, menu.rows[index], menu.look
    focused = index == menu.focus
    scene.hotspots.append(Hotspot(row, item.target))
    if focused and scene.mouse.pressed == item.target:
        row = row.inflate(-scene.px(8), -scene.px(4))
    inside = row.inflate(-scene.px(48), 0)
    if look == "prose" or item.heading:
        if focused:
            scene.box(row, theme.raised, theme.accent, edge_width=3)
        colour = theme.neon_cool if item.heading else theme.text
        card_width = int((row.h - scene.px(12)) / CARD_SHAPE)
        for at, card in enumerate(reversed(item.cards), 1):
            draw_card(
                scene,
                card,
                Rect(
                    inside.right - at * (card_width + scene.px(6)),
                    row.y + scene.px(6),
                    card_width,
                    row.h - scene.px(12),
                ),
            )
        inside.w -= len(item.cards) * (card_width + scene.px(8))
        scene.text(
            item.label,
            inside,
            _TEXT if item.heading else _PROSE_TEXT,
            colour,
            align="left",
            weight="bold" if item.heading else "regular",
            wraps=True,
        )
        return

    _draw_plate(scene, row, focused)
    colour = theme.on_accent if focused else theme.text
    if any(each.icon for each in menu.rows) and not scene.art.look.is_plain:
        side = row.h - scene.px(10)
        icon = picture(scene.art, item.icon or _USUAL_ICON, side)
        scene.put(icon, (row.x + scene.px(16) + side / 2, row.centery))
        inside = Rect(inside.x + row.h, inside.y, inside.w - row.h, inside.h)
    if not item.value:
        scene.text(item.label, inside, _TEXT, colour, align="left", weight=theme.display)
        return
    arrows = 2 * row.h * 2 // 3 if item.arrows else 0
    value_width = min(
        max(scene.text_width(item.value, _TEXT) + arrows + scene.px(16), inside.w // 3),
        round(inside.w * 0.56),
    )
    value = Rect(inside.right - value_width, inside.y, value_width, inside.h)
    scene.text(
        item.label,
        Rect(inside.topleft, (inside.w - value.w - scene.px(16), inside.h)),
        _TEXT,
        colour,
        align="left",
        weight=theme.display,
    )
    colour = colour if focused else theme.chips
    scene.text(
        item.value, value.inflate(-arrows, 0), _TEXT, colour, align="centre" if arrows else "right"
    )
    for arrow, x in zip(item.arrows, (value.x, value.right - arrows // 2), strict=False):
        _draw_arrow(scene, Rect(x, row.y, arrows // 2, row.h), arrow, colour)


def _draw_plate(scene: Scene, row: Rect, is_focused: bool) -> None:
    theme = scene.theme
    if theme.is_high_contrast:
        fill, edge = (theme.accent, "") if is_focused else (theme.raised, theme.panel_edge)
        scene.box(row, fill, edge)
        return
    fill = theme.accent if is_focused else blend(theme.felt_edge, theme.felt, 0.22)
    style = row.size, scene.px(14), fill, blend(fill, "#ffffff", 0.18), scene.px(2)
    plate = scene.art.sprite(("plate", style), lambda: shaded(rounded_box(*style), 255, 205))
    scene.put(plate, row.center)


def _draw_arrow(scene: Scene, rect: Rect, target: Adjust, colour: str) -> None:
    side = round(
        rect.w * (0.8 if scene.mouse.over == target and scene.mouse.pressed != target else 0.55)
    )

    def draw() -> pygame.Surface:
        return pygame.transform.flip(
            render_svg("arrow", (side, side), ink=colour), target.direction < 0, False
        )

    scene.put(scene.art.sprite(("arrow", side, colour, target.direction), draw), rect.center)
    scene.hotspots.append(Hotspot(rect, target))
