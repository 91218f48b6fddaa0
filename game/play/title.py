"""The title menu, the table set-up and the list of saved games."""

from dataclasses import replace
from functools import partial

from game.messages import ProblemError
from game.play.app import App
from game.play.commands import Command
from game.play.entries import TextEntry
from game.play.games import Games
from game.play.learn_menus import learn_page
from game.play.menu import Item, Menu, Page, open_menu
from game.play.raise_entry import parse_amount
from game.play.setting_items import choice, stepped, switch
from game.play.settings_menus import settings_page
from game.play.tutorial import start_tutorial
from game.storage.settings import RANGES

_STACKS = (200, 500, 1000, 1500, 2000, 3000, 5000, 10_000, 50_000, 100_000, 1_000_000)
_LEVEL_LENGTHS = (3, 5, 8, 12, 20, 30)
_LISTED_SAVES = 30


class TitleMenu(Menu):
    def __init__(self, app: App, games: Games) -> None:
        super().__init__(app, self._title_page)
        self._games = games

    def enter(self) -> None:
        self.index = 0
        super().enter()
        if not self.app.settings.tutorial_offered:
            self.app.change(tutorial_offered=True)

    def resume(self) -> None:
        count = len(self.page.items)
        self.refresh()
        if count != len(self.page.items):
            self.index = 0  # a game was begun or ended, so the items have shifted
        super().resume()

    def _title_page(self) -> Page:
        app, games, words = self.app, self._games, self.app.words
        slots = app.saves.slots()
        items = (
            [Item(words("title-continue"), choose=partial(self._resume, slots[0]))] if slots else []
        )
        items += [
            Item(words("title-quick"), choose=games.start),
            Item(words("setup-title"), choose=open_menu(app, self._setup_page)),
        ]
        if slots:
            items.append(Item(words("saves-title"), choose=open_menu(app, self._saves_page)))
        items += [
            Item(words("title-tutorial"), choose=lambda: start_tutorial(app, games.start)),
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

    def _setup_page(self, app: App) -> Page:
        words = app.words
        items = [
            Item(words("setup-start"), choose=self._games.start),
            stepped(app, "seats", RANGES["seats"], words.number),
            replace(stepped(app, "stack", _STACKS, words.number), choose=self._ask_stack),
            stepped(
                app, "hands_per_level", _LEVEL_LENGTHS, lambda n: words("every-hands", hands=n)
            ),
            switch(app, "antes"),
            choice(app, "level"),
            switch(app, "odds"),
            switch(app, "coach"),
        ]
        return Page(words("setup-title"), items)

    def _ask_stack(self) -> None:
        app, allowed = self.app, RANGES["stack"]
        limits = app.words("stack-instructions", least=allowed[0], most=allowed[-1])

        def accept(text: str) -> str | None:
            chips = parse_amount(text) if text else app.settings.stack
            if chips is None or chips not in allowed:
                return limits
            app.change(stack=chips)
            return None

        app.open(TextEntry(app, app.words("setting-stack"), limits, 12, accept))

    def _saves_page(self, app: App) -> Page:
        items = []
        for slot in app.saves.slots()[:_LISTED_SAVES]:
            label = self._describe(slot)
            items.append(Item(label, choose=open_menu(app, partial(self._save_page, slot, label))))
        return Page(
            app.words("saves-title"), items or [Item(app.words("saves-none"), choose=app.close)]
        )

    def _describe(self, slot: str) -> str:
        app = self.app
        try:
            record, notices = app.saves.read(slot)
        except ProblemError as problem:
            return app.explain(problem.message)
        for notice in notices:
            app.report(notice)
        stacks = record.standing.stacks
        left = sum(stack > 0 for stack in stacks)
        return app.words(
            "save-summary", number=record.standing.hand_number, left=left, chips=stacks[0]
        )

    def _save_page(self, slot: str, label: str, app: App) -> Page:
        def delete() -> None:
            try:
                app.saves.delete(slot)
            except ProblemError as problem:
                app.refuse(app.explain(problem.message))
            else:
                app.close()
                app.narrator.answer_next(app.words("save-deleted"))

        items = [
            Item(app.words("title-continue"), choose=partial(self._resume, slot)),
            Item(app.words("save-delete"), choose=delete),
        ]
        return Page(app.words("save-title"), items, f"{label}.")
