"""Describes a hand with two players left, in the solver's terms."""

from dataclasses import dataclass, field, replace
from typing import NamedTuple

import numpy as np

from game.bots.champion.biases import Biases, biases_of
from game.bots.icm import prize_value
from game.odds.combos import Weights
from game.poker.cards import Cards
from game.poker.events import Acted, Move, Street
from game.poker.habits import is_aggressive
from game.poker.stakes import Prizes
from game.poker.view import Snapshot, View
from game.solver.cfr import Worth, chips_at_face_value
from game.solver.tree import FOLDS, Betting, Limits

_POINTS = 9  # Prize money is worked out for this many results, and interpolated between them.


class Start(NamedTuple):
    """The state before anyone acted. Each pair is in the solver's order of players."""

    seats: tuple[int, int]
    blinds: tuple[int, int]
    chips: tuple[int, int]  # including the blinds
    pot: int  # excluding these two players' blinds


@dataclass(frozen=True, slots=True)
class HeadsUpHand:
    """The public state of a hand with two players left. Equal instances share a solution."""

    me: int  # This is the deciding player's index in the pairs of ``start``.
    start: Start
    history: tuple[Acted, ...]
    # The solver takes over at this index of ``history``. Hand reading covers the earlier actions.
    solved_from: int
    board: Cards
    limits: Limits
    biases: Biases
    prizes: Prizes | None
    # This holds whatever else the solution depends on, so that it is part of the cache key.
    others: tuple[object, ...]
    table: Snapshot = field(compare=False)

    @staticmethod
    def of(view: View) -> "HeadsUpHand | None":
        """Return the hand that this view shows, or None if the solver does not apply to it."""
        table = view.table
        if len(table.live) != 2 or not _is_solvable(view):
            return None
        start, history = _start(table), table.history
        me, folds = start.seats.index(view.seat), [a.move is Move.FOLD for a in history]
        solved_from = len(folds) - folds[::-1].index(True) if any(folds) else 0
        if solved_from and solved_from < len(history) and history[solved_from].seat != view.seat:
            following = (
                history[solved_from + 1].street if solved_from + 1 < len(history) else table.street
            )
            if following is not history[solved_from].street:  # The opponent's call ended the round.
                solved_from += 1
        if len(table.order) > 2:
            # At a fuller table the flop is reached by the solved table, which hand reading follows.
            before_flop = sum(not act.street for act in history)
            solved_from = max(solved_from, before_flop if table.street else before_flop - 1)
        biases = biases_of(1 - me, table.seats[start.seats[1 - me]].habits, len(table.order))
        others = tuple((each.habits, each.stack) for each in table.seats if not each.live)
        habits = (
            (table.positions, table.stakes, *(table.seats[at].habits for at in start.seats))
            if solved_from
            else ()
        )
        limits = Limits(table.stakes.big_blind, table.rules)
        heads_up = HeadsUpHand(
            me,
            start,
            history,
            solved_from,
            table.board,
            limits,
            biases,
            table.prizes,
            others + habits,
            table,
        )
        betting = heads_up.betting(len(history))
        return heads_up if betting.price == min(table.price, betting.most) else None

    @property
    def street(self) -> Street:
        return Street(max(0, len(self.board) - 2))

    def is_mine(self, index: int) -> bool:
        return self.history[index].seat == self.start.seats[self.me]

    def before(self, index: int) -> "HeadsUpHand":
        """Return the hand as it was just before the action at this index."""
        board = self.board[: self.history[index].street.board_size]
        return replace(self, history=self.history[:index], board=board)

    def _round(self, count: int) -> tuple[list[Acted], list[int], list[int], int]:
        """Return this street's actions, the bets, the stacks and the pot after ``count`` acts."""
        seats, bets, chips, pot = self.start
        acts = [act for act in self.history[:count] if act.street is self.street]
        earlier = [act for act in self.history[:count] if act.street is not self.street]
        bet, left = list(bets), list(chips)
        if self.street is not Street.PREFLOP:
            pot, bet = pot + sum(bets) + sum(act.paid for act in earlier), [0, 0]
            for player, seat in enumerate(seats):
                left[player] -= bets[player] + sum(act.paid for act in earlier if act.seat == seat)
        for act in acts:
            if act.seat in seats:
                bet[seats.index(act.seat)] += act.paid
            else:
                pot += act.paid
        return acts, bet, left, pot

    def betting(self, count: int) -> Betting:
        """Return the solver's state of the betting after ``count`` actions."""
        acts, bets, chips, pot = self._round(count)
        is_theirs = count < len(self.history) and not self.is_mine(count)
        actor, most = 1 - self.me if is_theirs else self.me, min(chips)
        added = [act.total - act.price for act in acts if is_aggressive(act)]
        has_acted = any(act.seat == self.start.seats[1 - actor] for act in acts)
        matched = min(bets[0], most), min(bets[1], most)
        return Betting(pot, most, actor, matched, max(added, default=0), len(added), has_acted)

    def move_at(self, index: int) -> int:
        act = self.history[index]
        return FOLDS if act.move is Move.FOLD else min(act.total, self.before(index).most)

    @property
    def most(self) -> int:
        """The effective stack at the start of this street."""
        return min(self._round(len(self.history))[2])

    def worth(self, count: int) -> Worth:
        """Return a function from chips won to prize money, scaled to about 1 for a chip."""
        if self.prizes is None:
            return chips_at_face_value
        prizes, (_, _, chips, pot), most = self.prizes, self._round(count), self.most
        table = self.table
        watching = [table.seats[at].stack for at in table.order if at not in self.start.seats]
        # The curve jumps at the last chip of a stack, which decides a bounty or a place.
        gains = np.array([-most, *np.linspace(1 - most, pot + most - 1, _POINTS), pot + most])
        curves = []
        for player in (0, 1):
            mine, theirs = chips[player], chips[1 - player] + pot
            stacks = ([mine + gain, theirs - gain, *watching] for gain in gains)
            money = np.array([prize_value(prizes, each, 0, 1) for each in stacks])
            nothing, some = np.interp((0, pot + 1), gains, money)
            curves.append((money - nothing) * (pot + 1) / max(some - nothing, 1e-9))

        def worth(player: int, won: Weights) -> Weights:
            return np.asarray(np.interp(won, gains, curves[player]))

        return worth


def _is_solvable(view: View) -> bool:
    """Return whether the cards and stacks are ordinary, and no forced bet put a player all-in."""
    table, acted = view.table, {act.seat for act in view.table.history}
    return not (
        table.rules.open_card
        or view.coming
        or (table.rules.dark_river and table.street >= Street.TURN)
        or any(view.cards_known(at) for at in table.order if at != view.seat)
        or any(table.seats[at].all_in and at not in acted for at in table.live)
        or not all(table.seats[at].stack_is_known for at in table.live)
    )


def _start(table: Snapshot) -> Start:
    blinds, chips = [], []
    for at in table.live:
        seat, acts = table.seats[at], [act for act in table.history if act.seat == at]
        blind = acts[0].total - acts[0].paid if acts else seat.bet
        blinds.append(blind)
        chips.append(seat.stack + sum(act.paid for act in acts) + blind)
    pot = table.total_pot - sum(act.paid for act in table.history) - sum(blinds)
    first, second = table.live
    return Start((first, second), (blinds[0], blinds[1]), (chips[0], chips[1]), pot)
