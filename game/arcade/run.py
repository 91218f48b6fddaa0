"""The saved state of an arcade run, and the events that the arcade adds to a hand.

It refers to charms, kits and twists by name, and holds nothing that its player may not see.
"""

import math
from dataclasses import dataclass, replace
from datetime import date
from typing import ClassVar, Literal, TypeGuard

from game.poker.cards import Card, Cards
from game.poker.events import ModeEvent
from game.poker.ranking import Category
from game.poker.record import GameRecord
from game.poker.setup import ModeState

ME = 0  # the player's seat
ARCADE_SEATS = 4  # No table has more.
# Points, heat and scores stop here, so that every number can be said, drawn and saved.
LARGEST = 999_999_999_999
MOST_SWAPS = 12  # With more at one table, a hand could use up the deck.
SLEEVE = "sleeve"  # A swap is requested and recorded as a use of this name.

Stage = Literal["table", "shop", "door", "won", "over"]
Source = Literal["feat", "mark", "charm", "kit", "twist"]
Effect = Literal["points", "heat", "times", "coins"]
UseKind = Literal["cards", "ahead", "coming", "hole", "board", "nothing"]
Outcome = Literal["won", "lost", "folded"]


@dataclass(frozen=True, slots=True)
class Door:
    """One way to a table: its room, its opponents, its rule and the reward for clearing it."""

    room: str = "cellar"
    opponents: tuple[str, ...] = ()
    twist: str = ""  # At a boss's table, this is the boss's name.
    reward: str = ""
    ante: int = 10  # This is before the twist changes it. Stacks are counted in antes.


@dataclass(frozen=True, slots=True)
class HeldCharm:
    name: str
    count: int = 0  # the counter of a charm that grows
    is_spent: bool = False  # The charm's power has been used at this table.
    is_asleep: bool = False  # A boss has put it out of action.


@dataclass(frozen=True, slots=True)
class Mark:
    """A mark on all four cards of one rank."""

    name: str
    rank: int


@dataclass(frozen=True, slots=True)
class Offer:
    """One thing on sale. A charm has a name, a level has a number, and a mark has both."""

    kind: Literal["charm", "level", "mark"]
    name: str = ""
    number: int = 0  # a level's kind of hand, or a mark's rank


@dataclass(frozen=True, slots=True)
class UseResult:
    """What a swap, or the use of a charm, revealed or changed in this hand."""

    name: str
    kind: UseKind
    seats: tuple[int, ...] = ()
    cards: tuple[Cards, ...] = ()  # one entry for each seat, or a single one if it names no seat
    place: int = 0  # the position on the board of the first of the cards
    hole_before: Cards = ()
    board_before: Cards = ()


@dataclass(frozen=True, slots=True)
class ScoreStep:
    """One line of a hand's score, with the points and the heat as they stand after it."""

    source: Source
    name: str
    effect: Effect
    amount: int | float
    points: int
    heat: int
    cards: Cards = ()  # These cards earned the step.


@dataclass(frozen=True, slots=True)
class Tally:
    """The score of one hand, which is its points times its heat."""

    first_heat: int = 1
    kind: Category = Category.HIGH_CARD
    steps: tuple[ScoreStep, ...] = ()

    @property
    def points(self) -> int:
        return self.steps[-1].points if self.steps else 0

    @property
    def heat(self) -> int:
        return self.steps[-1].heat if self.steps else self.first_heat

    @property
    def total(self) -> int:
        return min(self.points * self.heat, LARGEST)

    @property
    def coins(self) -> int:
        return sum(int(step.amount) for step in self.steps if step.effect == "coins")

    def step_of(self, charm: str) -> ScoreStep | None:
        return next((s for s in self.steps if (s.source, s.name) == ("charm", charm)), None)

    def then(
        self, source: Source, name: str, effect: Effect, amount: float, cards: Cards = ()
    ) -> "Tally":
        """Return the tally with one more step, unless that step would change nothing."""
        if amount == (1 if effect == "times" else 0):
            return self
        amount, points, heat = min(amount, LARGEST), float(self.points), float(self.heat)
        if effect == "points":
            points += amount
        elif effect == "heat":
            heat += amount
        elif effect == "times" and amount > 1:
            heat *= amount
        elif effect == "times":  # A penalty comes off the points, since a heat of 1 cannot fall.
            points *= amount
        amount = int(amount) if amount == int(amount) else round(amount, 2)
        step = ScoreStep(source, name, effect, amount, _whole(points), _whole(heat), cards)
        return Tally(self.first_heat, self.kind, (*self.steps, step))


