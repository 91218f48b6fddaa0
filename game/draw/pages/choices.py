"""Draws a menu as large panels side by side, for choosing a charm, a door or a hole card."""

from pygame import Rect

from game.draw.kit import fonts
from game.draw.kit.canvas import Hotspot
from game.draw.kit.layout import columns
from game.draw.kit.scene import Scene
from game.draw.pages.illustrations import draw_picture
from game.draw.pages.panel import draw_heading, draw_panel
from game.ui.models.figures import DoorPicture, Emblem
from game.ui.models.pages import MenuModel

_LABEL, _VALUE, _DETAIL, _INTRO = 44, 26, 30, 28
_GAP, _LIFT = 32, 20
_STAGGER = 0.07
_TAKE_NOTHING = Emblem("arcade/door")  # This stands for the choice to take nothing.


def draw_choices(scene: Scene, menu: MenuModel) -> None:
    stage, px, count = scene.stage, scene.px, len(menu.rows)
    room = stage.rect(stage.width / 2 - 930, 24, 1860, stage.caption_top - 48)
    header = Rect(0, room.y, px(stage.grown(1500, 1860)), px(stage.grown(104, 124)))
    header.centerx = room.centerx
    intro = Rect(header.x + px(40), header.bottom - px(16), header.w - px(80), 0)
    intro.h = px(stage.grown(68, 120)) if menu.intro else 0
    panel = Rect(header.topleft, (header.w, max(header.h, intro.bottom + px(10) - header.y)))
    scene.layer(_draw_header, menu, panel, header, intro)

    has_doors = any(isinstance(row.figure, DoorPicture) for row in menu.rows)
    each = px(stage.grown(734, 914) if has_doors else stage.grown(420, 600))
    top = panel.bottom + px(_LIFT + 24)
    below = Rect(room.x, top, room.w, room.bottom - top)
    tallest = px(760 if any(row.detail for row in menu.rows) else 600)
    size = min(room.w, count * (each + px(_GAP)) - px(_GAP)), min(below.h, tallest)
    area = below.inflate(size[0] - below.w, size[1] - below.h)
    for index, place in enumerate(columns(area, count, px(_GAP))):
        # Equal widths let the panels share sprites.
        place.w = (area.w + px(_GAP)) // count - px(_GAP)
        scene.layer(_draw_choice, menu, index, place, part=index)


def _draw_header(scene: Scene, menu: MenuModel, panel: Rect, header: Rect, intro: Rect) -> None:
    draw_panel(scene, panel)
    draw_heading(scene, header, menu.title, menu.back)
    scene.text(menu.intro, intro, _INTRO, scene.theme.quiet, bold=False, wraps=True)


def _draw_choice(scene: Scene, menu: MenuModel, index: int, place: Rect) -> None:
    theme, px, row, is_focused = scene.theme, scene.px, menu.rows[index], index == menu.focus
    scene.hotspots.append(Hotspot(place.inflate(0, px(_LIFT)).move(0, -px(_LIFT) // 2), row.target))
    if not scene.clock.has_reached(index * _STAGGER):
        return
    lift = 0 if not is_focused else px(_LIFT // 2 if scene.mouse.pressed == row.target else _LIFT)
    card = place.move(
        0, round(px(110) * (1 - scene.clock.overshoot(index * _STAGGER, 0.35))) - lift
    )
    if is_focused:
        scene.glow(card, f"{theme.accent}b0", radius=28, spread=22)
        scene.box(card, theme.raised, theme.accent, radius=28, edge_width=6)
    else:
        scene.box(card, theme.panel, theme.panel_edge, radius=28, edge_width=3)

    inside = card.inflate(-px(40), -px(36))
    name_height = px(scene.stage.grown(70, 96))
    detail_share = scene.stage.grown(0.27, 0.46) if any(each.detail for each in menu.rows) else 0
    figure = Rect(inside.topleft, (inside.w, round(inside.h * (1 - detail_share)) - name_height))
    name = Rect(inside.x, figure.bottom, inside.w, name_height)
    detail = Rect(inside.x, name.bottom + px(12), inside.w, inside.bottom - name.bottom - px(12))
    figure.h -= px(12)
    draw_picture(scene, row.figure or _TAKE_NOTHING, figure)
    if is_focused:
        scene.box(name, theme.accent, radius=16)
    colour = theme.on_accent if is_focused else theme.text
    scene.text(row.label, name.inflate(-px(20), -px(4)), _LABEL, colour, wraps=True)
    if row.value:
        is_dim = isinstance(row.figure, Emblem) and row.figure.is_dim
        tag = Rect(inside.topleft, (inside.w, px(scene.stage.grown(42, 60))))
        scene.pill(
            row.value,
            tag,
            _VALUE,
            theme.fold if is_dim else theme.call,
            align="right",
        )
    if row.detail:
        _draw_detail(scene, menu, row.detail, detail)


def _draw_detail(scene: Scene, menu: MenuModel, text: str, place: Rect) -> None:
    """Draw a choice's description, aligned to the top, at the font size that all choices share."""
    wanted = scene.stage.text_px(_DETAIL)
    size = min(fonts.fit(row.detail, wanted, *place.size, False, True)[0] for row in menu.rows)
    height = len(fonts.wrap(text, size, place.w)) * fonts.line_height(size) + 1
    units = _DETAIL * size / wanted
    scene.text(text, Rect(place.topleft, (place.w, height)), units, bold=False, wraps=True)
