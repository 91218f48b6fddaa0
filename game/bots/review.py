"""Judges a person's decisions on what they could know."""

import math
from dataclasses import replace
from typing import Literal

from game.bots.champion.advice import cost_of
from game.bots.choices import effective_stack, winnable_pot
from game.bots.coach import advise, coach_view, heads_up_to_solve
from game.bots.expected_value import ExpectedValues
from game.bots.hand_reading import HandReading
from game.bots.style import COACH
from game.bots.tuning import SHIPPED
from game.poker.actions import Action
from game.poker.advice import Advice, Decision, Marks
from game.poker.view import View

_WEIGHT_OF_STAKE = 0.15  # Even a right decision weighs this share of the chips at stake.
_SMALL_SHARE_OF_POT = 0.08  # Estimates are too rough to call a smaller loss a mistake.
# In a solved spot, an action is right if it loses up to _NOISE_OF_POT of the pot, and wrong if it
# loses at least _SOLVED_SHARE_OF_POT and a quarter of a big blind.
_NOISE_OF_POT, _SOLVED_SHARE_OF_POT = 0.015, 0.05
# A missed bluff costs at most this share of the pot, since its value depends on the player's image.
_MOST_FOR_A_MISSED_BLUFF = 0.03
# A hand within this share of all hands of a range's edge is a close decision.
_NEAR_THE_EDGE = 0.05
# A mistake counts this many times more than its weight, and a correct fold this many times less.
_WEIGHT_RATIO = 4
_SAME_SIZE = 0.3  # A raise within this share of the advised one counts as the same raise.
_SHORT_STACK = 20  # With at most this many big blinds, an all-in is a fair way to raise.
_OVERSIZE = 3  # With a deeper stack, a raise of over this many times the advised one is wrong.

Verdict = Literal["right", "close", "wrong"]


def judge(view: View, action: Action, level: str) -> Decision:
    """Compare an action with the coach's advice, and return the verdict and its cost.

    The decision's weight grows with its cost and the chips at stake, as shares of the stack.
    """
    advice = advise(view, level)
    assert advice.grounds
    taken, advised = _capped(view, action), _capped(view, advice.action)
    stake = max(view.call_cost, taken.to - view.me.bet, advised.to - view.me.bet)
    verdict: Verdict
    if taken in (advised, _capped(view, advice.grounds.also or advised)):
        verdict, cost = "right", 0.0
    elif heads_up := heads_up_to_solve(view, level):
        cost = cost_of(view, heads_up, taken)
        if advice.reason == "bluff" and action.kind != "raise" and not view.call_cost:
            cost = min(cost, _MOST_FOR_A_MISSED_BLUFF * winnable_pot(view))
        verdict = _solved_verdict(view, cost)
    elif advice.grounds.call_gain is None:
        verdict, cost = _first_in_verdict(taken, replace(advice, action=advised)), 0.0
    else:
        cost = _estimated_cost(coach_view(view, level), taken, advised)
        is_small = cost < max(
            _SMALL_SHARE_OF_POT * winnable_pot(view), view.table.stakes.big_blind / 2
        )
        if not is_small:
            verdict = "wrong"
        elif _is_alike(taken, advised):
            verdict = "right"
        else:
            verdict = "close"
    loss = _WEIGHT_OF_STAKE * stake if verdict == "wrong" and not cost else cost
    if verdict == "right" and action.kind == "fold":
        stake //= _WEIGHT_RATIO  # A correct fold teaches little.
    weight = (loss + _WEIGHT_OF_STAKE * stake) / (view.me.stack + view.me.bet + view.me.invested)
    number, board = view.table.hand_number, view.table.board
    big_blind = view.table.stakes.big_blind
    return Decision(
        number, view.cards, board, action, advice, weight, verdict, round(cost), big_blind=big_blind
    )


def _capped(view: View, action: Action) -> Action:
    """Return the action with any raise capped at the effective stack."""
    return replace(action, to=min(action.to, effective_stack(view)))


def _solved_verdict(view: View, cost: float) -> Verdict:
    pot, big_blind = winnable_pot(view), view.table.stakes.big_blind
    if cost <= _NOISE_OF_POT * pot:
        return "right"
    return "wrong" if cost >= max(_SOLVED_SHARE_OF_POT * pot, big_blind / 4) else "close"


def add_to_marks(marks: Marks, decision: Decision, view: View) -> Marks:
    """Return the game's totals with this decision added."""
    pot, big_blind = winnable_pot(view), view.table.stakes.big_blind
    cost: float = decision.cost
    if decision.verdict == "wrong" and not cost:  # An unraised pot gives no expected values.
        cost = _WEIGHT_OF_STAKE * max(pot, _capped(view, decision.action).to)
    is_plain = decision.verdict == "right" and decision.action.kind == "fold"
    weight = math.sqrt(pot / big_blind) / (_WEIGHT_RATIO if is_plain else 1)
    return Marks(
        marks.decisions + 1, marks.weight + weight, marks.big_blinds_lost + cost / big_blind
    )


def _is_alike(taken: Action, advised: Action) -> bool:
    return taken.kind == advised.kind and abs(taken.to - advised.to) <= _SAME_SIZE * advised.to


def _first_in_verdict(action: Action, advice: Advice) -> Verdict:
    assert advice.grounds
    if action.kind == advice.action.kind:
        is_short_of_a_push = advice.reason == "push" and 2 * action.to < advice.action.to
        is_deep = advice.grounds.big_blinds > _SHORT_STACK
        if is_short_of_a_push or (is_deep and action.to > _OVERSIZE * advice.action.to):
            return "wrong"
        return "right" if _is_alike(action, advice.action) else "close"
    is_near = abs(advice.grounds.rank - advice.grounds.share) < _NEAR_THE_EDGE
    return (
        "close"
        if is_near and advice.reason in ("opening", "weak-start", "cheap-start")
        else "wrong"
    )


def _estimated_cost(view: View, taken: Action, advised: Action) -> float:
    """Return the expected chips lost by taking one action in place of the advised one."""
    expected = ExpectedValues(view, HandReading.of(view, COACH, SHIPPED), COACH, SHIPPED)

    def gain(action: Action) -> float:
        if action.kind == "raise":
            return float(expected.raising_to(action.to).value[0])
        return float(expected.call_value()[0]) if action.kind == "call" else 0.0

    return max(0.0, gain(advised) - gain(taken))
