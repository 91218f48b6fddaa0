"""What is remembered of each player: statistics, a career, runs, deeds and rivals."""

import hashlib
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field, replace
from typing import Annotated, Any

from msgspec import Meta

from game.base.messages import Message, ProblemError
from game.poker.cards import DECK, Cards
from game.poker.habits import Habits, are_possible
from game.storage.decoding import decode
from game.storage.documents import Documents
from game.storage.play_style import PlayStyle
from game.storage.rivals import Count, Day, Rival, Score
from game.storage.settings import MAX_STORED_NAME_LENGTH, same_name

FIRST_BANKROLL = 500
FINISHED = -1  # in Profile.counted, marks a game whose result has been counted
_MOST_POINTS = 120

Amount = int | float  # with ``float`` alone, a bankroll of 500 would be read back as 500.0


@dataclass(frozen=True, slots=True)
class Curve:
    """A value over time. It keeps every ``step``-th value, and so never grows past a fixed size."""

    points: Annotated[tuple[Amount, ...], Meta(max_length=_MOST_POINTS)] = (0,)
    step: Annotated[int, Meta(ge=1)] = 1
    count: Count = 0
    last: Amount = 0
    highest: Amount = 0
    lowest: Amount = 0

    def then(self, value: float) -> "Curve":
        count, step = self.count + 1, self.step
        points = self.points if count % step else (*self.points, value)
        if len(points) > _MOST_POINTS:
            points, step = points[::2], 2 * step
        return Curve(points, step, count, value, max(self.highest, value), min(self.lowest, value))

    @property
    def samples(self) -> list[tuple[int, float]]:
        """Pairs of a position in the series and the value there, from the first to the latest."""
        kept = {at * self.step: value for at, value in enumerate(self.points)}
        return [*{**kept, self.count: self.last}.items()]


@dataclass(frozen=True, slots=True)
class Career:
    bankroll: Count = FIRST_BANKROLL
    curve: Curve = Curve((FIRST_BANKROLL,), 1, 0, *(FIRST_BANKROLL,) * 3)
    entry: str = ""  # the saved game whose buy-in has been paid
    entry_was_free: bool = False
    wins: dict[str, Count] = field(default_factory=dict)  # over its host, by room
    quickest: dict[str, Count] = field(default_factory=dict)  # fewest hands to win, by room
    comebacks: Count = 0  # wins from a free seat
    table_wins: Count = 0  # in the events that are not duels
    season: Annotated[int, Meta(ge=1)] = 1
    stars: tuple[str, ...] = ()  # this season's goals reached, each as ROOM-EVENT
    latest: str = ""  # the event last entered, in the same form
    progress: dict[str, Count] = field(default_factory=dict)  # what goals count, in that game
    games_to_rematch: Count = 0  # until a host will pay for another duel
    match: Score = field(default_factory=Score)  # against the champion
    scenes: tuple[str, ...] = ()  # of the story, seen this season


@dataclass(frozen=True, slots=True)
class RunScore:
    """An arcade run, as far as it has got."""

    slot: str  # its save, so that a run has one entry however often it is counted
    grade: Count = 1
    score: Count = 0
    cleared: Count = 0  # tables


@dataclass(frozen=True, slots=True)
class ArcadeRecords:
    best: tuple[RunScore, ...] = ()  # the highest few at each grade
    dailies: dict[str, RunScore] = field(default_factory=dict)  # first tries, by date
    streak: Count = 0  # days in a row, up to the last one
    last_day: Day = ""


@dataclass(frozen=True, slots=True)
class Profile:
    name: Annotated[str, Meta(max_length=MAX_STORED_NAME_LENGTH)]
    hands: Count = 0
    hands_won: Count = 0
    best_hand: Annotated[Cards, Meta(max_length=5)] = ()
    biggest_pot: Count = 0
    knockouts: Count = 0
    tournaments: Count = 0
    tournaments_won: Count = 0
    winnings: Curve = field(default_factory=Curve)  # in big blinds, hand by hand
    career: Career = field(default_factory=Career)
    # By saved game: the last hand counted, so that resuming counts nothing twice.
    counted: dict[str, int] = field(default_factory=dict)
    face: str = ""
    arcade: ArcadeRecords = field(default_factory=ArcadeRecords)
    deeds: dict[str, Count] = field(default_factory=dict)  # what the awards count, in any mode
    style: PlayStyle = field(default_factory=PlayStyle)
    rivals: dict[str, Rival] = field(default_factory=dict)  # by character
    reputation: dict[str, Habits] = field(default_factory=dict)  # what they know, by kind of table
    heard: dict[str, Count] = field(default_factory=dict)  # by remark: the hands played by then

    def has_played(self, slot: str) -> bool:
        return slot in self.counted or any(run.slot == slot for run in self.arcade.dailies.values())

    def having_done(self, deeds: Mapping[str, int]) -> "Profile":
        added = {name: self.deeds.get(name, 0) + count for name, count in deeds.items() if count}
        return replace(self, deeds=self.deeds | added)

    def having_reached(self, deeds: Mapping[str, int]) -> "Profile":
        """For deeds that keep their highest value."""
        higher = {name: value for name, value in deeds.items() if value > self.deeds.get(name, 0)}
        return replace(self, deeds=self.deeds | higher)


class Profiles(Documents[Profile]):
    folder_name = "profiles"
    version = 3

    def _decode(self, fields: dict[str, Any]) -> Profile:
        profile = decode(Profile, fields)
        if len(set(profile.best_hand) & set(DECK)) != len(profile.best_hand):
            raise ValueError("the best hand is not made of different cards")
        known = (profile.reputation, *(rival.habits for rival in profile.rivals.values()))
        if not all(are_possible(habits) for each in known for habits in each.values()):
            raise ValueError("some habits could not have been counted")
        if "deeds" not in fields:  # in version 1, what was played before there were awards counts
            earlier = {"hands": profile.hands, "pots": profile.hands_won}
            profile = profile.having_done({**earlier, "knockouts": profile.knockouts})
        return profile

    def find(self, name: str, notify: Callable[[Message], object]) -> Profile | None:
        return self.read(_file_name(name), notify)

    def playing(self, name: str, slot: str, notify: Callable[[Message], object]) -> Profile:
        """Whose a saved game is. One begun with no name goes to the name that inherited it."""
        own = self.find(name, notify) or Profile(name)
        if name or own.has_played(slot):
            return own
        return next((each for each in self.everyone(notify) if each.has_played(slot)), own)

    def everyone(self, notify: Callable[[Message], object]) -> list[Profile]:
        profiles = []
        for name in self.names():
            try:
                profiles.append(self.read(name, notify))
            except ProblemError as problem:
                notify(problem.message)
        return [profile for profile in profiles if profile]

    def keep(self, profile: Profile) -> None:
        self.write(_file_name(profile.name), profile)

    def create(self, name: str, notify: Callable[[Message], object]) -> None:
        """Make a profile if the name has none. It inherits whatever was played with no name."""
        if self.find(name, notify) is None:
            unnamed = self.find("", notify)
            self.keep(replace(unnamed, name=name) if unnamed else Profile(name))
            if unnamed:
                self.delete(_file_name(""))


def _file_name(name: str) -> str:
    """The file is named by a digest, so that a player's name never becomes a path."""
    return hashlib.sha256(same_name(name).encode(errors="replace")).hexdigest()[:16]
