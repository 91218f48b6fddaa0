"""The base of the table's screen and the replay's: a paced table that answers questions."""

from collections.abc import Callable
from itertools import islice

from game.narration.cues import Cue
from game.narration.narrator import Recap
from game.narration.pacer import Pacer
from game.narration.timing import seconds_by_eye
from game.poker.advice import Advice
from game.poker.moments import Moment
from game.poker.view import View
from game.ui.commands import Command
from game.ui.core.global_commands import run_anywhere
from game.ui.core.menu import Menu
from game.ui.core.screen import Screen, Ui
from game.ui.models.frame import Backdrop
from game.ui.models.table import Controls, TableModel
from game.ui.models.targets import Button, RunCommand, Target, ToggleLog
from game.ui.pages.learn import ranking_page
from game.ui.table.buttons import command_button
from game.ui.table.questions import COACHED, QUERIES, Answerer
from game.words.naming import forced_bets

_LINES_IN_THE_LOG = 12
_LOOKING_BACK = (Command.EARLIER, Command.LATER, Command.FIRST_SAID, Command.LAST_SAID)


class BaseTableScreen(Screen):
    wheel_keys = ("pageup", "pagedown")

    def __init__(
        self, ui: Ui, view: View, lines_for: Callable[[Moment], list[str]], answerer: Answerer
    ) -> None:
        super().__init__(ui)
        self.pacer = Pacer(ui.announcer, ui.prefs, ui.front, view, lines_for, self._seconds_by_eye)
        self.room = ""
        self._lines_before = ui.announcer.narrator.history.count
        self.faces: tuple[str, ...] = ()
        self.answerer = answerer
        self._is_log_open = False
        self._is_looking_back = False  # This opens the log too, until any other key or click.

    @property
    def moment(self) -> Moment:
        """The moment that was told last. Nothing newer may be shown or answered."""
        return self.pacer.moment

    @property
    def view(self) -> View:
        return self.pacer.view

    @property
    def advice(self) -> Advice | None:
        """The coach's advice for the table as told. Later advice would give away cards."""
        raise NotImplementedError

    def _seconds_by_eye(self, moment: Moment) -> float:
        return seconds_by_eye(moment)

    def ask(self, question: Command, private_view: View | None = None) -> str:
        """Return the answer about the table, or about one person's view of a shared table."""
        if private_view:
            moment = Moment.still(private_view)
        else:
            self.pacer.turn_cards_up()
            moment = self.moment
        advice = self.advice if question in COACHED else None
        return self.answerer.ask(self.words, question, moment, advice)

    def press(self, key: str) -> None:
        command = self.ui.prefs.keymap.command_for(key)
        self._is_looking_back = command in _LOOKING_BACK
        if command:
            self.run(command)
        else:
            self.ui.announcer.refuse(self.ui.prefs.unused_key(key))

    def click(self, target: Target) -> None:
        was_open, self._is_looking_back = self._is_log_open or self._is_looking_back, False
        if isinstance(target, RunCommand):
            self.run(target.command)
        elif isinstance(target, ToggleLog):
            self._is_log_open = not was_open
            self.ui.announcer.cue(Cue.SELECT)

    def run(self, command: Command) -> None:
        ui = self.ui
        if command in QUERIES or command in (*COACHED, Command.OPPONENTS):
            ui.announcer.say(self.ask(command))
        elif command is Command.OWN_CARDS:
            self.run(Command.MY_CARDS)
        elif command is Command.RANKING:
            ui.screens.open(Menu(ui, lambda: ranking_page(ui.prefs)))
        elif not run_anywhere(ui, command):
            ui.announcer.refuse(self.words("not-at-this-table"))

    def backdrop(self) -> Backdrop:
        return Backdrop(self.room, tuple(seat.player for seat in self.view.table.seats), self.faces)

    def time_in_moment(self, ahead: float) -> float:
        return self.pacer.elapsed + ahead * self.pacer.speed

    def _model_with(
        self, hand_number: int, note: str, top_buttons: tuple[Button, ...], controls: Controls
    ) -> TableModel:
        """Return the table's model, with ``note`` at the end of the status line."""
        words, told = self.words, self.ui.announcer.narrator.history
        own_lines = min(_LINES_IN_THE_LOG, told.count - self._lines_before)
        latest = islice(reversed(told.lines), own_lines)
        blinds = forced_bets(words, self.view.table)
        status = [words("label-hand-number", number=hand_number), blinds, note]
        return TableModel(
            self.pacer.moment,
            "   ·   ".join(filter(None, status)),
            top_buttons,
            controls,
            look_at_cards=command_button(self.ui.prefs, words("label-look"), Command.MY_CARDS),
            is_log_open=self._is_log_open or self._is_looking_back,
            tells=self.view.table.tells,
            log=tuple(line for line in latest if not isinstance(line, Recap)),
        )
