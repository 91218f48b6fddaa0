"""Lessons and drills, adapted to the interface that the quiz screen uses."""

import random
from collections.abc import Callable, Mapping, Sequence
from typing import Protocol

from game.school.drills import Drill, DrillScore
from game.school.lessons import Lesson, drill_stats, lesson_stats
from game.school.questions import Question
from game.ui.commands import Command
from game.ui.core.preferences import Preferences
from game.words.catalogue import sentences

SaveProgress = Callable[[Mapping[str, int]], None]

_SCORE_SAID_EVERY = 5  # questions


class QuestionSource(Protocol):
    """What the quiz screen needs from a lesson or a drill."""

    title: str
    teaching: str
    example: Question | None
    shows_ranking: bool
    explains_keys: bool

    def question(self, tally: DrillScore) -> Question | None:
        """Return the next question, or None at the end."""

    def status(self, tally: DrillScore, is_unanswered: bool) -> str: ...

    def answered(self, before: DrillScore, after: DrillScore) -> str:
        """Save the player's progress, and return anything extra to say, such as a new record."""

    def end(self, tally: DrillScore) -> None:
        """Called when the questions have run out, or the player has stopped."""


def title_and_teaching(prefs: Preferences, subject: Lesson | Drill) -> tuple[str, str]:
    """Return the title and the introductory text, which has one line for each point."""
    family = "school" if isinstance(subject, Lesson) else "drill"
    title, *teaching = prefs.words(f"{family}-{subject.name}", **key_names(prefs)).splitlines()
    return title, "\n".join(teaching)


def key_names(prefs: Preferences) -> dict[str, str]:
    """Return each command's key, for messages that use variables such as ``$my_cards``."""
    return {command.name.lower(): prefs.key_for(command) for command in Command}


class LessonSource:
    def __init__(
        self,
        prefs: Preferences,
        lesson: Lesson,
        questions: Sequence[Question],
        explains_keys: bool,
        save: SaveProgress,
        on_end: Callable[[DrillScore], None],
    ) -> None:
        self.title, self.teaching = title_and_teaching(prefs, lesson)
        self.explains_keys = explains_keys
        self.example: Question | None = lesson.example
        self.shows_ranking = lesson.example is None
        self._questions = questions
        self._words, self._lesson, self._save, self._on_end = prefs.words, lesson, save, on_end

    def question(self, tally: DrillScore) -> Question | None:
        return next(iter(self._questions[tally.asked :]), None)

    def status(self, tally: DrillScore, is_unanswered: bool) -> str:
        at = tally.asked + 1 if is_unanswered else tally.asked
        return self._words("school-status", at=at, count=len(self._questions))

    def answered(self, before: DrillScore, after: DrillScore) -> str:
        if after.asked == len(self._questions):
            self._save(lesson_stats(self._lesson, after))
        return ""

    def end(self, tally: DrillScore) -> None:
        self._on_end(tally)


class DrillSource:
    explains_keys = True
    example: Question | None = None
    shows_ranking = False

    def __init__(
        self,
        prefs: Preferences,
        drill: Drill,
        rng: random.Random,
        best: int,
        save: SaveProgress,
        on_end: Callable[[DrillScore], None],
    ) -> None:
        self.title, self.teaching = title_and_teaching(prefs, drill)
        self._words, self._drill, self._rng, self._best = prefs.words, drill, rng, best
        self._save, self._on_end = save, on_end
        self._asked: list[Question] = []

    def question(self, tally: DrillScore) -> Question:
        self._asked.append(self._drill.after(self._asked, self._rng, tally.level))
        return self._asked[-1]

    def status(self, tally: DrillScore, is_unanswered: bool) -> str:
        return self._words("drill-status", score=tally.score, streak=tally.streak)

    def answered(self, before: DrillScore, after: DrillScore) -> str:
        if after.streak:  # Save at once, so that closing the window loses nothing.
            self._save(drill_stats(self._drill, after))
        lines = []
        if 0 < self._best < after.score and before.score <= self._best:
            lines.append(self._words("drill-record"))
        if after.level > before.level:
            lines.append(self._words("drill-harder"))
        if after.asked % _SCORE_SAID_EVERY == 0:
            lines.append(f"{self._words('drill-score', score=after.score)}.")
        return sentences(lines)

    def end(self, tally: DrillScore) -> None:
        self._on_end(tally)
