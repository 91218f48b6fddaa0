"""Animates a hand's score. The steps appear on both sides of the board, and the sum above it."""

from typing import NamedTuple

from pygame import Rect

from game.arcade.run import CountingUp, Scored, ScoreStep, Tally
from game.draw.arcade.banners import draw_banner
from game.draw.arcade.layout import RunLayout
from game.draw.arcade.scoreboard import meter_place
from game.draw.art.icons import flame, flame_colour, picture
from game.draw.kit.fonts import TIMES
from game.draw.kit.layout import rows
from game.draw.kit.scene import Scene
from game.draw.kit.theme import blend
from game.draw.kit.widgets import numeral, plaque, scaled
from game.draw.table.celebration import burst, confetti, stream
from game.narration.timing import HEAT_AFTER_TOTAL, count_up_times

_TALLEST_STEP, _TWO_LINES_FROM = 112, 72
# A total of this share of the target counts as big, as it does for the total's sound.
_BIG_SHARE = 0.3


class _Line(NamedTuple):
    picture: str
    name: str
    value: str
    colour: str
    fires_at: float | None  # This is None if the line appeared in the previous moment.


def _step_line(scene: Scene, step: ScoreStep, fires_at: float | None) -> _Line:
    theme = scene.theme
    value = f"{TIMES if step.effect == 'times' else '+'}{step.amount}"
    colour = theme.neon_cool if step.effect == "points" else theme.neon
    return _Line(
        f"{step.source}s/{step.name}",
        scene.words(f"{step.source}-{step.name}"),
        value,
        colour,
        fires_at,
    )


def _lines(scene: Scene, event: CountingUp | Scored) -> list[_Line]:
    steps = event.tally.steps
    if isinstance(event, CountingUp):
        timed = zip(steps, count_up_times(event.tally), strict=False)
        return [_step_line(scene, step, at) for step, at in timed]
    return [_step_line(scene, step, None) for step in steps]


def _stacked(scene: Scene, column: Rect, count: int, places: RunLayout) -> list[Rect]:
    """Return rows for the steps, centred on the board where there is room."""
    gap = scene.px(12 if count < 5 else 6)
    used = column.copy()
    used.h = min(column.h, count * (scene.px(scene.stage.grown(_TALLEST_STEP, 150)) + gap) - gap)
    used.centery = places.board_middle
    return rows(used.clamp(column), count, gap)


