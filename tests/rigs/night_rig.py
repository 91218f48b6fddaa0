"""A poker night in the rig, with guests who need no network."""

from collections.abc import Callable
from pathlib import Path
from typing import Any

from game.network.transport import Address
from game.ui.core.launch_options import Hosting
from game.ui.core.menu import Menu
from game.ui.night.lobby import NightLobby
from game.ui.night.party import Party
from tests.rigs.guests import FakeTransport, Guest
from tests.rigs.rig import Rig


class NightRig(Rig):
    def __init__(self, home: Path, host: str = "192.168.1.20", **options: Any) -> None:
        super().__init__(home, **options)
        self.transport = FakeTransport(Address(host, 8642))
        self.ui.front.open_transport = lambda *_: self.transport
        self.guests: dict[str, Guest] = {}

    def host(self, *names: str, bots: int = 0) -> "NightRig":
        """Open a night as ``earshot host --guests`` does, and let these guests join."""
        self.games.nights.host(Hosting(guests=len(names), bots=bots))
        for name in names:
            self.join(name)
        return self

    @property
    def party(self) -> Party:
        return next(each.party for each in self.ui.screens if isinstance(each, NightLobby))

    def connect(self, source: str = "127.0.0.1", **hello: object) -> Guest:
        guest = self.transport.connect(source)
        guest.say("hello", **hello)
        self.pass_frames()
        return guest

    def join(self, name: str, code: str = "", source: str = "127.0.0.1", **hello: object) -> Guest:
        guest = self.connect(source, **hello)
        guest.say("join", code=code or self.party.record.code, name=name)
        self.pass_frames()
        if guest.token and guest.state["view"] != "request":
            self.guests[name] = guest
        return guest

    def pick(self, *labels: str) -> None:
        """Choose each item in turn, without waiting for the game as ``choose`` does."""
        for label in labels:
            menu = self.app.top
            assert isinstance(menu, Menu)
            menu.index = [item.label for item in menu.page.items].index(label)
            self.app.press("enter")
        self.pass_frames()

    def pass_frames(self) -> None:
        for _ in range(3):
            self.app.update(0.0)

    def next_turn(self) -> Guest | None:
        """Return the next guest who must decide, or None if the laptop needs its player."""

        def deciding() -> Guest | None:
            return next((g for g in self.guests.values() if g.is_connected and g.decision), None)

        self.pass_frames()
        self.run_until(lambda: deciding() or self.app.awaits_player, step=0.25)
        self.pass_frames()
        return deciding()

    def play(self, decide: Callable[[Guest], None], until: Callable[[], object] = bool) -> None:
        while (guest := self.next_turn()) and not until():
            decide(guest)


def call(guest: Guest) -> None:
    guest.choose("call" if "call" in guest.decision else "decline")


def shove(guest: Guest) -> None:
    if "most" in guest.decision:
        guest.choose("raise", guest.decision["most"])
    else:
        call(guest)
