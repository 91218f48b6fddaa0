"""What each mode adds to a saved game. Every state is public, and is tagged with its mode.

A free table adds nothing, and the arcade's state is ``game.arcade.run.Run``.
"""

from dataclasses import dataclass
from typing import ClassVar

from game.poker.limits import MAX_GUESTS, AheadRequest, CardDelivery
from game.poker.seating import Arrival
from game.poker.setup import ModeState, Setup


@dataclass(frozen=True, slots=True)
class HotSeatState(ModeState):
    mode: ClassVar[str] = "hot-seat"

    deliveries: tuple[CardDelivery, ...]  # This says how each seat is given its cards.

    def fits(self, setup: Setup) -> bool:
        return _is_shared(self, setup) and len(setup.people) > 1


@dataclass(frozen=True, slots=True)
class NightState(HotSeatState):
    """A poker night is a hot-seat game in which some people play from their own phones."""

    mode: ClassVar[str] = "night"

    guests: tuple[int, ...]  # These are the guests' seats.
    requests: tuple[tuple[int, AheadRequest], ...] = ()  # Each pair is a seat and its request.
    queue: tuple[Arrival, ...] = ()  # These guests are waiting for a seat, the earliest first.
    playing_last_hand: tuple[int, ...] = ()  # These seats sit out once this hand is over.

    def fits(self, setup: Setup) -> bool:
        has_remote_players = len(setup.people) > 1 or bool(self.guests)
        seats = {*self.guests, *(seat for seat, _ in self.requests)}
        return (
            _is_shared(self, setup)
            and has_remote_players
            and seats <= set(setup.people)
            and len(self.queue) <= MAX_GUESTS
            and all(each.chips in setup.buy_ins for each in self.queue)
        )


@dataclass(frozen=True, slots=True)
class CircuitState(ModeState):
    mode: ClassVar[str] = "circuit"

    room: str
    event: str
    season: int = 1
    is_sudden_death: bool = False  # One duel decides the room, even if its host plays a match.

    def fits(self, setup: Setup) -> bool:
        return ModeState.fits(self, setup) and self.season > 0


@dataclass(frozen=True, slots=True)
class TutorialState(ModeState):
    """The tutorial is never saved."""

    mode: ClassVar[str] = "tutorial"

    def fits(self, setup: Setup) -> bool:
        return False


def _is_shared(state: HotSeatState, setup: Setup) -> bool:
    return setup.is_shared and len(state.deliveries) == len(setup.players)


def guest_seats(state: ModeState) -> tuple[int, ...]:
    return state.guests if isinstance(state, NightState) else ()


def card_deliveries(state: ModeState) -> tuple[CardDelivery, ...]:
    """Return how each seat is given its cards, or nothing if the game is not shared."""
    return state.deliveries if isinstance(state, HotSeatState) else ()
