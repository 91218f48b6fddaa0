"""The title menu."""

from functools import partial

from game.play.app import App
from game.play.commands import Command
from game.play.games import Games
from game.play.hot_seat_menu import hot_seat_page
from game.play.learn_menus import learn_page
from game.play.look_back_menu import look_back_page
from game.play.menu import Item, Menu, Page, open_menu
from game.play.saves_menu import saves_page
from game.play.settings_menus import settings_page
from game.play.setup_menu import setup_page
from game.play.tutorial import start_tutorial


class TitleMenu(Menu):
    def __init__(self, app: App, games: Games) -> None:
        super().__init__(app, self._title_page)
        self._games = games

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
        app, games, words = self.app, self._games, self.app.words
        slots = app.saves.names()
        table = open_menu(app, partial(setup_page, start=games.start_table))
        hot_seat = open_menu(app, partial(hot_seat_page, start_game=games.start_hot_seat))
        saves = open_menu(app, partial(saves_page, resume=games.resume))
        items = [
            *(Item(words("title-continue"), choose=partial(self._resume, s)) for s in slots[:1]),
            Item(words("title-quick"), choose=games.start_quick),
            Item(words("circuit-title"), choose=games.open_circuit),
            Item(words("setup-title"), choose=table),
            Item(words("hot-seat-title"), choose=hot_seat),
            *([Item(words("saves-title"), choose=saves)] if slots else []),
            Item(words("look-back-title"), choose=open_menu(app, look_back_page)),
            Item(words("title-tutorial"), choose=self._start_tutorial),
            Item(words("learn-title"), choose=open_menu(app, learn_page)),
            Item(words("settings-title"), choose=open_menu(app, settings_page)),
            self._voice_switch(),
            Item(words("quit"), choose=lambda: app.quit(words("goodbye"))),
        ]
        offer = (
            ""
            if app.settings.tutorial_offered
            else words("title-offer", help=app.key_for(Command.HELP))
        )
        return Page(words("game-name"), items, offer, "title")

    def _start_tutorial(self) -> None:
        self.index = 0  # whoever comes back from it wants a game next
        start_tutorial(self.app, self._games.start_quick)

    def _resume(self, slot: str) -> None:
        if not self._games.resume(slot):
            self.refresh()

    def _voice_switch(self) -> Item:
        app = self.app
        off = app.settings.speech == "off"
        return Item(
            app.words("title-voice"),
            app.words("off" if off else "on"),
            adjust=lambda _: app.change(speech="auto" if off else "off"),
        )
