"""Everything that can happen in a game. Events are public: none holds an unshown card."""

from collections.abc import Iterable
from dataclasses import dataclass
from enum import Enum, IntEnum

from game.poker.cards import Cards
from game.poker.ranking import MadeHand

Payments = tuple[tuple[int, int], ...]  # (seat, chips)


class Street(IntEnum):
    PREFLOP = 0
    FLOP = 1
    TURN = 2
    RIVER = 3

    @property
    def board_size(self) -> int:
        return (0, 3, 4, 5)[self]


class Move(Enum):
    FOLD = "fold"
    CHECK = "check"
    CALL = "call"
    BET = "bet"
    RAISE = "raise"


@dataclass(frozen=True, slots=True)
class HandStarted:
    blinds_rose: bool


@dataclass(frozen=True, slots=True)
class AntesPosted:
    payments: Payments


@dataclass(frozen=True, slots=True)
class BlindsPosted:
    payments: Payments
    late: tuple[int, ...] = ()  # In a hand history, these seats post out of turn in order to join.


@dataclass(frozen=True, slots=True)
class HoleCardsDealt:
    pass


@dataclass(frozen=True, slots=True)
class Acted:
    seat: int
    move: Move
    street: Street
    paid: int  # chips that this action added
    total: int  # the seat's total bet in the round, after the action
    price: int  # the standing bet that the seat faced
    all_in: bool
    pot: int  # the pot after the action, including this round's bets

    @property
    def size(self) -> float:
        """The amount that a bet or raise adds to the standing bet, as a share of the called pot."""
        added = self.total - self.price
        return added / (self.pot - added)


@dataclass(frozen=True, slots=True)
class BetReturned:
    seat: int
    amount: int


@dataclass(frozen=True, slots=True)
class BetsCollected:
    pass


@dataclass(frozen=True, slots=True)
class BoardDealt:
    street: Street
    cards: Cards  # This is empty for a river that is dealt face down.


@dataclass(frozen=True, slots=True)
class Showed:
    seat: int
    cards: Cards


@dataclass(frozen=True, slots=True)
class Mucked:
    seat: int


@dataclass(frozen=True, slots=True)
class PotWon:
    index: int  # 0 is the main pot
    pot_count: int
    shares: Payments
    eligible: tuple[int, ...]
    hand: MadeHand | None  # This is None if nobody contested the pot.
    kicker: int | None  # This is the kicker's rank, if a kicker decided the pot.


def chips_won(pots: Iterable[PotWon], seat: int) -> int:
    return sum(dict(pot.shares).get(seat, 0) for pot in pots)


@dataclass(frozen=True, slots=True)
class BoughtIn:
    seat: int
    chips: int
    replaced: str  # the name of the player whose seat a newcomer has taken


@dataclass(frozen=True, slots=True)
class LeftTable:
    seat: int
    chips: int


@dataclass(frozen=True, slots=True)
class SatDown:
    """A latecomer, or someone who had left, is dealt into this hand."""

    seat: int
    chips: int
    replaced: str  # the name of a bot that has given up the seat


@dataclass(frozen=True, slots=True)
class SatOut:
    seat: int


@dataclass(frozen=True, slots=True)
class CameBack:
    seat: int


@dataclass(frozen=True, slots=True)
class Renamed:
    seat: int
    former: str


@dataclass(frozen=True, slots=True)
class PlayerOut:
    seat: int
    place: int


@dataclass(frozen=True, slots=True)
class GameWon:
    seat: int


@dataclass(frozen=True, slots=True)
class Commented:
    text: str  # The comment comes from a hand history.


@dataclass(frozen=True, slots=True)
class ModeEvent:
    """The base of the events that a mode's referee adds to those of the rules."""


@dataclass(frozen=True, slots=True)
class RunAgain(ModeEvent):
    """The board is run again, and the pots are shared between the boards."""

    board: Cards


Event = (
    HandStarted
    | AntesPosted
    | BlindsPosted
    | HoleCardsDealt
    | Acted
    | BetReturned
    | BetsCollected
    | BoardDealt
    | Showed
    | Mucked
    | PotWon
    | BoughtIn
    | LeftTable
    | SatDown
    | SatOut
    | CameBack
    | Renamed
    | PlayerOut
    | GameWon
    | Commented
    | ModeEvent
)
