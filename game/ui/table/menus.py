"""The menus that open over a table: pause, and the list of keys."""

from collections.abc import Callable
from functools import partial

from game.ui.commands import AHEAD, ARCADE_COMMANDS, SEATS, Command
from game.ui.core.page import Item, Page
from game.ui.core.preferences import Preferences
from game.ui.core.screen import Ui
from game.ui.pages.learn import command_item

RunCommand = Callable[[Command], None]

_NOT_IN_THE_PAUSE_MENU = (
    *(Command.PAUSE, Command.HUSH, Command.CASHIER, Command.OWN_CARDS),
    *(*ARCADE_COMMANDS, *SEATS, *AHEAD),
)


def help_page(prefs: Preferences, run: RunCommand) -> Page:
    items = [command_item(prefs, each, partial(run, each)) for each in Command]
    return Page(prefs.words("keys-title"), items, prefs.words("keys-intro"))


def pause_page(ui: Ui, own: list[Item], run: RunCommand, quit_game: Callable[[], None]) -> Page:
    words = ui.prefs.words
    commands = (each for each in Command if each not in _NOT_IN_THE_PAUSE_MENU)
    items = [
        Item(words("pause-resume"), choose=ui.screens.close),
        *own,
        Item(words("pause-leave"), choose=ui.screens.back_to_title),
        Item(words("pause-quit"), choose=quit_game),
        *(command_item(ui.prefs, each, partial(run, each)) for each in commands),
    ]
    return Page(words("pause-title"), items)
