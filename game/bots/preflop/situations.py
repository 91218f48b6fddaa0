"""How the solved table names a decision before the flop, and the raise sizes that it assumes.

The solver in ``tools/preflop`` and the game both use these, so they cannot drift apart. A position
is the number of seats that act later before the flop: 0 is the big blind, 1 the small blind, 2 the
button, 3 the cutoff, and so on. Amounts are in big blinds.
"""

from dataclasses import dataclass
from enum import IntEnum
from typing import NamedTuple

from game.poker.limits import MAX_SEATS

BIG_BLIND, SMALL_BLIND, BUTTON, CUTOFF = range(4)
PUSH_OR_FOLD = 10  # With at most this many big blinds, the only raise is all-in.
HUGE_POTS, HUGE_BIG_BLINDS = 1.5, 25  # An all-in is huge if it risks more than both of these.
_SHORT_STACK = 35  # With at most this many big blinds, raises are smaller.


class Play(IntEnum):
    FOLD = 0
    CALL = 1  # This is also a check or a limp.
    RAISE = 2
    ALL_IN = 3


class Situation(NamedTuple):
    """One row of the table. Decisions that differ only in minor ways share a row."""

    position: int
    raises: int
    raiser: int  # the position of the last player to raise, or 0 if nobody has
    earlier: int  # This player's last Play. It is FOLD if they have not acted.
    # Before a raise this counts the limpers, up to 2. After one it is 0 if only the raiser has
    # entered, 1 if somebody else is in too, and 2 if the only raise came after a limp.
    crowd: int
    faces_all_in: bool


@dataclass(frozen=True, slots=True)
class Betting:
    """What has happened so far in the round."""

    is_heads_up: bool  # With two seats, the small blind acts last after the flop.
    # This holds the position and last play of everyone who has entered and not folded.
    entered: tuple[tuple[int, Play], ...] = ()
    raises: int = 0
    raiser: int = 0
    limpers: int = 0
    callers: int = 0  # These have called the last raise.
    is_all_in: bool = False

    def after(self, position: int, play: Play) -> "Betting":
        others = tuple(each for each in self.entered if each[0] != position)
        entered = others if play is Play.FOLD else (*others, (position, play))
        if play >= Play.RAISE:
            raises, is_all_in = self.raises + 1, play is Play.ALL_IN
            return Betting(self.is_heads_up, entered, raises, position, self.limpers, 0, is_all_in)
        is_call = play is Play.CALL
        return Betting(
            self.is_heads_up,
            entered,
            self.raises,
            self.raiser,
            self.limpers + (is_call and not self.raises),
            self.callers + (is_call and self.raises > 0),
            self.is_all_in,
        )

    def acts_later_on_flop(self, position: int, other: int) -> bool:
        if self.is_heads_up:
            return position == SMALL_BLIND
        order = {SMALL_BLIND: MAX_SEATS + 1, BIG_BLIND: MAX_SEATS}
        return order.get(position, position) < order.get(other, other)

    def situation(self, position: int) -> Situation:
        """Return the table's row for a player who is to act now."""
        earlier = dict(self.entered).get(position, Play.FOLD)
        if not self.raises:
            # The big blind has a turn with no limper only if somebody was all-in from the start.
            limpers = min(max(self.limpers, position == BIG_BLIND), 2)
            earliest = (MAX_SEATS, CUTOFF + 1, CUTOFF)[limpers]
            return Situation(min(position, earliest), 0, 0, Play.FOLD, int(limpers), False)
        crowd = int(any(each not in (position, self.raiser) for each, _ in self.entered))
        if self.raises == 1 and self.limpers:
            crowd = 2
        # Whoever raised first is placed exactly. If two seats shared the answer to their raise, the
        # solution would let one of them bluff wildly and the other never.
        if self.raises == 1 and crowd < 2:
            mine, theirs = _roughly(position), self.raiser
        elif earlier is not Play.RAISE or (crowd and self.raises > 2):
            mine, theirs = min(position, BUTTON), min(self.raiser, BUTTON)
        elif self.raises % 2:
            mine, theirs = _roughly(position), self.raiser
        else:
            mine, theirs = position, min(self.raiser, BUTTON) if crowd else _roughly(self.raiser)
        return Situation(mine, min(self.raises, 4), theirs, earlier, crowd, self.is_all_in)

    def raise_size(self, position: int, price: float, stack: float) -> float:
        """Return the usual total for a raise of this standing bet."""
        is_short = stack <= _SHORT_STACK
        if not self.raises:
            is_blind = position <= SMALL_BLIND and not (self.is_heads_up and position)
            return (2.0 if is_short else 2.25) + 0.75 * is_blind + self.limpers
        if self.raises > 1:
            return price * (2.2 + 0.4 * self.callers)
        times = 3.2 if self.acts_later_on_flop(position, self.raiser) else 4.2
        return price * (times - 0.7 * is_short + self.callers)


def _roughly(position: int) -> int:
    """Return the position, with all those before the cutoff counted as one."""
    return min(position, CUTOFF + 1)
