"""The layout of a small table, whose opponents sit as large figures along its far side."""

import math
from dataclasses import replace
from functools import lru_cache

from pygame import Rect

from game.draw.kit.layout import CARD_SHAPE, SeatLayout, Stage, TableLayout, table_layout
from game.draw.kit.sprites import SpriteSettings

FIGURE_SIZE = (100, 116)  # the size of a character's drawing, in its own units
TABLE_EDGE = 100  # The table's edge is this far down that drawing.
# For each number of opponents: the distance between them, and half the table's width.
_SPREAD = {1: (0, 900), 2: (560, 930), 3: (440, 960), 4: (400, 1010), 5: (356, 1070)}
# In an arcade run, the score and the charms take up both top corners.
_SPACING_IN_A_RUN = {1: 0, 2: 440, 3: 312}
_CORNERS_END = 372  # The last stack stands below this height, clear of the charms.
_CORNER = 480  # how far along the table its ends are rounded
_NEAR_RAIL = 170  # The table runs this far past the foot of the screen, so the player sits at it.
_THEIR_CARD = 28  # in the units of a figure's drawing, so that the cards stay below the chin
_SLEEVE_CARD = 116
_PLATE_WIDTH, _PLATE_HEIGHT, _BET_HEIGHT, _BANNER_HEIGHT = 180, 66, 52, 64
_SMALLEST_SCALE, _LARGEST_SCALE = 2.4, 2.9


def layout_for(look: SpriteSettings, seats: int, is_run: bool = False) -> TableLayout:
    return _layout(look.stage, look.is_plain, seats, is_run)


@lru_cache(maxsize=8)
def _layout(stage: Stage, is_plain: bool, seats: int, is_run: bool) -> TableLayout:
    if is_plain or stage.text_scale > 1 or seats - 1 not in _SPREAD:
        layout = table_layout(stage, seats)
    else:
        layout = seated_layout(stage, seats, is_run)
    return _with_sleeve(stage, layout) if is_run else layout


def _with_sleeve(stage: Stage, layout: TableLayout) -> TableLayout:
    """Make room beside the viewer's cards for a third card, and for what a win would score."""
    px, actions, me = stage.px, layout.actions, layout.seats[0]
    sleeve = Rect(actions.x, 0, px(_SLEEVE_CARD), px(_SLEEVE_CARD * CARD_SHAPE))
    sleeve.bottom = me.cards[1].bottom
    taken = sleeve.w + px(16)
    stake = Rect(0, 0, px(440), px(stage.grown(56, 76)))
    if layout.is_seated:
        stake.bottomleft = actions.x + taken, actions.top - px(8)
    else:
        stake.bottomright = me.button.left - px(8), actions.top - px(14)
    actions = Rect(actions.x + taken, actions.y, actions.w - taken, actions.h)
    outs = layout.outs if layout.is_seated else actions
    odds = layout.odds if layout.is_seated else layout.odds.move(taken, 0)
    return replace(layout, sleeve=sleeve, stake=stake, actions=actions, outs=outs, odds=odds)


