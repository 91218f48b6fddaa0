"""The drama of an all-in: the bar of chances, the outs, and a river that is slowly peeled."""

import math

import pygame
from pygame import Rect

from game.draw.art.cards import card_back, card_face
from game.draw.art.characters import looks_of, page_portrait
from game.draw.kit import shapes
from game.draw.kit.animation import between, moved
from game.draw.kit.canvas import Hotspot
from game.draw.kit.scene import Scene
from game.draw.kit.theme import blend
from game.draw.kit.widgets import scaled
from game.draw.table.celebration import burst
from game.draw.table.context import TableContext
from game.narration.timing import (
    CARD_TRAVEL,
    PEEL,
    PEELED_CARD_LANDS,
    face_up_time,
    heartbeat_times,
    suspense_time,
)
from game.odds.all_in import outs_of
from game.poker.moments import Moment
from game.ui.commands import Command
from game.ui.models.targets import RunCommand
from game.words.catalogue import capitalised
from game.words.naming import percent, player_name
from game.words.outs import outs_heading

_SWING = 0.45  # The bar takes this many seconds to swing to the new chances.
_OUT_WIDTH, _OUT_STAGGER = 84, 0.02
_PEELED_SCALE, _SETTLE = 1.6, PEELED_CARD_LANDS / 2
_PEELED_SHARE = 0.93  # The corner is lifted along this share of the card's width.


def _heartbeat(context: TableContext) -> float:
    """Return a pulse from 0 to 1 that follows the two thuds of each heartbeat."""
    times = (at + thud for at in heartbeat_times(context.moment) for thud in (0, 0.17))
    return max([0.0, *(context.clock.pulse(at, 0.25) for at in times)])


def _shares(context: TableContext) -> dict[int, float]:
    """Return each seat's share of the bar, which swings once the new cards are face up."""
    moment = context.moment
    now, earlier = dict(moment.chances), dict(moment.earlier_chances)
    part = context.clock.eased(face_up_time(moment), _SWING)
    starts = {seat: earlier.get(seat, 0.0) if earlier else 1 / len(now) for seat in now}
    return {seat: start + (now[seat] - start) * part for seat, start in starts.items()}


def draw_chances(scene: Scene, context: TableContext) -> None:
    moment, track, px = context.moment, context.layout.chances, scene.px
    if not moment.chances:
        return
    is_told = context.clock.has_reached(face_up_time(moment))
    numbers = dict(moment.chances if is_told else moment.earlier_chances)
    if is_told and context.after.is_board_complete:
        numbers = {}
    if not scene.theme.is_high_contrast:
        scene.glow(track, scene.theme.neon, 30, 18, alpha=0.35 + 0.65 * _heartbeat(context))
    scene.box(track, scene.theme.panel, scene.theme.text, radius=30, edge_width=3)
    inside, shares = track.inflate(-px(12), -px(12)), _shares(context)
    left = float(inside.x)
    # The viewer comes first, and the others in the order in which they sit.
    for seat in sorted(shares, key=lambda at: (at - moment.after.seat) % len(context.after.seats)):
        right = left + shares[seat] * inside.w
        part = Rect(round(left), inside.y, round(right) - round(left) - px(3), inside.h)
        if part.w > 0:
            _draw_share(scene, context, seat, part, numbers.get(seat))
        left = right
    scene.hotspots.append(Hotspot(track, RunCommand(Command.ODDS), scene.words("command-odds")))


