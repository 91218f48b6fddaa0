"""The whole record of a game. It holds the seed and the deck, so no client may be given it."""

from dataclasses import dataclass
from typing import Generic

from typing_extensions import TypeVar

from game.poker.actions import Action
from game.poker.cards import Cards, shuffled_deck
from game.poker.setup import (
    DEFAULT_OPTIONS,
    FREE_TABLE,
    ModeState,
    Options,
    Setup,
    Standing,
    Trade,
    first_standing,
    random_stream,
)

State = TypeVar("State", bound=ModeState, default=ModeState, covariant=True)


@dataclass(frozen=True, slots=True)
class GameRecord(Generic[State]):
    """All that is needed to rebuild a game exactly, even if the bots or the shuffle change."""

    setup: Setup
    options: Options
    mode_state: State
    seed: int
    standing: Standing
    deck: Cards = ()  # This is empty between hands.
    actions: tuple[Action, ...] = ()
    trades: tuple[Trade, ...] = ()
    is_shown: bool = False  # The hand was won uncalled, and its winner has shown it.


def seeded_deck(seed: int, hand_number: int) -> Cards:
    return shuffled_deck(random_stream(seed, "deck", hand_number))


def first_record(
    setup: Setup, seed: int, options: Options = DEFAULT_OPTIONS, mode_state: ModeState = FREE_TABLE
) -> GameRecord:
    return GameRecord(setup, options, mode_state, seed, first_standing(setup, seed))
