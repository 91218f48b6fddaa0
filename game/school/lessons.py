"""The lessons of the course, and the player's progress through the lessons and drills.

A lesson has ``school-NAME``: its title, then what it teaches. A named question has
``school-NAME-why``, and a spot, a bluff or a threat also has ``school-NAME-ask``.
"""

import random
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, replace

from game.poker.cards import Cards, parse_cards, rank_of
from game.poker.ranking import Category
from game.school.drills import DRILLS, Drill, DrillScore, deal_price, deal_showdown, point_of
from game.school.questions import (
    BUTTON_SEAT,
    FIRST_SEAT,
    Bluff,
    Draw,
    Price,
    Question,
    SetHand,
    Showdown,
    Threat,
)

_DEALT_LEVELS = (1, 2, 2, 3, 3)
# A retry asks these named questions with other cards, of which their text is just as true.
_OTHER_DEALS = {
    "shared-pair": ("Kh7c QsQd8c5h2s 5d3h", "8d3c TsTd8h6c2s AhJd", "AdQc 7s7dKc9h3s 9d2h"),
    "three-hearts": ("KdJs Kc8h5h2hTd", "AsKc QhJh3hKd6s", "Kd9c Th6h2hKs8d"),
}


@dataclass(frozen=True, slots=True)
class Lesson:
    name: str
    picture: str  # This is a path in assets/art.
    # These cards lie beside the teaching. With none, one hand of each kind lies there.
    example: Question | None
    questions: tuple[Question, ...] = ()
    # A lesson with no set questions deals new ones each time, as a drill does.
    deal: Callable[[random.Random, int], Question] | None = None
    keeps_order: bool = False  # A question refers to the one before it.

    @property
    def length(self) -> int:
        return len(_DEALT_LEVELS if self.deal else self.questions)

    def questions_from(self, rng: random.Random, is_retry: bool = False) -> Sequence[Question]:
        """Return the questions for one sitting. No two dealt ones have the same ranks."""
        if not self.deal:
            return self._varied(rng) if is_retry else self.questions
        dealt: dict[tuple[int, ...], Question] = {}
        while len(dealt) < self.length:
            question = self.deal(rng, _DEALT_LEVELS[len(dealt)])
            dealt.setdefault(tuple(map(rank_of, question.mine)), question)
        return list(dealt.values())

    def _varied(self, rng: random.Random) -> list[Question]:
        """Vary the set questions, so that a retry cannot be answered from memory."""
        varied = [_another_like(question, rng) for question in self.questions]
        if not self.keeps_order:
            rng.shuffle(varied)
        return varied


def _another_like(question: Question, rng: random.Random) -> Question:
    """Deal new cards that make the same point, unless the question's own text names its cards."""
    if question.name in _OTHER_DEALS:
        mine, board, theirs = _deal(rng.choice(_OTHER_DEALS[question.name]))
        return replace(question, mine=mine, board=board, theirs=theirs)
    if isinstance(question, Price):
        return deal_price(rng, 0)
    if isinstance(question, Showdown) and not question.name:
        return deal_showdown(rng, 0, point_of(question))
    return question


@dataclass(frozen=True, slots=True)
class Syllabus:
    """A course. The messages ``NAME-title``, ``NAME-intro`` and ``NAME-summary`` describe it."""

    name: str
    lessons: tuple[Lesson, ...]
    drills: tuple[Drill, ...]
    offers_game: bool = False  # Its lessons lead to a game with hints, and otherwise to its drills.


def _deal(codes: str) -> tuple[Cards, Cards, Cards]:
    """Return the player's cards, the board and the opponent's cards, in that order.

    ``codes`` separates them with spaces, and may leave out the last one or two.
    """
    mine, board, theirs, *_ = map(parse_cards, [*codes.split(), "", ""])
    return mine, board, theirs


def _spot(name: str, cards: str, seat: int, before: str, among: str, stack: int = 1000) -> SetHand:
    """Build a question about a set hand. In ``among``, a star marks the right choice."""
    best = next(choice[1:] for choice in among.split() if choice.startswith("*"))
    choices = tuple(among.replace("*", "").split())
    return SetHand(
        *_deal(cards), name, seat=seat, before=before, among=choices, best=best, stack=stack
    )


_THREATS = (Category.TRIPS, Category.STRAIGHT, Category.FLUSH)

