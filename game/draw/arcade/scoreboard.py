"""Draws the scoreboard: the points against the target, the heat, hands left, lives and coins."""

from typing import NamedTuple

import pygame
from pygame import Rect

from game.arcade.run import HandBegan, Scored, TableEnded
from game.draw.arcade.effects import COIN_FLIGHT
from game.draw.art.icons import flame, flame_colour, heart_halves, picture
from game.draw.kit.animation import Point
from game.draw.kit.canvas import Hotspot
from game.draw.kit.fonts import TIMES
from game.draw.kit.layout import columns
from game.draw.kit.scene import Scene
from game.draw.kit.widgets import meter, numeral, scaled
from game.draw.table.celebration import burst
from game.narration.timing import HEAT_AFTER_TOTAL, METER_FILLS, pay_times, total_times
from game.poker.events import Event
from game.ui.models.table import Scoreboard

BREAKS_AT = 0.4  # A heart breaks, or a new one appears, this many seconds into the moment.


def draw_broken_heart(scene: Scene, centre: Point, side: int) -> None:
    apart = scene.clock.overshoot(BREAKS_AT, 0.35)
    if not apart:
        scene.put(picture(scene.art, "arcade/life", side), centre)
        return
    for way, half in zip((-1, 1), heart_halves(scene.art, side), strict=True):
        tilted = pygame.transform.rotozoom(half, -14 * way * apart, 1)
        scene.put(tilted, (centre[0] + way * side * 0.11 * apart, centre[1] + side * 0.03 * apart))


class ScoreParts(NamedTuple):
    points: Rect
    target: Rect
    meter: Rect
    heat: Rect
    hands: Rect
    lives: Rect
    coins: Rect


def score_parts(scene: Scene, panel: Rect) -> ScoreParts:
    def part(x: int, y: int, width: int, height: int) -> Rect:
        px = scene.px
        return Rect(panel.x + px(x), panel.y + px(y), px(width), px(height))

    return ScoreParts(
        points=part(20, 4, 306, 86),
        target=part(20, 94, 306, 40),
        meter=part(16, 136, 424, 34),
        heat=part(334, 8, 110, 124),
        hands=part(20, 180, 416, 42),
        lives=part(16, 228, 250, 48),
        coins=part(286, 228, 150, 48),
    )


def draw_scoreboard(
    scene: Scene, board: Scoreboard, event: Event | None, panel: Rect, is_live: bool
) -> None:
    parts, words, ask = score_parts(scene, panel), scene.words, board.ask_score
    scene.box(panel, scene.theme.panel, scene.theme.brass, radius=22)
    scene.layer(_draw_points, board, event, parts)
    scene.layer(_draw_hands, board, event, parts.hands)
    scene.layer(_draw_lives, board, event, parts.lives)
    scene.layer(_draw_coins, board, event, parts.coins)
    scene.layer(_draw_heat, board, event, parts.heat)
    if is_live:
        labels = [
            (panel, words.labelled(ask.label, words.score(board.score))),
            (parts.heat, words("tip-heat")),
            (parts.hands, words("label-hand-of", hand=board.hand, hands=board.hands)),
            (parts.lives, words("lives-left", lives=board.lives)),
            (parts.coins, words("coins-held", coins=board.coins)),
        ]
        if board.boss:
            labels.append((parts.meter, words("boss-limit")))
        scene.hotspots += [Hotspot(rect, ask.target, label) for rect, label in labels]


def _draw_points(scene: Scene, board: Scoreboard, event: Event | None, parts: ScoreParts) -> None:
    theme, words, points, swell = scene.theme, scene.words, board.points, 0.0
    if isinstance(event, Scored) and event.tally.total:
        arrives = total_times(event.tally.total).arrives
        points = scene.clock.counted(event.before.points, points, arrives, METER_FILLS)
        swell = scene.clock.pulse(arrives, METER_FILLS)
    is_reached = points >= board.target
    colour = theme.win if is_reached else theme.neon if board.boss else theme.neon_cool
    target = f"{words('label-target')} {words.score(board.target)}"
    scene.text(target, parts.target, 32, colour, align="left", weight=theme.display)
    if is_reached and not theme.is_high_contrast:
        scene.glow(parts.meter, f"{colour}90", spread=8)
    meter(scene, parts.meter, points / board.target, colour)
    if board.boss:  # The mark shows the most that one hand can count for.
        mark = parts.meter.inflate(scene.px(8) - parts.meter.w, scene.px(4))
        scene.box(mark, theme.text, theme.panel, radius=3, edge_width=1)
    with scaled(scene, 1 + 0.2 * swell, parts.points.midleft):
        numeral(scene, words.score(points), parts.points, 76, theme.text, "left")


