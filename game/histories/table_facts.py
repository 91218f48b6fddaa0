"""What the coach knew at a table that PHH has no field for: the level, the prizes and the habits.

The game writes these in its own histories, so that a later review agrees with the advice that was
given at the table. They are optional, and a faulty one is ignored.
"""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from itertools import chain

from game.bots.style import LEVELS
from game.poker.habits import Habits, Spot
from game.poker.limits import MAX_SEATS
from game.poker.stakes import Prizes

_NUMBERS = re.compile(r"[0-9]{1,15}( [0-9]{1,15}){0,99}")
_HABIT_NUMBERS = 9 + 3 * len(Spot)


@dataclass(frozen=True, slots=True)
class TableFacts:
    level: str
    habits: Sequence[Habits]  # by seat
    prizes: Prizes | None


def as_fields(facts: TableFacts) -> dict[str, object]:
    fields: dict[str, object] = {"_level": facts.level, "_habits": [*map(_line, facts.habits)]}
    if facts.prizes:
        fields["_prizes"] = " ".join(map(str, (facts.prizes.bounty, *facts.prizes.places)))
    return fields


def _line(habits: Habits) -> str:
    singles = (habits.hands, habits.entered, *habits.sizes, *habits.shown_bets)
    return " ".join(map(str, chain(singles, habits.ordinary_sizes, *habits.counts)))


def table_facts(fields: Mapping[str, object], seats: int) -> TableFacts:
    level, lines = fields.get("_level"), fields.get("_habits")
    if not (isinstance(lines, list) and len(lines) == seats):
        lines = [""] * seats
    bounty, *places = _numbers(fields.get("_prizes")) or [0]
    return TableFacts(
        level if isinstance(level, str) and level in LEVELS else "",
        [_habits(_numbers(line)) for line in lines],
        Prizes(tuple(places), bounty) if 0 < len(places) <= MAX_SEATS else None,
    )


def _numbers(line: object) -> list[int]:
    is_numbers = isinstance(line, str) and _NUMBERS.fullmatch(line)
    return [int(word) for word in str(line).split()] if is_numbers else []


def _habits(numbers: list[int]) -> Habits:
    if len(numbers) != _HABIT_NUMBERS:
        return Habits()
    hands, entered, ordinary, overbets, made, bluffs, small, middling, large, *rest = numbers
    counts = tuple(zip(rest[::3], rest[1::3], rest[2::3], strict=True))
    return Habits(
        hands, entered, counts, (ordinary, overbets), (made, bluffs), (small, middling, large)
    )
