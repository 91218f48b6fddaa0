"""The guests and their pages: who gets in, and what each is sent."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from typing import Any, Protocol

import msgspec

from game.base.plain_text import one_line
from game.modes.awards import FACES
from game.storage.nights import Guest, NightRecord, Nights
from game.storage.settings import same_name
from game.telling.cues import Cue
from game.telling.doorway import Address, Closed, Doorway, Moved, Received
from game.ui.core.player_files import PlayerFiles
from game.ui.core.screen import Ui
from game.ui.night import doorman, messages, pictures
from game.ui.night.admission import name_refusal
from game.ui.night.messages import Ask, Choose, Hello, Join, Wish
from game.ui.night.phone import Json, Phone

_PAGES_A_FRAME = 5  # so that ten guests never make a frame late


class Scene(Protocol):
    """What the guests are at, between the lobby and the next lobby."""

    def picture(self, phone: Phone) -> Json: ...

    def greet(self, phone: Phone) -> None:
        """Tell a page that has just connected where things stand."""

    def hear(self, phone: Phone, said: Ask | Choose | Wish) -> None: ...

    def keep_up(self) -> None:
        """Once a frame, whichever screen the laptop shows."""


def _unused_face(record: NightRecord) -> str:
    taken = {"", *(guest.face for guest in record.guests)}
    return next((face for face in pictures.GUEST_FACES if face not in taken), "")


class Party:
    def __init__(
        self, ui: Ui, files: PlayerFiles, doorway: Doorway, name: str, record: NightRecord
    ) -> None:
        self._ui, self._files, self._doorway, self._name = ui, files, doorway, name
        self._doorman = doorman.Doorman(lambda: ui.clock.wall())
        self._phones: dict[int, Phone] = {}
        self.record = record
        self.scene: Scene | None = None  # None in the lobby
        self.address: Address | None = None
        self.changes = 0  # a count, for the menus that list the guests
        self._move_to(doorway.address)

    @property
    def link(self) -> str:
        return f"http://{self.address}/{self.record.code}" if self.address else ""

    @property
    def phones(self) -> list[Phone]:
        """Those that have joined."""
        return [phone for phone in self._phones.values() if phone.name]

    def guest(self, name: str) -> Guest | None:
        return self.record.guest(name)

    def phone_of(self, name: str) -> Phone | None:
        return next((each for each in self.phones if same_name(each.name) == same_name(name)), None)

    def change(self, **values: Any) -> None:
        self.record, self.changes = replace(self.record, **values), self.changes + 1
        self._files.write(partial(Nights(self._files.home).write, self._name, self.record))
        self.refresh_pages()

    def change_guest(self, name: str, **values: Any) -> None:
        guests = (replace(g, **values) if g.name == name else g for g in self.record.guests)
        self.change(guests=tuple(guests))

    def refresh_pages(self) -> None:
        for phone in self.phones:
            phone.is_stale = True

    def show(self, scene: Scene | None) -> None:
        self.scene = scene
        for phone in self.phones:
            self._greet(phone)

    def free_seat(self, name: str) -> None:
        """For a guest who has lost their page: the next to give this name and the code sits."""
        self._dismiss(name, "page-moved-on")
        self.change_guest(name, digest="")

    def remove(self, name: str) -> None:
        """They know the code, so it changes."""
        self._dismiss(name, "page-removed")
        guests = tuple(guest for guest in self.record.guests if guest.name != name)
        self.change(guests=guests, code=doorman.new_code())

    def _dismiss(self, name: str, reason: str) -> None:
        if phone := self.phone_of(name):
            self._send(
                phone, {"farewell": phone.words(reason), "mayReturn": reason == "page-other-tab"}
            )
            self._hang_up(phone)

    def _hang_up(self, phone: Phone) -> None:
        self._doorway.drop(phone.connection)
        phone.name, phone.is_stale, phone.is_dismissed = "", False, True

    def close(self) -> None:
        """The night is remembered for as long as it has a game to go back to."""
        nights, saves, slot = Nights(self._files.home), self._files.saves, self.record.slot
        self._send_pictures(len(self._phones))
        for phone in self._phones.values():
            self._send(phone, {"closed": True})
        self._doorway.close()
        self._files.write(lambda: None if slot in saves.names() else nights.delete(self._name))

    def keep_up(self) -> None:
        for news in self._doorway.take_news():
            match news:
                case Received():
                    self._receive(news)
                case Closed():
                    gone = self._phones.pop(news.connection, None)
                    self.changes += bool(gone and gone.name)
                case Moved():
                    self._move_to(news.address)
                    key = "night-moved" if news.address else "night-network-lost"
                    where = pictures.spoken_address(self._ui.prefs.words, self.address, self.record)
                    self._ui.announcer.narrator.notify(self._ui.prefs.words(key, where=where))
        if self.scene:
            self.scene.keep_up()
        self._send_pictures(_PAGES_A_FRAME)

    def _move_to(self, address: Address | None) -> None:
        self.address, record = address, self.record
        self.changes += 1
        if address and address != Address(record.host, record.port):
            guests = tuple(replace(guest, is_stranded=True) for guest in record.guests)
            self.change(host=address.host, port=address.port, guests=guests)

    def _receive(self, news: Received) -> None:
        said, phone = messages.read(news.text), self._phones.get(news.connection)
        if phone is None:
            language = self._ui.prefs.words.language
            phone = self._phones[news.connection] = Phone(news.connection, news.source, language)
        match said:
            case _ if phone.is_dismissed:
                pass
            case None:
                self._hang_up(phone)
            case Hello():
                self._hello(phone, said)
            case Join():
                if not phone.name:
                    self._join(phone, said)
            case Wish(wish="back") if phone.name:
                if (guest := self.guest(phone.name)) and guest.playing != "self":
                    self.change_guest(phone.name, playing="self")
                    self._announce("night-is-back", phone.name)
            case _ if phone.name and self.scene:
                self.scene.hear(phone, said)

    def _hello(self, phone: Phone, hello: Hello) -> None:
        phone.prefer(hello)
        if phone.has_words_in != phone.words.language:
            phone.has_words_in = phone.words.language
            self._send(phone, {"words": pictures.fixed_words(phone.words.language)})
        digest = doorman.digest_of(hello.token)
        known = [guest for guest in self.record.guests if doorman.is_same(digest, guest.digest)]
        if known and not phone.name:
            self._seat(phone, known[0].name)

    def _seat(self, phone: Phone, name: str) -> None:
        self._dismiss(name, "page-other-tab")
        phone.name, self.changes = name, self.changes + 1
        if (guest := self.guest(name)) and guest.is_stranded:
            self.change_guest(name, is_stranded=False)
        self._greet(phone)

    def _greet(self, phone: Phone) -> None:
        if self.scene:
            self.scene.greet(phone)
        else:
            phone.tell(phone.words("guest-welcome", name=phone.name))

    def _join(self, phone: Phone, join: Join) -> None:
        name = one_line(join.name)
        if refusal := self._code_refusal(phone, join.code):
            self._send(phone, {"refusal": refusal, "field": "code"})
        elif refusal := name_refusal(self.record, name, phone.words, self._ui.prefs.words):
            self._send(phone, {"refusal": refusal, "field": "name"})
        else:
            self._admit(phone, name, join.face if join.face in FACES else "")

    def _code_refusal(self, phone: Phone, code: str) -> str:
        if seconds := self._doorman.seconds_to_wait(phone.source):
            return phone.words("guest-wait", seconds=seconds)
        is_right = self._doorman.accepts(code, self.record.code, phone.source)
        return "" if is_right else phone.words("guest-wrong-code")

    def _admit(self, phone: Phone, name: str, face: str) -> None:
        token, known = doorman.new_token(), self.guest(name)
        digest = doorman.digest_of(token)
        if known:
            self.change_guest(known.name, digest=digest)
        else:
            face = face or _unused_face(self.record)
            self.change(guests=(*self.record.guests, Guest(name, face, digest)))
        self._send(phone, {"token": token})
        self._seat(phone, known.name if known else name)
        self._announce("night-is-back" if known else "night-joined", name)
        for other in self.phones if not (known or self.scene) else ():
            if other is not phone:
                other.tell(other.words("night-joined", name=name), is_public=True)

    def _announce(self, key: str, name: str) -> None:
        self._ui.announcer.cue(Cue.KNOCK)
        self._ui.announcer.narrator.notify(self._ui.prefs.words(key, name=name))

    def _send_pictures(self, most: int) -> None:
        stale = sorted((p for p in self._phones.values() if p.is_stale), key=lambda p: not p.name)
        for phone in stale[:most]:
            picture: Callable[[Phone], Json] = self.scene.picture if self.scene else self._lobby
            state = picture(phone) if phone.name else {"view": "join"}
            self._send(
                phone,
                {
                    "state": {"room": self._ui.prefs.settings.room, **state},
                    "lines": phone.take_lines(),
                },
            )
            # Those who had to wait go first next time.
            self._phones[phone.connection] = self._phones.pop(phone.connection)

    def _lobby(self, phone: Phone) -> Json:
        return pictures.lobby(phone.words, phone.name, self.record)

    def _send(self, phone: Phone, message: Json) -> None:
        self._doorway.send(phone.connection, msgspec.json.encode(message).decode())
