"""The intermediate course, whose questions are dealt from the solved charts and solved flops.

A hand is asked about only if the solution nearly always plays it one way, and that way is worth
clearly more than every other answer on offer. A lesson asks only what its own rules answer, and
its drill asks about every seat.
"""

import json
import random
from collections.abc import Callable
from dataclasses import dataclass
from functools import cache, partial

import numpy as np

from game.base.resources import ASSETS
from game.bots.preflop.charts import Chart
from game.bots.preflop.situations import BIG_BLIND, BUTTON, SMALL_BLIND, Play
from game.odds.starting_hands import STARTING_HANDS, StartingHand
from game.poker.cards import DECK, Cards, parse_cards, suit_of
from game.school import questions, taught
from game.school.drills import Drill
from game.school.lessons import Lesson, Syllabus
from game.school.questions import Question, SetHand

FLOPS_FILE = ASSETS / "flop_drill.json"  # ``python -m tools.make_flop_drill`` makes it.
_SEATS, _STACK, _SHORT_STACKS = 6, 100, (6, 8, 10)
_OPENERS = range(BUTTON, _SEATS)
_TAUGHT_SEATS = (_SEATS - 1, BUTTON)
_PLAYS = {"fold": Play.FOLD, "call": Play.CALL, "raise": Play.RAISE, "all-in": Play.ALL_IN}
_NEARLY_ALWAYS = 0.94
_CLEAR_GAIN = 0.05  # big blinds
# Each level draws from this share of the clear hands, those nearest the chart's edge.
_NEAREST_SHARES = (0.8, 0.55, 0.35, 0.2)
_FEWEST_TO_DRAW_FROM = 10


@dataclass(frozen=True, kw_only=True)
class ChartHand(Question):
    """What does the chart do with this hand?"""

    chart: Chart
    among: tuple[str, ...]

    @property
    def choices(self) -> tuple[str, ...]:
        return self.among

    @property
    def answer(self) -> str:
        return self.kind_of(StartingHand.of(self.mine))

    def kind_of(self, hand: StartingHand) -> str:
        """Return the answer for any hand. With only two on offer, all ways in count as one."""
        play = self.chart.plays[hand]
        if play is Play.FOLD:
            return "fold"
        return "call" if play is Play.CALL and "call" in self.among else self.among[-1]


def clear_hands(chart: Chart, among: tuple[str, ...], answer: str) -> list[StartingHand]:
    """Return the hands for which this answer is clearly right, the closest decision first."""
    chances, values = chart.row.chances[_PLAYS[answer]], chart.row.values
    others = [_PLAYS[choice] for choice in among if choice != answer]
    gains = values[_PLAYS[answer]] - np.max(values[others], axis=0)
    is_clear = (chances >= _NEARLY_ALWAYS) & (gains >= _CLEAR_GAIN)
    clear = [hand for hand in STARTING_HANDS if is_clear[hand.number]]
    return sorted(clear, key=lambda hand: gains[hand.number])


def _deal_from(rng: random.Random, level: int, chart: Chart, *among: str) -> ChartHand:
    hands = rng.choice([found for each in among if (found := clear_hands(chart, among, each))])
    return _one_of(rng, level, hands, chart, among)


def _one_of(
    rng: random.Random, level: int, hands: list[StartingHand], chart: Chart, among: tuple[str, ...]
) -> ChartHand:
    nearest = hands[: max(_FEWEST_TO_DRAW_FROM, round(len(hands) * _NEAREST_SHARES[level]))]
    return ChartHand(rng.choice(nearest).cards(*rng.sample(range(4), 2)), chart=chart, among=among)


def deal_opening(rng: random.Random, level: int) -> ChartHand:
    return _deal_from(rng, level, Chart(_SEATS, rng.choice(_OPENERS), _STACK), "fold", "raise")


def deal_defence(rng: random.Random, level: int) -> ChartHand:
    chart = Chart(_SEATS, BIG_BLIND, _STACK, rng.choice(_OPENERS))
    return _deal_from(rng, level, chart, "fold", "call")


def deal_re_raise(rng: random.Random, level: int) -> ChartHand:
    raiser = rng.choice(_OPENERS)
    chart = Chart(_SEATS, rng.randrange(raiser), _STACK, raiser)
    return _deal_from(rng, level, chart, "fold", "call", "raise")


