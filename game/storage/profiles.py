"""What is remembered of each player: statistics, a career, arcade scores, awards and rivals."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field, replace
from typing import Annotated

from msgspec import Meta

from game.poker.cards import Cards
from game.poker.habits import Habits
from game.storage.settings import MAX_STORED_NAME_LENGTH

# These bounds are checked when a profile is read, on top of the general ones in ``decode``.
Count = Annotated[int, Meta(ge=0)]
Day = Annotated[str, Meta(pattern=r"^(\d{4}-\d\d-\d\d)?$")]


@dataclass(frozen=True, slots=True)
class Score:
    mine: Count = 0
    theirs: Count = 0

    def plus(self, mine: int, theirs: int) -> "Score":
        return Score(self.mine + mine, self.theirs + theirs)


@dataclass(frozen=True, slots=True)
class Knockout:
    day: Day
    was_mine: bool


@dataclass(frozen=True, slots=True)
class Rival:
    """The player's record against one character."""

    hands: Count = 0  # hands played together
    finishes: Score = Score()  # tournaments in which each outlasted the other
    pots: Score = Score()  # pots won after the other had chosen to put chips in
    knockouts: Score = Score()
    biggest_pot: int = 0  # This is negative if the character won it.
    last_knockout: Knockout | None = None
    sightings: Count = 0  # hands in which their habit showed
    tells_strong: Count = 0  # gestures made with cards that were later shown
    tells_weak: Count = 0
    habits: dict[str, Habits] = field(default_factory=dict)  # by kind of table


@dataclass(frozen=True, slots=True)
class RetiredCounts:
    """Nothing reads these. They stay because a profile with an unknown field is refused."""

    hands: Count = 0
    entered: Count = 0
    raised: Count = 0
    limped: Count = 0
    showdowns: Count = 0
    faced: Count = 0
    called: Count = 0
    folded: Count = 0


@dataclass(frozen=True, slots=True)
class Luck:
    all_ins: Count = 0
    big_blinds: int | float = 0  # won in all-ins, beyond the expected value


@dataclass(frozen=True, slots=True)
class PlayStyle:
    # These three are kept as an earlier release left them. Training now counts from the histories.
    by_position: dict[str, RetiredCounts] = field(default_factory=dict)
    by_game: dict[str, RetiredCounts] = field(default_factory=dict)
    by_size: dict[str, RetiredCounts] = field(default_factory=dict)
    luck: Luck = Luck()


FIRST_BANKROLL = 500
JOINED = "joined-"  # In Profile.counted, this begins the name of a game that has no save here.
FINISHED = -1  # In Profile.counted, this marks a game whose result has been counted.
MOST_CURVE_POINTS = 120
_BEST_RUNS_KEPT = 10  # at each grade
_HIGH_MARKS = (
    *("best-hand-points", "daily-streak", "furthest-table", "grade-won", "highest-heat"),
    *("most-coins", "pot-in-big-blinds", "tables-beyond", "lesson-", "drill-"),
)

Amount = int | float  # With ``float`` alone, a bankroll of 500 would be read back as 500.0.


