"""Access to saves and profiles for screens.

A problem with a file is announced, and play goes on.
"""

from collections.abc import Callable
from concurrent.futures import Future
from typing import TypeVar

from game.base.messages import ProblemError
from game.narration.announcer import Announcer
from game.poker.record import GameRecord
from game.storage.home import Home
from game.storage.profile_store import Profiles
from game.storage.profiles import Profile
from game.storage.saves import Saves
from game.ui.core.jobs import Jobs

Result = TypeVar("Result")


class PlayerFiles:
    def __init__(self, home: Home, jobs: Jobs, announcer: Announcer) -> None:
        self.home, self.saves, self.profiles = home, Saves(home), Profiles(home)
        self.jobs, self._announcer = jobs, announcer

    def attempt(self, work: Callable[[], Result]) -> Result | None:
        """Do brief file work on this thread. If it fails, announce the problem and return None."""
        self.jobs.wait_for_writes()
        try:
            return work()
        except ProblemError as problem:
            self._announcer.refuse_because(problem.message)
            return None

    def write(self, work: Callable[[], None]) -> Future[None]:
        """Queue work on the writing thread, in order with every other write."""
        return self.jobs.write(work)

    def change_profile(self, name: str, change: Callable[[Profile], Profile]) -> None:
        self.profile_to_show(name)  # This finds and reports any damage on the main thread.
        self.change_profile_quietly(name, change)

    def change_profile_quietly(self, name: str, change: Callable[[Profile], Profile]) -> None:
        """Change a profile that has been read already, with no work on this thread."""

        def keep() -> None:
            self.profiles.keep(change(self.profiles.find(name, lambda _: None) or Profile(name)))

        self.write(keep)

    def read_save(self, slot: str) -> GameRecord | None:
        return self.saves.read(slot, self._announcer.report)

    def read_save_to_play(self, slot: str) -> GameRecord | None:
        """Raises ProblemError if another copy of the game is running, as it may be playing this."""
        self.home.claim()
        return self.read_save(slot)

    def find_profile(self, name: str) -> Profile | None:
        """Return the profile if it exists.

        Raises ProblemError if it exists but must not be overwritten.
        """
        return self.profiles.find(name, self._announcer.report)

    def profile_to_show(self, name: str, slot: str = "") -> Profile:
        """Return the profile, or an empty one if it is missing or unreadable.

        With ``slot``, return the profile of that saved game's player, who may have given a name
        since it began.
        """
        try:
            if slot:
                return self.profiles.playing(name, slot, self._announcer.report)
            return self.find_profile(name) or Profile(name)
        except ProblemError as problem:
            self._announcer.report(problem.message)
            return Profile(name)

    def inherit_unnamed_play(self, name: str) -> None:
        """Give this name the profile that was built up before the player chose a name."""
        self.jobs.wait_for_writes()
        try:
            self.profiles.inherit(name, self._announcer.report)
        except ProblemError as problem:
            self._announcer.report(problem.message)

    def everyone(self) -> list[Profile]:
        return self.profiles.everyone(self._announcer.report)
