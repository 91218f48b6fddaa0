"""Draws banners, confetti, sparks and the notification of an award."""

import math
import random
from collections.abc import Sequence
from functools import cache

import pygame
from pygame import Rect

from game.draw.art.icons import picture, rays
from game.draw.art.prizes import prize_picture
from game.draw.kit.animation import Point, between
from game.draw.kit.scene import Scene
from game.draw.kit.widgets import plaque, scaled
from game.draw.table.context import TableContext
from game.poker import events
from game.poker.ranking import Category
from game.ui.models.table import TableModel
from game.words import naming
from game.words.catalogue import capitalised

_SIZES = (10, 18, 28, 40)  # Sparks come in only these sizes, in units, so that they can be cached.
_SECONDS = 0.75


@cache
def _throw(number: int) -> tuple[float, float]:
    """Return a spark's direction and relative range. The golden angle spreads sparks evenly."""
    return number * 2.39996, random.Random(number).uniform(0.5, 1)


def _spark(scene: Scene, at: Point, size: float, colour: str) -> None:
    side = scene.px(_SIZES[min(int(size * len(_SIZES)), len(_SIZES) - 1)])
    scene.put(picture(scene.art, "arcade/spark", side, ink=colour), at)


def burst(
    scene: Scene,
    source: Point,
    start: float,
    count: int,
    reach: float,
    colours: Sequence[str] = (),
    seconds: float = _SECONDS,
) -> None:
    part, theme = scene.clock.progress(start, seconds), scene.theme
    if not 0 < part < 1:
        return
    colours = colours or (theme.neon, theme.neon_cool, theme.win)
    for number in range(count):
        angle, share = _throw(number)
        distance = scene.px(reach) * share * (1 - 0.75 * (1 - part) ** 3)
        x = source[0] + distance * math.cos(angle)
        y = source[1] + 0.6 * distance * math.sin(angle) + 0.15 * scene.px(reach) * part**2
        size = (1 - part) * share * min(1.3, reach / 250)
        _spark(scene, (x, y), size, colours[number % len(colours)])


def stream(scene: Scene, source: Point, end: Point, start: float, count: int, colour: str) -> None:
    for number in range(count):
        part = scene.clock.progress(start + 0.25 * number / count, 0.28)
        if 0 < part < 1:
            arc = 0.12 * math.sin(_throw(number)[0])
            _spark(scene, between(source, end, part, arc), 1 - 0.6 * part, colour)


CONFETTI_SECONDS = 1.9
_PIECES = 60
_GRAVITY = 900
_BANNER_AFTER_CHIPS = 0.15
_ALL_IN_SHOWN_FOR = 3.5


