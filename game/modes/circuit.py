"""The Circuit: its rooms, what they cost and pay, and its trophies."""

from collections.abc import Callable, Collection, Sequence
from dataclasses import dataclass, replace

from game.base.messages import Message, ProblemError
from game.bots.characters import CHAMPION, REGULARS
from game.modes.mode import Finish, Mode
from game.storage.profiles import FIRST_BANKROLL, Career, Profile

SPRINT_HANDS, HABIT_WINS, FORTUNE = 15, 10, 10_000
# The scores that a new high-score table starts with.
HOUSE_SCORES = {CHAMPION: 20_000, "ada": 8000, "felix": 3000, "bruno": 1200, "rocco": 600}


@dataclass(frozen=True, slots=True)
class Room:
    """The catalogue names it as ``room-NAME``, and themes.toml colours it."""

    name: str
    buy_in: int
    level: str
    stack: int = 1500
    hands_per_level: int = 8

    @property
    def regulars(self) -> tuple[str, ...]:
        return REGULARS[self.name]

    @property
    def prizes(self) -> tuple[int, ...]:
        pool = self.buy_in * (len(self.regulars) + 1)
        second = pool * 3 // 10 if len(self.regulars) > 1 else 0
        return pool - second, second

    def prize(self, place: int, places: Sequence[int | None]) -> int:
        """Players who tie share the prizes of the places that they fill."""
        tied = places.count(place)
        return sum(self.prizes[place - 1 : place - 1 + tied]) // tied


_IN_ORDER = (
    Room("cellar", 100, "easy"),
    Room("harbour", 250, "normal"),
    Room("express", 600, "hard"),
    Room("rooftop", 1500, "expert", 2000, 10),
    Room("palace", 4000, "expert", 3000, 12),
)
ROOMS = {room.name: room for room in _IN_ORDER}


def room_to_win_first(career: Career, room: Room) -> Room | None:
    at = _IN_ORDER.index(room)
    return _IN_ORDER[at - 1] if at and not career.wins.get(_IN_ORDER[at - 1].name) else None


def entry_fee(career: Career, room: Room) -> int:
    """The room's buy-in, except that the first room is free to a player who cannot pay."""
    return 0 if room is _IN_ORDER[0] and career.bankroll < room.buy_in else room.buy_in


def verify_entry(career: Career, room: Room, saved_games: Collection[str]) -> None:
    if career.entry in saved_games:
        raise ProblemError("circuit-one-at-a-time")
    if earlier := room_to_win_first(career, room):
        raise ProblemError("room-locked", room=Message(f"room-{earlier.name}"))
    if entry_fee(career, room) > career.bankroll:
        raise ProblemError("room-too-dear", fee=room.buy_in, chips=career.bankroll)


def entered(career: Career, room: Room, slot: str) -> Career:
    fee = entry_fee(career, room)
    # An entry that was never settled is a game given up, which is still a point on the curve.
    curve = career.curve.then(career.bankroll) if career.entry else career.curve
    return replace(
        career, bankroll=career.bankroll - fee, curve=curve, entry=slot, entry_was_free=not fee
    )


def circuit(base: Mode, room: Room) -> Mode:
    """A game in this room, which pays its prize if its buy-in was paid."""

    def settle(profile: Profile, finish: Finish) -> Profile:
        if profile.career.entry == finish.slot:
            profile = replace(profile, career=_settled(profile.career, room, finish))
        return base.settle(profile, finish)

    return replace(base, settle=settle)


def _settled(career: Career, room: Room, finish: Finish) -> Career:
    place, hands = finish.place, finish.hands
    bankroll = career.bankroll + room.prize(place, finish.places)
    career = replace(career, bankroll=bankroll, curve=career.curve.then(bankroll), entry="")
    if place != 1:
        return career
    return replace(
        career,
        wins={**career.wins, room.name: career.wins.get(room.name, 0) + 1},
        quickest={**career.quickest, room.name: min(career.quickest.get(room.name, hands), hands)},
        comebacks=career.comebacks + career.entry_was_free,
    )


def _won(room: str) -> Callable[[Career], bool]:
    return lambda career: room in career.wins


# The catalogue has each as ``trophy-NAME``, and how it is won as ``trophy-NAME-for``.
TROPHIES: dict[str, Callable[[Career], bool]] = {
    "profit": lambda career: career.curve.highest > FIRST_BANKROLL,
    **{name: _won(name) for name in ROOMS},
    "comeback": lambda career: career.comebacks > 0,
    "sprint": lambda career: any(hands <= SPRINT_HANDS for hands in career.quickest.values()),
    "habit": lambda career: sum(career.wins.values()) >= HABIT_WINS,
    "fortune": lambda career: career.curve.highest >= FORTUNE,
}


def trophies_won(career: Career) -> list[str]:
    return [name for name, is_won in TROPHIES.items() if is_won(career)]
