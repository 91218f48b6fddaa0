"""The host's end of one link to a guest's own copy of the game.

During a game a copy is sent the host's own updates for its seat, and makes the sentences and the
picture for itself.
"""

from collections import deque
from collections.abc import Callable
from typing import TYPE_CHECKING, Literal, get_args

from game.host import messages
from game.host.client import Connection
from game.network import wire
from game.network.checks import without_odd_advice
from game.ui.core.screen import Ui
from game.ui.night.device import Device
from game.ui.night.phones import page_content
from game.words.catalogue import sentences

if TYPE_CHECKING:
    from game.ui.night.party import ConnectGuest, Party

# These send text on a link, and close it.
LinkEnds = tuple[Callable[[str], None], Callable[[], None]]

_REQUESTS = get_args(messages.Answer | messages.SeatRequest | messages.GuestRequest)
_MOST_A_SECOND = 200  # A copy that sends messages faster than this is cut off.


class RemoteGuest(Device):
    is_copy = True

    def __init__(
        self, ui: Ui, party: "Party", connection: int, source: str, ends: LinkEnds, secret: str = ""
    ) -> None:
        """An invited guest's ``secret`` serves as both the table's code and their token."""
        super().__init__(connection, source, ui.prefs.words.language)
        self._ui, self._party, self._secret = ui, party, secret
        self._send, self._hang_up = ends
        self._token = secret  # Unlike a page, a copy brings its own.
        self._notes: list[str] = []
        self._packer: wire.Packer | None = None  # This is set once the copy has greeted.
        self._outgoing: list[wire.FromHost] = []
        self._game: ConnectGuest | None = None
        self._connection: Connection | None = None
        self._room: wire.Room | None = None
        self._faces: dict[str, str] = {}
        self._heard_at: deque[float] = deque(maxlen=_MOST_A_SECOND)
        self._last_played = ""  # This is the mark of the latest hand or result that the copy has.
        self.is_closed = False

    # From the copy to the party.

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
                self._party.let_go(self)
                if not self.name:
                    self._outgoing.append(wire.Farewell(""))
            case wire.Play():
                self._play(wire.request_in(said), said.number)
            case wire.Say() if self.name and self._takes(said.number):
                self.answer(self._party.chat.say(self.name, said, self.words))

    def _play(self, request: messages.Request, number: int) -> None:
        if self._connection and isinstance(request, _REQUESTS) and self._takes(number):
            self._connection.send(request)
            self._party.expects_an_action |= isinstance(request, messages.Act)

    def _takes(self, number: int) -> bool:
        """Confirm a numbered message, and return False if an earlier link has brought it."""
        if not number:
            return True
        self._outgoing.append(wire.Taken(number))
        taken = self._party.memory_of(self.name).requests_taken
        if number in taken:
            return False
        taken.append(number)
        return True

    def _greet(self, theirs: wire.Greeting | None) -> None:
        self._send(wire.greeting(self._party.public_name))
        problem = theirs and wire.mismatch(theirs, "night-other-release")
        # Anyone on the network can greet us, so only the first stranger is reported.
        if problem and (self._secret or not self._party.others.has_met_other_release):
            self._party.others.has_met_other_release = True
            self._ui.announcer.report(problem)
        if theirs and not problem:
            self._packer = wire.Packer()
        else:
            self.close()

    def _sit(self, sit: wire.Sit) -> None:
        """Take the seat that the token holds, or else ask to be admitted as a new guest."""
        if self.is_dismissed:
            return
        entrance = self._party.entrance
        self._token, self._last_played = self._secret or sit.token, sit.last_played
        self._party.connected[self.connection] = self
        self.use_language(sit.language)
        if entrance.recognise(self, self._token):
            return
        if entrance.was_removed(self._token):
            self.farewell(self.words("page-removed"), may_return=False)
            self.dismiss()
        else:
            entrance.join(self, sit.name, sit.code, is_invited=bool(self._secret))

    # From the party to the copy.

    def issue_token(self) -> str:
        return self._token

    def refuse(self, reason: str, field: Literal["code", "name"]) -> None:
        self._outgoing.append(wire.NotSeated(reason, field))

    def farewell(self, reason: str, may_return: bool) -> None:
        self._outgoing.append(wire.Farewell(reason, may_return))

    def tell(self, text: str, is_public: bool = False) -> None:
        self.answer(text)

    def answer(self, text: str) -> None:
        """A copy with no seat is told only what its ``Room`` says."""
        if text and self.name:
            self._notes.append(text)
        self.is_stale = True

    def pass_on_chat(self, news: wire.Said | wire.NewName) -> None:
        self._outgoing.append(news)

    def update(self) -> None:
        """Send all that is new, in one batch."""
        if self.is_closed or self._packer is None:
            return
        self._end_refused_request()
        self._pass_on_played()
        self._follow_game()
        if self.is_stale:
            self._show_surroundings()
        for text in self._packer.pack(self._outgoing):
            self._send(text)
        self._outgoing.clear()
        if self.is_dismissed:
            self.close()

    def _end_refused_request(self) -> None:
        if self.request and self.request.is_refused:
            self.refuse(page_content.request(self.words, self.request).note, "name")
            self._party.let_go(self)

    def _pass_on_played(self) -> None:
        if played := self._party.memory_of(self.name).played_after(self._last_played):
            self._outgoing += played
            self._last_played = played[-1].mark

    def _follow_game(self) -> None:
        party = self._party
        self._pass_on_updates()
        game = party.connect_guest if self.name else None
        if game == self._game and bool(game) == bool(self._connection):
            return
        self._disconnect()
        self._game, self.is_stale = game, True
        if game:
            self._connection, self._room = game(self.name), None
            self._outgoing.append(wire.GameBegins(party.record.slot))
            if party.record.clock:
                self.tell(self.words("guest-clock", seconds=party.record.clock))
            self._pass_on_updates()

    def _pass_on_updates(self) -> None:
        updates = self._connection.receive() if self._connection else []
        self._outgoing += [
            without_odd_advice(each) for each in updates if isinstance(each, wire.UpdateForGuests)
        ]

    def _show_surroundings(self) -> None:
        record = self._party.record
        faces = {guest.name: guest.face for guest in record.guests} if self.name else {}
        if faces != self._faces:
            self._faces = faces
            self._outgoing.append(wire.Faces(faces))
        room = None if self._connection else self._current_room()
        if room and room != self._room:
            self._outgoing.append(room)
        self._room = room
        self._outgoing += map(wire.Note, self._notes)
        self._notes, self.is_stale = [], False

    def _current_room(self) -> wire.Room | None:
        party, words = self._party, self.words
        if self.request:
            asking = page_content.request(words, self.request)
            return wire.Room("asking", asking.heading, sentences([asking.note, asking.number]))
        if not self.name:
            return None
        if party.activity:
            return party.activity.standings(words)
        title, people = words("guest-hello", name=self.name), party.record.names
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
            self._party.forget_connection(self.connection)
            self._hang_up()
