"""The names of saved games and whose they are, which can be found without loading the rules."""

import json
import os
import time
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path
from typing import Any, NamedTuple

from game.base.messages import ProblemError
from game.base.plain_text import one_line
from game.storage.documents import names_in
from game.storage.files import read_text
from game.storage.home import Home
from game.storage.settings import MAX_STORED_NAME_LENGTH, same_name

FOLDER = "saves"
_MAX_BYTES = 1 << 20
_ODD_CONTENT = (AttributeError, LookupError, TypeError)


class Unfinished(NamedTuple):
    slot: str
    other_player: str = ""  # whose it is, if it is not the asker's


def new_slot() -> str:
    return f"{time.strftime('%Y%m%d-%H%M%S')}-{os.urandom(3).hex()}"


def used_slots(home: Home) -> list[str]:
    return names_in(home.path / FOLDER)


def game_to_continue(home: Home, player: str) -> Unfinished | None:
    """The player's latest. Someone with no name may be anyone, so failing that gets the latest."""
    latest = None
    for slot in used_slots(home):
        found = Unfinished(slot, other_owner(home, slot, player))
        if not found.other_player:
            return found
        latest = latest or found
    return None if one_line(player) else latest


def other_owner(home: Home, slot: str, player: str) -> str:
    """Whose game this is. Empty if it is this player's, or shared, or nobody's in particular."""
    owner = one_line(_owner(home, slot)[:MAX_STORED_NAME_LENGTH])
    return "" if same_name(owner) == same_name(player) else owner


def _owner(home: Home, slot: str) -> str:
    for save in _parsed(*(home.path / FOLDER / f"{slot}.{end}" for end in ("json", "previous"))):
        with suppress(*_ODD_CONTENT):
            names = [each["name"] for each in save["setup"]["players"] if not each["character"]]
            is_shared = len(names) > 1 or save["setup"].get("guests")
            return "" if is_shared else str(names[0]) or _heir(home, slot)
    return ""


def _heir(home: Home, slot: str) -> str:
    """A game begun with no name goes to the first name that is given."""
    for profile in _parsed(*home.path.glob("profiles/*.json")):
        with suppress(*_ODD_CONTENT):
            dailies = profile.get("arcade", {}).get("dailies", {}).values()
            if slot in profile["counted"] or any(run["slot"] == slot for run in dailies):
                return str(profile["name"])
    return ""


def _parsed(*paths: Path) -> Iterator[Any]:
    """Damage is passed over here, and reported when the file is opened."""
    for path in paths:
        with suppress(ProblemError, RecursionError, ValueError):
            yield json.loads(read_text(path, _MAX_BYTES))
