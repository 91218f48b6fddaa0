"""Judges a person's decisions on what they could know."""

import math
from dataclasses import replace
from typing import Literal

from game.bots.champion.advice import cost_of
from game.bots.choices import Choice, raises_in
from game.bots.coach import advise, coach_plan, expected_values, heads_up_to_solve
from game.bots.coach_odds import coach_view
from game.bots.policy import is_charted
from game.bots.preflop.situations import HUGE_BIG_BLINDS
from game.odds.pot_odds import effective_stack, winnable_pot
from game.poker.actions import CALL, FOLD, Action, raise_to
from game.poker.advice import Advice, Decision
from game.poker.view import View

# A mistake loses at least this share of the pot, and this many big blinds. The rougher the values
# are, the more it must lose.
_CHARTED, _SOLVED, _ESTIMATED = (0.06, 0.15), (0.07, 0.4), (0.12, 0.6)
_STILL_RIGHT = 0.015  # An action that loses at most this share of the pot is right.
# A missed bluff costs at most this share of the pot, since its value depends on the player's image.
_MOST_FOR_A_MISSED_BLUFF = 0.03
# A bet of over this many pots, with a chance below this, loses at least this share of itself. So
# does the part of any raise that goes far beyond a chart's size.
_WILD_BET, _WEAK, _LOST_BY_A_WILD_BET = 3, 0.3, 0.04
# The chart's opponents take every limper for a casual player, which flatters a limp by someone who
# knows better. So limping first in, outside the blinds, loses at least this many big blinds.
_LOST_BY_A_LIMP = 0.2
_SOMETIMES_CHARTED = 0.15  # A play that the chart makes this often costs nothing.
_OFF_THE_CHART = 0.03  # A play that the chart lacks loses at least this share of the pot.
_SAME_SIZE = 1.6  # Two raises count as the same if neither is over this many times the other.
_PLAIN_FOLD = 0.25  # A correct fold counts this much towards the mark, since it is seldom hard.

Verdict = Literal["right", "close", "wrong"]


def judge(view: View, action: Action, level: str) -> Decision:
    """Compare an action with the coach's advice, and return the verdict and its cost."""
    advice = advise(view, level)
    taken, advised = _capped(view, action), _capped(view, advice.action)
    if taken in (advised, _capped(view, advice.facts.also or advised)):
        cost, limits = 0.0, _SOLVED
    elif heads_up := heads_up_to_solve(view, level):
        cost, limits = cost_of(view, heads_up, taken), _SOLVED
    elif is_charted(view):
        cost, limits = _cost_by_chart(coach_view(view, level), taken, advised), _CHARTED
    else:
        expected = expected_values(coach_view(view, level))
        cost, limits = float((expected.value_of(advised) - expected.value_of(taken))[0]), _ESTIMATED
    if advice.reason == "bluff" and action.kind != "raise" and not view.call_cost:
        cost = min(cost, _MOST_FOR_A_MISSED_BLUFF * winnable_pot(view))
    cost = max(0.0, cost, _cost_of_a_wild_bluff(view, taken, advice))
    return Decision(action, advice, _verdict(view, cost, *limits), cost)


def _cost_of_a_wild_bluff(view: View, taken: Action, advice: Advice) -> float:
    """Return the least that a huge bet with a weak hand costs, unless it was advised.

    A perfect opponent folds just often enough to make any bluff break even. People do not.
    """
    risk = taken.to - view.table.price
    is_wild = risk > _WILD_BET * winnable_pot(view) and advice.chance < _WEAK
    advised = filter(None, [advice.action, advice.facts.also])
    is_advised = any(_is_alike(view, taken, each) for each in advised)
    return _LOST_BY_A_WILD_BET * risk if is_wild and not is_advised else 0


def _verdict(view: View, cost: float, least_pots: float, least_big_blinds: float) -> Verdict:
    pot = winnable_pot(view)
    if cost <= _STILL_RIGHT * pot:
        return "right"
    least = max(least_pots * pot, least_big_blinds * view.table.stakes.big_blind)
    return "wrong" if cost >= least else "close"


def _capped(view: View, action: Action) -> Action:
    """Return the action with any raise capped at the effective stack."""
    return replace(action, to=min(action.to, effective_stack(view)))


