"""One round of practice: its questions in turn, and the score at its end."""

import random
from collections import Counter
from collections.abc import Callable
from functools import partial

from game.base.messages import ProblemError
from game.base.workers import ReportProgress
from game.narration.cues import Cue
from game.training import practice, spots
from game.training.records import Leak, Mistake
from game.training.spots import Question
from game.training.store import Store
from game.ui.core.jobs import Job
from game.ui.core.player_files import PlayerFiles
from game.ui.core.screen import Ui
from game.ui.core.waiting import Waiting
from game.ui.training.question import QuestionContext, QuestionScreen
from game.words.catalogue import sentences


class _Dealing(Waiting[Question]):
    """A question is nearly always ready at once, so nothing is said unless it takes a while."""

    def enter(self) -> None:
        self.update(0.0)


def _question(store: Store, subject: Mistake | Leak, seed: int, report: ReportProgress) -> Question:
    rng = random.Random(seed)
    if isinstance(subject, Mistake):
        return spots.for_practice(store, subject, rng)
    return spots.fresh(subject, rng, report)


class Session:
    def __init__(
        self,
        ui: Ui,
        files: PlayerFiles,
        store: Store,
        rng: random.Random,
        finish: Callable[[str], None],
    ) -> None:
        """``finish`` is given the score to say. Raise ProblemError if the store cannot be read."""
        self._ui, self._files, self._store, self._finish = ui, files, store, finish
        self._menu, self._today = ui.screens.top, ui.clock.today()
        self._plan = practice.plan(store, self._today, rng)
        self._seeds = [rng.getrandbits(64) for _ in self._plan]
        self._answers: list[bool] = []
        self._screens: list[QuestionScreen] = []
        self._next: Job[Question] | None = None

    def ask(self, at: int = 0) -> None:
        ui = self._ui
        if at == len(self._plan):
            self._leave()
            return
        job, self._next = self._next or self._prepare(at), None
        title, show = ui.prefs.words("practice-dealing"), partial(self._show, at)
        ui.screens.open(_Dealing(ui, title, job, show, self._leave))

    def _prepare(self, at: int) -> Job[Question]:
        work = partial(_question, self._store, self._plan[at], self._seeds[at])
        return self._files.jobs.start(work)

    def _show(self, at: int, question: Question | ProblemError) -> None:
        ui, words = self._ui, self._ui.prefs.words
        ui.screens.return_to(self._menu)
        if isinstance(question, ProblemError):
            ui.announcer.report(question.message)
            self.ask(at + 1)
            return
        key = "practice-heading" if question.mistake else "practice-heading-new"
        context = QuestionContext(
            words(key, number=at + 1, count=len(self._plan)),
            "" if at else words("question-keys"),
            partial(self._answered, question.mistake),
            partial(self._move, at),
            self._leave,
        )
        self._screens.append(QuestionScreen(ui, self._files.jobs, question, context))
        ui.screens.open(self._screens[-1])
        if at + 1 < len(self._plan):  # A new spot takes a while, so it is dealt ahead.
            self._next = self._prepare(at + 1)

    def _move(self, at: int, step: int) -> None:
        if step > 0:
            self.ask(at + 1)
        else:
            self._ui.announcer.refuse(self._ui.prefs.words("practice-no-going-back"))

    def _answered(self, mistake: Mistake | None, is_right: bool) -> str:
        self._answers.append(is_right)
        self._files.write(partial(self._store.count_answer, self._today, is_right))
        if mistake is None:
            return ""
        self._files.write(partial(practice.remember, self._store, mistake, is_right, self._today))
        is_learnt = is_right and mistake.times_right + 1 >= practice.TIMES_TO_LEARN
        return self._ui.prefs.words("practice-learnt") if is_learnt else ""

    def _leave(self) -> None:
        ui, right, asked = self._ui, sum(self._answers), len(self._answers)
        if self._next:
            self._next.cancel()
        self._files.jobs.wait_for_writes()
        ui.screens.return_to(self._menu)
        if asked == len(self._plan):
            ui.announcer.cue(Cue.TABLE_CLEARED)
        words = ui.prefs.words
        lines = [words("practice-score", count=right, all=asked)] if asked else []
        for leak, _ in Counter(each.leak for each in self._screens if each.leak).most_common(1):
            lines.append(words("practice-weak-spot", leak=words(f"leak-{leak}").lower()))
        self._finish(sentences(lines))
