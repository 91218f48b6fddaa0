"""The current settings, and the language and keymap that follow from them."""

from collections.abc import Mapping
from dataclasses import replace
from functools import partial
from typing import Any

from game.base.messages import Message
from game.narration.devices import FrontEnd
from game.storage.settings import Settings
from game.storage.settings_file import SettingsFile
from game.ui.commands import Command, Keymap
from game.ui.core.jobs import Jobs
from game.words.catalogue import Words, key_name, resolve_language


class Preferences:
    def __init__(
        self, file: SettingsFile, overrides: Mapping[str, Any], jobs: Jobs, front: FrontEnd
    ) -> None:
        """``overrides`` are settings that are not stored.

        Each lasts until the player changes it.
        """
        self._file, self._jobs, self._front = file, jobs, front
        self._stored, problems = file.read()
        self._overrides = dict(overrides)
        self.speech_when_on = "auto"  # This is the latest choice of speech other than "off".
        self._apply()
        self.problems = [*problems, *self.keymap.problems]  # These were found on loading the file.
        if keyless := self.keymap.newly_keyless:
            names = (Message(f"command-{command.value}") for command in keyless)
            self.problems += [Message("setting-no-key", name=name) for name in names]
            self.change(keys={**self.settings.keys, **{each.value: () for each in keyless}})

    def _apply(self) -> None:
        self.settings: Settings = replace(self._stored, **self._overrides)
        self.words: Words = Words(resolve_language(self.settings.language), self.settings.verbosity)
        self.keymap: Keymap = Keymap(self.settings.keys)
        if self.settings.speech != "off":
            self.speech_when_on = self.settings.speech
        self._front.voice.configure(self.settings, self.words)
        self._front.sounds.configure(self.settings)

    def override(self, **values: Any) -> None:
        self._overrides |= values
        self._apply()

    def change(self, **values: Any) -> None:
        self._stored = replace(self._stored, **values)
        self._overrides = {name: v for name, v in self._overrides.items() if name not in values}
        self._apply()
        self._jobs.write(partial(self._file.write, self._stored))

    @property
    def chosen_room(self) -> str:
        """The room for a game that has none of its own. It is empty for the default room."""
        return "" if self.settings.room == "house" else self.settings.room

    def key_for(self, command: Command) -> str:
        """Return the spoken name of the command's first key."""
        keys = self.keymap.keys_for(command)
        return key_name(self.words, keys[0]) if keys else self.words("no-key")

    def key_cap(self, command: Command) -> str:
        """Return the name of the command's first key, as it is drawn on a button."""
        return "Esc" if self.keymap.keys_for(command) == ("esc",) else self.key_for(command)

    def unused_key(self, key: str) -> str:
        """Return the sentence for a key that does nothing here."""
        return self.words(
            "key-unused", key=key_name(self.words, key), help=self.key_for(Command.HELP)
        )
