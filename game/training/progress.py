"""A player's figures by week, street and position, beside those of the `expert` bot."""

import csv
import io
import json
from collections import defaultdict
from collections.abc import Callable
from dataclasses import dataclass
from datetime import date
from functools import cache
from typing import NamedTuple, TypeVar

from game.base.plain_text import one_line
from game.base.resources import ASSETS
from game.training.records import POSITIONS, STREETS, Counts
from game.training.store import Store

Group = TypeVar("Group")

EXPERT_PLAY = ASSETS / "expert_play.json"
# With fewer hands or chances than these, a figure is mostly chance.
ENOUGH_HANDS = 100
ENOUGH_FOR_A_WIN_RATE = 1000
ENOUGH_CHANCES = 20
# Each habit is a share: the times that it was done, out of the chances. Betting the flop after
# raising is left out, since `expert` does it far less than strong players and is a poor model.
HABITS: dict[str, Callable[[Counts], tuple[int, int]]] = {
    "enter": lambda counts: (counts.entered, counts.hands),
    "reraise": lambda counts: (counts.reraised, counts.could_reraise),
    "fold": lambda counts: (counts.folded_to_bet, counts.faced_bet),
}


class Comparison(NamedTuple):
    mine: Counts = Counts()
    expert: Counts = Counts()  # This is for as many hands, in the same seats at the same tables.


@dataclass(frozen=True, slots=True)
class Progress:
    overall: Comparison
    by_week: dict[date, Comparison]  # The earliest comes first.
    by_position: dict[str, Comparison]


def per_100(amount: float, counts: Counts) -> float:
    return 100 * amount / counts.hands if counts.hands else 0.0


def given_away_per_100(counts: Counts) -> float:
    return per_100(sum(counts.by_street), counts)


@cache
def _expert_hand(seats: int, position: str) -> Counts:
    """Return the expert's average hand, at the nearest size of table that was measured."""
    tables = json.loads(EXPERT_PLAY.read_text(encoding="utf-8"))
    sizes = [size for size, positions in tables.items() if position in positions]
    nearest = min(sizes, key=lambda size: abs(int(size) - seats))
    return Counts(**tables[nearest][position])


def _total(counts: list[Counts]) -> Counts:
    return Counts._make(map(sum, zip(*counts, strict=True)))


def progress_of(store: Store) -> Progress:
    rows = [
        (
            week,
            position,
            mine,
            Counts._make([mine.hands * n for n in _expert_hand(seats, position)]),
        )
        for week, seats, position, mine in store.totals()
    ]

    def grouped(group_of: Callable[[date, str], Group]) -> dict[Group, Comparison]:
        mine: defaultdict[Group, list[Counts]] = defaultdict(list)
        expert: defaultdict[Group, list[Counts]] = defaultdict(list)
        for week, position, my_counts, expert_counts in rows:
            mine[group := group_of(week, position)].append(my_counts)
            expert[group].append(expert_counts)
        return {group: Comparison(_total(mine[group]), _total(expert[group])) for group in mine}

    positions = grouped(lambda _, position: position)
    return Progress(
        grouped(lambda *_: "all").get("all", Comparison()),
        grouped(lambda week, _: week),
        {name: positions[name] for name in POSITIONS if name in positions},
    )


def as_csv(store: Store, player: str) -> str:
    """Return a row for each week, size of table and position."""
    text = io.StringIO()
    writer = csv.writer(text, lineterminator="\n")
    names = {"won": "won_bb"} | {street: f"{street}_cost_bb" for street in STREETS}
    columns = [names.get(field, field) for field in Counts._fields]
    writer.writerow(["player", "week", "seats", "position", *columns, "total_cost_bb"])
    for week, seats, position, counts in store.totals():
        figures = (round(figure, 2) for figure in (*counts, sum(counts.by_street)))
        writer.writerow([_as_text(player), week, seats, position, *figures])
    return text.getvalue()


def _as_text(name: str) -> str:
    """Guard a name that a spreadsheet would run as a formula.

    Some spreadsheets split cells at semicolons, so a formula could also begin after one of those.
    """
    parts = one_line(name).split(";")
    return ";".join(part if part[:1].isalnum() or not part else f"'{part}" for part in parts)
