"""The screen that asks for a command's new key."""

from game.telling.cues import Cue
from game.ui.commands import RESERVED_KEYS, Command
from game.ui.core.menu import back_button
from game.ui.core.screen import Screen, Ui
from game.ui.models.pages import EntryModel
from game.words.key_names import key_name


class KeyEntry(Screen):
    def __init__(self, ui: Ui, command: Command) -> None:
        super().__init__(ui)
        self._command, self._title = command, self.words(f"command-{command.value}")
        self._pressed = ""  # the name of the last key tried
        self._clashing: str | None = None  # a key that is taken, and is moved if pressed again

    def enter(self) -> None:
        self.ui.announcer.say(f"{self._title}. {self.words('remap-instructions')}")

    def press(self, key: str) -> None:
        ui, words, keymap = self.ui, self.words, self.ui.prefs.keymap
        owner = keymap.owner_of(key)
        other = words(f"command-{owner.value}") if owner and owner is not self._command else ""
        self._pressed = key_name(words, key)
        if key == "esc":
            ui.screens.close()
        elif key in RESERVED_KEYS:
            ui.announcer.refuse(words("remap-reserved", key=self._pressed))
        elif other and key != self._clashing:
            self._clashing = key
            ui.announcer.refuse(words("remap-clash", key=self._pressed, other=other))
        else:
            ui.prefs.change(keys=keymap.with_key(self._command, key))
            ui.announcer.cue(Cue.SELECT)
            ui.screens.close()
            if owner and other:
                ui.announcer.say_next(
                    words("remap-moved", other=other, key=ui.prefs.key_for(owner))
                )

    def press_pad(self, button: str) -> None:
        self.press("esc")

    def model(self) -> EntryModel:
        instructions = self.words("remap-instructions")
        return EntryModel(self._title, instructions, self._pressed, back_button(self.words))
