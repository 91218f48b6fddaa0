"""Plays a recorded hand through the same rules as the table."""

from typing import Literal, NamedTuple

from game.poker.actions import CALL, Action
from game.poker.cards import Cards
from game.poker.hand import Hand


class Step(NamedTuple):
    kind: Literal["hole", "board", "act", "show", "muck"]
    seat: int = 0
    cards: Cards = ()
    action: Action = CALL


def play_step(hand: Hand, step: Step) -> None:
    kind, seat, cards, action = step
    match kind:
        case "act" if (
            action.kind != "call" or hand.to_act is not None or not _is_formal_check(hand, step)
        ):
            hand.act(seat, action)
        case "hole":
            hand.deal_hole(seat, cards)
        case "board":
            hand.deal_board(cards)
        case "show":
            hand.show(seat, cards)
        case "muck":
            hand.muck(seat)


def _is_formal_check(hand: Hand, step: Step) -> bool:
    """Some rooms ask the last player with chips to check, though it can change nothing."""
    return (
        hand.round is not None
        and not hand.round.has_acted(step.seat)
        and not hand.shown
        and len(hand.live) > 1
        and step.seat in hand.live
        and hand.stacks[step.seat] > 0
    )
