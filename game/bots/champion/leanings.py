"""The champion departs from a solution only by what a player's counts leave no doubt of."""

import math
from bisect import bisect_left
from itertools import accumulate
from typing import NamedTuple

from game.bots.tendencies import usual_rates
from game.bots.tuning import SHIPPED
from game.poker.events import Acted, Street
from game.poker.habits import Habits, Spot, is_aggressive, is_overbet, size_class, spot_after

_ERRORS = 2.0  # a rate is taken to be this many standard errors lower than was counted
_SOUND_MARGIN = 0.1  # sound players differ from the usual rates by this much
_MOST = 0.85  # of their hands are ever taken to be played by habit alone
_STEP = 0.05
_NONE = 0.0, 0.0, 0.0


class Leanings(NamedTuple):
    """By spot: how often one player folds, calls and raises with any hand at all."""

    player: int
    chances: tuple[tuple[float, float, float], ...]
    usual_size: int  # the class of their median bet after the flop

    def at(self, street: int, player: int, raises: int) -> tuple[float, float, float]:
        return self.chances[spot_after(raises, Street(street))] if player == self.player else _NONE

    def could_be_habit(self, act: Acted) -> bool:
        """A bet that is larger than their usual one may be kept for good hands."""
        is_bet = act.street is not Street.PREFLOP and is_aggressive(act)
        return not is_bet or size_class(act) + is_overbet(act) <= self.usual_size


def _usual_size(habits: Habits) -> int:
    so_far = list(accumulate((*habits.ordinary_sizes, habits.sizes[1])))
    return bisect_left(so_far, so_far[-1] / 2)


def leanings_of(player: int, habits: Habits, dealt_in: int) -> Leanings:
    # Before the flop at a fuller table, the counts say little about a pot with two left.
    return Leanings(
        player,
        tuple(
            _beyond_sound(spot, habits.counts[spot], dealt_in)
            if dealt_in == 2 or spot >= Spot.MAY_BET
            else _NONE
            for spot in Spot
        ),
        _usual_size(habits),
    )


def _beyond_sound(
    spot: Spot, counts: tuple[int, int, int], dealt_in: int
) -> tuple[float, float, float]:
    folds, raises = usual_rates(spot, dealt_in, SHIPPED.learning)
    tries, found = sum(counts), []
    for count, usual in zip(counts, (folds, 1 - folds - raises, raises), strict=True):
        sound = usual + _SOUND_MARGIN
        least = count / max(1, tries) - _ERRORS * math.sqrt(sound * (1 - sound) / max(1, tries))
        found.append(_STEP * round(_MOST * max(0, least - sound) / (1 - sound) / _STEP))
    return found[0], found[1], found[2]
