"""Changes of who sits where between two hands: latecomers, sitting out and corrected names.

A seat keeps its number for the whole game. A latecomer gets a new seat after the last one, and only
at a full cash table takes over a seat that was somebody else's.
"""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from game.poker import events
from game.poker.limits import MAX_SEATS
from game.poker.view import LEFT, Departed, Player, SeatState


@dataclass(frozen=True, slots=True)
class Arrival:
    name: str
    chips: int


@dataclass(frozen=True, slots=True)
class Changes:
    """What the host asks to be different in the next hand."""

    arrivals: tuple[Arrival, ...] = ()  # Those for whom there is no room are passed over.
    away: tuple[int, ...] = ()  # At a cash table, these seats are dealt out.
    names: tuple[tuple[int, str], ...] = ()  # Each pair is a seat and its corrected name.
    seconds: int = 0  # This is how long the finished hand took.


NO_CHANGES = Changes()


class Seating:
    """A copy of the seats after a hand, on which the changes are made."""

    def __init__(
        self, sitters: Sequence[SeatState], stacks: Sequence[int], departed: Sequence[Departed]
    ) -> None:
        self.sitters = [replace(each, bought=each.bought + each.traded) for each in sitters]
        self.stacks, self.departed = list(stacks), list(departed)
        self.away: tuple[int, ...] = ()
        self.news: list[events.Event] = []

    @property
    def dealt_stacks(self) -> tuple[int, ...]:
        return tuple(0 if seat in self.away else chips for seat, chips in enumerate(self.stacks))

    @property
    def has_enough_players(self) -> bool:
        """Whether there are two to deal to, of whom one is a person."""
        dealt = [each for each, chips in zip(self.sitters, self.dealt_stacks, strict=True) if chips]
        return len(dealt) > 1 and any(each.player.is_person for each in dealt)

    def rename(self, seat: int, name: str) -> None:
        sitter = self.sitters[seat]
        self.news.append(events.Renamed(seat, sitter.player.name))
        sitter.player = replace(sitter.player, name=name)

    def sit_out(self, seats: Sequence[int]) -> None:
        """Deal these seats out, and every other seat with chips in."""
        self.away = tuple(sorted(seat for seat in set(seats) if self.stacks[seat]))
        for seat, sitter in enumerate(self.sitters):
            if seat in self.away and not sitter.aside:
                self.news.append(events.SatOut(seat))
            elif seat not in self.away and sitter.aside and self.stacks[seat]:
                self.news.append(events.CameBack(seat))

    def enter_tournament(self, arrival: Arrival) -> None:
        is_entered = any(each.player.name == arrival.name for each in self.sitters)
        if is_entered or len(self.sitters) == MAX_SEATS:
            return
        for sitter in self.sitters:  # Everyone who is out has now finished behind one more player.
            if sitter.place is not None:
                sitter.place += 1
        self._put(len(self.sitters), arrival, SeatState(Player(arrival.name)))

    def join_cash_table(self, arrival: Arrival) -> None:
        """Someone who has played here before goes on from their result so far."""
        player, players = Player(arrival.name), [each.player for each in self.sitters]
        if player in players:
            seat = players.index(player)
            if self.sitters[seat].place == LEFT:
                self._put(seat, arrival, self.sitters[seat])
            return
        free = self._free_seat()
        if free is None:
            return
        profit = sum(each.profit for each in self.departed if each.player == player)
        self.departed = [each for each in self.departed if each.player != player]
        replaced = ""
        if free < len(self.sitters):
            former = self.sitters[free]
            self.departed.append(Departed(former.player, self.stacks[free] - former.bought))
            replaced = former.player.name if self.stacks[free] else ""
        self._put(free, arrival, SeatState(player, bought=-profit), replaced)

    def _free_seat(self) -> int | None:
        """Return a new seat, or else one that has been left, or else a bot's."""
        if len(self.sitters) < MAX_SEATS:
            return len(self.sitters)
        left = [seat for seat, each in enumerate(self.sitters) if each.place == LEFT]
        bots = [seat for seat, each in enumerate(self.sitters) if not each.player.is_person]
        return next(iter(left + bots), None)

    def _put(self, seat: int, arrival: Arrival, sitter: SeatState, replaced: str = "") -> None:
        seated = replace(sitter, place=None, bought=sitter.bought + arrival.chips)
        # Assigning to a slice adds the seat if it is new.
        self.sitters[seat : seat + 1] = [seated]
        self.stacks[seat : seat + 1] = [arrival.chips]
        self.news.append(events.SatDown(seat, arrival.chips, replaced))
