"""A night's guests and their devices, from the lobby through every game."""

from collections.abc import Callable
from concurrent import futures
from dataclasses import replace
from functools import partial
from typing import Any, Protocol

from game.base.plain_text import one_line
from game.host.client import Connection
from game.narration.cues import Cue
from game.network import wire
from game.network.transport import Address, Closed, Moved, Received, Transport
from game.storage.nights import NightRecord, Nights
from game.storage.settings import Person, same_name
from game.ui.commands import Command
from game.ui.core.player_files import PlayerFiles
from game.ui.core.screen import Ui
from game.ui.night import admission
from game.ui.night.admission import name_refusal
from game.ui.night.chat_relay import ChatRelay
from game.ui.night.copies.memory import CopyMemory
from game.ui.night.copies.other_computers import OtherComputers
from game.ui.night.device import Device
from game.ui.night.entrance import Entrance
from game.ui.night.guest_profiles import GuestProfiles
from game.ui.night.phones import page_content, page_messages
from game.ui.night.phones.open_pages import OpenPages
from game.ui.night.phones.phone import Phone
from game.words.catalogue import Words, sentences

_SECONDS_FOR_THE_HOST = 0.008  # This is half a frame.


class ConnectGuest(Protocol):
    """This is ``Host.connect_guest`` of the game under way."""

    def __call__(self, name: str, answers_early: bool = True) -> Connection: ...


class Activity(Protocol):
    """What the guests are shown in place of the lobby: a game, or its ending."""

    def players(self) -> list[str]:
        """Return the names in the game under way, or none if the game is over."""

    def standings(self, words: Words) -> wire.Room | None:
        """Return what a copy shows once the game is over."""

    def page_state(self, phone: Phone) -> page_messages.PageState: ...

    def greet(self, phone: Phone) -> None:
        """Tell a page that has just connected where things stand."""

    def hear(self, phone: Phone, said: page_messages.TableRequest) -> None: ...


class AnswersRequests:
    """This marks a screen on which the owner is already answering requests."""


