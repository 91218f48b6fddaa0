"""Counterfactual regret minimisation over a betting round and the rounds that follow it."""

from collections.abc import Callable, Iterable
from typing import NamedTuple, Protocol

import numpy as np

from game.odds.combos import Indices, Weights
from game.solver.strategy import NOWHERE, Strategy
from game.solver.tree import Betting, Tree

_UNAVERAGED = 20  # These first iterations are too poor to count towards the average.
_FIRST_CHECK, _CHECK_EVERY = 60, 20

# A utility function: it takes a player and the chips won or lost, and returns their value.
Worth = Callable[[int, Weights], Weights]


def chips_at_face_value(player: int, chips: Weights) -> Weights:
    return chips


class ShowdownMatrices(NamedTuple):
    """Two matrices, each indexed by player 0's hand and then player 1's."""

    meets: Weights  # the chance that the two can be held together
    edge: Weights  # ``meets`` times (player 0's chance of winning less player 1's)


class Step(NamedTuple):
    number: int  # Iterations count from 1.
    is_averaged: bool = False


EVALUATE = Step(0)  # This values the strategies without changing them.


class LaterBetting(Protocol):
    def gains(self, player: int, reach: Weights, step: Step) -> Weights:
        """Return what further betting wins beyond checking down, by root and hand.

        ``reach`` is the opponent's range at each root.
        """

    def settle(self) -> None: ...


class Continuation(NamedTuple):
    """The later betting that follows a round, wherever the round ends with chips left."""

    becomes: Weights  # the chance that each hand moves to each grade of the later round
    later: LaterBetting


def ends_with_chips(tree: Tree) -> list[int]:
    return [row for row, betting in tree.ends.items() if betting.price < betting.most]


class _Leaves(NamedTuple):
    """Where one player's sequences end. Each has at most one fold and one showdown after it."""

    folds: Indices  # by sequence: the opponent's sequence at the fold
    shown: Indices  # the same at the showdown
    at_fold: Weights  # the payoff of the fold
    middle: Weights  # the mean payoff of the showdown
    swing: Weights  # how far a win or a loss moves it
    going_on: Indices  # by root of the next round: the opponent's sequence there
    next_root: Indices  # by sequence: the root of the next round that follows it


