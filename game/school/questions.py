"""The kinds of question, whose answers are worked out by the rules wherever that is possible."""

from collections import Counter
from dataclasses import dataclass
from fractions import Fraction
from functools import cached_property
from itertools import combinations

from game.poker.actions import CALL, FOLD, raise_to
from game.poker.cards import DECK, Cards
from game.poker.game import Game
from game.poker.ranking import Category, MadeHand, best_hand, category_of, strength
from game.poker.setup import Setup, Standing
from game.poker.stakes import Positions, Stakes
from game.poker.view import Player, View


@dataclass(frozen=True)
class Question:
    mine: Cards
    board: Cards = ()
    theirs: Cards = ()  # the opponent's cards, which are face up
    name: str = ""  # This names the question's text in the catalogue. A random question has none.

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
        """The next cards that would give the player a straight or a flush."""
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
        if lead == 0:
            return "split"
        return "mine" if lead > 0 else "theirs"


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
    """Call or fold? The opponent is all-in and ahead, so only the cards to come matter."""

    pot: int  # This includes the opponent's bet.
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
        """The next cards that put the player ahead."""
        return tuple(card for card in self.unseen if self.lead_after(card) > 0)

    @property
    def outs_by_kind(self) -> Counter[Category]:
        held = self.mine + self.board
        return Counter(category_of(strength((*held, card))) for card in self.outs)

    @cached_property
    def chance(self) -> Fraction:
        """The player's exact equity. A tie counts as half a win."""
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
    folds: int  # The opponent folds this many times in ten.

    @property
    def choices(self) -> tuple[str, ...]:
        return ("check", "bluff")

    @property
    def stakes(self) -> tuple[int, int]:
        return self.pot, 0

    @property
    def won(self) -> int:
        """The chips that the bluff wins in ten tries."""
        return self.folds * self.pot

    @property
    def lost(self) -> int:
        return (10 - self.folds) * self.bet

    @property
    def answer(self) -> str:
        return "bluff" if self.won > self.lost else "check"


BUTTON_SEAT, SMALL_BLIND_SEAT, BIG_BLIND_SEAT, FIRST_SEAT = range(4)
_STAKES = Stakes(10, 20)
_STACK = 1000


@dataclass(frozen=True, kw_only=True)
class SetHand(Question):
    seat: int
    # These are the actions so far: f folds, c checks or calls, and a number raises to that total.
    before: str
    among: tuple[str, ...]
    best: str
    stack: int = _STACK

    @property
    def choices(self) -> tuple[str, ...]:
        return self.among

    @property
    def answer(self) -> str:
        return self.best

    @property
    def stakes(self) -> tuple[int, int]:
        return self.view.table.total_pot, self.view.call_cost

    @cached_property
    def view(self) -> View:
        players = tuple(Player("", None if seat == self.seat else "ada") for seat in range(4))
        stacks = tuple(self.stack if seat == self.seat else _STACK for seat in range(4))
        standing = Standing(
            1, stacks, (None,) * 4, Positions(BUTTON_SEAT, SMALL_BLIND_SEAT, BIG_BLIND_SEAT)
        )
        game = Game(Setup(players, _STACK, stakes=_STAKES), standing)
        rest, dealt_before_mine = self.unseen, 2 * ((self.seat - SMALL_BLIND_SEAT) % 4)
        holes = rest[:dealt_before_mine] + self.mine + rest[dealt_before_mine:6]
        game.start_hand(holes + self.board + rest[6:])
        for step in self.before.split():
            assert game.hand.to_act is not None
            if step.isdigit():
                action = raise_to(int(step))
            elif step == "f":
                action = FOLD
            else:
                action = CALL
            game.act(game.hand.to_act, action)
        return game.view(self.seat)
