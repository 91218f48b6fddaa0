"""A game as data: its rules, its options, its mode's state, and where it stands.

All of this is public, so any client may be sent it. The seed and the deck are in ``record.py``.
"""

import random
from dataclasses import KW_ONLY, dataclass, field
from typing import ClassVar

from game.poker.habits import Habits
from game.poker.house_rules import STANDARD, HouseRules
from game.poker.stakes import Breaks, CashLimits, Positions, Prizes, Stakes, positions_for
from game.poker.view import Departed, Player


@dataclass(frozen=True, slots=True)
class Setup:
    """Who plays, and under which rules."""

    players: tuple[Player, ...]
    stack: int  # At a cash table, this is what a person sits down with.
    _: KW_ONLY
    hands_per_level: int = 8
    antes: bool = False
    rules: HouseRules = STANDARD
    rebuys: int = 0  # for each player
    rebuy_levels: int = 3
    cash: CashLimits | None = None  # This is None in a tournament.
    stakes: Stakes | None = None  # Fixed stakes replace a tournament's rising ones.
    prizes: Prizes | None = None  # This is None where only chips count.
    # Several people follow the game, so a person's losing cards are mucked and stay secret.
    is_shared: bool = False
    seconds_per_level: int = 0  # If this is not 0, it replaces ``hands_per_level``.
    levels: tuple[Stakes, ...] = ()  # A host's own levels replace the usual ones.
    breaks: Breaks = ()

    @property
    def people(self) -> list[int]:
        return [seat for seat, player in enumerate(self.players) if player.is_person]

    @property
    def buy_ins(self) -> range:
        """The amounts that a latecomer may sit down with."""
        least, most = (self.cash.least, self.cash.most) if self.cash else (self.stack, self.stack)
        return range(least, most + 1)

    def first_stack(self, seat: int) -> int:
        return self.cash.most if self.cash and not self.players[seat].is_person else self.stack


@dataclass(frozen=True, slots=True)
class Options:
    """The opponents' level and the player's aids. The rules read none of them."""

    level: str = "normal"
    odds: bool = True
    coach: bool = True
    hints: bool = False  # The coach speaks at each turn without being asked.
    tells: bool = False  # The characters make gestures that hint at their cards.


@dataclass(frozen=True, slots=True)
class ModeState:
    """What a mode adds to a saved game. A free table adds nothing; other modes subclass this."""

    mode: ClassVar[str] = "free-table"  # This tag is saved, and selects the mode.

    def __init_subclass__(cls) -> None:
        STATE_TYPES[vars(cls)["mode"]] = cls

    def fits(self, setup: Setup) -> bool:
        """Return whether a save could hold this state and this set-up. If not, it is damaged."""
        return not setup.is_shared and len(setup.people) == 1


STATE_TYPES = {ModeState.mode: ModeState}  # Each subclass adds itself, under its tag.
DEFAULT_OPTIONS, FREE_TABLE = Options(), ModeState()


@dataclass(frozen=True, slots=True)
class Standing:
    """Where a game stands before a hand. Each tuple is by seat."""

    hand_number: int
    stacks: tuple[int, ...]
    places: tuple[int | None, ...]
    positions: Positions
    habits: tuple[Habits, ...] = ()  # This is empty while nothing has been seen.
    # These are the chips brought, less any taken away. Empty means one starting stack each.
    bought: tuple[int, ...] = ()
    away: tuple[int, ...] = ()  # These seats at a cash table keep their chips, and are dealt out.
    departed: tuple[Departed, ...] = ()
    seconds: int = 0  # This is the time played so far, where the blinds go by the clock.
    blinds_rose: bool = False  # The clock has brought a new level since the last hand.


@dataclass(frozen=True, slots=True)
class Trade:
    """A re-buy or a top-up after a hand. A trade of no chips means leaving the table."""

    seat: int
    chips: int = 0
    newcomer: Player | None = None  # This player takes the seat over.
    habits: Habits = field(default_factory=Habits)  # These are the newcomer's known habits.


def random_stream(seed: int, *purpose: int | str) -> random.Random:
    """Return a generator for one purpose, so that no use of chance disturbs another."""
    return random.Random(":".join(map(str, (seed, *purpose))))


def first_standing(setup: Setup, seed: int) -> Standing:
    count = len(setup.players)
    stacks = tuple(setup.first_stack(seat) for seat in range(count))
    big_blind = random_stream(seed, "button").randrange(count)
    return Standing(1, stacks, (None,) * count, positions_for(big_blind, stacks), (), stacks)
