"""Starting an arcade run, and leading it from each table or choice to the next."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field, replace
from datetime import date
from functools import partial
from typing import Protocol

from game.arcade import progression
from game.arcade.charms import CHARMS
from game.arcade.kits import FIRST_KIT
from game.arcade.progression import daily_kit, daily_seed
from game.arcade.run import ME, Daily, Run, RunRecord, is_run
from game.base.plain_text import one_line
from game.modes.arcade import daily_for, hardest_open_grade, with_daily_begun
from game.modes.awards import open_to
from game.modes.mode import Mode
from game.narration.cues import Cue
from game.poker.record import GameRecord
from game.poker.setup import Options
from game.poker.view import Player
from game.storage.slots import new_slot
from game.ui.arcade.addon import ArcadeAddOn
from game.ui.arcade.between_tables import BetweenTablesContext, Doors, RunWon, give_up_item
from game.ui.arcade.results import RunResults, RunWinnings, run_summary
from game.ui.arcade.shop import Shop
from game.ui.core.launch_options import LaunchOptions
from game.ui.core.menu import Item
from game.ui.core.player_files import PlayerFiles
from game.ui.core.screen import Screen, Ui
from game.ui.pages.players import own_profile
from game.ui.pages.wardrobe import faces_at
from game.ui.table.addon import AddOn, AddOnOrder, Table


class OpenGame(Protocol):
    def __call__(
        self,
        record: GameRecord,
        slot: str,
        mode: Mode | None,
        *,
        show_result: Callable[[GameRecord, Table], None],
        last_hand: int | None,
    ) -> None: ...


class GivingUp(AddOn):
    order = AddOnOrder.BUILT_IN

    def __init__(self, table: Table, arcade: ArcadeAddOn, runs: "Runs") -> None:
        self._table, self._arcade, self._runs = table, arcade, runs
        runs.table = table

    def pause_items(self) -> list[Item]:
        give_up = partial(self._runs.give_up, self._arcade.run, self._table)
        return [give_up_item(self._table.ui, give_up)]


@dataclass(slots=True)
class Runs:
    ui: Ui
    files: PlayerFiles
    sit_down: OpenGame
    next_seed: Callable[[], int]
    options: LaunchOptions
    table: Table | None = None  # This is the table that was last opened for a run.
    _last_hand: int | None = None
    _winnings: RunWinnings = field(default_factory=lambda: RunWinnings(1))
    _shown: tuple[RunRecord, str] | None = None  # the run on the screen, and its slot

    def start(self, grade: int = 1, kit: str = FIRST_KIT) -> None:
        profile = own_profile(self.ui.prefs, self.files)
        is_first = "arcade-wins" not in profile.deeds and "swaps" not in profile.deeds
        run = self._new_run(self.next_seed(), open_to(profile, "charm"), grade, kit, None, is_first)
        self._begin(run, new_slot())

    def start_daily(self, day: date) -> None:
        """Start the day's run with every charm unlocked, or resume an unfinished first try."""
        files, profile, slot = self.files, own_profile(self.ui.prefs, self.files), new_slot()
        if tried := profile.arcade.dailies.get(day.isoformat()):
            unfinished = files.attempt(partial(files.read_save_to_play, tried.slot))
            if unfinished and is_run(unfinished):
                self.resume(unfinished, tried.slot)
                return
        daily = daily_for(profile, day, self.ui.clock.today())
        files.change_profile(profile.name, partial(with_daily_begun, daily=daily, slot=slot))
        seed, kit = daily_seed(daily.date), daily_kit(daily.date)
        self._begin(self._new_run(seed, list(CHARMS), 1, kit, daily, is_first=False), slot)

    def _new_run(
        self,
        seed: int,
        pool: Sequence[str],
        grade: int,
        kit: str,
        daily: Daily | None,
        is_first: bool,
    ) -> RunRecord:
        settings = self.ui.prefs.settings
        options = Options(odds=settings.odds, coach=settings.coach)
        return progression.new_run(
            Player(one_line(settings.name)), seed, pool, grade, kit, daily, is_first, options
        )

    def _begin(self, record: RunRecord, slot: str) -> None:
        self.ui.announcer.cue(Cue.RUN_START)
        self.resume(record, slot)

    def resume(self, record: RunRecord, slot: str, mode: Mode | None = None) -> None:
        self._last_hand = self.options.last_hand(record.standing.hand_number)
        profile = self.files.profile_to_show(record.setup.players[ME].name, slot)
        if not (self._shown and self._shown[1] == slot):
            self._winnings, self.table = RunWinnings(hardest_open_grade(profile)), None
        elif self.table:  # The player left this run for the title, perhaps in mid-table.
            self._winnings.add(self.table)
        self._show(record, slot, mode)

    def _show(self, record: RunRecord, slot: str, mode: Mode | None = None) -> None:
        """Open the run's table, or the choice that comes before the next one."""
        ui, (me, *others) = self.ui, record.setup.players
        profile = self.files.profile_to_show(me.name, slot)
        players = (Player(profile.name), *others) if not me.name else record.setup.players
        record = replace(record, setup=replace(record.setup, players=players))
        self._shown = record, slot
        if self._last_hand and record.standing.hand_number > self._last_hand:
            self.files.jobs.wait_for_writes()
            is_saved = self.files.home.backlog.retry()
            ui.screens.quit(ui.prefs.words("game-saved" if is_saved else "goodbye"))
        elif record.mode_state.stage == "table":
            after = partial(self._after_table, slot)
            self.sit_down(record, slot, mode, show_result=after, last_hand=self._last_hand)
        else:
            shows_tips = profile.deeds.get("furthest-table", 1) == 1 or record.mode_state.is_first
            save, go_on = partial(self._save, slot), partial(self._save_and_show, slot)
            faces = faces_at(self.files, players)
            context = BetweenTablesContext(record, faces, shows_tips, save, go_on, self.give_up)
            ui.screens.return_to(ui.screens.bottom)
            ui.screens.open(self._between_tables(context, slot))

    def _between_tables(self, context: BetweenTablesContext, slot: str) -> Screen:
        match context.record.mode_state.stage:
            case "shop":
                return Shop(self.ui, context)
            case "door":
                return Doors(self.ui, context)
        profile = self.files.profile_to_show(context.record.setup.players[ME].name, slot)
        summary = run_summary(
            self.ui.prefs.words, context.record.mode_state, profile, self._winnings
        )
        self._winnings.was_staged = True
        return RunWon(self.ui, context, summary, partial(self._collect, context.record, slot))

    def _save(self, slot: str, record: RunRecord) -> None:
        self.files.write(partial(self.files.saves.write, slot, record))

    def _save_and_show(self, slot: str, record: RunRecord) -> None:
        self._save(slot, record)
        self._show(record, slot)

    def _after_table(self, slot: str, record: GameRecord, screen: Table) -> None:
        assert is_run(record)
        self._winnings.add(screen)
        if record.mode_state.stage == "over":
            self._end(record, slot)
        else:
            self._show(record, slot)

    def give_up(self, run: Run, table: Table | None = None) -> None:
        """End the run that is on the screen, and show its results."""
        assert self._shown
        (record, slot), files = self._shown, self.files
        if table:
            self._winnings.add(table)
        self.ui.screens.return_to(self.ui.screens.bottom)
        files.jobs.wait_for_writes()
        # The high scores may be a hand ahead of what has been told, and the results must agree.
        records = files.profile_to_show(record.setup.players[ME].name, slot).arcade
        for counted in (*records.best, *records.dailies.values()):
            if counted.slot == slot and counted.score >= run.score:
                run = replace(run, score=counted.score, cleared=counted.cleared)
        self._collect(replace(record, mode_state=replace(run, stage="over")), slot)

    def _collect(self, record: RunRecord, slot: str) -> None:
        self.files.attempt(partial(self.files.saves.delete, slot))
        self.ui.screens.return_to(self.ui.screens.bottom)
        self._end(record, slot)

    def _end(self, record: RunRecord, slot: str) -> None:
        name = self.files.profile_to_show(record.setup.players[ME].name, slot).name
        results = RunResults(
            self.ui, self.files, record.mode_state, slot, name, self.start, self._winnings
        )
        if self.options.quit_at_result:
            results.say_and_quit()
        else:
            results.show()