LESSONS = (
    Lesson(
        "ranks",
        "charms/ladder",
        None,
        (
            Showdown(*_deal("Kh9c Ks9d6c4h2s AdAc")),
            Showdown(*_deal("QsQd Qh8c7d6s2h Tc9h")),
            Showdown(*_deal("Ah4h Kh9h8c7h2s JsTd")),
            Showdown(*_deal("Ah4h Kh9h9c7h2s KsKd")),
        ),
    ),
    Lesson(
        "kickers",
        "charms/scales",
        Question(*_deal("AhKc As9d6c3h2s")),
        (
            Showdown(*_deal("Jh9c Js8d6c4h2s TdTh")),
            Showdown(*_deal("AhJc As9d8c4h2s AdKh")),
            Showdown(*_deal("Ah5c AsKdQc9h2s Ad4h")),
        ),
    ),
    Lesson(
        "board",
        "charms/magnifier",
        Question(*_deal("Ks9c Kd8s8c4h2d")),
        (
            Showdown(*_deal("AhAc 9s8d7c6h5s 3d2h")),
            Showdown(*_deal("Ah6c JsJd9c4h2s 4d3h"), "shared-pair"),
            Threat(*_deal("KsQc Kh9h4h7c2s"), "three-hearts", among=_THREATS),
        ),
    ),
    Lesson(
        "starts",
        "feats/hand",
        Question(*_deal("AsQd")),
        (
            _spot("two-high", "KhQd", FIRST_SEAT, "", "fold call *raise"),
            _spot("one-high", "Qc4d", FIRST_SEAT, "", "*fold call raise"),
            _spot("pocket-pair", "7s7d", FIRST_SEAT, "", "fold call *raise"),
        ),
    ),
    Lesson(
        "position",
        "charms/compass",
        Question(*_deal("9s8s")),
        (
            _spot("early-suited", "Jh7h", FIRST_SEAT, "", "*fold call raise"),
            _spot("late-suited", "Jh7h", BUTTON_SEAT, "f", "fold call *raise"),
        ),
        keeps_order=True,
    ),
    Lesson(
        "value",
        "feats/chips",
        Question(*_deal("KdTc Kh7s2d")),
        (
            _spot("top-pair", "AhQd Qs8c3d", BUTTON_SEAT, "f 60 f c c", "check *bet"),
            _spot("low-pair", "Ah4d Ks9c4sJd", BUTTON_SEAT, "f 60 f c c c c", "*check bet"),
            _spot(
                "two-pair",
                "KhJd KsJc6d3h2s",
                BUTTON_SEAT,
                "f 60 f c c 95 c c c c",
                "check bet-small *bet-big",
            ),
        ),
    ),
    Lesson(
        "defence",
        "arcade/shield",
        Question(*_deal("AcJd Js6h3c")),
        (
            _spot("weak-ace", "Ac4d", BUTTON_SEAT, "60", "*fold call"),
            _spot("good-pair", "KhTd Ks8c3d", BUTTON_SEAT, "f 60 f c 100", "fold *call"),
            _spot("big-bet", "6h6d Ks9c4dJh2s", BUTTON_SEAT, "60 c f f 70 c c c 300", "*fold call"),
        ),
    ),
    Lesson(
        "draws",
        "charms/clover",
        Question(*_deal("Qd8d Ad6d3s")),
        (
            Draw(*_deal("Ah5h Kh9h2c"), "flush-draw"),
            Draw(*_deal("9c8d 7h6sKd"), "open-draw"),
            Draw(*_deal("9c8d 6h5sKd"), "inside-draw"),
        ),
    ),
    Lesson(
        "prices",
        "charms/abacus",
        Question(*_deal("JhTs 9d8c2s4h")),
        (
            Price(*_deal("6h5h KhTh2cJs AsKd"), pot=180, cost=20, tells_outs=True),
            Price(*_deal("9c8d 7h6sKd2c AsKh"), pot=200, cost=100, tells_outs=True),
        ),
    ),
    Lesson(
        "bluff",
        "charms/mask",
        Question(*_deal("7d4d AsQc9h5s2c")),
        (
            Bluff(*_deal("6c5c KsJd8h3s2d"), "caller", character="rocco", pot=100, bet=50, folds=1),
            Bluff(*_deal("6c5c KsJd8h3s2d"), "folder", character="luna", pot=100, bet=50, folds=6),
        ),
        keeps_order=True,
    ),
    Lesson(
        "short",
        "charms/hourglass",
        Question(*_deal("KsQh")),
        (
            _spot("short-ace", "Ad8c", BUTTON_SEAT, "f", "fold call *all-in", stack=160),
            _spot("short-rags", "9c4d", FIRST_SEAT, "", "*fold call all-in", stack=160),
        ),
        keeps_order=True,
    ),
)
SYLLABUS = Syllabus("school", LESSONS, DRILLS, offers_game=True)


def lesson_stats(lesson: Lesson, tally: DrillScore) -> dict[str, int]:
    return {f"lesson-{lesson.name}": 1, f"lesson-{lesson.name}-right": tally.right}


def drill_stats(drill: Drill, tally: DrillScore) -> dict[str, int]:
    return {f"drill-{drill.name}-score": tally.score, f"drill-{drill.name}-streak": tally.longest}


@dataclass(frozen=True, slots=True)
class Progress:
    stats: Mapping[str, int]

    def is_done(self, lesson: Lesson) -> bool:
        return f"lesson-{lesson.name}" in self.stats

    def most_right(self, lesson: Lesson) -> int:
        return min(self.stats.get(f"lesson-{lesson.name}-right", 0), lesson.length)

    def next_lesson(self, lessons: Sequence[Lesson]) -> int:
        """Return the first unfinished lesson's index, or the number of lessons if all are done."""
        return next((at for at, each in enumerate(lessons) if not self.is_done(each)), len(lessons))

    def best_score(self, drill: Drill) -> int:
        return self.stats.get(f"drill-{drill.name}-score", 0)

    def longest_streak(self, drill: Drill) -> int:
        return self.stats.get(f"drill-{drill.name}-streak", 0)
