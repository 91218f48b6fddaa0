"""A client's end of a table: it sends requests, and remembers what the updates have said."""

from typing import Protocol

from msgspec.structs import replace

from game.host import messages
from game.poker.actions import Action, Use


class Connection(Protocol):
    """Carries messages between one client and a host, in order. No method blocks."""

    def send(self, request: messages.Request) -> None: ...

    def receive(self) -> list[messages.Update]:
        """Return the updates that have arrived since the last call."""

    def close(self) -> None: ...


class Client:
    def __init__(self, connection: Connection) -> None:
        """The connection must already have the first update, which is a ``TableInfo``."""
        info, *self._unread = connection.receive()
        assert isinstance(info, messages.TableInfo)
        self._connection, self.info = connection, info
        self.held = dict(info.held)  # On a shared screen, this is the latest deal, by seat.
        self.outcome = messages.ResultsSoFar()
        self.status = messages.Status()
        self.own = messages.OwnStatus()
        self.wait: messages.Wait | None = None  # This is None while the host is at work.
        self._answered: messages.Wait | None = None
        self._ticket = ""
        self._is_ready = False

    @property
    def called(self) -> messages.ToAct | messages.ToBuy | None:
        """The decision that a guest is called on to make, if there is one."""
        is_called = self.status.called == self._ticket
        return (
            self.wait
            if is_called and isinstance(self.wait, messages.ToAct | messages.ToBuy)
            else None
        )

    def take_updates(self) -> list[messages.Update]:
        """Bring this client up to date, and return the new updates, less any outdated advice."""
        updates, self._unread = [*self._unread, *self._connection.receive()], []
        taken = []
        for update in updates:
            match update:
                case messages.Happened():
                    self.wait = self._answered = None
                    self.held.update(update.held)
                case messages.Waiting():
                    self.wait, self._answered = update.wait, None
                    self._ticket, self._is_ready = update.ticket, False
                case messages.Advised():
                    if not isinstance(self.wait, messages.ToAct):
                        continue
                    self.wait = replace(self.wait, advice=update.advice, awaits_advice=False)
                case messages.ResultsSoFar():
                    self.outcome = update
                case messages.Status():
                    self.status = update
                case messages.OwnStatus():
                    self.own = update
                case messages.TableInfo():
                    self.info = update
                case messages.Refused(reason="illegal" | "not-allowed"):
                    if self._answered and update.ticket == self._ticket:
                        self.wait, self._answered = self._answered, None
            taken.append(update)
        return taken

    def send(self, request: messages.Request) -> None:
        self._connection.send(request)

    def answer(self, request: messages.Request) -> None:
        """Send a request that ends the current wait. If it is not allowed, the wait returns."""
        self.wait, self._answered = None, self.wait
        self.send(request)

    def begin(self) -> None:
        """Report that this client has sat down, so play may begin."""
        self.send(messages.Ready(messages.FIRST_TICKET))

    def act(self, seat: int, action: Action) -> None:
        self.answer(messages.Act(self._ticket, seat, action))

    def use(self, use: Use) -> None:
        self.answer(messages.UseItem(self._ticket, use))

    def buy(self, seat: int, chips: int) -> None:
        """Buying no chips means leaving the table."""
        self.answer(messages.Buy(self._ticket, seat, chips))

    def show(self, seat: int) -> None:
        self.answer(messages.Show(self._ticket, seat))

    def ready(self) -> None:
        """Report that everything is told, so the host may deal on or call on another client.

        It is safe to call this in every frame.
        """
        if isinstance(self.wait, messages.HandEnded):
            self.answer(messages.Ready(self._ticket))
        elif self.wait and not self._is_ready:
            self._is_ready = True
            self.send(messages.Ready(self._ticket))

    def close(self) -> None:
        self._connection.close()
