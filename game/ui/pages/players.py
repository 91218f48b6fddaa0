"""Pages that choose who is playing, and who shares the laptop."""

from collections.abc import Callable
from functools import partial
from typing import get_args

from game.base.plain_text import one_line
from game.poker.limits import CardDelivery
from game.storage.profiles import Profile
from game.storage.settings import Person, same_name
from game.ui.core.entries import TextEntry, name_entry
from game.ui.core.menu import Item, Menu, Page
from game.ui.core.player_files import PlayerFiles
from game.ui.core.preferences import Preferences
from game.ui.core.screen import Ui
from game.words.catalogue import capitalised


def own_profile(prefs: Preferences, files: PlayerFiles) -> Profile:
    return files.profile_to_show(one_line(prefs.settings.name))


def change_player(ui: Ui, files: PlayerFiles, name: str) -> None:
    """Change the player's name. The first name chosen inherits whatever was played without one."""
    ui.prefs.change(name=name)
    if name:
        files.inherit_unnamed_play(name)


def own_name_entry(ui: Ui, files: PlayerFiles, then: Callable[[], None] | None = None) -> TextEntry:
    """Return the entry for the player's own name.

    With ``then``, the name may not be empty, and ``then`` is called once it is accepted.
    """

    def accept(name: str) -> str | None:
        if then and not name:
            return ui.prefs.words("name-needed")
        change_player(ui, files, name)
        if name:  # The list of players shows those who have a profile.
            files.change_profile(name, lambda profile: profile)
        if then:
            ui.screens.dismiss()
            then()
        return None

    def has_profile(name: str) -> bool:
        return any(same_name(each.name) == same_name(name) for each in files.everyone())

    return name_entry(ui, ui.prefs.words("setting-name"), accept, has_profile)


def players_page(ui: Ui, files: PlayerFiles) -> Page:
    def choose(name: str) -> None:
        change_player(ui, files, name)
        ui.screens.close()

    words, names = ui.prefs.words, [profile.name for profile in files.everyone() if profile.name]
    items = [Item(one_line(name), choose=partial(choose, name)) for name in sorted(names)]
    ask_name = partial(own_name_entry, files=files, then=ui.screens.close)
    return Page(words("player-title"), [*items, Item(words("player-new"), opens=ask_name)])


def new_person_entry(
    ui: Ui,
    is_taken: Callable[[str], bool],
    seat: Callable[[Person], None],
    intro: str = "person-intro",
) -> TextEntry:
    words = ui.prefs.words

    def accept(name: str) -> str | None:
        if not name:
            return words("name-needed")
        if is_taken(name):
            return words("name-taken", name=name)
        ui.screens.replace(Menu(ui, partial(person_page, ui, name, seat, intro=intro)))
        return None

    return name_entry(ui, words("person-name"), accept)


def person_page(
    ui: Ui,
    name: str,
    seat: Callable[[Person], None],
    remove: Callable[[], None] | None = None,
    intro: str = "person-intro",
) -> Page:
    """Return the page that asks how a person is to be told their cards.

    There is no default, because a wrong guess would read their cards to the room. ``intro`` is a
    key in the catalogue.
    """
    words = ui.prefs.words

    def choose(change: Callable[[], None], key: str, delivery: str) -> None:
        change()
        ui.screens.close()
        way = words("value-telling", value=delivery)
        ui.announcer.say_next(words(key, name=one_line(name), way=way))

    items = [
        Item(
            capitalised(words("value-telling", value=delivery)),
            choose=partial(
                choose, partial(seat, Person(name, delivery)), "person-joined", delivery
            ),
        )
        for delivery in get_args(CardDelivery)
    ]
    if remove:
        items.append(
            Item(words("person-remove"), choose=partial(choose, remove, "person-gone", ""))
        )
    return Page(words("person-title", name=one_line(name)), items, words(intro))
