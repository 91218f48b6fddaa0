"""Starts a game's host, and opens the table's screen with the add-ons of the game's mode."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial

from game.histories.writing import history_path
from game.host.client import Client
from game.host.host import Host
from game.host.store import FileStore, Store
from game.modes.mode import Mode
from game.modes.registry import mode_of, room_of
from game.poker.record import GameRecord
from game.poker.setup import ModeState
from game.storage.mode_states import (
    guest_seats,
)
from game.storage.profiles import Profile
from game.ui.addons.awards import AwardNews
from game.ui.addons.characters import TableTalk, Tells
from game.ui.addons.chat import Chat
from game.ui.core.launch_options import LaunchOptions
from game.ui.core.player_files import PlayerFiles
from game.ui.core.screen import Ui
from game.ui.join.visiting import VisitScreen
from game.ui.lobby.mode_uis import ModeUi
from game.ui.lobby.results import Results
from game.ui.night.hosting import PokerNight
from game.ui.night.laptop_at_table import LaptopAtTable
from game.ui.night.party import ConnectGuest
from game.ui.pages.players import own_profile
from game.ui.pages.wardrobe import faces_at
from game.ui.replay import loading
from game.ui.table.addon import AddOn, Table
from game.ui.table.screen import TableConfig, TableScreen, TableStyle
from game.ui.training.menu import Training


@dataclass(frozen=True, slots=True)
class Seating:
    ui: Ui
    files: PlayerFiles
    options: LaunchOptions
    ui_of: Callable[[ModeState], ModeUi]
    training: Training

    def sit_down(
        self,
        record: GameRecord,
        slot: str | None,
        mode: Mode | None = None,
        *,
        show_result: Callable[[GameRecord, TableScreen], None] | None = None,
        last_hand: int | None = None,
        night: PokerNight | None = None,
    ) -> None:
        """Host a game and open its table.

        ``slot`` names the game's save, and with None nothing is saved. ``show_result`` replaces the
        usual page of results, and is given the game's last record.
        """
        setup, profile = record.setup, Profile("")
        # The tutorial reads none of the player's files, and ignores a limit on hands.
        if not self.ui_of(record.mode_state).style.is_tutorial:
            profile = self._profile(record, slot)
            last_hand = last_hand or self.options.last_hand(record.standing.hand_number)
        remembers = self.options.seed is None and not setup.is_shared
        mode = mode or mode_of(record, profile if remembers else None)
        store = Store()
        if slot:
            store = FileStore(
                self.files.home, slot, night.party.profiles.store_for if night else None
            )
        host = Host(record, mode, store, self.files.jobs.workers, lambda: self.ui.clock.now)
        here = [seat for seat in setup.people if seat not in guest_seats(record.mode_state)]
        client = Client(host.connect(*here, is_public=setup.is_shared))
        show = show_result or partial(self._show_result, slot)
        self.open_table(
            client,
            profile,
            lambda screen: show(host.record, screen),
            last_hand,
            night,
            host.connect_guest,
        )

    def open_table(
        self,
        client: Client,
        profile: Profile,
        show_result: Callable[[TableScreen], None],
        last_hand: int | None = None,
        night: PokerNight | None = None,
        connect_guests: ConnectGuest | None = None,
        visit: VisitScreen | None = None,
    ) -> None:
        """Open the table's screen for a client, wherever its host is."""
        ui, info = self.ui, client.info
        mode_ui = self.ui_of(info.mode_state)

        def make_addons(table: Table) -> list[AddOn]:
            addons = mode_ui.make_addons(table, profile)
            if night and connect_guests:
                addons.append(LaptopAtTable(night.party, connect_guests, table))
                addons.append(Chat(table, night.party.chat.at_laptop))
            if visit:
                addons += visit.make_addons(table)
            if info.options.tells:
                addons.append(Tells(table))
            if not mode_ui.style.is_tutorial:
                addons += [AwardNews(table), TableTalk(table, self.files, profile)]
            return addons

        faces = list(faces_at(self.files, info.setup.players))
        if night:
            for seat in guest_seats(info.mode_state):
                guest = night.party.record.guest(info.setup.players[seat].name)
                faces[seat] = guest.face if guest else ""
        room = room_of(info.mode_state) or ui.prefs.chosen_room
        config = TableConfig(
            files=self.files,
            profile=profile,
            faces=tuple(faces),
            make_addons=make_addons,
            replay=partial(loading.open_moments, ui, self.files.jobs, room=room),
            show_result=show_result,
            last_hand=last_hand,
            style=TableStyle() if visit else mode_ui.style,  # A guest sits close to their screen.
        )
        earlier = visit.table_of_this_game if visit else None
        ui.screens.return_to(night.lobby if night else visit or ui.screens.bottom)
        screen = TableScreen(ui, client, config)
        if isinstance(earlier, TableScreen):
            screen.go_on_from(earlier)
        ui.screens.open(screen)

    def open_joined_table(self, client: Client, visit: VisitScreen) -> None:
        profile = own_profile(self.ui.prefs, self.files)
        self.open_table(client, profile, lambda _: visit.leave_table(), visit=visit)

    def _profile(self, record: GameRecord, slot: str | None) -> Profile:
        """Return the first person's profile, or at a poker night that of the laptop's owner."""
        self.files.jobs.wait_for_writes()
        setup = record.setup
        if guest_seats(record.mode_state):
            return own_profile(self.ui.prefs, self.files)
        return self.files.profile_to_show(setup.players[setup.people[0]].name, slot or "")

    def _show_result(self, slot: str | None, record: GameRecord, screen: TableScreen) -> None:
        play_again = partial(self.ui_of(record.mode_state).play_again, record)
        review = None
        if slot and not (record.setup.is_shared or record.setup.rules.changes_the_deal):
            last_hand = record.standing.hand_number
            review = partial(
                self.training.review_game, history_path(self.files.home, slot, last_hand)
            )
        results = Results(screen, self.files, play_again, review)
        if self.options.quit_at_result:
            results.say_and_quit()
        else:
            results.show()
