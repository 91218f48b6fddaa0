"""Starting and resuming games of every kind."""

import os
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import partial

from game.base.messages import ProblemError
from game.base.plain_text import one_line
from game.modes import circuit
from game.modes import setups as table_setups
from game.poker.setup import GameRecord, Setup, first_record
from game.session.keeping import FileKeeper, Keeper
from game.session.session import Session
from game.storage.profiles import FINISHED
from game.storage.slots import new_slot
from game.ui.core.app import App
from game.ui.lobby.circuit import CircuitMenus
from game.ui.lobby.results import show_result
from game.ui.pages.profiles import profile_named
from game.ui.table.hot_seat import HotSeatTable
from game.ui.table.table_screen import TableScreen


@dataclass(slots=True)
class Games:
    app: App
    seed: int | None = None  # for the first new game only
    hand_limit: int | None = None
    quit_at_result: bool = False

    def _next_seed(self) -> int:
        seed, self.seed = self.seed, None
        return int.from_bytes(os.urandom(32)) if seed is None else seed

    def start_quick(self) -> None:
        settings = replace(self.app.settings, game="tournament")
        self._start(table_setups.lone_setup(settings, self._next_seed()))

    def start_table(self) -> None:
        self._start(table_setups.lone_setup(self.app.settings, self._next_seed()))

    def start_hot_seat(self) -> None:
        self._start(table_setups.shared_setup(self.app.settings, self._next_seed()))

    def _start(self, setup: Setup) -> None:
        self.sit_down(first_record(setup), FileKeeper(self.app.home, new_slot()))

    def open_circuit(self) -> None:
        CircuitMenus(self.app, self._enter_room, self.resume).open()

    def _enter_room(self, room: circuit.Room) -> None:
        app, slot = self.app, new_slot()
        if record := app.with_files(partial(self._pay_entry, room, slot)):
            self.sit_down(record, FileKeeper(app.home, slot))

    def _pay_entry(self, room: circuit.Room, slot: str) -> GameRecord:
        """The save comes first, so that a buy-in is never taken for a game that is not there."""
        app, profile = self.app, profile_named(self.app, one_line(self.app.settings.name))
        circuit.verify_entry(profile.career, room, app.saves.names())
        setup = table_setups.room_setup(app.settings, self._next_seed(), room)
        record = first_record(setup)
        app.saves.write(slot, record)
        try:
            app.profiles.keep(replace(profile, career=circuit.entered(profile.career, room, slot)))
        except ProblemError:
            with suppress(ProblemError):
                app.saves.delete(slot)
            raise
        return record

    def resume(self, slot: str) -> bool:
        record = self.app.with_files(partial(self._read, slot))
        if record:
            self.sit_down(record, FileKeeper(self.app.home, slot))
        return record is not None

    def _read(self, slot: str) -> GameRecord | None:
        app = self.app
        app.home.claim()  # the other copy may be playing this very game
        record = app.saves.read(slot, app.report)
        if record and record.setup.room:
            profile = profile_named(app, record.setup.players[0].name)
            is_paid = profile.career.entry == slot and record.setup.room in circuit.ROOMS
            if not is_paid and profile.counted.get(slot) != FINISHED:
                if record == first_record(record.setup):
                    app.saves.delete(slot)
                raise ProblemError("circuit-unpaid")
        return record

    def sit_down(self, record: GameRecord, keeper: Keeper, kind: type[Session] = Session) -> None:
        app = self.app
        app.back_to_title(silently=True)
        app.restart_journal("table", record)
        screen = HotSeatTable if record.setup.is_shared else TableScreen
        session = kind(record, app.front.background, keeper)
        app.open(screen(app, session, self._show_result, self.hand_limit))

    def _show_result(self, table: TableScreen) -> None:
        show_result(table, partial(self._play_again, table.session.setup), self.quit_at_result)

    def _play_again(self, setup: Setup) -> None:
        if setup.room:
            self.app.back_to_title(silently=True)
            self.app.change(name=setup.players[0].name)
            self.open_circuit()
        else:
            self._start(table_setups.rematch(setup, self._next_seed()))
