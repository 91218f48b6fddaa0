"""What betting from the flop on adds to each starting hand, from a stored table.

``tools/make_starting_values.py`` makes the table. ``later_streets.py`` explains its grades.
"""

from functools import cache
from typing import NamedTuple

import numpy as np

from game.base.resources import ASSETS
from game.odds.combos import Weights
from game.solver.cfr import Continuation, Step, ends_with_chips
from game.solver.tree import Betting, Tree

FILE = ASSETS / "starting-values.npz"
# These weigh the three features from ``features_of`` in the distance between two situations.
_WEIGHTS = np.array((1.0, 0.35, 0.6))


class Tables(NamedTuple):
    becomes: Weights  # the chance of each grade on the flop, by starting hand
    features: Weights  # by way of reaching a flop
    gains: Weights  # indexed by that way, player 0's grade and player 1's grade


def features_of(end: Betting, big_blind: int) -> tuple[float, float, float]:
    """Return the features of a finished round: stack depth, pot size and who raised last."""
    depth, size = (end.most - end.price) / end.called_pot, end.called_pot / big_blind
    return np.log1p(depth), np.log(size), (2 * end.actor - 1) * bool(end.raises)


@cache
def _tables() -> Tables:
    with np.load(FILE) as stored:
        return Tables(*(stored[name].astype("f4") for name in ("becomes", "marks", "gains")))


class _StoredGains:
    def __init__(self, gains: Weights) -> None:
        self._gains = gains, -gains.transpose(0, 2, 1)

    def gains(self, player: int, reach: Weights, step: Step) -> Weights:
        return np.asarray(np.einsum("emt,et->em", self._gains[player], reach))

    def settle(self) -> None:
        """Do nothing, because stored values have no strategy to average."""


def continuation(tree: Tree, big_blind: int) -> Continuation | None:
    """Return the values of later betting, interpolated from the nearest stored situations."""
    ends, tables = [tree.ends[row] for row in ends_with_chips(tree)], _tables()
    if not ends:
        return None
    features = np.array([features_of(end, big_blind) for end in ends])
    closeness = 1 / (np.abs(features[:, None] - tables.features) @ _WEIGHTS + 0.02) ** 4
    # Further betting cannot win more than the stacks hold, and no table covers very short stacks.
    stakes = [min(end.called_pot, 2 * (end.most - end.price)) for end in ends]
    scale = np.array(stakes) / closeness.sum(axis=1)
    gains = np.einsum("e,ew,wmt->emt", scale, closeness, tables.gains)
    return Continuation(tables.becomes, _StoredGains(gains.astype("f4")))
