"""Before the flop, when nobody has raised: a share of hands by position, or push or fold."""

import math
from functools import cache, lru_cache

import numpy as np

from game.bots.plan import Choice, effective_stack, rounded_raise
from game.bots.reading import Reading
from game.bots.style import Style
from game.bots.tendencies import HEADS_UP_OPENING_SHARE, OPENING_SHARE
from game.odds.combos import CLASS_OF, Weights, combo_index, share_above
from game.odds.contest import before_flop, class_equity
from game.poker.actions import CALL, FOLD, raise_to
from game.poker.view import View

_PUSH_OR_FOLD_BELOW = 11  # big blinds
_SELF_PLAY_ROUNDS = 150


@cache
def _standings(hole_kicker: bool) -> Weights:
    contest = before_flop(hole_kicker)
    return share_above(contest.possible, contest.best_first)


def starting_rank(view: View) -> float:
    """Near 0 for aces, near 1 for the worst hand."""
    return float(_standings(view.table.rules.hole_kicker)[combo_index(view.cards)])


@lru_cache(maxsize=512)
def pushing_hands(stack: int, behind: int, dead: float, hole_kicker: bool = False) -> Weights:
    """The equilibrium by fictitious play, allowing one caller. All amounts are in big blinds."""
    equity, sizes = class_equity(hole_kicker), np.bincount(CLASS_OF) / len(CLASS_OF)
    my_blind = 0.5 if behind == 1 else 0.0
    pushing, calling = np.ones(169), np.ones(169)
    for turn in range(1, _SELF_PLAY_ROUNDS):
        pushers, callers = pushing * sizes, calling * sizes
        pot = 2 * stack + dead - 1 - my_blind
        calling += ((equity @ pushers / pushers.sum() * pot > stack - 1) - calling) / (turn + 1)
        all_fold = (1 - callers.sum()) ** behind
        called = equity @ callers / callers.sum() * pot - stack + my_blind
        pushing += ((all_fold * dead + (1 - all_fold) * called > 0) - pushing) / (turn + 1)
    return np.asarray((pushing > 0.5)[CLASS_OF], dtype=np.float32)


def _within(standing: Weights, share: float) -> Weights:
    return np.asarray(np.clip(0.5 + (share - standing) / (0.12 * share + 1e-6), 0, 1))


def opening_choices(view: View, reading: Reading, style: Style) -> list[Choice]:
    table, options = view.table, view.options
    assert options
    big_blind, mine = (
        table.stakes.big_blind,
        [combo_index(view.cards)] if view.cards else slice(None),
    )
    hole_kicker = table.rules.hole_kicker
    standing, heads_up = _standings(hole_kicker)[mine], len(table.order) == 2
    limpers = len(reading.involved)
    behind = max(1, len(table.waiting) - 1) if view.call_cost else 0
    give_up = FOLD if view.call_cost else CALL
    stack = effective_stack(view) / big_blind

    if stack < _PUSH_OR_FOLD_BELOW:
        dead = round(2 * table.total_pot / big_blind) / 2
        pushes = pushing_hands(max(2, round(stack)), behind + 2 * limpers, dead, hole_kicker)[mine]
        push = raise_to(options.max_raise_to) if options.can_raise else CALL
        return [Choice(push, pushes), Choice(give_up, 1 - pushes)]

    out_of_position = not heads_up and behind <= 1
    others = [seat for seat in table.live if seat != view.seat]
    timid = all(reading.tendency(seat, 2 * big_blind, big_blind).timidity > 0.5 for seat in others)
    size = 2.0 if timid else 2.3 + 0.8 * out_of_position  # those who fold anyway, fold for less
    total = rounded_raise(view, big_blind * (size + 1.3 * limpers))
    replies = [reading.tendency(seat, total, total - view.me.bet) for seat in others]
    all_fold = math.prod(reply.folds for reply in replies)
    reraised = 1 - math.prod(1 - reply.raises for reply in replies)

    share = HEADS_UP_OPENING_SHARE if heads_up and behind else OPENING_SHARE[behind]
    share = share * (1 + style.loose) / (1 + 0.3 * limpers * bool(behind))
    break_even = (total - view.me.bet) / (total - view.me.bet + table.total_pot)
    share += max(0, 1 - share) * min(max((all_fold - break_even + 0.04) / 0.12, 0), 1)
    # Against players who re-raise everything, wait for a hand that can take it.
    wariness = 1 - 0.62 * min(max((reraised - 0.55) / 0.4, 0), 1)
    limping = (0.1 if heads_up else 0.27) * (behind == 1) + 0.08 * min(limpers, 2)
    playing = _within(standing, min(1.1, (share + limping) * wariness))
    raising = _within(
        standing, min(1.1, share * wariness) * max(0.15, 1 - 2.4 * max(0, style.passive))
    )
    raising = raising * options.can_raise * (1 - max(0, style.trap) / 2 * (standing < 0.03))
    if not view.call_cost:
        playing = np.ones_like(playing)
    return [
        Choice(raise_to(total), raising, folds=all_fold),
        Choice(CALL, np.maximum(0, playing - raising)),
        Choice(FOLD, 1 - np.maximum(playing, raising)),
    ]
