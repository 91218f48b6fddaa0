"""The drills: how their random questions are dealt, and how a round is scored."""

import random
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace
from enum import Enum
from fractions import Fraction
from typing import NamedTuple

from game.poker.cards import ACE, DECK, Cards, rank_of, suit_of
from game.poker.ranking import Category, MadeHand, best_hand
from game.school.questions import Price, Question, Showdown


class _PriceLevel(NamedTuple):
    board_sizes: tuple[int, ...]
    outs: tuple[int, ...]
    gaps: tuple[int, int]  # the least and most points between the chance and the price
    most_kinds: int  # The outs may make at most this many categories of hand.
    tells_outs: bool = False


_PRICE_LEVELS = (
    _PriceLevel((4,), (4, 8, 9), (8, 30), 1, tells_outs=True),
    _PriceLevel((4,), (4, 8, 9), (6, 20), 1),
    _PriceLevel((3, 4), (4, 8, 9, 12, 15), (6, 16), 2),
    _PriceLevel((3, 4), tuple(range(4, 16)), (4, 10), 3),
)
_FINAL_POTS = (100, 200, 300, 400, 500, 600, 1000)  # Round pots make the odds easy to work out.
_PRICES = range(5, 50, 5)  # percent
_RULE_MARGIN = 2  # The rule of thumb must give the right answer too, by this many points.
# The rule of thumb must be within this many points of the true chance, or the explanation's two
# figures would confuse.
_RULE_ERROR = 5


def rough_percent(question: Price) -> int:
    """Return the chance by the rule of thumb: two percent an out, for each card to come."""
    return 2 * len(question.outs) * (5 - len(question.board))


def _drawing_cards(rng: random.Random) -> list[int]:
    """Return four cards of a flush draw or a straight draw. The first two are the player's."""
    if rng.random() < 0.45:
        suit = rng.randrange(4)
        return rng.sample([card for card in DECK if suit_of(card) == suit], 4)
    lowest = rng.randint(2, ACE - 4)
    ranks = rng.sample(range(lowest, lowest + 5), 4)
    return [rng.choice([card for card in DECK if rank_of(card) == rank]) for rank in ranks]


def _draw_against_a_pair(rng: random.Random, board_size: int) -> tuple[Cards, Cards, Cards]:
    drawing = _drawing_cards(rng)
    rest = [card for card in DECK if card not in drawing]
    rng.shuffle(rest)
    board = drawing[2:] + [rest.pop() for _ in range(board_size - 2)]
    rng.shuffle(board)
    pairing = next(card for card in rest if rank_of(card) in map(rank_of, board))
    rest.remove(pairing)
    return tuple(drawing[:2]), tuple(board), (pairing, rest.pop())


def _clear_prices(question: Price, level: _PriceLevel, is_call: bool) -> Iterator[int]:
    """Yield the pot odds, in percent, at which the wanted answer is clearly right."""
    side, (least, most) = 1 if is_call else -1, level.gaps
    for price in _PRICES:
        gap = side * 100 * (question.chance - Fraction(price, 100))
        if least <= gap <= most and side * (rough_percent(question) - price) >= _RULE_MARGIN:
            yield price


def _suits_level(question: Price, level: _PriceLevel) -> bool:
    return (
        question.my_hand.category == best_hand(question.board).category  # only a draw
        and question.lead_after() < 0
        and len(question.outs) in level.outs
        and len(question.outs_by_kind) <= level.most_kinds
        # A card that splits the pot would make the outs and the chance disagree.
        and all(question.lead_after(card) for card in question.unseen)
        and abs(rough_percent(question) - 100 * question.chance) <= _RULE_ERROR
    )


def deal_price(rng: random.Random, level_number: int) -> Price:
    level, is_call = _PRICE_LEVELS[level_number], rng.random() < 0.5
    while True:
        cards = _draw_against_a_pair(rng, rng.choice(level.board_sizes))
        question = Price(*cards, pot=0, cost=0, tells_outs=level.tells_outs)
        if not _suits_level(question, level):
            continue
        prices = list(_clear_prices(question, level, is_call))
        if prices:
            final = rng.choice(_FINAL_POTS)
            cost = final * rng.choice(prices) // 100
            return replace(question, pot=final - cost, cost=cost)


class Point(Enum):
    """What decides a showdown. The catalogue explains each as ``school-point-VALUE``."""

    KIND = "kind"  # One category of hand beats another.
    HIGHER = "higher"  # The higher of two hands in one category wins.
    KICKER = "kicker"
    SAME_FIVE = "same-five"
    BOARD = "board"  # Nobody improves on the board.
    COUNTERFEIT = "counterfeit"  # The board's pairs have overtaken a pocket pair.


# For each level, these are the points that come up and the lowest category that a hand may have.
_SHOWDOWN_LEVELS = (
    ((Point.KIND, Point.KIND, Point.HIGHER), Category.PAIR),
    ((Point.KIND, Point.HIGHER, Point.KICKER, Point.KICKER), Category.PAIR),
    ((Point.KIND, Point.HIGHER, Point.KICKER, Point.SAME_FIVE, Point.BOARD), Category.TWO_PAIR),
    ((*Point, Point.KICKER, Point.COUNTERFEIT), Category.TWO_PAIR),
)


