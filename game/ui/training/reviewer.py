"""Runs the review of hands in the background, and lets a screen wait for it."""

import os
from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import TypeVar

from game.base.messages import ProblemError
from game.base.plain_text import one_line
from game.base.processes import spare_cores
from game.histories.writing import history_files
from game.training.reviewing import Imported, Review, Status
from game.training.store import Store, store_for
from game.ui.core.jobs import Job
from game.ui.core.menu import escape_button
from game.ui.core.player_files import PlayerFiles
from game.ui.core.screen import Ui
from game.ui.core.waiting import ProgressScreen
from game.ui.models.frame import Backdrop, ScreenModel
from game.ui.models.pages import WaitModel
from game.words.catalogue import Words, sentences

Result = TypeVar("Result")


class Reviewer:
    """One review runs at a time. Starting another stops it, and loses only its last few hands."""

    def __init__(self, ui: Ui, files: PlayerFiles) -> None:
        self._ui, self._files = ui, files
        self._running: tuple[Review, Job[list[Imported]]] | None = None
        self._imports: list[Path] = []
        self._was_stopped = False
        self.finished: list[Imported] = []  # The player has yet to hear of these.

    @property
    def store(self) -> Store:
        return store_for(self._files.home.path, self._ui.prefs.settings.name)

    @property
    def status(self) -> Status | None:
        """How far the review has got, or None if none is running."""
        return self._running[0].status if self._running else None

    def read(self, look: Callable[[Store], Result], otherwise: Result) -> Result:
        """Read from the store. If that fails, report the problem and return ``otherwise``."""
        try:
            return look(self.store)
        except ProblemError as problem:
            self._ui.announcer.report(problem.message)
            return otherwise

    def start(self, *imports: Path) -> None:
        ui, files = self._ui, self._files
        self._cancel()
        self._imports, self._was_stopped = [*dict.fromkeys([*imports, *self._imports])], False
        files.jobs.wait_for_writes()
        review = Review(
            self.store,
            ui.prefs.settings.name,
            partial(history_files, files.home),
            tuple(self._imports),
            ui.clock.today(),
            spare_cores() if files.jobs.workers.uses_processes else 0,
        )
        self._running = review, files.jobs.start(review.run)
        self.update()

    def catch_up(self) -> None:
        """Review whatever is new in the game's own histories, unless the player said to stop."""
        if not (self._running or self._was_stopped):
            self.start()

    def after_game(self) -> None:
        """Review the game, but spend no time or memory on a player who has never used Training."""
        is_wanted = os.path.exists(self.store.path) and not self._was_stopped
        if self._files.jobs.workers.uses_processes and is_wanted:
            self.start()

    def stop(self) -> None:
        self._cancel()
        self._imports, self._was_stopped = [], True

    def _cancel(self) -> None:
        if self._running:
            self._running[1].cancel()
            self._running = None

    def update(self) -> None:
        if not (self._running and self._running[1].outcome.done()):
            return
        job, imports = self._running[1], self._imports
        self._running, self._imports = None, []
        try:
            self.finished += job.outcome.result()
        except ProblemError as problem:
            # This waits for the Training menu, so that it never interrupts a game.
            self.finished += [
                Imported(path, problem=problem.message) for path in imports or [Path()]
            ]

    def rows(self, look: Callable[[Store], list[Result]]) -> list[Result]:
        nothing: list[Result] = []
        return self.read(look, nothing)

    def take_news(self) -> str:
        finished, self.finished = self.finished, []
        return sentences(dict.fromkeys(map(self._news_of, finished)))

    def _news_of(self, imported: Imported) -> str:
        words = self._ui.prefs.words
        problem = self._ui.announcer.explain(imported.problem) if imported.problem else ""
        if imported.source is None:
            return problem
        return sentences(
            [
                words("import-done", name=one_line(imported.path.name), count=imported.new),
                words("import-known", count=imported.known) if imported.known else "",
                words("import-skipped", count=imported.skipped) if imported.skipped else "",
                problem,
            ]
        )


def status_line(words: Words, status: Status) -> str:
    if not status.total:
        return words("reviewing-counting")
    line = words("reviewing-count", done=status.done, total=status.total)
    if status.seconds_left is None:
        return line
    return f"{line}, {words('reviewing-left', minutes=round(status.seconds_left / 60))}"


class ReviewWait(ProgressScreen):
    """Waits until ``is_enough`` has been reviewed. Escape stops waiting, but not the review."""

    def __init__(
        self,
        ui: Ui,
        reviewer: Reviewer,
        is_enough: Callable[[Status], bool],
        then: Callable[[], None],
        instead: Callable[[], None],
    ) -> None:
        super().__init__(ui)
        self._reviewer, self._is_enough = reviewer, is_enough
        self._then, self._instead = then, instead

    def enter(self) -> None:
        self.update(0.0)

    def update(self, seconds: float) -> None:
        status = self._reviewer.status
        if status is None or (status.unfinished is not None and self._is_enough(status)):
            self.ui.screens.dismiss()
            self._then()
        else:
            self._report_if_due()

    def _report(self, in_full: bool) -> str:
        line = f"{status_line(self.words, self._reviewer.status or Status())}."
        way_out = self.words("reviewing-quit-key" if self.ui.front.typed else "reviewing-key")
        return sentences([f"{self.words('reviewing')}.", line, way_out] if in_full else [line])

    def _stop_waiting(self) -> None:
        self.ui.screens.dismiss()
        self._instead()

    def backdrop(self) -> Backdrop | None:
        return Backdrop(view="school") if self._is_shown else None

    def model(self) -> ScreenModel:
        status, words = self._reviewer.status or Status(), self.words
        if not self._is_shown:
            return self._model_below()
        title = words.labelled(words("reviewing"), status_line(words, status))
        button = escape_button(words, "label-dont-wait")
        return WaitModel(title, 100 * status.done // max(1, status.total), button)
