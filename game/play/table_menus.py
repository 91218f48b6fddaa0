"""The menus that open over a table: pause, the list of keys, and the result."""

from collections.abc import Callable
from functools import partial

from game.play.app import App
from game.play.commands import Command
from game.play.learn_menus import command_item, learn_page
from game.play.menu import Item, Page, open_menu
from game.play.settings_menus import settings_page
from game.poker.decision import Decision
from game.poker.view import View
from game.words import coaching, naming
from game.words.catalogue import capitalised
from game.words.plain_text import one_line


def _command_items(app: App, run: Callable[[Command], None], leave_out: set[Command]) -> list[Item]:
    return [
        command_item(app, each, partial(run, each)) for each in Command if each not in leave_out
    ]


def help_page(app: App, run: Callable[[Command], None]) -> Page:
    return Page(app.words("keys-title"), _command_items(app, run, set()), app.words("keys-intro"))


def pause_page(app: App, run: Callable[[Command], None], farewell: Callable[[], str]) -> Page:
    words = app.words
    items = [
        Item(words("pause-resume"), choose=app.close),
        Item(words("settings-title"), choose=open_menu(app, settings_page)),
        Item(words("learn-title"), choose=open_menu(app, learn_page)),
        Item(words("pause-leave"), choose=app.back_to_title),
        Item(words("pause-quit"), choose=lambda: app.quit(farewell())),
    ]
    return Page(
        words("pause-title"), items + _command_items(app, run, {Command.PAUSE, Command.HUSH})
    )


def result_page(
    app: App, view: View, decisions: tuple[Decision, ...], play_again: Callable[[], None]
) -> Page:
    words, table = app.words, view.table
    place = view.me.place or 0
    name = one_line(view.me.player.name)
    title = words("result-won", name=name, named=len(name)) if place == 1 else words("result-out")
    intro = words(
        "result-intro",
        place=words("place", place=place),
        players=len(table.seats),
        hands=table.hand_number,
    )
    items = [
        Item(words("result-again"), choose=play_again),
        Item(
            words("result-standings"), choose=open_menu(app, lambda _: _standings_page(app, view))
        ),
        Item(words("result-title-menu"), choose=app.back_to_title),
        Item(words("quit"), choose=lambda: app.quit(words("goodbye"))),
    ]
    if decisions:
        review = Page(
            words("review-title"), [*map(Item, coaching.review(words, decisions))], "", "prose"
        )
        items.insert(1, Item(review.title, choose=open_menu(app, lambda _: review)))
    return Page(title, items, intro, "victory" if place == 1 else "result")


def _standings_page(app: App, view: View) -> Page:
    words, seats = app.words, view.table.seats
    items = []
    for at in sorted(range(len(seats)), key=lambda at: (seats[at].place or 0, -seats[at].stack)):
        place = seats[at].place
        if place:
            value = words("standing-place", place=words("place", place=place))
        else:
            value = words("standing-playing", chips=seats[at].stack)
        items.append(Item(capitalised(naming.player_name(words, view, at)), value))
    return Page(words("result-standings"), items)
