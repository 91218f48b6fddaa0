"""The table's screen's connection to a host on another computer."""

from collections.abc import Callable

from game.host import messages


class UnconfirmedAnswer:
    """Keeps a guest's last decision until the game moves on, so that a lost link cannot lose it.

    The host takes a ticket only once, so sending the decision again cannot repeat it.
    """

    def __init__(self, send: Callable[[messages.Request], object]) -> None:
        self._send = send
        self._game = ""
        self._answer: messages.Act | messages.Buy | None = None
        self._asked_again: messages.Waiting | None = None

    def note_game(self, game: str) -> None:
        if game != self._game:
            self._game, self._answer = game, None

    def send(self, request: messages.Request) -> None:
        if isinstance(request, messages.Act | messages.Buy):
            self._answer = request
        self._send(request)

    def passed_on(self, update: messages.Update) -> list[messages.Update]:
        """Return what the screen should get. It is not asked for a decision that it has made."""
        match update:
            case messages.Waiting() if self._answer and update.ticket == self._answer.ticket:
                self._asked_again = update
                self._send(self._answer)
                return []
            case messages.Refused(reason="illegal" | "not-allowed"):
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
