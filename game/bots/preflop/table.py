"""Reads the solved table, assets/preflop.npz, which ``python -m tools.preflop`` makes.

The file holds one sheet for each of two or more seats, with or without antes, at each depth. A
sheet is read only when it is first needed. Between sheets, the table is interpolated.
"""

from functools import lru_cache
from itertools import product
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from game.base.resources import ASSETS
from game.bots.preflop.situations import Play, Situation
from game.odds.combos import Weights

FILE = ASSETS / "preflop.npz"
STACKS = (2, 4, 6, 8, 10, 12, 16, 22, 32, 55, 100, 170)  # in big blinds
ANTES = (0, 1)  # all the antes together, in big blinds
CHANCE_STEPS = 20  # A chance is stored in twentieths.
# A value is stored as its square root times this, which keeps most detail near zero.
VALUE_SCALE, NO_VALUE = 18, -128
STORED_ROW = np.dtype(
    [
        ("situation", "i1", len(Situation._fields)),
        ("amounts", "f2", 3),
        ("chances", "u1", (len(Play), 169)),
        ("values", "i1", (len(Play), 169)),
    ]
)


class Row(NamedTuple):
    """The solution in one situation. Amounts are in big blinds."""

    chances: Weights  # by Play and starting hand
    values: Weights  # These are the gains over folding, or NaN for a play that was not weighed.
    pot: float  # the usual pot before the decision
    price: float  # the usual standing bet
    cost: float  # the usual cost of a call


def sheet_name(is_heads_up: bool, stack: int, antes: int) -> str:
    return f"{'two' if is_heads_up else 'more'}-{stack}-{antes}"


@lru_cache(maxsize=16)
def _sheet(name: str) -> dict[tuple[int, ...], NDArray[np.void]]:
    with np.load(FILE) as sheets:
        return {tuple(each["situation"].tolist()): each for each in sheets[name]}


def _nearest(stored: tuple[int, ...], amount: float) -> list[tuple[int, float]]:
    """Return the one or two stored amounts around this one, each with its weight."""
    below, weight = divmod(float(np.interp(amount, stored, range(len(stored)))), 1)
    pairs = zip(stored[int(below) :], (1 - weight, weight), strict=False)
    return [pair for pair in pairs if pair[1]]


@lru_cache(maxsize=256)
def row(is_heads_up: bool, situation: Situation, stack: float, antes: float = 0) -> Row | None:
    """Return the solution, or None if the situation hardly arises at this depth."""
    found, weights = [], []
    for (depth, near), (dead, alike) in product(_nearest(STACKS, stack), _nearest(ANTES, antes)):
        stored = _sheet(sheet_name(is_heads_up, depth, dead)).get(situation)
        if stored is not None:
            found.append(stored)
            weights.append(near * alike)
    if sum(weights) < 0.5:
        return None
    rows, shares = np.array(found), np.array(weights, "f4") / np.float32(sum(weights))
    chances = np.tensordot(shares, rows["chances"], 1)
    roots, known = rows["values"] / np.float32(VALUE_SCALE), rows["values"] != NO_VALUE
    counted = np.tensordot(shares, known, 1)
    values = np.tensordot(shares, roots * abs(roots) * known, 1) / np.where(
        counted, counted, np.nan
    )
    pot, price, cost = (shares @ rows["amounts"]).tolist()
    return Row(chances / chances.sum(axis=0), values, pot, price, cost)
