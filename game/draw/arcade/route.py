"""Draws a run's route as a map: the way taken, the doors to choose from, and the bosses ahead."""

import math
from itertools import pairwise, product

from pygame import Rect, Vector2

from game.draw.arcade.effects import draw_amount
from game.draw.arcade.wares import draw_focus
from game.draw.art.characters import page_portrait, portrait_name
from game.draw.art.icons import picture
from game.draw.kit.animation import Point, moved
from game.draw.kit.canvas import Hotspot
from game.draw.kit.layout import CARD_SHAPE, rows
from game.draw.kit.scene import Scene
from game.draw.kit.svg import render_svg
from game.draw.kit.theme import blend, load_theme
from game.draw.kit.widgets import numeral, plaque
from game.ui.models.between_tables import DoorSign, RouteModel, RouteStop
from game.ui.models.targets import Choose, Explain

_PAST, _AHEAD, _BOSS, _CHOICE = 96, 140, 270, 680  # the widths of the kinds of stop
_LEAST_GAP, _MOST_GAP = 44, 110
_DOOR_WINDOW = 0.52, 0.46  # the window's height on a door and its side, as shares of the width
_REWARD_PICTURES = {
    "coins": "arcade/coin",
    "heat": "marks/fire",
    "swap": "arcade/swap",
    "life": "arcade/life",
}


def draw_route(scene: Scene, route: RouteModel) -> None:
    stage, px = scene.stage, scene.px
    height = min(stage.caption_top, 1074)
    whole = stage.rect(stage.width / 2 - 936, (stage.caption_top - height) / 2, 1872, height - 16)
    header = Rect(whole.x, whole.y + px(14), whole.w, px(96))
    intro = Rect(whole.x, header.bottom + px(10), whole.w, px(stage.grown(50, 76)))
    top = intro.bottom if route.intro else header.bottom
    area = Rect(whole.x, top + px(16), whole.w, whole.bottom - top - px(16))
    scene.layer(_draw_header, route, header, intro)

    lanes = _lanes(scene, route, area)
    nodes = [_nodes(scene, route, *each) for each in zip(route.stops, lanes, strict=True)]
    scene.layer(_draw_paths, route, nodes)
    for stop, lane, places in zip(route.stops, lanes, nodes, strict=True):
        scene.layer(_draw_stop, route, stop, lane, places, part=stop.number)


def _draw_header(scene: Scene, route: RouteModel, header: Rect, intro: Rect) -> None:
    theme, px = scene.theme, scene.px
    menu = Rect(header.x + px(8), header.y + px(12), px(scene.stage.grown(190, 300)), px(60))
    scene.button(menu, route.menu, size=26)
    width = min(px(1200), scene.text_width(route.title, 60, theme.display) + px(120))
    sign = header.inflate(width - header.w, 0)
    plaque(scene, sign, theme.neon_cool, radius=30)
    numeral(scene, route.title, sign.inflate(-px(50), -px(10)), 60, theme.text, under=theme.raise_)
    if route.intro:
        scene.pill(route.intro, intro, 28, theme.panel)


