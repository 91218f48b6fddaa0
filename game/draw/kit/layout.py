"""Works out positions on the screen from the window's size and the text size.

Lengths are written in units: one unit is a pixel at 1920 by 1080.
"""

from dataclasses import dataclass
from functools import lru_cache

from pygame import Rect

from game.draw.kit.svg import Size

CARD_SHAPE = 1.4
_WIDEST_STAGE, _TALLEST_STAGE = 2240, 1320
_MARGIN = 24
_CELL_WIDTH, _BET_WIDTH = 264, 212
_NO_PORTRAITS_FROM = 1.5  # From this text scale up, portraits are left out to make room for text.
# How many opponents sit on each side, and how many along the top.
_SEATING = {
    1: (0, 1),
    2: (0, 2),
    3: (1, 1),
    4: (1, 2),
    5: (1, 3),
    6: (2, 2),
    7: (2, 3),
    8: (2, 4),
    9: (2, 5),
}


@dataclass(frozen=True, slots=True)
class Stage:
    """The part of the window that is drawn in. It converts layout units to pixels."""

    size: Size
    unit: float
    text_scale: float
    left: float
    top: float
    width: float
    height: float
    has_caption: bool = True  # Without one, its strip belongs to the screen.

    def px(self, units: float) -> int:
        pixels = round(units * self.unit)
        return pixels if pixels > 0 else 1  # This is called too often to afford ``max``.

    def text_px(self, units: float) -> int:
        return self.px(units * self.text_scale)

    def grown(self, usual: float, at_double_text: float) -> float:
        """Interpolate a length between its values at 100% and at 200% text size."""
        return usual + (at_double_text - usual) * (self.text_scale - 1)

    def rect(self, x: float, y: float, width: float, height: float) -> Rect:
        left, top = round((self.left + x) * self.unit), round((self.top + y) * self.unit)
        right, bottom = (
            round((self.left + x + width) * self.unit),
            round((self.top + y + height) * self.unit),
        )
        return Rect(left, top, right - left, bottom - top)

    @property
    def caption_top(self) -> float:
        return self.height - (self.grown(76, 128) if self.has_caption else 6)

    @property
    def floor(self) -> int:
        """The lowest row of pixels that a screen may draw in."""
        return self.rect(0, self.caption_top, 0, 0).y

    @property
    def caption(self) -> Rect:
        """The caption's strip. If none is kept free, it lies over the top of the screen."""
        top = self.caption_top if self.has_caption else self.grown(62, 78)
        return self.rect(_MARGIN, top, self.width - 2 * _MARGIN, self.grown(66, 118))


def stage_for(size: Size, text_size: int, has_caption: bool = True) -> Stage:
    unit = min(size[0] / 1920, size[1] / 1080)
    width, height = min(size[0] / unit, _WIDEST_STAGE), min(size[1] / unit, _TALLEST_STAGE)
    left, top = (size[0] / unit - width) / 2, (size[1] / unit - height) / 2
    return Stage(size, unit, text_size / 100, left, top, width, height, has_caption)


@dataclass(frozen=True, slots=True)
class SeatLayout:
    portrait: Rect | None
    plate: Rect
    tag: Rect
    cards: tuple[Rect, Rect]
    bet: Rect
    button: Rect
    stack: Rect | None  # Large text leaves no room for a picture of the player's chips.
    figure: Rect | None = None  # At a small table, a seated figure replaces the portrait.
    slope: float = 0  # the slope of the table's edge in front of the figure


@dataclass(frozen=True, slots=True)
class TableLayout:
    table: Rect
    status: Rect
    top_buttons: Rect
    seats: tuple[SeatLayout, ...]  # the viewer's seat first, then clockwise
    board: tuple[Rect, ...]
    pots: Rect
    banner: Rect  # This is the middle of the table, above the board. It may be the pots' place.
    # While an all-in is face up, these two take places that are idle then.
    chances: Rect
    outs: Rect
    my_hand: Rect
    log: Rect
    actions: Rect
    odds: Rect
    goal: Rect  # This area is free at up to six seats, which is the Circuit's largest table.
    # This panel covers the far side of the table, and holds an answer too long for the caption.
    sheet: Rect
    # This is the length in units of each rounded end. 0 makes the ends half circles.
    corner: float = 0
    deck: Rect | None = None  # A crowded table has no room for the deck and the discards.
    # An arcade run has a third card, and a line that says what a win would score.
    sleeve: Rect | None = None
    stake: Rect | None = None

    @property
    def is_seated(self) -> bool:
        """Whether opponents are drawn as seated figures instead of round portraits."""
        return self.seats[-1].figure is not None


