"""Celebrates a hand's total in one of four sizes, and flies it into the meter."""

from typing import NamedTuple

from pygame import Rect

from game.arcade.route import limit_on
from game.arcade.run import Scored, Tally
from game.draw.arcade.banners import draw_banner
from game.draw.arcade.effects import draw_amount, fireworks, fountain, ink_of, shake
from game.draw.arcade.layout import RunLayout
from game.draw.arcade.scoreboard import score_parts
from game.draw.art.icons import flame, picture
from game.draw.kit.animation import between, moved
from game.draw.kit.fonts import TIMES
from game.draw.kit.layout import rows
from game.draw.kit.scene import Scene
from game.draw.kit.theme import blend
from game.draw.kit.widgets import numeral, plaque, scaled
from game.draw.table.celebration import burst, stream
from game.narration.timing import HEAT_AFTER_TOTAL, tier_of, total_times

_FACTORS_WIDTH = 170


class _Celebration(NamedTuple):
    size: int  # of the number
    swell: float
    shudder: int
    sparks: int
    stars: int
    rockets: int
    flames: int  # This is the heat whose flames burn along the banner, or 0 for none.


_CELEBRATIONS = (
    _Celebration(72, 0.25, 0, 8, 0, 0, 0),
    _Celebration(100, 0.45, 8, 22, 0, 0, 0),
    _Celebration(130, 0.6, 18, 28, 18, 2, 3),
    _Celebration(160, 0.8, 30, 32, 36, 5, 7),
)


def draw_total(scene: Scene, scored: Scored, places: RunLayout) -> None:
    if total := scored.tally.total:
        limit = limit_on(scored.before, total)
        scene.layer(_draw_particles, total, places.marquee)
        scene.layer(_draw_banner, scored.tally, limit, places.marquee)
        scene.layer(_draw_flight, total, limit or total, places)
    elif scored.run.heat < scored.before.heat:
        scene.layer(_draw_heat_lost, scored, places.marquee)


def _draw_particles(scene: Scene, total: int, marquee: Rect) -> None:
    party, lands = _CELEBRATIONS[tier_of(total)], total_times(total).lands
    burst(scene, marquee.center, lands, party.sparks, 300 + 16 * party.sparks)
    fountain(scene, marquee, lands, party.stars, ("arcade/star", "feats/chips", "marks/ruby"))
    fireworks(scene, marquee, lands, party.rockets)
    if lands:  # The points and the heat have just met, and the number is still climbing.
        burst(scene, marquee.center, 0, 16, 600, (scene.theme.text,), seconds=0.4)


def _draw_banner(scene: Scene, tally: Tally, limit: int | None, marquee: Rect) -> None:
    """Draw the total that counts. A large one climbs and trembles until the chord of its sound."""
    theme, px, clock, words = scene.theme, scene.px, scene.clock, scene.words
    tier, lands = tier_of(tally.total), total_times(tally.total).lands
    party, colour = _CELEBRATIONS[tier], (theme.win, theme.neon_cool, theme.neon, theme.text)[tier]
    climbed = clock.progress(0, lands) if lands else 1.0
    counted = limit or tally.total
    width = scene.text_width(f"+{words.score(counted)}", party.size, theme.display)
    size = min(marquee.w, width + px(_FACTORS_WIDTH + 70)), px(party.size * 1.3)
    place = moved(Rect((0, 0), size), marquee.center)
    place.top = max(place.top, marquee.top + (px(58) if party.flames else 0))
    place.move_ip(shake(scene, lands, 0.5, party.shudder))
    if climbed < 1:
        place.move_ip(shake(scene, 0, lands, 7))
    if party.flames:
        count = place.w // px(76)
        for at in range(round(count * climbed)):
            leap = clock.pulse(lands + 0.03 * abs(at - count / 2), 0.6)
            y = place.y - px(8) + px(14) * (at % 2) - px(50) * leap
            fire = flame(scene.art, party.flames + at % 2, px(104))
            scene.put(fire, (place.x + (at + 0.5) * place.w / count, y))
    plaque(scene, place, colour, radius=30, spread=10 + 6 * tier)
    inside = place.inflate(-px(40), -px(8))
    _draw_factors(scene, tally, Rect(inside.topleft, (px(_FACTORS_WIDTH), inside.h)))
    number = Rect(inside.x + px(_FACTORS_WIDTH + 12), inside.y, 0, inside.h)
    number.w = inside.right - number.x
    text = f"+{words.score(round(counted * climbed**3))}"
    under = blend(theme.neon if tier == 3 else colour, theme.panel, 0.25)
    with scaled(scene, 1 + party.swell * clock.pulse(lands, 0.5), number.center):
        numeral(scene, text, number, party.size, theme.text, under=under)
    if limit and clock.has_reached(lands):
        tag = moved(Rect(0, 0, place.w, px(48)), (place.centerx, place.bottom + px(12)))
        label = words("label-capped", points=words.score(tally.total))
        draw_amount(scene, label, tag, 30, theme.all_in, edge=theme.text)


def _draw_factors(scene: Scene, tally: Tally, place: Rect) -> None:
    px, number = scene.px, scene.words.score
    upper, lower = rows(place.inflate(0, min(-px(12), px(96) - place.h)), 2, px(4))
    draw_amount(scene, number(tally.points), upper, 34, ink_of(scene, "points").fill)
    draw_amount(scene, f"{TIMES}{number(tally.heat)}", lower, 34, ink_of(scene, "heat").fill)


def _draw_flight(scene: Scene, total: int, counted: int, places: RunLayout) -> None:
    times, theme = total_times(total), scene.theme
    start, end = places.marquee.center, score_parts(scene, places.score).points.center
    part = scene.clock.progress(times.leaves, times.arrives - times.leaves)
    stream(scene, start, end, times.leaves, 8, theme.win)
    if 0 < part < 1:
        room = moved(Rect(0, 0, scene.px(420), scene.px(76)), between(start, end, part**2, 0.08))
        draw_amount(scene, f"+{scene.words.score(counted)}", room, 60, theme.call, edge=theme.win)
    burst(scene, end, times.arrives, 10 + 4 * tier_of(total), 260, (theme.win, theme.text), 0.35)


def _draw_heat_lost(scene: Scene, scored: Scored, marquee: Rect) -> None:
    theme, words = scene.theme, scene.words
    heat = (scored.run if scene.clock.has_reached(HEAT_AFTER_TOTAL) else scored.before).heat
    title = f"{words('label-heat')} {TIMES}{words.score(heat)}"
    place = draw_banner(scene, marquee, title, "", theme.quiet)
    embers = picture(scene.art, "arcade/flame", place.w, outer=theme.fold, inner=theme.quiet)
    scene.put(embers, place.center)
    with scaled(scene, 1 - scene.clock.eased(HEAT_AFTER_TOTAL, 0.25), place.midbottom):
        scene.put(flame(scene.art, scored.before.heat, place.w), place.center)
    burst(scene, place.center, HEAT_AFTER_TOTAL, 12, 200, (theme.quiet,))
