"""Draws a chart of starting hands: the 13 by 13 grid, and beside it what chooses the chart."""

from pygame import Rect

from game.draw.kit.canvas import Hotspot
from game.draw.kit.layout import CARD_SHAPE, columns, rows
from game.draw.kit.scene import Scene
from game.draw.kit.theme import blend
from game.draw.pages.blackboard import CHALK, SLATE, SMUDGE, draw_board
from game.draw.table.cards import draw_card
from game.poker.cards import Cards
from game.ui.models.charts import Cell, ChartModel
from game.ui.models.pages import MenuModel
from game.ui.models.targets import Button, Key, Tone

_SIDE = 13
# The ways in differ in lightness as well as in hue, and all take dark text.
_FILLS: dict[Tone, str] = {"all-in": "#ff7aa8", "raise": "#6cc0ff", "call": "#d2f7b0"}
_INK = "#0a1020"
_STEPS = 10  # A mixed hand's bar is drawn in tenths, so that cells can share sprites.


def draw_chart(scene: Scene, model: ChartModel) -> None:
    stage, px = scene.stage, scene.px
    board = stage.rect(stage.width / 2 - 930, 16, 1860, stage.caption_top - 28)
    inside = board.inflate(-px(64), -px(60))
    grid = Rect(inside.topleft, (px(stage.grown(1060, 1100)), inside.h))
    side = Rect(grid.right + px(32), inside.y, inside.w - grid.w - px(32), inside.h)
    head = Rect(side.topleft, (side.w, px(stage.grown(64, 80))))
    settings = Rect(side.x, head.bottom + px(16), side.w, px(stage.grown(340, 440)))
    legend = Rect(side.x, settings.bottom + px(16), side.w, px(stage.grown(48, 68)))
    hand = Rect(side.x, legend.bottom + px(16), side.w, px(140))
    summary = Rect(side.x, hand.bottom + px(16), side.w, side.bottom - hand.bottom - px(16))
    if scene.stage.text_scale > 1:  # Large text leaves the summary to the caption.
        hand.h = side.bottom - hand.y
    scene.layer(draw_board, board)
    for at, row in enumerate(rows(grid, _SIDE, px(4))):
        scene.layer(_draw_row, model.cells[at * _SIDE : (at + 1) * _SIDE], row, part=at)
    scene.layer(_draw_focus, model.cells[model.cell], model.cell, grid, model.is_on_grid)
    scene.layer(_draw_settings, model.menu, not model.is_on_grid, head, settings)
    scene.layer(_draw_legend, model.legend, legend)
    scene.layer(_draw_hand, model.cards, model.about_cell, hand)
    if scene.stage.text_scale == 1:
        scene.layer(_draw_summary, model.summary, summary)


def _folded_fill(scene: Scene, is_pair: bool = False) -> str:
    fill = scene.theme.panel if scene.art.look.is_plain else blend(SLATE, "#000000", 0.4)
    return blend(fill, "#ffffff", 0.12) if is_pair else fill


def _draw_row(scene: Scene, cells: tuple[Cell, ...], row: Rect) -> None:
    for cell, place in zip(cells, columns(row, _SIDE, scene.px(4)), strict=True):
        scene.hotspots.append(Hotspot(place, cell.target))
        _draw_cell(scene, cell, place)


