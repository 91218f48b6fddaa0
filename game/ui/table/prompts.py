"""Questions asked over the table, such as confirming an all-in."""

from collections.abc import Callable

from game.telling.cues import Cue
from game.ui.commands import ACTIONS, Command
from game.ui.core.anywhere import run_anywhere
from game.ui.core.app import App, Screen
from game.ui.core.menu import show_help
from game.ui.table.queries import ASSISTANCE, QUERIES
from game.words.catalogue import sentences

_DOUBLE_TAP = 0.4  # seconds


class TablePrompt(Screen):
    """A question asked over the table, where the query keys go on working."""

    help_key = ""

    def __init__(self, app: App, run: Callable[[Command], None]) -> None:
        super().__init__(app)
        self._run = run

    def run(self, command: Command) -> None:
        """A click on the table behind the question."""
        if command in QUERIES or command in ASSISTANCE or command is Command.PAUSE:
            self._run(command)

    def press_other(self, key: str) -> None:
        app = self.app
        command = app.keymap.command_for(key)
        if key == "esc":
            app.close()
        elif command is Command.HELP:
            show_help(app, self.help_key)
        elif command in QUERIES or command in ASSISTANCE:
            self._run(command)
        elif not run_anywhere(app, command):
            app.cue(Cue.REFUSAL)
            self.enter()


class Confirmation(TablePrompt):
    help_key = "help-confirm"

    def __init__(
        self, app: App, question: str, on_yes: Callable[[], None], run: Callable[[Command], None]
    ) -> None:
        super().__init__(app, run)
        self.question, self._on_yes = question, on_yes
        self._opened_at = app.clock

    def enter(self) -> None:
        self.app.say(sentences([self.question, self.app.words("confirm-keys")]))

    def press(self, key: str) -> None:
        command = self.app.keymap.command_for(key)
        if key == "enter":
            self._on_yes()
        elif command in ACTIONS:  # a change of mind
            self.app.close(silently=True)
            self._run(command)
        else:
            self.press_other(key)

    @property
    def has_just_opened(self) -> bool:
        """One pad button, or one place on the screen, both asks and confirms. A double tap must
        not do both."""
        return self.app.clock - self._opened_at < _DOUBLE_TAP

    def press_pad(self, button: str) -> None:
        if button == "pad-a" and self.has_just_opened:
            self.enter()
        else:
            super().press_pad(button)

    def focus_changed(self) -> None:
        self.app.close()
