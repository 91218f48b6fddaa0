"""The tables of a run: their rooms, opponents, doors and targets."""

import math
from collections.abc import Callable
from dataclasses import dataclass, replace

from game.arcade.grades import grades_up_to
from game.arcade.run import LARGEST, Door, Run
from game.arcade.twists import BOSSES, TWISTS, is_boss, twist_named, twist_of
from game.bots.characters import CHAMPION, REGULARS
from game.poker.setup import random_stream

MOST_LIVES = 5
_LEVELS = ("easy", "normal", "hard", "expert")
_ENDLESS_GROWTH = 2  # The target is multiplied by this at each table after the last.
_TABLES_KNOWN_AHEAD = 3  # In endless play, the route is drawn this far.
_TABLE_WITH_A_LIFE = 4  # One of the doors to this table gives an extra life.


@dataclass(frozen=True, slots=True)
class Stop:
    level: str
    target: int
    ante: int
    room: str = ""  # This is empty for a boss, who has their own.


# The antes grow, so that the pot still matters once the charms add hundreds of points.
STOPS = (
    Stop("easy", 1000, 10, "cellar"),
    Stop("normal", 8000, 20, "harbour"),
    Stop("hard", 38_000, 20),
    Stop("hard", 90_000, 40, "express"),
    Stop("expert", 180_000, 50, "rooftop"),
    Stop("expert", 400_000, 50),
)

# What clearing a door's table gives. The catalogues have ``reward-NAME``.
REWARDS: dict[str, Callable[[Run], Run]] = {
    "coins": lambda run: replace(run, coins=run.coins + 5),
    "heat": lambda run: replace(run, heat=run.heat + 5),
    "swap": lambda run: replace(run, extra_swaps=run.extra_swaps + 1),
    "life": lambda run: replace(run, lives=min(run.lives + 1, MOST_LIVES)),
}


def stop_at(number: int) -> Stop:
    """Return a table's terms. After the last table, the rooms repeat with expert opponents."""
    if number <= len(STOPS):
        return STOPS[number - 1]
    target = STOPS[-1].target * _ENDLESS_GROWTH ** (number - len(STOPS))
    return Stop("expert", target, STOPS[-1].ante, STOPS[(number - 1) % len(STOPS)].room)


def has_won(run: Run) -> bool:
    return run.cleared >= len(STOPS)


def target_behind(door: Door, number: int, grade: int) -> int:
    harder = math.prod(each.target for each in grades_up_to(grade))
    exact = stop_at(number).target * harder * twist_named(door.twist).target
    # Two figures are quick to say and to remember.
    return min(round(float(f"{exact:.2g}")), LARGEST)


def target_of(run: Run) -> int:
    return target_behind(run.door, run.table, run.grade)


def points_counted(run: Run, total: int) -> int:
    """Return how much of a hand's score counts towards the target.

    Against a boss it is at most half of the target, so that their rule has time to matter.
    """
    return min(total, math.ceil(target_of(run) / 2)) if is_boss(run.door) else total


def limit_on(run: Run, total: int) -> int | None:
    """Return what a hand's score would count for, if a boss's limit cuts it down."""
    counted = points_counted(run, total)
    return counted if counted < total else None


def points_needed(run: Run) -> int:
    return max(0, target_of(run) - run.points)


def level_of(run: Run) -> str:
    """Return the level at which the opponents play."""
    sharper = sum(each.sharper for each in grades_up_to(run.grade))
    usual = _LEVELS[min(_LEVELS.index(stop_at(run.table).level) + sharper, len(_LEVELS) - 1)]
    return twist_of(run).level or usual


def next_boss(run: Run) -> tuple[int, Door] | None:
    """Return the number and the door of the first boss's table that has not been cleared."""
    tables = enumerate(run.route[run.cleared :], run.cleared + 1)
    return next(((number, doors[0]) for number, doors in tables if is_boss(doors[0])), None)


def doors_to(seed: int, number: int) -> tuple[Door, ...]:
    """Return the doors to a table. The first table and a boss have one, and the others two."""
    rng, room, ante = (
        random_stream(seed, "doors", number),
        stop_at(number).room,
        stop_at(number).ante,
    )
    if not room:
        hosts = [name for name in BOSSES if name != CHAMPION]
        boss = rng.choice(hosts) if number % len(STOPS) else CHAMPION
        return (Door(BOSSES[boss].room, (boss,), boss, ante=ante),)
    cast = [name for name in REGULARS[room] if name not in BOSSES]
    if number == 1:
        return (Door(room, tuple(rng.sample(cast, 2)), ante=ante),)
    # No twist comes twice before the last table.
    twists = random_stream(seed, "twists").sample(sorted(TWISTS), len(TWISTS))
    rewards = rng.sample(["coins", "heat", "swap"], 2)
    if number == _TABLE_WITH_A_LIFE:
        rewards[rng.randrange(2)] = "life"
    doors = []
    for side, reward in enumerate(rewards):
        twist = TWISTS[twists[(2 * number + side) % len(twists)]]
        doors.append(Door(room, tuple(rng.sample(cast, twist.opponents)), twist.name, reward, ante))
    return tuple(doors)


def with_route_ahead(run: Run, seed: int) -> Run:
    """Return the run with the doors of every table that its player may know of."""
    last = run.cleared + _TABLES_KNOWN_AHEAD if has_won(run) else len(STOPS)
    numbers = range(len(run.route) + 1, last + 1)
    return replace(run, route=(*run.route, *(doors_to(seed, number) for number in numbers)))
