"""Writes a game's files: its save, its hand history and its players' profiles.

The save is written first and deleted last, and the rest can be done twice with no harm. So a game
that is killed at any point catches up when it is resumed. A write that fails waits in the home's
backlog.
"""

from collections.abc import Callable
from dataclasses import replace
from datetime import date
from queue import SimpleQueue

from game.base.messages import Message, ProblemError
from game.histories.writing import GameHistory
from game.host.messages import Earned
from game.host.statistics import with_hand
from game.modes.awards import awards_won
from game.modes.circuit.careers import trophies_won
from game.modes.mode import Finish, Mode
from game.modes.rivals import habits_known, with_finish, with_rivals
from game.poker.record import GameRecord
from game.poker.referee import Referee
from game.storage.home import Home
from game.storage.mode_states import guest_seats
from game.storage.profile_store import Profiles
from game.storage.profiles import FINISHED, JOINED
from game.storage.saves import Saves


class Store:
    """The store of a game that writes no files, such as the tutorial."""

    writes_files = False
    is_counted = True  # The latest hand is in every profile that it belongs in.

    def save(self, record: GameRecord) -> None:
        pass

    def count_hand(self, referee: Referee, mode: Mode) -> Earned:
        """Add a finished hand to the history and the profiles. Repeating this does no harm."""
        return Earned()

    def discard_save(self) -> None:
        pass

    def take_notices(self) -> list[Message]:
        """Return the problems since the last call. Any thread may call this."""
        return []


class FileStore(Store):
    writes_files = True

    def __init__(
        self, home: Home, slot: str, guest_profiles: Callable[[str], Profiles | None] | None = None
    ) -> None:
        """``guest_profiles`` returns the profiles that the named guest is counted in, if any."""
        self._guest_profiles = guest_profiles or (lambda _: None)
        self._slot, self.is_counted = slot, False
        self._saves, self._profiles = Saves(home), Profiles(home)
        self._history = GameHistory(home, slot)
        self._notices: SimpleQueue[Message] = SimpleQueue()

    def take_notices(self) -> list[Message]:
        return [self._notices.get() for _ in range(self._notices.qsize())]

    def save(self, record: GameRecord) -> None:
        self._saves.write(self._slot, record)

    def count_hand(self, referee: Referee, mode: Mode) -> Earned:
        self.is_counted, earned = True, Earned()
        if referee.has_history:
            level = referee.options.level
            self._history.add(referee.game, referee.happened, self._notices.put, mode.kind, level)
        guests = guest_seats(referee.mode_state)
        for seat in referee.game.setup.people:
            try:
                name = referee.game.setup.players[seat].name
                profiles = self._guest_profiles(name) if seat in guests else self._profiles
                if profiles:
                    earned += self._count_for(seat, referee, mode, profiles)
            except ProblemError as problem:
                self.is_counted = False
                self._notices.put(problem.message)
        return earned

    def _count_for(self, seat: int, referee: Referee, mode: Mode, profiles: Profiles) -> Earned:
        game, slot = referee.game, self._slot
        name, number = game.setup.players[seat].name, game.standing.hand_number
        profile = before = profiles.playing(name, slot, self._notices.put)
        last_counted = profile.counted.get(slot, 0)
        if last_counted == FINISHED:
            return Earned()
        if last_counted < number:
            profile, last_counted = with_hand(profile, referee, seat, mode), number
            profile = mode.count(with_rivals(profile, referee, seat, date.today()), referee, slot)
        # At a night's cash table, someone who has left may sit down again until the game ends.
        may_return = game.setup.cash and guest_seats(referee.mode_state) and not referee.is_over
        if (place := referee.place_of(seat)) is not None and not may_return:
            profit = game.snapshot().seats[seat].profit
            profile = mode.settle(profile, Finish(place, tuple(game.places), number, slot, profit))
            if not game.setup.cash:
                profile = with_finish(profile, game.setup.players, game.places, seat)
            last_counted = FINISHED
        if last_counted != before.counted.get(slot):
            counted = before.counted
            if slot not in counted:  # On a game's first hand, forget the games that are gone.
                saved = self._saves.names()
                counted = {
                    each: last
                    for each, last in counted.items()
                    if each in saved or each.startswith(JOINED)
                }
            profiles.keep(replace(profile, counted={**counted, slot: last_counted}))
        trophies, awards = trophies_won(before.career), awards_won(before)
        return Earned(
            tuple(trophy for trophy in trophies_won(profile.career) if trophy not in trophies),
            tuple((seat, award.name) for award in awards_won(profile) if award not in awards),
            tuple(star for star in profile.career.stars if star not in before.career.stars),
            profile.career,
            tuple(sorted(habits_known(profile) - habits_known(before))),
        )

    def discard_save(self) -> None:
        """Delete the save, unless it is the only record of a result or of a prize."""
        if self.is_counted:
            self._saves.delete(self._slot)
