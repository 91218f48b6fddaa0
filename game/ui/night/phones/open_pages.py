"""A night's open pages. This routes what each of them sends, and sends each its state."""

from typing import TYPE_CHECKING

from game.base.plain_text import one_line
from game.network.transport import Received
from game.network.wire import Say
from game.poker.limits import MAX_SEATS
from game.ui.addons.conversation import speaker
from game.ui.core.screen import Ui
from game.ui.night.phones import page_content, page_messages
from game.ui.night.phones.phone import Phone

if TYPE_CHECKING:
    from game.ui.night.party import Party

_PAGES_A_FRAME = 5  # Only so many are updated at once, so that ten guests never delay a frame.


class OpenPages:
    def __init__(self, ui: Ui, party: "Party") -> None:
        self._ui, self._party = ui, party

    @property
    def _all(self) -> list[Phone]:
        return [each for each in self._party.connected.values() if isinstance(each, Phone)]

    @property
    def joined(self) -> list[Phone]:
        return [phone for phone in self._all if phone.name]

    def receive(self, event: Received) -> None:
        party, phone = self._party, self._party.connected.get(event.connection)
        if not isinstance(phone, Phone):
            language = self._ui.prefs.words.language
            phone = Phone(party.transport, event.connection, event.source, language)
            party.connected[event.connection] = phone
        said = page_messages.decode(event.text)
        match said:
            case _ if phone.is_dismissed:
                pass
            case None:
                phone.dismiss()
            case page_messages.Hello():
                self._hello(phone, said)
            case page_messages.Join():
                if not (phone.name or phone.request):
                    party.entrance.join(phone, said.name, said.code, said.face)
            case page_messages.Withdraw():
                if phone.request:
                    party.entrance.end_request(phone.request)
            case page_messages.Ping():
                phone.send(page_messages.Pong())
            case _ if phone.name:
                self._hear_guest(phone, said)

    def _hello(self, phone: Phone, hello: page_messages.Hello) -> None:
        phone.prefer(hello)
        language, entrance = phone.words.language, self._party.entrance
        if phone.has_words_in != language:
            phone.has_words_in = language
            phone.send(page_messages.WordsUpdate(page_content.fixed_words(language)))
        if not entrance.recognise(phone, hello.token) and entrance.was_removed(hello.token):
            phone.answer(phone.words("page-removed"))

    def _hear_guest(self, phone: Phone, said: page_messages.GuestRequest) -> None:
        party = self._party
        match said:
            case page_messages.Rename():
                self._correct_name(phone, said.name)
            case page_messages.Chat():
                phone.answer(party.chat.say(phone.name, Say(said.text, said.quick), phone.words))
            case page_messages.Mute():
                self._mute(phone, said)
            case page_messages.Request(name="leave") if not party.connect_guest:
                phone.farewell(phone.words("page-left"), may_return=True)
                party.let_go(phone)
            case _:
                if isinstance(said, page_messages.Request) and said.name == "back":
                    party.welcome_back(phone.name)
                if party.activity:
                    party.activity.hear(phone, said)

    def _correct_name(self, phone: Phone, new_name: str) -> None:
        if refusal := self._party.rename(phone.name, new_name, phone.words):
            phone.answer(refusal)
        else:
            name = one_line(new_name)
            phone.answer(phone.words("guest-renamed", name=name, is_now=int(phone.name == name)))

    def _mute(self, phone: Phone, said: page_messages.Mute) -> None:
        muted, phone.is_stale = self._party.chat.muted_by[phone.name], True
        if not said.is_on:
            muted.discard(said.name)
        elif any(each.name == said.name for each in self._speakers(phone)):
            muted.add(said.name)

    def _speakers(self, phone: Phone) -> list[page_messages.Speaker]:
        """Return everyone else who can chat."""
        chat, guests = self._party.chat, self._party.record.guests
        names = [*(guest.name for guest in guests if guest.name != phone.name), chat.laptops_name]
        muted = chat.muted_by[phone.name]
        return [
            page_messages.Speaker(name, speaker(phone.words, name), name in muted) for name in names
        ]

    def greet(self, phone: Phone) -> None:
        """Tell a page where things stand, when it has got its seat or the night has moved on."""
        party = self._party
        if party.activity:
            party.activity.greet(phone)
            return
        names = [guest.name for guest in party.record.guests]
        has_seat = phone.name in names[: MAX_SEATS - len(party.record.people)]
        key = "guest-welcome" if has_seat else "guest-no-seat-yet"
        phone.tell(phone.words(key, name=phone.name))

    def send_states(self, most: int = _PAGES_A_FRAME) -> None:
        connected = self._party.connected
        stale = [phone for phone in self._all if phone.is_stale]
        stale.sort(key=lambda phone: not phone.name)
        for phone in stale[:most]:
            state = self._state_of(phone)
            state.room = self._ui.prefs.settings.room
            state.speakers = self._speakers(phone) if phone.name else []
            phone.send(page_messages.StateUpdate(state, phone.take_lines()))
            # This moves the page to the end, so those that had to wait go first next time.
            connected[phone.connection] = connected.pop(phone.connection)

    def _state_of(self, phone: Phone) -> page_messages.PageState:
        party, settings = self._party, self._ui.prefs.settings
        if phone.name and party.activity:
            return party.activity.page_state(phone)
        if phone.name:
            return page_content.lobby(phone.words, phone.name, party.record, settings)
        if phone.request:
            return page_content.request(phone.words, phone.request)
        return page_messages.JoinState()

    def close(self) -> None:
        self.send_states(most=len(self._all))
        for phone in self._all:
            phone.send(page_messages.TableClosed())
