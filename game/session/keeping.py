"""Everything that a game writes: its save, its hand history and its players' profiles.

The save is written first and deleted last, and the rest can be done twice with no harm. So a game
that is killed at any point catches up when it is resumed.
"""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import replace

from game.base.messages import Message, ProblemError
from game.histories.writing import GameHistory
from game.modes.circuit import trophies_won
from game.poker.events import Event
from game.poker.game import Game
from game.poker.setup import GameRecord
from game.session import tally
from game.storage.home import Home
from game.storage.profiles import FINISHED, Profile, Profiles
from game.storage.saves import Saves


class Keeper:
    """This base keeps nothing."""

    def __init__(self) -> None:
        self.is_saved = False
        self.new_trophies: list[str] = []
        self._notices: list[Message] = []

    def save(self, record: GameRecord) -> None:
        pass

    def count_hand(self, game: Game, happened: Sequence[Event]) -> None:
        """Called at least once for every finished hand, and again after each trade."""

    def discard_save(self) -> None:
        pass

    def take_notices(self) -> list[Message]:
        notices, self._notices = self._notices, []
        return notices


class FileKeeper(Keeper):
    def __init__(self, home: Home, slot: str) -> None:
        super().__init__()
        self.is_saved = True
        self._slot, self._all_counted = slot, False
        self._saves, self._profiles = Saves(home), Profiles(home)
        self._history = GameHistory(home, slot)

    @contextmanager
    def _reporting(self) -> Iterator[None]:
        try:
            yield
        except ProblemError as problem:
            self._notify(problem.message)

    def _notify(self, notice: Message) -> None:
        self._notices.append(notice)

    def save(self, record: GameRecord) -> None:
        try:
            self._saves.write(self._slot, record)
        except ProblemError as problem:
            self.is_saved = False
            self._notify(problem.message)
        else:
            self.is_saved = True

    def count_hand(self, game: Game, happened: Sequence[Event]) -> None:
        self._all_counted = False
        if not self.is_saved:
            return  # resuming would play this hand again, and one complaint is enough
        self._all_counted = True
        with self._reporting():
            self._history.add(game, happened, self._notify)
        for seat in game.setup.people:
            try:
                self._count_for(seat, game, happened)
            except ProblemError as problem:
                self._all_counted = False
                self._notify(problem.message)

    def _count_for(self, seat: int, game: Game, happened: Sequence[Event]) -> None:
        name, number = game.setup.players[seat].name, game.standing.hand_number
        profile = before = self._profiles.find(name, self._notify) or Profile(name)
        counted = profile.counted
        if counted.get(self._slot) == FINISHED:
            return
        if counted.get(self._slot, 0) < number:
            profile = tally.with_hand(profile, game, happened, seat)
            counted = {**counted, self._slot: number}
        if game.places[seat] is not None:
            profile = tally.with_game(profile, game, seat, self._slot)
            kept = self._saves.names()
            counted = {slot: counted[slot] for slot in kept if slot in counted}
            counted[self._slot] = FINISHED
        if counted != before.counted:
            self._profiles.keep(replace(profile, counted=counted))
            old = trophies_won(before.career)
            self.new_trophies += [new for new in trophies_won(profile.career) if new not in old]

    def discard_save(self) -> None:
        """Not while it is the only record of a result, or of a prize."""
        if self._all_counted:
            with self._reporting():
                self._saves.delete(self._slot)
