"""Who shares the laptop, and how each gets their cards."""

from collections.abc import Callable
from functools import partial
from typing import get_args

from game.base.plain_text import one_line
from game.modes.setups import bots_beside
from game.poker.limits import MAX_SEATS, MIN_SEATS, Telling
from game.storage.settings import Person, same_name
from game.ui.core.app import App
from game.ui.core.entries import ask_name
from game.ui.core.menu import Item, Page, open_menu
from game.ui.lobby.setup import setup_page
from game.ui.pages.setting_items import stepped
from game.words.catalogue import capitalised


def hot_seat_page(app: App, start_game: Callable[[], None]) -> Page:
    words, people = app.words, app.settings.people
    items = [
        Item(
            one_line(person.name),
            words("value-telling", value=person.cards),
            open_menu(app, partial(_person_page, name=person.name)),
        )
        for person in people
    ]
    add = [Item(words("person-add"), choose=partial(_add_person, app))] * (len(people) < MAX_SEATS)
    if len(people) < MIN_SEATS:
        return Page(words("hot-seat-title"), add + items, words("hot-seat-intro", most=MAX_SEATS))
    free_seats = range(MAX_SEATS - len(people) + 1)
    table = open_menu(app, partial(setup_page, start=start_game, choose_seats=False))
    items = [
        Item(words("setup-start", game=app.settings.game), choose=start_game),
        *add,
        *items,
        stepped(app, "bots", free_seats, lambda _: words.number(bots_beside(app.settings))),
        Item(words("setup-title"), choose=table),
    ]
    return Page(words("hot-seat-title"), items)


def _add_person(app: App) -> None:
    def accept(name: str) -> str | None:
        if not name:
            return app.words("name-needed")
        if any(same_name(person.name) == same_name(name) for person in app.settings.people):
            return app.words("name-taken", name=name)
        app.close(silently=True)
        open_menu(app, partial(_person_page, name=name))()
        return None

    ask_name(app, app.words("person-name"), accept)


def _person_page(app: App, name: str) -> Page:
    """Nobody is given a way by default: a wrong guess would read their cards to the room."""
    words, people = app.words, {person.name: person for person in app.settings.people}

    def choose(telling: Telling | None) -> None:
        chosen = {**people, name: telling and Person(name, telling)}
        everyone = tuple(person for person in chosen.values() if person)
        app.change(people=everyone, bots=min(app.settings.bots, MAX_SEATS - len(everyone)))
        app.close()
        told = "person-joined" if telling else "person-gone"
        way = words("value-telling", value=telling or "")
        app.narrator.answer_next(words(told, name=one_line(name), way=way))

    items = [
        Item(capitalised(words("value-telling", value=telling)), choose=partial(choose, telling))
        for telling in get_args(Telling)
    ]
    if name in people:
        items.append(Item(words("person-remove"), choose=partial(choose, None)))
    return Page(words("person-title", name=one_line(name)), items, words("person-intro"))
