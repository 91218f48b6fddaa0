"""Screens that ask for one thing: a piece of text, or a key."""

from collections.abc import Callable
from string import ascii_uppercase

from game.base.plain_text import one_line, parse_amount
from game.storage.settings import MAX_NAME_LENGTH
from game.telling.cues import Cue
from game.ui.commands import PAD_BUTTONS, RESERVED_KEYS, Command
from game.ui.core.anywhere import run_anywhere
from game.ui.core.app import App, Screen
from game.ui.core.menu import show_help
from game.words.key_names import key_name

_LONGEST_NUMBER = 12


class Entry(Screen):
    def __init__(self, app: App, title: str, instructions: str) -> None:
        super().__init__(app)
        self.title, self.instructions = title, instructions
        self.text = self.keypad = ""

    def enter(self) -> None:
        self.app.say(f"{self.title}. {self.instructions}")


class TextEntry(Entry):
    """``accept`` takes the text, or returns the reason why not.

    ``keypad`` holds the characters that a mouse or a gamepad can give.
    """

    takes_text = True

    def __init__(
        self,
        app: App,
        title: str,
        instructions: str,
        limit: int,
        accept: Callable[[str], str | None],
        keypad: str = "",
    ) -> None:
        if keypad and app.last_key in PAD_BUTTONS:
            instructions += f" {app.words('entry-by-pad')}"
        super().__init__(app, title, instructions)
        self._limit, self._accept, self.keypad = limit, accept, keypad

    def type_from_keypad(self, at: int) -> None:
        character = self.keypad[at % len(self.keypad)]
        self.type_text(character.lower() if self.text else character)

    def press_pad(self, button: str) -> None:
        step = {"pad-down": 1, "pad-up": -1}.get(button, 0)
        if button == "pad-left":
            self.press("backspace")
        elif self.keypad and step and self.text:
            at, self.text = self.keypad.find(self.text[-1].upper()), self.text[:-1]
            self.type_from_keypad(at + step)
        elif self.keypad and (step or button == "pad-right"):
            self.type_from_keypad(0)
        else:
            super().press_pad(button)

    def type_text(self, text: str) -> None:
        if len(self.text) + len(text) > self._limit:
            self._refuse_length()
        else:
            self.text += one_line(text) or " "
            self.app.say(one_line(text) or key_name(self.app.words, "space"))

    def _refuse_length(self) -> None:
        self.app.refuse(self.app.words("entry-too-long", most=self._limit))

    def submit_line(self, line: str) -> bool:
        if line.lower() in ("", "esc", "enter", "f1"):
            return False
        if len(text := one_line(line[: 100 * self._limit])) > self._limit:
            self._refuse_length()
        else:
            self.text = text
            self.press("enter")
        return True

    def press(self, key: str) -> None:
        app, command = self.app, self.app.keymap.command_for(key)
        if key == "enter":
            if reason := self._accept(one_line(self.text)):
                self.text = ""
                app.refuse(reason)
            else:
                app.cue(Cue.SELECT)
                if app.top is self:  # unless what was typed has led somewhere else
                    app.close()
        elif key == "esc":
            app.close()
        elif command is Command.HELP:
            show_help(app, "help-entry")
        elif key == "backspace" or not run_anywhere(app, command):
            self.text = self.text[:-1] if key == "backspace" else self.text
            app.say(self.text.strip() or app.words("entry-empty"))


def ask_number(app: App, title: str, allowed: range, take: Callable[[int], None]) -> None:
    limits = app.words("number-instructions", least=allowed[0], most=allowed[-1])

    def accept(text: str) -> str | None:
        number = parse_amount(text)
        if number is None or number not in allowed:
            return limits
        take(number)
        return None

    app.open(TextEntry(app, title, limits, _LONGEST_NUMBER, accept, "1234567890"))


def ask_name(app: App, title: str, accept: Callable[[str], str | None]) -> None:
    instructions = app.words("name-instructions", most=MAX_NAME_LENGTH)
    app.open(TextEntry(app, title, instructions, MAX_NAME_LENGTH, accept, ascii_uppercase))


class KeyEntry(Entry):
    def __init__(self, app: App, command: Command) -> None:
        super().__init__(
            app, app.words(f"command-{command.value}"), app.words("remap-instructions")
        )
        self._command = command
        self._clashing: str | None = None

    def press(self, key: str) -> None:
        app, words = self.app, self.app.words
        owner = app.keymap.owner_of(key)
        self.text = key_name(words, key)
        if key == "esc":
            app.close()
        elif key in RESERVED_KEYS:
            app.refuse(words("remap-reserved", key=self.text))
        elif owner and owner is not self._command and key != self._clashing:
            self._clashing = key
            app.refuse(words("remap-clash", key=self.text, other=words(f"command-{owner.value}")))
        else:
            app.change(keys=app.keymap.with_key(self._command, key))
            app.cue(Cue.SELECT)
            app.close()
            if owner and owner is not self._command:
                other = words(f"command-{owner.value}")
                app.narrator.answer_next(words("remap-moved", other=other, key=app.key_for(owner)))

    def press_pad(self, button: str) -> None:
        self.press("esc")
