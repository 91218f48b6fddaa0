"""What a regular does without thinking, whatever the sums say."""

from dataclasses import replace

import numpy as np

from game.bots.plan import Choice, effective_stack, winnable_pot
from game.poker.actions import CALL, FOLD, Action, raise_to
from game.poker.view import View

_CRUMBS = 0.12  # of the stack that the hand began with, or of the pot
_TOKEN_PRICE, _LOW_PRICE = 0.11, 0.22  # of the pot after a call


def is_committed(view: View) -> bool:
    """Whether calling ends the betting for so little that no hand should fold."""
    table, me = view.table, view.me
    if not view.call_cost or table.price < effective_stack(view):
        return False
    price = view.call_cost / winnable_pot(view)
    is_half_in = me.invested + me.bet >= view.call_cost
    has_cards_to_come = not table.board or (len(table.board) == 3 and is_half_in)
    return price <= (_LOW_PRICE if has_cards_to_come and len(table.live) == 2 else _TOKEN_PRICE)


def _without_crumbs(view: View, action: Action) -> Action:
    me, options = view.me, view.options
    assert options
    paid = action.to - me.bet if action.kind == "raise" else view.call_cost * (action == CALL)
    whole = max(me.stack + me.bet + me.invested, view.table.total_pot + paid)
    is_crumbs = paid and me.stack - paid < _CRUMBS * whole
    return raise_to(options.max_raise_to) if is_crumbs and options.can_raise else action


def sensible(view: View, choices: list[Choice]) -> list[Choice]:
    """The same plan, with each silly action's chance given to the one that it should have been."""
    kept: dict[Action, Choice] = {}
    moved: list[tuple[Action, Choice]] = []
    for choice in choices:
        action = CALL if choice.action == FOLD and is_committed(view) else choice.action
        if (better := _without_crumbs(view, action)) == choice.action:
            kept[better] = choice
        else:
            moved.append((better, choice))
    for action, choice in moved:
        other = kept.get(
            action, replace(choice, action=action, chance=np.zeros_like(choice.chance))
        )
        kept[action] = replace(other, chance=other.chance + choice.chance)
    return list(kept.values())
