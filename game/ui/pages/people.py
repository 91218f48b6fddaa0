"""Someone who shares the laptop: their name, and how they get their cards."""

from collections.abc import Callable
from functools import partial
from typing import get_args

from game.base.plain_text import one_line
from game.poker.limits import CardDelivery
from game.storage.settings import Person
from game.ui.core.entries import TextEntry, name_entry
from game.ui.core.menu import Menu
from game.ui.core.page import Item, Page
from game.ui.core.screen import Ui
from game.words.catalogue import capitalised


def new_person_entry(
    ui: Ui, is_taken: Callable[[str], bool], seat: Callable[[Person], None]
) -> TextEntry:
    words = ui.prefs.words

    def accept(name: str) -> str | None:
        if not name:
            return words("name-needed")
        if is_taken(name):
            return words("name-taken", name=name)
        ui.screens.replace(Menu(ui, partial(person_page, ui, name, seat)))
        return None

    return name_entry(ui, words("person-name"), accept)


def person_page(
    ui: Ui, name: str, seat: Callable[[Person], None], remove: Callable[[], None] | None = None
) -> Page:
    """Nobody is given a way by default: a wrong guess would read their cards to the room."""
    words = ui.prefs.words

    def choose(change: Callable[[], None], key: str, telling: str) -> None:
        change()
        ui.screens.close()
        way = words("value-telling", value=telling)
        ui.announcer.say_next(words(key, name=one_line(name), way=way))

    items = [
        Item(
            capitalised(words("value-telling", value=telling)),
            choose=partial(choose, partial(seat, Person(name, telling)), "person-joined", telling),
        )
        for telling in get_args(CardDelivery)
    ]
    if remove:
        items.append(
            Item(words("person-remove"), choose=partial(choose, remove, "person-gone", ""))
        )
    return Page(words("person-title", name=one_line(name)), items, words("person-intro"))
