"""Play before the flop when nobody has raised: the solved chart, widened or narrowed.

A bot's style and its opponents' habits change how many hands it plays. The chart still says which.
"""

import math
from functools import lru_cache
from statistics import fmean

import numpy as np

from game.bots.choices import Choice, own_entries, rounded_raise
from game.bots.hand_reading import HandReading, starting_ranks
from game.bots.icm import bubble_factor
from game.bots.preflop.lookup import Turn, turns
from game.bots.preflop.situations import Play
from game.bots.preflop.table import Row
from game.bots.style import Style
from game.bots.tuning import SHIPPED, Tuning
from game.odds.combos import CLASS_OF, Weights, combo_index, share_above, without
from game.odds.range_equity import class_equity, range_equity_on
from game.poker.actions import CALL, FOLD, raise_to
from game.poker.view import View

_FICTITIOUS_PLAY_ROUNDS = 150
_PRESSED = 1.1  # A bubble factor above this rules out a needless all-in.
_EVERY_HAND = 1.1  # This share exceeds 1, so that even the worst hand is clear of the soft edge.


def starting_rank(view: View) -> float:
    """Return the share of starting hands that beat this seat's. It is near 0 for aces."""
    return float(starting_ranks(view.table.rules, SHIPPED.starting_hands)[combo_index(view.cards)])


def chart_ranks(view: View, row: Row) -> Weights:
    """Return, for every hand, the share of hands that the chart is keener to play.

    With board cards foreseen, the hands are ranked by their chances instead.
    """
    if view.coming:
        range_equity = range_equity_on(view.coming, view.table.rules)
        wins = range_equity.average((), range_equity.standings(range_equity.possible))
        return share_above(range_equity.possible, np.argsort(-wins, kind="stable"))
    worth, folding = np.nanmax(row.values[Play.CALL :], axis=0), row.chances[Play.FOLD]
    return share_above(without(()), np.lexsort((-worth[CLASS_OF], folding[CLASS_OF])))


