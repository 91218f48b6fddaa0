"""What the screens know of the network. ``internet.py`` holds the implementation.

A link is one connection to one other copy of the game. It runs on another thread, and no method
waits for it. A link that has been lost is finished, and the caller makes a new one.
"""

import os
from collections.abc import Callable
from dataclasses import dataclass
from queue import SimpleQueue

from game.base.messages import Message

MOST_BYTES = 256 * 1024  # This limits one message.
MOST_UNREAD_BYTES = 16 * MOST_BYTES  # A peer that gets this far ahead of the game is cut off.
_LEAST_BYTES = 256  # A short message counts as this long, since it takes memory too.
_EVENTS_AT_ONCE = 32

# The author of Magic Wormhole runs these two servers.
USUAL_MAILBOX = "ws://relay.magic-wormhole.io:4000/v1"
USUAL_RELAY = "tcp:transit.magic-wormhole.io:4001"


@dataclass(frozen=True, slots=True)
class Servers:
    mailbox: str  # Two copies find each other here.
    relay: str  # This one carries the encrypted game.

    @staticmethod
    def chosen(mailbox: str, relay: str) -> "Servers":
        """Return the servers named in the environment, or else these, or else the usual ones."""
        return Servers(
            os.environ.get("EARSHOT_MAILBOX") or mailbox or USUAL_MAILBOX,
            os.environ.get("EARSHOT_RELAY") or relay or USUAL_RELAY,
        )

    @property
    def are_public(self) -> bool:
        return self.mailbox == USUAL_MAILBOX or self.relay == USUAL_RELAY


@dataclass(frozen=True, slots=True)
class Invited:
    """The code that the friend must type."""

    code: str


@dataclass(frozen=True, slots=True)
class Agreed:
    """An invitation was used, and both ends now have this secret to find each other with."""

    secret: str


@dataclass(frozen=True, slots=True)
class Opened:
    """The link now carries text."""


@dataclass(frozen=True, slots=True)
class Lost:
    """The link failed to open, or has ended. This is its last event."""

    problem: Message


LinkEvent = Invited | Agreed | Opened | str | Lost


class Link:
    """The game's end of a link. A subclass sends and closes, and reports what happens."""

    def __init__(self) -> None:
        self._events: SimpleQueue[LinkEvent] = SimpleQueue()
        self._bytes_in = self._bytes_taken = 0  # Only one thread changes each of these.
        self.is_lost = False

    def take_events(self) -> list[LinkEvent]:
        taken = [self._events.get() for _ in range(min(self._events.qsize(), _EVENTS_AT_ONCE))]
        self._bytes_taken += sum(map(_size, taken))
        return taken

    def report(self, event: LinkEvent) -> None:
        if self.is_lost:
            return
        self._bytes_in += _size(event)
        is_flooded = self._bytes_in - self._bytes_taken > MOST_UNREAD_BYTES
        self._events.put(Lost(Message("join-nonsense")) if is_flooded else event)
        self.is_lost = is_flooded or isinstance(event, Lost)
        if is_flooded:
            self.close()

    def send(self, text: str) -> None:
        """Send text, or drop it if the link is not open."""

    def close(self) -> None:
        """Deliver what has been sent, if that can be done quickly, and end the link."""


def _size(event: LinkEvent) -> int:
    return max(len(event), _LEAST_BYTES) if isinstance(event, str) else 0


@dataclass(frozen=True, slots=True)
class NearbyTable:
    name: str
    host: str
    port: int


class Search:
    """Looks for tables on the local network until it is closed."""

    tables: tuple[NearbyTable, ...] = ()

    def close(self) -> None:
        pass


class Network:
    """A network that reaches nothing. Each link that it makes is lost at once."""

    def dial(self, host: str, port: int) -> Link:
        """Connect to the web server of a poker night."""
        return _lost_link()

    def invite(self, servers: Servers) -> Link:
        """Make an invitation, and wait for a friend to use it."""
        return _lost_link()

    def accept(self, servers: Servers, typed_code: str) -> Link:
        """Use an invitation."""
        return _lost_link()

    def meet_again(self, servers: Servers, secret: str, is_host: bool) -> Link:
        """Find the other holder of a secret. A host waits for ever, and a guest gives up."""
        return _lost_link()

    def announce(self, table: NearbyTable) -> Callable[[], None]:
        """Make a table known on the local network, and return a function that stops that."""
        return lambda: None

    def search(self) -> Search:
        return Search()


def _lost_link() -> Link:
    link = Link()
    link.report(Lost(Message("night-no-network")))
    return link
