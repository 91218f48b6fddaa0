"""Lets devices into a night: by their token, as new guests, or once the owner has agreed."""

from dataclasses import replace
from typing import TYPE_CHECKING

from game.base.plain_text import one_line
from game.modes.awards import FACES
from game.storage.nights import Guest, NightRecord
from game.ui.core.player_files import PlayerFiles
from game.ui.core.screen import Ui
from game.ui.night import admission
from game.ui.night.admission import SeatRequest, SeatRequests, has_profile, name_refusal
from game.ui.night.device import Device
from game.ui.night.phones import page_content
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
        self.removed: list[str] = []  # A device with one of these digests is told why it is out.

    @property
    def seat_requests(self) -> list[SeatRequest]:
        return self._requests.pending

    def recognise(self, device: Device, token: str) -> bool:
        """Give a device the seat or the request that its token holds. Return whether it has one."""
        if device.name:
            return True
        digest, guests = admission.digest_of(token), self._party.record.guests
        if known := [guest for guest in guests if admission.is_same(digest, guest.digest)]:
            self._party.seat(device, known[0].name)
        elif not device.request and (request := self._requests.find(digest)):
            device.request = request
            self._tell_of_request(request, [device])
        return bool(device.name or device.request)

    def was_removed(self, token: str) -> bool:
        digest = admission.digest_of(token)
        return any(admission.is_same(digest, each) for each in self.removed)

    def join(
        self, device: Device, name: str, code: str, face: str = "", is_invited: bool = False
    ) -> None:
        name = one_line(name)
        if not is_invited and (refusal := self._code_refusal(device, code)):
            device.refuse(refusal, "code")
        elif refusal := self._name_refusal(device, name):
            device.refuse(refusal, "name")
        elif guest := self._party.record.guest(name):
            self._ask_owner(device, guest.name)
        else:
            self._admit(device, name, face if face in FACES else "")

    def _name_refusal(self, device: Device, name: str) -> str:
        if not self._party.record.is_door_open:
            return device.words("guest-door-closed")
        if self._party.record.guest(name):
            return self._requests.refusal(device.source, device.words)
        in_game = self._party.activity.players() if self._party.activity else []
        return name_refusal(self._party.record, in_game, name, device.words, self._ui.prefs.words)

    def _code_refusal(self, device: Device, code: str) -> str:
        if not any(map(str.isdigit, code)):  # This is no guess, so it is not counted as one.
            return device.words("guest-no-code")
        if seconds := self._code_attempts.seconds_to_wait(device.source):
            return device.words("guest-wait", seconds=seconds)
        is_right = self._code_attempts.accepts(code, self._party.record.code, device.source)
        return "" if is_right else device.words("guest-wrong-code")

    def _admit(self, device: Device, name: str, face: str) -> None:
        token, words = device.issue_token(), self._ui.prefs.words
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
        self._party.seat(device, name)
        if guest.profile == "asked":
            self._party.profiles.tell(name)
        self._party.announce(*news)
        for other in self._party.devices:
            if other is not device and not self._party.activity:
                other.tell(other.words("night-joined", name=name), is_public=True)

    def _ask_owner(self, device: Device, name: str) -> None:
        """The device gets a token at once, but the token opens nothing until the owner agrees."""
        token = device.issue_token()
        device.request = request = self._requests.add(
            name, admission.digest_of(token), device.source
        )
        self._party.changes += 1
        self._tell_of_request(request, [device])
        asks = self._ui.prefs.words("night-asks-seat", name=name, number=request.number)
        self._party.announce(asks, self._party.where_to_answer())

    def approve(self, request: SeatRequest) -> None:
        """Give the seat to the device that made this request. The old token stops working."""
        self._party.dismiss(request.name, "page-moved-on")
        self._party.change_guest(request.name, digest=request.digest)
        self._party.save()  # The spare copy of the file must not keep the old token either.
        for device in self._devices_asking(request):
            self._party.seat(device, request.name)
        if request.name in self._party.profiles.requests:
            self._party.profiles.tell(request.name)
        self._requests.discard(request)
        self.refuse_requests_for(request.name)

    def refuse(self, request: SeatRequest) -> None:
        request.is_refused, self._party.changes = True, self._party.changes + 1
        self._tell_of_request(request, self._devices_asking(request))

    def refuse_requests_for(self, name: str) -> None:
        for request in self.seat_requests:
            if request.name == name:
                self.refuse(request)

    def end_request(self, request: SeatRequest) -> None:
        self._requests.discard(request)
        self._party.changes += 1
        for device in self._devices_asking(request):
            device.request, device.is_stale = None, True

    def _devices_asking(self, request: SeatRequest) -> list[Device]:
        return [device for device in self._party.connected.values() if device.request is request]

    def _tell_of_request(self, request: SeatRequest, devices: list[Device]) -> None:
        for device in devices:
            page = page_content.request(device.words, request)
            device.answer(sentences([f"{page.heading}.", page.note, page.number]))
