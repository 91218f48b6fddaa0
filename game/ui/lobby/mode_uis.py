"""What the interface does differently in each mode: one ``ModeUi`` each."""

from collections.abc import Callable
from dataclasses import dataclass, field, replace
from functools import partial
from typing import Any

from game.arcade.run import Run, RunRecord
from game.arcade.twists import is_boss
from game.base.plain_text import one_line
from game.modes.circuit.rooms import ROOMS, room_event_of
from game.poker.record import GameRecord
from game.poker.setup import ModeState
from game.storage.mode_states import CircuitState, HotSeatState, NightState, TutorialState
from game.storage.profiles import Profile
from game.ui.addons.cashier import Cashier
from game.ui.addons.early_choices import ChosenAhead, Showing
from game.ui.addons.hot_seat import HotSeat
from game.ui.addons.night_seat import NightSeat
from game.ui.addons.teaching import HANDS_TO_LEARN_THE_KEYS, KeysHint, Lessons
from game.ui.arcade.addon import ArcadeAddOn
from game.ui.arcade.boss_talk import BossTalk
from game.ui.arcade.runs import GivingUp, Runs
from game.ui.arcade.tips import Tips
from game.ui.circuit.entering import CircuitGames
from game.ui.circuit.goals import Goals
from game.ui.night.hosting import NightGames
from game.ui.table.addon import AddOn, Table
from game.ui.table.screen import TableStyle
from game.words.arcade.runs import saved_run
from game.words.catalogue import Words, capitalised


@dataclass(frozen=True, slots=True)
class ModeUi:
    make_addons: Callable[[Table, Profile], list[AddOn]]
    # This returns a save's label. Its last argument is whether the save is another player's.
    describe: Callable[[Words, GameRecord[Any], bool], str]
    # This opens the game that is saved in a slot, or raises ProblemError.
    resume: Callable[[GameRecord[Any], str], None]
    play_again: Callable[[GameRecord[Any]], None]  # The page of results offers this.
    delete_label: str = "save-delete"  # This is a key in the catalogue.
    style: TableStyle = field(default_factory=TableStyle)


def mode_uis(
    sit_down: Callable[[GameRecord, str], None],
    rematch: Callable[[GameRecord], None],
    runs: Runs,
    circuit: CircuitGames,
    nights: NightGames,
) -> dict[str, ModeUi]:
    """Return each mode's entry, by its tag. An entry lists how it differs from the free table."""
    free = ModeUi(_free_table_addons, _describe_table, sit_down, rematch)
    shared = replace(free, make_addons=_shared_addons, describe=_describe_shared)
    return {
        ModeState.mode: free,
        HotSeatState.mode: shared,
        # The screen is read from across a room, and this is the largest text that fits.
        NightState.mode: replace(
            shared,
            make_addons=_night_addons,
            resume=nights.resume,
            style=TableStyle(least_text_size=140),
        ),
        CircuitState.mode: replace(
            free,
            make_addons=_circuit_addons,
            describe=_describe_circuit,
            resume=circuit.resume,
            play_again=circuit.return_to_room,
            delete_label="save-forfeit",
        ),
        Run.mode: replace(
            free,
            make_addons=partial(_arcade_addons, runs),
            describe=_describe_run,
            resume=runs.resume,
            style=TableStyle(briskness=1.5),
        ),
        TutorialState.mode: replace(
            free, make_addons=_tutorial_addons, style=TableStyle(is_tutorial=True)
        ),
    }


def _free_table_addons(table: Table, profile: Profile) -> list[AddOn]:
    addons = [Cashier(table), Showing(table), ChosenAhead(table)]
    if profile.hands < HANDS_TO_LEARN_THE_KEYS:
        addons.append(KeysHint(table))
    return addons


def _circuit_addons(table: Table, profile: Profile) -> list[AddOn]:
    addons = _free_table_addons(table, profile)
    if room_event := room_event_of(table.client.info.mode_state):
        addons.append(Goals(table, room_event, profile.career))
    return addons


def _shared_addons(table: Table, profile: Profile) -> list[AddOn]:
    info = table.client.info
    if not info.seats:  # Everyone plays from a phone, and this screen only shows the table.
        return []
    addons = [Cashier(table), Showing(table), KeysHint(table)]
    if info.view.onlooker:  # Other people can see and hear this screen.
        addons.append(HotSeat(table))
    return addons


def _night_addons(table: Table, profile: Profile) -> list[AddOn]:
    """A guest's own computer is private, and one who only watches may yet get a seat."""
    usual = _free_table_addons if table.client.info.guest else _shared_addons
    return [*usual(table, profile), NightSeat(table)]


def _arcade_addons(runs: Runs, table: Table, profile: Profile) -> list[AddOn]:
    arcade = ArcadeAddOn(table)
    addons = [
        arcade,
        Tips(table, profile, arcade),
        ChosenAhead(table),
        GivingUp(table, arcade, runs),
    ]
    if is_boss(arcade.run.door):
        addons.append(BossTalk(table, arcade.run.door.twist))
    return addons


def _tutorial_addons(table: Table, profile: Profile) -> list[AddOn]:
    return [Lessons(table)]


def _describe_table(words: Words, record: GameRecord, is_others: bool, kind: str = "") -> str:
    setup, standing = record.setup, record.standing
    kind = kind or words("value-game", value="cash" if setup.cash else "tournament")
    return words(
        "save-summary-of-other" if is_others else "save-summary",
        kind=capitalised(kind),
        number=standing.hand_number,
        left=sum(stack > 0 for stack in standing.stacks),
        chips=standing.stacks[setup.people[0]],
    )


def _describe_circuit(words: Words, record: GameRecord[CircuitState], is_others: bool) -> str:
    room = record.mode_state.room
    return _describe_table(words, record, is_others, words(f"room-{room}") if room in ROOMS else "")


def _describe_shared(words: Words, record: GameRecord, is_others: bool) -> str:
    setup = record.setup
    names = words.join([one_line(setup.players[seat].name) for seat in setup.people])
    return words("save-shared", number=record.standing.hand_number, names=names)


def _describe_run(words: Words, record: RunRecord, is_others: bool) -> str:
    return saved_run(words, record.mode_state)
