"""Advice for one decision, and the record of a decision made."""

from dataclasses import dataclass
from typing import Literal

from game.poker.actions import Action
from game.poker.cards import Cards

Reason = Literal[
    "price",
    "too-dear",
    "value",
    "pressure",
    "crowd",
    "free",
    "trap",
    "opening",
    "weak-start",
    "cheap-start",
    "close-call",
    "to-come",
]


@dataclass(frozen=True, slots=True)
class Advice:
    action: Action
    reason: Reason
    chance: float  # of winning, against the hands that the opponents are likely to hold
    price: float  # the call's share of the pot that it could win
    folds: float  # the chance that a bet or raise takes the pot at once
    standing_bet: int


@dataclass(frozen=True, slots=True)
class Decision:
    hand_number: int
    cards: Cards
    board: Cards
    action: Action
    advice: Advice
    weight: float  # how much it mattered
