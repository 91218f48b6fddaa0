"""Choosing who is playing."""

from collections.abc import Callable
from functools import partial

from game.base.plain_text import one_line
from game.storage.profiles import Profile
from game.storage.settings import same_name
from game.ui.core.entries import TextEntry, name_entry
from game.ui.core.page import Item, Page
from game.ui.core.player_files import PlayerFiles
from game.ui.core.preferences import Preferences
from game.ui.core.screen import Ui


def own_profile(prefs: Preferences, files: PlayerFiles) -> Profile:
    return files.profile_to_show(one_line(prefs.settings.name))


def own_name_entry(ui: Ui, files: PlayerFiles, then: Callable[[], None] | None = None) -> TextEntry:
    """With ``then``, a name is needed."""

    def accept(name: str) -> str | None:
        if then and not name:
            return ui.prefs.words("name-needed")
        ui.prefs.change(name=name)
        if name:
            files.create_profile(name)
        if then:
            ui.screens.dismiss()
            then()
        return None

    def has_profile(name: str) -> bool:
        return any(same_name(each.name) == same_name(name) for each in files.everyone())

    return name_entry(ui, ui.prefs.words("setting-name"), accept, has_profile)


def players_page(ui: Ui, files: PlayerFiles) -> Page:
    def choose(name: str) -> None:
        ui.prefs.change(name=name)
        ui.screens.close()

    words, names = ui.prefs.words, [profile.name for profile in files.everyone() if profile.name]
    items = [Item(one_line(name), choose=partial(choose, name)) for name in sorted(names)]
    ask_name = partial(own_name_entry, files=files, then=ui.screens.close)
    return Page(words("player-title"), [*items, Item(words("player-new"), opens=ask_name)])