def _is_alike(view: View, first: Action, second: Action) -> bool:
    smaller, larger = sorted(_capped(view, each).to for each in (first, second))
    return first.kind == second.kind and larger <= _SAME_SIZE * smaller


def _cost_by_chart(view: View, taken: Action, advised: Action) -> float:
    choices = coach_plan(view)
    if any(
        _is_alike(view, each.action, taken) and each.chance[0] >= _SOMETIMES_CHARTED
        for each in choices
    ):
        return 0.0
    return max(0.0, _value_by_chart(view, advised)) - _value_by_chart(view, taken)


def _value_by_chart(view: View, action: Action) -> float:
    """Return an action's charted value, or an estimate if the chart has none for it."""
    charted = [each for each in coach_plan(view) if each.value is not None]
    alike = [each.gain for each in charted if _is_alike(view, each.action, action)]
    value = max(alike) if alike else _value_off_the_chart(view, action, charted)
    is_first_in = not (view.me.bet or any(act.paid for act in view.table.history))
    if action == CALL and is_first_in:
        best = max([0.0, *(each.gain for each in raises_in(charted))])
        return min(value, best - _LOST_BY_A_LIMP * view.table.stakes.big_blind)
    return value


def _value_off_the_chart(view: View, action: Action, charted: list[Choice]) -> float:
    """Return an estimate. It is kept below the charted plays, because it looks less far ahead."""

    def estimated(action: Action) -> float:
        return float(expected_values(view).value_of(action)[0])

    lost = _OFF_THE_CHART * winnable_pot(view) + _LOST_BY_A_WILD_BET * _excess(view, action)
    if smaller := [each for each in raises_in(charted) if each.action.to < action.to]:
        # The estimate is trusted only for the difference that the larger size makes.
        nearest = max(smaller, key=lambda each: each.action.to)
        return nearest.gain + min(0.0, estimated(action) - estimated(nearest.action)) - lost
    best = max((each.gain for each in charted if each.action != FOLD), default=math.inf)
    return min(estimated(action), best - lost)


def _excess(view: View, action: Action) -> float:
    """Return the chips by which a raise is too large. A short stack's all-in never is."""
    total, stack = _capped(view, action).to, effective_stack(view)
    if total == stack <= HUGE_BIG_BLINDS * view.table.stakes.big_blind:
        return 0.0
    usual = max((each.action.to for each in raises_in(coach_plan(view))), default=total)
    return max(0.0, total - _SAME_SIZE * usual)


def action_values(view: View, level: str, decision: Decision) -> dict[Action, float]:
    """Return what each action gains over a fold or a free check, in big blinds.

    The advised one comes first. None is given more, since the estimate flatters a close raise.
    """
    advised = decision.advice.action
    values = _values_behind(view, level, decision.advice)
    values = {action: min(value, values[advised]) for action, value in values.items()}
    values[decision.action] = values[advised] - decision.cost
    if not view.call_cost and decision.action != FOLD:
        values.pop(FOLD, None)
    ranked = sorted(values, key=lambda action: (action != advised, -values[action]))
    measure = 0.0 if view.call_cost else values.get(CALL, 0.0)
    return {action: (values[action] - measure) / view.table.stakes.big_blind for action in ranked}


def _values_behind(view: View, level: str, advice: Advice) -> dict[Action, float]:
    facts = advice.facts
    if facts.call_gain is not None:
        values = {FOLD: 0.0, CALL: facts.call_gain}
        if facts.bet:
            values[raise_to(facts.bet.total)] = facts.bet.gain
        return {advice.action: max(values.values())} | values
    seen = coach_view(view, level)
    most = max(0.0, _value_by_chart(seen, advice.action))
    actions = [each.action for each in coach_plan(seen)]
    return {each: _value_by_chart(seen, each) for each in actions} | {advice.action: most}


def weight_of(decision: Decision, view: View) -> float:
    """Return a decision's weight in a mark. A larger pot leaves more room for error."""
    is_plain = decision.verdict == "right" and decision.action.kind == "fold"
    big_blinds = winnable_pot(view) / view.table.stakes.big_blind
    return math.sqrt(big_blinds) * (_PLAIN_FOLD if is_plain else 1)