def _draw_cell(scene: Scene, cell: Cell, place: Rect) -> None:
    """Fill a cell with its usual play. A bar along its foot shows a mix of plays."""
    px, is_pair = scene.px, len(cell.name) == 2
    enters = round(sum(chance for _, chance in cell.parts), 2)
    usual, chance = max(reversed(cell.parts), key=lambda part: part[1], default=("fold", 1.0))
    is_played, folded = enters >= 0.5, _folded_fill(scene, is_pair)
    edge = scene.theme.text if is_pair else ""
    scene.box(place, _FILLS[usual] if is_played else folded, edge, radius=8)
    name = place.inflate(-px(8), -px(20))
    scene.text(
        cell.name, name, 28, _INK if is_played else CHALK, weight="bold" if is_played else "regular"
    )
    if min(chance, 1 - chance) * _STEPS >= 0.5:
        track = Rect(place.x + px(6), place.bottom - px(13), place.w - px(12), px(10))
        scene.box(track, _INK, radius=3)
        bar = track.inflate(-px(4), -px(4))
        x = bar.x
        for tone, share in cell.parts:
            width = min(bar.right - x, bar.w * round(share * _STEPS) // _STEPS)
            if width > 1:
                scene.box(Rect(x, bar.y, width, bar.h), _FILLS[tone], radius=1)
                x += width


def _draw_focus(scene: Scene, cell: Cell, index: int, grid: Rect, has_focus: bool) -> None:
    px, theme = scene.px, scene.theme
    row = rows(grid, _SIDE, px(4))[index // _SIDE]
    place = columns(row, _SIDE, px(4))[index % _SIDE]
    ring, colour = (12, theme.accent) if has_focus else (6, theme.text)
    scene.box(place.inflate(px(ring + 4), px(ring + 4)), colour, _INK, radius=14)
    scene.box(place.inflate(px(2), px(2)), _INK, radius=9)
    labelled = len(scene.labels)
    _draw_cell(scene, cell, place)
    del scene.labels[labelled:]  # The cell's row has already recorded this text.


def _draw_settings(scene: Scene, menu: MenuModel, has_focus: bool, head: Rect, area: Rect) -> None:
    px, theme = scene.px, scene.theme
    back = Rect(0, 0, px(scene.stage.grown(210, 320)), head.h).move_to(topright=head.topright)
    if menu.back:
        scene.button(back, menu.back, size=26)
    title = Rect(head.topleft, (head.w - back.w - px(16), head.h))
    scene.text(menu.title, title, 52, theme.neon_cool, align="left", weight=theme.display)
    for at, place in enumerate(rows(area, len(menu.rows), px(8))):
        row, is_focused = menu.rows[at], has_focus and at == menu.focus
        scene.hotspots.append(Hotspot(place, row.target))
        fill = theme.accent if is_focused else _folded_fill(scene)
        scene.box(place, fill, "" if is_focused else SMUDGE)
        arrow = Rect(0, 0, px(60), place.h - px(16))
        ends = place.inflate(-px(16), 0)
        places = arrow.move_to(midleft=ends.midleft), arrow.move_to(midright=ends.midright)
        for end, sign, target in zip(places, "<>", row.arrows, strict=True):
            scene.button(end, Button(sign, target, spoken=row.label), size=30)
        text = place.inflate(-px(156), -px(6))
        label = Rect(text.topleft, (text.w, text.h * 0.42))
        value = Rect(label.bottomleft, (text.w, text.h - label.h))
        scene.text(row.label, label, 22, theme.on_accent if is_focused else CHALK, weight="regular")
        scene.text(row.value, value, 32, theme.on_accent if is_focused else theme.text)


def _draw_legend(scene: Scene, legend: tuple[tuple[Tone, str], ...], area: Rect) -> None:
    px = scene.px
    swatches = [(_FILLS[tone], name) for tone, name in legend]
    swatches.append((_folded_fill(scene), scene.words("school-choice", choice="fold")))
    for (fill, name), place in zip(swatches, columns(area, len(swatches), px(8)), strict=True):
        swatch = Rect(0, 0, px(30), px(30)).move_to(midleft=place.midleft)
        scene.box(swatch, fill, SMUDGE, radius=4)
        label = Rect(swatch.right + px(10), place.y, place.w - swatch.w - px(10), place.h)
        scene.text(name, label, 26, CHALK, align="left", weight="regular")


def _draw_hand(scene: Scene, cards: Cards, about: str, area: Rect) -> None:
    px = scene.px
    scene.hotspots.append(Hotspot(area, Key("space")))
    card = Rect(0, 0, px(96), px(96 * CARD_SHAPE)).move_to(midleft=area.midleft)
    for at, each in enumerate(cards):
        draw_card(scene, each, card.move(at * px(102), 0))
    text = Rect(area.x + px(220), area.y, area.w - px(220), area.h)
    scene.text(about, text, 34, align="left", wraps=True)


def _draw_summary(scene: Scene, summary: str, area: Rect) -> None:
    theme, px = scene.theme, scene.px
    scene.hotspots.append(Hotspot(area, Key("space")))
    scene.box(area, theme.card, radius=20)
    words = area.inflate(-px(40), -px(20))
    scene.text(summary, words, 28, theme.black_suit, align="left", weight="regular", wraps=True)
