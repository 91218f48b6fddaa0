"""The streak of daily runs. It is read from raw JSON, so the title need not load the rules."""

from collections.abc import Collection
from contextlib import suppress
from datetime import date, timedelta
from typing import NamedTuple

from game.storage.documents import DAMAGE
from game.storage.home import Home
from game.storage.migrations import upgrade_profile
from game.storage.slots import profile_name, stored_copies, used_slots


class DailyStanding(NamedTuple):
    streak: int = 0
    is_done: bool = False  # Today's first try is over.


def count_streak(days: Collection[str], today: date) -> int:
    """Count the days in a row up to today. A streak lasts until a whole day has been missed."""
    played, streak = set(days), 0
    last = today if today.isoformat() in played else today - timedelta(1)
    while (last - timedelta(streak)).isoformat() in played:
        streak += 1
    return streak


def daily_standing(home: Home, player: str, today: date) -> DailyStanding:
    for profile in stored_copies(home, "profiles", profile_name(player)):
        with suppress(AttributeError, *DAMAGE):  # Damage is reported elsewhere.
            records = upgrade_profile(profile, profile["version"]).get("arcade", {})
            tried = records.get("dailies", {}).get(today.isoformat())
            is_done = tried is not None and tried["slot"] not in used_slots(home)
            return DailyStanding(count_streak(records.get("days", ()), today), is_done)
    return DailyStanding()
