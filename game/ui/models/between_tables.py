"""View models of the arcade's screens between two tables: the shop, the route and an entrance."""

from __future__ import annotations

from dataclasses import dataclass
from typing import TYPE_CHECKING, Literal

from game.poker.cards import Cards
from game.ui.models.table import CharmBadge
from game.ui.models.targets import Button, Target

if TYPE_CHECKING:  # The title is said before the rules are loaded.
    from game.arcade.run import ScoreStep
    from game.poker.view import Player


@dataclass(frozen=True, slots=True)
class Ware:
    """One thing on the shop's counter."""

    name: str
    kind: str  # This gives a charm's rarity and family, or says what else the thing is.
    does: str
    frame: Literal["common", "uncommon", "rare", "level", "mark"]
    picture: str
    cards: Cards = ()  # These show a kind of hand, or a card that bears the mark.
    mark: str = ""
    step: ScoreStep | None = None  # This is the number in ``does``, to be seen at a glance.
    price: int = 0
    is_affordable: bool = True
    is_mine: bool = False  # The price is then what the shop pays.
    target: Target | None = None


@dataclass(frozen=True, slots=True)
class Upgrade:
    """A hand level or a mark that the player owns."""

    picture: str
    name: str
    label: str  # This gives the name and what it does.


@dataclass(frozen=True, slots=True)
class DoorSign:
    name: str
    twist: str
    room: str
    opponents: tuple[Player, ...]
    points: int  # the table's target
    rule: str
    reward: str  # This names one of the route's rewards, or is empty.
    is_boss: bool


@dataclass(frozen=True, slots=True)
class ShopChange:
    """What last happened in the shop, for the picture to animate."""

    kind: Literal["opened", "rerolled", "bought", "sold", "moved", "dropped", "turned"]
    coins_before: int
    ware: Ware | None = None  # This is the thing that was bought,
    place: int = 0  # and this was its place on the counter.
    charms_before: tuple[str, ...] = ()


@dataclass(frozen=True, slots=True)
class ShopModel:
    step: int  # Each change has a new number, which restarts the animation.
    change: ShopChange
    title: str
    menu: Button
    focus: Target | None
    coins: int
    lives: int
    interest: str
    saving: str  # This explains the interest.
    wares: tuple[Ware | None, ...]  # A ware that has been bought leaves its place empty.
    choices: tuple[Button, ...]  # These are offered while a charm is moved or sold.
    charms: tuple[CharmBadge, ...]
    charm_places: int
    upgrades: tuple[Upgrade, ...]
    next_table: str
    next_doors: tuple[DoorSign, ...]
    boss: DoorSign | None
    boss_waits: str
    note: str  # This describes what has the focus.
    hint: str
    # These are missing while a charm is moved or sold.
    charm_targets: tuple[Target, ...] = ()
    reroll: Button | None = None
    reroll_price: int = 0
    route: Target | None = None
    leave: Button | None = None
    wanted: Ware | None = None  # Room is being made for this.


@dataclass(frozen=True, slots=True)
class RouteStop:
    number: int
    doors: tuple[DoorSign, ...]  # A table that has been cleared has only the door that was taken.


@dataclass(frozen=True, slots=True)
class RouteModel:
    title: str
    intro: str
    menu: Button
    stops: tuple[RouteStop, ...]
    number: int  # The doors of this table are the menu's items.
    focus: int


@dataclass(frozen=True, slots=True)
class EntranceModel:
    title: str
    line: str
    boss: DoorSign
    menu: Button
    sit_down: Button