def deal_push(rng: random.Random, level: int) -> ChartHand:
    chart = Chart(_SEATS, rng.choice(_OPENERS), rng.choice(_SHORT_STACKS))
    return _deal_from(rng, level, chart, "fold", "all-in")


@dataclass(frozen=True, kw_only=True)
class FlopBet(SetHand):
    """The button raised, and the big blind called and has checked. Its name is the reason."""


FLOP_ANSWERS = {
    "value": "bet",
    "draw": "bet",
    "bluff": "bet",
    "middling": "check",
    "high-card": "check",
}


def flop_bet(mine: Cards, board: Cards, reason: str) -> FlopBet:
    best, among = FLOP_ANSWERS[reason], ("check", "bet")
    return FlopBet(
        mine,
        board,
        (),
        reason,
        seat=questions.BUTTON_SEAT,
        before="f 45 f c c",
        among=among,
        best=best,
    )


@cache
def solved_flops() -> dict[str, dict[str, list[str]]]:
    """Return the hands that have a clear answer, by reason and then by flop."""
    stored = json.loads(FLOPS_FILE.read_text(encoding="utf-8"))
    return {
        reason: {flop: hands.split() for flop, hands in flops.items()}
        for reason, flops in stored.items()
    }


def deal_flop(rng: random.Random, level: int) -> FlopBet:
    answer, suits = rng.choice(("check", "bet")), rng.sample(range(4), 4)
    reasons = [reason for reason, best in FLOP_ANSWERS.items() if best == answer]
    reason = rng.choice(reasons)
    flop, hands = rng.choice(list(solved_flops()[reason].items()))
    cards = parse_cards(rng.choice(hands) + flop)
    cards = tuple(DECK[card - suit_of(card) + suits[suit_of(card)]] for card in cards)
    return flop_bet(cards[:2], cards[2:], reason)


def _deal_taught(
    rule: Callable[[StartingHand, bool], str | None],
    charts: list[Chart],
    among: tuple[str, ...],
    rng: random.Random,
    level: int,
) -> ChartHand:
    """Deal a clear hand that the rule covers. The charts are for the first seat and the button."""
    chart, answer = rng.choice(charts), rng.choice(among)
    is_button = BUTTON in (chart.position, chart.raiser)
    hands = [hand for hand in clear_hands(chart, among, answer) if rule(hand, is_button) == answer]
    return _one_of(rng, level, hands, chart, among)


def _deal_taught_flop(rng: random.Random, level: int) -> FlopBet:
    while True:
        question = deal_flop(rng, level)
        if taught.flop(question.mine, question.board) == question.answer:
            return question


def _first_in(stack: int) -> list[Chart]:
    return [Chart(_SEATS, seat, stack) for seat in _TAUGHT_SEATS]


def _raised(position: int) -> list[Chart]:
    return [Chart(_SEATS, position, _STACK, raiser) for raiser in _TAUGHT_SEATS]


_LESSON_DEALS: dict[str, Callable[[random.Random, int], Question]] = {
    "seats": partial(_deal_taught, taught.opening, _first_in(_STACK), ("fold", "raise")),
    "big-blind": partial(_deal_taught, taught.defence, _raised(BIG_BLIND), ("fold", "call")),
    "re-raise": partial(
        _deal_taught, taught.re_raise, _raised(SMALL_BLIND), ("fold", "call", "raise")
    ),
    "flop": _deal_taught_flop,
    "push": partial(_deal_taught, taught.push, _first_in(10), ("fold", "all-in")),
}
_TOPICS = (
    ("seats", "charms/compass", deal_opening, "KsTd"),
    ("big-blind", "arcade/shield", deal_defence, "9h6h"),
    ("re-raise", "charms/rocket", deal_re_raise, "AsKh"),
    ("flop", "feats/chips", deal_flop, "KdQcKh7s2d"),
    ("push", "charms/cannon", deal_push, "As5d"),
)
LESSONS = tuple(
    Lesson(
        name,
        picture,
        Question(parse_cards(cards[:4]), parse_cards(cards[4:])),
        deal=_LESSON_DEALS[name],
    )
    for name, picture, _, cards in _TOPICS
)
DRILLS = tuple(Drill(name, picture, deal) for name, picture, deal, _ in _TOPICS)
SYLLABUS = Syllabus("school-intermediate", LESSONS, DRILLS)
