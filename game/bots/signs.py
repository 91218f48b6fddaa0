"""How a habit shows itself in one hand. Each looks only at what the whole table saw."""

from collections.abc import Callable, Sequence

from game.poker.events import Acted, Move, Street
from game.poker.habits import Spot, is_aggressive, with_spots

Sign = Callable[[Sequence[Acted], int], bool]  # from a finished hand's actions, and a seat

_RAISED = (Spot.FACING_RAISE, Spot.FACING_RERAISE, Spot.BET_RAISED, Spot.BET_RAISED_LATE)


def _own(history: Sequence[Acted], seat: int) -> list[Acted]:
    return [act for act in history if act.seat == seat]


def plays(history: Sequence[Acted], seat: int) -> bool:
    return bool(_own(history, seat))


def folds_at_once(history: Sequence[Acted], seat: int) -> bool:
    return [(act.street, act.move) for act in _own(history, seat)] == [(Street.PREFLOP, Move.FOLD)]


def enters_raising(history: Sequence[Acted], seat: int) -> bool:
    return any(map(is_aggressive, _own(history, seat)[:1]))


def enters_calling(history: Sequence[Acted], seat: int) -> bool:
    return any(act.move is Move.CALL for act in _own(history, seat)[:1])


def bets(history: Sequence[Acted], seat: int) -> bool:
    return any(map(is_aggressive, _own(history, seat)))


def calls_on_the_board(history: Sequence[Acted], seat: int) -> bool:
    return any(act.street and act.move is Move.CALL for act in _own(history, seat))


def looks_and_leaves(history: Sequence[Acted], seat: int) -> bool:
    return any(act.street and act.move is Move.FOLD for act in _own(history, seat))


def stands_up_to_a_raise(history: Sequence[Acted], seat: int) -> bool:
    return any(
        act.seat == seat and act.paid and spot in _RAISED for act, spot in with_spots(history)
    )


def checks_then_bets(history: Sequence[Acted], seat: int) -> bool:
    later = [act for act in _own(history, seat) if act.street]
    return bool(later) and later[0].move is Move.CHECK and any(map(is_aggressive, later))


def takes_it_uncalled(history: Sequence[Acted], seat: int) -> bool:
    staying = [act for act in history if act.move is not Move.FOLD]
    return bool(staying) and staying[-1].seat == seat and is_aggressive(staying[-1])
