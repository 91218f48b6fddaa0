"""The champion departs from a solution only by what a player's counts leave no doubt of."""

import math
from typing import NamedTuple

from game.bots.tendencies import usual_rates
from game.bots.tuning import SHIPPED
from game.poker.events import Street
from game.poker.habits import Habits, Spot, spot_after

_ERRORS = 2.0  # a rate is taken to be this many standard errors lower than was counted
_SOUND_MARGIN = 0.1  # sound players differ from the usual rates by this much
_MOST = 0.85  # of their hands are ever taken to be played by habit alone
_STEP = 0.05
_NONE = 0.0, 0.0, 0.0


class Leanings(NamedTuple):
    """By spot: how often one player folds, calls and raises with any hand at all."""

    player: int
    chances: tuple[tuple[float, float, float], ...]

    def at(self, street: int, player: int, raises: int) -> tuple[float, float, float]:
        return self.chances[spot_after(raises, Street(street))] if player == self.player else _NONE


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
