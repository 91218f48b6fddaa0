"""Lists saved games and their owners from raw JSON, so the title need not load the rules.

A slot is the name of a saved game.
"""

import json
import os
import time
from collections.abc import Iterator
from contextlib import suppress
from functools import cached_property
from typing import Any, NamedTuple

from game.base.messages import ProblemError
from game.base.plain_text import one_line
from game.storage.backlog import SAVES_FOLDER
from game.storage.documents import names_in, newest_first
from game.storage.files import MAX_BYTES, digest, read_text
from game.storage.home import Home
from game.storage.migrations import upgrade_save
from game.storage.settings import MAX_STORED_NAME_LENGTH, same_name

VISITS_FOLDER = "visits"
SAME_NIGHT = 12 * 3600  # A poker night that is older than this many seconds does not go on.
_ODD_CONTENT = (AttributeError, LookupError, TypeError, ValueError)


class Unfinished(NamedTuple):
    slot: str
    other_player: str = ""  # This names the owner, if the game is someone else's.
    kind: str = ""  # This selects the message ``game-kind``.


def new_slot() -> str:
    return f"{time.strftime('%Y%m%d-%H%M%S')}-{os.urandom(3).hex()}"


def profile_name(player: str) -> str:
    """Return a digest of the name, so that a player's name never becomes a path."""
    return digest(same_name(player))


def used_slots(home: Home) -> list[str]:
    return names_in(home, home.path / SAVES_FOLDER)


def latest_save(home: Home) -> object:
    """Return the parsed JSON of the game that was last played, or None."""
    copies = (
        copy for slot in used_slots(home)[:1] for copy in stored_copies(home, SAVES_FOLDER, slot)
    )
    return next(copies, None)


def game_to_continue(home: Home, player: str) -> Unfinished | None:
    """Return the player's latest game. A player with no name and no game gets anyone's latest."""
    latest, owners = None, Owners(home)
    for slot in used_slots(home):
        found = Unfinished(slot, owners.other_than(player, slot))
        if not found.other_player:
            return found._replace(kind=_kind_of(home, slot))
        latest = latest or found
    return None if one_line(player) else latest


def table_to_rejoin(home: Home) -> str:
    """Return the address of a friend's table, if it is where the player last sat down tonight."""
    visits = newest_first(home.path / VISITS_FOLDER, "*.json")
    if not visits:
        return ""
    with suppress(OSError, StopIteration, *_ODD_CONTENT):
        sat_down_at = visits[0].stat().st_mtime
        saves = newest_first(home.path / SAVES_FOLDER, "*.json")
        has_played_since = bool(saves) and saves[0].stat().st_mtime > sat_down_at
        if not has_played_since and time.time() - sat_down_at < SAME_NIGHT:
            visit = next(stored_copies(home, VISITS_FOLDER, visits[0].stem))
            if visit["night"]:  # This is empty if the player was never let in.
                return str(visit["typed" if visit["secret"] else "key"])
    return ""


def _kind_of(home: Home, slot: str) -> str:
    for stored in stored_copies(home, SAVES_FOLDER, slot):
        with suppress(*_ODD_CONTENT):
            save = upgrade_save(stored, stored["version"])
            if save["mode"] in ("arcade", "circuit", "hot-seat", "night"):
                return str(save["mode"])
            return "cash" if save["setup"]["cash"] else "tournament"
    return ""


class Owners:
    """Finds whose saved games are. It reads the profiles at most once, so use it briefly."""

    def __init__(self, home: Home) -> None:
        self._home = home

    def other_than(self, player: str, slot: str) -> str:
        """Return the owner's name, or nothing if the game is this player's, shared or unclaimed."""
        name = self._lone_player(slot)
        if name is None:
            return ""
        owner = one_line((name or self.heir_of(slot))[:MAX_STORED_NAME_LENGTH])
        return "" if same_name(owner) == same_name(player) else owner

    def heir_of(self, slot: str) -> str:
        """Return the player who has inherited a game that was begun with no name, if any."""
        return self._heirs.get(slot, "")

    def unclaimed_slots(self) -> list[str]:
        unnamed = (slot for slot in used_slots(self._home) if self._lone_player(slot) == "")
        return [slot for slot in unnamed if not self.heir_of(slot)]

    def _lone_player(self, slot: str) -> str | None:
        for save in stored_copies(self._home, SAVES_FOLDER, slot):
            with suppress(*_ODD_CONTENT):
                setup = upgrade_save(save, save["version"])["setup"]
                names = [each["name"] for each in setup["players"] if not each["character"]]
                return None if setup["is_shared"] else str(names[0])
        return None

    @cached_property
    def _heirs(self) -> dict[str, str]:
        heirs: dict[str, str] = {}
        for name in names_in(self._home, self._home.path / "profiles"):
            with suppress(StopIteration, *_ODD_CONTENT):
                profile = next(stored_copies(self._home, "profiles", name))
                arcade = profile.get("arcade", {})
                dailies = [
                    *arcade.get("dailies", {}).values(),
                    *arcade.get("classic_dailies", {}).values(),
                ]
                slots = [*profile["counted"], *(run["slot"] for run in dailies)]
                if profile["name"]:
                    heirs.update(dict.fromkeys(slots, str(profile["name"])))
        return heirs


def stored_copies(home: Home, folder: str, name: str) -> Iterator[Any]:
    """Yield a file's JSON and then its previous copy's. Damage is reported elsewhere."""
    for ending in ("json", "previous"):
        path = home.path / folder / f"{name}.{ending}"
        write = home.backlog.waiting(path)
        with suppress(ProblemError, RecursionError, ValueError):
            yield json.loads(write.text if write else read_text(path, MAX_BYTES))