class Party:
    """The people at a poker night: who is admitted, and the device that each of them is on.

    It keeps the night's record stored. ``pages`` serves the phones, and ``others`` the copies.
    """

    def __init__(
        self, ui: Ui, files: PlayerFiles, transport: Transport, name: str, record: NightRecord
    ) -> None:
        self._ui, self._files, self.transport, self._name = ui, files, transport, name
        self.connected: dict[int, Device] = {}  # These are by connection, joined or not.
        self.record = record
        self.activity: Activity | None = None  # This is None in the lobby.
        self.connect_guest: ConnectGuest | None = None  # This is set during a game.
        self._each_frame: Callable[[], None] | None = None
        self.refused_names: list[str] = []  # These guests have yet to hear that they keep theirs.
        self.last_at_laptop: tuple[Person, ...] | None = None  # These played the latest game here.
        self.address: Address | None = None
        self.expects_an_action = False  # A copy has acted in this frame.
        self._memories: dict[str, CopyMemory] = {}  # These are by the digest of a guest's token.
        self.changes = 0  # A menu that lists the guests is rebuilt when this count goes up.
        self.entrance = Entrance(ui, files, self)
        self.profiles = GuestProfiles(ui, files, self, name)
        self.chat = ChatRelay(ui, self)
        self.pages = OpenPages(ui, self)
        self.others = OtherComputers(ui, files, self)
        self._move_to(transport.address)

    @property
    def link(self) -> str:
        return f"http://{self.address}/{self.record.code}" if self.address else ""

    @property
    def public_name(self) -> str:
        """This tells one night from another, and stays the same after a restart."""
        return admission.digest_of(self._name)

    def memory_of(self, name: str) -> CopyMemory:
        """Return what is kept for a guest's copy. It follows their token, whatever their name."""
        guest = self.record.guest(name)
        if not (guest and guest.has_copy):
            return CopyMemory()
        if guest.digest not in self._memories:
            self._memories[guest.digest] = CopyMemory()
        return self._memories[guest.digest]

    @property
    def devices(self) -> list[Device]:
        """The connected devices whose guests have joined."""
        return [device for device in self.connected.values() if device.name]

    @property
    def request_count(self) -> int:
        return (
            len(self.entrance.seat_requests)
            + len(self.profiles.requests)
            + len(self.profiles.earlier_hands)
        )

    def device_of(self, name: str) -> Device | None:
        wanted = same_name(name)
        return next((each for each in self.devices if same_name(each.name) == wanted), None)

    def change(self, **values: Any) -> None:
        """Change fields of the night's record, store it, and refresh every device."""
        self.record, self.changes = replace(self.record, **values), self.changes + 1
        self.save()
        for device in self.devices:
            device.is_stale = True

    def save(self) -> None:
        self._files.write(partial(Nights(self._files.home).write, self._name, self.record))

    def change_guest(self, name: str, /, **values: Any) -> None:
        guests = (replace(g, **values) if g.name == name else g for g in self.record.guests)
        self.change(guests=tuple(guests))

    def show(self, activity: Activity | None, each_frame: Callable[[], None] | None = None) -> None:
        """Move every guest to an activity, or to the lobby. ``each_frame`` runs while it lasts."""
        self.activity, self._each_frame, self.connect_guest = activity, each_frame, None
        for device in self.devices:
            self._greet(device)

    def remove(self, name: str) -> None:
        """Remove a guest, and change the table's code, because they know it."""
        self.dismiss(name, "page-removed")
        self.entrance.removed += [
            guest.digest for guest in self.record.guests if guest.name == name
        ]
        self.change(code=admission.new_code())
        self._forget_guest(name)

    def _forget_guest(self, name: str) -> None:
        if guest := self.record.guest(name):
            self._memories.pop(guest.digest, None)
        self.entrance.refuse_requests_for(name)
        self.change(guests=tuple(guest for guest in self.record.guests if guest.name != name))
        self.save()  # The spare copy of the file must not keep their token either.
        self.profiles.forget(name)

    def wait_for_host(self) -> None:
        """Wait until the host has handled every request so far. It runs on the writing worker."""
        self._files.jobs.wait_for_writes()

    def _give_host_a_moment(self) -> None:
        """Wait briefly, so that an action's result can leave in the frame in which it came."""
        done = self._files.jobs.workers.writing.submit(lambda: None)
        futures.wait([done], _SECONDS_FOR_THE_HOST)

    def welcome_back(self, name: str) -> None:
        """Give a guest their seat back, if the owner had sat them out or given it to a bot."""
        if (guest := self.record.guest(name)) and guest.playing != "self":
            self.change_guest(name, playing="self")
            self.announce(self._ui.prefs.words("night-is-back", name=name))

    def rename(self, name: str, new_name: str, words: Words) -> str:
        """Correct a guest's name, or return the reason why not. In a game it waits for the deal."""
        new_name, record = one_line(new_name), self.record
        others = replace(record, guests=tuple(g for g in record.guests if g.name != name))
        players = self.activity.players() if self.activity else []
        in_game = [each for each in players if each != name]
        if refusal := name_refusal(others, in_game, new_name, words, self._ui.prefs.words):
            return refusal
        self.change_guest(name, new_name="" if new_name == name else new_name)
        if not players:
            self.finish_renaming(name)
        return ""

    def ask_to_rename(self, name: str, new_name: str) -> None:
        """Rename a guest who asked through the host, and note a refusal for the host to pass on."""
        if self.rename(name, new_name, self._ui.prefs.words):
            self.refused_names.append(name)

    def finish_renaming(self, name: str) -> None:
        """A new name brings no profile with it. The owner is asked, as for a new guest."""
        guest = self.record.guest(name)
        if not (guest and guest.new_name):
            return
        new_name, link = guest.new_name, guest.profile
        if same_name(new_name) != same_name(name) or link == "asked":
            link = "none"
            self.profiles.set_aside(name)
        if device := self.device_of(name):
            device.name = new_name
        self.chat.note_new_name(name, new_name)
        self.entrance.refuse_requests_for(name)
        self.change_guest(name, name=new_name, new_name="", profile=link)
        self.profiles.link([new_name] if self.activity and self.activity.players() else [])

    def reminder(self) -> str:
        """Return what the owner is told of the requests that are waiting, if there are any."""
        words = self._ui.prefs.words
        lines = [
            words("night-asks-seat", name=r.name, number=r.number)
            for r in self.entrance.seat_requests
        ]
        if names := self.profiles.requests:
            lines.append(words("night-asks-profile", names=words.join(names), count=len(names)))
        for name in dict.fromkeys(each.name for each in self.profiles.earlier_hands):
            lines.append(words("night-asks-earlier", name=name))
        return sentences([*lines, self.where_to_answer()]) if lines else ""

    def where_to_answer(self) -> str:
        prefs = self._ui.prefs
        if any(isinstance(screen, AnswersRequests) for screen in self._ui.screens):
            return ""
        if self.activity and self.activity.players():
            return prefs.words("night-answer-at-table", key=prefs.key_for(Command.PAUSE))
        return prefs.words("night-answer-in-menu")

    def dismiss(self, name: str, reason: str) -> None:
        if device := self.device_of(name):
            device.farewell(device.words(reason), may_return=reason == "page-other-tab")
            device.dismiss()

    def close(self) -> None:
        """Close every link and the server. The night stays stored while it has a saved game."""
        self.others.close()
        self.pages.close()
        self.transport.close()
        self._files.write(self._forget_if_over)

    def has_saved_game(self) -> bool:
        return self.record.slot in self._files.saves.names()

    def _forget_if_over(self) -> None:
        if not self.has_saved_game():
            Nights(self._files.home).delete(self._name)

    def update_even_if_covered(self) -> None:
        """Handle what the devices have sent, and update them. The lobby calls this every frame."""
        self.others.friends.update()
        for event in self.transport.take_events():
            match event:
                case _ if self.others.take(event):
                    pass
                case Received():
                    self.pages.receive(event)
                case Closed():
                    self.forget_connection(event.connection)
                case Moved():
                    self._move_to(event.address)
                    key = "night-moved" if event.address else "night-network-lost"
                    where = page_content.spoken_address(
                        self._ui.prefs.words, self.address, self.record
                    )
                    self._ui.announcer.narrator.notify(self._ui.prefs.words(key, where=where))
        if self.expects_an_action:
            self.expects_an_action = False
            self._give_host_a_moment()
        self.others.send()  # They go before the pages, whose sentences take time to make.
        if self._each_frame:
            self._each_frame()
        self.pages.send_states()
        self.others.send()
        if not self.connect_guest:
            self.chat.at_laptop.tell_when_quiet()

    def forget_connection(self, connection: int) -> None:
        gone = self.connected.pop(connection, None)
        self.changes += bool(gone and gone.name)

    def let_go(self, device: Device) -> None:
        """End a device's request for a seat, or let its guest leave the night between games."""
        name = device.name
        if device.request:
            self.entrance.end_request(device.request)
        elif name and not self.connect_guest:
            device.dismiss()
            self._forget_guest(name)
            self.announce(self._ui.prefs.words("join-has-left", name=name))

    def _move_to(self, address: Address | None) -> None:
        self.address, record = address, self.record
        self.changes += 1
        if address and address != Address(record.host, record.port):
            self.change(host=address.host, port=address.port)

    def other_addresses(self) -> dict[str, str]:
        """Return each address that the table could move to, with the name of its interface."""
        current = self.address.host if self.address else None
        return {host: name for host, name in self.transport.choices().items() if host != current}

    def switch_address(self, host: str) -> None:
        """Raises ProblemError if the game cannot listen there."""
        self._move_to(self.transport.move_to(host))
        if self.record.bind != "0.0.0.0":
            self.change(bind=host)
        self._ui.front.show_link(self.link)
        for device in self.devices:
            device.tell(device.words("guest-new-address", address=str(self.address)))

    def seat(self, device: Device, name: str) -> None:
        self.dismiss(name, "page-other-tab")
        device.name, device.request, self.changes = name, None, self.changes + 1
        if self.record.has_copy(name) != device.is_copy:
            self.change_guest(name, has_copy=device.is_copy)
        self._greet(device)

    def _greet(self, device: Device) -> None:
        device.is_stale = True
        if isinstance(device, Phone):  # A copy makes its own sentences.
            self.pages.greet(device)

    def tell_guests(self, key: str, **values: str | int) -> None:
        """Tell every guest, in their own language, what the laptop tells the room."""
        for device in self.devices:
            device.tell(device.words(key, **values), is_public=True)

    def announce(self, *lines: str) -> None:
        self._ui.announcer.cue(Cue.KNOCK)
        self._ui.announcer.narrator.notify(sentences(lines))
