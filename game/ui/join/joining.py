"""The ways to reach another computer's table: from the menu, or from the command line."""

import secrets
from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import partial

from game.base.messages import ProblemError
from game.base.plain_text import one_line
from game.network.addresses import LONGEST_ADDRESS, DirectAddress, destination_of
from game.network.links import Link, NearbyTable
from game.storage.settings import same_name
from game.storage.visits import VisitRecord, Visits
from game.ui.core.entries import TextEntry
from game.ui.core.menu import Item, Menu, Page
from game.ui.core.player_files import PlayerFiles
from game.ui.core.screen import Ui
from game.ui.join.visiting import OpenTable, VisitScreen, code_entry, guest_name_entry
from game.ui.pages.invitations import prepare_invitations, servers_of

_VISITS_LISTED = 2
_KEYPAD = "1234567890.:ABCDEFGHIJKLMNOPQRSTUVWXYZ"


@dataclass(frozen=True, slots=True)
class Joining:
    ui: Ui
    files: PlayerFiles
    open_table: OpenTable

    def menu(self, ui: Ui) -> Menu:
        return JoinMenu(self)

    def recent_visits(self) -> list[VisitRecord]:
        self.files.jobs.wait_for_writes()
        return Visits(self.files.home).recent()

    def go_to(self, address: str) -> None:
        """Join from a menu, where a problem is said and the menu stays open."""
        self.files.attempt(partial(self.join, address))

    def join(self, typed: str, name: str = "", is_from_command: bool = False) -> None:
        """Ask for whatever is missing, and connect. Raises ProblemError for a bad address."""
        destination = destination_of(typed)
        record = VisitRecord(destination.key, one_line(typed), "", secrets.token_urlsafe(32))
        earlier = next((each for each in self.recent_visits() if each.key == record.key), None)
        is_same_person = earlier and same_name(name or earlier.name) == same_name(earlier.name)
        if earlier and (is_same_person or earlier.secret):
            record = earlier
        record = replace(record, name=name or record.name or one_line(self.ui.prefs.settings.name))
        go_on = partial(self._go_on, is_from_command)
        if isinstance(destination, DirectAddress):
            go_on(replace(record, code=destination.code, night="") if destination.code else record)
        else:
            prepare_invitations(self.ui, self.files, partial(go_on, record), is_from_command)

    def _go_on(self, is_from_command: bool, record: VisitRecord) -> None:
        ui, go_on = self.ui, partial(self._go_on, is_from_command)
        is_direct = isinstance(destination_of(record.typed), DirectAddress)
        if is_direct and not record.code:
            ui.screens.open(code_entry(ui, lambda code: go_on(replace(record, code=code))))
        elif not record.name:
            ui.screens.open(guest_name_entry(ui, lambda name: go_on(replace(record, name=name))))
        else:
            if is_direct:  # The token must be on the disk before a seat depends on it.
                self.files.write(partial(Visits(self.files.home).keep, record))
            ui.screens.open(
                VisitScreen(ui, self.files, record, self._dial, self.open_table, is_from_command)
            )

    def _dial(self, record: VisitRecord) -> Link:
        network, destination = self.ui.front.network, destination_of(record.typed)
        if isinstance(destination, DirectAddress):
            return network.dial(destination.host, destination.port)
        if record.secret:
            return network.meet_again(servers_of(self.ui), record.secret, is_host=False)
        return network.accept(servers_of(self.ui), destination.typed)


class JoinMenu(Menu):
    """Lists the tables on this network as they are found. It searches only while it is open."""

    has_remote_players = True

    def __init__(self, joining: Joining) -> None:
        super().__init__(joining.ui, self._page)
        self._joining, self._search = joining, joining.ui.front.network.search()
        self._listed: tuple[NearbyTable, ...] = ()
        self._visits = joining.recent_visits()[:_VISITS_LISTED]

    @property
    def is_changing(self) -> bool:
        return True

    def closed(self) -> None:
        self._search.close()

    def resume(self) -> None:
        self._visits = self._joining.recent_visits()[:_VISITS_LISTED]
        super().resume()

    def update(self, seconds: float) -> None:
        if (tables := self._search.tables) == self._listed:
            return
        new, self._listed = [each for each in tables if each not in self._listed], tables
        self.refresh()
        for table in new[:_VISITS_LISTED]:
            self.ui.announcer.say_next(self.words("join-found", table=self._title_of(table)))

    def _title_of(self, table: NearbyTable) -> str:
        return self.words("join-table-of", name=table.name)

    def _joins(self, typed: str) -> Callable[[], object]:
        return partial(self._joining.go_to, typed)

    def _page(self) -> Page:
        words = self.words
        items = [Item(words("join-type"), opens=self._address_entry)]
        nearby = {f"{table.host}:{table.port}": table for table in self._listed}
        for address, table in nearby.items():
            items.append(Item(self._title_of(table), words("join-nearby"), self._joins(address)))
        for visit in self._visits:
            if visit.key not in nearby:
                where = visit.typed if visit.secret else visit.key
                items.append(Item(words("join-again", where=where), choose=self._joins(where)))
        return Page(words("join-title"), items, words("join-intro"))

    def _address_entry(self, ui: Ui) -> TextEntry:
        def accept(typed: str) -> str | None:
            try:
                destination_of(typed)
            except ProblemError as problem:
                return ui.announcer.explain(problem.message)
            ui.screens.dismiss()
            self._joins(typed)()
            return None

        title, how = self.words("join-type"), self.words("join-type-how")
        return TextEntry(ui, title, how, LONGEST_ADDRESS, accept, _KEYPAD, keep_if_refused=True)
