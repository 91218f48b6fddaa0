"""Finds free space near a character, and draws their remark there in a speech bubble."""

from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

import numpy as np
import pygame
from pygame import Rect, Vector2

from game.draw.kit import fonts
from game.draw.kit.animation import BUBBLE_SECONDS, MotionClock
from game.draw.kit.layout import SeatLayout, Stage, TableLayout
from game.draw.kit.scene import Scene
from game.draw.kit.svg import render_shapes
from game.draw.kit.widgets import scaled
from game.draw.table.context import TableContext
from game.draw.table.opponents import sign_place
from game.ui.models.table import SpeechBubble, TableModel

FORBIDDEN = 1e6


def best_place(
    size: tuple[int, int], near: Rect, within: Rect, costs: Sequence[tuple[Rect, float]], step: int
) -> tuple[float, Rect]:
    """Return the lowest cost of placing a rectangle of this size, and its position.

    The cost is the distance from ``near``, plus the price in ``costs`` of each pixel covered. It is
    ``FORBIDDEN`` or more if an obstacle of that price cannot be avoided.
    """
    if size[0] > within.w or size[1] > within.h:
        return FORBIDDEN, Rect(within.topleft, size)
    boxes = np.array([tuple(rect) for rect, _ in costs])

    def along(axis: int) -> tuple[np.ndarray, np.ndarray, np.ndarray]:
        length, first = size[axis], within[axis]
        starts = np.arange(first, first + within[axis + 2] - length + 1, step)
        lows, highs = boxes[:, axis], boxes[:, axis] + boxes[:, axis + 2]
        shared = np.minimum(starts[:, None] + length, highs) - np.maximum(starts[:, None], lows)
        off_centre = abs(starts + length / 2 - near.center[axis])
        gap = (off_centre - (length + near[axis + 2]) / 2).clip(0)
        return starts, shared.clip(0).astype(float), gap + off_centre / 8

    (xs, widths, across), (ys, heights, down) = along(0), along(1)
    covered = np.einsum("xn,yn->xy", widths * [price for _, price in costs], heights)
    total = covered + np.hypot(across[:, None], down)
    x, y = np.unravel_index(total.argmin(), total.shape)
    return float(total[x, y]), Rect((int(xs[x]), int(ys[y])), size)


_TEXT, _SMALLEST_TEXT = 28, 19
_WIDTHS = (420, 290, 176, 640)  # the text widths to try
_PADDING, _TAIL, _STEP = 12, 22, 10
# These are the costs of a position, in units of distance from the speaker. The first is for each
# unit by which the text shrinks, and the others are for each square unit covered.
_SHRINKING_COST = 14
_FACE_COST, _BODY_COST, _LOG_COST = 0.02, 0.002, 0.004
_MOST_DISTANCE_UNNAMED = 40  # A bubble further away than this names its speaker.
# A bubble further away than this has no tail, which would point at someone else.
_MOST_DISTANCE_WITH_TAIL = 120

Priced = tuple[tuple[int, int, int, int], float]


class Bubble(NamedTuple):
    rect: Rect
    text: str
    size: int
    speaker: Rect

    def is_within(self, distance: int) -> bool:
        return self.rect.colliderect(self.speaker.inflate(2 * distance, 2 * distance))


def _head(place: SeatLayout) -> Rect:
    if rect := place.figure:
        return Rect(rect.x + rect.w * 0.21, rect.y + rect.h * 0.15, rect.w * 0.58, rect.h * 0.5)
    return place.portrait or place.plate


def _prices(
    layout: TableLayout, model: TableModel, taken: Sequence[Rect]
) -> list[tuple[Rect, float]]:
    forbidden = [*layout.board, layout.pots, layout.my_hand, layout.actions, *taken]
    if model.odds or model.questions:
        forbidden.append(layout.odds)
    if model.moment.chances:
        forbidden += [layout.chances, layout.outs]
    if model.goal:
        forbidden.append(layout.goal)
    prices = [(layout.log, FORBIDDEN if model.advice or model.award else _LOG_COST)]
    for seat in layout.seats:
        forbidden += [*seat.cards, seat.plate, seat.tag, seat.bet, seat.button]
        prices += [(_head(seat), _FACE_COST), (seat.figure or Rect(), _BODY_COST)]
        prices.append((seat.stack or Rect(), _LOG_COST))
    return prices + [(rect, FORBIDDEN) for rect in forbidden]


