"""The Circuit's trophies, and the scores that a new high-score table starts with."""

from collections.abc import Callable

from game.bots.characters import CHAMPION
from game.modes.circuit import is_champion
from game.modes.rooms import ROOMS
from game.storage.profiles import FIRST_BANKROLL, Career

SPRINT_HANDS, HABIT_WINS, FORTUNE = 15, 10, 10_000
ALL_STARS = sum(len(room.events) for room in ROOMS.values())
HOUSE_SCORES = {CHAMPION: 20_000, "ada": 8000, "felix": 3000, "bruno": 1200, "rocco": 600}


def games_won(career: Career) -> int:
    return sum(career.wins.values()) + career.table_wins


def _won(room: str) -> Callable[[Career], bool]:
    return lambda career: room in career.wins


# The catalogue has each as ``trophy-NAME``, and how it is won as ``trophy-NAME-for``.
TROPHIES: dict[str, Callable[[Career], bool]] = {
    "profit": lambda career: career.curve.highest > FIRST_BANKROLL,
    **{name: _won(name) for name in ROOMS},
    "comeback": lambda career: career.comebacks > 0,
    "sprint": lambda career: any(hands <= SPRINT_HANDS for hands in career.quickest.values()),
    "habit": lambda career: games_won(career) >= HABIT_WINS,
    "fortune": lambda career: career.curve.highest >= FORTUNE,
    "encore": lambda career: career.season > 2 or (career.season == 2 and is_champion(career)),
}


def trophies_won(career: Career) -> list[str]:
    return [name for name, is_won in TROPHIES.items() if is_won(career)]
