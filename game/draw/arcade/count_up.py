"""Animates a hand's score: each thing throws off its share, and points and heat slam together."""

from pygame import Rect

from game.arcade.run import Effect, ScoreStep, Tally
from game.draw.arcade.charms import charm_slots
from game.draw.arcade.effects import draw_step, ink_of, shake, tilted
from game.draw.arcade.layout import RunLayout
from game.draw.art.icons import flame, picture
from game.draw.kit.animation import Point, between, moved
from game.draw.kit.fonts import TIMES
from game.draw.kit.scene import Scene
from game.draw.kit.widgets import numeral, scaled
from game.draw.table.cards import card_place
from game.draw.table.celebration import burst, stream
from game.draw.table.context import TableContext
from game.narration.timing import count_up_times
from game.ui.models.table import Scoreboard
from game.words.arcade.items import step_name

_THROWN_FOR, _SHRINKS_FOR = 0.5, 0.1
_THROWN_SHARE = 0.8  # A number flies this share of the way to its box.
_SIGN_WIDTH = 84
_HEAT_FOR_FLAMES = (8, 20, 50, 120, 300)  # At each of these, one more flame burns on the heat.

_Timed = list[tuple[ScoreStep, float]]


def draw_count_up(
    scene: Scene, context: TableContext, board: Scoreboard, tally: Tally, places: RunLayout
) -> None:
    timed = list(zip(tally.steps, count_up_times(tally), strict=False))
    bonuses = [each for each in timed[1:] if each[0].source not in ("charm", "twist")]
    scene.layer(_draw_medal, tally, timed[:1], places.pot, part="pot")
    scene.layer(_draw_medal, tally, bonuses, places.bonus, part="bonus")
    points, heat = _boxes(scene, places.marquee)
    # The thrown numbers come first, so that they pass under the totals that they join.
    for number, (step, at) in enumerate(timed):
        box = points if step.effect == "points" else heat
        source = _source(scene, context, board, step, places)
        scene.layer(_draw_thrown, step, at, source, box.center, part=number)
    scene.layer(_draw_factor, tally, timed, "points", points, part="points")
    scene.layer(_draw_factor, tally, timed, "heat", heat, part="heat")
    scene.layer(_draw_sign, tally, Rect(points.topright, (heat.x - points.right, points.h)))


def _boxes(scene: Scene, marquee: Rect) -> tuple[Rect, Rect]:
    px = scene.px
    box = Rect(0, 0, px(350), min(marquee.h - px(22), px(124))).move_to(bottom=marquee.bottom)
    half = px(_SIGN_WIDTH) // 2
    return box.move_to(right=marquee.centerx - half), box.move_to(x=marquee.centerx + half)


def _source(
    scene: Scene, context: TableContext, board: Scoreboard, step: ScoreStep, places: RunLayout
) -> Point:
    """Return the place from which a step's number is thrown."""
    if step.source == "charm":
        slots = zip(board.charms, charm_slots(scene, board, places.charms), strict=False)
        slot = next(slot for badge, slot in slots if badge.name == step.name)
        below = (places.twist if board.twist else places.charms).bottom + scene.px(56)
        return min(slot.centerx, places.charms.right - scene.px(100)), below
    if step.source == "twist":
        return places.twist.x + scene.px(60), places.twist.bottom + scene.px(56)
    cards = [place for card in step.cards if (place := card_place(context, card))]
    if cards:
        return cards[0].unionall(cards).center if len(cards) > 2 else cards[0].center
    return (places.pot if step.name == "chips" else places.bonus).midtop


def _draw_thrown(scene: Scene, step: ScoreStep, at: float, source: Point, box: Point) -> None:
    clock, px, edge = scene.clock, scene.px, ink_of(scene, step.effect).edge
    if not clock.has_reached(at) or clock.has_reached(at + _THROWN_FOR + _SHRINKS_FOR):
        return
    if step.effect != "coins":
        stream(scene, source, box, at - 0.08, 3, edge)
    burst(scene, source, at, 12 if step.effect == "times" else 6, 220, (edge,), seconds=0.4)
    centre = between(
        source, box, _THROWN_SHARE * clock.progress(at, _THROWN_FOR + _SHRINKS_FOR) ** 2
    )
    size = 0.7 + 0.3 * clock.overshoot(at, 0.15) - clock.progress(at + _THROWN_FOR, _SHRINKS_FOR)
    height = 96 if step.effect == "times" else 78
    with scaled(scene, size, centre):
        draw_step(scene, step, moved(Rect(0, 0, px(380), px(height)), centre), height * 0.8, True)


