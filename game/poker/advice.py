"""The coach's advice for a decision, and the record of what the player decided."""

from dataclasses import dataclass
from typing import Literal

from game.poker.actions import Action
from game.poker.cards import Cards

Reason = Literal[
    # These apply before the flop, when nobody has raised.
    "opening",
    "cheap-start",
    "weak-start",
    "push",
    "no-push",
    # These explain a bet or a raise.
    "value",
    "ahead",
    "crowd",
    "semi-bluff",
    "pressure",
    "bluff",
    # These explain a call or a fold.
    "price",
    "close-call",
    "too-dear",
    "to-come",
    "prizes",
    # These explain a check.
    "trap",
    "showdown-value",
    "free-card",
    "no-bluff",
    "free",
]
# Why the advice differs from what the pot odds suggest. The first five are reasons to fold, and the
# last four are reasons to stay in.
Caveat = Literal[
    "behind",
    "position",
    "to-come",
    "short",
    "prizes",
    "implied",
    "bluffs",
    "bounty",
    "token",
]
Habit = Literal["folds", "stays", "bets", "waits"]


@dataclass(frozen=True, slots=True)
class Read:
    """An opponent's habit that changed the advice."""

    name: str
    habit: Habit
    count: int  # The opponent showed the habit this many times, out of ``chances``.
    # This is 0 if the habit is assumed from the opponents' level and has not been seen.
    chances: int


@dataclass(frozen=True, slots=True)
class Bet:
    """The best bet or raise, whether or not it is the advice."""

    total: int
    gain: float  # This is the average gain in chips, compared with folding.
    folds: float  # the chance that it takes the pot at once
    needs: float  # A pure bluff of this size breaks even if opponents fold this often.
    called: float  # the chance of winning once it is called


@dataclass(frozen=True, slots=True)
class Edge:
    """A run of kickers, among the hands with the player's top card and suitedness, or of pairs.

    These hands all get the same advice as the player's. After advice to fold, they may instead be
    the better ones, which are all played.
    """

    lowest: int
    highest: int
    seat: Literal["cutoff", "button", "small-blind", "big-blind", "other"]
    limpers: int


@dataclass(frozen=True, slots=True)
class AdviceFacts:
    """The facts that the advice rests on."""

    rivals: int  # The chance of winning is measured against this many opponents.
    behind: int  # players still to act in this round
    acts_last: bool  # This is true if the player acts after those opponents from the flop on.
    big_blinds: int  # This is the effective stack: the most that can be won or lost.
    all_in_to: int
    call_cost: int
    caveat: Caveat | None = None
    read: Read | None = None
    is_tipped_by_position: bool = False
    edge: Edge | None = None  # This applies before any raise, unless board cards are foreseen.
    # The rest apply otherwise. ``worth`` is the chance of winning, adjusted for later betting.
    worth: float = 0.0
    call_gain: float | None = None
    bet: Bet | None = None
    covers_at: int = 0  # the total that puts every opponent all-in
    is_solved: bool = False
    is_charted: bool = False  # A chart decided what to do against a raise.
    also: Action | None = None  # The solver sometimes takes this other kind of action here too.


@dataclass(frozen=True, slots=True)
class Advice:
    action: Action
    reason: Reason
    chance: float  # This is the chance of winning against the opponents' likely hands.
    price: float  # These are the pot odds: the call as a share of the pot that it could win.
    folds: float  # the chance that a bet or raise takes the pot at once
    standing_bet: int
    facts: AdviceFacts

    @property
    def raises_against_the_odds(self) -> bool:
        """Whether the advice is to raise, though the chance is too small for a call."""
        return self.action.kind == "raise" and self.chance < self.price

    @property
    def has_caveat(self) -> bool:
        """Whether the chance and the price point away from the advice."""
        return self.raises_against_the_odds or bool(self.facts.caveat)


@dataclass(frozen=True, slots=True)
class Outs:
    """The cards that would improve a hand, split by whether it would then probably be best."""

    winning: Cards = ()
    losing: Cards = ()


@dataclass(frozen=True, slots=True)
class Odds:
    """How a hand stands, whether or not it is the player's turn."""

    chance: float
    price: float
    rivals: int  # The chance is against this many opponents.
    has_side_pot: bool  # The chance is then an average over the pots.
    outs: Outs


@dataclass(frozen=True, slots=True)
class Decision:
    """An action, judged beside the coach's advice."""

    action: Action
    advice: Advice
    verdict: Literal["right", "close", "wrong"]
    cost: float  # The action loses this many chips on average.
