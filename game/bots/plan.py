"""A mixed strategy for one decision."""

from dataclasses import dataclass

from game.odds.combos import Weights
from game.poker.actions import Action
from game.poker.view import View


@dataclass(frozen=True, slots=True)
class Choice:
    """Each array has one entry for the seat's own cards, or 1,326 for a view with no cards."""

    action: Action
    chance: Weights  # of being chosen
    value: Weights | None = None  # in chips, beside folding; None where a chart decides
    folds: float = 0.0  # that everyone gives up to it


def rounded_raise(view: View, total: float) -> int:
    """A legal total in round chips; all-in, once most of the stack would be in anyway."""
    assert view.options
    step = max(1, view.table.stakes.small_blind // 2)
    chosen = view.options.nearest_raise(step * round(total / step))
    return view.options.max_raise_to if chosen > 0.6 * view.options.max_raise_to else chosen


def effective_stack(view: View) -> int:
    """The most that this seat could have to bet in this round."""
    seats = view.table.seats
    others = (seats[seat].stack + seats[seat].bet for seat in view.table.live if seat != view.seat)
    return min(view.me.stack + view.me.bet, max(others))


def winnable_pot(view: View) -> int:
    """The pot after a call, without what this seat is too short to win."""
    mine = view.me.invested + view.me.bet + view.call_cost
    beyond = sum(max(0, seat.invested + seat.bet - mine) for seat in view.table.seats)
    return view.table.total_pot + view.call_cost - beyond
