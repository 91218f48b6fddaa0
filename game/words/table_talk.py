"""The characters' remarks, and which of those that fit is due."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from datetime import date
from itertools import permutations

from game.poker.view import Player
from game.words.catalogue import Words

_REST = 300  # hands, for which a character would rather say nothing than repeat a remark
_REPLY = " / "
_DAYS_AGO = {"today": 0, "yesterday": 1, "days": 6, "week": 13}


@dataclass(frozen=True, slots=True)
class Talk:
    """A remark, or a remark and its reply."""

    name: str  # under which it is remembered
    lines: tuple[tuple[int, str], ...]  # each with its speaker's seat
    recalls: bool = False  # it is about the player's past, and not about this hand


def how_long_ago(words: Words, day: str, today: date) -> str:
    try:
        days = (today - date.fromisoformat(day)).days
    except ValueError:
        return words("long-ago", when="long")
    when = next((name for name, most in _DAYS_AGO.items() if days <= most), "long")
    return words("long-ago", when=when)


def remarks(words: Words, player: Player, seat: int, kind: str, when: str = "") -> list[Talk]:
    key = f"talk-{player.character}-{kind}"
    lines = words.own_lines(key, when=when)
    return [Talk(f"{key}-{at}", ((seat, line),), bool(when)) for at, line in enumerate(lines)]


def exchanges(words: Words, characters: Mapping[int, str]) -> list[Talk]:
    """What the characters in these seats might say to each other."""
    return [
        Talk(f"{key}-{at}", tuple(zip(pair, line.split(_REPLY), strict=False)))
        for pair in permutations(characters, 2)
        if words.has(key := f"banter-{characters[pair[0]]}-{characters[pair[1]]}")
        for at, line in enumerate(words.own_lines(key))
    ]


def next_due(fitting: Sequence[Talk], heard: Mapping[str, int], now: int) -> Talk | None:
    """The first that is new, or else the one unheard for longest. Times are counts of hands."""
    rested = [each for each in fitting if now - heard.get(each.name, -_REST) >= _REST]
    return min(rested, key=lambda each: heard.get(each.name, -1), default=None)
