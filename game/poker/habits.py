"""Statistics of each player's actions, limited to what any opponent could have counted."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from enum import IntEnum

from game.poker.actions import CALL, FOLD, Action, raise_to
from game.poker.events import Acted, Move, Street
from game.poker.hand import Hand
from game.poker.ranking import improves_on

_OVERBET = 1.2  # A bet of more than this many pots is an overbet.
_SIZE_LIMITS = (0.45, 0.85)  # These shares of the pot divide small, middling and large bets.
_MEMORY = 240  # Counts are halved when they add up to this, so that a change of style shows.


class Spot(IntEnum):
    """A kind of decision, by the street and the number of bets and raises made on it."""

    UNRAISED = 0  # before the flop
    FACING_RAISE = 1
    FACING_RERAISE = 2
    MAY_BET = 3  # on the flop
    FACING_BET = 4
    BET_RAISED = 5
    MAY_BET_LATE = 6  # on the turn or river, where many people play quite differently
    FACING_BET_LATE = 7
    BET_RAISED_LATE = 8


@dataclass(frozen=True, slots=True)
class Habits:
    hands: int = 0
    entered: int = 0  # hands in which the player voluntarily put chips in before the flop
    counts: tuple[tuple[int, int, int], ...] = ((0, 0, 0),) * len(Spot)  # folds, calls, raises
    sizes: tuple[int, int] = (0, 0)  # bets and raises after the flop: ordinary ones, overbets
    shown_bets: tuple[int, int] = (0, 0)  # turn and river bets later shown: made hands, bluffs
    ordinary_sizes: tuple[int, int, int] = (0, 0, 0)  # small, middling, large


def are_possible(habits: Habits) -> bool:
    """Return whether habits loaded from a file have the right shape and no negative count."""
    tallies = (*habits.counts, habits.sizes, habits.ordinary_sizes, habits.shown_bets)
    tallies += ((habits.hands, habits.entered),)
    return len(habits.counts) == len(Spot) and min(map(min, tallies)) >= 0


def spot_after(raises: int, street: Street) -> Spot:
    return Spot(min(raises, 2) + 3 * min(street, Street.TURN))


def is_aggressive(act: Acted) -> bool:
    return act.move in (Move.BET, Move.RAISE)


def is_overbet(act: Acted) -> bool:
    return act.street is not Street.PREFLOP and is_aggressive(act) and act.size > _OVERBET


def size_class(act: Acted) -> int:
    """Return 0 for a small bet, 1 for a middling one and 2 for a large one."""
    return sum(act.size > limit for limit in _SIZE_LIMITS)


def action_of(act: Acted) -> Action:
    if is_aggressive(act):
        return raise_to(act.total)
    return FOLD if act.move is Move.FOLD else CALL


def with_spots(history: Sequence[Acted]) -> Iterator[tuple[Acted, Spot]]:
    street, raises = Street.PREFLOP, 0
    for act in history:
        if act.street is not street:
            street, raises = act.street, 0
        yield act, spot_after(raises, street)
        raises += is_aggressive(act)


def _tallied(counts: Sequence[int], which: int) -> list[int]:
    """Return ``counts`` with one added at index ``which``, all halved if they reach the limit."""
    tally = [count + (at == which) for at, count in enumerate(counts)]
    return [count // 2 for count in tally] if sum(tally) >= _MEMORY else tally


def after_hand(habits: Sequence[Habits], hand: Hand) -> tuple[Habits, ...]:
    """Return each seat's habits, updated with this finished hand."""
    history, shown_bets = hand.history, [each.shown_bets for each in habits]
    counts, sizes = [list(each.counts) for each in habits], [each.sizes for each in habits]
    ordinary_sizes = [each.ordinary_sizes for each in habits]
    for act, spot in with_spots(history):
        if act.move is Move.FOLD:
            kind = 0
        elif is_aggressive(act):
            kind = 2
        else:
            kind = 1
        folds, calls, raises = _tallied(counts[act.seat][spot], kind)
        counts[act.seat][spot] = folds, calls, raises
        if is_aggressive(act) and act.street is not Street.PREFLOP:
            ordinary, overbets = _tallied(sizes[act.seat], is_overbet(act))
            sizes[act.seat] = ordinary, overbets
            if not is_overbet(act):
                small, middling, large = _tallied(ordinary_sizes[act.seat], size_class(act))
                ordinary_sizes[act.seat] = small, middling, large
        if is_aggressive(act) and act.street > Street.FLOP and act.seat in hand.shown:
            gained = improves_on(hand.board_at(act.street), hand.shown[act.seat])
            made, bluffs = _tallied(shown_bets[act.seat], not gained)
            shown_bets[act.seat] = made, bluffs
    acted = {act.seat for act in history}
    entered = {act.seat for act in history if act.paid and act.street is Street.PREFLOP}
    return tuple(
        Habits(
            each.hands + (seat in acted),
            each.entered + (seat in entered),
            tuple(counts[seat]),
            sizes[seat],
            shown_bets[seat],
            ordinary_sizes[seat],
        )
        for seat, each in enumerate(habits)
    )
