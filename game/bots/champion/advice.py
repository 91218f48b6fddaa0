"""Turns a solved decision into advice: one best action, and the cost of any other."""

from dataclasses import replace
from typing import NamedTuple

import numpy as np

from game.bots.champion import solving
from game.bots.champion.heads_up import HeadsUpHand
from game.bots.choices import Choice, most_valuable, raises_in, with_safeguards
from game.bots.policy import likeliest
from game.odds.combos import combo_index
from game.poker.actions import CALL, FOLD, Action
from game.poker.view import View

_OFTEN_SOLVED = 0.2  # A kind of action that the solution plays this often is also right.
_SLIGHT = 0.04  # That is so only if it loses at most this share of the pot.
_NEGLIGIBLE = 0.005  # An action that loses at most this share of the pot is also right.
_SOMETIMES_SOLVED = 0.08  # A move that the solution plays this often costs nothing.


class BestPlay(NamedTuple):
    choice: Choice
    also: Action | None  # another kind of action that is also right
    choices: list[Choice]  # Their values are capped at that of ``choice``, since more is noise.
    chance: float  # the chance of winning


def best_play(view: View, heads_up: HeadsUpHand) -> BestPlay:
    choices = with_safeguards(view, solving.choices(view, heads_up))
    best, by_action = likeliest(choices), {each.action: each for each in choices}
    if view.call_cost and best.action in (CALL, FOLD) and {CALL, FOLD} <= by_action.keys():
        best = by_action[CALL if by_action[CALL].gain > 0 else FOLD]
    raises = raises_in(choices)
    is_limp = (
        best.action == CALL
        and not view.table.board
        and view.table.price == heads_up.limits.big_blind
    )
    if is_limp and sum(float(each.chance[0]) for each in raises) >= _OFTEN_SOLVED:
        best = likeliest(raises)  # A raise is as good as a limp here, and a better habit to learn.
    most = max(0.0, best.gain)
    worth = [most if each is best else min(each.gain, most) for each in choices]
    capped = [
        replace(each, value=np.array([value], "f4"))
        for each, value in zip(choices, worth, strict=True)
    ]
    others = [each for each in choices if each.action.kind != best.action.kind]
    also = _also_right(view, best, others) if others else None
    wins = float(solving.solved(heads_up).wins[combo_index(view.cards)])
    choice = next(each for each in capped if each.action == best.action)
    return BestPlay(choice, also, capped, min(max(wins, 0), 1))


def _also_right(view: View, best: Choice, others: list[Choice]) -> Action | None:
    """Return one of the other actions if it is played often or is worth almost as much."""
    second = likeliest(others)
    often = sum(float(each.chance[0]) for each in others if each.action.kind == second.action.kind)
    if often >= _OFTEN_SOLVED and best.gain - second.gain <= _SLIGHT * view.table.total_pot:
        return second.action
    nearest = most_valuable(others)
    is_close = best.gain - nearest.gain <= _NEGLIGIBLE * view.table.total_pot
    return nearest.action if is_close else None


def wins_if_called(view: View, heads_up: HeadsUpHand, action: Action) -> float:
    option = solving.solved(heads_up).options.get(solving.move_of(action, heads_up))
    wins = option.wins if option else solving.solved(heads_up).wins
    return min(max(float(wins[combo_index(view.cards)]), 0), 1)


def cost_of(view: View, heads_up: HeadsUpHand, action: Action) -> float:
    """Return the chips that an action loses against the solution, solving again if it is new."""
    move, hand = solving.move_of(action, heads_up), combo_index(view.cards)
    options = solving.solved_with(heads_up, move).options
    if options[move].chance[hand] >= _SOMETIMES_SOLVED:
        return 0.0
    played = sum(each.chance[hand] * each.value[hand] for each in options.values())
    return max(0.0, float(played - options[move].value[hand]))