def bubble_for(scene: Scene, model: TableModel, taken: Sequence[Rect] = ()) -> Bubble | None:
    """Return the remark's bubble, or None if there is no remark or no room for one.

    A remark that has no bubble still appears in the caption.
    """
    if (remark := model.remark) is None:
        return None
    context, stage = TableContext.of(scene, model.moment), scene.stage
    signs = [
        sign_place(context.place(seat), character)
        for seat in model.tells
        if (character := context.after.seats[seat].player.character)
    ]
    prices = _prices(context.layout, model, [*taken, *signs])
    top = context.layout.top_buttons.bottom + scene.px(6)
    within = (scene.px(8), top, stage.size[0] - scene.px(16), stage.floor - top)
    place = context.place(remark.seat)
    return _placed(
        stage,
        remark,
        scene.words.labelled(context.after.seats[remark.seat].player.name, remark.text),
        _frozen(_head(place)),
        place.figure is not None,
        within,
        tuple((_frozen(rect), price) for rect, price in prices),
    )


def _frozen(rect: Rect) -> tuple[int, int, int, int]:
    return rect.x, rect.y, rect.w, rect.h


@lru_cache(maxsize=4)
def _placed(
    stage: Stage,
    remark: SpeechBubble,
    with_name: str,
    head: tuple[int, int, int, int],
    is_figure: bool,
    within: tuple[int, int, int, int],
    prices: tuple[Priced, ...],
) -> Bubble | None:
    speaker, px = Rect(head), stage.px
    costs = [(Rect(box), p if p == FORBIDDEN else p / stage.unit) for box, p in prices]

    def search(text: str) -> Bubble | None:
        least, best, largest = FORBIDDEN, None, stage.text_px(_TEXT)
        for size in (largest, (largest + px(_SMALLEST_TEXT)) // 2, px(_SMALLEST_TEXT)):
            shrinking = _SHRINKING_COST * (largest - size) / stage.text_scale
            if shrinking >= least:
                continue
            for width in _WIDTHS:
                lines = fonts.wrap(text, size, px(width * max(1, size / px(_TEXT))), "bold")
                widest = max(fonts.width_of(line, size, "bold") for line in lines)
                height = len(lines) * fonts.line_height(size)
                box = widest + 2 * px(_PADDING + 2), height + 2 * px(_PADDING)
                cost, rect = best_place(box, speaker, Rect(within), costs, px(_STEP))
                if cost + shrinking < least:
                    least, best = cost + shrinking, Bubble(rect, text, size, speaker)
        return best

    if (
        is_figure
        and (bubble := search(remark.text))
        and bubble.is_within(px(_MOST_DISTANCE_UNNAMED))
    ):
        return bubble
    return search(with_name)


def draw_bubble(scene: Scene, model: TableModel, taken: Sequence[Rect]) -> None:
    """Draw the speech bubble, if any. ``taken`` lists further areas that it must not cover."""
    if (bubble := bubble_for(scene, model, taken)) is None:
        return
    rect, theme, px = bubble.rect, scene.theme, scene.px
    scene.cover(rect)
    core, mouth = rect.inflate(-px(44), -px(44)), bubble.speaker.move(0, bubble.speaker.h // 4)
    root = Vector2(Rect(mouth.center, (0, 0)).clamp(core).topleft)
    with scaled(scene, MotionClock(scene.ages.remark).eased(0, BUBBLE_SECONDS), (root.x, root.y)):
        scene.glow(rect.move(0, px(3)), "#000000a0", radius=22, spread=8)
        tip = root.move_towards(mouth.center, px(22 + _TAIL))
        cards = [
            card
            for seat in TableContext.of(scene, model.moment).layout.seats
            for card in seat.cards
        ]
        is_clear = not any(card.clipline(root, tip) for card in cards)
        if is_clear and bubble.is_within(px(_MOST_DISTANCE_WITH_TAIL)):
            scene.put(_tail(scene, tip - root), (root.x, root.y))
        scene.box(rect, theme.card, radius=22)
        inside = rect.inflate(-2 * px(_PADDING + 2), -2 * px(_PADDING) + 2)
        units = bubble.size / scene.stage.unit / scene.stage.text_scale
        scene.text(bubble.text, inside.inflate(0, 2), units, theme.black_suit, wraps=True)


def _tail(scene: Scene, reach: Vector2) -> pygame.Surface:
    length, degrees = round(reach.length()), round(reach.as_polar()[1])
    shape = (
        f'<path d="M0-.5Q.5-.1 1 0Q.5 .25 0 .5z" transform="rotate({degrees})"'
        f' fill="{scene.theme.card}"/>'
    )
    return scene.art.sprite(
        ("tail", length, degrees),
        lambda: render_shapes(shape, (-1, -1, 2, 2), (2 * length, 2 * length)),
    )
