"""Every sound that the game can make, apart from speech and music."""

from dataclasses import dataclass
from enum import Enum
from typing import Literal


class Cue(Enum):
    """A sound effect. Its value names its files in sounds/, and ``cue-VALUE`` describes it."""

    MY_TURN = "my-turn"
    SHUFFLE = "shuffle"
    DEAL = "deal"
    CARD_TURN = "card-turn"
    KNOCK = "knock"
    FEW_CHIPS = "chips-few"
    SOME_CHIPS = "chips-some"
    MANY_CHIPS = "chips-many"
    FOLD = "fold"
    ALL_IN = "all-in"
    HEARTBEAT = "heartbeat"
    PEEL = "card-peel"
    AHEAD = "ahead"
    BEHIND = "behind"
    SWEEP = "sweep"
    RAKE = "rake"
    POT_WON = "pot-won"
    POT_LOST = "pot-lost"
    BLINDS_UP = "blinds-up"
    PLAYER_OUT = "player-out"
    VICTORY = "victory"
    MENU_MOVE = "menu-move"
    SELECT = "select"
    REFUSAL = "refusal"
    AWARD = "award"
    RUN_START = "run-start"
    SMALL_TOTAL = "total-small"
    BIG_TOTAL = "total-big"
    HUGE_TOTAL = "total-huge"
    VAST_TOTAL = "total-vast"
    SWAP = "swap"
    COIN = "coin"
    SHOP = "shop"
    SOLD = "sold"
    REROLL = "reroll"
    LEVEL_UP = "level-up"
    CHARM_SLEEPS = "charm-sleeps"
    CHARM_WAKES = "charm-wakes"
    BOSS_BEATEN = "boss-beaten"
    HEAT_LOST = "heat-lost"
    LAST_HAND = "last-hand"
    TABLE_CLEARED = "table-cleared"
    LIFE_LOST = "life-lost"
    RUN_OVER = "run-over"
    CHARM_TAKEN = "charm-taken"
    DOOR = "door"
    HIGH_SCORE = "high-score"


@dataclass(frozen=True, slots=True)
class FamilySound:
    """A sound from a family, such as one charm's sound. Each family is a folder in sounds/."""

    family: Literal["feats", "charms", "marks", "kits", "twists", "heat", "count", "tells"]
    name: str | int

    @property
    def value(self) -> str:
        return f"{self.family}/{self.name}"


Sound = Cue | FamilySound


@dataclass(frozen=True, slots=True)
class TimedCue:
    cue: Sound
    delay: float = 0.0
    pan: float = 0.0