def _lanes(scene: Scene, route: RouteModel, area: Rect) -> list[Rect]:
    """Return a column for each table. The one whose doors are on offer is the widest."""

    def width(stop: RouteStop) -> int:
        if stop.number <= route.number:
            return _PAST if stop.number < route.number else _CHOICE
        return _BOSS if stop.doors[0].is_boss else _AHEAD

    widths, gaps = [scene.px(width(stop)) for stop in route.stops], len(route.stops) - 1
    gap = max(scene.px(_LEAST_GAP), min((area.w - sum(widths)) // gaps, scene.px(_MOST_GAP)))
    x, lanes = area.centerx - (sum(widths) + gap * gaps) // 2, []
    for each in widths:
        lanes.append(Rect(x, area.y, each, area.h))
        x += each + gap
    return lanes


def _nodes(scene: Scene, route: RouteModel, stop: RouteStop, lane: Rect) -> list[Rect]:
    px = scene.px
    lane = Rect(lane.x, lane.y + px(58), lane.w, lane.h - px(58))
    if stop.number < route.number:
        return [moved(Rect(0, 0, lane.w, lane.w), lane.center)]
    if stop.doors[0].is_boss:
        return [lane.inflate(0, min(0, px(scene.stage.grown(560, 760)) - lane.h))]
    halves = rows(lane, len(stop.doors), px(30))
    tallest = px(400 if stop.number == route.number else 280)
    return [half.inflate(0, min(0, tallest - half.h)) for half in halves]


def _draw_paths(scene: Scene, route: RouteModel, nodes: list[list[Rect]]) -> None:
    """Join the tables with dotted paths. The way taken, and the way to the focus, are lit."""
    theme, px = scene.theme, scene.px
    for stop, (starts, ends) in zip(route.stops[1:], pairwise(nodes), strict=True):
        for start, (at, end) in product(starts, enumerate(ends)):
            colour = theme.win if stop.number < route.number else theme.quiet
            if (stop.number, at) == (route.number, route.focus):
                colour = theme.accent
            first = start.center if stop.number <= route.number else start.midright
            count = max(2, round(Vector2(first).distance_to(end.midleft) / px(22)))
            side = px(12 if stop.number <= route.number else 7)
            for dot in range(count + 1):
                where = _along(first, end.midleft, dot / count)
                scene.box(moved(Rect(0, 0, side, side), where), colour, radius=6)


def _along(start: Point, end: Point, part: float) -> Point:
    bend = (1 - math.cos(math.pi * part)) / 2
    bend = (bend + part) / 2
    return start[0] + (end[0] - start[0]) * part, start[1] + (end[1] - start[1]) * bend


def _draw_stop(
    scene: Scene, route: RouteModel, stop: RouteStop, lane: Rect, places: list[Rect]
) -> None:
    theme, px, is_next = scene.theme, scene.px, stop.number == route.number
    if stop.number >= route.number:
        heading = Rect(lane.x, places[0].y - px(58), lane.w, px(44))
        name = scene.words("boss-title", table=stop.number)
        scene.pill(name, heading, 28, theme.panel, theme.neon_cool if is_next else theme.quiet)
    for at, (door, place) in enumerate(zip(stop.doors, places, strict=False)):
        if is_next:
            _draw_choice(scene, door, place, at, at == route.focus)
        elif stop.number < route.number:
            _draw_cleared(scene, door, place)
        elif door.is_boss:
            _draw_boss(scene, door, place)
        else:
            _draw_door_ahead(scene, door, place)


def _draw_door(scene: Scene, door: DoorSign, frame: Rect) -> None:
    tint = load_theme(scene.frame.appearance.theme, door.room).felt
    drawn = scene.art.slow_sprite(
        ("door", tint, frame.size),
        lambda: render_svg("arcade/door", frame.size, tint=tint),
        frame.size,
    )
    scene.put(drawn, frame.center)
    down, side = _DOOR_WINDOW
    twist = picture(scene.art, f"twists/{door.twist}", round(frame.w * side))
    scene.put(twist, (frame.centerx, frame.y + frame.w * down))


def _draw_cleared(scene: Scene, door: DoorSign, place: Rect) -> None:
    theme, side = scene.theme, place.w
    scene.box(place, theme.panel, theme.win, radius=48, edge_width=4)
    if door.is_boss:
        drawn = page_portrait(scene.art, door.twist, "stung", side * 7 // 8)
    else:
        name = f"twists/{door.twist}" if door.twist else "feats/hand"
        drawn = picture(scene.art, name, side * 2 // 3)
    scene.put(drawn, place.center)
    scene.put(picture(scene.art, "arcade/star", side // 2), place.midbottom)


def _draw_door_ahead(scene: Scene, door: DoorSign, place: Rect) -> None:
    theme, px = scene.theme, scene.px
    scene.panel(place, radius=18)
    inside = place.inflate(-px(12), -px(20))
    frame = Rect(0, 0, px(104), px(104 * CARD_SHAPE)).move_to(midtop=inside.midtop)
    _draw_door(scene, door, frame)
    points = Rect(inside.x, inside.bottom - px(36), inside.w, px(36))
    name = Rect(inside.x, frame.bottom + px(4), inside.w, points.y - frame.bottom - px(4))
    scene.text(door.name, name, 22, wraps=True)
    scene.text(scene.words.score(door.points), points, 26, theme.neon_cool, weight=theme.display)
    scene.hotspots.append(Hotspot(place, Explain(door.rule), door.rule))


def _draw_boss(scene: Scene, door: DoorSign, place: Rect) -> None:
    theme, px = scene.theme, scene.px
    plaque(scene, place, theme.neon, spread=14)
    inside, side = place.inflate(-px(24), -px(28)), px(scene.stage.grown(200, 150))
    face = Rect(0, 0, side, side).move_to(midtop=inside.midtop)
    scene.put(page_portrait(scene.art, door.twist, "idle", side), face.center)
    emblem = picture(scene.art, f"twists/{door.twist}", px(76))
    scene.put(emblem, (face.right - px(16), face.bottom - px(30)))
    name = Rect(inside.x, face.bottom + px(6), inside.w, px(scene.stage.grown(58, 80)))
    numeral(scene, door.name, name, 48, theme.text, under=theme.all_in)
    points = Rect(inside.x, inside.bottom - px(52), inside.w, px(52))
    draw_amount(scene, scene.words.score(door.points), points, 36, theme.all_in)
    rule = Rect(name.bottomleft, (inside.w, points.y - name.bottom - px(8)))
    scene.text(door.rule, rule, 25, weight="regular", wraps=True)


def _draw_choice(scene: Scene, door: DoorSign, place: Rect, index: int, is_focused: bool) -> None:
    theme, px, words, grown = scene.theme, scene.px, scene.words, scene.stage.grown
    scene.hotspots.append(Hotspot(place, Choose(index)))
    place = place.move(round(px(60) * (scene.clock.overshoot(0.08 * index, 0.35) - 1)), 0)
    if is_focused:
        draw_focus(scene, place)
    scene.box(place, theme.panel, theme.brass, radius=22, edge_width=3)
    inside, width = place.inflate(-px(36), -px(28)), px(grown(184, 110))
    frame = Rect(inside.topleft, (width, width * CARD_SHAPE))
    _draw_door(scene, door, frame)
    side = min(px(84), width // len(door.opponents), inside.bottom - frame.bottom - px(4))
    for at, player in enumerate(door.opponents):
        x = frame.centerx + (at - (len(door.opponents) - 1) / 2) * side
        face = page_portrait(scene.art, portrait_name(player, 0), "idle", side)
        scene.put(face, (x, (frame.bottom + inside.bottom) / 2 + px(2)))

    name = Rect(frame.right + px(20), inside.y, inside.right - frame.right - px(20), px(62))
    numeral(scene, door.name, name, 50, theme.text, "left")
    target = Rect(name.bottomleft, (name.w, px(grown(46, 54))))
    text = f"{words('label-target')} {words.score(door.points)}"
    scene.text(text, target, 36, theme.neon_cool, align="left", weight=theme.display)
    prize = Rect(name.x, inside.bottom - px(72), name.w, px(72))
    rule = Rect(target.bottomleft, (name.w, prize.y - target.bottom - px(6)))
    scene.text(door.rule, rule, 32, align="left", weight="regular", wraps=True)
    if door.reward:
        scene.box(prize, blend(theme.panel, theme.call, 0.5), theme.win, radius=16)
        icon = picture(scene.art, _REWARD_PICTURES[door.reward], px(54))
        scene.put(icon, (prize.x + px(38), prize.centery))
        text = words("door-reward", reward=words(f"reward-{door.reward}"))
        room = Rect(prize.x + px(76), prize.y + px(3), prize.w - px(86), prize.h - px(6))
        scene.text(text, room, 26, align="left", wraps=True)
