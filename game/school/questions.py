"""The kinds of question. Wherever the rules can work an answer out, they do."""

from collections import Counter
from dataclasses import dataclass
from fractions import Fraction
from functools import cached_property
from itertools import combinations

from game.poker.cards import DECK, Cards
from game.poker.ranking import Category, MadeHand, best_hand, category_of, strength


@dataclass(frozen=True)
class Question:
    mine: Cards
    board: Cards = ()
    theirs: Cards = ()  # Ada's, face up
    name: str = ""  # of its own words in the catalogue; a dealt question has none

    @property
    def choices(self) -> tuple[str, ...]:
        raise NotImplementedError

    @property
    def answer(self) -> str:
        raise NotImplementedError

    @property
    def stakes(self) -> tuple[int, int] | None:
        """The pot, with any bet in it, and the cost of a call."""
        return None

    @property
    def my_hand(self) -> MadeHand:
        return best_hand(self.board + self.mine)

    @property
    def their_hand(self) -> MadeHand:
        return best_hand(self.board + self.theirs)

    @property
    def unseen(self) -> Cards:
        seen = self.mine + self.board + self.theirs
        return tuple(card for card in DECK if card not in seen)

    @property
    def completing(self) -> Cards:
        """The next cards that would give me a straight or a flush."""
        held, made = self.mine + self.board, (Category.STRAIGHT, Category.FLUSH)
        return tuple(card for card in self.unseen if category_of(strength((*held, card))) in made)


@dataclass(frozen=True)
class Showdown(Question):
    """Which hand wins?"""

    @property
    def choices(self) -> tuple[str, ...]:
        return ("mine", "split", "theirs")

    @property
    def answer(self) -> str:
        lead = strength(self.board + self.mine) - strength(self.board + self.theirs)
        return "mine" if lead > 0 else "theirs" if lead else "split"


@dataclass(frozen=True, kw_only=True)
class Threat(Question):
    """What is the best hand that anyone else could have?"""

    among: tuple[Category, ...]

    @property
    def choices(self) -> tuple[str, ...]:
        return tuple(kind.name for kind in self.among)

    @property
    def answer(self) -> str:
        holdings = combinations(self.unseen, 2)
        return category_of(max(strength(self.board + hole) for hole in holdings)).name


@dataclass(frozen=True)
class Draw(Question):
    """How many cards complete a straight or a flush?"""

    @property
    def choices(self) -> tuple[str, ...]:
        return ("4", "8", "9")

    @property
    def answer(self) -> str:
        return str(len(self.completing))


@dataclass(frozen=True, kw_only=True)
class Price(Question):
    """Call or fold? Ada is all-in and ahead, so nothing counts but the cards to come."""

    pot: int  # with her bet in it
    cost: int
    tells_outs: bool = False

    @property
    def choices(self) -> tuple[str, ...]:
        return ("fold", "call")

    @property
    def stakes(self) -> tuple[int, int]:
        return self.pot, self.cost

    @property
    def price(self) -> Fraction:
        return Fraction(self.cost, self.pot + self.cost)

    def lead_after(self, *cards: int) -> int:
        board = self.board + cards
        return strength(board + self.mine) - strength(board + self.theirs)

    @cached_property
    def outs(self) -> Cards:
        """The next cards that put me ahead."""
        return tuple(card for card in self.unseen if self.lead_after(card) > 0)

    @property
    def outs_by_kind(self) -> Counter[Category]:
        held = self.mine + self.board
        return Counter(category_of(strength((*held, card))) for card in self.outs)

    @cached_property
    def chance(self) -> Fraction:
        """My exact share of the pot. A tie is half a win."""
        leads = [self.lead_after(*rest) for rest in combinations(self.unseen, 5 - len(self.board))]
        return Fraction(sum((lead > 0) + (lead >= 0) for lead in leads), 2 * len(leads))

    @property
    def answer(self) -> str:
        return "call" if self.chance > self.price else "fold"


@dataclass(frozen=True, kw_only=True)
class Bluff(Question):
    """Bluff or check, on the river, with a hand that never wins a showdown?"""

    character: str
    pot: int
    bet: int
    folds: int  # times in ten

    @property
    def choices(self) -> tuple[str, ...]:
        return ("check", "bluff")

    @property
    def stakes(self) -> tuple[int, int]:
        return self.pot, 0

    @property
    def won(self) -> int:
        """In ten tries."""
        return self.folds * self.pot

    @property
    def lost(self) -> int:
        return (10 - self.folds) * self.bet

    @property
    def answer(self) -> str:
        return "bluff" if self.won > self.lost else "check"
