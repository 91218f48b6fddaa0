"""Opens a new or a stored poker night, and deals its games."""

import time
from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import partial
from typing import Protocol

from game.base.messages import ProblemError
from game.modes.new_games import night_game
from game.network.addresses import USUAL_PORT
from game.network.transport import Transport
from game.poker.limits import MAX_SEATS
from game.poker.record import GameRecord
from game.storage.documents import newest_first
from game.storage.mode_states import card_deliveries, guest_seats
from game.storage.nights import Guest, NightRecord, Nights
from game.storage.settings import Person
from game.storage.slots import SAME_NIGHT, new_slot
from game.ui.core.launch_options import Hosting
from game.ui.core.menu import Page, submenu
from game.ui.core.player_files import PlayerFiles
from game.ui.core.screen import Ui
from game.ui.night.admission import new_code
from game.ui.night.ending import Ending, EndingScreen
from game.ui.night.lobby import NightLobby
from game.ui.night.party import Party
from game.ui.pages.players import own_profile
from game.ui.pages.table_setup import setup_page
from game.ui.table.addon import Table


class OpenGame(Protocol):
    def __call__(
        self,
        record: GameRecord,
        slot: str,
        *,
        show_result: Callable[[GameRecord, Table], None],
        night: "PokerNight",
    ) -> None: ...


@dataclass(frozen=True, slots=True)
class NightGames:
    """The ways to open a night. Each raises ProblemError if there is nowhere to listen."""

    ui: Ui
    files: PlayerFiles
    sit_down: OpenGame
    next_seed: Callable[[], int]

    def open_new(self, asked: Hosting) -> None:
        bots = int(asked.guests == 1) if asked.bots is None else asked.bots
        night = NightRecord(new_code(), bots=bots, asked_guests=asked.guests, asked_bots=asked.bots)
        PokerNight(self, asked, new_slot(), night).open()

    def host(self, asked: Hosting) -> None:
        """Go on with the latest night, or open a new one if it is old or the flags differ."""
        files, nights = self.files, Nights(self.files.home)
        for path in newest_first(nights.folder, "*.json", "*.previous")[:1]:
            is_recent = time.time() - path.stat().st_mtime < SAME_NIGHT
            night = nights.read(path.stem, self.ui.announcer.report)
            if night and is_recent:
                game = files.read_save(night.slot) if night.slot in files.saves.names() else None
                if _is_asked_for(night, game, asked):
                    if asked.guests:
                        night = replace(night, asked_guests=asked.guests, asked_bots=asked.bots)
                    return PokerNight(self, asked, path.stem, night).open(game)
        return self.open_new(asked)

    def resume(self, game: GameRecord, slot: str) -> None:
        nights = Nights(self.files.home)
        for name in nights.names():
            night = nights.read(name, self.ui.announcer.report)
            if night and night.slot == slot:
                return PokerNight(self, Hosting(), name, night).open(game)
        # The tokens were in the night's own file, so the owner must approve each device again.
        setup, seats = game.setup, guest_seats(game.mode_state)
        deliveries = card_deliveries(game.mode_state)
        guests = tuple(Guest(setup.players[seat].name, "", "") for seat in seats)
        here = [seat for seat in setup.people if seat not in seats]
        people = tuple(Person(setup.players[seat].name, deliveries[seat]) for seat in here)
        night = NightRecord(new_code(), guests=guests, people=people, slot=slot)
        return PokerNight(self, Hosting(), new_slot(), night).open(game)


def _is_asked_for(night: NightRecord, game: GameRecord | None, asked: Hosting) -> bool:
    """Return whether the flags describe this night, as it was opened or as it is now."""
    if asked.bots not in (None, night.asked_bots, night.bots):
        return False
    if game is None:
        return True
    if night.asked_guests is None:  # Some of the guests may have been latecomers.
        return asked.guests <= len(guest_seats(game.mode_state))
    return asked.guests in (0, night.asked_guests, len(guest_seats(game.mode_state)))


class PokerNight:
    def __init__(self, games: NightGames, asked: Hosting, name: str, night: NightRecord) -> None:
        self._games, self._ui = games, games.ui
        games.files.home.claim()  # A second copy of the game could not store anyone's seat.
        night = replace(night, bind=asked.bind or night.bind)
        try:
            transport = self._listen(asked, night)
        except ProblemError as problem:
            if asked.bind or problem.message.key != "night-not-our-address":
                raise
            night = replace(night, bind="")  # The address that the night began on has gone.
            transport = self._listen(asked, night)
        self.party = Party(self._ui, games.files, transport, name, night)
        self._invitations = asked.invitations
        self.lobby = NightLobby(
            self._ui, games.files, self.party, self._deal, submenu(self._set_up), asked.guests
        )

    def _listen(self, asked: Hosting, night: NightRecord) -> Transport:
        """Start the server. The night's old port is tried first, because phones return to it."""
        open_transport = self._ui.front.open_transport
        bind = night.bind
        if asked.port:
            return open_transport(bind, asked.port)
        usual = night.port or (USUAL_PORT if asked.port is None else 0)
        try:
            return open_transport(bind, usual)
        except ProblemError as problem:
            if problem.message.key != "night-port-in-use":
                raise
        transport = open_transport(bind, 0)
        text = self._ui.prefs.words("night-other-port", port=str(usual))
        self._ui.announcer.narrator.notify(text)
        return transport

    def open(self, game: GameRecord | None = None) -> None:
        screens = self._ui.screens
        self._ui.front.show_link(self.party.link)
        screens.return_to(screens.bottom)
        if game:
            self.lobby.expected = 0
            screens.place(self.lobby)
            self._sit_down(game)
        else:
            self.party.profiles.link()
            screens.open(self.lobby)
        if self._invitations:
            self.party.others.friends.invite(self._invitations, is_from_command=True)

    def _set_up(self) -> Page:
        profile = own_profile(self._ui.prefs, self._games.files)
        return setup_page(
            self._ui.prefs, profile, self.lobby.deal, choose_seats=False, has_clock=True
        )

    def _deal(self) -> None:
        for guest in self.party.record.guests:
            self.party.finish_renaming(guest.name)
        night, settings = self.party.record, self._ui.prefs.settings
        # Those who came last wait for a seat, if there are too many.
        names = [guest.name for guest in night.guests][: MAX_SEATS - len(night.people)]
        game = night_game(settings, self._games.next_seed(), night.people, names, self.lobby.bots)
        self.party.change(slot=new_slot(), games=night.games + 1, is_last_hand=False)
        self._sit_down(game)

    def _sit_down(self, game: GameRecord) -> None:
        self.party.profiles.link(
            [game.setup.players[seat].name for seat in guest_seats(game.mode_state)]
        )
        self._games.sit_down(
            game, self.party.record.slot, show_result=self._show_ending, night=self
        )

    def _show_ending(self, game: GameRecord, table: Table) -> None:
        ui = self._ui
        ending = Ending(table.view.table, table.faces, self.party.record.highlights)
        self.party.show(ending)
        page = partial(ending.page, ui, self.party, table.room, self._back_to_lobby)
        ui.screens.place(menu := EndingScreen(ui, self.party, page))
        menu.refresh()
        menu.begin_staging()
        if ui.prefs.settings.by_eye:
            ui.announcer.read_out(menu.introduction())
            return
        for line in (*ending.lines(ui.prefs.words), menu.item.label):
            ui.announcer.say_next(line)

    def _back_to_lobby(self) -> None:
        self._ui.screens.return_to(self.lobby)
        self.party.show(None)
        self.lobby.index = 0
        self.lobby.resume()
