"""Everything by which other copies of the game reach a night, for as long as its lobby is open."""

import socket
from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING

from game.base.plain_text import one_line
from game.network import wire
from game.network.links import NearbyTable
from game.network.transport import Address, Closed, Received, TransportEvent
from game.ui.core.player_files import PlayerFiles
from game.ui.core.screen import Ui
from game.ui.night.copies.friends import Friends
from game.ui.night.copies.remote_guest import RemoteGuest

if TYPE_CHECKING:
    from game.ui.night.party import Party


class OtherComputers:
    def __init__(self, ui: Ui, files: PlayerFiles, party: "Party") -> None:
        self._ui, self._party = ui, party
        self.friends = Friends(ui, files, party)
        self.has_met_other_release = False
        self._nearby: dict[int, RemoteGuest] = {}  # These come through the web server.
        self._announced: Address | None = None
        self._stop_announcing: Callable[[], None] = lambda: None

    def take(self, event: TransportEvent) -> bool:
        """Handle the web server's event if it is a copy's. A first message sets a copy apart."""
        if isinstance(event, Closed) and event.connection in self._nearby:
            self._nearby.pop(event.connection).close()
            return True
        if not isinstance(event, Received):
            return False
        number, party = event.connection, self._party
        is_new = number not in self._nearby and number not in party.connected
        if is_new and wire.read_greeting(event.text):
            ends = partial(party.transport.send, number), partial(party.transport.drop, number)
            self._nearby[number] = RemoteGuest(self._ui, party, number, event.source, ends)
        if copy := self._nearby.get(number):
            copy.receive(event.text)
        return copy is not None

    def send(self) -> None:
        """Send each copy all that is new, and keep the table's name on the network up to date."""
        for copy in self._nearby.values():
            copy.update()
        self.friends.send_updates()
        if (address := self._party.address) != self._announced:
            self._stop_announcing()
            self._announced = address
            if address:
                name = one_line(self._ui.prefs.settings.name) or socket.gethostname().split(".")[0]
                table = NearbyTable(name, address.host, address.port)
                self._stop_announcing = self._ui.front.network.announce(table)

    def close(self) -> None:
        for copy in self._nearby.values():
            copy.close_table()
        self.friends.close()
        self._stop_announcing()
