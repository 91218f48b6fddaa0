"""The solved table as charts of the 169 starting hands, for people to read and to learn."""

from dataclasses import dataclass
from functools import cached_property

import numpy as np

from game.bots.preflop.situations import BIG_BLIND, BUTTON, CUTOFF, SMALL_BLIND, Betting, Play
from game.bots.preflop.table import Row, row
from game.odds.combos import CLASS_OF
from game.odds.starting_hands import STARTING_HANDS, StartingHand

_HALF = 0.4999  # An even mix counts as played, however its sum was rounded.
_EARLY = ("first", "second", "third", "fourth", "fifth", "sixth")
_LATE = {"cutoff": CUTOFF, "button": BUTTON, "small-blind": SMALL_BLIND}


def position_names(seats: int) -> dict[str, int]:
    """Return the positions that can be first in, by name, in the order in which they act."""
    early = dict(zip(_EARLY, range(seats - 1, CUTOFF, -1), strict=False))
    return early | {name: position for name, position in _LATE.items() if position < seats}


@dataclass(frozen=True)
class Chart:
    seats: int
    position: int
    stack: int  # in big blinds
    raiser: int | None = None  # Without one, everybody before has folded.

    @cached_property
    def row(self) -> Row:
        """The solution. One raise is taken to be all-in if that is how the raiser mostly opens."""
        betting = Betting(self.seats == 2)
        if self.raiser is not None:
            opening = Chart(self.seats, self.raiser, self.stack).row.chances
            is_small = opening[Play.RAISE].sum() >= opening[Play.ALL_IN].sum()
            betting = betting.after(self.raiser, Play.RAISE if is_small else Play.ALL_IN)
        found = row(betting.is_heads_up, betting.situation(self.position), self.stack)
        assert found
        return found

    @property
    def faces_all_in(self) -> bool:
        return self.raiser is not None and self.row.price > 0.9 * self.stack

    def name_of(self, position: int) -> str:
        names = {at: name for name, at in position_names(self.seats).items()}
        return "big-blind" if position == BIG_BLIND else names[position]

    def chances(self, hand: StartingHand) -> list[float]:
        """Return the chance of each ``Play``."""
        return [float(chance) for chance in self.row.chances[:, hand.number]]

    def enters(self, hand: StartingHand) -> float:
        return 1 - self.chances(hand)[Play.FOLD]

    @property
    def share(self) -> float:
        """The share of all deals that are played."""
        return 1 - float(self.row.chances[Play.FOLD, CLASS_OF].mean())

    @cached_property
    def plays(self) -> dict[StartingHand, Play]:
        """The usual way in for each hand that enters at least half the time, or else a fold."""
        usual = self.row.chances[Play.CALL :].argmax(axis=0) + Play.CALL
        plays = np.where(1 - self.row.chances[Play.FOLD] >= _HALF, usual, Play.FOLD)
        return {hand: Play(plays[hand.number]) for hand in STARTING_HANDS}
