"""The silent demo shown when the title is left alone: a bot plays, then come the high scores."""

from collections import deque
from collections.abc import Iterator
from dataclasses import replace
from functools import partial
from itertools import count

from game.arcade import bot, progression
from game.arcade.charms import CHARMS
from game.arcade.run import RunRecord
from game.arcade.shop import new_charm
from game.base.workers import ReportProgress
from game.bots.characters import player_for
from game.modes import arcade
from game.modes.registry import room_of
from game.narration.timing import motion_time, reading_time
from game.poker.moments import Moment
from game.ui.arcade.scoreboard import ToldRun, scoreboard
from game.ui.core.jobs import Jobs
from game.ui.core.player_files import PlayerFiles
from game.ui.core.screen import Screen, Ui
from game.ui.models.frame import Backdrop, ScreenModel
from game.ui.models.table import LessonButton, TableModel
from game.ui.models.targets import Button, Reveal, Target
from game.ui.pages.high_scores import HighScores, holder

SHOW_SECONDS, _SCORES_SECONDS = 60.0, 10.0
_PACE = 0.6  # Each moment gets this share of the reading time that a player would have.
_DEMO_PLAYER = "zoe"
_DEMO_CHARMS = ("lantern", "feather", "match", "rose")


def _first_table(seed: int) -> RunRecord:
    record = progression.new_run(player_for(_DEMO_PLAYER), seed, list(CHARMS))
    return replace(
        record, mode_state=replace(record.mode_state, charms=tuple(map(new_charm, _DEMO_CHARMS)))
    )


def _play(seed: int, report: ReportProgress) -> list[tuple[RunRecord, Moment]]:
    """Play tables until there are enough moments to fill the demo."""

    def tables() -> Iterator[tuple[RunRecord, Moment]]:
        for number in count(seed):
            record = _first_table(number)
            yield from ((record, each) for each in bot.ArcadeBot("dante").show_table(record))

    shown, seconds = [], 0.0
    for record, moment in tables():
        shown.append((record, moment))
        seconds += _length(moment)
        report(seconds / SHOW_SECONDS)
        if seconds > SHOW_SECONDS:
            break
    return shown


def _length(moment: Moment) -> float:
    return motion_time(moment) + _PACE * reading_time(moment)


class AttractMode(Screen):
    """Any key ends the demo and is then passed to the title menu, so no key press is lost."""

    def __init__(self, ui: Ui, files: PlayerFiles, jobs: Jobs) -> None:
        super().__init__(ui)
        self._title = ui.screens.top
        self._scores = arcade.scores_at_grade(files.everyone(), 1)
        self._cabinet = HighScores(ui, files).model()
        self._job = jobs.start(partial(_play, round(ui.clock.wall())))
        self._coming: deque[tuple[RunRecord, Moment]] = deque()
        self._showing: tuple[RunRecord, Moment, ToldRun] | None = None
        self._age = self._in_moment = 0.0

    @property
    def is_changing(self) -> bool:
        return True

    def enter(self) -> None:
        pass

    def closed(self) -> None:
        self._job.cancel()

    def update(self, seconds: float) -> None:
        self._age, self._in_moment = self._age + seconds, self._in_moment + seconds
        if self._age >= SHOW_SECONDS:
            self.ui.screens.dismiss()
        elif self._showing is None and self._job.outcome.done():
            self._coming.extend(self._job.outcome.result())
            self._show_next()
        elif self._showing and self._coming and self._in_moment >= _length(self._showing[1]):
            self._show_next()

    def _show_next(self) -> None:
        record, moment = self._coming.popleft()
        is_same_table = self._showing is not None and self._showing[0] is record
        told = (
            self._showing[2] if self._showing and is_same_table else ToldRun.at(record.mode_state)
        )
        self._showing, self._in_moment = (record, moment, told.after(moment.event)), 0.0

    def press(self, key: str) -> None:
        self.ui.screens.dismiss()
        self._title.press(key)

    def refuses_click(self) -> bool:
        """Close the demo and ignore the click, since the title was not visible to aim at."""
        self.click(Reveal(0))
        return True

    def click(self, target: Target) -> None:
        self.ui.screens.close()

    @property
    def _is_at_scores(self) -> bool:
        return self._age > SHOW_SECONDS - _SCORES_SECONDS

    def backdrop(self) -> Backdrop | None:
        if self._showing is None:
            return None
        return Backdrop(room_of(self._showing[0].mode_state), self._showing[0].setup.players)

    def time_in_moment(self, ahead: float) -> float | None:
        return self._in_moment + ahead if self._showing and not self._is_at_scores else None

    def model(self) -> ScreenModel:
        words = self.words
        if self._showing is None:
            return self._title.model()
        if self._is_at_scores:
            menu = replace(self._cabinet.menu, back=None)
            return replace(self._cabinet, menu=menu, tabs=self._cabinet.tabs[:1])
        _, moment, told = self._showing
        scores = [
            words.labelled(holder(words, each), words.number(each.run.score))
            for each in self._scores
        ]
        invitation = Button(words("label-any-key"), Reveal(0), "raise")
        return TableModel(
            moment,
            words("label-cabinet", name=player_for(_DEMO_PLAYER).name),
            top_buttons=(),
            controls=LessonButton(invitation),
            look_at_cards=invitation,
            log=(*reversed(scores[:5]), words("scores-title")),
            secret=words("label-tagline"),
            scoreboard=scoreboard(self.ui.prefs, told.run, told.hand, moment.after, False),
        )