def halved(heat: int) -> int:
    return (heat + 1) // 2


def _whole(value: float) -> int:
    """Round up, so that a multiplier always adds something."""
    return min(math.ceil(round(value, 6)), LARGEST)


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
class Run(ModeState):
    """The state of a run. In a record, it is the state before the current hand is scored."""

    mode: ClassVar[str] = "arcade"

    # These are fixed when the run begins.
    grade: int = 1
    kit: str = ""
    daily: Daily | None = None
    pool: tuple[str, ...] = ()  # the charms that may be offered
    is_first: bool = False  # The player's first run opens with a set hand.

    # The way through the tables.
    stage: Stage = "table"
    table: int = 1  # the number of the table in play, or just played
    cleared: int = 0
    route: tuple[tuple[Door, ...], ...] = ()  # each table's doors, or the one that was taken
    lives: int = 1
    score: int = 0
    best_hand: int = 0  # the most points from one hand

    # What the player has built.
    heat: int = 1
    coins: int = 0
    charms: tuple[HeldCharm, ...] = ()
    levels: tuple[Category, ...] = ()  # Each entry raises that kind of hand by one level.
    marks: tuple[Mark, ...] = ()
    sleeve: Card | None = None  # This is None only for an onlooker.
    extra_swaps: int = 0  # swaps added to every table by rewards
    spent: int = 0  # coins spent in the whole run

    # This attempt at the table.
    misses: int = 0  # earlier attempts at it
    points: int = 0
    hands: int = 0
    hands_played: int = 0
    swaps: int = 0  # swaps left
    wins: tuple[Category, ...] = ()  # the kind of hand of each pot won
    uses: tuple[UseResult, ...] = ()  # in this hand only
    last: Tally | None = None
    last_cards: tuple[tuple[str, Cards], ...] = ()  # each opponent's name and cards

    # This visit to the shop.
    stock: tuple[Offer, ...] = ()
    rerolls: int = 0

    @property
    def door(self) -> Door:
        return self.route[self.table - 1][0]

    @property
    def hands_left(self) -> int:
        """The number of hands not yet scored, which includes any hand in play."""
        return self.hands - self.hands_played

    @property
    def swaps_made(self) -> int:
        """The number of swaps in this hand."""
        return sum(use.name == SLEEVE for use in self.uses)

    @property
    def sleeved(self) -> Cards:
        """The card up the sleeve, or no card for an onlooker."""
        return () if self.sleeve is None else (self.sleeve,)

    @property
    def is_at_set_hand(self) -> bool:
        return self.is_first and (self.table, self.misses, self.hands_played) == (1, 0, 0)

    def mark_on(self, rank: int) -> str:
        return next((mark.name for mark in self.marks if mark.rank == rank), "")

    def for_onlookers(self) -> "Run":
        """Return the run without the cards that only its player knows."""
        return replace(self, sleeve=None, uses=())


# The saved game of one table in a run. Its seed decides every card, door and offer.
RunRecord = GameRecord[Run]


def is_run(record: GameRecord) -> TypeGuard[RunRecord]:
    return isinstance(record.mode_state, Run)


Ending = Literal["cleared", "short", "broke"]


@dataclass(frozen=True, slots=True)
class HandBegan(ModeEvent):
    run: Run


@dataclass(frozen=True, slots=True)
class Used(ModeEvent):
    """The player has swapped a card, or used a charm."""

    result: UseResult
    run: Run


@dataclass(frozen=True, slots=True)
class TurnedOver(ModeEvent):
    """The opponents' cards are turned over. The snapshot after it has all of them exposed."""

    seats: tuple[int, ...]  # those who were in the hand at the player's last decision
    cards: tuple[tuple[str, Cards], ...]  # each opponent's name and cards
    folded_the_best: bool


@dataclass(frozen=True, slots=True)
class CountingUp(ModeEvent):
    tally: Tally


@dataclass(frozen=True, slots=True)
class Scored(ModeEvent):
    """A hand is over. This event follows every hand, even one with no points."""

    outcome: Outcome
    tally: Tally
    before: Run
    run: Run
    deeds: tuple[str, ...] = ()  # The profile counts these, and a boss remarks on them.


@dataclass(frozen=True, slots=True)
class Restacked(ModeEvent):
    """Every opponent is out before the target is reached, so the next hand has fresh stacks."""


@dataclass(frozen=True, slots=True)
class TableEnded(ModeEvent):
    ending: Ending
    before: Run
    run: Run
    pay: tuple[tuple[str, int], ...] = ()  # each reason for coins, and how many it pays
