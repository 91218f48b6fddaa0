"""Every way that the round before the flop can go, in the simplified game that is solved.

Stacks are equal, and there is one raise size besides all-in. At most three players enter a pot,
though the big blind may be a fourth until somebody re-raises.
"""

from dataclasses import dataclass, field
from typing import NamedTuple

from game.bots.preflop.situations import (
    BIG_BLIND,
    PUSH_OR_FOLD,
    SMALL_BLIND,
    Betting,
    Play,
    Situation,
)

_MOST_ENTRANTS = 3
_EARLIEST_LIMPER = 5  # This is the first of six seats.
_COMMITS = 0.36  # A raise to more of the stack than this could not be folded, so it is all-in.
# Beside a smaller raise, all-in is allowed only up to this many pots and this many big blinds.
_ALL_IN_POTS, _ALL_IN_BIG_BLINDS = 7.5, 55


class Line(NamedTuple):
    """One player's own decisions so far. It fixes how likely they are to hold each hand."""

    before: int  # the index of the line that this one extends
    row: int  # the index of the situation in which the last decision was taken
    play: Play


class Step(NamedTuple):
    """A point in the game, reached from an earlier one when a player extends their line."""

    before: int
    line: int
    depth: int


class Turn(NamedTuple):
    """A decision at one step."""

    step: int
    folding: int  # the line on which the player folds here, or would if folding were allowed
    paid: float  # what the player has put in
    pot: float  # all the chips in the middle
    price: float


class Ending(NamedTuple):
    """The end of the round."""

    step: int
    lines: tuple[int, ...]  # those of the players still in, in their order after the flop
    raiser: int | None  # the last raiser's index in ``lines``
    pot: float
    price: float


@dataclass
class Tree:
    seats: int
    stack: float
    antes: float  # all the antes together
    rows: dict[Situation, int] = field(default_factory=dict)
    plays: list[tuple[Play, ...]] = field(default_factory=list)  # what each row allows
    lines: dict[Line, int] = field(default_factory=dict)
    steps: list[Step] = field(default_factory=list)
    turns: list[Turn] = field(default_factory=list)
    endings: list[Ending] = field(default_factory=list)

    def __post_init__(self) -> None:
        # Each position starts on a line of its own, which has the position's number.
        self.lines = {Line(-1 - at, 0, Play.FOLD): at for at in range(self.seats)}
        self.steps = [Step(0, 0, 0)]
        paid = dict.fromkeys(range(self.seats), 0.0) | {BIG_BLIND: 1.0, SMALL_BLIND: 0.5}
        waiting = tuple(reversed(range(self.seats)))
        self._grow(0, Betting(self.seats == 2), waiting, {at: at for at in waiting}, paid)

    def _grow(
        self,
        step: int,
        betting: Betting,
        waiting: tuple[int, ...],
        live: dict[int, int],
        paid: dict[int, float],
    ) -> None:
        """Add all that can follow a step. ``live`` gives the line of each position still in."""
        price, pot = max(paid.values()), sum(paid.values()) + self.antes
        if not waiting or len(live) == 1:
            self._end(step, betting, live, pot, price)
            return
        me, *later = waiting
        others = {at: line for at, line in live.items() if at != me}
        if self._is_shut_out(me, betting):
            self._grow(step, betting, tuple(later), others, paid)
            return
        row = self._row(betting, me, pot, price, price - paid[me])
        self.turns.append(Turn(step, self._line(live[me], row, Play.FOLD), paid[me], pot, price))
        for play in self.plays[row]:
            line, total = self._line(live[me], row, play), price
            self.steps.append(Step(step, line, self.steps[step].depth + 1))
            following = len(self.steps) - 1
            if play is Play.FOLD:
                self._grow(following, betting.after(me, play), tuple(later), others, paid)
                continue
            to_act = tuple(later)
            if play is not Play.CALL:
                usual = min(self.stack, betting.raise_size(me, price, self.stack))
                total = usual if play is Play.RAISE else self.stack
                to_act = tuple(sorted(others, key=lambda at: (me - at) % self.seats))
            made = Play.ALL_IN if total == self.stack > price else play
            after = betting.after(me, made)
            self._grow(following, after, to_act, others | {me: line}, paid | {me: total})

    def _is_shut_out(self, position: int, betting: Betting) -> bool:
        if position in dict(betting.entered) or (position == BIG_BLIND and betting.raises < 2):
            return False
        return len(betting.entered) >= _MOST_ENTRANTS or betting.raises + betting.limpers > 2

    def _row(self, betting: Betting, position: int, pot: float, price: float, cost: float) -> int:
        """Return a situation's row. The first decision found in a row sets what it allows."""
        situation = betting.situation(position)
        if situation not in self.rows:
            plays = [Play.FOLD] if cost else []
            if betting.is_all_in or _may_call(situation):
                plays.append(Play.CALL)
            if not betting.is_all_in:
                is_small = betting.raise_size(position, price, self.stack) <= _COMMITS * self.stack
                if is_small and self.stack > PUSH_OR_FOLD and betting.raises < 3:
                    plays.append(Play.RAISE)
                is_near = self.stack <= min(_ALL_IN_POTS * (pot + cost), _ALL_IN_BIG_BLINDS)
                if is_near or Play.RAISE not in plays:
                    plays.append(Play.ALL_IN)
            self.rows[situation] = len(self.rows)
            self.plays.append(tuple(plays))
        return self.rows[situation]

    def _line(self, before: int, row: int, play: Play) -> int:
        return self.lines.setdefault(Line(before, row, play), len(self.lines))

    def _end(
        self, step: int, betting: Betting, live: dict[int, int], pot: float, price: float
    ) -> None:
        order = sorted(
            live, key=lambda at: sum(betting.acts_later_on_flop(at, o) for o in live if o != at)
        )
        raiser = order.index(betting.raiser) if betting.raises else None
        self.endings.append(Ending(step, tuple(live[at] for at in order), raiser, pot, price))


def _may_call(situation: Situation) -> bool:
    """Return False for the calls that strong players hardly make, to keep the tree small."""
    if not situation.raises:
        return situation.position <= _EARLIEST_LIMPER
    if situation.raises == 2:
        return situation.earlier is not Play.FOLD
    return situation.raises == 1 or not situation.crowd
