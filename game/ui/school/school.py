"""The school's list of lessons and drills, and their results."""

import math
import os
from collections.abc import Callable, Mapping
from dataclasses import replace
from functools import partial

from game.narration.cues import Cue
from game.poker.setup import random_stream
from game.school import intermediate, lessons
from game.school.drills import Drill, DrillScore
from game.school.lessons import Lesson, Progress, Syllabus
from game.ui.core.menu import Item, Menu, Page
from game.ui.core.player_files import PlayerFiles
from game.ui.core.screen import Screen, Ui
from game.ui.models.figures import Emblem
from game.ui.models.frame import Backdrop
from game.ui.models.pages import TEACHER
from game.ui.models.rewards import Standing, Summary
from game.ui.pages.players import own_profile
from game.ui.pages.results import ResultsPage, ResultsScreen, result_fact
from game.ui.school.courses import DrillSource, LessonSource, QuestionSource, title_and_teaching
from game.ui.school.quiz import Quiz
from game.words import naming
from game.words.catalogue import sentences

_COURSES = (lessons.SYLLABUS, intermediate.SYLLABUS)
# These lessons introduce a way of answering: first the arrows, then the table's keys.
_LESSONS_THAT_EXPLAIN_KEYS = ("ranks", "starts", "seats")
# These are the pupil's and the teacher's faces after each grade of result.
_EXPRESSIONS = {
    "perfect": ("pleased", "pleased"),
    "good": ("pleased", "idle"),
    "poor": ("stung", "thinking"),
}


