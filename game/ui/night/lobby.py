"""The lobby, where guests arrive. It stays open under the table, and the server closes with it."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from game.base.plain_text import one_line
from game.poker.limits import MAX_SEATS, MIN_SEATS
from game.storage.settings import Person
from game.ui.addons.conversation import MenuWithChat
from game.ui.core.entries import TextEntry
from game.ui.core.menu import Item, Menu, Page, ScreenMaker, next_value, submenu
from game.ui.core.player_files import PlayerFiles
from game.ui.core.screen import Ui
from game.ui.night import menus
from game.ui.night.approval import leaving_item, request_items
from game.ui.night.party import Party
from game.ui.night.phones.page_content import spoken_address
from game.ui.pages.players import new_person_entry, own_name_entry, person_page
from game.words.catalogue import sentences

SECONDS_TO_WORRY = 45.0  # If no guest has joined after this long, the owner is offered help.
_ABOUT_CARDS = "night-person-intro"


class NightLobby(menus.AddressMenu, MenuWithChat):
    has_remote_players = True

    def __init__(
        self,
        ui: Ui,
        files: PlayerFiles,
        party: Party,
        deal: Callable[[], None],
        set_up: ScreenMaker,
        expected: int,
    ) -> None:
        """Unless ``expected`` is 0, the game begins by itself once that many guests have come."""
        super().__init__(ui, party, self._page)
        self._deal, self._set_up, self.expected = deal, set_up, expected
        self._worries_at: float | None = ui.clock.wall() + SECONDS_TO_WORRY
        self._files, self._is_closed = files, False
        self._settings_shown = ui.prefs.settings

    @property
    def awaits_player(self) -> bool:
        return not self.expected

    @property
    def invites_input(self) -> bool:
        """Text mode reads input at any time, unless the input belongs to a player here."""
        return not self.party.record.people

    @property
    def bots(self) -> int:
        record = self.party.record
        return max(0, min(record.bots, MAX_SEATS - len(record.names)))

    def enter(self) -> None:
        self.refresh()
        words, party = self.words, self.party
        where = spoken_address(words, party.address, party.record)
        keys = words("night-keys", is_typed=int(self.ui.front.typed))
        intro = sentences([words("night-intro"), where, keys, party.reminder()])
        self.ui.announcer.say(self.introduction(intro))

    def update_even_if_covered(self) -> None:
        if self.ui.prefs.settings is not self._settings_shown:  # The pages name the stakes.
            self._settings_shown = self.ui.prefs.settings
            for phone in self.party.pages.joined:
                phone.is_stale = True
        self.party.update_even_if_covered()

    def update(self, seconds: float) -> None:
        super().update(seconds)
        guests = self.party.record.guests
        if self.expected and len(guests) >= self.expected:
            self.deal()
        elif self._worries_at is not None and self.ui.clock.wall() > self._worries_at:
            self._worries_at = None
            if not (guests or self.party.others.friends.are_expected):
                self.ui.announcer.say_next(self.words("night-nobody-came"))

    def chat(self, text: str) -> bool:
        self.party.chat.at_laptop.say_typed(text)
        return True

    def chat_menu(self, ui: Ui) -> Menu:
        return self.party.chat.menu(ui)

    def closed(self) -> None:
        if not self._is_closed:
            self._is_closed = True
            self.party.close()

    def deal(self) -> None:
        record, self.expected = self.party.record, 0
        if not record.guests:
            self.ui.announcer.refuse(self.words("night-needs-a-guest"))
        elif len(record.names) + self.bots < MIN_SEATS:
            self.ui.announcer.refuse(self.words("night-needs-two"))
        else:
            self._deal()

    def _page(self) -> Page:
        ui, words, party, record = self.ui, self.words, self.party, self.party.record
        seats = min(len(record.names), MAX_SEATS)
        has_room = seats < MAX_SEATS - 1

        def step_bots(direction: int) -> None:
            counts = range(min(MAX_SEATS - seats, 9) + 1)
            party.change(bots=next_value(counts, self.bots, direction))

        players = words("night-players", count=seats + self.bots)
        items = [
            Item(words("night-deal"), players, self.deal),
            *request_items(ui, party),
            *(self._own_items() if has_room else ()),
            *menus.guest_items(ui, party),
            *map(self._person_item, record.people),
            Item(words("setting-bots"), words.number(self.bots), adjust=step_bots),
        ]
        if has_room:
            items.append(Item(words("night-add-person"), opens=self._person_entry))
        if record.guests:
            items.append(Item(words("chat-title"), opens=self.chat_menu))
        items += [
            Item(words("setup-title"), opens=self._set_up),
            *menus.rule_items(ui, party),
            *menus.address_items(ui, party),
            leaving_item(ui, party, words("night-finish"), ui.screens.close),
        ]
        intro = words("night-intro") if party.address else words("night-no-network")
        page = Page(words("night-title"), items, intro, figure=menus.invitation(party))
        # With guests here, Esc only moves to the last item, so a stray key cannot end the night.
        return replace(page, escape=partial(self.focus, -1)) if record.guests else page

    def _own_items(self) -> list[Item]:
        """The owner plays under their own name, so that the night counts in their own profile."""
        name = one_line(self.ui.prefs.settings.name)
        if name and self.party.record.has(name):
            return []
        return [Item(self.words("night-play-myself"), choose=self._seat_owner)]

    def _seat_owner(self) -> None:
        ui, name = self.ui, one_line(self.ui.prefs.settings.name)
        if not name:
            ui.screens.open(own_name_entry(ui, self._files, then=self._seat_owner))
        elif self.party.record.has(name):
            ui.announcer.refuse(self.words("name-taken", name=name))
        else:
            page = partial(person_page, ui, name, self._seat_and_go_to_deal, intro=_ABOUT_CARDS)
            ui.screens.open(Menu(ui, page))

    def _seat_and_go_to_deal(self, owner: Person) -> None:
        self._seat(owner)
        self.index = 0  # The item that had the focus is gone.

    def _person_entry(self, ui: Ui) -> TextEntry:
        return new_person_entry(
            ui, lambda name: self.party.record.has(name), self._seat, _ABOUT_CARDS
        )

    def _seat(self, person: Person) -> None:
        record = self.party.record  # A guest may have joined while the name was typed.
        if len(record.names) < MAX_SEATS and not record.has(person.name):
            self.party.change(people=(*record.people, person))
            self.party.tell_guests("night-joined", name=person.name)

    def _person_item(self, person: Person) -> Item:
        def put(*instead: Person) -> None:
            others = (each for each in self.party.record.people if each != person)
            self.party.change(people=(*others, *instead))

        page = submenu(person_page, self.ui, person.name, put, put, _ABOUT_CARDS)
        return Item(person.name, self.words("night-at-laptop"), opens=page)
