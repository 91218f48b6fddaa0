"""The view model of a table, and of each set of controls that can appear in its corner."""

from __future__ import annotations

from dataclasses import dataclass
from typing import TYPE_CHECKING

from game.poker.cards import Card
from game.ui.models.targets import Button
from game.ui.models.training import AnswerCard

if TYPE_CHECKING:  # The title is said before the rules are loaded.
    from game.arcade.run import ScoreStep, Tally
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
    slider: float  # The position runs from 0 to 1.
    cancel: Button
    confirm: Button


@dataclass(frozen=True, slots=True)
class GuestPanel:
    """Replaces the buttons at a poker night while nobody at the laptop is to act."""

    turn: str
    clock: str
    door: str  # This is the address, for a guest who needs to rejoin.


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
    label: str  # This gives the charm's name and its effect.
    worth: ScoreStep | None  # This is what it would add to a win as things stand.
    is_usable: bool  # The charm can be used on this turn.
    is_spent: bool
    is_asleep: bool


@dataclass(frozen=True, slots=True)
class Sleeve:
    card: Card
    swaps: int  # swaps left
    label: str
    # While a swap can be made, each of the player's two cards is a button that makes it.
    buttons: tuple[Button, ...] = ()
    hint: str = ""  # This names the hand that a swap would make, if that is of a better kind.


@dataclass(frozen=True, slots=True)
class Scoreboard:
    """The state of an arcade run after the moment that the table is showing."""

    score: int
    points: int
    target: int
    heat: int
    coins: int
    lives: int
    hand: int  # This is the number of the hand at this table, out of ``hands``.
    hands: int
    twist: str
    twist_does: str
    boss: str  # This is the boss's name, at a boss's table.
    wanted_seat: int | None
    charms: tuple[CharmBadge, ...]
    charm_places: int
    sleeve: Sleeve | None
    marks: tuple[tuple[int, str], ...]  # each marked rank, with the name of its mark
    stake: Tally | None  # This is what winning a showdown would score, while the player is in.
    stake_if_they_fold: Tally | None  # This is None unless it is possible, and different.
    stake_in_words: str
    limit: int | None  # A boss lets a win count for no more than this, if that is too few.
    secret: str  # This is what a charm has revealed in this hand.
    secret_charm: str  # This is the charm that revealed it.
    # These are revealed cards that are still to come, each with its position on the board.
    foreseen: tuple[tuple[int, Card], ...]
    ask_score: Button
    open_charms: Button
    is_sizing_bet: bool = False  # The stake counts the bet, and one call of it.


@dataclass(frozen=True, slots=True)
class OddsMeter:
    chance: float
    price: float  # A call needs this chance. It is 0 if there is nothing to call.
    has_caveat: bool  # The chance and the price alone do not settle the decision.
    switch: Button


@dataclass(frozen=True, slots=True)
class AdvicePanel:
    action: str
    reason: str
    switch: Button


@dataclass(frozen=True, slots=True)
class SpeechBubble:
    seat: int
    text: str  # The text does not include the speaker's name.


@dataclass(frozen=True, slots=True)
class TableModel:
    moment: Moment
    status: str
    top_buttons: tuple[Button, ...]
    controls: Controls
    look_at_cards: Button  # This is used in a shared game, while the player's cards are face down.
    log: tuple[str, ...]  # The latest line comes first.
    is_log_open: bool = False  # By eye, the log is in a drawer.
    secret: str = ""  # This replaces the caption, and is meant for one person only.
    scoreboard: Scoreboard | None = None
    award: str = ""  # This names an award that has just been won, as in ``award-NAME``.
    award_picture: str = ""  # This is the picture of its prize.
    award_prize: str = ""  # This names what the award opens.
    odds: OddsMeter | None = None
    advice: AdvicePanel | None = None
    questions: tuple[Button, ...] = ()  # These are drawn in place of the odds meter.
    goal: str = ""  # This gives a Circuit event's goal and the progress towards it.
    has_star: bool = False  # The goal has been reached.
    remark: SpeechBubble | None = None
    answer: AnswerCard | None = None  # This follows a question in a review or in practice.
    # The characters in these seats have shown their tell on this street.
    tells: tuple[int, ...] = ()
