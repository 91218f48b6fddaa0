"""Reads a host's own list of blind levels, as typed in a menu, a flag or the settings."""

import re

from game.base.messages import ProblemError
from game.poker.limits import MAX_STACK
from game.poker.stakes import LONGEST_BREAK, Breaks, Stakes, are_possible_stakes

MOST_OWN_LEVELS = 30
LONGEST_SCHEDULE = 250  # characters
_LEVEL = re.compile(r"([0-9]{1,7})/([0-9]{1,7})(?:/([0-9]{1,7}))?")
_BREAK = re.compile(r"[^\W\d_]+ ?([0-9]{1,2})")  # Any word will do, so every language has its own.


def parse_levels(text: str) -> tuple[tuple[Stakes, ...], Breaks]:
    """Read a list such as "10/20, 25/50, break 5, 50/100/10", or raise ProblemError."""
    parts = [" ".join(part.split()) for part in text[:LONGEST_SCHEDULE].split(",") if part.strip()]
    if len(text) > LONGEST_SCHEDULE or len(parts) > MOST_OWN_LEVELS:
        raise ProblemError("levels-too-long", most=MOST_OWN_LEVELS, letters=LONGEST_SCHEDULE)
    levels: list[Stakes] = []
    breaks = []
    for part in parts:
        if level := _LEVEL.fullmatch(part.replace(" / ", "/")):
            stakes = Stakes(*(int(number or 0) for number in level.groups()))
            least = levels[-1].big_blind if levels else 1
            if not are_possible_stakes(stakes) or not least <= stakes.big_blind <= MAX_STACK:
                raise ProblemError("levels-out-of-order", part=part)
            levels.append(stakes)
        elif levels and (rest := _BREAK.fullmatch(part)) and 0 < int(rest[1]) <= LONGEST_BREAK:
            breaks.append((len(levels), int(rest[1])))
        else:
            raise ProblemError("levels-unreadable", part=part[:40], most=LONGEST_BREAK)
    return tuple(levels), tuple(breaks)
