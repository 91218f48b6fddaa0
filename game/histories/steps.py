"""Plays a recorded hand through the same rules as the table."""

from dataclasses import dataclass
from typing import Literal

from game.poker.actions import CALL, Action
from game.poker.cards import Cards
from game.poker.hand import Hand


@dataclass(slots=True)  # not frozen, which would treble the time to make one
class Step:
    kind: Literal["hole", "board", "act", "show", "muck"]
    seat: int = 0
    cards: Cards = ()
    action: Action = CALL


def play_step(hand: Hand, step: Step) -> None:
    match step.kind:
        case "act" if (hand.round and hand.round.waiting) or not _is_formal_check(hand, step):
            hand.act(step.seat, step.action)
        case "hole":
            hand.deal_hole(step.seat, step.cards)
        case "board":
            hand.deal_board(step.cards)
        case "show":
            hand.show(step.seat, step.cards)
        case "muck":
            hand.muck(step.seat)


def _is_formal_check(hand: Hand, step: Step) -> bool:
    """Some rooms ask the last player with chips to check, though it can change nothing."""
    return (
        step.action.kind == "call"
        and hand.round is not None
        and not hand.round.has_acted(step.seat)
        and not hand.shown
        and len(hand.live) > 1
        and step.seat in hand.live
        and hand.stacks[step.seat] > 0
    )