class Round:
    """A betting round being solved.

    Gains are counted from the point at which the pot held ``dead`` chips.
    """

    def __init__(
        self,
        tree: Tree,
        showdown: ShowdownMatrices,
        dead: int,
        worth: Worth = chips_at_face_value,
        continuation: Continuation | None = None,
    ) -> None:
        self.tree, self._continuation, self._dead, self._worth = tree, continuation, dead, worth
        meets, edge = showdown
        self._meets = np.ascontiguousarray(meets.T), meets
        self._edge = np.ascontiguousarray(edge.T), -edge
        self.strategies = [Strategy(tree, player, len(meets)) for player in (0, 1)]
        self._leaves = [self._leaves_of(player, len(meets)) for player in (0, 1)]
        self._at_roots = [self._showdown_payoffs(player, tree.roots) for player in (0, 1)]

    def _payoffs(self, player: int, leaves: Iterable[Betting]) -> tuple[Weights, Weights]:
        """Return what the player gets by winning at each leaf, and by losing there."""
        pots, *bets = np.array([(each.pot, *each.bets) for each in leaves]).reshape(-1, 3).T
        won = self._worth(player, (pots + self._dead) / 2 + bets[1 - player])
        lost = self._worth(player, (self._dead - pots) / 2 - bets[player])
        return won.astype("f4")[:, None], lost.astype("f4")[:, None]

    def _showdown_payoffs(self, player: int, leaves: Iterable[Betting]) -> tuple[Weights, Weights]:
        won, lost = self._payoffs(player, leaves)
        return (won + lost) / 2, (won - lost) / 2

    def _leaves_of(self, player: int, hands: int) -> _Leaves:
        tree, size = self.tree, self.strategies[player].size + 1
        mine, theirs = (self.strategies[each].sequence_at for each in (player, 1 - player))
        folds, ends, going_on = list(tree.folds), list(tree.ends), ends_with_chips(tree)
        indices, payoffs = np.full((3, size), NOWHERE), np.zeros((3, size, hands), "f4")
        indices[0, mine[folds]], indices[1, mine[ends]] = theirs[folds], theirs[ends]
        indices[2, mine[going_on]] = np.arange(len(going_on))
        won, lost = self._payoffs(player, tree.folds.values())
        gave_up = np.array([each.actor == player for each in tree.folds.values()], bool)
        payoffs[0, mine[folds]] = np.where(gave_up[:, None], lost, won)
        payoffs[1:, mine[ends]] = self._showdown_payoffs(player, tree.ends.values())
        at_fold, middle, swing = payoffs
        return _Leaves(indices[0], indices[1], at_fold, middle, swing, theirs[going_on], indices[2])

    def play(self, player: int, reach: Weights, step: Step) -> Weights:
        """Return each hand's value at each root, against the opponent's range there."""
        mine, theirs = self.strategies[player], self.strategies[1 - player]
        theirs.spread(reach)
        if step.is_averaged:
            theirs.count(step.number)
        leaves = self._leaves[player]
        shown, certain = (theirs.reach.take(rows, axis=0) for rows in (leaves.shown, leaves.folds))
        certain *= leaves.at_fold
        certain += shown * leaves.middle
        shown *= leaves.swing
        np.dot(certain, self._meets[player], out=mine.values)
        mine.values += shown.dot(self._edge[player])
        if self._continuation:
            becomes, later = self._continuation
            gains = later.gains(
                player, theirs.reach.take(leaves.going_on, axis=0).dot(becomes), step
            )
            padded = np.concatenate((gains, np.zeros((1, gains.shape[1]), "f4")))
            mine.values += padded.take(leaves.next_root, axis=0).dot(becomes.T)
        mine.gather(step.number)
        return mine.values[: len(reach)]

    def gains(self, player: int, reach: Weights, step: Step) -> Weights:
        middle, swing = self._at_roots[player]
        checked_down = (reach * middle).dot(self._meets[player])
        checked_down += (reach * swing).dot(self._edge[player])
        return np.asarray(self.play(player, reach, step) - checked_down)

    def settle(self) -> None:
        for strategy in self.strategies:
            strategy.settle()
        if self._continuation:
            self._continuation.later.settle()

    def chance(self, row: int) -> Weights:
        """Return each hand's chance of making the move that leads to this row."""
        actor = next(each.actor for each in self.tree.levels if row < each.children.stop)
        return np.asarray(self.strategies[actor].chances[self.strategies[actor].sequence_at[row]])

    # The next three give figures from the latest evaluation for this player.

    def value(self, player: int, row: int) -> Weights:
        """Return each hand's value at a root, or after its own move to this row."""
        return np.asarray(self.strategies[player].values[self.strategies[player].sequence_at[row]])

    def met(self, player: int, rows: list[int]) -> Weights:
        """Return how much of the opponent's range each hand meets at these rows."""
        return np.asarray(self._reach(1 - player, rows) @ self._meets[player])

    def edge(self, player: int, rows: list[int]) -> Weights:
        return np.asarray(self._reach(1 - player, rows) @ self._edge[player])

    def _reach(self, player: int, rows: list[int]) -> Weights:
        strategy = self.strategies[player]
        return np.asarray(strategy.reach[strategy.sequence_at[rows]].sum(axis=0))


def _best_responses_gain(played: Round, ranges: tuple[Weights, Weights]) -> float:
    """Return the mean of what each player could gain in this round against the average strategy."""
    played.settle()
    gain = 0.0
    for player, strategy in enumerate(played.strategies):
        played.play(player, ranges[1 - player][None], EVALUATE)
        mine = ranges[player]
        gain += float(mine @ strategy.forgone() / (mine @ played.met(player, [0])))
    for strategy in played.strategies:
        strategy.match_regrets()
    return gain / 2


def solve(
    first: Round,
    ranges: tuple[Weights, Weights],
    steps: int,
    enough: float = 0,
    unaveraged: int | None = None,
) -> None:
    """Iterate, and leave the average strategies in place.

    A round that has no continuation may stop early, once a best response gains under ``enough``.
    ``unaveraged`` is the number of first iterations to leave out of the average.
    """
    if unaveraged is None:
        unaveraged = min(_UNAVERAGED, steps // 3)
    for number in range(1, steps + 1):
        step = Step(number, number > unaveraged)
        for player in (0, 1):
            first.play(player, ranges[1 - player][None], step)
        is_due = enough and number >= _FIRST_CHECK and number % _CHECK_EVERY == 0
        if is_due and _best_responses_gain(first, ranges) < enough:
            break
    first.settle()
