"""The table's keys, by what the player wants to do: to read, to use, or to change."""

from collections.abc import Callable
from functools import partial

from game.ui.commands import GROUPS, PAD_BUTTONS, Command
from game.ui.core.menu import submenu
from game.ui.core.page import Item, Page
from game.ui.core.preferences import Preferences
from game.words.key_names import key_name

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
