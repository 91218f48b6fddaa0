"""Draws the scoreboard: the score, heat, target, hand number and lives."""

import pygame
from pygame import Rect

from game.arcade.run import HandBegan, Scored, TableEnded
from game.draw.art.icons import flame, flame_colour, heart_halves, picture, rays
from game.draw.kit.animation import Point
from game.draw.kit.canvas import Hotspot
from game.draw.kit.fonts import TIMES
from game.draw.kit.scene import Scene
from game.draw.kit.widgets import meter, numeral, scaled
from game.draw.table.celebration import burst
from game.narration.timing import HEAT_AFTER_TOTAL
from game.poker.events import Event
from game.ui.models.table import Scoreboard
from game.ui.models.targets import Button

BREAKS_AT = 0.4  # A heart breaks, or a new one appears, this many seconds into the moment.


def draw_broken_heart(scene: Scene, centre: Point, side: int) -> None:
    apart = scene.clock.overshoot(BREAKS_AT, 0.35)
    if not apart:
        scene.put(picture(scene.art, "arcade/life", side), centre)
        return
    for way, half in zip((-1, 1), heart_halves(scene.art, side), strict=True):
        tilted = pygame.transform.rotozoom(half, -14 * way * apart, 1)
        scene.put(tilted, (centre[0] + way * side * 0.11 * apart, centre[1] + side * 0.03 * apart))


# These are in seconds, so that the score finishes counting as the moment ends.
COUNT_FROM, COUNT_FOR = 0.15, 0.45
_HEAT_WIDTH = 150


def draw_corner(scene: Scene, panel: Rect, button: Button, is_live: bool) -> None:
    """Draw a corner panel. A click anywhere on it presses the button in its heading."""
    px = scene.px
    scene.box(panel, scene.theme.panel, scene.theme.brass, radius=22)
    height = px(scene.stage.grown(46, 58))
    heading = Rect(panel.x + px(16), panel.y + px(14), px(scene.stage.grown(210, 270)), height)
    if is_live:
        scene.hotspots.append(Hotspot(panel, button.target, button.label))
        scene.button(heading, button, size=26)
    else:
        scene.text(button.label, heading.move(px(4), 0), 28, scene.theme.quiet, align="left")


def meter_place(scene: Scene, panel: Rect) -> Rect:
    px = scene.px
    return Rect(panel.x + px(16), panel.bottom - px(94), panel.w - px(32), px(28))


def draw_scoreboard(
    scene: Scene, board: Scoreboard, event: Event | None, panel: Rect, has_button: bool
) -> None:
    px, track = scene.px, meter_place(scene, panel)
    top = panel.y + px(scene.stage.grown(62, 72))
    legend = Rect(track.x + px(4), track.y - px(42), track.w - px(8), px(40))
    score = Rect(legend.x, top, legend.w - px(_HEAT_WIDTH), legend.y - top)
    heat = Rect(score.right + px(6), panel.y + px(6), px(_HEAT_WIDTH), legend.y - panel.y - px(6))
    foot = Rect(track.x, track.bottom + px(8), track.w, px(46))
    scene.layer(draw_corner, panel, board.ask_score, has_button, part="score")
    scene.layer(_draw_score, board, event, score)
    scene.layer(_draw_meter, board, event, legend, track)
    scene.layer(_draw_hand, board, event, Rect(foot.topleft, (px(226), foot.h)))
    scene.layer(_draw_lives, board, event, foot)
    scene.layer(_draw_heat, board, event, heat)
    if has_button:
        scene.hotspots.append(Hotspot(heat, board.ask_score.target, scene.words("tip-heat")))


def _draw_score(scene: Scene, board: Scoreboard, event: Event | None, place: Rect) -> None:
    score, swell = board.score, 0.0
    if isinstance(event, Scored | TableEnded) and event.before.score != score:
        score = scene.clock.counted(event.before.score, score, COUNT_FROM, COUNT_FOR)
        swell = scene.clock.pulse(COUNT_FROM, COUNT_FOR)
    with scaled(scene, 1 + 0.16 * swell, place.midleft):
        numeral(scene, scene.words.number(score), place, 72, scene.theme.text, "left")