@lru_cache(maxsize=512)
def pushing_hands(
    stack: int,
    behind: int,
    dead: float,
    hole_kicker: bool = False,
    bubble_factors: tuple[float, float] = (1, 1),
) -> Weights:
    """Return the range that goes all-in at equilibrium, assuming at most one caller.

    It is used near the prizes, which the solved table knows nothing of.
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


def first_in_choices(
    view: View, reading: HandReading, style: Style, tuning: Tuning
) -> list[Choice]:
    """Return the chances of raising, limping and folding when nobody has raised."""
    table, options = view.table, view.options
    turn = turns(table, view.seat)[-1]
    assert options and turn.row
    pressure = _bubble_factors(view)
    if turn.is_push_or_fold and pressure != (1, 1):
        return _push_or_fold(view, turn, pressure)

    others = [seat for seat in table.live if seat != view.seat]
    least = 2 * table.opening_price
    is_timid = all(
        reading.tendency(seat, least, table.opening_price).timidity > tuning.learning.timid_above
        for seat in others
    )
    usual = (
        least + turn.betting.limpers * table.opening_price if is_timid else turn.raise_total(table)
    )
    total = rounded_raise(view, usual, tuning.sizes)
    _, calling, small, all_in = turn.row.chances[:, CLASS_OF]
    raising, playing = small + all_in, small + all_in + calling
    if pressure[0] > _PRESSED:
        all_in = np.zeros_like(all_in)  # Near the prizes, a small raise risks less.
    ranks = chart_ranks(view, turn.row)
    if view.coming:
        raising, playing = (np.asarray(ranks < each.mean(), "f4") for each in (raising, playing))
    if not turn.is_push_or_fold:
        raising, playing = _adapted(view, reading, style, tuning, total, ranks, raising, playing)
    if not view.call_cost:
        playing = np.ones_like(playing)
    raising = np.minimum(raising, playing) * options.can_raise
    all_in = raising if turn.is_push_or_fold else np.minimum(all_in, raising)

    def choice(play: Play, total: int, chance: Weights) -> Choice:
        assert turn.row
        value = own_entries(view, turn.row.values[play, CLASS_OF]) * table.opening_price
        action = raise_to(total) if total else CALL if play is Play.CALL else FOLD
        added = total - view.me.bet
        folds = (
            math.prod(reading.tendency(seat, total, added).folds for seat in others) if total else 0
        )
        is_known = not (view.coming or np.isnan(value[0]))
        return Choice(action, own_entries(view, chance), value if is_known else None, folds)

    choices = [choice(Play.CALL, 0, playing - raising), choice(Play.FOLD, 0, 1 - playing)]
    if not options.can_raise:
        return choices
    if turn.is_push_or_fold or total == options.max_raise_to:
        return [choice(Play.ALL_IN, options.max_raise_to, raising), *choices]
    pushes = [choice(Play.ALL_IN, options.max_raise_to, all_in)] if all_in.any() else []
    return [choice(Play.RAISE, total, raising - all_in), *pushes, *choices]


def _adapted(
    view: View,
    reading: HandReading,
    style: Style,
    tuning: Tuning,
    total: int,
    ranks: Weights,
    raising: Weights,
    playing: Weights,
) -> tuple[Weights, Weights]:
    """Return the chances of raising and of playing, given the style and the opponents' habits."""
    first_in, styles, added = tuning.first_in, tuning.styles, total - view.me.bet
    replies = [reading.tendency(at, total, added) for at in view.table.live if at != view.seat]
    limps = float(playing.mean() - raising.mean()) if view.call_cost else 0.0
    share = float(raising.mean()) * (1 + style.loose)
    if any(reply.timidity > 0 for reply in replies):
        all_fold = math.prod(reply.folds for reply in replies)
        surplus = all_fold - added / (added + view.table.total_pot)
        share += max(0, 1 - share) * _ramp(surplus + first_in.steal_margin, first_in.steal_span)
    kept = 1.0
    if any(reply.wildness > 0 for reply in replies):
        # Against players who re-raise everything, the bot waits for a hand that can call them.
        reraised = 1 - math.prod(1 - reply.raises for reply in replies)
        kept -= first_in.most_dropped * _ramp(reraised - first_in.wary_from, first_in.wary_span)
    boldness = max(styles.fewest_raises, 1 - styles.passive_limping * max(0, style.passive))
    trapping = max(0, style.trap) * styles.trap_limping * (ranks < styles.trap_hands)

    def resized(chances: Weights, share: float) -> Weights:
        if math.isclose(share, chances.mean(), abs_tol=1e-3):
            return chances
        top = _in_top_share(ranks, share, first_in.soft_edge)
        return np.maximum(chances, top) if share > chances.mean() else top

    raising = resized(raising, min(_EVERY_HAND, share * kept) * boldness) * (1 - trapping)
    return raising, resized(playing, min(_EVERY_HAND, (share + limps) * kept))


def _bubble_factors(view: View) -> tuple[float, float]:
    """Return how much dearer prizes make an all-in, for this seat and for those who could call."""
    assert view.options
    table, total = view.table, view.options.all_in_to
    others = [seat for seat in table.live if seat != view.seat]
    mine = fmean(bubble_factor(table, view.seat, seat, total) for seat in others)
    theirs = fmean(bubble_factor(table, seat, view.seat, total) for seat in others)
    return round(mine, 1), round(theirs, 1)


def _push_or_fold(view: View, turn: Turn, bubble_factors: tuple[float, float]) -> list[Choice]:
    table, options = view.table, view.options
    assert options and turn.row
    behind = max(1, len(table.waiting) - 1) if view.call_cost else 0
    hands = pushing_hands(
        max(2, round(turn.stack)),
        behind + 2 * turn.betting.limpers,
        round(2 * table.total_pot / table.opening_price) / 2,
        table.rules.hole_kicker,
        bubble_factors,
    )
    if view.coming:
        hands = np.asarray(chart_ranks(view, turn.row) < hands.mean(), dtype=np.float32)
    pushes = own_entries(view, hands)
    push = raise_to(options.max_raise_to) if options.can_raise else CALL
    return [Choice(push, pushes), Choice(FOLD if view.call_cost else CALL, 1 - pushes)]


def _ramp(value: float, span: float) -> float:
    """Return ``value / span``, clamped between 0 and 1."""
    return min(max(value / span, 0), 1)


def _in_top_share(ranks: Weights, share: float, soft_edge: float) -> Weights:
    """Return 1 for hands well inside this top share of all hands, and 0 for those well outside."""
    return np.asarray(np.clip(0.5 + (share - ranks) / (soft_edge * share + 1e-6), 0, 1))
