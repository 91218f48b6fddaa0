"""A host and its guests' own copies of the game, each in a rig, with no network between them."""

from collections.abc import Callable
from pathlib import Path
from typing import Any

from game.base.messages import Message
from game.network import wire
from game.network.links import (
    Agreed,
    Invited,
    Link,
    LinkEvent,
    Lost,
    NearbyTable,
    Network,
    Opened,
    Search,
    Servers,
)
from game.ui.core.launch_options import Hosting
from game.ui.table.screen import TableScreen
from tests.rigs.guests import FakeTransport
from tests.rigs.night_rig import NightRig
from tests.rigs.rig import Rig, is_ready


class FakeLink(Link):
    """One end of a link. It keeps what it has received, and can be made to lose messages."""

    def __init__(self) -> None:
        super().__init__()
        self.deliver: Callable[[str], None] = lambda _: None
        self.hang_up: Callable[[], None] = lambda: None
        self.is_up: Callable[[], bool] = lambda: True
        self.loses_sent = self.loses_received = False
        self.received: list[str] = []
        self.sent: list[str] = []

    def take(self, text: str) -> None:
        if not self.loses_received:
            self.received.append(text)
            self.report(text)

    def take_events(self) -> list[LinkEvent]:
        if not self.is_up():
            self.report(Lost(Message("join-hung-up")))
        return super().take_events()

    def send(self, text: str) -> None:
        self.sent.append(text)
        if not (self.loses_sent or self.is_lost):
            self.deliver(text)

    def close(self) -> None:
        if not self.is_lost:
            self.report(Lost(Message("join-link-lost")))
            self.hang_up()

    def expanded(self) -> list[bytes]:
        """Return each batch that a host has sent on this link, without its compression."""
        return [*map(wire.Unpacker().expand, self.received[1:])]


def _pair(one: FakeLink, other: FakeLink) -> None:
    for end, peer in ((one, other), (other, one)):
        end.deliver, end.hang_up = peer.take, peer.close
        end.report(Opened())


class FakeNetwork(Network):
    """The network that every rig of an evening shares."""

    def __init__(self) -> None:
        self.transport: FakeTransport | None = None
        self.is_down = False
        self.links: list[FakeLink] = []  # These are the guests' ends, the latest last.
        self.uses_of_the_internet = 0
        self.found = Search()
        self._waiting: dict[str, FakeLink] = {}  # The hosts' ends, by code or by secret.

    def _guests_end(self, problem: str) -> FakeLink:
        self.links.append(link := FakeLink())
        if problem:
            link.report(Lost(Message(problem, address="the host", server="the server")))
        return link

    def dial(self, host: str, port: int) -> Link:
        transport = self.transport
        if self.is_down or not (transport and transport.is_open):
            return self._guests_end("join-no-answer")
        link, page = self._guests_end(""), transport.connect()
        page.take = link.take  # type: ignore[method-assign]
        link.deliver, link.is_up = page.send_text, lambda: page.is_connected
        link.hang_up = lambda: transport.lose(page) if page.is_connected else None
        link.report(Opened())
        return link

    def invite(self, servers: Servers) -> Link:
        self.uses_of_the_internet += 1
        code = f"{self.uses_of_the_internet}-scavenger-showgirl"
        self._waiting[code] = link = FakeLink()
        link.report(Invited(code))
        return link

    def accept(self, servers: Servers, typed_code: str) -> Link:
        return self._meet("-".join(typed_code.replace("-", " ").split()), "invite-not-waiting")

    def meet_again(self, servers: Servers, secret: str, is_host: bool) -> Link:
        if not is_host:
            return self._meet(secret, "invite-host-absent")
        self.uses_of_the_internet += 1
        self._waiting[secret] = link = FakeLink()
        return link

    def _meet(self, key: str, absence: str) -> Link:
        self.uses_of_the_internet += 1
        if self.is_down:
            return self._guests_end("invite-no-mailbox")
        hosts = self._waiting.pop(key, None)
        if hosts is None or hosts.is_lost:
            return self._guests_end(absence)
        link = self._guests_end("")
        for end in (link, hosts) if absence == "invite-not-waiting" else ():
            end.report(Agreed(f"the long secret that followed from {key}"))
        _pair(link, hosts)
        return link

    def announce(self, table: NearbyTable) -> Callable[[], None]:
        self.found.tables = (table,)
        return lambda: setattr(self.found, "tables", ())

    def search(self) -> Search:
        return self.found


class Evening:
    """A poker night in one rig, and a rig for each guest's computer."""

    def __init__(self, folder: Path, **settings: Any) -> None:
        self._folder, self._settings = folder, settings
        self.network = FakeNetwork()
        self.copies: dict[str, Rig] = {}

    def open(self, guests: int = 0, bots: int = 0, invitations: int = 0) -> "Evening":
        """Open the night as ``earshot host`` does. Doing that again restarts the host."""
        self.host = NightRig(self._folder / "host", **self._settings)
        self.host.ui.front.network, self.network.transport = self.network, self.host.transport
        self.links_shown: list[str] = []
        self.host.ui.front.show_link = self.links_shown.append
        self.host.games.nights.host(Hosting(guests=guests, bots=bots, invitations=invitations))
        self.run(0.5)
        return self

    @property
    def invitations(self) -> list[str]:
        prefix = "Invitation: "
        return [line.removeprefix(prefix) for line in self.links_shown if line.startswith(prefix)]

    def start(self, person: str, **settings: Any) -> Rig:
        """Start someone's copy, at its title menu. Doing that again restarts it."""
        self.copies[person] = rig = Rig(self._folder / person, **settings)
        rig.ui.front.network = self.network
        return rig

    def join(self, name: str, address: str = "", **settings: Any) -> Rig:
        rig = self.start(name, **settings)
        rig.games.joining.join(address or self.host.party.link, name, is_from_command=True)
        self.run(1)
        return rig

    def run(self, seconds: float, step: float = 0.25) -> None:
        for _ in range(round(seconds / step)):
            for rig in (self.host, *self.copies.values()):
                rig.wall_time += step
                rig.app.update(step)

    def run_until(self, done: Callable[[], object], seconds: float = 300) -> None:
        for _ in range(4 * round(seconds)):
            if done():
                return
            self.run(0.25)
        raise TimeoutError({name: rig.said[-3:] for name, rig in self.copies.items()})

    def deciding(self) -> Rig | None:
        """Return the copy whose player may act now, if there is one."""
        at_table = (rig for rig in self.copies.values() if isinstance(rig.app.top, TableScreen))
        return next((rig for rig in at_table if is_ready(rig.app.top)), None)

    def next_turn(self) -> Rig:
        self.run_until(self.deciding)
        rig = self.deciding()
        assert rig
        return rig

    def call_until(self, done: Callable[[], object], seconds: float = 3000) -> None:
        """Let every guest check or call, on a copy or on a phone."""

        def play() -> object:
            if rig := self.deciding():
                rig.app.press("c")
            for phone in self.host.guests.values():
                if "call" in phone.decision:
                    phone.choose("call")
                    phone.state = {}
            return False

        self.run_until(lambda: done() or play(), seconds)

    @property
    def hand_number(self) -> int:
        return self.host.record.standing.hand_number
