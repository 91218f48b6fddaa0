"""One chart as a person studies it: whose it is, and the one thing to do with each hand."""

from dataclasses import dataclass
from functools import cached_property

import numpy as np

from game.bots.preflop.charts import facing_raise, first_in, position_names
from game.bots.preflop.situations import BIG_BLIND, Play
from game.bots.preflop.table import Row
from game.odds.combos import CLASS_OF
from game.odds.starting_hands import STARTING_HANDS, StartingHand

_HALF = 0.4999  # An even mix counts as played, however its sum was rounded.


@dataclass(frozen=True)
class Chart:
    seats: int
    position: int
    stack: int  # in big blinds
    raiser: int | None = None  # Without one, everybody before has folded.

    @cached_property
    def row(self) -> Row:
        if self.raiser is None:
            return first_in(self.seats, self.position, self.stack)
        return facing_raise(self.seats, self.position, self.raiser, self.stack)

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
