"""Prompts that open over the table, such as the confirmation of an all-in."""

import math
from collections.abc import Callable
from dataclasses import replace
from typing import Protocol

from game.narration.cues import Cue
from game.ui.commands import ACTIONS, PANELS, Command
from game.ui.core.global_commands import run_anywhere
from game.ui.core.menu import cancel_button, key_button, show_help
from game.ui.core.screen import DOUBLE_CLICK_SECONDS, Screen, Ui
from game.ui.models.table import ConfirmPanel, Controls, TableModel
from game.ui.models.targets import Hide, RunCommand, Target
from game.ui.table.questions import COACHED, QUERIES
from game.words.catalogue import sentences

# These commands still reach the table while a prompt is open.
_QUESTIONS = {
    *(*QUERIES, *COACHED, *PANELS, Command.OPPONENTS, Command.LAST_HAND),
    *(Command.OWN_CARDS, Command.SHOW, Command.SCORE, Command.SUM),
}
_CLICKABLE = {*_QUESTIONS, Command.PAUSE}


class TableBehind(Protocol):
    """What a prompt needs from the table's screen that it covers."""

    def run(self, command: Command) -> None: ...

    def click(self, target: Target) -> None: ...

    def model(self) -> TableModel: ...


class TablePrompt(Screen):
    """A prompt in place of the action buttons. The player can still ask about the table."""

    help_key = ""

    def __init__(self, ui: Ui, behind: TableBehind) -> None:
        super().__init__(ui)
        self.behind = behind

    @property
    def is_changing(self) -> bool:
        return bool(self.model().secret)

    def click(self, target: Target) -> None:
        if isinstance(target, RunCommand) and target.command in _CLICKABLE:
            self.behind.run(target.command)
        elif isinstance(target, Hide):
            self.behind.click(target)

    def press_other(self, key: str) -> None:
        """Handle a key that does not answer the prompt."""
        ui = self.ui
        command = ui.prefs.keymap.command_for(key)
        if key == "esc":
            ui.screens.close()
        elif command is Command.HELP:
            show_help(ui, self.help_key)
        elif command in _QUESTIONS:
            self.behind.run(command)
        elif not run_anywhere(ui, command):
            ui.announcer.cue(Cue.REFUSAL)
            self.enter()

    def controls(self) -> Controls:
        raise NotImplementedError

    def model(self) -> TableModel:
        model, usable = self.behind.model(), set(map(RunCommand, _CLICKABLE))
        buttons = (replace(each, enabled=each.target in usable) for each in model.top_buttons)
        return replace(model, top_buttons=tuple(buttons), controls=self.controls())

    def time_in_moment(self, ahead: float) -> float:
        return math.inf  # The table stands still behind a prompt.


class Confirmation(TablePrompt):
    help_key = "help-confirm"
    guard_seconds = DOUBLE_CLICK_SECONDS

    def __init__(
        self, ui: Ui, behind: TableBehind, question: str, on_yes: Callable[[], None]
    ) -> None:
        super().__init__(ui, behind)
        self._question, self._on_yes = question, on_yes

    def enter(self) -> None:
        self.ui.announcer.read_out(sentences([self._question, self.words("confirm-keys")]))

    def press(self, key: str) -> None:
        command = self.ui.prefs.keymap.command_for(key)
        if key == "enter":
            self._on_yes()
        elif command in ACTIONS:  # The player has changed their mind.
            self.ui.screens.dismiss()
            self.behind.run(command)
        else:
            self.press_other(key)

    def refuses_click(self) -> bool:
        """Refuse a double tap, because the same button both opens this prompt and confirms it."""
        if self.has_just_changed:
            self.enter()
        return self.has_just_changed

    def press_pad(self, button: str) -> None:
        if not (button == "pad-a" and self.refuses_click()):
            super().press_pad(button)

    def focus_changed(self) -> None:
        self.ui.screens.close()

    def controls(self) -> ConfirmPanel:
        confirm = key_button(self.words, self.words("label-confirm"), "enter", "all-in")
        return ConfirmPanel(self._question, cancel_button(self.words), confirm)
