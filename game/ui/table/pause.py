"""The pause menu, and its page that describes the room and the people in it."""

from game.bots.characters import CAST
from game.ui.core.menu import Item, Menu, Page, submenu
from game.ui.core.player_files import PlayerFiles
from game.ui.pages.keys import help_page
from game.ui.pages.learn import learn_page
from game.ui.pages.settings import settings_page
from game.ui.pages.whos_who import whos_who_page
from game.ui.table.addon import Table

_ROWS_THAT_FIT = 11
MOST_OWN_ITEMS = _ROWS_THAT_FIT - 5  # Five rows are in every pause menu.


class PauseMenu(Menu):
    is_read_up_close = True


def pause_page(table: Table, files: PlayerFiles, own_items: list[Item]) -> Page:
    """Return the pause menu, with ``own_items`` above the items that every table has."""
    ui, words = table.ui, table.words
    items = [
        Item(words("pause-resume"), choose=ui.screens.close, icon="menus/play"),
        *own_items,
        Item(words("settings-title"), opens=submenu(settings_page, ui, files), icon="menus/gear"),
        Item(words("learn-title"), opens=submenu(learn_page, ui, files.jobs), icon="arcade/book"),
        Item(words("pause-leave"), choose=ui.screens.back_to_title, icon="menus/home"),
        Item(words("pause-quit"), choose=ui.quit, icon="menus/power"),
    ]
    # The list of keys can be left out of a full menu, because it is also under Learn.
    if len(items) < _ROWS_THAT_FIT:
        keys = submenu(help_page, ui.prefs, table.run_from_menu)
        items.insert(-2, Item(words("keys-title"), opens=keys, icon="menus/keyboard"))
    return Page(words("pause-title"), items)


def look_around_item(table: Table, files: PlayerFiles, profile_name: str, room: str) -> Item:
    page = submenu(_room_page, table, files, profile_name, room or "house")
    return Item(table.words("look-around"), opens=page, icon="charms/telescope")


def _room_page(table: Table, files: PlayerFiles, profile_name: str, room: str) -> Page:
    words, profile = table.words, files.profile_to_show(profile_name)
    seated = (seat.player.character for seat in table.view.table.seats)
    here = [name for name in seated if name and name in CAST]
    people = whos_who_page(table.ui, profile, here).items
    items = [*people, Item(words("pause-resume"), choose=table.close_menus)]
    return Page(words(f"room-{room}"), items, words(f"place-{room}"))
