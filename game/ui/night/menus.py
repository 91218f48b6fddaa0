"""The owner's menus for a night: the address, the guests, who may join and the turn clock."""

import sys
from collections.abc import Callable
from functools import lru_cache, partial
from typing import get_args

from game.base.messages import ProblemError
from game.base.plain_text import one_line
from game.storage.nights import Guest, Playing
from game.ui.core.menu import Item, Page, next_value, submenu
from game.ui.core.screen import Ui
from game.ui.models.figures import Invitation
from game.ui.night.approval import GuestsMenu, profile_question, request_items
from game.ui.night.party import Party
from game.ui.night.phones.page_content import spoken_address

_CLOCKS = (0, 15, 30, 60, 120)  # These are the turn clock's settings in seconds. 0 means off.


@lru_cache(maxsize=1)
def _qr_code(link: str) -> tuple[bytes, ...]:
    import segno  # noqa: PLC0415 - Only a poker night should load this.

    return tuple(map(bytes, segno.make_qr(link, error="m").matrix))


def invitation(party: Party) -> Invitation | None:
    if not party.address:
        return None
    return Invitation(_qr_code(party.link), str(party.address), party.record.code)


def _spell(ui: Ui, party: Party) -> None:
    words = ui.prefs.words
    signs = {".": words("night-dot"), ":": words("night-colon"), "/": words("night-slash")}
    letters = (signs.get(each, each) for each in party.link.removeprefix("http://"))
    ui.announcer.say(f"{', '.join(letters)}." if party.link else words("night-no-network"))


def _copy(ui: Ui, party: Party) -> None:
    ui.copy(party.link)


class AddressMenu(GuestsMenu):
    """In this menu, S spells the table's address and C copies it."""

    def press(self, key: str) -> None:
        if key == "s":
            _spell(self.ui, self.party)
        elif key == "c":
            _copy(self.ui, self.party)
        else:
            super().press(key)


def table_menu(party: Party, last_hand: Callable[[], None] | None, ui: Ui) -> AddressMenu:
    """Return the night's menu during a game. Only a cash game has a ``last_hand`` to call."""

    def page() -> Page:
        words = ui.prefs.words
        items = [
            *request_items(ui, party),
            *guest_items(ui, party),
            *rule_items(ui, party),
            *address_items(ui, party),
        ]
        if last_hand:
            items.append(Item(words("night-last-hand"), choose=last_hand))
        return Page(words("night-title"), items, figure=invitation(party))

    return AddressMenu(ui, party, page)


def address_items(ui: Ui, party: Party) -> list[Item]:
    words = ui.prefs.words
    items = [
        *party.others.friends.items(),
        Item(words("night-spell"), choose=partial(_spell, ui, party)),
    ]
    if not ui.front.typed:
        items.append(Item(words("night-copy"), choose=partial(_copy, ui, party)))
    items.append(Item(words("night-switch"), opens=submenu(_addresses_page, ui, party)))
    items.append(Item(words("night-trouble"), opens=submenu(_trouble_page, ui, party)))
    return items


def _addresses_page(ui: Ui, party: Party) -> Page:
    words = ui.prefs.words

    def switch(host: str) -> None:
        try:
            party.switch_address(host)
        except ProblemError as problem:
            ui.announcer.refuse_because(problem.message)
            return
        ui.screens.close()
        ui.announcer.say_next(spoken_address(words, party.address, party.record))

    others = party.other_addresses()
    items = [Item(words("night-switch-keep"), str(party.address or ""), choose=ui.screens.close)]
    for host, adapter in others.items():
        items.append(Item(host, one_line(adapter), choose=partial(switch, host)))
    intro = words("night-switch-intro" if others else "night-switch-none")
    return Page(words("night-switch"), items, intro)


def _trouble_page(ui: Ui, party: Party) -> Page:
    words = ui.prefs.words
    firewall = words("night-firewall", system=sys.platform, port=str(party.record.port))
    lines = [*words("night-remedies").splitlines(), *firewall.splitlines()]
    return Page(words("night-trouble"), [*map(Item, lines)], look="prose")


def guest_items(ui: Ui, party: Party) -> list[Item]:
    def item(guest: Guest) -> Item:
        state: str = guest.playing
        if state == "self":
            state = "here" if party.device_of(guest.name) else "asleep"
        value = ui.prefs.words("night-guest-state", state=state)
        if state == "asleep" and guest.has_copy:
            value = ui.prefs.words("join-state-disconnected")
        return Item(guest.name, value, opens=submenu(_guest_page, ui, party, guest.name))

    return [*map(item, party.record.guests)]


def rule_items(ui: Ui, party: Party) -> list[Item]:
    words, record = ui.prefs.words, party.record

    def step_clock(direction: int) -> None:
        party.change(clock=next_value(_CLOCKS, record.clock, direction))
        party.tell_guests("guest-clock", seconds=party.record.clock)

    return [
        Item(
            words("night-door"),
            words("night-door-state", is_open=int(record.is_door_open)),
            adjust=lambda _: party.change(is_door_open=not record.is_door_open),
        ),
        Item(
            words("night-clock"),
            words("night-clock-state", seconds=record.clock),
            adjust=step_clock,
        ),
    ]


def _guest_page(ui: Ui, party: Party, name: str) -> Page:
    words, guest = ui.prefs.words, party.record.guest(name)

    def done(key: str, **values: str) -> None:
        ui.screens.close()
        ui.announcer.say_next(words(key, name=name, **values))

    def play_as(playing: Playing) -> None:
        party.change_guest(name, playing=playing)
        if device := party.device_of(name):
            device.tell(device.words("guest-away", playing=playing))
        done(f"night-now-{playing}")

    def remove() -> None:
        party.remove(name)
        ui.screens.dismiss()
        done("night-now-removed", code=" ".join(party.record.code))

    def sure_page() -> Page:
        items = [
            Item(words("night-keep", name=name), choose=ui.screens.close),
            Item(words("night-make-removed"), choose=remove),
        ]
        intro = (
            words("night-remove-held", name=name)
            if party.profiles.is_holding_hands_of(name)
            else ""
        )
        return Page(words("night-remove-sure", name=name), items, intro)

    others = [each for each in get_args(Playing) if guest and each != guest.playing]
    items = [Item(words(f"night-make-{each}"), choose=partial(play_as, each)) for each in others]
    if guest and guest.profile != "none":
        link = words("night-profile-state", link=guest.profile)
        items.append(
            Item(words("night-profile"), link, opens=partial(profile_question, party, name))
        )
    items.append(Item(words("night-make-removed"), opens=submenu(sure_page)))
    return Page(name, items)
