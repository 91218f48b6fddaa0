"""The table's screen's connection to a host on another computer."""

import secrets
from collections.abc import Callable
from itertools import count

from msgspec.structs import replace

from game.host import messages
from game.network import wire

_SHOW = "show"


def _subject(request: messages.Request) -> object:
    """A later request on the same subject takes the place of an earlier one."""
    return request.name if isinstance(request, messages.RequestAhead) else type(request)


class UnconfirmedRequests:
    """Keeps what a guest has asked for until the host has it, so that a lost link cannot lose it.

    The host takes each ticket and each number only once, so sending again repeats nothing.
    """

    def __init__(self, send: Callable[[wire.Play | wire.Say], object]) -> None:
        self._send = send
        self._answer: messages.Act | messages.Buy | None = None
        self._asked_again: messages.Waiting | None = None
        self._others: dict[object, wire.Play | wire.Say] = {}  # These are by subject.
        # A restarted copy must not use the numbers that the host remembers.
        self._numbers = count(1 + secrets.randbelow(10**12))
        self._hand = 0

    def forget_all(self) -> None:
        self._answer, self._others = None, {}

    def send(self, request: messages.Request) -> None:
        if isinstance(request, messages.Act | messages.Buy):
            self._answer = request
            self._send(wire.play(request))
        else:
            self._others[_subject(request)] = play = wire.play(request, next(self._numbers))
            self._send(play)

    def say(self, line: wire.Say) -> None:
        self._others[line] = numbered = replace(line, number=next(self._numbers))
        self._send(numbered)

    def confirm(self, number: int) -> None:
        self._others = {key: play for key, play in self._others.items() if play.number != number}

    def note_hand(self, number: int) -> None:
        """An offer to show one hand must never show the next."""
        if number != self._hand:
            self._hand = number
            self._others.pop(_SHOW, None)

    def send_again(self) -> None:
        """Repeat all but the decision, which waits until the host asks for it."""
        for play in self._others.values():
            self._send(play)

    def passed_on(self, update: messages.Update) -> list[messages.Update]:
        """Return what the screen should get. It is not asked for a decision that it has made."""
        match update:
            case messages.Waiting() if self._answer and update.ticket == self._answer.ticket:
                self._asked_again = update
                self._send(wire.play(self._answer))
                return []
            case messages.Refused(reason="illegal" | "not-allowed") if update.ticket:
                asked, self._asked_again, self._answer = self._asked_again, None, None
                return [update, asked] if asked else [update]
            case messages.Waiting():
                self._answer = self._asked_again = None
        return [update]


class RemoteConnection:
    """A ``Connection`` whose updates are put in by the visit that carries them."""

    def __init__(self, send: Callable[[messages.Request], None]) -> None:
        self._send = send
        self._updates: list[messages.Update] = []
        self.untold = 0  # This counts the updates not yet taken and the moments not yet told.
        self.latest_hand = 0
        self.is_closed = False

    def put(self, update: messages.Update) -> None:
        self._updates.append(update)
        self.untold += 1
        if isinstance(update, messages.Happened) and update.moments:
            self.untold += len(update.moments)
            self.latest_hand = update.moments[-1].after.table.hand_number

    def send(self, request: messages.Request) -> None:
        if not isinstance(request, messages.Ready):  # No host waits for a guest to be ready.
            self._send(request)

    def receive(self) -> list[messages.Update]:
        updates, self._updates = self._updates, []
        self.untold -= len(updates)
        return updates

    def close(self) -> None:
        self.is_closed = True
