"""The interface through which guests' pages reach the game. `frontends/web` implements it."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Protocol

from game.base.messages import ProblemError


@dataclass(frozen=True, slots=True)
class Address:
    host: str
    port: int

    def __str__(self) -> str:
        return f"{self.host}:{self.port}"


@dataclass(frozen=True, slots=True)
class Received:
    """A page sent some text."""

    connection: int
    source: str  # This is the IP address of the sender.
    text: str


@dataclass(frozen=True, slots=True)
class Closed:
    """A connection ended."""

    connection: int


@dataclass(frozen=True, slots=True)
class Moved:
    """This computer's address changed. The address is None while there is no network."""

    address: Address | None


TransportEvent = Received | Closed | Moved


class Transport(Protocol):
    """Carries text between the game and numbered connections. No method waits for the network."""

    address: Address  # This is the address at which the transport first opened.

    def take_events(self) -> list[TransportEvent]:
        """Return events that have not been taken yet, oldest first."""

    def send(self, connection: int, text: str) -> None: ...

    def drop(self, connection: int) -> None:
        """Close a connection once everything sent to it has been delivered."""

    def choices(self) -> dict[str, str]:
        """Map each address that `move_to` accepts to the name of its network interface."""

    def move_to(self, host: str) -> Address:
        """Listen on another of this computer's addresses instead, or raise ProblemError."""

    def close(self) -> None: ...


# This opens a transport on an address and a port, or raises ProblemError. An empty address means
# this computer's address on the local network.
OpenTransport = Callable[[str, int], Transport]


def no_transport(bind: str, port: int) -> Transport:
    raise ProblemError("night-no-network")
