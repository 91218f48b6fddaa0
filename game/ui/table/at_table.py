"""What a game and a replay share: a paced table, and the keys that ask about it."""

from collections.abc import Callable
from dataclasses import dataclass

from game.poker.moments import Moment
from game.poker.view import View
from game.telling.pacer import Pacer
from game.ui.commands import Command
from game.ui.core.anywhere import run_anywhere
from game.ui.core.app import App, Screen
from game.ui.core.menu import open_menu
from game.ui.pages.learn import ranking_page
from game.ui.table.queries import ASSISTANCE, PERSONAL, QUERIES
from game.ui.table.turn import Turn


@dataclass(frozen=True, slots=True)
class Peek:
    """One person's cards, and an answer about them, on the screen for a moment."""

    view: View
    text: str


class AtTable(Screen):
    follows_game = True
    room = ""  # of the Circuit

    def __init__(self, app: App, view: View, lines_for: Callable[[Moment], list[str]]) -> None:
        super().__init__(app)
        self.pacer = Pacer(app, view, lines_for)
        self.turn: Turn | None = None

    @property
    def view(self) -> View:
        return self.pacer.view

    @property
    def peek(self) -> Peek | None:
        return None

    def answer(self, command: Command) -> str:
        if self.view.onlooker and command in PERSONAL:
            return self.app.words("answer-own-turn-only")
        return QUERIES[command](self.app.words, self.view)

    def press(self, key: str) -> None:
        if command := self.app.keymap.command_for(key):
            self.run(command)
        else:
            self.app.refuse_key(key)

    def run(self, command: Command) -> None:
        if command in QUERIES or command in ASSISTANCE:
            self.app.say(self.answer(command))
        elif command is Command.RANKING:
            open_menu(self.app, ranking_page)()
        else:
            run_anywhere(self.app, command)
