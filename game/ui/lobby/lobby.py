"""Everything behind the title menu. It is loaded once the title has been said."""

from game.storage.home import Home
from game.ui.arcade.cabinet import CabinetShow
from game.ui.arcade.front_page import ArcadeMenu
from game.ui.core.jobs import Jobs
from game.ui.core.journal import Journal
from game.ui.core.page import Page
from game.ui.core.player_files import PlayerFiles
from game.ui.core.screen import Screen, Ui
from game.ui.lobby.games import Games
from game.ui.lobby.hot_seat import hot_seat_page
from game.ui.lobby.look_back import look_back_page
from game.ui.lobby.run_options import RunOptions
from game.ui.lobby.saves import saves_page
from game.ui.lobby.setup import setup_page
from game.ui.lobby.tutorial import start_tutorial
from game.ui.pages.learn import learn_page
from game.ui.pages.profiles import own_profile
from game.ui.pages.settings import settings_page
from game.ui.school.school import School


class Lobby:
    def __init__(
        self, ui: Ui, home: Home, jobs: Jobs, journal: Journal, options: RunOptions
    ) -> None:
        self.files = PlayerFiles(home, jobs, ui.announcer)
        self.games = Games(ui, self.files, journal, jobs, options)
        self.school = School(ui, self.files, self.games.start_with_hints, options.seed)
        self._ui, self._jobs = ui, jobs

    def open_arcade(self) -> None:
        runs = self.games.runs
        ArcadeMenu(self._ui, self.files, runs.start, runs.start_daily, self.games.resume).open()

    def start_tutorial(self) -> None:
        start_tutorial(self.games.seating, self.school)

    def cabinet_show(self) -> Screen:
        return CabinetShow(self._ui, self.files, self._jobs)

    def setup_page(self) -> Page:
        return setup_page(
            self._ui.prefs, own_profile(self._ui.prefs, self.files), self.games.start_table
        )

    def hot_seat_page(self) -> Page:
        return hot_seat_page(self._ui, self.files, self.games.start_hot_seat)

    def saves_page(self) -> Page:
        return saves_page(self._ui, self.files, self.games.resume)

    def look_back_page(self) -> Page:
        return look_back_page(self._ui, self.files, self._jobs)

    def learn_page(self) -> Page:
        return learn_page(self._ui, self._jobs, self.school.item())

    def settings_page(self) -> Page:
        return settings_page(self._ui, self.files)
