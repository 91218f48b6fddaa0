"""The running game: a stack of screens, the settings, and the way to the voice and the cues."""

from collections.abc import Callable, Iterable, Mapping
from concurrent.futures import Future
from dataclasses import replace
from functools import cached_property, partial
from typing import TYPE_CHECKING, Any, TypeVar

from game.base.messages import Message, ProblemError
from game.base.plain_text import one_line
from game.storage.home import Home
from game.storage.settings import Settings
from game.storage.settings_file import SettingsFile
from game.telling.cues import Cue
from game.telling.narrator import Narrator
from game.telling.ports import Front
from game.ui.commands import PAD_BUTTONS, Command
from game.ui.core.journal import Input, InputKind, Journal, JournalStart
from game.ui.core.keymap import Keymap
from game.words.catalogue import Words
from game.words.key_names import key_name
from game.words.languages import available_languages, resolve_language

if TYPE_CHECKING:  # the rules are not loaded until the title has been said
    from game.poker.setup import GameRecord
    from game.storage.profiles import Profiles
    from game.storage.saves import Saves

Result = TypeVar("Result")
_LONGEST_LINE_NOTED = 1000


class Screen:
    """Something the player can be in. Only the top one gets keys and time."""

    follows_game = False  # whether events may be announced while it is on top
    takes_text = False
    hand_number = 0

    def __init__(self, app: "App") -> None:
        self.app = app

    @property
    def awaits_player(self) -> bool:
        return True

    @property
    def is_ready(self) -> bool:
        """For any key, even one that moves chips."""
        return self.awaits_player

    def enter(self) -> None:
        """Say where the player now is."""
        raise NotImplementedError

    def resume(self) -> None:
        """The screen above has closed."""
        self.enter()

    def press(self, key: str) -> None:
        raise NotImplementedError

    def press_pad(self, button: str) -> None:
        self.press(PAD_BUTTONS[button][1])

    def type_text(self, text: str) -> None:
        """Characters, for a screen that takes text."""

    def submit_line(self, line: str) -> bool:
        """Text mode's whole line. False leaves it to be read as a key's name."""
        return False

    def update(self, seconds: float) -> None:
        pass

    def focus_changed(self) -> None:
        pass

    def farewell(self) -> str:
        return self.app.words("goodbye")


def _attempt(work: Callable[[], Result]) -> Result | ProblemError:
    try:
        return work()
    except ProblemError as problem:
        return problem


