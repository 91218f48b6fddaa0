"""The solved table as charts of the 169 starting hands, for people to read and to learn."""

from game.bots.preflop.situations import BUTTON, CUTOFF, SMALL_BLIND, Betting, Play
from game.bots.preflop.table import Row, row

_RANKS = "23456789TJQKA"
_EARLY = ("first", "second", "third", "fourth", "fifth", "sixth")
_LATE = {"cutoff": CUTOFF, "button": BUTTON, "small-blind": SMALL_BLIND}


def _name(hand: int) -> str:
    first, second = divmod(hand, 13)
    suits = "s" if first > second else "o" if first < second else ""
    return _RANKS[max(first, second)] + _RANKS[min(first, second)] + suits


# These are the hands' names, such as "AKs", in the order of ``odds.combos.CLASS_OF``.
HAND_NAMES = tuple(map(_name, range(169)))


def position_names(seats: int) -> dict[str, int]:
    """Return the positions that can be first in, by name, in the order in which they act."""
    early = dict(zip(_EARLY, range(seats - 1, CUTOFF, -1), strict=False))
    return early | {name: position for name, position in _LATE.items() if position < seats}


def first_in(seats: int, position: int, stack: float, antes: float = 0) -> Row:
    """Return the chart for a player to whom everyone has folded."""
    return _chart(Betting(seats == 2), position, stack, antes)


def facing_raise(seats: int, position: int, raiser: int, stack: float, antes: float = 0) -> Row:
    """Return the chart against one raise, which is all-in if the stacks allow no other."""
    opening = first_in(seats, raiser, stack, antes)
    is_small = opening.chances[Play.RAISE].sum() >= opening.chances[Play.ALL_IN].sum()
    betting = Betting(seats == 2).after(raiser, Play.RAISE if is_small else Play.ALL_IN)
    return _chart(betting, position, stack, antes)


def _chart(betting: Betting, position: int, stack: float, antes: float) -> Row:
    found = row(betting.is_heads_up, betting.situation(position), stack, antes)
    assert found
    return found
