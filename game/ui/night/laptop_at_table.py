"""What a poker night adds to the laptop's table screen.

It reports the laptop's pace and its choices about guests to the host, and it announces each guest's
turn to the room.
"""

from dataclasses import replace
from functools import partial

from game.host import messages
from game.narration.cues import Cue
from game.narration.narrator import KeyLine, Line
from game.poker.events import HandStarted, PotWon
from game.poker.moments import Moment
from game.storage.mode_states import guest_seats
from game.ui.addons.conversation import ChatMenu
from game.ui.commands import Command
from game.ui.core.menu import Item, Menu
from game.ui.models.table import GuestPanel, TableModel
from game.ui.night.approval import request_items
from game.ui.night.ending import with_highlights
from game.ui.night.menus import table_menu
from game.ui.night.party import ConnectGuest, Party
from game.ui.night.phones import page_content
from game.ui.night.phones.phones_at_table import PhonesAtTable
from game.ui.table.addon import AddOn, AddOnOrder, Interruption, Table
from game.ui.table.pause import PauseMenu
from game.words.commentary import prompt

# With no picture or voice to pace it, a result stays this long for guests to read.
_SECONDS_ON_A_RESULT = 1.5
_SECONDS_OF_A_LOOK = 10.0
_SECONDS_TO_RELOAD = 3.0  # The table is not told of a shorter absence.