def _draw_meter(
    scene: Scene, board: Scoreboard, event: Event | None, legend: Rect, track: Rect
) -> None:
    theme, words, points = scene.theme, scene.words, board.points
    if isinstance(event, Scored) and event.tally.total:
        points = scene.clock.counted(event.before.points, points, COUNT_FROM, COUNT_FOR)
    colour = theme.win if points >= board.target else theme.neon_cool
    name = Rect(legend.topleft, (legend.w * 3 // 10, legend.h))
    amounts = Rect(name.topright, (legend.w - name.w, legend.h))
    scene.text(words("label-target"), name, 24, theme.quiet, align="left")
    text = f"{words.number(points)} / {words.number(board.target)}"
    numeral(scene, text, amounts, 30, colour, "right")
    if points >= board.target and theme.grain:
        scene.glow(track, f"{colour}90", spread=8)
    meter(scene, track, points / board.target, colour)


def _draw_hand(scene: Scene, board: Scoreboard, event: Event | None, place: Rect) -> None:
    theme, is_last = scene.theme, board.hand >= board.hands
    if is_last:
        swell = scene.clock.pulse(0, 0.4) if isinstance(event, HandBegan) else 0
        with scaled(scene, 1 + 0.2 * swell, place.center):
            scene.box(place, theme.all_in, theme.text, radius=23)
            scene.text(scene.words("label-last-hand"), place.inflate(-scene.px(28), 0), 28)
    else:
        text = scene.words("label-hand-of", hand=board.hand, hands=board.hands)
        scene.text(text, place.inflate(-scene.px(8), 0), 28, align="left")


def _draw_lives(scene: Scene, board: Scoreboard, event: Event | None, row: Rect) -> None:
    before = event.before.lives if isinstance(event, TableEnded) else board.lives
    count = max(before, board.lives)
    side = scene.px(46 if count <= 4 else 38)
    for at in range(count):
        centre = row.right - (at + 0.5) * side, row.centery
        if at < board.lives:
            with scaled(scene, 1 if at < before else scene.clock.overshoot(BREAKS_AT, 0.4), centre):
                scene.put(picture(scene.art, "arcade/life", side), centre)
        elif scene.clock.has_reached(BREAKS_AT + 0.5):
            scene.put(picture(scene.art, "arcade/life-lost", side), centre)
        else:
            draw_broken_heart(scene, centre, side)


def _draw_heat(scene: Scene, board: Scoreboard, event: Event | None, place: Rect) -> None:
    theme, px, heat, change, swell = scene.theme, scene.px, board.heat, 0, 0.0
    if isinstance(event, Scored) and event.before.heat != heat:
        if scene.clock.has_reached(HEAT_AFTER_TOTAL):
            change, swell = heat - event.before.heat, scene.clock.pulse(HEAT_AFTER_TOTAL, 0.5)
        else:
            heat = event.before.heat
    label = Rect(place.x, place.bottom - px(40), place.w, px(40))
    side = px(62 + 50 * (min(heat, 9) - 1) / 8)
    foot, centre = label.midtop, (label.centerx, label.y - side // 2)
    if heat >= 9:
        scene.put(rays(scene.art, side + px(16), flame_colour(heat)), centre)
    with scaled(scene, 1 + (0.55 if change > 0 else -0.6) * swell, foot):
        scene.put(flame(scene.art, heat, side), centre)
    scene.text(f"{scene.words('label-heat')} {TIMES}{heat}", label, 30)
    if change:
        colours = (flame_colour(heat), theme.text) if change > 0 else (theme.quiet, theme.fold)
        burst(scene, centre, HEAT_AFTER_TOTAL, 12, 170, colours)
        tag = Rect(place.right - px(50), place.y + px(8), px(50), px(36))
        with scaled(scene, scene.clock.overshoot(HEAT_AFTER_TOTAL, 0.25), tag.center):
            scene.pill(f"{change:+}", tag, 26, theme.all_in if change > 0 else theme.fold)
