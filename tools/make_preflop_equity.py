"""Makes assets/preflop-equity*.npy:  python -m tools.make_preflop_equity

It plays each of the 169 starting hands against each of the others, with random boards and suits.
The standard error of an entry is about 0.2 points.
"""

import numpy as np

from game.odds.bulk_ranking import CARD_KEYS, combinations_of, strengths
from game.odds.combos import CLASS_OF, COMBO_KEYS, HOLE_RANKS
from game.odds.range_equity import preflop_table
from game.poker.pots import HOLE_BITS

_BATCHES, _BOARDS = 500, 200


def make(hole_kicker: bool) -> None:
    rng = np.random.default_rng(1)
    members = np.array([np.resize(np.flatnonzero(number == CLASS_OF), 12) for number in range(169)])
    points, meetings = np.zeros((169, 169)), np.zeros((169, 169))
    for _ in range(_BATCHES):
        boards = CARD_KEYS[rng.random((_BOARDS, 52)).argsort(axis=1)[:, :5]].sum(axis=1)[:, None]
        combos = members[np.arange(169), rng.integers(12, size=(_BOARDS, 169))]
        hands = COMBO_KEYS[combos]
        fits, values = hands & boards == 0, strengths(hands | boards)
        if hole_kicker:
            values = combinations_of(values).astype(int) << HOLE_BITS | HOLE_RANKS[combos]
        met = fits[:, :, None] & fits[:, None] & (hands[:, :, None] & hands[:, None] == 0)
        points += (met & (values[:, :, None] > values[:, None])).sum(axis=0)
        meetings += met.sum(axis=0)
    equity = 0.5 + (points - points.T) / (2 * np.maximum(meetings, 1))
    np.save(preflop_table(hole_kicker), np.round(equity * 65535).astype(np.uint16))


if __name__ == "__main__":
    make(hole_kicker=False)
    make(hole_kicker=True)
