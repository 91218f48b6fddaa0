"""Draws the Circuit's pages: the map, the hosts' speeches and the final summary."""

from dataclasses import replace

from pygame import Rect

from game.draw.art import circuit_map
from game.draw.art.backdrops import ROLL_WIDTH, credits_top, host_place
from game.draw.art.characters import page_portrait, portrait_name
from game.draw.art.icons import picture, rays
from game.draw.kit.animation import moved
from game.draw.kit.canvas import Hotspot
from game.draw.kit.scene import Scene
from game.draw.kit.widgets import fit_paragraphs
from game.draw.pages.illustrations import draw_stars
from game.draw.pages.panel import draw_marquee, draw_panel, draw_tile, draw_tile_row
from game.draw.table.celebration import confetti
from game.ui.models.figures import Portrait, RoomPicture
from game.ui.models.pages import MenuModel

_SIGN = (320, 96)
_LAMP, _SECONDS_A_LAMP = 12, 0.006


def as_a_list(menu: MenuModel) -> MenuModel:
    """Return the map as a plain list, for low vision.

    An item with no picture shows the furthest room reached.
    """
    figures = (row.figure for row in reversed(menu.rows))
    reached = (each for each in figures if isinstance(each, RoomPicture) and each.is_open)
    return replace(menu, look="list", figure=menu.figure or next(reached))


def draw_map(scene: Scene, menu: MenuModel) -> None:
    rooms = {
        at: row.figure for at, row in enumerate(menu.rows) if isinstance(row.figure, RoomPicture)
    }
    scene.layer(_draw_lamps, [room.room for room in rooms.values() if room.is_open])
    for index, room in rooms.items():
        scene.layer(_draw_landmark, menu, index, room, part=index)
    for index, room in rooms.items():
        scene.layer(_draw_sign, menu, index, room, part=index)
    scene.layer(_draw_header, menu, min(rooms))
    scene.layer(_draw_footer, menu, max(rooms) + 1)


def _draw_lamps(scene: Scene, open_rooms: list[str]) -> None:
    theme, lamp = scene.theme, Rect(0, 0, scene.px(_LAMP), scene.px(_LAMP))
    for at, point in enumerate(point for room in open_rooms for point in circuit_map.lamps(room)):
        if scene.clock.has_reached(at * _SECONDS_A_LAMP):
            rect = moved(lamp, circuit_map.on_screen(scene.stage, point))
            scene.glow(rect, f"{theme.neon_cool}c0", radius=6, spread=10)
            scene.box(rect, theme.text, radius=6)


def _draw_landmark(scene: Scene, menu: MenuModel, index: int, room: RoomPicture) -> None:
    if drawn := scene.art.awaited_sprite(
        *circuit_map.landmark(room.room, scene.stage.unit, room.is_open)
    ):
        x, y = circuit_map.stops()[room.room].at
        rect = drawn.get_rect(
            midbottom=circuit_map.on_screen(scene.stage, (x, y - circuit_map.ABOVE_THE_ROAD))
        )
        scene.put(drawn, rect.center)
        building = drawn.get_rect().scale_by(0.8).move_to(midbottom=rect.midbottom)
        scene.hotspots.append(Hotspot(building, menu.rows[index].target))