def _stack_on_plate(stage: Stage, x: float, y: float) -> Rect | None:
    """Return the place for a small stack of chips, at the left end of the plate at ``x, y``."""
    if stage.text_scale >= _NO_PORTRAITS_FROM:
        return None
    return stage.rect(x + 6, y + stage.grown(4, 36), 70, 66)


def _opponent(
    stage: Stage, x: float, y: float, height: float, bet: Rect, button: Rect
) -> SeatLayout:
    plate_height = stage.grown(74, 124)
    if stage.text_scale < _NO_PORTRAITS_FROM:
        tag_height = stage.grown(32, 52)
        row = height - plate_height - tag_height - 2
        portrait = stage.rect(x + 108 - row, y, row, row)
        tag = stage.rect(x + 16, y + height - tag_height, _CELL_WIDTH - 32, tag_height)
        card_width = min(76, (row - 2) / CARD_SHAPE)
    else:
        row, portrait = height - plate_height, None
        tag = stage.rect(x, y + row - 58, 140, 54)
        card_width = min(59, (row - 2) / CARD_SHAPE)
    first_x = x + (_CELL_WIDTH - 2 * card_width - 2 if portrait is None else 110)
    card_y = y + row - 2 - card_width * CARD_SHAPE
    first, second = (
        stage.rect(first_x + at * (card_width + 2), card_y, card_width, card_width * CARD_SHAPE)
        for at in (0, 1)
    )
    return SeatLayout(
        portrait,
        stage.rect(x, y + row, _CELL_WIDTH, plate_height),
        tag,
        (first, second),
        bet,
        button,
        _stack_on_plate(stage, x, y + row),
    )


def _opponents(
    stage: Stage, count: int, top: float, bottom: float, cell: float
) -> list[SeatLayout]:
    each_side, along_top = _SEATING[count]
    bet_width, bet_height = _BET_WIDTH, stage.grown(52, 58)
    left: list[SeatLayout] = []
    right: list[SeatLayout] = []
    row = []
    gap = (bottom - top - 3 * cell) / 2
    for y in ((), (top + 1.45 * cell + gap,), (bottom - cell, top + cell + gap))[each_side]:
        bet_y = y + cell * (0.12 if y == bottom - cell else 0.5)
        for seats, mirrored in ((left, False), (right, True)):

            def across(x: float, width: float, mirrored: bool = mirrored) -> float:
                return stage.width - x - width if mirrored else x

            inner = _MARGIN + _CELL_WIDTH + 22
            bet = stage.rect(across(inner, bet_width), bet_y, bet_width, bet_height)
            button = stage.rect(across(inner + 10, 44), bet_y + bet_height + 4, 44, 44)
            seats.append(_opponent(stage, across(_MARGIN, _CELL_WIDTH), y, cell, bet, button))
    spacing = min(
        stage.width * (0.33 if along_top == 2 else 0.235),
        (stage.width - 720) / max(1, along_top - 1),
    )
    bet_spacing = (stage.width - 2 * (_MARGIN + _CELL_WIDTH) - 268) / max(1, along_top - 1)
    for at in range(along_top):
        centre = stage.width / 2 + (at - (along_top - 1) / 2) * spacing
        inward = stage.width / 2 + (at - (along_top - 1) / 2) * min(spacing, bet_spacing)
        bet = stage.rect(inward - bet_width / 2 + 22, top + cell + 6, bet_width, bet_height)
        button = stage.rect(inward - bet_width / 2 - 26, top + cell + 10, 44, 44)
        row.append(_opponent(stage, centre - _CELL_WIDTH / 2, top, cell, bet, button))
    return left + row + right[::-1]