@lru_cache(maxsize=8)
def seated_layout(stage: Stage, seats: int, is_run: bool = False) -> TableLayout:
    """Lay out a small table upwards from the viewer's cards.

    A taller window therefore shows more of the room.
    """
    plain, centre, foot = table_layout(stage, seats), stage.width / 2, stage.caption_top - 8
    mine, card = (176, 128) if foot > 1050 else (160, 118)
    mine_top = foot - 44 - mine * CARD_SHAPE
    board_height = card * CARD_SHAPE
    board_top = mine_top - 12 - board_height
    banner_top = board_top - 8 - _BANNER_HEIGHT
    hands = banner_top - _BET_HEIGHT - _PLATE_HEIGHT - 11
    scale = max(_SMALLEST_SCALE, min((hands - 62) / FIGURE_SIZE[1], _LARGEST_SCALE))
    table_top = hands - (FIGURE_SIZE[1] - TABLE_EDGE) * scale
    table_height = foot + _NEAR_RAIL - table_top
    spacing, half_width = _SPREAD[seats - 1]
    if is_run:
        spacing = _SPACING_IN_A_RUN.get(seats - 1, spacing)

    def drop(offset: float) -> float:
        """Return how far the table's edge has curved down, at this distance from its middle."""
        along = max(0, abs(offset) - half_width + _CORNER) / _CORNER
        return table_height / 2 * (1 - math.sqrt(1 - along**2))

    opponents = []
    for at in range(seats - 1):
        offset = (at - (seats - 2) / 2) * spacing
        left, right = drop(offset - 100), drop(offset + 100)
        lowered = (left + right) / 2 if abs(offset) > 500 else 0
        seat = _opponent(stage, centre + offset, hands + lowered, scale)
        opponents.append(replace(seat, slope=round((right - left) / 200, 2)))
    if is_run and seats > 3 and (stack := opponents[-1].stack):
        stack.topleft = (
            opponents[-1].bet.right + stage.px(2),
            max(stack.y, stage.px(stage.top + _CORNERS_END)),
        )

    beside = 2.5 * card + 24 + 20  # This is the distance from the middle to past the board.
    band_top, actions_x = foot - 196, centre + mine + 24
    me = _viewer(stage, mine, mine_top, foot)
    log = stage.rect(24, band_top, centre - mine - 408, 196)
    return replace(
        plain,
        table=stage.rect(centre - half_width, table_top, 2 * half_width, table_height),
        corner=_CORNER,
        seats=(me, *opponents),
        board=tuple(
            stage.rect(centre + (at - 2) * (card + 12) - card / 2, board_top, card, board_height)
            for at in range(5)
        ),
        pots=stage.rect(centre - 664, board_top, 664 - beside, board_height),
        banner=stage.rect(centre - 400, banner_top, 800, _BANNER_HEIGHT),
        chances=stage.rect(centre - 560, banner_top, 1120, _BANNER_HEIGHT - 4),
        outs=stage.rect(centre + beside, board_top, 860 - beside, board_height),
        deck=stage.rect(centre + beside + 20, board_top + 24, 68, 68 * CARD_SHAPE),
        my_hand=stage.rect(centre - mine - 5, foot - 40, 2 * mine + 10, 40),
        log=log,
        actions=stage.rect(actions_x, band_top, stage.width - 24 - actions_x, 196),
        odds=stage.rect(stage.width - 370, board_top + board_height - 90, 346, 84),
        goal=stage.rect(24, board_top, 264, board_height),
        sheet=stage.rect(centre - 720, 66, 1440, board_top - 80),
    )


def _viewer(stage: Stage, card: float, top: float, foot: float) -> SeatLayout:
    centre = stage.width / 2
    left = centre - card - 180  # The viewer's chips lie between here and the cards.
    first, second = (
        stage.rect(x, top, card, card * CARD_SHAPE) for x in (centre - card - 5, centre + 5)
    )
    plate_x, plate_top = left - 12 - _PLATE_WIDTH, foot - _PLATE_HEIGHT
    return SeatLayout(
        portrait=stage.rect(plate_x, plate_top - _PLATE_WIDTH - 2, _PLATE_WIDTH, _PLATE_WIDTH),
        plate=stage.rect(plate_x, plate_top, _PLATE_WIDTH, _PLATE_HEIGHT),
        tag=stage.rect(left, top + _BET_HEIGHT + 4, 166, 34),
        cards=(first, second),
        bet=stage.rect(left, top, 166, _BET_HEIGHT),
        button=stage.rect(plate_x - 48, top + 4, 44, 44),
        stack=stage.rect(left, foot - 156, 166, 156),
    )


def _opponent(stage: Stage, x: float, hands: float, scale: float) -> SeatLayout:
    """Lay out a figure who holds their cards to their chest, with their chips at their elbow."""
    width, height = (side * scale for side in FIGURE_SIZE)
    card = _THEIR_CARD * scale
    card_height, row = card * CARD_SHAPE, hands + _PLATE_HEIGHT + 5
    first, second = (
        stage.rect(x + across, hands - card_height, card, card_height) for across in (-card - 2, 2)
    )
    figure = stage.rect(x - width / 2, hands - height, width, height)
    figure.w = stage.px(width)  # Equal widths let every seat share the same sprites.
    return SeatLayout(
        portrait=None,
        plate=stage.rect(x - _PLATE_WIDTH / 2, hands + 2, _PLATE_WIDTH, _PLATE_HEIGHT),
        tag=stage.rect(x - 88, row + 9, 124, 34),
        cards=(first, second),
        bet=stage.rect(x + 38, row, 134, _BET_HEIGHT),
        button=stage.rect(x - 134, row + 4, 44, 44),
        stack=stage.rect(x + _PLATE_WIDTH / 2 + 2, row - 132, 128, 130),
        figure=figure,
    )
