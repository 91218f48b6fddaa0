"""What charms, kits, marks and twists have in common: each is a rule with a few hooks."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass, replace

from game.arcade.facts import HandFacts
from game.arcade.run import Effect, HeldCharm, Run, Source, Tally
from game.poker.cards import Cards


@dataclass(frozen=True, slots=True)
class Terms:
    """The allowances of a run. A rule's terms are added to the usual ones."""

    hands: int = 0  # at each table
    swaps: int = 0  # at each table
    places: int = 0  # for charms
    lives: int = 0  # at the start
    markup: int = 0  # coins added to every price
    interest: int = 0  # the most coins that savings can earn at one table

    def __add__(self, other: "Terms") -> "Terms":
        return Terms(*(getattr(self, name) + getattr(other, name) for name in self.__slots__))


NO_CHANGE = Terms()


@dataclass(frozen=True, slots=True)
class ScoreContext:
    """A score in progress, as it is handed to one rule. Each method returns the new tally.

    A method's ``times`` says how often the rule's amount applies. It is a number, a condition, or
    the cards that each earn the amount.
    """

    tally: Tally
    run: Run
    hand: HandFacts
    source: Source
    name: str
    amount: float
    place: int = 0  # For a charm, this is its position from the left.

    @property
    def held(self) -> HeldCharm:
        return self.run.charms[self.place]

    def add_points(self, times: int | Cards = 1) -> Tally:
        return self._apply("points", times)

    def add_heat(self, times: int | Cards = 1) -> Tally:
        return self._apply("heat", times)

    def add_coins(self, times: int | Cards = 1) -> Tally:
        return self._apply("coins", times)

    def multiply(self, times: int | Cards = 1) -> Tally:
        return self._apply("times", times)

    def multiply_by(self, factor: float) -> Tally:
        return self.tally.then(self.source, self.name, "times", factor)

    def _apply(self, effect: Effect, times: int | Cards) -> Tally:
        cards, number = (times, len(times)) if isinstance(times, tuple) else ((), times)
        amount = self.amount**number if effect == "times" else self.amount * number
        return self.tally.then(self.source, self.name, effect, amount, cards)


@dataclass(frozen=True, slots=True)
class Aftermath:
    """A hand that has been scored, as it is handed to one rule."""

    run: Run  # This has the changes that the hand and the earlier rules have made.
    before: Run
    hand: HandFacts
    amount: float

    def with_heat(self, heat: float, when: bool = True) -> Run:
        return replace(self.run, heat=max(1, int(heat))) if when else self.run

    def with_charms(self, charms: Iterable[HeldCharm]) -> Run:
        return replace(self.run, charms=tuple(charms))


@dataclass(frozen=True, slots=True, kw_only=True)
class Rule:
    """Something that changes a run. The catalogues describe it, and may quote its ``amount``."""

    amount: float = 0
    scores: Callable[[ScoreContext], Tally] | None = (
        None  # This is called when the player wins a pot.
    )
    after_hand: Callable[[Aftermath], Run] | None = None  # This is called after every hand.
    terms: Terms = NO_CHANGE
