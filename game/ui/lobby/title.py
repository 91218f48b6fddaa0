"""The title menu."""

import os
from contextlib import suppress
from functools import cached_property, partial
from typing import TYPE_CHECKING

from game.base.messages import ProblemError
from game.storage.home import Home
from game.storage.slots import game_to_continue, table_to_rejoin
from game.storage.streaks import daily_standing
from game.ui.commands import Command
from game.ui.core.jobs import Jobs
from game.ui.core.launch_options import LaunchOptions
from game.ui.core.menu import Item, Menu, Page, submenu
from game.ui.core.screen import Ui
from game.ui.lobby.first_question import FirstQuestion, is_worth_asking
from game.ui.models.figures import Poster
from game.ui.models.frame import Backdrop, Tip
from game.ui.models.targets import Choose
from game.words.catalogue import sentences

if TYPE_CHECKING:
    from game.ui.lobby.lobby import Lobby

_DEMO_AFTER = 30.0  # The demo starts after this many idle seconds.


class TitleMenu(Menu):
    def __init__(self, ui: Ui, home: Home, jobs: Jobs, options: LaunchOptions) -> None:
        super().__init__(ui, self._title_page)
        self._home, self._jobs, self._options = home, jobs, options
        self._demo_due_at: float | None = None  # This is wall-clock time, or None once shown.
        self._may_offer_voice = self._has_played = self._has_game = False
        self._day = ui.clock.today()

    @cached_property
    def lobby(self) -> "Lobby":
        """Everything behind the title menu. It is slow to import, so it loads on first use."""
        from game.ui.lobby.lobby import Lobby

        return Lobby(self.ui, self._home, self._jobs, self._options)

    def rewind(self) -> None:
        self.refresh()
        self.index = 0

    def welcome(self) -> None:
        """Enter at the program's start. The first launch asks its one question beforehand."""
        if is_worth_asking(self.ui, self._home):
            self.rewind()
            self.ui.screens.open(FirstQuestion(self.ui))
        else:
            self.enter()

    def enter(self) -> None:
        self.rewind()
        self.notice_input()
        prefs, words = self.ui.prefs, self.words
        typing = words("title-typing") if self.ui.front.typed else ""
        intro = self.page.intro
        if prefs.settings.by_eye:  # Whoever cannot see must be able to find the way back.
            intro = words("play-by-eye-now", key=prefs.key_for(Command.PLAY_BY))
        due = [f"{words.labelled(each.label, each.value)}." for each in self._practice_items()]
        self.ui.announcer.read_out(self.introduction(sentences([typing, intro, *due])))

    def refresh(self) -> None:
        self._day = self.ui.clock.today()
        super().refresh()
        learn = [item.label for item in self.page.items].index(self.words("learn-title"))
        is_new = not self.ui.prefs.settings.tutorial_offered
        self.tip = Tip(self.words("pointer-learn"), Choose(learn)) if is_new else None

    def update_even_if_covered(self) -> None:
        self._has_played = self._has_played or bool(self.ui.screens.top.hand_number)
        if self._is_lobby_loaded:
            self.lobby.update()

    def closed(self) -> None:
        if self._is_lobby_loaded:
            self.lobby.close()

    @property
    def _is_lobby_loaded(self) -> bool:
        return "lobby" in vars(self)

    def _offer_voice(self) -> None:
        from game.ui.pages.natural_voices import NaturalVoices

        self._may_offer_voice = False
        voices = NaturalVoices(self.ui, self._home, self._jobs)
        if voices.can_offer:
            voices.offer()

    def choose(self) -> None:
        """Stop offering the tutorial once the player chooses anything but Quit."""
        prefs = self.ui.prefs
        if not prefs.settings.tutorial_offered and self.item is not self.page.items[-1]:
            prefs.change(tutorial_offered=True)
        super().choose()

    def resume(self) -> None:
        self.notice_input()
        # A natural voice is offered once, to someone who has heard a game in the robotic one.
        # By eye little is spoken, so the offer is left in the settings.
        settings = self.ui.prefs.settings
        self._may_offer_voice = self._has_played and not (
            settings.natural_voice_offered or settings.by_eye
        )
        self._has_played = False
        had_game = self._has_game
        self.refresh()
        if had_game != self._has_game:
            self.index = 0  # A game was begun or ended, so the player probably wants to play.
        super().resume()

    def notice_input(self) -> None:
        self._demo_due_at = self.ui.clock.wall() + _DEMO_AFTER
        self._may_offer_voice = False

    def update(self, seconds: float) -> None:
        ui = self.ui
        if self._day != ui.clock.today():  # There is a new daily run.
            self.refresh()
        if self._may_offer_voice and ui.front.voice.is_robotic and ui.announcer.narrator.is_idle:
            self._offer_voice()
        if self._demo_due_at is None or ui.clock.wall() < self._demo_due_at:
            return
        is_for_eyes = ui.front.animated and not ui.front.voice.is_screen_reader
        if ui.announcer.narrator.is_idle:
            self._demo_due_at = None
            if is_for_eyes and not ui.prefs.settings.reduced_motion:
                ui.screens.open(self.lobby.attract_mode())

    def backdrop(self) -> Backdrop | None:
        """Put a curtain behind the menus that open from here, which would cut the sign in two."""
        top = self.ui.screens.top
        is_covered = isinstance(top, Menu) and top.page.look in ("list", "prose")
        return Backdrop(view="stage") if is_covered else None

    def _title_page(self) -> Page:
        ui, prefs, words = self.ui, self.ui.prefs, self.words
        going_on = self._continue_item()
        self._has_game = going_on is not None
        # Continue and Practice come and go. They are drawn apart, so that nothing else moves.
        items = [
            *([going_on] if going_on else []),
            Item(
                words("arcade-title"),
                choose=lambda: self.lobby.open_arcade(),
                figure=Poster("arcade"),
            ),
            self._daily_item(),
            Item(
                words("title-quick"),
                choose=lambda: self.lobby.games.start_quick(),
                figure=Poster("quick"),
            ),
            Item(
                words("circuit-title"),
                choose=lambda: self.lobby.games.circuit.open_map(),
                figure=Poster("circuit"),
            ),
            Item(words("title-more"), opens=submenu(lambda: self.lobby.more_page())),
            *self._practice_items(),
            Item(words("learn-title"), opens=submenu(lambda: self.lobby.learn_page(self.rewind))),
            Item(words("look-back-title"), opens=submenu(lambda: self.lobby.look_back_page())),
            Item(words("settings-title"), opens=submenu(lambda: self.lobby.settings_page())),
            Item(words("quit"), choose=ui.quit),
        ]
        offer = words("title-offer", help=prefs.key_for(Command.HELP))
        intro = "" if prefs.settings.tutorial_offered else offer
        # There is nowhere to go back to, so Escape moves to Quit.
        return Page(words("game-name"), items, intro, "title", escape=partial(self.focus, -1))

    def _daily_item(self) -> Item:
        words, today = self.words, self.ui.clock.today()
        streak, is_done = daily_standing(self._home, self.ui.prefs.settings.name, today)

        def choose() -> None:
            if is_done:  # The arcade's menu has today's result, and the practice.
                self.lobby.open_arcade()
            else:
                self.lobby.games.runs.start_daily(self.ui.clock.today())

        value = words("title-daily-done" if is_done else "title-streak", streak=streak)
        return Item(words("daily-title"), value, choose, figure=Poster("daily"))

    def _practice_items(self) -> list[Item]:
        """Return an item for the questions that are due, but only once practice has been tried."""
        if not os.path.isdir(self._home.path / "training"):
            return []
        from game.training.store import store_for

        # Training itself reports a problem with its file.
        with suppress(ProblemError):
            store = store_for(self._home.path, self.ui.prefs.settings.name)
            if store.has_practised() and (due := store.count_waiting(self.ui.clock.today())):
                label, value = self.words("practice-title"), self.words("practice-due", count=due)
                return [Item(label, value, lambda: self.lobby.practise(), icon="charms/owl")]
        return []

    def _continue_item(self) -> Item | None:
        words = self.words
        item = partial(Item, words("title-continue"), icon="menus/play")
        if address := table_to_rejoin(self._home):
            what = words("join-friends-table")
            return item(what, lambda: self.lobby.games.joining.go_to(address))
        game, what = game_to_continue(self._home, self.ui.prefs.settings.name), ""
        if game is None:
            return None
        if game.other_player:
            what = words("save-whose", name=game.other_player)
        elif game.kind:
            what = words("game-kind", kind=game.kind)
        return item(what, lambda: self.lobby.games.resume(game.slot))
