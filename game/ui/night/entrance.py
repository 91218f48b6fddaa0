"""Lets devices into a night: by their token, as new guests, or once the owner has agreed."""

from dataclasses import replace
from typing import TYPE_CHECKING

from game.base.plain_text import one_line
from game.modes.awards import FACES
from game.storage.nights import Guest, NightRecord
from game.ui.core.player_files import PlayerFiles
from game.ui.core.screen import Ui
from game.ui.night import admission, page_content, page_messages
from game.ui.night.admission import SeatRequest, SeatRequests, has_profile, name_refusal
from game.ui.night.phone import Phone
from game.words.catalogue import sentences

if TYPE_CHECKING:
    from game.ui.night.party import Party


def _unused_face(record: NightRecord) -> str:
    taken = {"", *(guest.face for guest in record.guests)}
    return next((face for face in page_content.GUEST_FACES if face not in taken), "")


class Entrance:
    def __init__(self, ui: Ui, files: PlayerFiles, party: "Party") -> None:
        self._ui, self._files, self._party = ui, files, party
        self._code_attempts = admission.RateLimiter(lambda: ui.clock.wall())
        self._requests = SeatRequests(lambda: ui.clock.wall())
        self.removed: list[str] = []  # A page with one of these digests is told why it is out.

    @property
    def seat_requests(self) -> list[SeatRequest]:
        return self._requests.pending

    def hello(self, phone: Phone, hello: page_messages.Hello) -> None:
        phone.prefer(hello)
        if phone.has_words_in != phone.words.language:
            phone.has_words_in = phone.words.language
            self._party.send(
                phone, page_messages.WordsUpdate(page_content.fixed_words(phone.words.language))
            )
        digest = admission.digest_of(hello.token)
        known = [
            guest for guest in self._party.record.guests if admission.is_same(digest, guest.digest)
        ]
        if phone.name:
            return
        if known:
            self._party.seat(phone, known[0].name)
        elif not phone.request and (request := self._requests.find(digest)):
            phone.request = request
            self._tell_of_request(request, [phone])
        elif self._was_removed(hello.token):
            phone.answer(phone.words("page-removed"))

    def _was_removed(self, token: str) -> bool:
        digest = admission.digest_of(token)
        return any(admission.is_same(digest, each) for each in self.removed)

    def join(self, phone: Phone, join: page_messages.Join, is_invited: bool = False) -> None:
        name = one_line(join.name)
        if not is_invited and (refusal := self._code_refusal(phone, join.code)):
            self._party.send(phone, page_messages.JoinRefused(refusal, "code"))
        elif refusal := self._name_refusal(phone, name):
            self._party.send(phone, page_messages.JoinRefused(refusal, "name"))
        elif guest := self._party.record.guest(name):
            self._ask_owner(phone, guest.name)
        else:
            self._admit(phone, name, join.face if join.face in FACES else "")

    def _name_refusal(self, phone: Phone, name: str) -> str:
        if not self._party.record.is_door_open:
            return phone.words("guest-door-closed")
        if self._party.record.guest(name):
            return self._requests.refusal(phone.source, phone.words)
        in_game = self._party.activity.players() if self._party.activity else []
        return name_refusal(self._party.record, in_game, name, phone.words, self._ui.prefs.words)

    def _code_refusal(self, phone: Phone, code: str) -> str:
        if not any(map(str.isdigit, code)):  # This is no guess, so it is not counted as one.
            return phone.words("guest-no-code")
        if seconds := self._code_attempts.seconds_to_wait(phone.source):
            return phone.words("guest-wait", seconds=seconds)
        is_right = self._code_attempts.accepts(code, self._party.record.code, phone.source)
        return "" if is_right else phone.words("guest-wrong-code")

    def _admit(self, phone: Phone, name: str, face: str) -> None:
        token, words = phone.token or admission.new_token(), self._ui.prefs.words
        guest = Guest(name, face or _unused_face(self._party.record), admission.digest_of(token))
        news = [words("night-joined", name=name)]
        if has_profile(self._files, self._ui.prefs.settings, name):
            guest = replace(guest, profile="asked")
            news.append(words("night-asks-profile", names=name, count=1))
        if self._party.profiles.find_earlier_hands(name):
            news.append(words("night-asks-earlier", name=name))
        if len(news) > 1:
            news.append(self._party.where_to_answer())
        self._party.change(guests=(*self._party.record.guests, guest))
        self._party.send(phone, page_messages.NewToken(token))
        self._party.seat(phone, name)
        if guest.profile == "asked":
            self._party.profiles.tell(name)
        self._party.announce(*news)
        for other in self._party.phones:
            if other is not phone and not self._party.activity:
                other.tell(other.words("night-joined", name=name), is_public=True)

    def seat_copy(
        self, phone: Phone, hello: page_messages.Hello, join: page_messages.Join, is_invited: bool
    ) -> None:
        """Give a copy of the game the seat that its token holds, or else admit a new guest."""
        if phone.is_dismissed:
            return
        self._party.connected[phone.connection] = phone
        self.hello(phone, hello)
        if phone.name or phone.request:
            return
        if self._was_removed(hello.token):
            farewell = page_messages.Farewell(phone.words("page-removed"), may_return=False)
            self._party.send(phone, farewell)
            phone.is_dismissed = True
        else:
            self.join(phone, join, is_invited)

    def _ask_owner(self, phone: Phone, name: str) -> None:
        """The device gets a token at once, but the token opens nothing until the owner agrees."""
        token = phone.token or admission.new_token()
        phone.request = request = self._requests.add(name, admission.digest_of(token), phone.source)
        self._party.changes += 1
        self._party.send(phone, page_messages.NewToken(token))
        self._tell_of_request(request, [phone])
        asks = self._ui.prefs.words("night-asks-seat", name=name, number=request.number)
        self._party.announce(asks, self._party.where_to_answer())

    def approve(self, request: SeatRequest) -> None:
        """Give the seat to the device that made this request. The old token stops working."""
        self._party.dismiss(request.name, "page-moved-on")
        self._party.change_guest(request.name, digest=request.digest)
        self._party.save()  # The spare copy of the file must not keep the old token either.
        for phone in self._phones_asking(request):
            self._party.seat(phone, request.name)
        if request.name in self._party.profiles.requests:
            self._party.profiles.tell(request.name)
        self._requests.discard(request)
        self.refuse_requests_for(request.name)

    def refuse(self, request: SeatRequest) -> None:
        request.is_refused, self._party.changes = True, self._party.changes + 1
        self._tell_of_request(request, self._phones_asking(request))

    def refuse_requests_for(self, name: str) -> None:
        for request in self.seat_requests:
            if request.name == name:
                self.refuse(request)

    def end_request(self, request: SeatRequest) -> None:
        self._requests.discard(request)
        self._party.changes += 1
        for phone in self._phones_asking(request):
            phone.request, phone.is_stale = None, True

    def _phones_asking(self, request: SeatRequest) -> list[Phone]:
        return [phone for phone in self._party.connected.values() if phone.request is request]

    def _tell_of_request(self, request: SeatRequest, phones: list[Phone]) -> None:
        for phone in phones:
            page = page_content.request(phone.words, request)
            phone.answer(sentences([f"{page.heading}.", page.note, page.number]))