def _draw_medal(scene: Scene, tally: Tally, timed: _Timed, place: Rect) -> None:
    """Draw the picture, name and worth of the latest of these steps to have been counted."""
    counted = [(step, at) for step, at in timed if scene.clock.has_reached(at)]
    if not counted:
        return
    (step, at), px, words = counted[-1], scene.px, scene.words
    name = step_name(words, tally, step)
    worth = Rect(place.x, place.bottom - px(40), place.w, px(40))
    label = worth.move(0, -px(40)).inflate(0, -px(4))
    side, jump = min(px(110), label.y - place.y + px(8)), scene.clock.pulse(at, 0.45)
    centre = place.centerx, label.y - side / 2
    with scaled(scene, 1 + 0.6 * jump, label.midtop):
        drawn = picture(scene.art, f"{step.source}s/{step.name}", side)
        scene.put(tilted(scene, drawn, 10 * jump), centre)
    scene.pill(name, label, 26, scene.theme.panel, weight=scene.theme.display)
    draw_step(scene, step, worth, 32)


def _slam(scene: Scene, tally: Tally) -> float:
    """Return how far the boxes have closed in: below 0 as they draw back, and 1 as they meet."""
    if scene.frame.appearance.reduced_motion:
        return 0.0
    start, end = count_up_times(tally)[-2:]
    part = scene.clock.progress(start, end - start)
    return 12 * part**3 - 11 * part**2


def _draw_factor(scene: Scene, tally: Tally, timed: _Timed, kind: Effect, box: Rect) -> None:
    """Draw the points or the heat, which tick up and swell at each step that changes them."""
    clock, px, ink, is_heat = scene.clock, scene.px, ink_of(scene, kind), kind == "heat"
    value = before = tally.first_heat if is_heat else 0
    since, is_multiplied = None, False
    for step, at in timed:
        after = step.heat if is_heat else step.points
        if after != value and clock.has_reached(at):
            before, value, since, is_multiplied = value, after, at, step.effect == "times"
    swell = 0.0
    if since is not None:
        value, swell = clock.counted(before, value, since, 0.16), clock.pulse(since, 0.3)
        box = box.move(shake(scene, since, 0.3, 14 if is_multiplied else 4))
    box = box.move(round(_slam(scene, tally) * px(_SIGN_WIDTH) / 2) * (-1 if is_heat else 1), 0)
    if is_heat:
        count = 1 + sum(value >= least for least in _HEAT_FOR_FLAMES)
        for at in range(count):
            x = box.centerx + (at - (count - 1) / 2) * px(54)
            scene.put(flame(scene.art, 1 + count, px(76)), (x, box.y + px(8) - px(40) * swell))
    if not scene.theme.is_high_contrast:
        scene.glow(box, f"{ink.edge}b0", radius=24, spread=16)
    scene.box(box, ink.fill, ink.edge, radius=24, edge_width=5)
    with scaled(scene, 1 + (0.6 if is_multiplied else 0.3) * swell, box.center):
        inside, text = box.inflate(-px(32), -px(8)), scene.words.score(value)
        numeral(scene, text, inside, 92, scene.theme.text, under=scene.theme.panel)


def _draw_sign(scene: Scene, tally: Tally, place: Rect) -> None:
    with scaled(scene, min(1.4, 1 - _slam(scene, tally)), place.center):
        disc = moved(Rect(0, 0, scene.px(68), scene.px(68)), place.center)
        scene.box(disc, scene.theme.panel, radius=34)
        scene.text(TIMES, disc, 56, weight=scene.theme.display)
