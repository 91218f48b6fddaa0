"""Starting and resuming games of every kind."""

import os
from dataclasses import replace
from functools import partial

from game.modes import new_games
from game.modes.rivals import with_memories
from game.poker.record import GameRecord
from game.poker.setup import ModeState, random_stream
from game.storage.slots import new_slot
from game.ui.arcade.runs import Runs
from game.ui.circuit.entering import CircuitGames
from game.ui.core.launch_options import Hosting, LaunchOptions
from game.ui.core.player_files import PlayerFiles
from game.ui.core.screen import Ui
from game.ui.join.joining import Joining
from game.ui.lobby.mode_uis import ModeUi, mode_uis
from game.ui.lobby.saves import SaveList
from game.ui.lobby.seating import Seating
from game.ui.night.hosting import NightGames
from game.ui.training.menu import Training


class Games:
    def __init__(self, ui: Ui, files: PlayerFiles, options: LaunchOptions) -> None:
        self._ui, self._files = ui, files
        self._seed, self._games_begun = options.seed, 0
        self.training = Training(ui, files, options.seed)
        self.seating = Seating(ui, files, options, self._ui_of, self.training)
        self.saves = SaveList(ui, files, self.resume, self._ui_of)
        sit_down, next_seed = self.seating.sit_down, self._next_seed
        self.runs = Runs(ui, files, sit_down, next_seed, options)
        self.nights = NightGames(ui, files, sit_down, next_seed)
        self.joining = Joining(ui, files, self.seating.open_joined_table)
        self.circuit = CircuitGames(
            ui, files, next_seed, self._with_memories, sit_down, self.saves.item
        )
        self.mode_uis = mode_uis(sit_down, self._rematch, self.runs, self.circuit, self.nights)

    def _ui_of(self, state: ModeState) -> ModeUi:
        return self.mode_uis[state.mode]

    def _next_seed(self) -> int:
        if self._seed is None:
            return int.from_bytes(os.urandom(32))
        begun, self._games_begun = self._games_begun, self._games_begun + 1
        return random_stream(self._seed, "game", begun).getrandbits(256) if begun else self._seed

    def start_quick(self) -> None:
        settings = replace(self._ui.prefs.settings, game="tournament")
        self._start(new_games.lone_game(settings, self._next_seed()))

    def start_table(self) -> None:
        self._start(new_games.lone_game(self._ui.prefs.settings, self._next_seed()))

    def start_hot_seat(self) -> None:
        self._start(new_games.hot_seat_game(self._ui.prefs.settings, self._next_seed()))

    def _start(self, record: GameRecord) -> None:
        self.seating.sit_down(self._with_memories(record), new_slot())

    def _with_memories(self, record: GameRecord) -> GameRecord:
        setup = record.setup
        if setup.is_shared or self._seed is not None:  # A seed must always give the same game.
            return record
        self._files.jobs.wait_for_writes()
        return with_memories(record, self._files.profile_to_show(setup.players[0].name))

    def start_with_hints(self) -> None:
        self._start(new_games.beginners_game(self._ui.prefs.settings, self._next_seed()))

    def resume(self, slot: str) -> bool:
        """Resume a saved game, or say why it cannot be resumed. Return whether it was."""
        return bool(self._files.attempt(partial(self._resume, slot)))

    def _resume(self, slot: str) -> bool:
        record = self._files.read_save_to_play(slot)
        if record:
            self._ui_of(record.mode_state).resume(record, slot)
        return record is not None

    def open_night(self) -> None:
        self._files.attempt(partial(self.nights.open_new, Hosting()))

    def _rematch(self, record: GameRecord) -> None:
        self._start(new_games.rematch(record, self._next_seed()))
