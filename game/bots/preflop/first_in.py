"""Play before the flop when nobody has raised: the solved chart, widened or narrowed.

A bot's style and its opponents' habits change how many hands it plays. The chart still says which.
"""

import math
from dataclasses import replace
from typing import NamedTuple

import numpy as np

from game.bots.choices import Choice, own_entries, rounded_raise
from game.bots.hand_reading import HandReading, starting_ranks
from game.bots.opponent_model import Tendency, departures
from game.bots.preflop.crowds import after_limpers
from game.bots.preflop.lookup import Turn, turns
from game.bots.preflop.push_or_fold import bubble_factors_of, push_or_fold_choices
from game.bots.preflop.situations import BIG_BLIND, Play
from game.bots.preflop.table import Row
from game.bots.style import Style
from game.bots.tuning import SHIPPED, Tuning
from game.odds.combos import CLASS_OF, Weights, combo_index, share_above, without
from game.odds.pot_odds import effective_stack, winnable_pot
from game.odds.range_equity import range_equity_on
from game.poker.actions import CALL, FOLD, Action, raise_to
from game.poker.habits import Spot
from game.poker.view import View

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


class _Entering(NamedTuple):
    """How often each hand raises, and how often it plays at all."""

    raising: Weights
    playing: Weights


def first_in_choices(
    view: View, reading: HandReading, style: Style, tuning: Tuning
) -> list[Choice]:
    """Return the chances of raising, limping and folding when nobody has raised."""
    options, turn = view.options, turns(view.table, view.seat)[-1]
    assert options and turn.row
    pressure, ranks = bubble_factors_of(view), chart_ranks(view, turn.row)
    if turn.is_push_or_fold and pressure != (1, 1):
        return push_or_fold_choices(view, turn, ranks, pressure)

    total = _raise_total(view, turn, reading, tuning)
    _, calling, small, all_in = turn.row.chances[:, CLASS_OF]
    entering = _Entering(small + all_in, small + all_in + calling)
    if turn.betting.limpers and turn.position > BIG_BLIND and not turn.is_push_or_fold:
        pot = winnable_pot(view) / view.table.opening_price
        least = after_limpers(turn, pot, starting_ranks(view.table.rules, tuning.starting_hands))
        raising = np.maximum(entering.raising, least[0])
        entering = _Entering(raising, np.max([entering.playing, raising, least[1]], axis=0))
    if view.coming:
        entering = _Entering(*(np.asarray(ranks < each.mean(), "f4") for each in entering))
    if not turn.is_push_or_fold:
        entering = _adapted(view, reading, style, tuning, total, ranks, entering)
    playing = entering.playing if view.call_cost else np.ones_like(calling)
    raising = np.minimum(entering.raising, playing) * options.can_raise

    plays = [(Play.CALL, CALL, playing - raising), (Play.FOLD, FOLD, 1 - playing)]
    push = raise_to(options.max_raise_to)
    if options.can_raise and (turn.is_push_or_fold or total == push.to):
        plays.insert(0, (Play.ALL_IN, push, raising))
    elif options.can_raise:
        # Near the prizes, the hands that would go all-in make the small raise, which risks less.
        pushing = np.minimum(all_in, raising) * (pressure[0] <= _PRESSED)
        if pushing.any():
            plays.insert(0, (Play.ALL_IN, push, pushing))
        plays.insert(0, (Play.RAISE, raise_to(total), raising - pushing))
    return [
        _choice(view, reading, action, chances, turn.row.values[play, CLASS_OF])
        for play, action, chances in plays
    ]


def _replies(view: View, reading: HandReading, total: int) -> list[Tendency]:
    """Return how each opponent is expected to answer a raise to this total."""
    others = (seat for seat in view.table.live if seat != view.seat)
    return [reading.tendency(seat, total, total - view.me.bet) for seat in others]


def _raise_total(view: View, turn: Turn, reading: HandReading, tuning: Tuning) -> int:
    """Return the usual raise, made smaller if all fold too much, and larger if none does."""
    least = (2 + turn.betting.limpers) * view.table.opening_price
    replies = _replies(view, reading, least)
    are_timid = all(reply.timidity > tuning.learning.timid_above for reply in replies)
    total = least if are_timid else turn.raise_total(view.table)
    if all(reply.timidity < tuning.learning.caller_below for reply in replies):
        total *= tuning.first_in.size_against_callers
    # Past this much of the stack there is no folding later, so it all goes in now.
    if total > tuning.sizes.commits_before_flop * effective_stack(view):
        total = effective_stack(view)
    return rounded_raise(view, total, tuning.sizes)


def _choice(
    view: View, reading: HandReading, action: Action, chances: Weights, values: Weights
) -> Choice:
    """Return the choice for the seat's own hand. The solved ``values`` are in big blinds."""
    value = own_entries(view, values) * view.table.opening_price
    is_known = not (view.coming or np.isnan(value[0]))
    choice = Choice(action, own_entries(view, chances), value if is_known else None)
    if action.kind != "raise":
        return choice
    folds = math.prod(reply.folds for reply in _replies(view, reading, action.to))
    return replace(choice, folds=folds)


def _adapted(
    view: View,
    reading: HandReading,
    style: Style,
    tuning: Tuning,
    total: int,
    ranks: Weights,
    charted: _Entering,
) -> _Entering:
    """Return the chart, widened or narrowed for the style and the opponents' habits."""
    raising, playing = charted
    first_in, styles, added = tuning.first_in, tuning.styles, total - view.me.bet
    replies = _replies(view, reading, total)
    limps = float(playing.mean() - raising.mean()) if view.call_cost else 0.0
    share = float(raising.mean()) * (1 + style.loose)
    share *= 1 + first_in.attack_on_limpers * _looseness_of_limpers(view, reading, style, tuning)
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
    return _Entering(raising, resized(playing, min(_EVERY_HAND, (share + limps) * kept)))


def _looseness_of_limpers(view: View, reading: HandReading, style: Style, tuning: Tuning) -> float:
    """Return 1 if the limpers are known to play almost anything, and 0 if they may be sound."""
    table, timidities = view.table, []
    for seat in reading.involved:
        counts = table.seats[seat].habits.counts[Spot.UNRAISED]
        found = departures(Spot.UNRAISED, len(table.order), counts, style.stubborn, tuning.learning)
        timidities.append(found[1])
    return _ramp(-max(timidities, default=0), tuning.first_in.limper_span)


def _ramp(value: float, span: float) -> float:
    """Return ``value / span``, clamped between 0 and 1."""
    return min(max(value / span, 0), 1)


def _in_top_share(ranks: Weights, share: float, soft_edge: float) -> Weights:
    """Return 1 for hands well inside this top share of all hands, and 0 for those well outside."""
    return np.asarray(np.clip(0.5 + (share - ranks) / (soft_edge * share + 1e-6), 0, 1))
