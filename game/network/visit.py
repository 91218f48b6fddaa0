"""A guest's stay at another computer's table, across any number of links.

It greets the host, asks for the seat, checks all that arrives, and dials again when a link is lost.
"""

from collections.abc import Callable
from dataclasses import dataclass

from msgspec.structs import replace

from game.base.messages import Message
from game.host import messages
from game.network import wire
from game.network.checks import Checker
from game.network.links import Agreed, Link, LinkEvent, Lost, Opened

SECONDS_FOR_AN_ANSWER = 20.0
SECONDS_TO_GIVE_UP = 600.0
_FIRST_PAUSE, _LONGEST_PAUSE = 0.5, 4.0  # These are seconds between attempts to dial.


@dataclass(frozen=True, slots=True)
class Interrupted:
    """The link is lost, and another is being sought."""


@dataclass(frozen=True, slots=True)
class Restored:
    pass


@dataclass(frozen=True, slots=True)
class Failed:
    """The visit is over."""

    problem: Message


News = wire.FromHost | Agreed | Interrupted | Restored | Failed


class Visit:
    def __init__(
        self, dial: Callable[[], Link], sit: Callable[[str], wire.Sit], now: Callable[[], float]
    ) -> None:
        """``sit`` returns the request for a seat at the night with a given name."""
        self._dial, self._sit, self._now = dial, sit, now
        self.night = ""  # This is the name that the host last gave its night.
        self._last_played = ""
        self.has_arrived = False  # The host has answered on some link.
        self._is_over = False
        self._lost_at: float | None = None
        self._pause, self._dial_at = _FIRST_PAUSE, 0.0
        self._link: Link | None = dial()
        self._unpacker: wire.Unpacker | None = None  # This is set once the host has greeted.
        self._checker = Checker()
        self._answer_due_at: float | None = None

    @property
    def is_interrupted(self) -> bool:
        return self._lost_at is not None

    def sit(self) -> None:
        """Ask for a seat. Doing it again tries another name or code."""
        if self._link:
            sit = replace(self._sit(self.night), last_played=self._last_played)
            self._link.send(wire.from_guest(sit))

    def send(self, message: wire.FromGuest | messages.Request) -> bool:
        """Return False if there is no link to send it on."""
        if self._link and self._unpacker:
            self._link.send(wire.from_guest(message))
            return True
        return False

    def close(self) -> None:
        self._is_over = True
        self._hang_up()

    def take_news(self) -> list[News]:
        news: list[News] = []
        link, now = self._link, self._now()
        for event in link.take_events() if link else ():
            if self._link is link:
                news += self._take(event)
        if self._answer_due_at is not None and now > self._answer_due_at:
            news += self._lose(Message("join-silent"))
        if self._lost_at is not None and not self._is_over:
            if now - self._lost_at > SECONDS_TO_GIVE_UP:
                news += self._fail(Message("join-gave-up"))
            elif self._link is None and now >= self._dial_at:
                self._link = self._dial()
        return news

    def _take(self, event: LinkEvent) -> list[News]:
        match event:
            case Agreed():
                return [event]
            case Opened() if self._link:
                self._link.send(wire.greeting())
                if self.has_arrived:  # Not waiting for the greeting saves a round trip.
                    self.sit()
                self._answer_due_at = self._now() + SECONDS_FOR_AN_ANSWER
            case Lost(problem=problem):
                if problem.key == "join-hung-up" and not self._unpacker:
                    problem = Message("join-release-too-old")  # It took us for a broken page.
                return self._lose(problem)
            case str() if self._unpacker:
                return self._read(self._unpacker, event)
            case str():
                return self._read_greeting(event)
        return []

    def _read_greeting(self, text: str) -> list[News]:
        if not (theirs := wire.read_greeting(text)):
            return self._fail(Message("join-nonsense"))
        if problem := wire.mismatch(theirs, "join-other-release"):
            return self._fail(problem)
        self._unpacker, self._checker = wire.Unpacker(), Checker()
        self.night = theirs.night
        if not self.has_arrived:
            self.sit()
        self._answer_due_at = self._now() + SECONDS_FOR_AN_ANSWER
        return []

    def _read(self, unpacker: wire.Unpacker, text: str) -> list[News]:
        try:
            news: list[News] = [*map(self._checker.checked, unpacker.unpack(text))]
        except wire.BadMessageError:
            return self._fail(Message("join-nonsense"))
        if not news:
            return []
        for each in news:
            if isinstance(each, wire.Played):
                self._last_played = each.mark
        if self._lost_at is not None:
            news.insert(0, Restored())
        self.has_arrived, self._pause = True, _FIRST_PAUSE
        self._lost_at = self._answer_due_at = None
        return news

    def _lose(self, problem: Message) -> list[News]:
        if not self.has_arrived or problem.key == "join-nonsense":
            return self._fail(problem)
        self._hang_up()
        self._dial_at = self._now() + self._pause
        self._pause = min(2 * self._pause, _LONGEST_PAUSE)
        if self._lost_at is not None:
            return []
        self._lost_at = self._now()
        return [Interrupted()]

    def _fail(self, problem: Message) -> list[News]:
        self.close()
        return [Failed(problem)]

    def _hang_up(self) -> None:
        if self._link:
            self._link.close()
        self._link = self._unpacker = self._answer_due_at = None
