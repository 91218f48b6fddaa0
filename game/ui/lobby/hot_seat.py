"""Who shares the laptop, and how each gets their cards."""

from collections.abc import Callable
from functools import partial
from typing import get_args

from game.base.plain_text import one_line
from game.modes.setups import bots_beside
from game.poker.limits import MAX_SEATS, MIN_SEATS, CardDelivery
from game.storage.settings import Person, same_name
from game.ui.core.entries import TextEntry, name_entry, why_not_a_name
from game.ui.core.menu import Menu, submenu
from game.ui.core.page import Item, Page
from game.ui.core.player_files import PlayerFiles
from game.ui.core.screen import Ui
from game.ui.lobby.setup import setup_page
from game.ui.pages.profiles import own_profile
from game.ui.pages.setting_items import stepped
from game.words.catalogue import capitalised


def hot_seat_page(ui: Ui, files: PlayerFiles, start_game: Callable[[], None]) -> Page:
    prefs, words, people = ui.prefs, ui.prefs.words, ui.prefs.settings.people
    items = [
        Item(
            one_line(person.name),
            words("value-telling", value=person.cards),
            opens=submenu(_person_page, ui, person.name),
            detail=why_not_a_name(words, person.name) or "",
        )
        for person in people
    ]
    add = [Item(words("person-add"), opens=_new_person_entry)] if len(people) < MAX_SEATS else []
    if len(people) < MIN_SEATS:
        return Page(words("hot-seat-title"), add + items, words("hot-seat-intro", most=MAX_SEATS))
    free_seats = range(MAX_SEATS - len(people) + 1)
    items = [
        Item(words("setup-start", game=prefs.settings.game), choose=start_game),
        *add,
        *items,
        stepped(prefs, "bots", free_seats, lambda _: words.number(bots_beside(prefs.settings))),
        Item(
            words("setup-title"),
            opens=submenu(
                lambda: setup_page(prefs, own_profile(prefs, files), start_game, choose_seats=False)
            ),
        ),
    ]
    return Page(words("hot-seat-title"), items)


def _new_person_entry(ui: Ui) -> TextEntry:
    words = ui.prefs.words

    def accept(name: str) -> str | None:
        if not name:
            return words("name-needed")
        if any(same_name(person.name) == same_name(name) for person in ui.prefs.settings.people):
            return words("name-taken", name=name)
        ui.screens.replace(Menu(ui, partial(_person_page, ui, name)))
        return None

    return name_entry(ui, words("person-name"), accept)


def _person_page(ui: Ui, name: str) -> Page:
    """Nobody is given a way by default: a wrong guess would read their cards to the room."""
    words, people = ui.prefs.words, {person.name: person for person in ui.prefs.settings.people}

    def choose(telling: CardDelivery | None) -> None:
        chosen = {**people, name: telling and Person(name, telling)}
        everyone = tuple(person for person in chosen.values() if person)
        ui.prefs.change(
            people=everyone, bots=min(ui.prefs.settings.bots, MAX_SEATS - len(everyone))
        )
        ui.screens.close()
        told = "person-joined" if telling else "person-gone"
        way = words("value-telling", value=telling or "")
        ui.announcer.say_next(words(told, name=one_line(name), way=way))

    items = [
        Item(capitalised(words("value-telling", value=telling)), choose=partial(choose, telling))
        for telling in get_args(CardDelivery)
    ]
    if name in people:
        items.append(Item(words("person-remove"), choose=partial(choose, None)))
    return Page(words("person-title", name=one_line(name)), items, words("person-intro"))