@dataclass(frozen=True, slots=True)
class Curve:
    """A value over time. It keeps every ``step``-th value, and so never grows past a fixed size."""

    points: Annotated[tuple[Amount, ...], Meta(max_length=MOST_CURVE_POINTS)] = (0,)
    step: Annotated[int, Meta(ge=1)] = 1
    count: Count = 0
    last: Amount = 0
    highest: Amount = 0
    lowest: Amount = 0

    def then(self, value: float) -> "Curve":
        """Return the curve with one more value."""
        count, step = self.count + 1, self.step
        points = self.points if count % step else (*self.points, value)
        if len(points) > MOST_CURVE_POINTS:
            points, step = points[::2], 2 * step
        return Curve(points, step, count, value, max(self.highest, value), min(self.lowest, value))

    def at(self, position: int) -> float:
        """Return the value kept at or before this position in the series."""
        if position >= self.count or not self.points:
            return self.last
        return self.points[min(position // self.step, len(self.points) - 1)]

    @property
    def samples(self) -> list[tuple[int, float]]:
        """Pairs of a position in the series and the value there, from the first to the latest."""
        kept = {at * self.step: value for at, value in enumerate(self.points)}
        return [*{**kept, self.count: self.last}.items()]


@dataclass(frozen=True, slots=True)
class Career:
    """A player's progress on the Circuit."""

    bankroll: Count = FIRST_BANKROLL
    curve: Curve = Curve((FIRST_BANKROLL,), 1, 0, *(FIRST_BANKROLL,) * 3)
    entry: str = ""  # the saved game whose buy-in has been paid
    entry_was_free: bool = False
    # The host who paid for a free entry takes this percentage of its winnings.
    hosts_share: Annotated[int, Meta(ge=0, le=100)] = 0
    wins: dict[str, Count] = field(default_factory=dict)  # victories over the host, by room
    quickest: dict[str, Count] = field(default_factory=dict)  # fewest hands to win, by room
    comebacks: Count = 0  # wins from a free seat
    table_wins: Count = 0  # wins in events other than duels
    season: Annotated[int, Meta(ge=1)] = 1
    stars: tuple[str, ...] = ()  # this season's goals reached, each as ROOM-EVENT
    latest: str = ""  # the event last entered, in the same form
    progress: dict[str, Count] = field(default_factory=dict)  # that game's counts, by kind of goal
    games_to_rematch: Count = 0  # games to play before a host will pay for another duel
    match: Score = field(default_factory=Score)  # duels won and lost in the current match
    scenes: tuple[str, ...] = ()  # the cutscenes seen this season


@dataclass(frozen=True, slots=True)
class RunScore:
    """An arcade run, as far as it has got."""

    slot: str  # This names its save, so that a run has one entry however often it is counted.
    grade: Count = 1
    score: Count = 0
    cleared: Count = 0  # tables
    charms: Annotated[tuple[str, ...], Meta(max_length=8)] = ()


@dataclass(frozen=True, slots=True)
class ArcadeRecords:
    best: tuple[RunScore, ...] = ()  # the highest few at each grade
    dailies: dict[str, RunScore] = field(default_factory=dict)  # first tries, by date
    days: tuple[Day, ...] = ()  # the days on which that day's run was played, for streaks
    # These two hold the scores made before the arcade had a sleeve and a shop.
    classic_best: tuple[RunScore, ...] = ()
    classic_dailies: dict[str, RunScore] = field(default_factory=dict)


def best_runs(runs: Iterable[RunScore]) -> tuple[RunScore, ...]:
    """Return the highest few at each grade."""
    by_grade: dict[int, list[RunScore]] = {}
    for run in sorted(runs, key=lambda run: (run.grade, -run.score)):
        by_grade.setdefault(run.grade, []).append(run)
    return tuple(run for best in by_grade.values() for run in best[:_BEST_RUNS_KEPT])


def is_high_mark(stat: str) -> bool:
    """Whether a stat keeps its highest value. Any other is a count."""
    return stat.startswith(_HIGH_MARKS)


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
    # This holds the last hand counted in each saved game, so that resuming counts nothing twice.
    counted: dict[str, int] = field(default_factory=dict)
    face: str = ""
    arcade: ArcadeRecords = field(default_factory=ArcadeRecords)
    # These are the stats: named counts or highest values, such as "knockouts". Awards use them.
    deeds: dict[str, Count] = field(default_factory=dict)
    style: PlayStyle = field(default_factory=PlayStyle)
    rivals: dict[str, Rival] = field(default_factory=dict)  # by character
    # These are the player's habits as the characters know them, by kind of table.
    reputation: dict[str, Habits] = field(default_factory=dict)
    # For each remark at the table, this is the number of hands played when it was last heard.
    heard: dict[str, Count] = field(default_factory=dict)
    inherited: str = ""  # a digest of the unnamed profile that was last merged into this one

    def having_done(self, stats: Mapping[str, int]) -> "Profile":
        added = {name: self.deeds.get(name, 0) + count for name, count in stats.items() if count}
        return replace(self, deeds=self.deeds | added)

    def having_reached(self, stats: Mapping[str, int]) -> "Profile":
        assert all(map(is_high_mark, stats)), "Merging two profiles would add these stats up."
        higher = {name: value for name, value in stats.items() if value > self.deeds.get(name, 0)}
        return replace(self, deeds=self.deeds | higher)
