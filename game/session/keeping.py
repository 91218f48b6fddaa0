"""Everything that a game writes: its save, its hand history and its players' profiles.

The save is written first and deleted last, and the rest can be done twice with no harm. So a game
that is killed at any point catches up when it is resumed.
"""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import replace
from queue import SimpleQueue

from game.base.messages import Message, ProblemError
from game.histories.writing import GameHistory
from game.modes.circuit import trophies_won
from game.modes.mode import Finish, Mode
from game.poker.events import Event
from game.poker.game import Game
from game.poker.setup import GameRecord
from game.session.tally import with_hand
from game.storage.home import Home
from game.storage.profiles import FINISHED, Profile, Profiles
from game.storage.saves import Saves


class Keeper:
    """Writes a game's files. This base class writes none, as in the tutorial."""

    is_saved = False

    def save(self, record: GameRecord) -> None:
        pass

    def count_hand(self, game: Game, happened: Sequence[Event], mode: Mode) -> list[str]:
        """Called for every finished hand, and again after each trade. Gives any new trophies."""
        return []

    def discard_save(self) -> None:
        pass

    def take_notices(self) -> list[Message]:
        """The problems since the last call. Any thread may ask."""
        return []


class FileKeeper(Keeper):
    def __init__(self, home: Home, slot: str) -> None:
        self.is_saved = True
        self._slot, self._all_counted = slot, False
        self._saves, self._profiles = Saves(home), Profiles(home)
        self._history = GameHistory(home, slot)
        self._notices: SimpleQueue[Message] = SimpleQueue()

    def take_notices(self) -> list[Message]:
        return [self._notices.get() for _ in range(self._notices.qsize())]

    @contextmanager
    def _reporting(self) -> Iterator[None]:
        try:
            yield
        except ProblemError as problem:
            self._notices.put(problem.message)

    def save(self, record: GameRecord) -> None:
        self.is_saved = False
        with self._reporting():
            self._saves.write(self._slot, record)
            self.is_saved = True

    def count_hand(self, game: Game, happened: Sequence[Event], mode: Mode) -> list[str]:
        self._all_counted = self.is_saved
        if not self.is_saved:
            return []  # resuming from the older save would play this hand, and count it, again
        with self._reporting():
            self._history.add(game, happened, self._notices.put)
        trophies = []
        for seat in game.setup.people:
            try:
                trophies += self._count_for(seat, game, happened, mode)
            except ProblemError as problem:
                self._all_counted = False
                self._notices.put(problem.message)
        return trophies

    def _count_for(self, seat: int, game: Game, happened: Sequence[Event], mode: Mode) -> list[str]:
        name, number = game.setup.players[seat].name, game.standing.hand_number
        profile = before = self._profiles.find(name, self._notices.put) or Profile(name)
        counted = profile.counted
        if counted.get(self._slot) == FINISHED:
            return []
        if counted.get(self._slot, 0) < number:
            profile = with_hand(
                profile, game.hand, happened, seat, shown_only=mode.keeps_cards_secret
            )
            counted = {**counted, self._slot: number}
        if (place := game.places[seat]) is not None:
            profile = mode.settle(profile, Finish(place, tuple(game.places), number, self._slot))
            counted = {slot: counted[slot] for slot in self._saves.names() if slot in counted}
            counted[self._slot] = FINISHED
        if counted != before.counted:
            self._profiles.keep(replace(profile, counted=counted))
        earlier = trophies_won(before.career)
        return [trophy for trophy in trophies_won(profile.career) if trophy not in earlier]

    def discard_save(self) -> None:
        """The save stays while it is the only record of a result or of a prize."""
        if self._all_counted:
            with self._reporting():
                self._saves.delete(self._slot)
