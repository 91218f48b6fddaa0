"""The view model of a table, and of each set of controls that can stand in its corner."""

from __future__ import annotations

from dataclasses import dataclass
from typing import TYPE_CHECKING

from game.poker.cards import Card
from game.ui.models.targets import Button

if TYPE_CHECKING:  # the title is said before the rules are loaded
    from game.poker.moments import Moment


@dataclass(frozen=True, slots=True)
class ActionButtons:
    buttons: tuple[Button, ...]
    is_my_turn: bool


@dataclass(frozen=True, slots=True)
class ReplayButtons:
    buttons: tuple[Button, ...]


@dataclass(frozen=True, slots=True)
class LessonButton:
    button: Button


@dataclass(frozen=True, slots=True)
class HandOverPanel:
    name: str
    ready: Button


@dataclass(frozen=True, slots=True)
class ConfirmPanel:
    question: str
    cancel: Button
    confirm: Button


@dataclass(frozen=True, slots=True)
class RaisePanel:
    presets: tuple[Button, ...]
    slider: float  # from 0 to 1
    cancel: Button
    confirm: Button


@dataclass(frozen=True, slots=True)
class GuestPanel:
    """At a poker night, while nobody at the laptop is to act."""

    turn: str
    clock: str
    door: str  # the address, for a guest who has lost their page


Controls = (
    GuestPanel
    | ActionButtons
    | ReplayButtons
    | LessonButton
    | HandOverPanel
    | ConfirmPanel
    | RaisePanel
)


@dataclass(frozen=True, slots=True)
class CharmBadge:
    name: str
    label: str  # its name and what it does
    is_usable: bool  # on this very turn
    is_spent: bool


@dataclass(frozen=True, slots=True)
class Scoreboard:
    """An arcade run, as it stands after the moment on the table."""

    score: int
    points: int
    target: int
    heat: int
    hottest: int
    saved: int  # points of Patience, waiting for a hand that scores
    lives: int
    hand: int  # of this table's
    hands: int
    twist: str
    twist_does: str
    wanted_seat: int | None
    charms: tuple[CharmBadge, ...]
    charm_places: int
    secret: str  # what a charm has said in this hand
    secret_charm: str  # the one that said it
    foreseen: tuple[tuple[int, Card], ...]  # cards still to come, each with its place on the board
    ask_score: Button
    open_charms: Button


@dataclass(frozen=True, slots=True)
class OddsMeter:
    chance: float
    price: float  # the chance that a call needs; 0 if there is nothing to call
    has_caveat: bool  # those two do not settle it
    switch: Button


@dataclass(frozen=True, slots=True)
class AdvicePanel:
    action: str
    reason: str
    switch: Button


@dataclass(frozen=True, slots=True)
class Remark:
    seat: int
    text: str  # without the speaker's name


@dataclass(frozen=True, slots=True)
class TableModel:
    moment: Moment
    status: str
    top_buttons: tuple[Button, ...]
    controls: Controls
    look_at_cards: Button  # for a turn in a shared game, while the cards are face down
    log: tuple[str, ...]  # the latest line first
    secret: str = ""  # shown in place of the caption, for one person's eyes
    scoreboard: Scoreboard | None = None
    award: str = ""  # one that has just been won, by its name in the catalogue's keys
    odds: OddsMeter | None = None
    advice: AdvicePanel | None = None
    questions: tuple[Button, ...] = ()  # in the odds meter's place
    goal: str = ""  # of a Circuit event, with how it stands
    remark: Remark | None = None
    tells: tuple[int, ...] = ()  # the seats whose characters have made their gesture on this street
