"""Everything behind the title menu. It is loaded once the title has been said."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from game.base.plain_text import one_line
from game.modes.tutorial import tutorial_record
from game.storage.home import Home
from game.ui.arcade.attract_mode import AttractMode
from game.ui.arcade.menu import ArcadeMenu
from game.ui.commands import Command
from game.ui.core.jobs import Jobs
from game.ui.core.launch_options import LaunchOptions
from game.ui.core.menu import Item, Page, submenu
from game.ui.core.player_files import PlayerFiles
from game.ui.core.screen import Screen, Ui
from game.ui.lobby.games import Games
from game.ui.lobby.hot_seat import hot_seat_page
from game.ui.lobby.look_back import look_back_page
from game.ui.lobby.seating import Seating
from game.ui.models.rewards import Summary
from game.ui.pages.learn import learn_page
from game.ui.pages.players import own_profile
from game.ui.pages.results import ResultsPage, ResultsScreen
from game.ui.pages.settings import settings_page
from game.ui.pages.table_setup import setup_page
from game.ui.school.school import School


def start_tutorial(seating: Seating, school: School) -> None:
    ui = seating.ui
    record, result = tutorial_record(ui.prefs.settings.name), partial(_result_page, ui, school)
    seating.sit_down(
        record, None, show_result=lambda *_: ui.screens.open(ResultsScreen(ui, result))
    )


def _result_page(ui: Ui, school: School) -> Page:
    prefs, words, leave = ui.prefs, ui.prefs.words, ui.screens.back_to_title
    commands = (Command.HELP, Command.SLOWER, Command.FASTER)
    closing = words("tutorial-closing", **{c.name.lower(): prefs.key_for(c) for c in commands})
    pupils = school.pupil_and_teacher("perfect")
    summary = Summary(True, pupils, words("tutorial-well-played"), None, closing)
    items = [school.game_item(), school.item(), school.marks_item(summary)]
    items.append(Item(words("result-title-menu"), choose=leave))
    return ResultsPage(
        words("tutorial-done"), items, closing, escape=leave, summary=summary, room=""
    )


class Lobby:
    def __init__(self, ui: Ui, home: Home, jobs: Jobs, options: LaunchOptions) -> None:
        self.files = PlayerFiles(home, jobs, ui.announcer)
        self.games = Games(ui, self.files, options)
        self.school = School(ui, self.files, self.games.start_with_hints, options.seed)
        self._ui, self._jobs = ui, jobs
        self._has_hands_to_review = False
        # The name may have been typed into the settings file while the game was closed.
        if name := one_line(ui.prefs.settings.name):
            self.files.inherit_unnamed_play(name)

    def update(self) -> None:
        """Start the review of a game once it has ended or been left, and keep the review going."""
        reviewer = self.games.training.reviewer
        top = self._ui.screens.top
        is_at_result = isinstance(top, ResultsScreen) and isinstance(top.page, ResultsPage)
        if top.hand_number:
            self._has_hands_to_review = True
        elif self._has_hands_to_review and (is_at_result or top is self._ui.screens.bottom):
            self._has_hands_to_review = False
            reviewer.after_game()
        reviewer.update()

    def close(self) -> None:
        self.games.training.reviewer.stop()

    def open_arcade(self) -> None:
        runs = self.games.runs
        ArcadeMenu(self._ui, self.files, runs.start, runs.start_daily, self.games.resume).open()

    def practise(self) -> None:
        self.games.training.practise()

    def attract_mode(self) -> Screen:
        return AttractMode(self._ui, self.files, self._jobs)

    def more_page(self) -> Page:
        ui, files, games, words = self._ui, self.files, self.games, self._ui.prefs.words

        def own_table() -> Page:
            return setup_page(ui.prefs, own_profile(ui.prefs, files), games.start_table)

        items = [
            Item(words("night-title"), choose=games.open_night, icon="menus/phone"),
            Item(words("join-title"), opens=games.joining.menu, icon="menus/globe"),
            Item(
                words("hot-seat-title"),
                opens=submenu(hot_seat_page, ui, files, games.start_hot_seat),
                icon="menus/people",
            ),
            Item(words("setup-title"), opens=submenu(own_table), icon="menus/gear"),
            Item(words("saves-title"), opens=submenu(games.saves.page), icon="charms/vault"),
        ]
        return Page(words("title-more"), items)

    def learn_page(self, rewind_title: Callable[[], None]) -> Page:
        def start() -> None:
            # Reset the title's focus, so that Enter leads to a game after the tutorial.
            rewind_title()
            start_tutorial(self.games.seating, self.school)

        words = self._ui.prefs.words
        return learn_page(
            self._ui,
            self._jobs,
            Item(words("title-tutorial"), words("learn-tutorial-is"), start, icon="menus/play"),
            replace(self.school.item(), value=words("learn-school-is")),
            replace(self.games.training.item(), value=words("learn-training-is")),
        )

    def look_back_page(self) -> Page:
        return look_back_page(self._ui, self.files, self._jobs)

    def settings_page(self) -> Page:
        return settings_page(self._ui, self.files)