def _draw_hands(scene: Scene, board: Scoreboard, event: Event | None, row: Rect) -> None:
    """Draw a small card for each hand. Those that have been played are empty outlines."""
    theme, px = scene.theme, scene.px
    swell = scene.clock.pulse(0, 0.4) if isinstance(event, HandBegan) else 0
    if board.hand >= board.hands:
        with scaled(scene, 1 + 0.2 * swell, row.center):
            scene.box(row, theme.all_in, theme.text, radius=21)
            scene.text(scene.words("label-last-hand"), row.inflate(-px(28), 0), 28)
        return
    name = Rect(row.topleft, (px(104), row.h))
    scene.text(scene.words("label-hands-left"), name, 26, theme.quiet, align="left")
    pips = Rect(name.right + px(8), row.y, min(row.w - name.w - px(8), board.hands * px(39)), row.h)
    for number, pip in enumerate(columns(pips, board.hands, px(8)), 1):
        left = board.hands - board.hand + 1
        if number > left:
            scene.box(pip.inflate(-px(6), -px(10)), theme.wall, theme.panel_edge, radius=5)
        elif number < left:
            scene.box(pip, theme.card_back, theme.card, radius=6, edge_width=3)
        else:
            with scaled(scene, 1 + 0.4 * swell, pip.center):
                scene.box(pip, theme.card, theme.accent, radius=6, edge_width=3)


def _draw_lives(scene: Scene, board: Scoreboard, event: Event | None, row: Rect) -> None:
    before = event.before.lives if isinstance(event, TableEnded) else board.lives
    side = row.h
    for at in range(max(before, board.lives)):
        centre = row.x + (at + 0.5) * side, row.centery
        if at < board.lives:
            with scaled(scene, 1 if at < before else scene.clock.overshoot(BREAKS_AT, 0.4), centre):
                scene.put(picture(scene.art, "arcade/life", side), centre)
        elif scene.clock.has_reached(BREAKS_AT + 0.5):
            scene.put(picture(scene.art, "arcade/life-lost", side), centre)
        else:
            draw_broken_heart(scene, centre, side)


def _draw_coins(scene: Scene, board: Scoreboard, event: Event | None, place: Rect) -> None:
    coins, swell = board.coins, 0.0
    if isinstance(event, TableEnded):
        for (_, count), paid_at in zip(event.pay, pay_times(event), strict=True):
            coins -= 0 if scene.clock.has_reached(paid_at + COIN_FLIGHT) else count
            swell = max(swell, scene.clock.pulse(paid_at + COIN_FLIGHT, 0.25))
    elif isinstance(event, Scored) and event.before.coins != coins:
        swell = scene.clock.pulse(0, 0.4)
    number = Rect(place.topleft, (place.w - place.h - scene.px(6), place.h))
    with scaled(scene, 1 + 0.4 * swell, place.midright):
        coin = picture(scene.art, "arcade/coin", place.h)
        scene.put(coin, (place.right - place.h / 2, place.centery))
        numeral(scene, scene.words.number(coins), number, 40, scene.theme.text, "right")


def _draw_heat(scene: Scene, board: Scoreboard, event: Event | None, place: Rect) -> None:
    theme, px, heat, change, swell = scene.theme, scene.px, board.heat, 0, 0.0
    if isinstance(event, Scored) and event.before.heat != heat:
        if scene.clock.has_reached(HEAT_AFTER_TOTAL):
            change, swell = heat - event.before.heat, scene.clock.pulse(HEAT_AFTER_TOTAL, 0.5)
        else:
            heat = event.before.heat
    label = Rect(place.x, place.bottom - px(46), place.w, px(46))
    side = px(56 + 3 * min(heat, 9))
    centre = label.centerx, label.y + px(4) - side // 2
    with scaled(scene, 1 + (0.5 if change > 0 else -0.4) * swell, label.center):
        scene.put(flame(scene.art, heat, side), centre)
        scene.box(label, theme.all_in, theme.neon, radius=14)
        text = f"{TIMES}{scene.words.score(heat)}"
        scene.text(text, label.inflate(-px(12), 0), 38, weight=theme.display)
    if change:
        colours = (flame_colour(heat), theme.text) if change > 0 else (theme.quiet, theme.fold)
        burst(scene, centre, HEAT_AFTER_TOTAL, 12, 170, colours)
