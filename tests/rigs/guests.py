"""Guests for tests and benchmarks. They send what a page would, with or without a network."""

import json
from collections.abc import Callable
from contextlib import suppress
from itertools import count
from typing import Any

from websockets.exceptions import ConnectionClosed
from websockets.sync.client import connect
from websockets.typing import Origin

from game.network.transport import Address, Closed, Received, TransportEvent


class Guest:
    """A guest's page, which keeps all that it is sent."""

    def __init__(self, send: Callable[[str], None]) -> None:
        self.send_text = send
        self.sent_to_it: list[str] = []
        self.state: dict[str, Any] = {}
        self.lines: list[dict[str, str]] = []
        self.token = self.refusal = self.farewell = ""
        self.is_connected = True

    def take(self, text: str) -> None:
        self.sent_to_it.append(text)
        message = json.loads(text)
        self.state = message.get("state", self.state)
        self.lines += message.get("lines", [])
        for name in ("token", "refusal", "farewell"):
            setattr(self, name, message.get(name, getattr(self, name)))

    def say(self, kind: str, **fields: object) -> None:
        self.send_text(json.dumps({"say": kind, **fields}))

    @property
    def decision(self) -> dict[str, Any]:
        return dict(self.state.get("decision", {}))

    @property
    def heard(self) -> list[str]:
        return [line["text"] for line in self.lines if line["kind"] != "quiet"]

    def choose(self, choice: str, amount: int = 0) -> None:
        self.say("choose", decision=self.decision["name"], choice=choice, amount=amount)


class SocketGuest(Guest):
    def __init__(self, address: str) -> None:
        self.socket = connect(
            f"ws://{address}/table", origin=Origin(f"http://{address}"), proxy=None
        ).__enter__()
        super().__init__(self.socket.send)

    def listen(self, seconds: float = 0) -> bool:
        """Wait for a message, take all that have come, and return whether there were any."""
        before = len(self.sent_to_it)
        try:
            with suppress(TimeoutError):
                self.take(str(self.socket.recv(seconds)))
                while True:
                    self.take(str(self.socket.recv(0)))
        except ConnectionClosed:
            self.is_connected = False
        return len(self.sent_to_it) > before


class FakeTransport:
    """A transport with no network behind it."""

    def __init__(self, address: Address) -> None:
        self.address, self.is_open = address, True
        self.adapters = {address.host: "Wi-Fi"}
        self.events: list[TransportEvent] = []
        self._guests: dict[int, Guest] = {}
        self._numbers = count(1)

    def connect(self, source: str = "127.0.0.1") -> Guest:
        number = next(self._numbers)

        def send(text: str) -> None:
            if number in self._guests:
                self.events.append(Received(number, source, text))

        guest = self._guests[number] = Guest(send)
        return guest

    def lose(self, guest: Guest) -> None:
        self.drop(next(number for number, each in self._guests.items() if each is guest))

    def take_events(self) -> list[TransportEvent]:
        events, self.events = self.events, []
        return events

    def send(self, connection: int, text: str) -> None:
        if guest := self._guests.get(connection):
            guest.take(text)

    def drop(self, connection: int) -> None:
        if guest := self._guests.pop(connection, None):
            guest.is_connected = False
            self.events.append(Closed(connection))

    def choices(self) -> dict[str, str]:
        return self.adapters

    def move_to(self, host: str) -> Address:
        return Address(host, self.address.port)

    def close(self) -> None:
        self.is_open = False
