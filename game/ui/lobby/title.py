"""The title menu. What lies behind each item is loaded when chosen, so the first word is early."""

from collections.abc import Callable
from functools import cached_property, partial
from typing import TYPE_CHECKING, Any

from game.storage.slots import used_slots
from game.ui.commands import Command
from game.ui.core.app import App
from game.ui.core.menu import Item, Menu, Page, open_menu

if TYPE_CHECKING:
    from game.ui.lobby.games import Games


class TitleMenu(Menu):
    def __init__(self, app: App, **game_options: Any) -> None:
        super().__init__(app, self._title_page)
        self._game_options = game_options

    @cached_property
    def games(self) -> "Games":
        from game.ui.lobby.games import Games

        return Games(self.app, **self._game_options)

    def rewind(self) -> None:
        self.index = 0
        self.refresh()
        self.app.restart_journal("title")

    def enter(self) -> None:
        self.rewind()
        self.app.say(self.introduction(self.page.intro))
        if not self.app.settings.tutorial_offered:
            self.app.change(tutorial_offered=True)

    def resume(self) -> None:
        count = len(self.page.items)
        self.refresh()
        if count != len(self.page.items):
            self.index = 0  # a game was begun or ended, so the items have shifted
        self.app.restart_journal("title", title_item=self.index)
        super().resume()

    def _title_page(self) -> Page:
        app, words = self.app, self.app.words
        slots = used_slots(app.home)
        items = [
            *(Item(words("title-continue"), choose=partial(self._resume, s)) for s in slots[:1]),
            Item(words("title-quick"), choose=lambda: self.games.start_quick()),
            Item(words("circuit-title"), choose=lambda: self.games.open_circuit()),
            Item(words("setup-title"), choose=self._door("setup")),
            Item(words("hot-seat-title"), choose=self._door("hot-seat")),
            *([Item(words("saves-title"), choose=self._door("saves"))] if slots else []),
            Item(words("look-back-title"), choose=self._door("look-back")),
            Item(words("title-tutorial"), choose=self._start_tutorial),
            Item(words("learn-title"), choose=self._door("learn")),
            Item(words("settings-title"), choose=self._door("settings")),
            self._voice_switch(),
            Item(words("quit"), choose=lambda: app.quit(words("goodbye"))),
        ]
        offer = (
            ""
            if app.settings.tutorial_offered
            else words("title-offer", help=app.key_for(Command.HELP))
        )
        return Page(words("game-name"), items, offer, "title")

    def _door(self, name: str) -> Callable[[], None]:
        return open_menu(self.app, lambda _: self._page_behind(name))

    def _page_behind(self, door: str) -> Page:
        from game.ui.lobby.hot_seat import hot_seat_page
        from game.ui.lobby.look_back import look_back_page
        from game.ui.lobby.saves import saves_page
        from game.ui.lobby.setup import setup_page
        from game.ui.pages.learn import learn_page
        from game.ui.pages.settings import settings_page

        pages: dict[str, Callable[[App], Page]] = {
            "setup": partial(setup_page, start=self.games.start_table),
            "hot-seat": partial(hot_seat_page, start_game=self.games.start_hot_seat),
            "saves": partial(saves_page, resume=self.games.resume),
            "look-back": look_back_page,
            "learn": learn_page,
            "settings": settings_page,
        }
        return pages[door](self.app)

    def _start_tutorial(self) -> None:
        from game.ui.table.tutorial import start_tutorial

        self.index = 0  # whoever comes back from it wants a game next
        start_tutorial(self.app, self.games.start_quick)

    def _resume(self, slot: str) -> None:
        if not self.games.resume(slot):
            self.refresh()

    def _voice_switch(self) -> Item:
        app = self.app
        off = app.settings.speech == "off"
        return Item(
            app.words("title-voice"),
            app.words("off" if off else "on"),
            adjust=lambda _: app.change(speech="auto" if off else "off"),
        )
