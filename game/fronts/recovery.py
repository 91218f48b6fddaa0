"""After an unexpected error: the game is saved, the player is told, and a log is left."""

import sys
import traceback
from dataclasses import asdict

from game.base.messages import Message, ProblemError
from game.ui.core.app import App
from game.ui.lobby.title import TitleMenu

_MOST_ERRORS = 3


class Recovery:
    def __init__(self, app: App, arguments: list[str]) -> None:
        self.errors = 0
        self.has_given_up = False
        self._app, self._arguments = app, arguments

    def recover(self, error: Exception) -> None:
        """Back to the title menu; or out of the game, if it is a script's or keeps going wrong."""
        from game.ui.table.table_screen import TableScreen

        app = self._app
        if self.has_given_up:
            raise error
        self.errors += 1
        app.wait_for_files()
        tables = (screen for screen in app.screens if isinstance(screen, TableScreen))
        is_saved = any(table.session.keeper.is_saved for table in tables)
        told = Message(
            "error-saved" if is_saved else "error-unexpected", log=self._leave_log(error)
        )
        is_scripted = app.front.typed and not (sys.stdin and sys.stdin.isatty())
        title = app.screens[0]
        app.narrator.hush()
        app.narrator.notify(app.explain(told))
        app.front.warn(app.explain(told))
        if isinstance(title, TitleMenu) and not is_scripted and self.errors < _MOST_ERRORS:
            app.back_to_title(silently=True)
            title.rewind()
            app.narrator.answer_next(title.introduction())
        else:
            self.has_given_up = True
            app.quit()

    def _leave_log(self, error: Exception) -> Message:
        from game.storage.error_logs import write_error_log

        app, journal = self._app, self._app.journal
        context = {
            "arguments": self._arguments,
            "front": {"typed": app.front.typed, "spoken": app.front.voice.is_audible},
            "screens": [type(screen).__name__ for screen in app.screens],
            "start": journal.start,
            "title_item": journal.title_item,
            "settings": asdict(journal.settings),
            "record": journal.record and asdict(journal.record),
            "inputs": [asdict(each) for each in journal.inputs],
        }
        try:
            return Message(
                "error-log", folder=str(write_error_log(app.home.path, error, context).parent)
            )
        except ProblemError as problem:
            traceback.print_exception(error)
            return problem.message
