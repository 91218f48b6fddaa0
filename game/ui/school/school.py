"""The school's list of lessons and drills, and their results."""

import math
import os
from collections.abc import Callable, Mapping, Sequence
from functools import partial

from game.narration.cues import Cue
from game.poker.setup import random_stream
from game.school import intermediate
from game.school.drills import DRILLS, Drill, DrillScore
from game.school.lessons import LESSONS, Lesson, Progress
from game.ui.core.menu import Item, Menu, Page
from game.ui.core.player_files import PlayerFiles
from game.ui.core.screen import Screen, Ui
from game.ui.models.figures import Emblem
from game.ui.models.frame import Backdrop
from game.ui.models.pages import TEACHER
from game.ui.models.rewards import Standing, Summary
from game.ui.pages.players import own_profile
from game.ui.pages.results import ResultsPage, ResultsScreen, facts
from game.ui.school.courses import DrillCourse, LessonCourse, title_and_teaching
from game.ui.school.quiz import Quiz
from game.words import naming
from game.words.catalogue import sentences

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
        return Item(
            self._ui.prefs.words("school-title"),
            opens=lambda ui: _SchoolMenu(ui, self, LESSONS),
            icon="charms/owl",
        )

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

    def _intermediate_item(self) -> Item:
        return Item(
            self._ui.prefs.words("school-intermediate"),
            opens=lambda ui: _SchoolMenu(ui, self, intermediate.LESSONS),
            figure=Emblem("charms/owl"),
        )

    def page(self, lessons: Sequence[Lesson]) -> Page:
        words, progress = self._ui.prefs.words, self.progress()

        def item(subject: Lesson | Drill, value: str) -> Item:
            title, _ = title_and_teaching(self._ui.prefs, subject)
            is_lesson = isinstance(subject, Lesson)
            picture = ("arcade/star" if value else "arcade/book") if is_lesson else "arcade/clock"
            return Item(
                title.removesuffix("?"),
                value,
                opens=lambda _: self._quiz(subject),
                figure=Emblem(picture),
            )

        def mark(lesson: Lesson) -> str:
            right, count = progress.most_right(lesson), lesson.length
            return (
                words("school-mark", right=right, count=count) if progress.is_done(lesson) else ""
            )

        def record(drill: Drill) -> str:
            score, streak = progress.best_score(drill), progress.longest_streak(drill)
            if not score and drill not in DRILLS:  # Its title already says that it is a drill.
                return ""
            return words("drill-mark", score=score, streak=streak)

        items = [item(lesson, mark(lesson)) for lesson in lessons]
        done = sum(map(progress.is_done, lessons))
        if lessons is not LESSONS:
            items += [item(drill, record(drill)) for drill in intermediate.DRILLS]
            intro = words("school-intermediate-intro", done=done, count=len(lessons))
            return Page(words("school-intermediate"), items, intro, "school")
        items += [self.game_item(), *(item(drill, record(drill)) for drill in DRILLS)]
        intro = words("school-intro", done=done, count=len(lessons))
        return Page(words("school-title"), [*items, self._intermediate_item()], intro, "school")

    def _quiz(self, subject: Lesson | Drill) -> Screen:
        ui, progress = self._ui, self.progress()
        self._rounds += 1
        rng = random_stream(self._seed, "drill", subject.name, self._rounds)
        if isinstance(subject, Lesson):
            is_first = not any(map(progress.is_done, LESSONS))
            explains = is_first or subject.name in _LESSONS_THAT_EXPLAIN_KEYS
            ended = partial(self._lesson_ended, subject)
            course = LessonCourse(ui.prefs, subject, rng, explains, self._save_progress, ended)
            return Quiz(ui, course)
        best = progress.best_score(subject)
        ended = partial(self._drill_ended, subject, best)
        return Quiz(ui, DrillCourse(ui.prefs, subject, rng, best, self._save_progress, ended))

    def _leads_to(self, label: str, subject: Lesson | Drill) -> Item:
        return Item(label, choose=lambda: self._ui.screens.replace(self._quiz(subject)))

    def _lesson_ended(self, lesson: Lesson, tally: DrillScore) -> None:
        lessons = LESSONS if lesson in LESSONS else intermediate.LESSONS
        words, following = self._ui.prefs.words, lessons[lessons.index(lesson) + 1 :]
        parting = words("school-summary" if lessons is LESSONS else "school-intermediate-summary")
        if tally.asked < lesson.length:
            self._ui.screens.close()
            return
        is_perfect = tally.right == tally.asked
        title = words("school-perfect" if is_perfect else "school-done")
        intro = "" if is_perfect else words("school-score", right=tally.right, count=tally.asked)
        if following:
            name, _ = title_and_teaching(self._ui.prefs, following[0])
            onward = self._leads_to(words("school-next", lesson=name), following[0])
        elif lessons is LESSONS:
            onward = self.game_item()
        else:
            first_drill, _ = title_and_teaching(self._ui.prefs, intermediate.DRILLS[0])
            onward = self._leads_to(first_drill, intermediate.DRILLS[0])
        items = [onward, self._leads_to(words("school-again"), lesson)]
        if 2 * tally.right < tally.asked:  # After a poor score, trying again comes first.
            items.reverse()
        summary = Summary(
            is_perfect,
            self.pupil_and_teacher(_grade(tally)),
            words("school-score", right=tally.right, count=tally.asked).rstrip("."),
            note=words(f"teacher-{_grade(tally)}") if following else parting,
            stars=tuple(at < tally.right for at in range(tally.asked)),
            new_stars=tuple(range(tally.right)),
        )
        intro = sentences([intro, summary.note])
        self._show_result(title, intro, items, Cue.TABLE_CLEARED, summary)

    def _drill_ended(self, drill: Drill, best: int, tally: DrillScore) -> None:
        words = self._ui.prefs.words
        if not tally.asked:
            self._ui.screens.close()
            return
        is_record = tally.score > best
        intro = words("drill-result", right=tally.right, count=tally.asked, streak=tally.longest)
        if best and not is_record:
            intro = f"{intro} {words('drill-to-beat', best=best)}"
        title = words("drill-new-best" if is_record else "drill-score", score=tally.score)
        items = [self._leads_to(words("drill-again"), drill)]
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
            Standing(name, words("standing-pupil"), profile.face, mine, is_me=True),
            Standing(words("teacher-name"), words("standing-teacher"), TEACHER, hers),
        )

    def _show_result(
        self, title: str, intro: str, items: list[Item], cue: Cue, summary: Summary
    ) -> None:
        ui, words = self._ui, self._ui.prefs.words
        back = Item(words("school-back"), choose=ui.screens.close)
        page = ResultsPage(title, [*items, *facts(words, summary), back], intro, summary=summary)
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

    def __init__(self, ui: Ui, school: School, lessons: Sequence[Lesson]) -> None:
        super().__init__(ui, partial(school.page, lessons))
        self._school, self._lessons = school, lessons
        self.index = self._next = school.progress().next_lesson(lessons)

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
