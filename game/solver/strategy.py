"""One player's strategy in a betting round, and how it learns from regrets.

The method is discounted counterfactual regret minimisation (Brown and Sandholm, 2019), with
regrets floored at zero as in CFR+.

The arrays have a column for each hand and a row for each sequence. A sequence is one of the
player's own moves, or a root at which they have not moved yet. NumPy spends more time in starting
an operation than in doing it at these sizes, so the code uses as few operations as it can.
"""

from dataclasses import dataclass

import numpy as np

from game.odds.combos import Indices, Weights
from game.solver.tree import NO_MOVE, Level, Tree

_REGRET_POWER, _AVERAGE_POWER = 1.5, 4
# A move with no regret is given this much, so that no total is zero.
_LEAST_REGRET = np.float32(1e-12)
# Adding and subtracting this rounds tiny chances to zero. Subnormal numbers are very slow.
_FLUSH = np.float32(1e-2)
NOWHERE = -1  # This indexes an array's last row, which is kept at zero.


@dataclass(slots=True)
class _Turn:
    """The player's decisions at one level. The views are indexed by move, node and hand."""

    rows: slice
    parents: Indices  # by node: the sequence that leads to it
    strategy: Weights
    free: Weights  # the strategy before any move is forced
    reach: Weights
    values: Weights
    regrets: Weights
    worth: Weights  # by node and hand, with a last row of zeros
    above: slice  # the sequences that can lead here
    following: Indices  # for each of those, a column of the nodes that it leads to
    forced: tuple[Weights, Weights] | None = None  # the share left free, and the forced chances


class Strategy:
    def __init__(self, tree: Tree, player: int, hands: int) -> None:
        roots = len(tree.roots)
        levels = [level for level in tree.levels if level.actor == player]
        self.size = roots + sum(level.kinds.size for level in levels)
        self.sequence_at = _sequences(tree, player)
        shape = self.size + 1, hands
        self.chances, self.reach, self.values = np.zeros((3, *shape), "f4")
        self._legal, self._regrets, self._played = np.zeros((3, *shape), "f4")
        self._turns: dict[int, _Turn] = {}
        above = slice(0, roots)
        for depth, level in enumerate(tree.levels):
            if level.actor == player:
                self._turns[depth] = self._new_turn(level, above)
                above = self._turns[depth].rows
        self._regrets += self._legal * _LEAST_REGRET
        self.match_regrets()

    def _new_turn(self, level: Level, above: slice) -> _Turn:
        rows = slice(above.stop, above.stop + level.kinds.size)
        self._legal[rows] = level.kinds.reshape(-1, 1) != NO_MOVE
        strategy, reach, values, regrets = (
            each[rows].reshape(*level.kinds.shape, -1)
            for each in (self.chances, self.reach, self.values, self._regrets)
        )
        parents = self.sequence_at[level.nodes]
        worth = np.zeros((len(parents) + 1, strategy.shape[2]), "f4")
        following = _members(parents - above.start, above.stop - above.start)
        return _Turn(
            rows, parents, strategy, strategy, reach, values, regrets, worth, above, following
        )

    def force(self, depth: int, chances: Weights) -> None:
        """Make every hand take each move of a level at least this often, whatever it is worth."""
        if chances.any():
            turn = self._turns[depth]
            forced = np.broadcast_to(chances[:, :, None], turn.strategy.shape).astype("f4")
            turn.forced, turn.free = (1 - forced.sum(axis=0), forced), turn.free.copy()
            self.match_regrets()

    def spread(self, at_roots: Weights) -> None:
        """Work out how much of the player's range makes each sequence."""
        self.reach[: len(at_roots)] = at_roots
        for turn in self._turns.values():
            np.multiply(self.reach.take(turn.parents, axis=0), turn.strategy, out=turn.reach)

    def count(self, step: int) -> None:
        """Add the latest ``spread`` to the average strategy."""
        self._played += self.reach * np.float32(step**_AVERAGE_POWER)

    def gather(self, step: int) -> None:
        """Add to each sequence's value that of the decisions after it, and learn if ``step``."""
        for turn in reversed(self._turns.values()):
            # A player learns as if later moves were free. One who foresaw being forced into
            # mistakes would keep out of their way, and so seem stronger for having come this far.
            worth = turn.worth[:NOWHERE]
            np.einsum("anh,anh->nh", turn.free if step else turn.strategy, turn.values, out=worth)
            for nodes in turn.following:
                self.values[turn.above] += turn.worth.take(nodes, axis=0)
            if step:
                turn.values -= worth
        if step:
            self._learn(step)

    def _learn(self, step: int) -> None:
        weight = (step - 1) ** _REGRET_POWER
        self._regrets *= np.float32(weight / (weight + 1))
        self._regrets += self.values
        np.maximum(self._regrets, _LEAST_REGRET, out=self._regrets)
        self._regrets *= self._legal
        self.match_regrets()

    def match_regrets(self) -> None:
        """Switch to the strategy that plays each move in proportion to its regret."""
        for turn in self._turns.values():
            np.divide(turn.regrets, np.add.reduce(turn.regrets), out=turn.free)
            if turn.forced:
                np.multiply(turn.free, turn.forced[0], out=turn.strategy)
                turn.strategy += turn.forced[1]
        self.chances += _FLUSH
        self.chances -= _FLUSH

    def forgone(self) -> Weights:
        """Return what each hand would gain by its best moves, from the latest evaluation."""
        gains = np.zeros_like(self.values)
        for turn in reversed(self._turns.values()):
            values = turn.values + gains[turn.rows].reshape(turn.values.shape)
            best = np.where(turn.regrets > 0, values, -np.inf).max(axis=0)
            if turn.forced:
                best = best * turn.forced[0] + (values * turn.forced[1]).sum(axis=0)
            by_node = -turn.worth
            by_node[:NOWHERE] += best
            gains[turn.above] += by_node[turn.following].sum(axis=0)
        return np.asarray(gains[0])

    def settle(self) -> None:
        """Switch to the average strategy, which is the one that converges to an equilibrium."""
        for turn in self._turns.values():
            played = self._played[turn.rows].reshape(turn.strategy.shape)
            totals = played.sum(axis=0)
            np.divide(played, totals, out=turn.strategy, where=totals > 0)


def _sequences(tree: Tree, player: int) -> Indices:
    """Return the player's latest sequence at each row of the tree."""
    latest, count = np.arange(tree.rows), len(tree.roots)
    for level in tree.levels:
        if level.actor == player:
            latest[level.children] = np.arange(count, count + level.kinds.size)
            count += level.kinds.size
        else:
            latest[level.children] = np.tile(latest[level.nodes], len(level.kinds))
    return latest


def _members(owners: Indices, count: int) -> Indices:
    """Return a column for each of ``count`` owners, with the indices that it owns or NOWHERE."""
    order = owners.argsort(kind="stable")
    places = np.arange(len(owners)) - np.searchsorted(owners[order], owners[order])
    members = np.full((places.max() + 1, count), NOWHERE)
    members[places, owners[order]] = order
    return members
