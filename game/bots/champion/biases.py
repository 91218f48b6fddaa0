"""What an opponent does whatever their cards, as far as their counts put it beyond doubt.

The champion departs from an equilibrium only for these biases.
"""

import math
from bisect import bisect_left
from itertools import accumulate
from typing import NamedTuple

from game.bots.opponent_model import usual_rates
from game.bots.tuning import SHIPPED
from game.poker.events import Acted, Street
from game.poker.habits import Habits, Spot, is_aggressive, is_overbet, size_class, spot_after

_STANDARD_ERRORS = 2.0  # A rate is taken to be this many standard errors lower than was counted.
_SOUND_MARGIN = 0.1  # Sound players differ from the usual rates by up to this much.
_LARGEST_BIAS = 0.85  # At most this share of a player's hands is assumed to be played by habit.
_STEP = 0.05
_HUGE_RAISE = 2.0  # in pots, before the flop
_FEW_FLOPS = 0.25  # decisions on the flop, for each one before it
_NO_BIAS = 0.0, 0.0, 0.0


class Biases(NamedTuple):
    """How often one player folds, calls and raises whatever their cards, for each kind of spot."""

    player: int
    chances: tuple[tuple[float, float, float], ...]
    usual_size: int  # the size class of their median bet after the flop
    sees_flops: bool  # A player whose every raise is huge seldom has a decision on the flop.

    def at(self, street: int, player: int, raises: int) -> tuple[float, float, float]:
        return (
            self.chances[spot_after(raises, Street(street))] if player == self.player else _NO_BIAS
        )

    def could_be_habit(self, act: Acted) -> bool:
        """Return False for a bet above the player's usual size, which may mean a good hand."""
        if not is_aggressive(act):
            return True
        if act.street is Street.PREFLOP:
            return act.size <= _HUGE_RAISE or not self.sees_flops
        return size_class(act) + is_overbet(act) <= self.usual_size


def _usual_size(habits: Habits) -> int:
    so_far = list(accumulate((*habits.ordinary_sizes, habits.sizes[1])))
    return bisect_left(so_far, so_far[-1] / 2)


def _sees_flops(habits: Habits) -> bool:
    before = habits.counts[Spot.UNRAISED] + habits.counts[Spot.FACING_RAISE]
    after = habits.counts[Spot.MAY_BET] + habits.counts[Spot.FACING_BET]
    return sum(after) >= _FEW_FLOPS * sum(before)


def biases_of(player: int, habits: Habits, dealt_in: int) -> Biases:
    # Before the flop at a fuller table, the counts say little about a pot with two left.
    return Biases(
        player,
        tuple(
            _bias_in_spot(spot, habits.counts[spot], dealt_in)
            if dealt_in == 2 or spot >= Spot.MAY_BET
            else _NO_BIAS
            for spot in Spot
        ),
        _usual_size(habits),
        _sees_flops(habits),
    )


def _bias_in_spot(
    spot: Spot, counts: tuple[int, int, int], dealt_in: int
) -> tuple[float, float, float]:
    folds, raises = usual_rates(spot, dealt_in, SHIPPED.learning)
    tries, found = sum(counts), []
    for count, usual in zip(counts, (folds, 1 - folds - raises, raises), strict=True):
        sound = usual + _SOUND_MARGIN
        least = count / max(1, tries) - _STANDARD_ERRORS * math.sqrt(
            sound * (1 - sound) / max(1, tries)
        )
        found.append(_STEP * round(_LARGEST_BIAS * max(0, least - sound) / (1 - sound) / _STEP))
    return found[0], found[1], found[2]
