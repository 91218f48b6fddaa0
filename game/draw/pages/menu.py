"""Menus and pages of prose."""

import pygame
from pygame import Rect

from game.draw.kit import lettering
from game.draw.kit.hotspots import Adjust, Choose, Hotspot, Key, Reveal
from game.draw.kit.layout import CARD_SHAPE
from game.draw.kit.scene import Scene
from game.draw.kit.vector import render_svg
from game.draw.pages.figure import draw_figure
from game.draw.table.cards import draw_card
from game.draw.table.celebration import confetti
from game.ui.core.menu import Item, Menu

_TEXT, _PROSE_TEXT, _INTRO_TEXT = 34, 30, 28
_FIGURE_HEIGHT = 600
_ROW_GAP = 6


class MenuView:
    """Remembers how far the list is scrolled, so that rows stay put under the mouse."""

    def __init__(self) -> None:
        self._menu: Menu | None = None
        self._first = 0

    def draw_page(self, scene: Scene, menu: Menu) -> None:
        stage, page = scene.stage, menu.page
        has_figures = bool(page.figure) or any(item.figure for item in page.items)
        width = stage.grown(1760 if has_figures else 1400 if page.look == "prose" else 1100, 1860)
        room = stage.rect((stage.width - width) / 2, 24, width, stage.caption_top - 40)
        inner_width = room.w - scene.px(96)
        list_width = round(inner_width * stage.grown(0.52, 0.62)) if has_figures else inner_width
        header = stage.px(stage.grown(104, 140))
        intro = _intro_height(scene, page.intro, inner_width)
        emblem = scene.px(200) if page.look == "victory" else 0
        needed = sum(
            _row_height(scene, menu, item, list_width) + scene.px(_ROW_GAP) for item in page.items
        )
        needed = max(needed, scene.px(_FIGURE_HEIGHT)) if has_figures else needed
        panel = room.inflate(0, min(0, emblem + header + intro + needed + scene.px(36) - room.h))
        draw_frame(scene, panel)
        if emblem:
            confetti(scene, (panel.centerx, panel.y + emblem))
            trophy = scene.art.part("trophy", lambda: render_svg("trophy", (scene.px(180),) * 2))
            scene.put(trophy, (panel.centerx, panel.y + scene.px(120)))
        top = panel.y + emblem
        draw_heading(
            scene,
            Rect(panel.x, top, panel.w, header),
            page.title,
            with_back=page.look in ("list", "prose"),
        )
        left = panel.x + scene.px(48)
        scene.text(
            page.intro,
            Rect(left, top + header - scene.px(10), inner_width, intro),
            _INTRO_TEXT,
            scene.theme.quiet,
            bold=False,
            wraps=True,
        )
        top += header + intro
        area = Rect(left, top, list_width, panel.bottom - top - scene.px(28))
        self.draw_items(scene, menu, area)
        if has_figures:
            gap = scene.px(44)
            side = Rect(area.right + gap, top, inner_width - list_width - gap, area.h - scene.px(8))
            draw_figure(scene, menu.item.figure or page.figure, menu.item.detail, side)

    def draw_items(self, scene: Scene, menu: Menu, area: Rect) -> None:
        items, gap = menu.page.items, scene.px(_ROW_GAP)
        heights = [
            min(area.h - gap, _row_height(scene, menu, item, area.w)) + gap for item in items
        ]
        self._first = min(self._first if menu is self._menu else 0, menu.index)
        self._menu = menu
        while sum(heights[self._first : menu.index + 1]) > area.h:
            self._first += 1
        y, shown = area.y, 0
        for index in range(self._first, len(items)):
            if y + heights[index] > area.bottom:
                break
            _draw_item(scene, menu, index, Rect(area.x, y, area.w, heights[index] - gap))
            y, shown = y + heights[index], shown + 1
        if shown < len(items):
            track = Rect(area.right + scene.px(16), area.y, scene.px(12), area.h)
            thumb = Rect(
                track.x,
                track.y + track.h * self._first // len(items),
                track.w,
                max(track.w, track.h * shown // len(items)),
            )
            scene.box(track, scene.theme.raised, radius=6)
            scene.box(thumb, scene.theme.quiet, radius=6)
            pages = (
                (track.y, thumb.y, self._first - shown),
                (thumb.bottom, track.bottom, self._first + 2 * shown - 1),
            )
            for start, end, index in pages:
                side = Rect(track.x - track.w, start, 3 * track.w, end - start)
                scene.hotspots.append(Hotspot(side, Reveal(max(0, min(index, len(items) - 1)))))


def _intro_height(scene: Scene, intro: str, width: int) -> int:
    size = scene.stage.text_px(_INTRO_TEXT)
    lines = lettering.wrap(intro, size, width) if intro else []
    most = scene.px(270)  # longer text shrinks, so that the list keeps its room
    return min(len(lines) * lettering.line_height(size) + scene.px(26 if lines else 0), most)


def draw_frame(scene: Scene, panel: Rect) -> None:
    scene.box(panel, scene.theme.panel, scene.theme.brass, radius=26)


def draw_heading(scene: Scene, row: Rect, title: str, with_back: bool) -> None:
    inside = row.inflate(-scene.px(96), -scene.px(36))
    back = Rect(
        inside.x,
        inside.y + scene.px(4),
        scene.px(scene.stage.grown(210, 340)),
        inside.h - scene.px(8),
    )
    if with_back:
        scene.button(
            back, scene.words("label-back"), Key("esc"), scene.theme.raised, key="Esc", size=26
        )
        inside = inside.inflate(-2 * (back.w + scene.px(12)), 0)
    scene.text(title, inside, 48, scene.theme.neon_cool)


def _row_height(scene: Scene, menu: Menu, item: Item, width: int) -> int:
    stage = scene.stage
    if menu.page.look != "prose" or item.heading:
        return stage.px(stage.grown(84 if item.cards else 68, 112))
    size = stage.text_px(_PROSE_TEXT)
    return len(lettering.wrap(item.label, size, width - scene.px(48))) * lettering.line_height(
        size
    ) + scene.px(14)


def _draw_item(scene: Scene, menu: Menu, index: int, row: Rect) -> None:
    theme, item, look = scene.theme, menu.page.items[index], menu.page.look
    focused = index == menu.index
    scene.hotspots.append(Hotspot(row, Choose(index)))
    if focused and scene.mouse.pressed == Choose(index):
        row = row.inflate(-scene.px(8), -scene.px(4))
    inside = row.inflate(-scene.px(48), 0)
    if look == "prose":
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
            bold=item.heading,
            wraps=True,
        )
        return

    scene.box(
        row,
        theme.accent if focused else theme.raised,
        "" if focused or theme.grain else theme.panel_edge,
    )
    colour = theme.on_accent if focused else theme.text
    if not item.value:
        scene.text(item.label, inside, _TEXT, colour, align="left" if look == "list" else "centre")
        return
    arrows = 2 * row.h * 2 // 3 if item.adjust else 0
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
    )
    colour = colour if focused else theme.chips
    scene.text(
        item.value, value.inflate(-arrows, 0), _TEXT, colour, align="centre" if arrows else "right"
    )
    if item.adjust:
        for direction, x in ((-1, value.x), (1, value.right - arrows // 2)):
            _draw_arrow(scene, Rect(x, row.y, arrows // 2, row.h), Adjust(index, direction), colour)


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
