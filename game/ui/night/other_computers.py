"""Everything by which other copies of the game reach a night, for as long as its lobby is open."""

import socket
from collections.abc import Callable

from game.base.plain_text import one_line
from game.network.links import NearbyTable
from game.network.transport import Address
from game.ui.core.player_files import PlayerFiles
from game.ui.core.screen import Ui
from game.ui.night.copies import NearbyCopies
from game.ui.night.friends import Friends
from game.ui.night.party import Party


class OtherComputers:
    def __init__(self, ui: Ui, files: PlayerFiles, party: Party) -> None:
        self._ui, self._party = ui, party
        self._nearby, self.friends = NearbyCopies(ui, party), Friends(ui, files, party)
        self._announced: Address | None = None
        self._stop_announcing: Callable[[], None] = lambda: None
        party.invitation_items, party.update_copies = self.friends.items, self.send

    def receive(self) -> None:
        """Take what friends have sent. The party takes what comes through the web server."""
        self.friends.update()

    def send(self) -> None:
        self._nearby.update()
        self.friends.send_updates()
        if (address := self._party.address) != self._announced:
            self._stop_announcing()
            self._announced = address
            if address:
                name = one_line(self._ui.prefs.settings.name) or socket.gethostname().split(".")[0]
                table = NearbyTable(name, address.host, address.port)
                self._stop_announcing = self._ui.front.network.announce(table)

    def close(self) -> None:
        self._nearby.close()
        self.friends.close()
        self._stop_announcing()
