"""A run as data. It names its charms and twists, and holds nothing that its player may not see."""

from dataclasses import dataclass
from datetime import date
from typing import Literal

from game.poker.cards import Cards
from game.poker.setup import GameRecord

ME = 0  # the player's seat
MOST_SEATS = 4

Stage = Literal["table", "charm", "door", "won", "over"]
Source = Literal["feat", "twist", "charm"]
SecretKind = Literal["cards", "ahead", "chance", "kinds", "coming", "hole", "board", "nothing"]


@dataclass(frozen=True, slots=True)
class Door:
    opponents: tuple[str, ...] = ()
    twist: str = ""
    reward: str = ""


@dataclass(frozen=True, slots=True)
class Held:
    name: str
    is_spent: bool = False  # at this table
    count: int = 0  # for a charm that grows


@dataclass(frozen=True, slots=True)
class Secret:
    """What a charm has told the player in this hand, or has changed."""

    charm: str
    kind: SecretKind
    seats: tuple[int, ...] = ()
    cards: tuple[Cards, ...] = ()  # one entry for each seat, or a single one if it names no seat
    values: tuple[int, ...] = ()  # likewise
    actions_before: int = 0  # in the hand, when it was used
    hole_before: Cards = ()
    board_before: Cards = ()


@dataclass(frozen=True, slots=True)
class ScoreStep:
    """One line of a hand's sum."""

    source: Source
    name: str
    points: int
    doubles: bool = False  # its points are all those before it, once more


@dataclass(frozen=True, slots=True)
class Tally:
    """How one hand was scored."""

    steps: tuple[ScoreStep, ...] = ()
    heat: int = 1  # the multiplier, as it stood during the hand
    turned_over: tuple[tuple[str, Cards], ...] = ()  # each opponent's name and cards

    @property
    def subtotal(self) -> int:
        return sum(step.points for step in self.steps)

    @property
    def total(self) -> int:
        return self.subtotal * self.heat

    @property
    def feats(self) -> list[str]:
        """Those that were earned by play, which chips won are not."""
        return [step.name for step in self.steps if step.source == "feat" and step.name != "chips"]


def is_date(text: str) -> bool:
    try:
        return date.fromisoformat(text).isoformat() == text
    except ValueError:
        return False


@dataclass(frozen=True, slots=True)
class Daily:
    date: str  # YYYY-MM-DD
    is_first_try: bool = True
    is_on_the_day: bool = True


@dataclass(frozen=True, slots=True)
class Run:
    grade: int = 1
    daily: Daily | None = None
    pool: tuple[str, ...] = ()  # the charms that may be offered, fixed when the run began
    stage: Stage = "table"
    table: int = 1  # in play, or just cleared
    misses: int = 0  # at this table
    hands_played: int = 0  # in this try at the table
    door: Door = Door()
    lives: int = 3
    heat: int = 1
    patience: int = 0  # weak starts folded, which the next hand that scores is paid for
    points: int = 0  # towards this table's target
    score: int = 0
    cleared: int = 0  # tables
    best_hand: int = 0  # the most points from one hand
    charms: tuple[Held, ...] = ()
    picks: int = 0  # charms still to be taken from the offer
    extra_hands: int = 0  # at this table, as the last one's reward
    secrets: tuple[Secret, ...] = ()
    last: Tally | None = None


@dataclass(frozen=True, slots=True)
class RunRecord(GameRecord):
    """A table of a run. ``run`` is as it stood before this hand's score; the set-up's seed decides
    every card, door and offer."""

    run: Run = Run()