@lru_cache(maxsize=8)
def table_layout(stage: Stage, seats: int) -> TableLayout:
    centre = stage.width / 2
    bar = stage.grown(62, 78)
    band_bottom = stage.caption_top - 10
    band_top = band_bottom - stage.grown(206, 214)
    cell = min(222, (band_top - bar - 14) / 3)
    opponents = _opponents(stage, seats - 1, bar + 2, band_top - 8, cell)

    name_height = stage.grown(42, 58)
    mine = stage.grown(176, 150)
    mine_top = band_bottom - name_height - 6 - mine * CARD_SHAPE
    first, second = (
        stage.rect(x, mine_top, mine, mine * CARD_SHAPE) for x in (centre - mine - 5, centre + 5)
    )
    bet_width, bet_height = _BET_WIDTH, stage.grown(52, 58)
    bet_top = mine_top - bet_height - 8

    # The pots and the board share the space between the opponents' bets and the viewer's.
    free_top = bar + cell + bet_height + 12
    pots_height = stage.grown(92, 84)
    card = min(140, (bet_top - free_top - pots_height - 26) / CARD_SHAPE)
    pots_top = free_top + (bet_top - free_top - pots_height - 26 - card * CARD_SHAPE) / 2
    board_top = pots_top + pots_height + 20
    board = [
        stage.rect(centre + (at - 2) * (card + 12) - card / 2, board_top, card, card * CARD_SHAPE)
        for at in range(5)
    ]

    plate_x, plate_height, tag_height = (
        centre - 196 - _CELL_WIDTH,
        stage.grown(74, 124),
        stage.grown(32, 52),
    )
    plate_top = band_bottom - tag_height - 2 - plate_height
    face = plate_top - band_top
    me = SeatLayout(
        stage.rect(plate_x + (_CELL_WIDTH - face) / 2, band_top, face, face)
        if stage.text_scale < _NO_PORTRAITS_FROM
        else None,
        stage.rect(plate_x, plate_top, _CELL_WIDTH, plate_height),
        stage.rect(plate_x + 16, band_bottom - tag_height, _CELL_WIDTH - 32, tag_height),
        (first, second),
        stage.rect(centre - bet_width / 2, bet_top, bet_width, bet_height),
        stage.rect(centre - mine - 64, mine_top - 4, 44, 44),
        _stack_on_plate(stage, plate_x, plate_top),
    )
    table_top, buttons_width = bar + cell * 0.42, stage.grown(960, 1150)
    pots = stage.rect(546, pots_top, stage.width - 1092, pots_height)
    actions = stage.rect(centre + 200, band_top, centre - 200 - _MARGIN, band_bottom - band_top)
    return TableLayout(
        table=stage.rect(130, table_top, stage.width - 260, band_top + 62 - table_top),
        status=stage.rect(_MARGIN, 8, stage.width - buttons_width - 3 * _MARGIN, bar - 14),
        top_buttons=stage.rect(stage.width - _MARGIN - buttons_width, 8, buttons_width, bar - 14),
        seats=(me, *opponents),
        board=tuple(board),
        pots=pots,
        banner=pots,
        chances=stage.rect(546, bar + cell + 6, stage.width - 1092, bet_height),
        outs=actions,
        my_hand=stage.rect(centre - 188, band_bottom - name_height, 376, name_height),
        log=stage.rect(_MARGIN, band_top, plate_x - 12 - _MARGIN, band_bottom - band_top),
        actions=actions,
        odds=stage.rect(centre + 200, band_top - 98, stage.grown(346, 272), 84),
        goal=stage.rect(_MARGIN, band_top - 98, stage.grown(464, 510), 90),
        sheet=stage.rect(centre - 720, bar + 4, 1440, board_top - bar - 18),
    )


def columns(area: Rect, count: int, gap: int) -> list[Rect]:
    edges = [area.x + (area.w + gap) * at // count for at in range(count + 1)]
    return [Rect(edges[at], area.y, edges[at + 1] - edges[at] - gap, area.h) for at in range(count)]


def rows(area: Rect, count: int, gap: int) -> list[Rect]:
    turned = columns(Rect(area.y, area.x, area.h, area.w), count, gap)
    return [Rect(each.y, each.x, each.h, each.w) for each in turned]
