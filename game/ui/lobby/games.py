"""Starting and resuming games of every kind: here a mode meets its session and its screen."""

import os
from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import partial

from game.base.workers import Workers
from game.modes import setups
from game.modes.circuit import Room
from game.modes.compose import mode_for
from game.modes.mode import Mode
from game.modes.tutorial import tutorial, tutorial_record
from game.poker.setup import GameRecord, Setup, first_record
from game.session.keeping import FileKeeper, Keeper
from game.session.session import Session
from game.storage.slots import new_slot
from game.ui.core.journal import Journal
from game.ui.core.menu import Menu
from game.ui.core.player_files import PlayerFiles
from game.ui.core.screen import Ui
from game.ui.extras.cashier import Cashier
from game.ui.extras.checkpoints import Checkpoints
from game.ui.extras.hand_limit import HandLimit
from game.ui.extras.hot_seat import HotSeat
from game.ui.extras.lessons import Lessons
from game.ui.extras.reference import ReferencePages
from game.ui.lobby.admission import pay_entry, read_paid_save
from game.ui.lobby.circuit import CircuitMenus
from game.ui.lobby.results import Results, tutorial_result_page
from game.ui.table.table_screen import ExtraMaker, TableScreen


@dataclass(slots=True)
class Games:
    ui: Ui
    files: PlayerFiles
    journal: Journal
    workers: Workers
    seed: int | None = None  # for the first new game only
    hand_limit: int | None = None
    quit_at_result: bool = False

    def _next_seed(self) -> int:
        seed, self.seed = self.seed, None
        return int.from_bytes(os.urandom(32)) if seed is None else seed

    def start_quick(self) -> None:
        settings = replace(self.ui.prefs.settings, game="tournament")
        self._start(setups.lone_setup(settings, self._next_seed()))

    def start_table(self) -> None:
        self._start(setups.lone_setup(self.ui.prefs.settings, self._next_seed()))

    def start_hot_seat(self) -> None:
        self._start(setups.shared_setup(self.ui.prefs.settings, self._next_seed()))

    def _start(self, setup: Setup) -> None:
        self.sit_down(first_record(setup), FileKeeper(self.files.home, new_slot()))

    def start_tutorial(self) -> None:
        ui, record = self.ui, tutorial_record(self.ui.prefs.settings.name)
        session = Session(record, tutorial(mode_for(record.setup)), Keeper(), self.workers)
        result = partial(tutorial_result_page, ui, self.start_quick)
        self._open_table(session, [Lessons], lambda _: ui.screens.open(Menu(ui, result)))

    def open_circuit(self) -> None:
        CircuitMenus(self.ui, self.files, self._enter_room, self.resume).open()

    def _enter_room(self, room: Room) -> None:
        files, settings, slot = self.files, self.ui.prefs.settings, new_slot()
        if record := files.attempt(
            partial(pay_entry, files, settings, room, slot, self._next_seed)
        ):
            self.sit_down(record, FileKeeper(files.home, slot))

    def resume(self, slot: str) -> bool:
        record = self.files.attempt(partial(read_paid_save, self.files, slot))
        if record:
            self.sit_down(record, FileKeeper(self.files.home, slot))
        return record is not None

    def sit_down(self, record: GameRecord, keeper: Keeper, mode: Mode | None = None) -> None:
        setup = record.setup
        extras: list[ExtraMaker] = [partial(Checkpoints, self.journal), Cashier]
        if setup.is_shared:
            extras.append(HotSeat)
        if self.hand_limit:
            extras.append(partial(HandLimit, self.hand_limit))
        self.journal.restart("table", record)
        session = Session(record, mode or mode_for(setup), keeper, self.workers)
        self._open_table(session, extras, self._show_result)

    def _open_table(
        self, session: Session, extras: list[ExtraMaker], show_result: Callable[[TableScreen], None]
    ) -> None:
        screens, viewer = self.ui.screens, session.add_viewer(*session.ledger.record.setup.people)
        extras = [partial(ReferencePages, self.files), *extras]
        screens.return_to(screens.bottom)
        screens.open(TableScreen(self.ui, session, viewer, extras, show_result))

    def _show_result(self, screen: TableScreen) -> None:
        results = Results(screen, self.files, partial(self._play_again, screen.session))
        if self.quit_at_result:
            results.say_and_quit()
        else:
            results.show()

    def _play_again(self, session: Session) -> None:
        setup, screens = session.ledger.record.setup, self.ui.screens
        if setup.room:
            screens.return_to(screens.bottom)
            self.ui.prefs.change(name=setup.players[0].name)
            self.open_circuit()
        else:
            self._start(setups.rematch(setup, self._next_seed()))