class App:
    def __init__(self, front: Front, home: Home, overrides: Mapping[str, Any]) -> None:
        """``overrides`` are settings for this run only, until the player changes them."""
        self.front, self.home = front, home
        self.screens: list[Screen] = []
        self.clock = 0.0
        self.inputs = 0  # so far
        self.last_key = ""
        self.awake_until = 0.0  # something on the screen is timed to go by then
        self.narrator = Narrator(front.voice, self._log, lambda: self.clock)
        self._quitting = False
        self._jobs: list[tuple[Future[Any], Callable[[Any], None]]] = []
        self._reported: set[str] = set()
        self._settings_file = SettingsFile(home, available_languages())
        self._stored, self._notices = self._settings_file.read()
        self._overrides = dict(overrides)
        self._apply_settings(None)
        self._notices += self.keymap.problems
        self.journal = Journal("launch", self.settings)

    @cached_property
    def saves(self) -> "Saves":
        from game.storage.saves import Saves

        return Saves(self.home)

    @cached_property
    def profiles(self) -> "Profiles":
        from game.storage.profiles import Profiles

        return Profiles(self.home)

    def restart_journal(
        self, start: JournalStart, record: "GameRecord | None" = None, title_item: int = 0
    ) -> None:
        told = self.narrator.lines_remembered
        self.journal = Journal(start, self.settings, told, record, title_item)

    def note_input(self, kind: InputKind, text: str) -> None:
        self.inputs += 1
        told = self.narrator.lines_remembered - self.journal.lines_before
        self.journal.inputs.append(Input(kind, text, self.top.is_ready, told))

    def _apply_settings(self, words: Words | None) -> None:
        self.settings: Settings = replace(self._stored, **self._overrides)
        wanted = resolve_language(self.settings.language), self.settings.verbosity
        self.words = (
            words if words and (words.language, words.verbosity) == wanted else Words(*wanted)
        )
        self.keymap = Keymap(self.settings.keys)
        self.front.voice.configure(self.settings, self.words)
        self.front.sounds.configure(self.settings)

    def override(self, **values: Any) -> None:
        self._overrides |= values
        self._apply_settings(self.words)

    def change(self, **values: Any) -> None:
        self._stored = replace(self._stored, **values)
        self._overrides = {name: v for name, v in self._overrides.items() if name not in values}
        self._apply_settings(self.words)
        self.later(partial(self._settings_file.write, self._stored), self._report_problem)

    def later(
        self, work: Callable[[], Result], then: Callable[[Result | ProblemError], None]
    ) -> None:
        """``work`` runs away from the frame, and ``then`` in it."""
        self._jobs.append((self.front.background.submit(_attempt, work), then))

    def _report_problem(self, outcome: object) -> None:
        if isinstance(outcome, ProblemError):
            self.report(outcome.message)

    def wait_for_files(self) -> None:
        """Until any save on its way has landed."""
        self.front.background.submit(lambda: None).result()

    def with_files(self, work: Callable[[], Result]) -> Result | None:
        """Brief work on files, in the frame. A problem is said, and gives None."""
        self.wait_for_files()
        outcome = _attempt(work)
        if isinstance(outcome, ProblemError):
            self.cue(Cue.REFUSAL)
            self.narrator.drop_answers()
            self.narrator.notify(self.explain(outcome.message))
            return None
        return outcome

    @property
    def top(self) -> Screen:
        return self.screens[-1]

    @property
    def has_quit(self) -> bool:
        return self._quitting and self.narrator.is_idle

    @property
    def awaits_player(self) -> bool:
        busy = self._quitting or self._jobs or not self.narrator.is_idle
        return not busy and self.top.awaits_player

    def open(self, screen: Screen, *, silently: bool = False) -> None:
        self.screens.append(screen)
        self.narrator.holding_events = not screen.follows_game
        if not silently:
            screen.enter()

    def close(self, *, silently: bool = False) -> None:
        self.screens.pop()
        self.narrator.holding_events = not self.top.follows_game
        if not silently:
            self.top.resume()

    def back_to(self, screen: Screen, *, silently: bool = False) -> None:
        del self.screens[self.screens.index(screen) + 2 :]
        if self.top is not screen:
            self.close(silently=silently)

    def back_to_title(self, *, silently: bool = False) -> None:
        self.narrator.drop_events()
        self.back_to(self.screens[0], silently=silently)

    def quit(self, *farewell: str) -> None:
        self._quitting = True
        self.narrator.drop_events()
        self.narrator.drop_answers()
        for line in farewell:
            self.narrator.answer_next(line)

    def quit_from_anywhere(self) -> None:
        table = next((screen for screen in self.screens if screen.follows_game), self.top)
        self.quit(table.farewell())

    def press(self, key: str) -> None:
        self._log("key", key)
        self.note_input("key", key)
        self._route(key)

    def type_text(self, text: str) -> None:
        self.note_input("text", text)
        self.top.type_text(text)

    def focus_changed(self) -> None:
        self.note_input("focus", "")
        self.top.focus_changed()

    def _route(self, key: str) -> None:
        self.last_key = key
        if self._quitting:
            self.narrator.hush()
        elif key in PAD_BUTTONS:
            self.top.press_pad(key)
        else:
            self.top.press(key)

    def submit_line(self, line: str, key: str) -> None:
        """A line typed in text mode, and the key that it names if it is nothing more."""
        self._log("key", key)
        self.note_input("line", line[:_LONGEST_LINE_NOTED])
        if not self.top.submit_line(line):
            self._route(key)

    def update(self, seconds: float) -> None:
        self.clock += seconds
        while self._jobs and self._jobs[0][0].done():
            job, then = self._jobs.pop(0)
            then(job.result())
        self.report_waiting(self.front.voice.take_notices())
        self.narrator.update()
        if not self._quitting:
            self.top.update(seconds)
        self.front.sounds.update(seconds, self.narrator.is_speaking)

    def say(self, text: str) -> None:
        self.narrator.answer(text)

    def refuse(self, text: str) -> None:
        self.cue(Cue.REFUSAL)
        self.say(text)

    def explain(self, message: Message) -> str:
        return one_line(self.words.say(message))

    def report_waiting(self, more: Iterable[Message]) -> None:
        notices, self._notices = [*more, *self._notices], []
        for notice in notices:
            self.report(notice)

    def report(self, message: Message) -> None:
        """Tell of a problem once, however often it recurs."""
        text = self.explain(message)
        if text not in self._reported:
            self._reported.add(text)
            self.narrator.notify(text)
            self.front.warn(text)

    def cue(self, cue: Cue, pan: float = 0.0) -> None:
        self._log("cue", cue.value)
        self.front.sounds.play(cue.value, pan)

    def _log(self, kind: str, text: str) -> None:
        hand = max((screen.hand_number for screen in self.screens), default=0)
        if problem := self.front.log(kind, text, hand):
            self._notices.append(problem)

    def key_for(self, command: Command) -> str:
        """The spoken name of the command's first key."""
        keys = self.keymap.keys_for(command)
        return key_name(self.words, keys[0]) if keys else self.words("no-key")

    def refuse_key(self, key: str) -> None:
        unused = key_name(self.words, key)
        self.refuse(self.words("key-unused", key=unused, help=self.key_for(Command.HELP)))
