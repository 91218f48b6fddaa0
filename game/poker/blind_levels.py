"""A tournament's blind levels, by hands or by the time played.

The rules read no clock. The host says how long each hand took, and the standing holds the total.
"""

import math
from dataclasses import replace

from game.poker.setup import Setup
from game.poker.stakes import Breaks, Schedule, Stakes, tournament_stakes

_LAST_LEVEL = 30  # On a clock, the blinds stop rising this many levels after a host's own.
# By a common rule of thumb, a tournament ends when all its chips come to this many big blinds.
_BIG_BLINDS_AT_THE_END = 20


def level_at(setup: Setup, hand_number: int, seconds: int) -> int:
    """Return the level, counted from 0, of a hand that is dealt after so much play."""
    if setup.seconds_per_level:
        return min(seconds // setup.seconds_per_level, len(setup.levels) + _LAST_LEVEL)
    return (hand_number - 1) // setup.hands_per_level


def stakes_at(setup: Setup, level: int) -> Stakes:
    """After the last of a host's own levels, the stakes double at each level."""
    if not setup.levels:
        return tournament_stakes(setup.stack, level, setup.antes)
    last = min(level, len(setup.levels) - 1)
    stakes, times = setup.levels[last], 2 ** (level - last)
    return Stakes(stakes.small_blind * times, stakes.big_blind * times, stakes.ante * times)


def schedule_at(setup: Setup, hand_number: int, seconds: int) -> Schedule:
    if setup.stakes:
        return Schedule(setup.stakes, setup.stakes)
    if cash := setup.cash:
        small = cash.small_blind
        fixed = Stakes(small, 2 * small, max(1, small // 5) if setup.antes else 0)
        return Schedule(fixed, fixed, cash=cash)
    level = level_at(setup, hand_number, seconds)
    now, then = stakes_at(setup, level), stakes_at(setup, level + 1)
    if setup.rules.bomb_pot:  # With no blinds, the antes must be worth playing for.
        now, then = (replace(stakes, ante=stakes.big_blind) for stakes in (now, then))
    rebuy_levels = setup.rebuy_levels if setup.rebuys else 0
    if length := setup.seconds_per_level:
        return Schedule(
            now,
            then,
            minutes_to_rise=math.ceil((length - seconds % length) / 60),
            rebuy_minutes=max(0, math.ceil((rebuy_levels * length - seconds) / 60)),
        )
    hands = setup.hands_per_level
    rebuy_hands = max(0, rebuy_levels * hands - hand_number + 1)
    return Schedule(now, then, hands - (hand_number - 1) % hands, rebuy_hands)


def break_between(setup: Setup, level: int, next_level: int) -> int:
    """Return the minutes of the break that is due on going from one level to a later one."""
    return max((minutes for at, minutes in setup.breaks if level < at <= next_level), default=0)


def level_length_for(setup: Setup, minutes: int) -> int:
    """Return the seconds for each level, so that the tournament takes about so many minutes."""
    chips, levels = setup.stack * len(setup.players), 1
    while stakes_at(setup, levels - 1).big_blind * _BIG_BLINDS_AT_THE_END < chips:
        levels += 1
    return max(30, 60 * minutes // levels)


def hourly_breaks(seconds_per_level: int, minutes: int) -> Breaks:
    """Return a break after each level that completes an hour of play, for twelve hours."""
    levels = {math.ceil(3600 * hour / seconds_per_level) for hour in range(1, 13)}
    return tuple((level, minutes) for level in sorted(levels))
