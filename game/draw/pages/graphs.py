"""Draws the Progress pages' bar graphs, with a mark for the expert's figure on each bar."""

from dataclasses import replace

from pygame import Rect

from game.draw.art.icons import picture
from game.draw.kit.canvas import Hotspot
from game.draw.kit.layout import columns, rows
from game.draw.kit.scene import Scene
from game.draw.kit.theme import blend
from game.draw.pages.blackboard import CHALK, SLATE, SMUDGE
from game.draw.pages.panel import draw_tabs, draw_tile_row
from game.ui.models.pages import MenuModel
from game.ui.models.training import Bar, Graph

STREET_COLOURS = ("#5fd0f0", "#7be0a0", "#ffd166", "#ff8fa8")
_WIDEST_BAR = 120
_FAINTNESS = 0.55


def draw_graph(scene: Scene, menu: MenuModel, graph: Graph, board: Rect, body: Rect) -> None:
    px = scene.px
    tabs = Rect(body.x + px(240), board.y + px(32), body.w - px(240), px(62))
    draw_tabs(scene, graph.tabs, graph.tab, tabs)
    buttons = Rect(body.right - px(760), body.bottom - px(56), px(760), px(56))
    draw_tile_row(scene, menu, range(len(graph.bars), len(menu.rows)), buttons, 26)
    key = Rect(body.topleft, (body.w, px(44)))
    area = Rect(body.x, key.bottom + px(8), body.w, buttons.y - key.bottom - px(24))
    if graph.shares:
        shares = Rect(area.right - px(440), area.y, px(440), area.h)
        area.w -= shares.w + px(24)
        _draw_shares(scene, graph.shares, shares)
    if graph.bars:
        _draw_key(scene, graph, key)
        _draw_bars(scene, menu, graph, area)
    else:
        scene.put(picture(scene.art, "charms/hourglass", area.h * 2 // 3), area.center)


def _draw_key(scene: Scene, graph: Graph, row: Rect) -> None:
    px, right = scene.px, row.right
    entries = [*zip(graph.part_names, STREET_COLOURS, strict=False)]
    if any(bar.expert is not None for bar in graph.bars):
        entries.append((scene.words("label-expert"), ""))
    for name, colour in reversed(entries):
        width = min(scene.text_width(name, 24, "regular") + px(4), px(170))
        scene.text(name, Rect(right - width, row.y, width, row.h), 24, CHALK, weight="regular")
        swatch = Rect(0, 0, px(24), px(24 if colour else 7))
        swatch.center = right - width - px(20), row.centery
        scene.box(swatch, colour or scene.theme.text, radius=4)
        right = swatch.x - px(20)
    scene.text(graph.unit, Rect(row.topleft, (right - row.x, row.h)), 26, CHALK, align="left")


def _draw_bars(scene: Scene, menu: MenuModel, graph: Graph, area: Rect) -> None:
    theme, px = scene.theme, scene.px
    # A figure from a few hands can be huge. It is cut short, or it would flatten the others.
    trusted = [bar for bar in graph.bars if not bar.is_faint]
    scaled = trusted if graph.part_names and trusted else graph.bars
    values = [0.0, *(sum(bar.parts) for bar in scaled), *(bar.expert or 0 for bar in graph.bars)]
    highest, lowest = max(values), min(values)
    plot = Rect(area.x, area.y + px(60), area.w, area.h - px(136) - (px(44) if lowest < 0 else 0))
    scale = plot.h / (highest - lowest or 1)
    zero = plot.bottom + round(lowest * scale)
    places = columns(area, len(graph.bars), px(6))
    for index, (bar, place) in enumerate(zip(graph.bars, places, strict=False)):
        place = place.inflate(min(0, px(300) - place.w), 0)
        scene.hotspots.append(Hotspot(place, menu.rows[index].target))
        if index == menu.focus:
            scene.box(place, blend(SLATE, SMUDGE, 0.35), theme.accent, radius=16, edge_width=3)
        grown = scene.clock.eased(0.03 * index, 0.35)
        if (total := sum(bar.parts)) > highest:
            bar = replace(bar, parts=tuple(part * highest / total for part in bar.parts))
        _draw_bar(scene, bar, place, zero, scale * grown, has_losses=lowest < 0)
        label = Rect(place.x + px(6), place.bottom - px(70), place.w - px(12), px(66))
        scene.text(bar.label, label, 26, theme.accent if index == menu.focus else CHALK, wraps=True)
    scene.box(Rect(area.x, zero - px(1), area.w, px(3)), CHALK, radius=1)


def _draw_bar(
    scene: Scene, bar: Bar, place: Rect, zero: int, scale: float, has_losses: bool
) -> None:
    px, total = scene.px, sum(bar.parts)
    width, end = min(place.w * 3 // 5, px(_WIDEST_BAR)), zero
    for part, colour in zip(bar.parts, STREET_COLOURS, strict=False):
        if has_losses:
            colour = STREET_COLOURS[1 if part >= 0 else 3]
        start, end = end, end - round(part * scale)
        if abs(end - start) > 1:
            block = Rect(place.centerx - width // 2, min(start, end), width, abs(end - start))
            scene.box(block, blend(colour, SLATE, _FAINTNESS * bar.is_faint), radius=5)
    ends = [end]
    if bar.expert is not None:
        mark = Rect(0, 0, width + px(24), px(9))
        mark.center = place.centerx, zero - round(bar.expert * scale)
        scene.box(mark, scene.theme.text, SLATE, radius=4, edge_width=1)
        ends.append(mark.centery)
    figure = Rect(place.x + px(4), 0, place.w - px(8), px(42))
    figure.y = max(ends) + px(6) if total < 0 else min(ends) - px(48)
    scene.text(bar.text, figure, 34, weight=scene.theme.display)


def _draw_shares(scene: Scene, shares: tuple[Bar, ...], area: Rect) -> None:
    theme, px = scene.theme, scene.px
    scene.box(area, blend(SLATE, "#000000", 0.25), SMUDGE, radius=16)
    inside = area.inflate(-px(40), -px(24))
    for share, row in zip(shares, rows(inside, len(shares), px(8)), strict=True):
        name, track, figures = rows(row, 3, 0)
        scene.text(share.label, name, 27, align="left")
        track = track.inflate(0, px(22) - track.h)
        scene.box(track, SMUDGE, radius=11)
        if filled := round(track.w * sum(share.parts) / 100):
            scene.box(
                Rect(track.topleft, (max(filled, track.h), track.h)), STREET_COLOURS[0], radius=11
            )
        mark = Rect(0, 0, px(9), track.h + px(14))
        mark.center = track.x + round(track.w * (share.expert or 0) / 100), track.centery
        scene.box(mark, theme.text, SLATE, radius=4, edge_width=1)
        mine, theirs = columns(figures, 2, px(8))
        scene.text(
            share.text, mine, 24, CHALK if share.is_faint else STREET_COLOURS[0], align="left"
        )
        expert = f"{scene.words('label-expert')} {share.expert_text}"
        scene.text(expert, theirs, 24, CHALK, align="right", weight="regular")