class LaptopAtTable(AddOn):
    order = AddOnOrder.GUESTS

    def __init__(self, party: Party, connect: ConnectGuest, table: Table) -> None:
        self._party, self._table, self._ui = party, table, table.ui
        self._client, self._connect = table.client, connect
        self._phones = PhonesAtTable(party, connect)
        # Unlike the screen's client, this one stays up to date while a menu covers the table.
        self._onlooker = self._phones.onlooker.client
        self._status = messages.Status()
        self._night_sent, self._is_paused = party.record, False
        self._last_out_of_menu = self._ui.clock.now
        self._events_told = 0
        self._result_told_at = 0.0
        self._call_line: Line | None = None
        self._last_present = self._ui.clock.now  # The guest who is called on was connected then.
        self._missing = ""  # The table has been told that this guest is not connected.
        self._own_rebuy: messages.ToBuy | None = None  # The screen has told all that came before.
        self._buyer = ""  # Guests have been told that this person at the laptop may buy chips.
        self._phones.faces = table.faces
        self._send_rules()

    @property
    def _guests(self) -> tuple[int, ...]:
        return guest_seats(self._onlooker.info.mode_state)

    def _name(self, seat: int) -> str:
        return self._onlooker.info.setup.players[seat].name

    def on_enter(self) -> None:
        party = self._party
        party.show(self._phones, each_frame=self._keep_up)
        party.connect_guest = self._connect
        is_rematch = self._client.info.is_new and party.last_at_laptop == party.record.people
        self.keys_are_known = is_rematch and not party.request_count
        party.last_at_laptop = party.record.people
        party.others.send()  # The copies must be at the table before the first card is dealt.

    def introduction(self, lines: list[str]) -> list[str]:
        party, words = self._party, self._table.words
        if self._client.info.is_new:
            note = words("night-host-key", key=self._ui.prefs.key_for(Command.PAUSE))
        else:
            note = page_content.spoken_address(words, party.address, party.record)
        last_hand = words("night-last-hand-called") if party.record.is_last_hand else ""
        return [*lines, note, last_hand, party.reminder()]

    def pause_items(self) -> list[Item]:
        last_hand = self._call_last_hand if self._client.info.setup.cash else None
        menu = partial(table_menu, self._party, last_hand)
        item = Item(self._table.words("night-title"), opens=menu)
        return [*request_items(self._ui, self._party), item]

    def _call_last_hand(self) -> None:
        self._party.change(is_last_hand=True)
        self._table.close_menus()
        self._ui.announcer.say(self._table.words("night-last-hand-called"))
        self._party.tell_guests("night-last-hand-called")

    def _keep_up(self) -> None:
        """This runs in every frame, even while a menu covers the table."""
        if (
            self._party.record is not self._night_sent
            or self._onlooker.info is not self._seats_sent
        ):
            self._send_rules()
        self._announce_own_rebuy()
        self._send_pause()
        self._phones.update_even_if_covered()
        while self._party.refused_names:
            self._client.send(messages.RefuseName(self._party.refused_names.pop()))
        self._announce_guests_turn()
        self._announce_absence()

    def _announce_own_rebuy(self) -> None:
        """The cashier's menu is no pause, so guests hear who at the laptop is deciding."""
        wait, buyer = self._client.wait, ""
        if isinstance(wait, messages.ToBuy) and wait is self._own_rebuy:
            buyer = self._name(wait.seat)
        if buyer and buyer != self._buyer:
            self._party.tell_guests("night-may-buy", name=buyer)
        self._buyer = buyer

    def _send_pause(self) -> None:
        """On the laptop's own turn guests wait anyway, so a short look at a menu is no pause."""
        top, now = self._ui.screens.top, self._ui.clock.now
        is_in_menu = any(isinstance(screen, PauseMenu) for screen in self._ui.screens)
        if not is_in_menu:
            self._last_out_of_menu = now
        if self._buyer:
            is_paused = is_in_menu
        elif self._table.turn:
            is_paused = now - self._last_out_of_menu > _SECONDS_OF_A_LOOK
        else:
            is_paused = is_in_menu or (isinstance(top, Menu) and not isinstance(top, ChatMenu))
        if is_paused != self._is_paused:
            self._is_paused = is_paused
            self._client.send(messages.Pause(is_paused))

    def _send_rules(self) -> None:
        self._night_sent = night = self._party.record
        self._seats_sent = self._onlooker.info
        playing: dict[str, messages.PlayedBy] = {self._name(at): "removed" for at in self._guests}
        for guest in night.guests:
            playing |= dict.fromkeys(filter(None, (guest.name, guest.new_name)), guest.playing)
        names = tuple((guest.name, guest.new_name) for guest in night.guests if guest.new_name)
        rules = messages.SetGuestRules(night.clock, night.is_last_hand, (*playing.items(),), names)
        self._client.send(rules)

    def _announce_guests_turn(self) -> None:
        before, status, called = self._status, self._onlooker.status, self._onlooker.called
        self._status, announcer = status, self._ui.announcer
        if status.called != before.called:
            announcer.narrator.withdraw(self._call_line)
            # A phone may be locked or silenced. The chime is kept for any player at the laptop.
            if called and not self._client.info.seats:
                announcer.cue(Cue.MY_TURN)
            self._call_line = announcer.narrator.tell(self._call_for(called)) if called else None
        if called and status.is_nearly_up and not before.is_nearly_up:
            name = self._name(called.seat)
            announcer.cue(Cue.KNOCK)
            announcer.say_next(
                self._table.words("night-hurry", name=name, seconds=status.seconds_left)
            )

    def _call_for(self, wait: messages.ToAct | messages.ToBuy) -> str:
        """The name comes first, or a quick player at the laptop would take the turn for theirs."""
        name, words = self._name(wait.seat), self._table.words
        if isinstance(wait, messages.ToBuy):
            return KeyLine(words("night-may-buy", name=name))
        if self._party.record.has_copy(name):  # Their own computer tells them the price.
            return KeyLine(f"{words('guest-waiting', name=name)}.")
        view = replace(self._table.view, seat=wait.seat, onlooker=False)
        return KeyLine(words.labelled(name, prompt(words, view)))

    def _announce_absence(self) -> None:
        """Tell everyone when the guest whom they wait for has dropped, and when they are back."""
        party, called, now = self._party, self._onlooker.called, self._ui.clock.now
        name = self._name(called.seat) if called else ""
        if not name or party.device_of(name):
            if name and name == self._missing:
                self._tell_everyone("night-is-back", name)
            self._last_present, self._missing = now, ""
        elif name != self._missing and now - self._last_present > _SECONDS_TO_RELOAD:
            self._missing = name
            has_copy = party.record.has_copy(name)
            self._tell_everyone("join-disconnected" if has_copy else "night-asleep", name)

    def _tell_everyone(self, key: str, name: str) -> None:
        self._ui.announcer.narrator.notify(self._table.words(key, name=name))
        for device in self._party.devices:
            if device.name != name:
                device.tell(device.words(key, name=name), is_public=True)

    def on_moment(self, moment: Moment, was_told: bool) -> None:
        self._events_told += len(moment.events)
        self._client.send(messages.OwnerPace(self._events_told))
        if isinstance(moment.event, HandStarted):
            self._seat_latecomers(moment)
        elif isinstance(moment.event, PotWon):
            self._result_told_at = self._ui.clock.now
            highlights = with_highlights(self._party.record.highlights, moment)
            if highlights != self._party.record.highlights:
                self._party.change(highlights=highlights)

    def _seat_latecomers(self, moment: Moment) -> None:
        """Give each guest's seat their face, and each who is new to a seat a profile."""
        faces, unlinked = list(self._table.faces), []
        for at, seat in enumerate(moment.after.table.seats):
            if seat.player.is_person and (guest := self._party.record.guest(seat.player.name)):
                faces[at] = guest.face
                unlinked += [guest.name] if guest.profile == "none" else []
        self._phones.faces = faces
        self._table.show_faces(tuple(faces))
        if unlinked:
            self._party.profiles.link(unlinked)

    def handle_wait(self, wait: messages.Wait) -> Interruption | None:
        """A guest's decision or request ends any skipping, and comes before the cashier."""
        if isinstance(wait, messages.ToBuy) and wait.seat in self._client.info.seats:
            self._own_rebuy = wait
        if isinstance(wait, messages.ToAct | messages.ToBuy):
            return None if wait.seat in self._client.info.seats else self._client.ready
        if not isinstance(wait, messages.HandEnded):
            return None
        if self._client.status.has_requests_due:
            return self._client.ready
        front, since = self._ui.front, self._ui.clock.now - self._result_told_at
        is_hurried = not (front.animated or front.voice.is_audible)
        return (lambda: None) if is_hurried and since < _SECONDS_ON_A_RESULT else None

    def amend_model(self, model: TableModel) -> TableModel:
        words = self._table.words
        if count := self._party.request_count:  # The menu's button leads to the requests.
            *others, menu = model.top_buttons
            label = words("label-requests", count=count)
            model = replace(model, top_buttons=(*others, replace(menu, label=label, tone="all-in")))
        if self._table.turn:
            return model
        called, left = self._onlooker.called, self._onlooker.status.seconds_left
        key = "night-may-buy" if isinstance(called, messages.ToBuy) else "label-guest-turn"
        address = f"{self._party.address or ''}/{self._party.record.code}"
        panel = GuestPanel(
            words(key, name=self._name(called.seat)).rstrip(".") if called else "",
            words("label-seconds", seconds=left) if left else "",
            words.labelled(words("page-join"), address),
        )
        buttons = model.top_buttons if self._client.info.seats else model.top_buttons[-1:]
        return replace(model, controls=panel, top_buttons=buttons)
