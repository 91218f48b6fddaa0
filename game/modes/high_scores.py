"""The arcade's high scores, across the names on this computer."""

from collections.abc import Iterable
from dataclasses import dataclass

from game.bots.characters import CHAMPION
from game.storage.profiles import Profile, RunScore

_SHOWN = 10
# Scores to beat, which every table starts with: points, and tables cleared.
_HOUSE = {CHAMPION: (150_000, 8), "ada": (80_000, 6), "felix": (25_000, 4), "rocco": (4000, 2)}


@dataclass(frozen=True, slots=True)
class HighScore:
    name: str
    run: RunScore
    is_house: bool = False  # then the name is a character's


def _best_first(scores: Iterable[HighScore]) -> list[HighScore]:
    return sorted(scores, key=lambda each: -each.run.score)[:_SHOWN]


def _house(grade: int) -> list[HighScore]:
    return [HighScore(name, RunScore("", grade, *run), True) for name, run in _HOUSE.items()]


def at_grade(profiles: Iterable[Profile], grade: int) -> list[HighScore]:
    runs = (HighScore(profile.name, run) for profile in profiles for run in profile.arcade.best)
    return _best_first([*_house(grade), *(each for each in runs if each.run.grade == grade)])


def on_day(profiles: Iterable[Profile], day: str) -> list[HighScore]:
    played = (profile for profile in profiles if day in profile.arcade.dailies)
    runs = (HighScore(each.name, each.arcade.dailies[day]) for each in played)
    return _best_first([*_house(1), *runs])