def draw_steps(scene: Scene, event: CountingUp | Scored, places: RunLayout) -> None:
    if not (lines := _lines(scene, event)):
        return
    # Rescues are not counted here, so that adding one moves no step to the other side.
    on_the_left = max(1, (len(event.tally.steps) + 1) // 2)
    count = max(on_the_left, len(lines) - on_the_left)
    left, right = (
        _stacked(scene, side, count, places) for side in (places.left_steps, places.right_steps)
    )
    for at, (line, rect) in enumerate(zip(lines, left[:on_the_left] + right, strict=False)):
        scene.layer(_draw_step, line, rect, part=at)


def _draw_step(scene: Scene, line: _Line, rect: Rect) -> None:
    px, clock, fires_at = scene.px, scene.clock, line.fires_at
    if fires_at is not None and not clock.has_reached(fires_at):
        return
    size = 1.0 if fires_at is None else 0.55 + 0.45 * clock.overshoot(fires_at, 0.2)
    jump = 0.0 if fires_at is None else clock.pulse(fires_at, 0.4)
    is_tall = rect.h >= px(_TWO_LINES_FROM)
    side = min(rect.h - px(12 if is_tall else 6), px(96), rect.w * 3 // 11)
    icon = rect.x + px(10) + side // 2, rect.centery
    inside = Rect(rect.x + side + px(16), rect.y + px(5), rect.w - side - px(28), rect.h - px(10))
    if is_tall:
        name = Rect(inside.topleft, (inside.w, inside.h * 2 // 5))
        value = Rect(name.bottomleft, (inside.w, inside.h - name.h))
    else:
        name = Rect(inside.topleft, (inside.w * 2 // 3, inside.h))
        value = Rect(name.topright, (inside.w - name.w, inside.h)).inflate(-px(4), 0)
    with scaled(scene, size, rect.center):
        plaque(scene, rect, line.colour, radius=20, spread=10 if is_tall else 3)
        scene.text(line.name, name, 28 if is_tall else 24, align="left")
        numeral(scene, line.value, value, 50, scene.theme.win, "left" if is_tall else "right")
    with scaled(scene, 1 + 0.45 * jump, icon):
        scene.put(picture(scene.art, line.picture, side), icon)
    if fires_at is not None:
        burst(scene, icon, fires_at, 6, 130, (line.colour, scene.theme.text), seconds=0.4)


def draw_sum(scene: Scene, tally: Tally, marquee: Rect) -> None:
    row = marquee.inflate(-scene.px(20), -marquee.h // 6)
    if tally.heat == 1:
        scene.layer(_draw_subtotal, tally, row.inflate(-row.w * 2 // 5, 0))
        return
    subtotal = Rect(row.topleft, (row.w * 11 // 20, row.h))
    heat = Rect(subtotal.right + scene.px(20), row.y, row.w - subtotal.w - scene.px(20), row.h)
    scene.layer(_draw_subtotal, tally, subtotal)
    scene.layer(_draw_multiplier, tally, heat)


def _draw_subtotal(scene: Scene, tally: Tally, place: Rect) -> None:
    timed = zip(tally.steps, count_up_times(tally), strict=False)
    fired = [(step, at) for step, at in timed if scene.clock.has_reached(at)]
    subtotal = fired[-1][0].points if fired else 0
    swell = scene.clock.pulse(fired[-1][1], 0.28) if fired else 0
    plaque(scene, place, scene.theme.neon_cool)
    with scaled(scene, 1 + 0.35 * swell, place.center):
        inside = place.inflate(-scene.px(40), -scene.px(12))
        numeral(
            scene,
            scene.words.number(subtotal),
            inside,
            96,
            scene.theme.text,
            under=scene.theme.raise_,
        )


def _draw_multiplier(scene: Scene, tally: Tally, place: Rect) -> None:
    """Draw the heat multiplier, which stays unlit until all the steps are counted."""
    theme, px, fires_at = scene.theme, scene.px, count_up_times(tally)[-2]
    is_lit, swell = scene.clock.has_reached(fires_at), scene.clock.pulse(fires_at, 0.28)
    if is_lit:
        plaque(scene, place, flame_colour(tally.heat))
    else:
        scene.panel(place, radius=24)
    side = min(place.h - px(20), place.w * 2 // 5)
    text = Rect(place.x + side + px(14), place.y + px(6), place.w - side - px(30), place.h - px(12))
    with scaled(scene, 1 + 0.5 * swell, place.center):
        scene.put(flame(scene.art, tally.heat, side), (place.x + px(14) + side // 2, place.centery))
        numeral(scene, f"{TIMES}{tally.heat}", text, 96, theme.text if is_lit else theme.quiet)
    burst(scene, place.center, fires_at, 12, 300, (flame_colour(tally.heat),), seconds=0.3)


def draw_total(scene: Scene, scored: Scored, target: int, places: RunLayout) -> None:
    if total := scored.tally.total:
        scene.layer(_draw_particles, total / target, places)
        scene.layer(_draw_total_banner, scored.tally, total / target, places.marquee)
    elif scored.run.heat < scored.before.heat:
        scene.layer(_draw_heat_lost, scored, places.marquee)


def _draw_particles(scene: Scene, share: float, places: RunLayout) -> None:
    centre, weight = places.marquee.center, min(share, 1.0)
    if share >= 1:
        confetti(scene, centre, 40)
    if share >= _BIG_SHARE:
        burst(scene, centre, 0, round(40 * weight), 480 + 320 * weight)
    end = meter_place(scene, places.score).center
    stream(scene, centre, end, 0, 4 + round(6 * weight), scene.theme.win)


def _draw_total_banner(scene: Scene, tally: Tally, share: float, marquee: Rect) -> None:
    theme, px, words, weight = scene.theme, scene.px, scene.words, min(share, 1.0)
    colour = theme.neon if share >= _BIG_SHARE else theme.win
    text, size = f"+{words.number(tally.total)}", 92 + 48 * weight
    sum_width = px(190) if tally.heat > 1 else 0
    place = marquee.inflate(0, -round(marquee.h * 0.16 * (1 - weight)))
    place = place.inflate(min(0, scene.text_width(text, size) + sum_width + px(90) - place.w), 0)
    plaque(scene, place, colour, radius=30, spread=26 if share >= _BIG_SHARE else 14)
    inside = place.inflate(-px(44), -px(8))
    if sum_width:
        _draw_factors(scene, tally, Rect(inside.topleft, (sum_width - px(16), inside.h)))
    number = Rect(inside.x + sum_width, inside.y, inside.w - sum_width, inside.h)
    with scaled(scene, 1 + (0.3 + 0.5 * weight) * scene.clock.pulse(0, 0.45), number.center):
        numeral(scene, text, number, size, theme.text, under=blend(colour, theme.panel, 0.25))


def _draw_factors(scene: Scene, tally: Tally, place: Rect) -> None:
    px = scene.px
    upper, lower = rows(place.inflate(0, min(-px(12), px(116) - place.h)), 2, 0)
    numeral(scene, scene.words.number(tally.points), upper, 44, scene.theme.neon_cool)
    fire = flame(scene.art, tally.heat, lower.h)
    scene.put(fire, (lower.centerx - fire.width * 0.6, lower.centery))
    times = Rect(lower.centerx - px(2), lower.y, lower.w // 2, lower.h)
    numeral(scene, f"{TIMES}{tally.heat}", times, 44, scene.theme.text, "left")
    rule = Rect(place.right + px(4), place.y + px(20), px(3), place.h - px(40))
    scene.box(rule, scene.theme.panel_edge, radius=1)


def _draw_heat_lost(scene: Scene, scored: Scored, marquee: Rect) -> None:
    theme, title = scene.theme, f"{scene.words('label-heat')} {TIMES}{scored.run.heat}"
    if not scene.clock.has_reached(HEAT_AFTER_TOTAL):
        title = f"{scene.words('label-heat')} {TIMES}{scored.before.heat}"
    place = draw_banner(scene, marquee, title, "", theme.quiet)
    left = 1 - scene.clock.eased(HEAT_AFTER_TOTAL, 0.25)
    scene.put(
        picture(scene.art, "arcade/flame", place.w, outer=theme.fold, inner=theme.quiet),
        place.center,
    )
    with scaled(scene, left, place.midbottom):
        scene.put(flame(scene.art, scored.before.heat, place.w), place.center)
    burst(scene, place.center, HEAT_AFTER_TOTAL, 12, 200, (theme.quiet,))