def winner_first(question: Showdown) -> tuple[MadeHand, MadeHand]:
    mine, theirs = question.my_hand, question.their_hand
    return (mine, theirs) if mine.strength >= theirs.strength else (theirs, mine)


def losing_cards(question: Showdown) -> Cards:
    return question.theirs if question.answer == "mine" else question.mine


def deciding_ranks(question: Showdown) -> tuple[int, int]:
    """Return the first ranks that differ between two hands of one category, winner first."""
    better, worse = (map(rank_of, hand.cards) for hand in winner_first(question))
    return next((high, low) for high, low in zip(better, worse, strict=True) if high != low)


def point_of(question: Showdown) -> Point:
    better, worse = winner_first(question)
    if better.strength == worse.strength:
        is_on_board = best_hand(question.board).strength == better.strength
        return Point.BOARD if is_on_board else Point.SAME_FIVE
    if better.category != worse.category:
        return Point.KIND
    if better.ranks != worse.ranks or better.category is Category.FLUSH:
        return Point.HIGHER
    first, second = map(rank_of, losing_cards(question))
    is_overtaken = first == second < min(worse.ranks) and worse.category is Category.TWO_PAIR
    return Point.COUNTERFEIT if is_overtaken else Point.KICKER


def _narrow_deck(rng: random.Random, level: int) -> list[int]:
    """Return part of a deck, from which close contests are dealt far more often than usual."""
    shape = rng.choice(("any", "a run", "few ranks", "two suits")[: level + 2])
    if shape == "few ranks":
        ranks = rng.sample(range(2, ACE + 1), 6)
    elif shape == "a run":
        lowest = rng.randint(1, ACE - 7)
        ranks = [rank if rank > 1 else ACE for rank in range(lowest, lowest + 8)]
    else:
        ranks = list(range(2, ACE + 1))
    suits = rng.sample(range(4), 2 if shape == "two suits" else 4)
    return [card for card in DECK if rank_of(card) in ranks and suit_of(card) in suits]


def _counterfeit(rng: random.Random) -> Cards:
    """Return nine cards in which two pairs on the board outrank a pocket pair.

    This is too rare to find by dealing at random.
    """
    pairs = [
        rng.sample([card for card in DECK if rank_of(card) == rank], 2)
        for rank in sorted(rng.sample(range(2, ACE + 1), 3))
    ]
    rest = rng.sample([card for card in DECK if not any(card in pair for pair in pairs)], 3)
    holes, board = [pairs[0], rest[:2]], [*pairs[1], *pairs[2], rest[2]]
    rng.shuffle(holes)
    rng.shuffle(board)
    return (*holes[0], *holes[1], *board)


def deal_showdown(rng: random.Random, level: int, point: Point | None = None) -> Showdown:
    points, least = _SHOWDOWN_LEVELS[level]
    wanted = point or rng.choice(points)
    while True:
        if wanted is Point.COUNTERFEIT:
            cards = _counterfeit(rng)
        else:
            cards = tuple(rng.sample(_narrow_deck(rng, level), 9))
        question = Showdown(cards[:2], cards[4:], cards[2:4])
        if point_of(question) is wanted and winner_first(question)[1].category >= least:
            return question


LEVELS = 4
_STREAK_A_LEVEL = 3
_MOST_POINTS = 10


@dataclass(frozen=True, slots=True)
class Drill:
    """An endless series of random questions.

    The catalogue message ``drill-NAME`` has its title and instructions.
    """

    name: str
    picture: str  # This is a path in assets/art.
    # This deals a question at a level, counted from 0.
    deal: Callable[[random.Random, int], Question]

    def after(self, earlier: Sequence[Question], rng: random.Random, level: int) -> Question:
        """Deal the next question. A named kind of question never comes three times running."""
        last_two = [each.name for each in earlier[-2:]]
        while True:
            question = self.deal(rng, level)
            if not question.name or last_two != [question.name] * 2:
                return question


DRILLS = (
    Drill("winner", "arcade/podium", deal_showdown),
    Drill("price", "arcade/coin", deal_price),
)


@dataclass(frozen=True, slots=True)
class DrillScore:
    asked: int = 0
    right: int = 0
    streak: int = 0
    longest: int = 0
    score: int = 0

    @property
    def level(self) -> int:
        return min(self.streak // _STREAK_A_LEVEL, LEVELS - 1)

    def after(self, is_right: bool) -> "DrillScore":
        """Return the score after one more answer. A right one scores its streak, up to ten."""
        streak = self.streak + 1 if is_right else 0
        return DrillScore(
            self.asked + 1,
            self.right + is_right,
            streak,
            max(self.longest, streak),
            self.score + min(streak, _MOST_POINTS),
        )
