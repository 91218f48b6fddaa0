"""The title menu."""

from functools import partial

from game.ui.commands import Command
from game.ui.core.jobs import Jobs
from game.ui.core.menu import Menu, submenu
from game.ui.core.page import Item, Page
from game.ui.lobby.games import Games
from game.ui.lobby.hot_seat import hot_seat_page
from game.ui.lobby.look_back import look_back_page
from game.ui.lobby.saves import saves_page
from game.ui.lobby.setup import setup_page
from game.ui.pages.learn import learn_page
from game.ui.pages.settings import settings_page


class TitleMenu(Menu):
    def __init__(self, games: Games, jobs: Jobs) -> None:
        super().__init__(games.ui, self._title_page)
        self._games, self._jobs = games, jobs

    def rewind(self) -> None:
        self.index = 0
        self.refresh()
        self._games.journal.restart("title")

    def enter(self) -> None:
        self.rewind()
        self.ui.announcer.say(self.introduction(self.page.intro))
        if not self.ui.prefs.settings.tutorial_offered:
            self.ui.prefs.change(tutorial_offered=True)

    def resume(self) -> None:
        count = len(self.page.items)
        self.refresh()
        if count != len(self.page.items):
            self.index = 0  # a game was begun or ended, so the items have shifted
        self._games.journal.restart("title", title_item=self.index)
        super().resume()

    def _title_page(self) -> Page:
        ui, prefs, words = self.ui, self.ui.prefs, self.words
        games, files = self._games, self._games.files
        slots = files.saves.names()
        saves = Item(words("saves-title"), opens=submenu(saves_page, ui, files, games.resume))
        items = [
            *(Item(words("title-continue"), choose=partial(games.resume, s)) for s in slots[:1]),
            Item(words("title-quick"), choose=games.start_quick),
            Item(words("circuit-title"), choose=games.open_circuit),
            Item(words("setup-title"), opens=submenu(setup_page, prefs, games.start_table)),
            Item(words("hot-seat-title"), opens=submenu(hot_seat_page, ui, games.start_hot_seat)),
            *([saves] if slots else []),
            Item(words("look-back-title"), opens=submenu(look_back_page, ui, files, self._jobs)),
            Item(words("title-tutorial"), choose=self._start_tutorial),
            Item(words("learn-title"), opens=submenu(learn_page, prefs)),
            Item(words("settings-title"), opens=submenu(settings_page, ui, files)),
            self._voice_switch(),
            Item(words("quit"), choose=partial(ui.screens.quit, words("goodbye"))),
        ]
        offer = words("title-offer", help=prefs.key_for(Command.HELP))
        intro = "" if prefs.settings.tutorial_offered else offer
        # There is nowhere to go back to, so Escape moves to Quit.
        return Page(words("game-name"), items, intro, "title", escape=partial(self.focus, -1))

    def _start_tutorial(self) -> None:
        self.index = 0  # whoever comes back from it wants a game next
        self._games.start_tutorial()

    def _voice_switch(self) -> Item:
        prefs = self.ui.prefs
        off = prefs.settings.speech == "off"
        return Item(
            prefs.words("title-voice"),
            prefs.words("off" if off else "on"),
            adjust=lambda _: prefs.change(speech="auto" if off else "off"),
        )
