"""The options in a mixed strategy, and the safeguards that keep blunders out of them."""

from dataclasses import dataclass, replace

import numpy as np

from game.bots.preflop.situations import HUGE_BIG_BLINDS, HUGE_POTS
from game.bots.tuning import Sizes
from game.odds.combos import Weights, combo_index
from game.odds.pot_odds import effective_stack, pot_odds, winnable_pot
from game.poker.actions import CALL, FOLD, Action, raise_to
from game.poker.betting import round_amount, round_up
from game.poker.view import View

# A huge all-in before the flop must gain this share of its chips beyond any other play, since a
# small error in the estimate of a huge pot outweighs a small edge.
_LEAST_ESTIMATED_RETURN = 0.04
# A bot goes all-in rather than keep less than this share of its starting stack, or of the pot.
_TINY_STACK = 0.12
# A bot calls an all-in with any hand if the pot odds are at most _TOKEN_PRICE. The limit is
# _LOW_PRICE early in a pot between two players.
_TOKEN_PRICE, _LOW_PRICE = 0.11, 0.22


@dataclass(frozen=True, slots=True)
class Choice:
    """One action of a mixed strategy.

    Its arrays have one entry, or 1,326 if the view has no cards.
    """

    action: Action
    chance: Weights  # the chance that the bot takes this action
    # This is the expected gain in chips over folding. It is None for some plays in an unraised pot
    # before the flop, which the solved table does not value.
    value: Weights | None = None
    folds: float = 0.0  # the chance that every opponent folds to this action

    @property
    def gain(self) -> float:
        """The value, for a view that has cards."""
        assert self.value is not None
        return float(self.value[0])


def raises_in(choices: list[Choice]) -> list[Choice]:
    return [each for each in choices if each.action.kind == "raise"]


def most_valuable(choices: list[Choice]) -> Choice:
    return max(choices, key=lambda each: each.gain)


def own_entries(view: View, by_hand: Weights) -> Weights:
    """Return the entry for the seat's own cards, or all 1,326 if the view has no cards."""
    return by_hand[[combo_index(view.cards)]] if view.cards else by_hand


def rounded_raise(view: View, total: float, sizes: Sizes) -> int:
    """Return a legal, round raise near ``total``, or an all-in if that is most of the stack."""
    assert view.options
    big_blind, stack = view.table.stakes.big_blind, effective_stack(view)
    # A raise that is meant to put the opponent all-in must not leave them a few chips.
    rounded = round_up(stack, big_blind) if total >= stack else round_amount(total, big_blind)
    chosen = view.options.nearest_raise(
        max(rounded, round_up(view.options.min_raise_to, big_blind))
    )
    is_most_of_stack = chosen > sizes.all_in_above * view.options.all_in_to
    return view.options.max_raise_to if is_most_of_stack else chosen


def all_in_margin(view: View, total: int) -> float:
    """Return the chips by which a raise to this total must beat the other plays."""
    risk = min(total, effective_stack(view)) - view.table.price
    least = max(HUGE_POTS * winnable_pot(view), HUGE_BIG_BLINDS * view.table.stakes.big_blind)
    is_huge = not view.table.board and risk > least
    return _LEAST_ESTIMATED_RETURN * risk if is_huge and total >= effective_stack(view) else 0.0


def is_pot_committed(view: View) -> bool:
    """Return whether calling ends the betting for so little that no hand should fold."""
    table, me = view.table, view.me
    if not view.call_cost or table.price < effective_stack(view):
        return False
    price = pot_odds(view)
    is_half_in = me.invested + me.bet >= view.call_cost
    has_cards_to_come = not table.board or (len(table.board) == 3 and is_half_in)
    return price <= (_LOW_PRICE if has_cards_to_come and len(table.live) == 2 else _TOKEN_PRICE)


def leaves_tiny_stack(view: View, paid: int) -> bool:
    """Return whether paying this much would leave too few chips to matter."""
    me = view.me
    whole = max(me.stack + me.bet + me.invested, view.table.total_pot + paid)
    return me.stack - paid < _TINY_STACK * whole


def _all_in_if_nearly_so(view: View, action: Action) -> Action:
    """Return an all-in in place of a bet or a call that would leave almost no chips."""
    me, options = view.me, view.options
    assert options
    if action == FOLD:
        return action
    paid = action.to - me.bet if action.kind == "raise" else view.call_cost
    is_nearly_all_in = paid and leaves_tiny_stack(view, paid)
    return raise_to(options.max_raise_to) if is_nearly_all_in and options.can_raise else action


def with_safeguards(view: View, choices: list[Choice]) -> list[Choice]:
    """Return the choices with each blunder's chance moved to the obvious action.

    The blunders are folding when pot-committed, and keeping back a tiny stack.
    """
    kept: dict[Action, Choice] = {}
    moved: list[tuple[Action, Choice]] = []
    for choice in choices:
        action = CALL if choice.action == FOLD and is_pot_committed(view) else choice.action
        if (better := _all_in_if_nearly_so(view, action)) == choice.action:
            kept[better] = choice
        else:
            moved.append((better, choice))
    for action, choice in moved:
        other = kept.get(
            action, replace(choice, action=action, chance=np.zeros_like(choice.chance))
        )
        kept[action] = replace(other, chance=other.chance + choice.chance)
    return list(kept.values())
