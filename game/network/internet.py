"""The real network. Each library is loaded only when a player does something that needs it."""

import os
import threading
from collections.abc import Callable
from ipaddress import IPv4Address

from game.base.messages import Message
from game.network.links import Link, Lost, NearbyTable, Network, Search, Servers


def _may_multicast() -> bool:
    return os.environ.get("EARSHOT_DISCOVERY") != "off"


class Internet(Network):
    def dial(self, host: str, port: int) -> Link:
        from game.network.direct import DirectLink

        return DirectLink(host, port)

    def invite(self, servers: Servers) -> Link:
        return _WormholeLink(servers, "invite", "")

    def accept(self, servers: Servers, typed_code: str) -> Link:
        return _WormholeLink(servers, "accept", typed_code)

    def meet_again(self, servers: Servers, secret: str, is_host: bool) -> Link:
        return _WormholeLink(servers, "await-guest" if is_host else "find-host", secret)

    def announce(self, table: NearbyTable) -> Callable[[], None]:
        if not _may_multicast() or IPv4Address(table.host).is_loopback:
            return super().announce(table)
        from game.network.nearby import Announcement

        return Announcement(table).close

    def search(self) -> Search:
        if not _may_multicast():
            return super().search()
        from game.network.nearby import ZeroconfSearch

        return ZeroconfSearch()


class _WormholeLink(Link):
    """Magic Wormhole takes a second to load, so even that is done on another thread."""

    def __init__(self, servers: Servers, purpose: str, key: str) -> None:
        super().__init__()
        self._send: Callable[[str], None] = super().send
        self._close: Callable[[], None] = super().close
        self._is_closed = False
        arguments = (servers, purpose, key)
        threading.Thread(target=self._start, args=arguments, name="wormhole", daemon=True).start()

    def _start(self, servers: Servers, purpose: str, key: str) -> None:
        try:
            from game.network.wormholes import Meeting
        except Exception as error:  # A broken library can raise anything, and nobody may hang.
            self.report(Lost(Message("invite-cannot-load", detail=str(error))))
            return
        meeting = Meeting(self, servers, purpose, key)
        self._send, self._close = meeting.send, meeting.close
        if self._is_closed:
            meeting.close()

    def send(self, text: str) -> None:
        self._send(text)

    def close(self) -> None:
        self._is_closed = True
        self._close()
