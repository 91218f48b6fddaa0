"""What anyone at the table could have counted about a player."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from enum import IntEnum

from game.poker.events import Acted, Move, Street

_MEMORY = 240  # at this many the counts of a spot are halved, so a change of style shows


class Spot(IntEnum):
    UNRAISED = 0  # before the flop
    FACING_RAISE = 1
    FACING_RERAISE = 2
    MAY_BET = 3  # after it
    FACING_BET = 4
    BET_RAISED = 5


@dataclass(frozen=True, slots=True)
class Habits:
    hands: int = 0
    entered: int = 0  # hands in which chips went in freely before the flop
    counts: tuple[tuple[int, int, int], ...] = ((0, 0, 0),) * len(Spot)  # folds, calls, raises


def spot_after(raises: int, street: Street) -> Spot:
    return Spot(min(raises, 2) + (0 if street is Street.PREFLOP else Spot.MAY_BET))


def is_aggressive(act: Acted) -> bool:
    return act.move in (Move.BET, Move.RAISE)


def with_spots(history: Sequence[Acted]) -> Iterator[tuple[Acted, Spot]]:
    street, raises = Street.PREFLOP, 0
    for act in history:
        if act.street is not street:
            street, raises = act.street, 0
        yield act, spot_after(raises, street)
        raises += is_aggressive(act)


def after_hand(habits: Sequence[Habits], history: Sequence[Acted]) -> tuple[Habits, ...]:
    counts = [list(each.counts) for each in habits]
    for act, spot in with_spots(history):
        tally = list(counts[act.seat][spot])
        tally[0 if act.move is Move.FOLD else 2 if is_aggressive(act) else 1] += 1
        share = 2 if sum(tally) >= _MEMORY else 1
        counts[act.seat][spot] = (tally[0] // share, tally[1] // share, tally[2] // share)
    acted = {act.seat for act in history}
    entered = {act.seat for act in history if act.paid and act.street is Street.PREFLOP}
    return tuple(
        Habits(each.hands + (seat in acted), each.entered + (seat in entered), tuple(counts[seat]))
        for seat, each in enumerate(habits)
    )
