"""Opens a hand history on a worker thread, and replays the first hand that can be read."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import partial
from pathlib import Path

from game.base.messages import Message, ProblemError
from game.base.plain_text import one_line
from game.base.workers import ReportProgress
from game.histories.hand_file import HandFile, is_not_a_history, open_hands
from game.poker.moments import Moment
from game.ui.core.jobs import Jobs
from game.ui.core.screen import Ui
from game.ui.core.waiting import Waiting
from game.ui.replay.screen import ReplayScreen
from game.ui.replay.steps import (
    ReplayHand,
    hand_from_moments,
    read_hand,
)
from game.words.catalogue import Words, sentences

# If more hands than this are all unreadable, their number is reported as well as the first problem.
_MANY_HANDS = 100


@dataclass(frozen=True, slots=True)
class _Loaded:
    hands: HandFile
    hand: ReplayHand | None
    first_problem: Message | None


def open_moments(ui: Ui, jobs: Jobs, moments: Sequence[Moment], room: str = "") -> None:
    """Replay one hand from the moments that were told at the table. There must be at least one."""
    ui.screens.open(
        ReplayScreen(ui, jobs, None, hand_from_moments(moments, ui.prefs.words), room=room)
    )


def open_replay(ui: Ui, jobs: Jobs, source: Path | HandFile) -> None:
    job = jobs.start(partial(_load, source, ui.prefs.words))
    ui.screens.open(Waiting(ui, ui.prefs.words("history-opening"), job, partial(_show, ui, jobs)))


def _load(source: Path | HandFile, words: Words, report: ReportProgress) -> _Loaded:
    hands = open_hands(source, report) if isinstance(source, Path) else source
    first_problem = None
    for at, read in enumerate(hands.readers()):
        try:
            return _Loaded(hands, read_hand(read, at, words), first_problem)
        except ProblemError as problem:
            first_problem = first_problem or problem.message
        report(at / hands.count)
    return _Loaded(hands, None, first_problem)


def _show(ui: Ui, jobs: Jobs, loaded: _Loaded | ProblemError) -> None:
    screens, announcer = ui.screens, ui.announcer
    if isinstance(loaded, ProblemError):
        screens.dismiss()
        announcer.refuse(announcer.explain(loaded.message))
        return
    if loaded.hand:
        screens.replace(ReplayScreen(ui, jobs, loaded.hands, loaded.hand))
    else:
        screens.dismiss()
    if loaded.first_problem:
        announcer.narrator.notify(announcer.explain(loaded.first_problem))
    if not loaded.hand and loaded.hands.count > _MANY_HANDS:
        announcer.narrator.notify(ui.prefs.words("replay-none", count=loaded.hands.count))
    if loaded.hands.passed_over:
        announcer.narrator.notify(_passed_over(ui, loaded.hands.passed_over))


def _passed_over(ui: Ui, reasons: Sequence[Message]) -> str:
    """Report the files that were not read: broken histories first, then unrelated files."""
    words = ui.prefs.words
    strays = [
        Path(str(reason.values["file"])).name for reason in reasons if is_not_a_history(reason)
    ]
    failures = [reason for reason in reasons if not is_not_a_history(reason)]
    parts = []
    if failures:
        reason = ui.announcer.explain(failures[0])
        parts += [words("replay-files-failed", count=len(failures)), reason]
    if strays:
        parts.append(words("replay-files-stray", count=len(strays), file=one_line(strays[0])))
    return sentences(parts)
