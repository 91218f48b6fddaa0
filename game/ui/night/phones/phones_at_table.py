"""Keeps one client of the host for each guest, and passes each phone to its own."""

from collections.abc import Sequence

from game.host import messages
from game.host.client import Client
from game.ui.night.party import ConnectGuest, Party
from game.ui.night.phones.page_client import PageClient
from game.ui.night.phones.page_messages import TableRequest, TableState
from game.ui.night.phones.phone import Phone
from game.words.catalogue import Words


class PhonesAtTable:
    """The party's activity during a game. It passes each phone to the client for its seat."""

    def __init__(self, party: Party, connect: ConnectGuest) -> None:
        self._party, self._connect = party, connect
        self.faces: Sequence[str] = ()  # These are the people's portraits, by seat.
        self.onlooker = self._new_client("")  # This one is nobody's, and sees no hidden card.
        self._clients: dict[str, PageClient] = {}  # Every guest has one, with a seat or without.
        for guest in party.record.guests:
            if guest.new_name in self.players():  # The game was stopped just as the name changed.
                party.finish_renaming(guest.name)
        for guest in party.record.guests:
            self._add_client(guest.name, is_new=self.onlooker.client.info.is_new)

    def _new_client(self, name: str) -> PageClient:
        connection = self._connect(name, answers_early=False)
        self._party.wait_for_host()
        return PageClient(self._party, Client(connection))

    def _add_client(self, name: str, is_new: bool) -> None:
        self._clients[name] = page = self._new_client(name)
        if not is_new or page.client.info.seats:
            return
        page.catch_up()
        if page.client.own.may_sit_down:
            page.client.send(messages.SitDown())
            page.catch_up()

    def _follow_the_guest_list(self) -> None:
        """Add a client for each latecomer, who asks for a seat, and close a removed guest's."""
        for name, page in list(self._clients.items()):
            if page.name != name:
                self._clients[page.name] = self._clients.pop(name)
                self._party.finish_renaming(name)
        names = [guest.name for guest in self._party.record.guests]
        for name in self._clients.keys() - names:
            client = self._clients.pop(name).client
            client.send(messages.SitDown(is_on=False))
            client.close()
        for name in names:
            if name not in self._clients:
                self._add_client(name, is_new=True)

    def _client_of(self, phone: Phone) -> PageClient:
        self._follow_the_guest_list()
        return self._clients[phone.name]

    def update_even_if_covered(self) -> None:
        """Take every client's updates, and queue the sentences for its phones."""
        self.onlooker.update_even_if_covered([])
        self._follow_the_guest_list()
        phones = self._party.pages.joined
        for name, page in self._clients.items():
            page.update_even_if_covered([phone for phone in phones if phone.name == name])
        self._follow_the_guest_list()

    def players(self) -> list[str]:
        dealt_in = self.onlooker.client.info.setup.players
        now = [seat.player for seat in self.onlooker.view.table.seats]
        departed = [each.player for each in self.onlooker.view.table.departed]
        return [player.name for player in (*dealt_in, *now, *departed)]

    def standings(self, words: Words) -> None:
        return None

    def greet(self, phone: Phone) -> None:
        self._client_of(phone).greet(phone)

    def hear(self, phone: Phone, said: TableRequest) -> None:
        self.update_even_if_covered()
        self._client_of(phone).hear(phone, said)

    def page_state(self, phone: Phone) -> TableState:
        return self._client_of(phone).page_state(phone.words, self.faces)
