"""Finds tables on the local network by name, with multicast DNS. No code is ever announced."""

import secrets
import threading
from contextlib import suppress

import zeroconf
from zeroconf import ServiceBrowser, ServiceInfo, ServiceStateChange, Zeroconf

from game.base.plain_text import speakable
from game.network.links import NearbyTable, Search

_SERVICE = "_earshot._tcp.local."
_LONGEST_NAME = 40
_MOST_TABLES = 20
_SECONDS_TO_WITHDRAW = 0.5


class Announcement:
    """Announces one table. If the network refuses multicast, guests still have its address."""

    def __init__(self, table: NearbyTable) -> None:
        self._is_over = threading.Event()
        self._thread = threading.Thread(target=self._run, args=[table], name="mdns", daemon=True)
        self._thread.start()

    def _run(self, table: NearbyTable) -> None:
        label = f"earshot-{secrets.token_hex(4)}"  # Two tables may have the same name.
        service = ServiceInfo(
            _SERVICE,
            f"{label}.{_SERVICE}",
            port=table.port,
            properties={"name": table.name[:_LONGEST_NAME]},
            server=f"{label}.local.",
            parsed_addresses=[table.host],
        )
        with suppress(OSError, zeroconf.Error), Zeroconf(interfaces=[table.host]) as responder:
            responder.register_service(service, cooperating_responders=True)
            self._is_over.wait()

    def close(self) -> None:
        self._is_over.set()
        self._thread.join(_SECONDS_TO_WITHDRAW)


class ZeroconfSearch(Search):
    def __init__(self) -> None:
        self._found: dict[str, NearbyTable] = {}
        self._is_over = threading.Event()
        threading.Thread(target=self._run, name="mdns", daemon=True).start()

    def _run(self) -> None:
        # zeroconf raises RuntimeError on a computer that has no network at all.
        with (
            suppress(OSError, RuntimeError, zeroconf.Error),
            Zeroconf() as listener,
            ServiceBrowser(listener, _SERVICE, handlers=[self._note]),
        ):
            self._is_over.wait()

    def _note(
        self, zeroconf: Zeroconf, service_type: str, name: str, state_change: ServiceStateChange
    ) -> None:
        self._found.pop(name, None)
        is_there = state_change is not ServiceStateChange.Removed
        if is_there and len(self._found) < _MOST_TABLES and (table := _look_up(zeroconf, name)):
            self._found[name] = table
        self.tables = tuple(self._found.values())

    def close(self) -> None:
        self._is_over.set()


def _look_up(listener: Zeroconf, name: str) -> NearbyTable | None:
    try:
        service = listener.get_service_info(_SERVICE, name)
    except zeroconf.Error:  # Anyone on the network can announce a malformed name.
        return None
    hosts = service.parsed_addresses(zeroconf.IPVersion.V4Only) if service else []
    if not (service and service.port and hosts):
        return None
    title = speakable(service.decoded_properties.get("name") or "")[:_LONGEST_NAME]
    return NearbyTable(title or hosts[0], hosts[0], service.port)
