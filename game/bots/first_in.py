"""Preflop play in an unraised pot: an opening range by position, or push or fold when short."""

import math
from functools import lru_cache
from statistics import fmean

import numpy as np

from game.bots.choices import Choice, effective_stack, own_entries, rounded_raise
from game.bots.hand_reading import HandReading, starting_ranks
from game.bots.icm import bubble_factor
from game.bots.style import Style
from game.bots.tuning import SHIPPED, Tuning
from game.odds.combos import CLASS_OF, Weights, combo_index, share_above
from game.odds.range_equity import class_equity, range_equity_on
from game.poker.actions import CALL, FOLD, raise_to
from game.poker.view import View

_FICTITIOUS_PLAY_ROUNDS = 150
_EVERY_HAND = 1.1  # This share exceeds 1, so that even the worst hand is clear of the soft edge.


def starting_rank(view: View, tuning: Tuning = SHIPPED) -> float:
    """Return the share of starting hands that beat this seat's. It is near 0 for aces."""
    return float(_ranks(view, tuning)[combo_index(view.cards)])


def _ranks(view: View, tuning: Tuning) -> Weights:
    """Return ``starting_rank`` for every hand, allowing for any foreseen board cards."""
    if not view.coming:
        return starting_ranks(view.table.rules, tuning.starting_hands)
    range_equity = range_equity_on(view.coming, view.table.rules)
    wins = range_equity.average((), range_equity.standings(range_equity.possible))
    return share_above(range_equity.possible, np.argsort(-wins, kind="stable"))


@lru_cache(maxsize=512)
def pushing_hands(
    stack: int,
    behind: int,
    dead: float,
    hole_kicker: bool = False,
    bubble_factors: tuple[float, float] = (1, 1),
) -> Weights:
    """Return the range that goes all-in at equilibrium, assuming at most one caller.

    ``stack`` and ``dead`` (the pot) are in big blinds, and ``behind`` counts the possible callers.
    ``bubble_factors`` holds the pusher's factor and then the caller's.
    """
    equity, sizes = class_equity(hole_kicker), np.bincount(CLASS_OF) / len(CLASS_OF)
    my_blind = 0.5 if behind == 1 else 0.0
    pushing, calling = np.ones(169), np.ones(169)
    for turn in range(1, _FICTITIOUS_PLAY_ROUNDS):
        pushers, callers = pushing * sizes, calling * sizes
        pot = 2 * stack + dead - 1 - my_blind
        wins = equity @ pushers / pushers.sum()
        is_worth_a_call = wins * (pot - stack + 1) > (1 - wins) * (stack - 1) * bubble_factors[1]
        calling += (is_worth_a_call - calling) / (turn + 1)
        all_fold = (1 - callers.sum()) ** behind
        wins, risk = equity @ callers / callers.sum(), stack - my_blind
        called = wins * (pot - risk) - (1 - wins) * risk * bubble_factors[0]
        pushing += ((all_fold * dead + (1 - all_fold) * called > 0) - pushing) / (turn + 1)
    return np.asarray((pushing > 0.5)[CLASS_OF], dtype=np.float32)


def is_push_or_fold(view: View, tuning: Tuning) -> bool:
    return effective_stack(view) / view.table.opening_price < tuning.first_in.push_or_fold_below


def first_in_choices(
    view: View, reading: HandReading, style: Style, tuning: Tuning
) -> list[Choice]:
    """Return the chances of raising, limping and folding when nobody has raised."""
    table, options, first_in = view.table, view.options, tuning.first_in
    assert options
    big_blind, heads_up = table.opening_price, len(table.order) == 2
    limpers = len(reading.involved)
    behind = max(1, len(table.waiting) - 1) if view.call_cost else 0
    if is_push_or_fold(view, tuning):
        return _push_or_fold(view, behind + 2 * limpers)

    others = [seat for seat in table.live if seat != view.seat]
    timid = all(
        reading.tendency(seat, 2 * big_blind, big_blind).timidity > tuning.learning.timid_above
        for seat in others
    )
    sizes = tuning.sizes
    size = sizes.first_in
    if timid:
        size = sizes.first_in_against_timid
    elif not heads_up and behind <= 1:
        size += sizes.extra_from_blinds
    total = rounded_raise(view, big_blind * (size + sizes.extra_per_limper * limpers), sizes)
    replies = [reading.tendency(seat, total, total - view.me.bet) for seat in others]
    all_fold = math.prod(reply.folds for reply in replies)
    reraised = 1 - math.prod(1 - reply.raises for reply in replies)

    share = tuning.heads_up.first_in if heads_up and behind else tuning.sound_play.first_in[behind]
    share *= 1 + style.loose
    if behind:
        share /= 1 + first_in.limper_tightening * limpers
    break_even = (total - view.me.bet) / (total - view.me.bet + table.total_pot)
    stealing = _ramp(all_fold - break_even + first_in.steal_margin, first_in.steal_span)
    share += max(0, 1 - share) * stealing
    # Against players who re-raise everything, the bot waits for a hand that can call them.
    kept = 1 - first_in.most_dropped * _ramp(reraised - first_in.wary_from, first_in.wary_span)
    limping = first_in.limps_per_limper * min(limpers, 2)
    if behind == 1:
        limping += tuning.heads_up.limps if heads_up else first_in.small_blind_limps

    styles = tuning.styles
    ranks = own_entries(view, _ranks(view, tuning))
    boldness = max(styles.fewest_raises, 1 - styles.passive_limping * max(0, style.passive))
    trapping = max(0, style.trap) * styles.trap_limping * (ranks < styles.trap_hands)
    playing = _in_top_share(ranks, min(_EVERY_HAND, (share + limping) * kept), first_in.soft_edge)
    raising = _in_top_share(ranks, min(_EVERY_HAND, share * kept) * boldness, first_in.soft_edge)
    raising = raising * (1 - trapping)
    if not options.can_raise:
        raising = np.zeros_like(raising)
    if not view.call_cost:
        playing = np.ones_like(playing)
    return [
        Choice(raise_to(total), raising, folds=all_fold),
        Choice(CALL, np.maximum(0, playing - raising)),
        Choice(FOLD, 1 - np.maximum(playing, raising)),
    ]


def _push_or_fold(view: View, possible_callers: int) -> list[Choice]:
    table, options = view.table, view.options
    assert options
    stack = max(2, round(effective_stack(view) / table.opening_price))
    dead = round(2 * table.total_pot / table.opening_price) / 2
    others = [seat for seat in table.live if seat != view.seat]
    total = options.all_in_to
    mine = round(fmean(bubble_factor(table, view.seat, seat, total) for seat in others), 1)
    theirs = round(fmean(bubble_factor(table, seat, view.seat, total) for seat in others), 1)
    hands = pushing_hands(stack, possible_callers, dead, table.rules.hole_kicker, (mine, theirs))
    if view.coming:
        hands = np.asarray(_ranks(view, SHIPPED) < hands.mean(), dtype=np.float32)
    pushes = own_entries(view, hands)
    push = raise_to(options.max_raise_to) if options.can_raise else CALL
    return [Choice(push, pushes), Choice(FOLD if view.call_cost else CALL, 1 - pushes)]


def _ramp(value: float, span: float) -> float:
    """Return ``value / span``, clamped between 0 and 1."""
    return min(max(value / span, 0), 1)


def _in_top_share(ranks: Weights, share: float, soft_edge: float) -> Weights:
    """Return 1 for hands well inside this top share of all hands, and 0 for those well outside."""
    return np.asarray(np.clip(0.5 + (share - ranks) / (soft_edge * share + 1e-6), 0, 1))