def _draw_sign(scene: Scene, menu: MenuModel, index: int, room: RoomPicture) -> None:
    theme, px, row, is_focused = scene.theme, scene.px, menu.rows[index], index == menu.focus
    sign = Rect(0, 0, px(_SIGN[0]), px(_SIGN[1]))
    sign = moved(sign, circuit_map.on_screen(scene.stage, circuit_map.stops()[room.room].at))
    scene.hotspots.append(Hotspot(sign, row.target))
    if is_focused:
        scene.glow(sign, f"{theme.accent}c0", radius=18, spread=24)
    if is_focused:
        edge, colour = theme.accent, theme.on_accent
    elif room.is_open:
        edge, colour = theme.brass, theme.text
    else:
        edge, colour = theme.panel_edge, theme.quiet
    scene.box(sign, theme.panel, edge, radius=18, edge_width=4 if is_focused else 2)
    name = Rect(sign.topleft, (sign.w, sign.h // 2))
    below = Rect(name.bottomleft, name.size).inflate(-px(24), -px(12)).move(0, -px(2))
    if is_focused:
        scene.box(name, theme.accent, radius=18)
    scene.text(row.label, name.inflate(-px(24), -px(2)), 30, colour)
    if room.is_open:
        draw_stars(scene, room.stars, below)
    else:
        scene.text(row.value, below.inflate(-2 * below.h, 0), 24, theme.quiet, weight="regular")
    if room.is_won or not room.is_open:
        badge = moved(Rect(0, 0, px(68), px(68)), (sign.right - px(16), sign.bottom - px(14)))
        scene.box(badge, theme.call if room.is_won else theme.raised, edge, 34, edge_width=3)
        scene.put(picture(scene.art, "trophy" if room.is_won else "lock", px(44)), badge.center)


def _draw_header(scene: Scene, menu: MenuModel, first_room: int) -> None:
    """Draw the title, and the menu items before the rooms, which resume an unfinished game."""
    stage, px = scene.stage, scene.px
    draw_panel(scene, stage.rect(24, 24, 740, 150))
    if menu.back:
        scene.button(stage.rect(46, 42, 210, 58), menu.back, size=26)
    scene.text(menu.title, stage.rect(280, 34, 460, 72), 52, scene.theme.neon_cool, align="left")
    intro = stage.rect(48, 106, 692, 60)
    scene.text(menu.intro, intro, 28, align="left", weight="regular", wraps=True)
    for index in range(first_room):
        draw_tile(scene, menu, index, stage.rect(24, 186, 740, 76).move(0, px(84 * index)), 26)


def _draw_footer(scene: Scene, menu: MenuModel, first: int) -> None:
    stage = scene.stage
    buttons = stage.rect(stage.width / 2 - 936, stage.caption_top - 74, 1872, 62)
    draw_tile_row(scene, menu, range(first, len(menu.rows)), buttons)
    if menu.detail:
        strip = stage.rect(stage.width / 2 - 800, stage.caption_top - 136, 1600, 52)
        scene.pill(menu.detail, strip, 28, scene.theme.panel)


_SPEECH_TEXT, _NAME, _PADDING = 36, 52, 44


def draw_speech(scene: Scene, menu: MenuModel) -> None:
    stage, theme, px, is_plain = scene.stage, scene.theme, scene.px, scene.art.look.is_plain
    host, room = host_place(stage), stage.rect(24, 24, stage.width - 48, stage.caption_top - 40)
    if not is_plain:
        room = Rect(host.right, room.y, min(room.right - host.right - px(24), px(1160)), room.h)
    header, buttons = px(stage.grown(100, 140)), px(stage.grown(76, 104))
    extra = header + px(_PADDING + 18) + buttons
    lines = menu.intro.splitlines()
    block = fit_paragraphs(scene, lines, _SPEECH_TEXT, room.w - 2 * px(_PADDING), room.h - extra)
    whole = room.inflate(0, block.height + extra - room.h)
    panel = Rect(whole.topleft, (whole.w, whole.h - buttons - px(18)))
    if not is_plain:
        panel.centery = host.y + host.h * 2 // 5
        panel.clamp_ip(Rect(room.topleft, (room.w, room.h - buttons - px(18))))
    name = Rect(panel.x + px(_PADDING), panel.y + px(14), block.width, header - px(18))
    if is_plain:
        draw_panel(scene, panel)
        if isinstance(menu.figure, Portrait):
            face = page_portrait(scene.art, portrait_name(menu.figure.player, 0), "idle", name.h)
            scene.put(face, (name.x + name.h / 2, name.centery))
            name = name.inflate(-2 * (name.h + px(24)), 0)
    else:
        scene.glow(panel.move(0, px(8)), "#000000b0", radius=30, spread=22)
        scene.box(panel, theme.card, radius=30)
        mouth = min(host.centery, panel.bottom - px(80))
        scene.put(picture(scene.art, "tail", px(100), ink=theme.card), (panel.x - px(48), mouth))
    ink, name_ink = (
        (theme.text, theme.neon_cool) if is_plain else (theme.black_suit, theme.red_suit)
    )
    scene.text(menu.title, name, _NAME, name_ink, align="left")
    for text, rect in block.placed(panel.x + px(_PADDING), panel.y + header):
        scene.text(text, rect, block.size, ink, align="left", weight="regular", wraps=True)
    row = Rect(panel.x, panel.bottom + px(18), panel.w, buttons)
    draw_tile_row(scene, menu, range(len(menu.rows)), row, 34)


_ROLL_TEXT, _CUP = 34, 170
_VELVET = "#440e28"
_FIRST_LINE_AT, _SECONDS_A_LINE, _RISE_SECONDS = 0.1, 0.06, 0.2


def draw_roll(scene: Scene, menu: MenuModel) -> None:
    stage, theme, px, is_plain = scene.stage, scene.theme, scene.px, scene.art.look.is_plain
    width, top = (1860, 24.0) if is_plain else (ROLL_WIDTH, credits_top(stage))
    buttons = stage.grown(68, 100)
    height = min(stage.caption_top - top - buttons - 28, 900 if is_plain else 660)
    panel = stage.rect((stage.width - width) / 2, top, width, height)
    heading = Rect(panel.x + px(40), panel.y + px(12), panel.w - px(80), px(stage.grown(88, 110)))
    margin = px(40 if is_plain else _CUP + 60)
    body = Rect(panel.x + margin, heading.bottom + px(14), panel.w - 2 * margin, 0)
    body.h = panel.bottom - px(20) - body.y
    scene.layer(_draw_roll_panel, menu, panel, heading)
    block = fit_paragraphs(scene, menu.intro.splitlines(), _ROLL_TEXT, body.w, body.h, gap=0.22)
    lines = block.placed(body.x, body.centery - block.height // 2)
    for at, (text, rect) in enumerate(lines):
        if risen := scene.clock.eased(_FIRST_LINE_AT + at * _SECONDS_A_LINE, _RISE_SECONDS):
            colour = theme.win if at == len(lines) - 1 else theme.text
            rect = rect.move(0, round(px(16) * (1 - risen)))
            scene.text(text, rect, block.size, colour, weight="regular", wraps=True)
    row = stage.rect(stage.width / 2 - 500, top + height + 14, 1000, buttons)
    draw_tile_row(scene, menu, range(len(menu.rows)), row, 34)
    confetti(scene, panel.midtop)


def _draw_roll_panel(scene: Scene, menu: MenuModel, panel: Rect, heading: Rect) -> None:
    theme, px = scene.theme, scene.px
    scene.box(
        panel, theme.panel if theme.is_high_contrast else _VELVET, theme.brass, 26, edge_width=5
    )
    draw_marquee(scene, menu.title, heading.inflate(0, px(12)).move(0, px(6)), is_lit=True)
    if not scene.art.look.is_plain:
        y = (heading.bottom + panel.bottom) / 2
        for x in (panel.x + px(_CUP * 0.75), panel.right - px(_CUP * 0.75)):
            scene.put(rays(scene.art, px(_CUP * 1.3), theme.brass), (x, y))
            scene.put(picture(scene.art, "trophy", px(_CUP * 0.85)), (x, y))