def _draw_share(
    scene: Scene, context: TableContext, seat: int, part: Rect, chance: float | None
) -> None:
    """Draw a player's part of the bar, with as much of their face, name and chance as fits."""
    theme, view, weight = scene.theme, context.moment.after, scene.theme.display
    who = context.portrait(scene, seat)
    if view.is_mine(seat):
        fill, ink = theme.accent, theme.on_accent
    else:
        fill, ink = (
            blend(looks_of(who).ground, "#000000", 0.7 if theme.is_high_contrast else 0.5),
            theme.text,
        )
    # This is not cached, because a swinging bar shows each width once.
    edge = blend(fill, "#ffffff", 0.4)
    scene.put(shapes.rounded_box(part.size, part.h // 2, fill, edge, scene.px(2)), part.center)
    if part.w < part.h:
        return
    face = page_portrait(scene.art, who, "idle", part.h)
    scene.put(face, (part.x + part.h / 2, part.centery))
    room = Rect(part.x + part.h, part.y, part.w - part.h * 5 // 4, part.h)
    name = capitalised(player_name(scene.words, view, seat))
    number = "" if chance is None else f"{percent(chance)}%"
    size = 38 / scene.stage.text_scale
    for text in (f"{name}  {number}".strip(), number):
        if scene.text_width(text, size, weight) <= room.w:
            scene.text(text, room, size, ink, weight=weight)
            return


def has_outs(moment: Moment) -> bool:
    """Return whether outs are laid out at any time in the moment."""
    found = (outs_of(view) for view in (moment.before, moment.after))
    return bool(moment.chances) and any(outs and outs.cards for outs in found)


def draw_outs(scene: Scene, context: TableContext) -> None:
    """Lay out the outs. The last ones stay until the new card is face up."""
    moment, area, px = context.moment, context.layout.outs, scene.px
    told_at = face_up_time(moment)
    is_new = context.clock.has_reached(told_at)
    view = moment.after if is_new else moment.before
    if not (outs := outs_of(view)) or not outs.cards:
        return
    is_mine = view.is_mine(outs.seats[0])
    colour = scene.theme.win if is_mine else scene.theme.neon
    scene.box(area, scene.theme.panel, colour, radius=20, edge_width=3)
    inside = area.inflate(-px(24), -px(16))
    heading = Rect(inside.topleft, (inside.w, px(scene.stage.grown(40, 56))))
    text = outs_heading(scene.words, view, outs)
    scene.text(text, heading, 32, colour, weight=scene.theme.display)
    room = Rect(heading.bottomleft, (inside.w, inside.h - heading.h))
    for at, (card, slot) in enumerate(
        zip(outs.cards, _out_places(scene, room, len(outs.cards)), strict=True)
    ):
        part = context.clock.eased(told_at + at * _OUT_STAGGER, 0.15) if is_new else 1.0
        place = slot.centerx, slot.centery + px(20) * (1 - part)
        scene.put(card_face(scene.art, card, slot.w), place, part)
    scene.hotspots.append(Hotspot(area, RunCommand(Command.ODDS), text))


def _out_places(scene: Scene, room: Rect, count: int) -> list[Rect]:
    """Return the largest places for this many cards, in one row or more."""

    def width_in(lines: int) -> int:
        by_height = int((room.h / lines - gap) / 1.4)
        return min(scene.px(_OUT_WIDTH), room.w // math.ceil(count / lines) - gap, by_height)

    gap = scene.px(4)
    lines = max((1, 2, 3), key=width_in)
    width, across = width_in(lines), math.ceil(count / lines)
    step, drop = width + gap, round(1.4 * width) + gap
    left, top = room.centerx - (across * step - gap) // 2, room.centery - (lines * drop - gap) // 2
    return [
        Rect(left + at % across * step, top + at // across * drop, width, drop - gap)
        for at in range(count)
    ]


def draw_peeled_river(scene: Scene, context: TableContext) -> None:
    """Lift the river towards the viewer, bend its corner back, and then snap it over."""
    clock, slot, card = context.clock, context.layout.board[-1], context.after.board[-1]
    shown_at = suspense_time(context.moment)
    rise = clock.eased(0, CARD_TRAVEL + 0.2) - clock.eased(shown_at + _SETTLE, _SETTLE)
    if clock.has_reached(shown_at + PEELED_CARD_LANDS):
        return
    # The card is held below its slot, clear of the board and the outs.
    raised = moved(slot, (slot.centerx - 0.15 * slot.w, slot.bottom + 0.5 * slot.h), _PEELED_SCALE)
    is_shown = clock.has_reached(shown_at)
    centre = between(slot.center if is_shown else context.dealer, raised.center, rise)
    face = card_face(scene.art, card, raised.w)
    if not is_shown:
        part = clock.progress(shown_at - PEEL, PEEL)
        reach = _PEELED_SHARE * (part**1.5 + 0.05 * math.sin(3 * math.tau * part) * part)
        face = _peeled(face, card_back(scene.art, raised.w), round(reach * raised.w))
    smallest = 1 / _PEELED_SCALE if is_shown else 0.3
    swell = 0.04 * _heartbeat(context) + 0.12 * clock.pulse(shown_at, _SETTLE)
    if rise > 0:
        with scaled(scene, smallest + (1 - smallest) * rise + swell, centre):
            scene.glow(moved(raised, centre), "#000000c0", radius=16, spread=22)
            scene.put(face, centre)
    outs = outs_of(context.moment.before)
    if outs and card in outs.cards:
        burst(scene, raised.center, shown_at, 26, 420, seconds=PEELED_CARD_LANDS)


def _peeled(face: pygame.Surface, back: pygame.Surface, reach: int) -> pygame.Surface:
    """Return the back with its bottom left corner folded up. That corner has no index."""
    picture, foot = back.copy(), back.height
    if reach < 2:
        return picture
    fold = [(0, foot - reach), (reach, foot)]
    pygame.draw.polygon(picture, (0, 0, 0, 0), [*fold, (0, foot)])
    whole = face.copy()
    whole.blit(picture)
    # The flap is a curl of paper: light along the fold, and shaded towards its tip.
    for step in range(6):
        tip = 0.92 - 0.07 * step
        corner = (reach * tip, foot - reach * tip)
        pygame.draw.polygon(whole, blend("#b0a68c", "#fffdf4", step / 5), [*fold, corner])
    pygame.draw.aaline(whole, "#6a6048", fold[0], fold[1])
    return whole
