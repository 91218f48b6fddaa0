"""What is kept of a judged hand. The title menu loads this, so it imports no rules."""

import math
from dataclasses import dataclass
from datetime import date
from typing import Literal, NamedTuple, get_args

# These are the kinds of mistake. The first three are made before the flop.
Leak = Literal["loose", "tight", "limping", "calling", "folding", "passive", "wild", "sizing"]
LEAKS: tuple[Leak, ...] = get_args(Leak)
STARTING_LEAKS = LEAKS[:3]
POSITIONS = ("early", "late", "button", "small-blind", "big-blind")
STREETS = ("preflop", "flop", "turn", "river")
_HALVES_THE_MARK = 0.2  # Losing this many big blinds per unit of weight halves the mark.


class Counts(NamedTuple):
    """Sums over some hands. Amounts are in big blinds."""

    hands: int = 0
    won: float = 0.0
    entered: int = 0
    could_reraise: int = 0  # hands in which the player faced one raise before the flop
    reraised: int = 0
    could_bet_flop: int = 0  # flops on which the last raiser could be the first to bet
    bet_flop: int = 0
    faced_bet: int = 0  # bets and raises faced after the flop
    folded_to_bet: int = 0
    # These are what was given away on each street.
    preflop: float = 0.0
    flop: float = 0.0
    turn: float = 0.0
    river: float = 0.0

    @property
    def by_street(self) -> tuple[float, ...]:
        return self.preflop, self.flop, self.turn, self.river

    def plus(self, other: "Counts") -> "Counts":
        return Counts._make(mine + theirs for mine, theirs in zip(self, other, strict=True))


NO_COUNTS = Counts()


def mark_out_of_100(cost: float, weight: float) -> int:
    """Return the mark for decisions of this total weight, which gave away ``cost`` big blinds."""
    return round(100 * math.pow(0.5, cost / weight / _HALVES_THE_MARK))


class JudgedDecision(NamedTuple):
    action: int  # This is its place among the history's actions, counting from 1.
    seat: int
    turn: int  # This many decisions, by anyone, came before it in the hand.
    cards: str
    board: str
    move: str  # fold, check, call, bet, raise or all-in
    verdict: str
    cost: float  # in big blinds
    weight: float  # This is its weight in a mark out of 100.
    leak: str  # This is empty unless it is a mistake.


@dataclass(frozen=True, slots=True)
class JudgedHand:
    key: bytes
    day: date | None
    decisions: tuple[JudgedDecision, ...]
    text: str  # The hand itself is kept only if it has a mistake.
    # The rest are about the player's own seat. The position is empty in other people's hands.
    position: str = ""
    seats: int = 0
    counts: Counts = NO_COUNTS


class Mistake(NamedTuple):
    id: int
    seat: int
    turn: int
    cards: str
    board: str
    move: str
    cost: float
    leak: Leak
    is_mine: bool
    times_right: int  # This counts right answers in a row.
    hand: int


class Source(NamedTuple):
    """A history of the game's own, or an imported file, zip or folder."""

    id: int
    path: str  # For the game's own, this is only the file's name.
    is_own: bool
    size: int  # This is an own history's size when its hands were counted.
    length: int  # This is the number of hands in it.
    done: int  # This many of its hands, from the earliest, have been dealt with.
    # The rest are totals over the hands that were judged.
    hands: int
    decisions: int
    mistakes: int
    cost: float
    weight: float
