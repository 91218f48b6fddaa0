"""The menus that open over a table: pause, and the list of keys."""

from collections.abc import Callable
from functools import partial

from game.ui.commands import Command
from game.ui.core.app import App
from game.ui.core.menu import Item, Page, open_menu
from game.ui.pages.learn import command_item, learn_page
from game.ui.pages.settings import settings_page


def _command_items(app: App, run: Callable[[Command], None], leave_out: set[Command]) -> list[Item]:
    return [
        command_item(app, each, partial(run, each)) for each in Command if each not in leave_out
    ]


def help_page(app: App, run: Callable[[Command], None]) -> Page:
    return Page(app.words("keys-title"), _command_items(app, run, set()), app.words("keys-intro"))


def pause_page(
    app: App, run: Callable[[Command], None], own: list[Item], farewell: Callable[[], str]
) -> Page:
    words = app.words
    items = [
        Item(words("pause-resume"), choose=app.close),
        *own,
        Item(words("settings-title"), choose=open_menu(app, settings_page)),
        Item(words("learn-title"), choose=open_menu(app, learn_page)),
        Item(words("pause-leave"), choose=app.back_to_title),
        Item(words("pause-quit"), choose=lambda: app.quit(farewell())),
    ]
    return Page(
        words("pause-title"),
        items + _command_items(app, run, {Command.PAUSE, Command.HUSH, Command.CASHIER}),
    )
