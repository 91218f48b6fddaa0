"""View models of the results, the collection and the high scores."""

from dataclasses import dataclass
from typing import Literal

from game.narration.cues import Cue, Sound
from game.poker.cards import Cards
from game.ui.models.pages import MenuModel

Part = Literal["result", "standings", "hand"]

# These are times in the staging of a result, in seconds. Its sounds and its picture share them.
COUNT_BEGINS, COUNT_SECONDS = 0.5, 1.0
_STAR_SECONDS, _HAND_SECONDS, _CHARM_SECONDS, _PRIZE_SECONDS = 0.22, 0.4, 0.16, 0.6
_SETTLING_SECONDS = 1.0
_MOST_PRIZES_WITH_HEADINGS = 4


@dataclass(frozen=True, slots=True)
class Standing:
    name: str
    note: str
    face: str  # This names a character or a person's face. It is empty if they have chosen none.
    expression: str = "idle"
    is_me: bool = False
    seat: int = 0  # Those with no face are given one in the order of their seats, as at the table.


@dataclass(frozen=True, slots=True)
class Prize:
    """Something that has just been won or opened."""

    heading: str
    name: str
    picture: str  # ``draw.art.prizes`` knows these names.
    sound: Sound = Cue.AWARD
    award: str = ""  # This is the title of the award that opened it, if one did.


@dataclass(frozen=True, slots=True)
class Summary:
    """What a results screen shows. A mode leaves out the parts that it does not have."""

    is_triumph: bool
    standings: tuple[Standing, ...]  # the winner first
    headline: str = ""  # This labels the amount, or stands in its place.
    amount: int | None = None
    note: str = ""
    stars: tuple[bool, ...] = ()
    new_stars: tuple[int, ...] = ()  # These are indices into ``stars``.
    hand: Cards = ()
    hand_name: str = ""
    charms: tuple[str, ...] = ()
    prizes: tuple[Prize, ...] = ()

    @property
    def has_many_prizes(self) -> bool:
        """Whether the prizes are too many for a heading each, and so share one."""
        return len(self.prizes) > _MOST_PRIZES_WITH_HEADINGS

    def star_time(self, order: int) -> float:
        return COUNT_BEGINS + (COUNT_SECONDS + 0.2) * bool(self.amount) + order * _STAR_SECONDS

    @property
    def hand_time(self) -> float:
        return self.star_time(len(self.new_stars))

    def charm_time(self, order: int) -> float:
        return self.hand_time + _HAND_SECONDS * bool(self.hand) + order * _CHARM_SECONDS

    def prize_time(self, order: int) -> float:
        return self.charm_time(len(self.charms)) + 0.1 + order * _PRIZE_SECONDS

    @property
    def seconds(self) -> float:
        return self.prize_time(len(self.prizes)) + _SETTLING_SECONDS


@dataclass(frozen=True, slots=True)
class ResultsModel:
    menu: MenuModel
    summary: Summary
    parts: tuple[
        Part | None, ...
    ]  # For each row, the part that it reads out, or None for a button.


@dataclass(frozen=True, slots=True)
class Exhibit:
    picture: str
    is_locked: bool = False
    progress: float | None = None  # This runs from 0 to 1.


@dataclass(frozen=True, slots=True)
class CollectionModel:
    menu: MenuModel
    tabs: tuple[str, ...]
    tab: int
    exhibits: tuple[Exhibit, ...]  # one for each row of the menu
    columns: int


@dataclass(frozen=True, slots=True)
class ScoreLine:
    face: str
    cleared: int | None = None
    charms: tuple[str, ...] = ()


@dataclass(frozen=True, slots=True)
class ScoresModel:
    menu: MenuModel  # It has no Back button in the title's demo.
    tabs: tuple[str, ...]
    tab: int
    lines: tuple[ScoreLine, ...]  # one for each row of the menu
    is_ranked: bool = True
