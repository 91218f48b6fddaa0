"""Serves the guests who play from their own copies of the game.

The party admits such a guest exactly as it does a phone. During a game, though, a copy is sent the
host's own updates for its seat, and makes the sentences and the picture for itself.
"""

from collections import deque
from collections.abc import Callable
from typing import get_args

from game.host import messages
from game.host.client import Connection
from game.network import wire
from game.network.checks import without_odd_advice
from game.network.transport import Closed, Received, TransportEvent
from game.ui.core.screen import Ui
from game.ui.night import page_content, page_messages
from game.ui.night.ending import Ending
from game.ui.night.party import ConnectGuest, Party
from game.ui.night.phone import Phone
from game.words.catalogue import sentences

_REQUESTS = get_args(messages.Answer | messages.SeatRequest | messages.GuestRequest)
_MOST_A_SECOND = 200  # A copy that sends messages faster than this is cut off.


class RemoteGuest:
    """The host's end of one link to a copy."""

    def __init__(
        self,
        ui: Ui,
        party: Party,
        phone: Phone,
        send: Callable[[str], None],
        hang_up: Callable[[], None],
        secret: str = "",
    ) -> None:
        """An invited guest's ``secret`` serves as both the table's code and their token."""
        self._ui, self._party, self.phone, self._secret = ui, party, phone, secret
        self._send, self._hang_up = send, hang_up
        self._packer: wire.Packer | None = None  # This is set once the copy has greeted.
        self._outgoing: list[wire.FromHost] = []
        self._game: ConnectGuest | None = None
        self._connection: Connection | None = None
        self._room: wire.Room | None = None
        self._faces: dict[str, str] = {}
        self._heard_at: deque[float] = deque(maxlen=_MOST_A_SECOND)
        self._last_played = ""  # This is the mark of the latest hand or result that the copy has.
        self.is_closed = False
        phone.held_updates = []

    def receive(self, text: str) -> None:
        now = self._ui.clock.wall()
        self._heard_at.append(now)
        if len(self._heard_at) == _MOST_A_SECOND and now - self._heard_at[0] < 1:
            self.close()
        if self.is_closed:
            return
        if self._packer is None:
            self._greet(wire.read_greeting(text))
            return
        try:
            self._take(wire.read_from_guest(text))
        except wire.BadMessageError:
            self.close()

    def _take(self, said: wire.FromGuest) -> None:
        match said:
            case wire.Sit():
                self._sit(said)
            case wire.CatchUp():
                self._game = None
            case wire.Leave():
                self._party.let_go(self.phone)
                if not self.phone.name:
                    self._outgoing.append(wire.Farewell(""))
            case wire.Play():
                self._play(wire.request_in(said), said.number)

    def _play(self, request: messages.Request, number: int) -> None:
        if not (self._connection and isinstance(request, _REQUESTS)):
            return
        if number:
            self._outgoing.append(wire.Taken(number))
            taken = self._party.memory_of(self.phone.name).requests_taken
            if number in taken:
                return
            taken.append(number)
        self._connection.send(request)
        self._party.expects_an_action |= isinstance(request, messages.Act)

    def _greet(self, theirs: wire.Greeting | None) -> None:
        self._send(wire.greeting(self._party.public_name))
        problem = theirs and wire.mismatch(theirs, "night-other-release")
        if problem and (self._secret or not self._party.has_met_other_release):
            self._party.has_met_other_release = True  # Anyone on the network can greet us.
            self._ui.announcer.report(problem)
        if theirs and not problem:
            self._packer = wire.Packer()
        else:
            self.close()

    def _sit(self, sit: wire.Sit) -> None:
        self.phone.token = self._secret or sit.token
        hello = page_messages.Hello(language=sit.language, token=self.phone.token)
        join, self._last_played = page_messages.Join(sit.code, sit.name), sit.last_played
        self._party.entrance.seat_copy(self.phone, hello, join, is_invited=bool(self._secret))

    def update(self) -> None:
        """Send all that is new, in one batch."""
        if self.is_closed or self._packer is None:
            return
        self._pass_on_party_news()
        self._pass_on_played()
        self._follow_game()
        if self.phone.is_stale:
            self._show_surroundings()
        for text in self._packer.pack(self._outgoing):
            self._send(text)
        self._outgoing.clear()
        if self.phone.is_dismissed:
            self.close()

    def _pass_on_party_news(self) -> None:
        phone, party = self.phone, self._party
        updates, phone.held_updates = phone.held_updates or [], []
        for update in updates:
            if isinstance(update, page_messages.JoinRefused):
                self._outgoing.append(wire.NotSeated(update.refusal, update.field))
            elif isinstance(update, page_messages.Farewell):
                self._outgoing.append(wire.Farewell(update.farewell, update.may_return))
        if phone.request and phone.request.is_refused:
            note = page_content.request(phone.words, phone.request).note
            self._outgoing.append(wire.NotSeated(note, "name"))
            party.let_go(phone)

    def _pass_on_played(self) -> None:
        if played := self._party.memory_of(self.phone.name).played_after(self._last_played):
            self._outgoing += played
            self._last_played = played[-1].mark

    def _follow_game(self) -> None:
        party, phone = self._party, self.phone
        self._pass_on_updates()
        game = party.connect_guest if phone.name else None
        if game == self._game and bool(game) == bool(self._connection):
            return
        self._disconnect()
        self._game, phone.is_stale = game, True
        if game:
            self._connection, self._room = game(phone.name), None
            self._outgoing.append(wire.GameBegins(party.record.slot))
            if party.record.clock:
                phone.tell(phone.words("guest-clock", seconds=party.record.clock))
            self._pass_on_updates()

    def _pass_on_updates(self) -> None:
        updates = self._connection.receive() if self._connection else []
        self._outgoing += [
            without_odd_advice(each) for each in updates if isinstance(each, wire.UpdateForGuests)
        ]

    def _show_surroundings(self) -> None:
        phone, record = self.phone, self._party.record
        faces = {guest.name: guest.face for guest in record.guests} if phone.name else {}
        if faces != self._faces:
            self._faces = faces
            self._outgoing.append(wire.Faces(faces))
        room = None if self._connection else self._current_room()
        if room and room != self._room:
            self._outgoing.append(room)
        self._room = room
        lines = phone.take_lines()
        if phone.name:
            self._outgoing += [wire.Note(line.text) for line in lines]

    def _current_room(self) -> wire.Room | None:
        party, phone, words = self._party, self.phone, self.phone.words
        if phone.request:
            asking = page_content.request(words, phone.request)
            return wire.Room("asking", asking.heading, sentences([asking.note, asking.number]))
        if not phone.name:
            return None
        if isinstance(party.activity, Ending):
            end = party.activity.page_state(phone)
            rows = tuple((each.name, str(each.note)) for each in end.people)
            return wire.Room("ending", end.heading, sentences(end.awards), rows)
        title, people = words("guest-hello", name=phone.name), party.record.names
        return wire.Room("lobby", title, words("join-lobby"), tuple((n, "") for n in people))

    def _disconnect(self) -> None:
        if self._connection:
            self._connection.close()
        self._connection = None

    def close_table(self) -> None:
        self.update()
        self._party.wait_for_host()
        self._outgoing.append(wire.TableClosed(is_for_good=not self._party.has_saved_game()))
        self.update()
        self.close()

    def close(self) -> None:
        if not self.is_closed:
            self.is_closed = True
            self._disconnect()
            self._party.forget_connection(self.phone.connection)
            self._hang_up()


class NearbyCopies:
    """The copies that come through the web server. Their first message sets them apart."""

    def __init__(self, ui: Ui, party: Party) -> None:
        self._ui, self._party = ui, party
        self._copies: dict[int, RemoteGuest] = {}
        party.takes_event = self._take

    def _take(self, event: TransportEvent) -> bool:
        if isinstance(event, Closed) and event.connection in self._copies:
            self._copies.pop(event.connection).close()
            return True
        if not isinstance(event, Received):
            return False
        number, party = event.connection, self._party
        is_new = number not in self._copies and not party.has_connection(number)
        if is_new and wire.read_greeting(event.text):
            self._copies[number] = RemoteGuest(
                self._ui,
                party,
                Phone(number, event.source, self._ui.prefs.words.language),
                lambda text: party.transport.send(number, text),
                lambda: party.transport.drop(number),
            )
        if copy := self._copies.get(number):
            copy.receive(event.text)
        return copy is not None

    def update(self) -> None:
        for copy in self._copies.values():
            copy.update()

    def close(self) -> None:
        for copy in self._copies.values():
            copy.close_table()
