"""Converts files from earlier versions to today's format, once, as they are loaded.

Each function takes a file's parsed content and the version that wrote it. A field that an earlier
version simply lacked needs no conversion, because it takes its default when it is decoded.
An arcade run is converted in ``old_runs.py``, which needs the rules and so loads later.

The content has not been validated yet, so a damaged file may raise any of ``documents.DAMAGE``.
"""

from datetime import date, timedelta
from typing import Any

Fields = dict[str, Any]

_OPTIONS = ("level", "odds", "coach", "hints", "tells")
# Progress towards these two awards carries over to the nearest feat under the arcade's new rules.
_RENAMED_STATS = {"weak-folds": "good-folds", "in-good": "all-ins-won"}
_LONGEST_OLD_STREAK = 3000  # No stored streak can be longer, as the game is younger than this.


def upgrade_settings(fields: Fields, version: int) -> Fields:
    """Whoever has played before, or has written their choice in the file, is not asked for it."""
    if version >= 5 and "play_by" not in fields:
        return fields
    return {"play_by_asked": True} | fields


def upgrade_save(fields: Fields, version: int) -> Fields:
    if version < 5:
        fields = _split_setup(fields)
    # A save once held a short review. The game's history now gives the whole one.
    return {name: value for name, value in fields.items() if name not in ("decisions", "marks")}


def _split_setup(save: Fields) -> Fields:
    """Before version 5, the set-up also held the seed, the options and every mode's fields."""
    save, setup = dict(save), dict(save["setup"])
    seed = setup.pop("seed")
    options = {name: setup.pop(name) for name in _OPTIONS if name in setup}
    room, event, season = setup.pop("room", ""), setup.pop("event", ""), setup.pop("season", 1)
    deliveries, guests = setup.pop("telling", []), setup.pop("guests", [])
    if room and "run" not in save and (guests or deliveries):
        raise ValueError("a shared game cannot be in one of the Circuit's rooms")
    if "run" in save:
        mode, state = "arcade", save.pop("run")
    elif guests:
        mode, state = "night", {"deliveries": deliveries, "guests": guests}
    elif deliveries:
        mode, state = "hot-seat", {"deliveries": deliveries}
    elif room and event:
        mode, state = "circuit", {"room": room, "event": event, "season": season}
    elif room:  # Before version 4 a room had no events, and one game against its regulars won it.
        mode, state = "circuit", {"room": room, "event": "duel", "is_sudden_death": True}
    else:
        mode, state = "free-table", {}
    setup["is_shared"] = mode in ("hot-seat", "night")
    return save | {
        "setup": setup,
        "options": options,
        "mode": mode,
        "mode_state": state,
        "seed": seed,
    }


def upgrade_profile(fields: Fields, version: int) -> Fields:
    profile = dict(fields)
    if version < 2:  # What was played before there were awards counts towards them.
        counted_in = {"hands": "hands", "pots": "hands_won", "knockouts": "knockouts"}
        profile["deeds"] = {
            stat: profile[name] for stat, name in counted_in.items() if profile.get(name)
        }
    if version < 4:
        profile["arcade"] = _with_days_for_streak(dict(profile.get("arcade", {})))
    if version < 5:
        profile["career"] = _upgrade_career(dict(profile.get("career", {})))
    if version < 6:
        arcade = dict(profile.get("arcade", {}))
        classic = {
            f"classic_{name}": arcade.pop(name) for name in ("best", "dailies") if name in arcade
        }
        profile["arcade"] = arcade | classic
        deeds = dict(profile.get("deeds", {})).items()
        profile["deeds"] = {_RENAMED_STATS.get(name, name): count for name, count in deeds}
    return profile


def _with_days_for_streak(arcade: Fields) -> Fields:
    """Versions 2 and 3 held a streak's length and its last day, in place of the days."""
    length, last_day = arcade.pop("streak", 0), arcade.pop("last_day", "")
    if last_day:
        last, length = date.fromisoformat(last_day), min(length, _LONGEST_OLD_STREAK)
        arcade["days"] = [str(last - timedelta(days)) for days in reversed(range(length))]
    return arcade


def _upgrade_career(career: Fields) -> Fields:
    """Convert what a career did before there were events. Versions 3 and 4 left it as it was."""
    if career.get("season", 1) == 1:
        for room in dict(career.get("wins", {})):
            if f"{room}-duel" not in career.get("stars", []):
                # The room gets its star, and its host's farewell is not played so long afterwards.
                career["stars"] = [*career.get("stars", []), f"{room}-duel"]
                career["scenes"] = [*career.get("scenes", []), f"{room}-won"]
    if career.get("entry_was_free") and career.get("latest"):
        career.setdefault("hosts_share", 50)  # A free seat from before events stays a gift.
    return career


def upgrade_night(fields: Fields, version: int) -> Fields:
    guests = [dict(guest) for guest in fields.get("guests", ())]
    for guest in guests:
        # This old field let anyone with the guest's name take the seat.
        guest.pop("is_stranded", None)
        guest.pop("wishes", None)  # The game's save now holds a guest's requests.
    return fields | {"guests": guests}
