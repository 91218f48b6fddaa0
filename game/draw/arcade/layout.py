"""The layout of the arcade's panels, in the space that a table of two to four seats leaves."""

from dataclasses import dataclass
from functools import lru_cache

from pygame import Rect

from game.draw.kit.small_table import layout_for
from game.draw.kit.sprites import SpriteSettings

_CORNER_WIDTH, _WIDEST_COLUMN, _MARQUEE_WIDTH = 456, 400, 660


@dataclass(frozen=True, slots=True)
class RunLayout:
    score: Rect
    charms: Rect
    twist: Rect
    secret: Rect
    patience: Rect
    # These three cover the chips' area, which is empty once the cards are turned over.
    marquee: Rect
    left_steps: Rect
    right_steps: Rect
    board_middle: int


@lru_cache(maxsize=4)
def run_layout(look: SpriteSettings, seats: int) -> RunLayout:
    table, stage, px = layout_for(look, seats, is_run=True), look.stage, look.stage.px
    top, width = table.status.bottom + px(14), px(_CORNER_WIDTH)
    score = Rect(table.log.x, top, width, px(stage.grown(284, 290)))
    charms = Rect(table.actions.right - width, top, width, px(stage.grown(196, 202)))
    twist = Rect(charms.x, charms.bottom + px(10), width, score.h - charms.h - px(10))

    first = table.board[0]
    above = [seat for seat in table.seats[1:] if seat.plate.bottom < table.banner.top]
    beside = [seat for seat in table.seats[1:] if seat not in above]
    lowest = above[0].plate if table.is_seated else above[0].plate.union(above[0].tag)
    below_seats = lowest.bottom + px(6 if table.is_seated else 10)
    marquee = Rect(0, 0, px(_MARQUEE_WIDTH), min(px(190), first.top - px(14) - below_seats))
    marquee.center = table.banner.centerx, (below_seats + first.top - px(14)) // 2

    edge = beside[0].plate.right + px(14) if beside else score.x
    steps_top = max(score.bottom + px(12), below_seats if table.is_seated else 0)
    inner = min(first.x, marquee.x) - px(16)
    width = min(px(_WIDEST_COLUMN), inner - edge)
    foot = min(table.log.top, (table.seats[0].portrait or table.log).top) - px(12)
    left = Rect(inner - width, steps_top, width, foot - steps_top)
    right = left.move(2 * (marquee.centerx - inner) + width, 0)

    secret = Rect(
        table.log.x, 0, min(table.log.w, min(first.x, table.pots.x) - px(18) - table.log.x), px(114)
    )
    secret.bottom = table.log.top - px(10)
    patience = Rect(0, 0, px(stage.grown(380, 456)), px(72))
    patience.bottomright = table.actions.right, secret.bottom
    if patience.colliderect(table.odds):
        patience.bottom = table.odds.top - px(10)
    return RunLayout(score, charms, twist, secret, patience, marquee, left, right, first.centery)
