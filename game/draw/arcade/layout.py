"""The layout of the arcade's panels, in the space that a table of two to four seats leaves."""

from dataclasses import dataclass
from functools import lru_cache

from pygame import Rect

from game.draw.kit.small_table import layout_for
from game.draw.kit.sprites import SpriteSettings

_CORNER_WIDTH, _MARQUEE_WIDTH, _MEDAL_WIDTH = 456, 880, 230
STAKE_HEIGHT = 76  # The stake grows to this height when it is shown both ways.


@dataclass(frozen=True, slots=True)
class RunLayout:
    score: Rect
    charms: Rect
    twist: Rect
    secret: Rect
    # The rest are used once the cards are turned over, and the chips have been cleared away.
    marquee: Rect
    pot: Rect  # This is left of the board.
    bonus: Rect  # This is right of the board, for a step that comes from nothing else in view.
    receipt: Rect  # This covers the board.


@lru_cache(maxsize=4)
def run_layout(look: SpriteSettings, seats: int) -> RunLayout:
    table, stage, px = layout_for(look, seats, is_run=True), look.stage, look.stage.px
    top, width = table.status.bottom + px(14), px(_CORNER_WIDTH)
    score = Rect(table.log.x, top, width, px(stage.grown(284, 290)))
    charms = Rect(table.actions.right - width, top, width, px(138))
    twist = Rect(charms.x, charms.bottom + px(8), width, score.h - charms.h - px(8))

    board = table.board[0].union(table.board[-1])
    above = [seat for seat in table.seats[1:] if seat.plate.bottom < table.banner.top]
    lowest = above[0].plate if table.is_seated else above[0].plate.union(above[0].tag)
    below_seats = lowest.bottom + px(6 if table.is_seated else 10)
    marquee = Rect(0, 0, px(_MARQUEE_WIDTH), min(px(190), board.top - px(14) - below_seats))
    marquee.center = table.banner.centerx, (below_seats + board.top - px(14)) // 2

    medal = Rect(0, board.y, px(_MEDAL_WIDTH), board.h)
    pot, bonus = medal.move_to(right=board.x - px(16)), medal.move_to(x=board.right + px(16))
    receipt = board.inflate(max(0, marquee.w - board.w), px(8))

    edge = min(board.x, table.pots.x) - px(18)
    secret = Rect(table.log.x, 0, min(table.log.w, edge - table.log.x), px(114))
    secret.bottom = table.log.top - px(10)
    if seats > 3 and not table.is_seated:  # The left seat and the stake leave no room there.
        secret.w = min(width, table.actions.right - table.odds.right - px(8))
        secret.right = table.actions.right
    elif table.stake and secret.colliderect(table.stake):
        secret.h = px(84)
        secret.bottom = table.stake.bottom - px(STAKE_HEIGHT + 8)
    return RunLayout(score, charms, twist, secret, marquee, pot, bonus, receipt)
