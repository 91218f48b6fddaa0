"""Pages that list the keys, and the screen that asks for a new one."""

from collections.abc import Callable
from functools import partial

from game.narration.cues import Cue
from game.ui.commands import GROUPS, PAD_BUTTONS, RESERVED_KEYS, Command
from game.ui.core.menu import Item, Page, escape_button, submenu
from game.ui.core.preferences import Preferences
from game.ui.core.screen import Screen, Ui
from game.ui.models.pages import EntryModel
from game.words.catalogue import key_name

_ESSENTIAL = (Command.CALL, Command.RAISE, Command.FOLD, Command.MY_CARDS, Command.COACH)


def command_item(
    prefs: Preferences, command: Command, choose: Callable[[], None] | None = None
) -> Item:
    names = [key_name(prefs.words, key) for key in prefs.keymap.keys_for(command)]
    keys = prefs.words("either").join(names) or prefs.words("no-key")
    return Item(prefs.words(f"command-{command.value}"), keys, choose)


def group_items(
    prefs: Preferences, item_for: Callable[[Command], Item | None], intro: str = ""
) -> list[Item]:
    def page(name: str) -> Page:
        items = [item for command in GROUPS[name] if (item := item_for(command))]
        return Page(prefs.words(f"keys-{name}"), items, intro)

    return [Item(prefs.words(f"keys-{name}"), opens=submenu(page, name)) for name in GROUPS]


def keys_page(prefs: Preferences) -> Page:
    return Page(prefs.words("keys-title"), group_items(prefs, partial(command_item, prefs)))


def help_page(prefs: Preferences, run: Callable[[Command], None]) -> Page:
    """Return the list of keys at the table, where choosing an item runs its command."""

    def item_for(command: Command) -> Item:
        return command_item(prefs, command, partial(run, command))

    words = prefs.words
    keys = {each.name.lower(): prefs.key_for(each) for each in _ESSENTIAL}
    items = group_items(prefs, item_for, words("keys-intro"))
    return Page(words("keys-title"), items, words("keys-essential", **keys))


def pad_page(prefs: Preferences) -> Page:
    words = prefs.words
    items = [
        Item(words(f"command-{command.value}"), key_name(words, button))
        for button, (command, _) in PAD_BUTTONS.items()
    ]
    return Page(words("pad-title"), items, words("pad-intro"))


class KeyEntry(Screen):
    def __init__(self, ui: Ui, command: Command) -> None:
        super().__init__(ui)
        self._command, self._title = command, self.words(f"command-{command.value}")
        self._pressed = ""  # This is the name of the last key tried.
        # Another command has this key. Pressing it a second time reassigns it.
        self._clashing: str | None = None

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
        return EntryModel(self._title, instructions, self._pressed, escape_button(self.words))
