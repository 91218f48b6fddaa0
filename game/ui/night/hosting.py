"""The host's items: the address, the guests, the door and the clock."""

from functools import partial
from typing import get_args

from game.storage.nights import Guest, Playing
from game.ui.core.menu import submenu
from game.ui.core.page import Item, Page
from game.ui.core.screen import Ui
from game.ui.night.party import Party

_CLOCKS = (0, 15, 30, 60, 120)


def spell(ui: Ui, party: Party) -> None:
    words = ui.prefs.words
    signs = {".": words("night-dot"), ":": words("night-colon"), "/": words("night-slash")}
    letters = (signs.get(each, each) for each in party.link.removeprefix("http://"))
    ui.announcer.say(f"{', '.join(letters)}." if party.link else words("night-no-network"))


def copy(ui: Ui, party: Party) -> None:
    is_copied = bool(party.link) and ui.front.copy(party.link)
    ui.announcer.say(ui.prefs.words("doctor-copied" if is_copied else "doctor-not-copied"))


def address_items(ui: Ui, party: Party) -> list[Item]:
    words = ui.prefs.words
    items = [Item(words("night-spell"), choose=partial(spell, ui, party))]
    return items + [Item(words("night-copy"), choose=partial(copy, ui, party))] * (
        not ui.front.typed
    )


def guest_items(ui: Ui, party: Party) -> list[Item]:
    def item(guest: Guest) -> Item:
        state = (
            guest.playing
            if guest.playing != "self"
            else "here"
            if party.phone_of(guest.name)
            else "asleep"
        )
        value = ui.prefs.words("night-guest-state", state=state)
        return Item(guest.name, value, opens=submenu(_guest_page, ui, party, guest.name))

    return [*map(item, party.record.guests)]


def rule_items(ui: Ui, party: Party) -> list[Item]:
    words, record = ui.prefs.words, party.record

    def step_clock(direction: int) -> None:
        at = _CLOCKS.index(record.clock) if record.clock in _CLOCKS else 0
        party.change(clock=_CLOCKS[(at + (direction or 1)) % len(_CLOCKS)])
        for phone in party.phones:
            phone.tell(phone.words("guest-clock", seconds=party.record.clock), is_public=True)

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
    words, guest = ui.prefs.words, party.guest(name)

    def done(key: str, **values: str) -> None:
        ui.screens.close()
        ui.announcer.say_next(words(key, name=name, **values))

    def play_as(playing: Playing) -> None:
        party.change_guest(name, playing=playing)
        if phone := party.phone_of(name):
            phone.tell(phone.words("guest-away", playing=playing))
        done(f"night-now-{playing}")

    def free_seat() -> None:
        party.free_seat(name)
        done("night-now-free")

    def remove() -> None:
        party.remove(name)
        ui.screens.close()
        done("night-now-removed", code=" ".join(party.record.code))

    def sure_page() -> Page:
        items = [
            Item(words("night-keep", name=name), choose=ui.screens.close),
            Item(words("night-make-removed"), choose=remove),
        ]
        return Page(words("night-remove-sure", name=name), items)

    others = [each for each in get_args(Playing) if guest and each != guest.playing]
    items = [
        *(Item(words(f"night-make-{each}"), choose=partial(play_as, each)) for each in others),
        Item(words("night-make-free"), choose=free_seat),
        Item(words("night-make-removed"), opens=submenu(sure_page)),
    ]
    return Page(name, items)