def draw_celebration(scene: Scene, context: TableContext) -> None:
    words, theme = scene.words, scene.theme
    match event := context.moment.event:
        case events.HandStarted(blinds_rose=True) if context.after.rules.bomb_pot:
            _banner(scene, context, naming.forced_bets(words, context.after), theme.neon_cool)
        case events.HandStarted(blinds_rose=True):
            _banner(scene, context, words("label-blinds-up"), theme.neon_cool)
        case events.PotWon() if (hand := context.awards[-1].hand) and not context.after.pots:
            big = hand.category >= Category.STRAIGHT
            is_watched = not any(map(context.is_a_person, context.after.live))
            if all(map(context.is_a_person, context.winners)) or (big and is_watched):
                confetti(scene, context.layout.banner.center, _PIECES if big else _PIECES // 3)
            _banner(
                scene,
                context,
                capitalised(naming.hand_name(words, hand)),
                theme.neon if big else theme.win,
            )
        case events.GameWon() if context.is_a_person(event.seat):
            confetti(scene, context.layout.banner.center)
            _banner(scene, context, words("label-victory"), theme.neon)
        case events.Acted(all_in=True) if context.layout.is_seated or not context.after.pots:
            # It does not stay while a person thinks. A still picture has no time to go by.
            is_still = scene.frame.appearance.reduced_motion
            if is_still or not context.clock.has_reached(_ALL_IN_SHOWN_FOR):
                _banner(scene, context, words("label-all-in"), theme.neon)


def _banner(scene: Scene, context: TableContext, text: str, colour: str) -> None:
    risen = context.clock.eased(_BANNER_AFTER_CHIPS, 0.25)
    if not risen:
        return
    room, weight = context.layout.banner, scene.theme.display
    rect = Rect(
        0,
        0,
        min(room.w, scene.text_width(text, 48, weight) + scene.px(90)),
        min(room.h, scene.stage.text_px(72)),
    )
    rect.center = room.centerx, room.centery + round(scene.px(18) * (1 - risen))
    scene.glow(rect, f"{colour}a0", radius=38, spread=18, alpha=risen)
    scene.box(rect, scene.theme.panel, colour, radius=38, edge_width=3)
    scene.text(text, rect.inflate(-scene.px(60), -scene.px(4)), 48, weight=weight)


@cache
def _throws() -> list[tuple[float, float, float]]:
    """Return each piece of confetti's horizontal speed, vertical speed and rate of spin."""
    rng = random.Random(7)
    return [
        (rng.uniform(-900, 900), rng.uniform(-780, -200), rng.uniform(5, 13))
        for _ in range(_PIECES)
    ]


def confetti(scene: Scene, source: Point, pieces: int = _PIECES) -> None:
    seconds = CONFETTI_SECONDS * scene.clock.progress(0, CONFETTI_SECONDS)
    if seconds >= CONFETTI_SECONDS:
        return
    theme, unit = scene.theme, scene.stage.unit
    colours = (theme.neon, theme.neon_cool, theme.win, theme.card)
    slowed = (1 - math.exp(-1.6 * seconds)) / 1.6  # Air resistance slows each piece.
    for at, (across, up, tumble) in enumerate(_throws()[:pieces]):
        shrink = min(1.0, (CONFETTI_SECONDS - seconds) / 0.4)
        size = scene.px(14 * shrink), scene.px(14 * shrink * abs(math.cos(tumble * seconds)))
        piece = _piece(scene, size, colours[at % len(colours)])
        drop = up * slowed + _GRAVITY * (seconds - slowed) / 1.6
        scene.put(piece, (source[0] + across * slowed * unit, source[1] + drop * unit))


def _piece(scene: Scene, size: tuple[int, int], colour: str) -> pygame.Surface:
    def draw() -> pygame.Surface:
        piece = pygame.Surface(size, pygame.SRCALPHA)
        piece.fill(colour)
        return piece

    return scene.art.sprite(("confetti", size, colour), draw)


# The award's animation starts at this time on the moment's clock, after all of the moment's own.
AWARD_BEGINS = CONFETTI_SECONDS + 3
AWARD_SECONDS = 1.3
_AWARD_OPENS = AWARD_BEGINS + 0.25  # The prize is a silhouette until then.


def draw_award(scene: Scene, model: TableModel) -> None:
    if not model.award:
        return
    theme, px = scene.theme, scene.px
    area = TableContext.of(scene, model.moment).layout.log.inflate(-px(8), -px(8))
    medal = Rect(area.x + px(8), area.centery - px(80), px(160), px(160))
    words = Rect(medal.right, area.y + px(14), area.right - medal.right - px(16), area.h - px(28))
    heading = Rect(words.topleft, (words.w, words.h // 3))
    with scaled(scene, scene.clock.overshoot(AWARD_BEGINS, 0.3), area.center):
        plaque(scene, area, theme.neon, spread=14)
        scene.put(rays(scene.art, medal.w, theme.neon), medal.center)
        name = Rect(heading.bottomleft, (words.w, words.h - heading.h - px(12)))
        if not scene.stage.has_caption:
            heading.h, share = words.h // 5, words.h * 2 // 5
            name = Rect(heading.bottomleft, (words.w, share))
            scene.text(model.award_prize, name.move(0, share), 24, weight="regular", wraps=True)
        scene.text(scene.words("label-award"), heading, 28, theme.neon_cool)
        scene.text(scene.words(f"award-{model.award}"), name, 44, wraps=True)
    is_locked = not scene.clock.has_reached(_AWARD_OPENS)
    swell = scene.clock.overshoot(AWARD_BEGINS + 0.05, 0.25) + scene.clock.pulse(_AWARD_OPENS, 0.6)
    with scaled(scene, swell, medal.center):
        won = prize_picture(scene.art, model.award_picture, px(140), is_locked)
        scene.put(won, medal.center)
    burst(scene, medal.center, _AWARD_OPENS, 24, 420)