class School:
    def __init__(
        self, ui: Ui, files: PlayerFiles, start_game: Callable[[], None], seed: int | None
    ) -> None:
        self._ui, self._files, self._start_game = ui, files, start_game
        self._seed = int.from_bytes(os.urandom(32)) if seed is None else seed
        self._rounds = 0

    def item(self) -> Item:
        return replace(self._course_item(lessons.SYLLABUS), icon="charms/owl")

    def _course_item(self, syllabus: Syllabus) -> Item:
        title = self._ui.prefs.words(f"{syllabus.name}-title")
        return Item(title, opens=lambda ui: _SchoolMenu(ui, self, syllabus))

    def game_item(self) -> Item:
        return Item(
            self._ui.prefs.words("school-game"),
            choose=self._start_game,
            figure=Emblem("feats/chips"),
        )

    def progress(self) -> Progress:
        name = self._ui.prefs.settings.name
        profile = self._files.attempt(partial(self._files.profile_to_show, name))
        return Progress(profile.deeds if profile else {})

    def _save_progress(self, stats: Mapping[str, int]) -> None:
        name = self._ui.prefs.settings.name
        self._files.change_profile(name, lambda profile: profile.having_reached(stats))

    def page(self, syllabus: Syllabus) -> Page:
        words, progress = self._ui.prefs.words, self.progress()

        def item(subject: Lesson | Drill, value: str, badge: str) -> Item:
            return Item(
                self._title(subject),
                value,
                opens=lambda _: self._quiz(syllabus, subject),
                figure=Emblem(subject.picture),
                icon=badge,
            )

        def lesson_item(lesson: Lesson) -> Item:
            if not progress.is_done(lesson):
                return item(lesson, "", "")
            right = progress.most_right(lesson)
            mark = words("school-mark", right=right, count=lesson.length)
            return item(lesson, mark, "arcade/star" if right == lesson.length else "")

        def drill_item(drill: Drill) -> Item:
            score, streak = progress.best_score(drill), progress.longest_streak(drill)
            record = words("drill-mark", score=score, streak=streak) if score else ""
            return item(drill, record, "arcade/clock")

        items = [*map(lesson_item, syllabus.lessons)]
        if syllabus.offers_game:
            items.append(self.game_item())
        items += map(drill_item, syllabus.drills)
        for sequel in _COURSES[_COURSES.index(syllabus) + 1 :]:
            items.append(replace(self._course_item(sequel), figure=Emblem("charms/owl")))
        done = sum(map(progress.is_done, syllabus.lessons))
        intro = words(f"{syllabus.name}-intro", done=done, count=len(syllabus.lessons))
        return Page(words(f"{syllabus.name}-title"), items, intro, "school")

    def _title(self, subject: Lesson | Drill) -> str:
        return title_and_teaching(self._ui.prefs, subject)[0]

    def _quiz(self, syllabus: Syllabus, subject: Lesson | Drill, is_retry: bool = False) -> Screen:
        """Return a lesson or a drill. A retry follows its results, and skips the teaching."""
        ui, progress = self._ui, self.progress()
        self._rounds += 1
        rng = random_stream(self._seed, "drill", subject.name, self._rounds)
        source: QuestionSource
        if isinstance(subject, Lesson):
            is_first = not any(map(progress.is_done, lessons.LESSONS))
            explains = not is_retry and (is_first or subject.name in _LESSONS_THAT_EXPLAIN_KEYS)
            questions = subject.questions_from(rng, is_retry or progress.is_done(subject))
            ended = partial(self._lesson_ended, syllabus, subject)
            source = LessonSource(
                ui.prefs, subject, questions, explains, self._save_progress, ended
            )
        else:
            best = progress.best_score(subject)
            ended = partial(self._drill_ended, syllabus, subject, best)
            source = DrillSource(ui.prefs, subject, rng, best, self._save_progress, ended)
        return Quiz(ui, source, skips_teaching=is_retry)

    def _leads_to(
        self, label: str, syllabus: Syllabus, subject: Lesson | Drill, is_retry: bool = False
    ) -> Item:
        screens = self._ui.screens
        return Item(label, choose=lambda: screens.replace(self._quiz(syllabus, subject, is_retry)))

    def _lesson_ended(self, syllabus: Syllabus, lesson: Lesson, tally: DrillScore) -> None:
        words = self._ui.prefs.words
        following = syllabus.lessons[syllabus.lessons.index(lesson) + 1 :]
        if tally.asked < lesson.length:
            self._ui.screens.close()
            return
        is_perfect = tally.right == tally.asked
        title = words("school-perfect" if is_perfect else "school-done")
        intro = "" if is_perfect else words("school-score", right=tally.right, count=tally.asked)
        if following:
            label = words("school-next", lesson=self._title(following[0]))
            onward = self._leads_to(label, syllabus, following[0])
        elif syllabus.offers_game:
            onward = self.game_item()
        else:
            onward = self._leads_to(self._title(syllabus.drills[0]), syllabus, syllabus.drills[0])
        items = [onward, self._leads_to(words("school-again"), syllabus, lesson, is_retry=True)]
        if 2 * tally.right < tally.asked:  # After a poor score, trying again comes first.
            items.reverse()
        summary = Summary(
            is_perfect,
            self.pupil_and_teacher(_grade(tally)),
            words("school-score", right=tally.right, count=tally.asked).rstrip("."),
            note=words(f"teacher-{_grade(tally)}" if following else f"{syllabus.name}-summary"),
            stars=tuple(at < tally.right for at in range(tally.asked)),
            new_stars=tuple(range(tally.right)),
        )
        intro = sentences([intro, summary.note])
        self._show_result(title, intro, items, Cue.TABLE_CLEARED, summary)

    def _drill_ended(self, syllabus: Syllabus, drill: Drill, best: int, tally: DrillScore) -> None:
        words = self._ui.prefs.words
        if not tally.asked:
            self._ui.screens.close()
            return
        is_record = tally.score > best
        intro = words("drill-result", right=tally.right, count=tally.asked, streak=tally.longest)
        if best and not is_record:
            intro = f"{intro} {words('drill-to-beat', best=best)}"
        title = words("drill-new-best" if is_record else "drill-score", score=tally.score)
        items = [self._leads_to(words("drill-again"), syllabus, drill, is_retry=True)]
        cue = Cue.HIGH_SCORE if is_record else Cue.SELECT
        summary = Summary(
            is_record,
            self.pupil_and_teacher(_grade(tally)),
            words("label-score"),
            tally.score,
            intro,
        )
        self._show_result(title, intro, items, cue, summary)

    def pupil_and_teacher(self, grade: str) -> tuple[Standing, ...]:
        """Return the pupil and the teacher, with faces that suit the marks."""
        words = self._ui.prefs.words
        profile = own_profile(self._ui.prefs, self._files)
        name = naming.profile_name(words, profile.name)
        mine, hers = _EXPRESSIONS[grade]
        return (
            Standing(name, "", profile.face, mine, is_me=True),
            Standing(words("teacher-name"), "", TEACHER, hers),
        )

    def marks_item(self, summary: Summary) -> Item:
        """Return the item that says a result, in the teacher's name."""
        words = self._ui.prefs.words
        return replace(result_fact(words, summary), label=words("teacher-name"))

    def _show_result(
        self, title: str, intro: str, items: list[Item], cue: Cue, summary: Summary
    ) -> None:
        ui, words = self._ui, self._ui.prefs.words
        back = Item(words("school-back"), choose=ui.screens.close)
        page = ResultsPage(title, [*items, self.marks_item(summary), back], intro, summary=summary)
        ui.announcer.cue(cue)
        ui.screens.replace(ResultsScreen(ui, lambda: page))


def _grade(tally: DrillScore) -> str:
    if tally.right == tally.asked:
        return "perfect"
    return "poor" if 2 * tally.right < tally.asked else "good"


class _SchoolMenu(Menu):
    """The school's menu, whose focus starts on the next lesson and follows it as lessons are
    finished.
    """

    def __init__(self, ui: Ui, school: School, syllabus: Syllabus) -> None:
        super().__init__(ui, partial(school.page, syllabus))
        self._school, self._lessons = school, syllabus.lessons
        self.index = self._next = school.progress().next_lesson(self._lessons)

    def press(self, key: str) -> None:
        if key in ("left", "right"):  # The blackboard has two columns.
            height, last = math.ceil(len(self.page.items) / 2), len(self.page.items) - 1
            self.focus(min(last, (self.index + height) % (2 * height)))
        else:
            super().press(key)

    def backdrop(self) -> Backdrop:
        return Backdrop(view="school")

    def resume(self) -> None:
        if (upcoming := self._school.progress().next_lesson(self._lessons)) != self._next:
            self.index = self._next = upcoming
        super().resume()
