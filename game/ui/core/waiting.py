"""The screen that shows and speaks the progress of a long job."""

from collections.abc import Callable
from typing import Generic, TypeVar

from game.base.messages import ProblemError
from game.narration.announcer import ProgressReminder
from game.ui.core.global_commands import run_anywhere
from game.ui.core.jobs import Job
from game.ui.core.menu import cancel_button
from game.ui.core.screen import Screen, Ui
from game.ui.models.frame import ScreenModel
from game.ui.models.pages import WaitModel
from game.words.catalogue import sentences

Result = TypeVar("Result")

_SHOWN_AFTER_SECONDS = 0.4  # For a quicker job, the picture would only flash.


class ProgressScreen(Screen):
    """A screen that waits for background work, and says now and then how far it has got."""

    def __init__(self, ui: Ui) -> None:
        super().__init__(ui)
        self._below = next(reversed(list(ui.screens)), None)
        self._shown_at = ui.clock.wall() + _SHOWN_AFTER_SECONDS
        self._reminder = ProgressReminder(ui.clock)
        self._has_explained = False

    @property
    def awaits_player(self) -> bool:
        return False

    @property
    def awaits_worker(self) -> bool:
        return True

    @property
    def _is_shown(self) -> bool:
        return self.ui.clock.wall() >= self._shown_at

    def _report(self, in_full: bool) -> str:
        """Return the progress. In full, it also names the work and says how to stop waiting."""
        raise NotImplementedError

    def _stop_waiting(self) -> None:
        raise NotImplementedError

    def _report_if_due(self) -> None:
        if self._reminder.take_if_due():
            self.ui.announcer.say_progress(self._report(in_full=not self._has_explained))
            self._has_explained = True

    def _model_below(self) -> ScreenModel:
        return self._below.model() if self._below else None

    def press(self, key: str) -> None:
        if key == "esc":
            self._stop_waiting()
        elif not run_anywhere(self.ui, self.ui.prefs.keymap.command_for(key)):
            self.ui.announcer.say(self._report(in_full=True))


class Waiting(ProgressScreen, Generic[Result]):
    """A progress screen that Escape cancels.

    ``then`` is called with the job's result or problem, and must remove this screen. ``cancelled``
    replaces the usual announcement of a cancellation.
    """

    def __init__(
        self,
        ui: Ui,
        title: str,
        job: Job[Result],
        then: Callable[[Result | ProblemError], None],
        cancelled: Callable[[], None] | None = None,
    ) -> None:
        super().__init__(ui)
        self._title, self._job, self._then = title, job, then
        self._cancelled = cancelled or (lambda: ui.announcer.say(self.words("wait-cancelled")))

    @property
    def _percent(self) -> int:
        return int(100 * self._job.share_done)

    def enter(self) -> None:
        if self._below:  # At launch, the player has just named the file that is being opened.
            self.ui.announcer.say(self._title)

    def closed(self) -> None:
        self._job.cancel()

    def update(self, seconds: float) -> None:
        if self._job.outcome.done():
            self._then(self._outcome())
        else:
            self._report_if_due()

    def _report(self, in_full: bool) -> str:
        progress = self.words("wait-progress", value=self._percent)
        # Text mode reads no line until the job is over.
        way_out = self.words("wait-quit-key" if self.ui.front.typed else "wait-cancel-key")
        return sentences([self._title, progress, way_out]) if in_full else progress

    def _outcome(self) -> Result | ProblemError:
        try:
            return self._job.outcome.result()
        except ProblemError as problem:
            return problem

    def _stop_waiting(self) -> None:
        self._job.cancel()
        self.ui.screens.dismiss()
        self._cancelled()

    def model(self) -> ScreenModel:
        if not self._is_shown or self._job.outcome.done():
            return self._model_below()
        return WaitModel(self._title.rstrip("."), self._percent, cancel_button(self.words))
