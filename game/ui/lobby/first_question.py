"""The one question of the first launch: whether to play by ear or by eye."""

from functools import partial

from game.storage.documents import names_in
from game.storage.home import Home
from game.storage.settings import CHOICES
from game.storage.slots import used_slots
from game.ui.commands import Command
from game.ui.core.menu import Item, Menu, Page
from game.ui.core.screen import Ui
from game.ui.models.figures import Emblem
from game.words.catalogue import sentences


def is_worth_asking(ui: Ui, home: Home) -> bool:
    """Return whether there is a picture, and the player has neither chosen nor played before."""
    settings = ui.prefs.settings
    if not ui.front.animated or settings.play_by_asked or settings.tutorial_offered:
        return False
    return not (used_slots(home) or names_in(home, home.path / "profiles"))


class FirstQuestion(Menu):
    """Covers the title menu. Whoever has a screen reader goes straight on, and plays by ear."""

    def __init__(self, ui: Ui) -> None:
        super().__init__(ui, self._question_page)
        self._has_asked = False

    def enter(self) -> None:
        # A screen reader is looked for while the first line waits, so that line is only the name.
        self.refresh()
        self.ui.announcer.say(f"{self.words('game-name')}.")

    def update(self, seconds: float) -> None:
        if self._has_asked or self.ui.announcer.narrator.is_preparing:
            return
        self._has_asked = True
        if self.ui.front.voice.is_screen_reader:
            self._go_to_title()
        else:
            self.ui.announcer.say_next(self.introduction(self.page.intro))

    def introduction(self, intro: str = "") -> str:
        """Say both answers at once, so that Enter needs no other key before it."""
        if not intro:
            return super().introduction()
        return sentences([self.page.title, self.words("play-by-keys"), intro])

    def _question_page(self) -> Page:
        words = self.words
        items = [
            Item(
                words(f"play-by-{way}"),
                choose=partial(self._answer, way),
                detail=words(f"play-by-{way}-is"),
                figure=Emblem(f"title/{way}"),
            )
            for way in CHOICES["play_by"]
        ]
        switch = words("play-by-switch", key=self.ui.prefs.key_for(Command.PLAY_BY))
        keep = partial(self._answer, self.ui.prefs.settings.play_by)
        return Page(words("play-by-question"), items, switch, "question", escape=keep)

    def _answer(self, way: str) -> None:
        self.ui.prefs.change(play_by=way, play_by_asked=True)
        self._go_to_title()

    def _go_to_title(self) -> None:
        self.ui.screens.dismiss()
        self.ui.screens.top.enter()
