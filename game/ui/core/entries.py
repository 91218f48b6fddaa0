"""The screen that asks for one line of text, such as a name or a number."""

import os
from collections.abc import Callable
from pathlib import Path
from string import ascii_uppercase

from game.base.plain_text import FLAG_TAGS, JOINERS, bare_name, has_a_sound, one_line, parse_amount
from game.narration.cues import Cue
from game.storage.settings import MAX_NAME_LENGTH
from game.ui.commands import Command
from game.ui.core.global_commands import run_anywhere
from game.ui.core.menu import escape_button, show_help
from game.ui.core.screen import Screen, Ui
from game.ui.models.pages import EntryModel
from game.ui.models.targets import Button, Key, Target, TypeText
from game.words.catalogue import Words, key_name

_LONGEST_NUMBER = 12
_LONGEST_PATH = 1000

# Such a function returns None if it accepts the text, or else the reason for refusing it.
Accept = Callable[[str], str | None]


class TextEntry(Screen):
    """A one-line text field. ``keypad`` holds the characters that a mouse or gamepad can enter."""

    takes_text = True

    def __init__(
        self,
        ui: Ui,
        title: str,
        instructions: str,
        limit: int,
        accept: Accept,
        keypad: str = "",
        keep_if_refused: bool = False,
    ) -> None:
        super().__init__(ui)
        if keypad and ui.front.uses_pad:
            instructions += f" {self.words('entry-by-pad')}"
        self.text, self._keep_if_refused = "", keep_if_refused
        self._title, self._instructions = title, instructions
        self._limit, self._accept, self._keypad = limit, accept, keypad

    def enter(self) -> None:
        self.ui.announcer.read_out(self.introduction())

    def introduction(self) -> str:
        return f"{self._title}. {self._instructions}"

    def _type_from_keypad(self, at: int) -> None:
        character = self._keypad[at % len(self._keypad)]
        self.type_text(character.lower() if self.text else character)

    def click(self, target: Target) -> None:
        if isinstance(target, TypeText) and self._keypad:
            self._type_from_keypad(target.at)

    def press_pad(self, button: str) -> None:
        step = {"pad-down": 1, "pad-up": -1}.get(button, 0)
        if button == "pad-left":
            self.press("backspace")
        elif self._keypad and step and self.text:
            at, self.text = self._keypad.find(self.text[-1].upper()), self.text[:-1]
            self._type_from_keypad(at + step)
        elif self._keypad and (step or button == "pad-right"):
            self._type_from_keypad(0)
        else:
            super().press_pad(button)

    def type_text(self, text: str) -> None:
        if len(self.text) + len(text) > self._limit:
            self._refuse_length()
        else:
            # An emoji or a Persian name arrives one code point at a time, so a joiner can arrive
            # alone and must be kept.
            self.text += one_line(text) or (text if text in JOINERS + FLAG_TAGS else " ")
            self.ui.announcer.read_out(one_line(text) or key_name(self.words, "space"))

    def _refuse_length(self) -> None:
        self.ui.announcer.refuse(self.words("entry-too-long", most=self._limit))

    def submit_line(self, line: str) -> bool:
        if line.lower() in ("", "esc", "enter", "f1"):
            return False
        if len(text := one_line(line[: 100 * self._limit])) > self._limit:
            self._refuse_length()
        else:
            self.text = text
            self._submit()
        return True

    def press(self, key: str) -> None:
        ui, command = self.ui, self.ui.prefs.keymap.command_for(key)
        if key == "enter":
            self._submit()
        elif key == "esc":
            ui.screens.close()
        elif command is Command.HELP:
            show_help(ui, "help-entry")
        elif key == "backspace":
            self.text = self.text[:-1]
            self._say_text()
        elif not run_anywhere(ui, command):
            self._say_text()

    def _say_text(self) -> None:
        self.ui.announcer.read_out(self.text.strip() or self.words("entry-empty"))

    def _submit(self) -> None:
        if reason := self._accept(one_line(self.text)):
            self.text = self.text if self._keep_if_refused else ""
            self.ui.announcer.refuse(reason)
            return
        self.ui.announcer.cue(Cue.SELECT)
        if self.ui.screens.top is self:  # Accepting the text may have opened another screen.
            self.ui.screens.close()

    def model(self) -> EntryModel:
        words = self.words
        return EntryModel(
            self._title,
            self._instructions,
            self.text,
            escape_button(words),
            has_cursor=True,
            keypad=tuple(
                Button(character, TypeText(at)) for at, character in enumerate(self._keypad)
            ),
            answers=(
                Button(words("label-erase"), Key("backspace"), "fold"),
                Button(words("label-confirm"), Key("enter"), "call", key_name(words, "enter")),
            ),
        )


def number_entry(ui: Ui, title: str, allowed: range, take: Callable[[int], None]) -> TextEntry:
    limits = ui.prefs.words("number-instructions", least=allowed[0], most=allowed[-1])

    def accept(text: str) -> str | None:
        number = parse_amount(text)
        if number is None or number not in allowed:
            return limits
        take(number)
        return None

    return TextEntry(ui, title, limits, _LONGEST_NUMBER, accept, "1234567890")


def why_not_a_name(words: Words, name: str) -> str | None:
    """Return the reason to refuse a name, if it cannot be pronounced or would be heard as "you"."""
    if name and not has_a_sound(name):
        return words("name-unsayable")
    if bare_name(name).casefold() == bare_name(words("you")).casefold():
        return words("name-is-you", name=name)
    return None


def name_entry(
    ui: Ui, title: str, accept: Accept, is_in_use: Callable[[str], bool] = lambda _: False
) -> TextEntry:
    """Return an entry for a name.

    A name that is already in use is accepted without the usual checks.
    """

    def accept_if_valid(name: str) -> str | None:
        reason = why_not_a_name(ui.prefs.words, name)
        return reason if reason and not is_in_use(name) else accept(name)

    instructions = ui.prefs.words("name-instructions", most=MAX_NAME_LENGTH)
    return TextEntry(ui, title, instructions, MAX_NAME_LENGTH, accept_if_valid, ascii_uppercase)


def path_entry(ui: Ui, title: str, instructions: str, use: Callable[[Path], None]) -> TextEntry:
    """Return the screen that asks for the path of a file or a folder."""

    def accept(text: str) -> str | None:
        path = text.strip("\"' ")  # A file manager may put quotes round a copied path.
        if not path:  # An empty path would mean the working folder.
            return instructions
        ui.screens.dismiss()
        use(Path(os.path.expanduser(path)))
        return None

    return TextEntry(ui, title, instructions, _LONGEST_PATH, accept)
