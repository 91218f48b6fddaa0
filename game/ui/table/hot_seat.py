"""Several people at one laptop: a named hand-over, and cards given only to the one who asks."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from typing import get_args

from game.base.plain_text import one_line
from game.poker.actions import Action
from game.poker.limits import Telling
from game.poker.moments import Moment
from game.poker.view import View
from game.telling.cues import Cue
from game.telling.ports import Persona
from game.ui.commands import Command
from game.ui.core.app import App
from game.ui.core.menu import Item
from game.ui.table.at_table import Peek
from game.ui.table.prompts import TablePrompt
from game.ui.table.queries import ASSISTANCE, PERSONAL, PRIVATE, QUERIES
from game.ui.table.table_screen import TableScreen
from game.ui.table.turn import Turn
from game.words.catalogue import sentences

_EARS = {"left": Persona(pan=-1, one_ear=True), "right": Persona(pan=1, one_ear=True)}
_PEEK_SECONDS, _SECONDS_PER_WORD = 1.5, 0.3


class HandOver(TablePrompt):
    help_key = "help-hand-over"

    def __init__(
        self, app: App, name: str, on_ready: Callable[[], None], run: Callable[[Command], None]
    ) -> None:
        super().__init__(app, run)
        self.name, self._on_ready = name, on_ready

    def enter(self) -> None:
        self.app.say(self.app.words("hand-over", name=self.name))

    def press(self, key: str) -> None:
        if key == "enter":
            self.app.close(silently=True)
            self.app.narrator.drop_answers()
            self._on_ready()
        elif key == "esc":
            self._run(Command.PAUSE)
        elif self.app.keymap.command_for(key) in PERSONAL:
            self.app.cue(Cue.REFUSAL)
            self.enter()
        else:
            self.press_other(key)


class HotSeatTable(TableScreen):
    """The pacer never holds a hidden card, so neither the narrator nor the picture can tell one."""

    _holder: int | None = None  # who has the laptop
    _private: View | None = None
    _peek: Peek | None = None
    _peek_ends = 0.0
    _peek_input = 0

    def opening_lines(self) -> list[str]:
        hint = self.app.words("hot-seat-key", key=self.app.key_for(Command.MY_CARDS))
        return [*super().opening_lines(), hint]

    def begin_turn(self, view: View) -> None:
        name = one_line(view.me.player.name)
        if view.seat != self._holder:
            self.app.cue(Cue.MY_TURN)
            self.app.open(HandOver(self.app, name, partial(self._seat_person, view), self.run))
        else:
            self._seat_person(view, chime=True)

    def _seat_person(self, view: View, chime: bool = False) -> None:
        self._holder, self._private = view.seat, view
        public = replace(view, cards=())
        self.pacer.show(Moment.still(public))
        name = one_line(view.me.player.name)
        turn = Turn(self, public, partial(self.act, view), self.run, name if chime else "")
        self._give_turn(turn, chime)

    def act(self, view: View, action: Action) -> None:
        self._private = self._peek = None
        public = replace(self.view, onlooker=True)
        self.pacer.show(Moment.still(public))
        super().act(view, action)

    @property
    def peek(self) -> Peek | None:
        app = self.app
        return (
            self._peek if app.clock < self._peek_ends and app.inputs == self._peek_input else None
        )

    def run(self, command: Command) -> None:
        self._peek = None
        if command in PRIVATE and self._private:
            self._confide(command, self._private)
        else:
            super().run(command)

    def _confide(self, command: Command, view: View) -> None:
        app, telling = self.app, self.session.setup.telling[view.seat]
        front, ear = app.front, _EARS.get(telling)
        if command in QUERIES:
            text = QUERIES[command](app.words, view)
        else:
            text = ASSISTANCE[command](app.words, Moment.still(view), self.session.setup)
        by_eye = telling in ("both", "screen") and front.animated
        by_ear = telling != "screen" and (front.voice.has_ears if ear else front.voice.is_audible)
        if by_ear or (front.typed and not front.voice.is_audible):
            app.narrator.confide(text, ear)
        elif by_eye:
            app.narrator.drop_answers()
            app.cue(Cue.CARD_TURN)
        else:
            reason = app.words("telling-no-picture" if telling == "screen" else "telling-no-voice")
            change = app.words("telling-change", key=app.key_for(Command.PAUSE))
            app.refuse(sentences([reason, change]))
        if by_eye:
            self._peek, self._peek_input = Peek(view, text), app.inputs
            self._peek_ends = app.clock + _PEEK_SECONDS + _SECONDS_PER_WORD * len(text.split())
            app.awake_until = self._peek_ends

    def pause_items(self) -> list[Item]:
        if self._private is None:
            return super().pause_items()
        words, seat, ways = self.app.words, self._private.seat, get_args(Telling)
        telling = self.session.setup.telling[seat]

        def adjust(direction: int) -> None:
            chosen = ways[(ways.index(telling) + (direction or 1)) % len(ways)]
            self.session.change_telling(seat, chosen)

        mine = Item(words("command-my-cards"), words("value-telling", value=telling), adjust=adjust)
        return [mine, *super().pause_items()]
