"""Finds a real decision in the solved table."""

from typing import NamedTuple

from game.bots.preflop.situations import PUSH_OR_FOLD, Betting, Play
from game.bots.preflop.table import Row, row
from game.poker.events import Acted, Move
from game.poker.habits import is_aggressive
from game.poker.limits import MAX_SEATS
from game.poker.view import Snapshot

_AS_GOOD_AS_ALL_IN = 0.5  # A raise of more of the effective stack counts as all-in.


class Turn(NamedTuple):
    """A decision before the flop, in the table's terms."""

    betting: Betting
    position: int
    stack: float  # the effective stack, in big blinds
    row: Row | None

    @property
    def is_push_or_fold(self) -> bool:
        return self.stack < PUSH_OR_FOLD + 1

    def raise_total(self, table: Snapshot) -> float:
        """Return the usual size of a raise here, in chips."""
        price = table.price / table.opening_price
        return table.opening_price * self.betting.raise_size(self.position, price, self.stack)

    def play_of(self, act: Acted, big_blind: int) -> Play:
        if not is_aggressive(act):
            return Play.FOLD if act.move is Move.FOLD else Play.CALL
        is_all_in = act.all_in or act.total > _AS_GOOD_AS_ALL_IN * self.stack * big_blind
        return Play.ALL_IN if is_all_in else Play.RAISE


def positions(table: Snapshot) -> dict[int, int]:
    """Return the position of each seat that was dealt in. A missing small blind still counts."""
    order = table.order
    last = order.index(table.last_blind)
    gap = len(order) > 2 and table.positions.small_blind not in order
    later = {seat: (last - at) % len(order) for at, seat in enumerate(order)}
    return {seat: min(count + (gap and count > 0), MAX_SEATS - 1) for seat, count in later.items()}


def turns(table: Snapshot, to_act: int | None = None) -> list[Turn]:
    """Return the decision behind each action before the flop, and then that of ``to_act``."""
    acts = [act for act in table.history if not act.street]
    position, big_blind = positions(table), table.opening_price
    seats = {at: table.seats[at] for at in position}
    chips = {
        at: each.stack + each.bet + each.invested - table.stakes.ante for at, each in seats.items()
    }
    antes = round(len(position) * table.stakes.ante / big_blind, 1)
    betting, raiser, found = Betting(len(position) == 2), None, []

    def turn_of(seat: int) -> Turn:
        rivals = [each for at, each in chips.items() if at != seat and raiser in (None, at)]
        stack = min(chips[seat], max(rivals, default=chips[seat])) / big_blind
        # A stack just over the limit would otherwise mix in small raises that it cannot afford.
        depth = min(stack, PUSH_OR_FOLD) if stack < PUSH_OR_FOLD + 1 else stack
        situation = betting.situation(position[seat])
        solved = row(betting.is_heads_up, situation, round(depth, 1), antes)
        return Turn(betting, position[seat], stack, solved)

    for act in acts:
        found.append(turn_of(act.seat))
        betting = betting.after(position[act.seat], found[-1].play_of(act, big_blind))
        if is_aggressive(act):
            raiser = act.seat
        elif act.move is Move.FOLD:
            del chips[act.seat]
    return found if to_act is None else [*found, turn_of(to_act)]
