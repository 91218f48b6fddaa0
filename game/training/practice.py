"""Chooses a day's questions, and has FSRS say when each is to be asked again."""

import math
import random
from datetime import UTC, date, datetime, time
from itertools import cycle, islice

import fsrs

from game.training.progress import ENOUGH_HANDS
from game.training.records import LEAKS, Leak, Mistake
from game.training.store import CANDIDATES, LEARNT, QUESTIONS_A_DAY, Store

TIMES_TO_LEARN = 3  # A question is dropped after this many right answers in a row.
RECENT_WEEKS = 8  # The costliest kind of mistake is taken from this many weeks of play.
_SHARE_OF_COSTLIEST = 0.7
_MARGIN = 2.5  # This is two standard errors, allowing for mistakes of unequal size.
# Some new spots are of the opposite kind. Otherwise one answer would always be right.
_OPPOSITES: dict[Leak, Leak] = {
    "loose": "tight",
    "tight": "loose",
    "limping": "loose",
    "calling": "folding",
    "folding": "calling",
    "passive": "wild",
    "wild": "passive",
    "sizing": "wild",
}
# With no steps, even a wrong answer waits until another day.
_SCHEDULER = fsrs.Scheduler(learning_steps=(), relearning_steps=(), enable_fuzzing=False)


def costliest_leak(store: Store) -> Leak | None:
    """Return the kind of mistake that is surest to be costing the most.

    A few large mistakes may be slips, so each kind's cost is taken at the low end of its margin of
    error. With more hands the margins shrink, and the plain cost decides.
    """

    def low_estimate(row: tuple[Leak, int, float]) -> float:
        _, count, cost = row
        return cost * max(0.0, 1 - _MARGIN / math.sqrt(count))

    rows = store.leaks(RECENT_WEEKS)  # The costliest is first, and so wins a tie.
    return max(rows, key=low_estimate)[0] if rows else None


def plan(store: Store, today: date, rng: random.Random) -> list[Mistake | Leak]:
    """Return what is left of today's questions or, once those are done, a round of new spots.

    A kind of mistake stands for a new spot of that kind.
    """
    room, costliest = QUESTIONS_A_DAY - store.answers_on(today)[0], costliest_leak(store)
    if room <= 0:
        return [*_new_spots(costliest, QUESTIONS_A_DAY, rng)]

    def beside(chosen: list[Mistake], candidates: list[Mistake]) -> list[Mistake]:
        return store.one_a_hand(chosen + candidates, today)[len(chosen) :]

    mistakes = beside([], store.due(today, CANDIDATES))[:room]
    # A small mistake that is made often costs the most, so its kind comes before large ones.
    share = round(_SHARE_OF_COSTLIEST * (room - len(mistakes)))
    of_kind = beside(mistakes, store.unasked(CANDIDATES, costliest))[:share]
    # Once there are hands enough to know that kind, new spots make up its share.
    is_known = sum(counts.hands for *_, counts in store.totals()) >= ENOUGH_HANDS
    room_for_others = room - len(mistakes) - (share if is_known else len(of_kind))
    others = beside(mistakes + of_kind, store.unasked(CANDIDATES))
    mistakes += of_kind + others[:room_for_others]
    rng.shuffle(mistakes)
    return [*mistakes, *_new_spots(costliest, room - len(mistakes), rng)]


def _new_spots(leak: Leak | None, count: int, rng: random.Random) -> list[Leak]:
    kinds = [leak, leak, _OPPOSITES[leak]] if leak else rng.sample(LEAKS, len(LEAKS))
    return rng.sample(list(islice(cycle(kinds), count)), count)


def remember(store: Store, mistake: Mistake, is_right: bool, today: date) -> None:
    """Schedule a question that has been answered. Only its first answer on a day counts."""
    card, times_right = fsrs.Card(mistake.id), 0
    if memory := store.memory_of(mistake):
        times_right, stability, difficulty, asked = memory
        if asked >= today:
            return
        card = fsrs.Card(
            mistake.id, fsrs.State.Review, None, stability, difficulty, last_review=_noon(asked)
        )
    rating = fsrs.Rating.Good if is_right else fsrs.Rating.Again
    card, _ = _SCHEDULER.review_card(card, rating, _noon(today))
    assert card.stability is not None and card.difficulty is not None
    times_right = times_right + 1 if is_right else 0
    due = LEARNT if times_right >= TIMES_TO_LEARN else str(card.due.date())
    store.schedule(mistake, due, (times_right, card.stability, card.difficulty, today))


def _noon(day: date) -> datetime:
    """Questions are scheduled in whole days of the player's own calendar."""
    return datetime.combine(day, time(12), UTC)
