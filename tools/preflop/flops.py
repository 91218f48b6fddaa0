"""Values a flop: a hand's equity, adjusted for position and for how well the hand plays.

The adjustment is a share of the pot, and is linear in the terms below. ``calibration.py`` fits its
weights to the heads-up solver's values.
"""

import json
from functools import cache
from pathlib import Path

import numpy as np

from game.odds.combos import CLASS_OF, COMBO_KEYS, Weights

WEIGHTS_FILE = Path(__file__).with_name("flop_weights.json")
_DEEPEST = 50  # No pot in the calibration has more than this many pots left to bet.
# The solver's coarse model of the turn and river overrates position, and underrates hands that can
# win a big pot from a strong range. Without these corrections, the big blind would fold suited
# cards that strong players defend. They are set by hand.
_SEAT_DISCOUNT = 0.6
_CORRECTIONS = {
    "suited, against strength": 0.05,
    "pair, against strength": 0.06,
    "low straights, against strength": 0.05,
    "two high cards": -0.01,
}
_AGAINST_STRENGTH = ", against strength"
SHARE_OF_DECK = np.asarray(np.bincount(CLASS_OF) / len(CLASS_OF), "f4")


@cache
def meetings() -> Weights:
    """Return the chance of an opponent's starting hand, in one row for each hand of one's own."""
    members = np.eye(169, dtype="f4")[CLASS_OF]
    counts = members.T @ (COMBO_KEYS[:, None] & COMBO_KEYS == 0).astype("f4") @ members
    return np.asarray(counts / counts.sum(axis=1, keepdims=True))


@cache
def _cards() -> dict[str, Weights]:
    """Return the features of each starting hand."""
    row, column = np.divmod(np.arange(169), 13)
    high, low = np.maximum(row, column), np.minimum(row, column)
    is_pair, is_suited = row == column, row > column
    runs = [{rank % 13 for rank in range(start, start + 5)} for start in range(-1, 9)]
    straights = np.array(
        [sum({a, b} <= run for run in runs) for a, b in zip(high, low, strict=True)]
    )
    features = {
        "any hand": np.ones(169),
        "pair": is_pair,
        "rank of a pair": is_pair * high / 12,
        "high pair": is_pair * np.maximum(0, high - 7) / 5,
        "aces or kings": is_pair * np.maximum(0, high - 10) / 2,
        "ace-king": (high == 12) & (low == 11),
        "suited": is_suited,
        "suited ace": is_suited & (high == 12),
        "straights": ~is_pair * straights / 4,
        "low straights": ~is_pair * straights / 4 * (1 - high / 12),
        "wheel ace": (high == 12) & (low < 4),
        "ace": ~is_pair & (high == 12),
        "higher card": ~is_pair * high / 12,
        "lower card": ~is_pair * low / 12,
        "two high cards": ~is_pair & (low >= 8),
        "high kicker": ~is_pair * np.maximum(0, low - 8) / 3,
    }
    return {name: np.asarray(each, "f4") for name, each in features.items()}


def _strength(equity: Weights) -> Weights:
    """Return how strong the opposing range is: 0 for any two cards, and about 1 for the best."""
    return np.asarray(5 * (0.5 - (equity @ SHARE_OF_DECK)[..., None]))


def _leads(equity: Weights) -> dict[str, Weights]:
    ahead = 3 * np.maximum(0, equity - 0.5)
    large = ahead * ahead
    return {"lead": equity - 0.5, "large lead": large, "huge lead": large * large * ahead}


def hand_terms(equity: Weights) -> dict[str, Weights]:
    """Return the terms for each hand, given its equity against the opposing range."""
    scaled = {name + _AGAINST_STRENGTH: each * _strength(equity) for name, each in _cards().items()}
    return _cards() | scaled | _leads(equity)


# These terms are the same for every hand in a range.
SEAT_TERMS = ("acts last", "raised last", "range's lead")


def depth_factors(stack_to_pot: Weights) -> Weights:
    """Return how much each of the two sets of weights counts. Both are 0 with no chips to bet."""
    return np.array(
        [stack_to_pot / (stack_to_pot + 1.5), np.log1p(stack_to_pot.clip(0, _DEEPEST)) / 3], "f4"
    )


class FlopModel:
    """The two sets of fitted weights: one for any chips left to bet, and one for deep stacks."""

    def __init__(self, weights: dict[str, list[float]]) -> None:
        self._weights = {name: np.array(each, "f4") for name, each in weights.items()}
        for name, correction in _CORRECTIONS.items():
            self._weights[name][0] += correction
        seat_weights = (_SEAT_DISCOUNT * self._weights[name] for name in SEAT_TERMS)
        self.acts_last, self.raised_last, self.range_lead = seat_weights

    def gains(self, equity: Weights) -> Weights:
        """Return the sum of the hand's terms, for each set of weights."""
        cards = np.array(list(_cards().values()))
        plain, scaled = (
            np.array([self._weights[name + suffix] for name in _cards()]).T @ cards
            for suffix in ("", _AGAINST_STRENGTH)
        )
        gains = plain[:, None] + scaled[:, None] * _strength(equity)
        for name, term in _leads(equity).items():
            gains += self._weights[name][:, None, None] * term
        return np.asarray(gains)

    @staticmethod
    def stored() -> "FlopModel":
        return FlopModel(json.loads(WEIGHTS_FILE.read_text(encoding="utf-8")))
