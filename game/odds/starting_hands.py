"""The 169 starting hands, in the families by which players learn them."""

from collections.abc import Callable
from typing import NamedTuple

from game.poker.cards import ACE, DECK, RANK_LETTERS, Cards, rank_of, suit_of

RANKS_DOWN = range(ACE, 1, -1)


class StartingHand(NamedTuple):
    high: int
    low: int
    is_suited: bool = False

    @staticmethod
    def of(cards: Cards) -> "StartingHand":
        low, high = sorted(map(rank_of, cards))
        return StartingHand(high, low, suit_of(cards[0]) == suit_of(cards[1]))

    @property
    def is_pair(self) -> bool:
        return self.high == self.low

    @property
    def name(self) -> str:
        """The usual short name, such as "AKs", "72o" or "99"."""
        suits = "" if self.is_pair else "s" if self.is_suited else "o"
        return RANK_LETTERS[self.high - 2] + RANK_LETTERS[self.low - 2] + suits

    @property
    def number(self) -> int:
        """The hand's class in ``combos.CLASS_OF``."""
        high, low = self.high - 2, self.low - 2
        return 13 * high + low if self.is_suited else 13 * low + high

    def cards(self, suit: int = 3, other_suit: int = 2) -> Cards:
        """Return two such cards. The other suit is used only if the hand is not suited."""
        second = suit if self.is_suited else other_suit
        return DECK[4 * (self.high - 2) + suit], DECK[4 * (self.low - 2) + second]

    def with_low(self, low: int) -> "StartingHand":
        """Return the hand of this family that has this kicker, or the pair of this rank."""
        return StartingHand(low if self.is_pair else self.high, low, self.is_suited)

    @property
    def family(self) -> list["StartingHand"]:
        """All the pairs, or all the hands with this top card and suitedness, the worst first."""
        return [self.with_low(low) for low in range(2, ACE + 1 if self.is_pair else self.high)]


# This is the usual chart: aces at the top left, and suited hands above the diagonal of pairs.
GRID = tuple(
    tuple(StartingHand(max(row, column), min(row, column), row > column) for column in RANKS_DOWN)
    for row in RANKS_DOWN
)
STARTING_HANDS = tuple(hand for row in GRID for hand in row)
HAND_NAMED = {hand.name: hand for hand in STARTING_HANDS}


def run_around(hand: StartingHand, kind_of: Callable[[StartingHand], object]) -> tuple[int, int]:
    """Return the lowest and highest kicker of the unbroken run that is of this hand's kind."""
    kind = kind_of(hand)
    alike = {each.low for each in hand.family if kind_of(each) == kind}
    lowest = highest = hand.low
    while lowest - 1 in alike:
        lowest -= 1
    while highest + 1 in alike:
        highest += 1
    return lowest, highest


def edge_for(hand: StartingHand, kind_of: Callable[[StartingHand], str]) -> tuple[int, int]:
    """Return the run of kickers that is worth learning from this hand.

    That is the run which is played as it is. For a fold it is instead the run above, if there is
    one and it is all played.
    """
    lowest, highest = run_around(hand, kind_of)
    above = [each for each in hand.family if each.low > highest]
    if kind_of(hand) == "fold" and above and "fold" not in map(kind_of, above):
        return above[0].low, above[-1].low
    return lowest, highest
