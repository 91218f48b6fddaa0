"""Opens a hand history as a long job, and shows the first hand that can be shown."""

from dataclasses import dataclass
from functools import partial
from pathlib import Path

from game.base.messages import Message, ProblemError
from game.base.progress import ReportProgress
from game.histories.hand_file import HandFile, open_hands
from game.ui.core.jobs import Jobs
from game.ui.core.screen import Ui
from game.ui.core.waiting import Waiting
from game.ui.replay.reel import Reel, cut_reel
from game.ui.replay.replay_screen import ReplayScreen
from game.words.catalogue import Words

_MANY_HANDS = 100  # after a search through more, the first refusal alone would be a puzzle


@dataclass(frozen=True, slots=True)
class _Loaded:
    hands: HandFile
    reel: Reel | None
    first_refusal: Message | None


def open_replay(ui: Ui, jobs: Jobs, source: Path | HandFile) -> None:
    job = jobs.start(partial(_load, source, ui.prefs.words))
    ui.screens.open(Waiting(ui, ui.prefs.words("history-opening"), job, partial(_show, ui)))


def _load(source: Path | HandFile, words: Words, report: ReportProgress) -> _Loaded:
    hands = open_hands(source, report) if isinstance(source, Path) else source
    first_refusal = None
    for at, read in enumerate(hands.readers()):
        try:
            return _Loaded(hands, cut_reel(read, at, words), first_refusal)
        except ProblemError as problem:
            first_refusal = first_refusal or problem.message
        report(at / hands.count)
    return _Loaded(hands, None, first_refusal)


def _show(ui: Ui, loaded: _Loaded | ProblemError) -> None:
    screens, announcer = ui.screens, ui.announcer
    if isinstance(loaded, ProblemError):
        screens.dismiss()
        announcer.refuse(announcer.explain(loaded.message))
        return
    if loaded.reel:
        screens.replace(ReplayScreen(ui, loaded.hands, loaded.reel))
    else:
        screens.dismiss()
    if loaded.first_refusal:
        announcer.narrator.notify(announcer.explain(loaded.first_refusal))
    if not loaded.reel and loaded.hands.count > _MANY_HANDS:
        announcer.narrator.notify(ui.prefs.words("replay-none", count=loaded.hands.count))
