"""The actions that a hand history records, and how each is performed on a hand."""

from dataclasses import dataclass

from game.poker.actions import CALL, Action
from game.poker.cards import Cards
from game.poker.hand import Hand


@dataclass(frozen=True, slots=True)
class DealHole:
    seat: int
    cards: Cards  # empty when the history does not know them


@dataclass(frozen=True, slots=True)
class DealBoard:
    cards: Cards


@dataclass(frozen=True, slots=True)
class Act:
    seat: int
    action: Action


@dataclass(frozen=True, slots=True)
class Show:
    seat: int
    cards: Cards  # empty to show the cards that were dealt


@dataclass(frozen=True, slots=True)
class Muck:
    seat: int


RecordedAction = DealHole | DealBoard | Act | Show | Muck


def perform(hand: Hand, recorded: RecordedAction) -> None:
    match recorded:
        case Act():
            if not _is_formal_check(hand, recorded):
                hand.act(recorded.seat, recorded.action)
        case DealHole():
            hand.deal_hole(recorded.seat, recorded.cards)
        case DealBoard():
            hand.deal_board(recorded.cards)
        case Show():
            hand.show(recorded.seat, recorded.cards)
        case Muck():
            hand.muck(recorded.seat)


def _is_formal_check(hand: Hand, act: Act) -> bool:
    """Some card rooms ask the last player with chips to check, though it can change nothing."""
    return (
        hand.to_act is None
        and act.action == CALL
        and hand.round is not None
        and not hand.round.has_acted(act.seat)
        and not hand.shown
        and len(hand.live) > 1
        and act.seat in hand.live
        and hand.stacks[act.seat] > 0
    )
