"""A player's own seat at a poker night: sitting out, topping up, leaving and sitting down again.

It serves the people at the host's laptop and a guest's own copy of the game alike. The next deal
does not wait for a guest, so every choice here is a request that the host carries out when it can.
"""

from dataclasses import replace
from functools import partial

from game.base.plain_text import one_line
from game.host import messages
from game.narration.narrator import KeyLine
from game.poker.limits import AheadRequest
from game.poker.view import LEFT
from game.ui.addons.night_news import queue_news, table_news, why_waiting
from game.ui.commands import ACTIONS, AHEAD, Command
from game.ui.core.entries import TextEntry, name_entry, number_entry
from game.ui.core.menu import Item, Menu, Page, submenu
from game.ui.core.screen import Ui
from game.ui.models.table import TableModel
from game.ui.table.addon import AddOn, AddOnOrder, Interruption, Table
from game.words import answers


class NightSeat(AddOn):
    order = AddOnOrder.GUESTS

    def __init__(self, table: Table) -> None:
        self._table, self._ui, self._client = table, table.ui, table.client
        self._status, self._own = messages.Status(), messages.OwnStatus()

    def introduction(self, lines: list[str]) -> list[str]:
        info, prefs = self._client.info, self._ui.prefs
        if not info.guest:
            return lines
        watching = "" if info.seats else prefs.words("home-watching")
        return [*lines, watching, prefs.words("home-key", key=prefs.key_for(Command.CASHIER))]

    def on_update(self, update: messages.Update) -> None:
        words, lines = self._table.words, []
        if isinstance(update, messages.Status):
            lines, self._status = table_news(words, self._status, update), update
        elif isinstance(update, messages.OwnStatus):
            lines = [*queue_news(words, self._own, update), *self._away_news(update)]
            self._own = update
        elif isinstance(update, messages.TimeUp) and self._client.info.guest:
            lines = [words("guest-too-slow")]
        self._ui.announcer.narrator.announce(map(KeyLine, lines))

    def _away_news(self, now: messages.OwnStatus) -> list[str]:
        """Tell a guest who has stopped playing, or who rejoins so, and say how to come back."""
        info, before, prefs = self._client.info, self._own, self._ui.prefs
        has_left = now.may_sit_down or now.place_in_queue
        if not info.guest or now.playing in (before.playing, "self", "removed") or has_left:
            return []
        way_back = prefs.words("home-way-back", key=prefs.key_for(Command.CASHIER))
        if info.setup.cash and any(name == "sit-out" for _, name in before.requests):
            return []  # The next deal announces it.
        return [prefs.words("guest-away", playing=now.playing), way_back]

    def handle_wait(self, wait: messages.Wait) -> Interruption | None:
        """The host decides for a guest who is away, so their screen must not begin a turn."""
        is_away = self._client.info.guest and self._own.playing != "self"
        return self._client.ready if is_away and isinstance(wait, messages.ToAct) else None

    def amend_model(self, model: TableModel) -> TableModel:
        note = why_waiting(self._table.words, self._status)
        return replace(model, status=note) if note else model

    def handle_command(self, command: Command) -> bool:
        """At the laptop the key keeps opening the cashier, unless somebody there is not playing."""
        info, own = self._client.info, self._own
        if not info.seats and (command in ACTIONS or command in AHEAD):
            self._ui.announcer.refuse(self._table.words("home-watching"))
            return True
        is_out = own.may_sit_down or any(name == "sit-out" for _, name in own.requests)
        if command is not Command.CASHIER or not (info.guest or is_out):
            return False
        self._ui.screens.open(Menu(self._ui, self._page))
        return True

    def pause_items(self) -> list[Item]:
        words, info, items = self._table.words, self._client.info, []
        if self._status.break_minutes and not info.guest:
            end = partial(self._send, messages.EndBreak(), "")
            items.append(Item(words("break-end"), choose=end))
        if info.guest or (info.seats and info.setup.cash):
            items.append(Item(words("home-title"), opens=submenu(self._page)))
        chat = partial(self._table.run_from_menu, Command.CHAT)
        return [*items, Item(words("chat-title"), choose=chat)]

    def _page(self) -> Page:
        words, info = self._table.words, self._client.info
        if len(info.seats) > 1:
            items = [
                Item(one_line(info.setup.players[seat].name), opens=submenu(self._seat_page, seat))
                for seat in info.seats
            ]
            return Page(words("home-title"), items)
        return self._seat_page(info.seats[0] if info.seats else None)

    def _seat_page(self, seat: int | None) -> Page:
        words, view = self._table.words, self._table.view
        # The table that has been told so far may not have a new seat yet.
        state = (
            view.table.seats[seat] if seat is not None and seat < len(view.table.seats) else None
        )
        if seat is not None and (state is None or state.place is None):
            items = self._playing_items(seat)
        elif state is None or state.place == LEFT:
            items = self._queue_items(seat)
        else:
            items = []
        if self._client.info.guest:
            items.append(Item(words("home-rename"), opens=self._name_entry))
        items.append(Item(words("label-back"), choose=self._ui.screens.close))
        return Page(words("home-title"), items, answers.my_result(words, view))

    def _playing_items(self, seat: int) -> list[Item]:
        words, own, info = self._table.words, self._own, self._client.info
        names: list[AheadRequest] = ["sit-out"]
        if info.setup.cash:
            names += ["top-up", "auto-top-up"]
        items = []
        for name in names:
            is_on = (seat, name) in own.requests or (name == "sit-out" and own.playing != "self")
            key = f"home-{name}-{'off' if is_on else 'on'}"
            done = f"{key}-done"
            if name == "sit-out" and is_on and not self._is_sitting_out(seat):
                key, done = "home-play-on", "home-playing-on"
            request = messages.RequestAhead(seat, name, not is_on)
            items.append(Item(words(key), choose=partial(self._send, request, done)))
        if (seat, "leave") in own.requests:
            stay = partial(self._send, messages.RequestAhead(seat, "leave", False), "home-staying")
            return [*items, Item(words("home-stay"), choose=stay)]
        return [*items, Item(words("page-leave"), opens=submenu(self._leaving_page, seat))]

    def _is_sitting_out(self, seat: int) -> bool:
        is_dealt_out = any(each.is_away for each in self._table.view.table.seats[seat : seat + 1])
        return is_dealt_out or self._own.playing != "self" or self._status.needs_players

    def _leaving_page(self, seat: int) -> Page:
        words = self._table.words
        leave = partial(self._send, messages.RequestAhead(seat, "leave", True), "home-leaving")
        items = [
            Item(words("home-stay"), choose=self._ui.screens.close),
            Item(words("page-leave"), choose=leave),
        ]
        is_cash = self._client.info.setup.cash
        return Page(
            words("page-leave"),
            items,
            words("home-leave-cash" if is_cash else "home-leave-forfeit"),
        )

    def _queue_items(self, seat: int | None) -> list[Item]:
        words, setup = self._table.words, self._client.info.setup
        if self._own.place_in_queue and not self._own.may_sit_down:
            request = messages.SitDown(is_on=False, seat=seat)
            return [
                Item(
                    words("home-leave-queue"), choose=partial(self._send, request, "home-watching")
                )
            ]
        if not self._own.may_sit_down:
            return [Item(words("home-no-seat"))]

        def sit_down(chips: int) -> None:
            self._send(messages.SitDown(chips, seat=seat), "")

        items = [
            Item(words("home-sit-down", chips=setup.stack), choose=partial(sit_down, setup.stack))
        ]
        if len(setup.buy_ins) > 1:
            label = words("home-sit-down-other")
            items.append(
                Item(label, opens=lambda ui: number_entry(ui, label, setup.buy_ins, sit_down))
            )
        return items

    def _name_entry(self, ui: Ui) -> TextEntry:
        def accept(name: str) -> str | None:
            if not name:
                return self._table.words("entry-empty")
            self._send(messages.Rename(name), "home-rename-asked")
            return None

        return name_entry(ui, self._table.words("home-rename"), accept)

    def _send(self, request: messages.AddOnRequest, confirmation: str) -> None:
        self._table.close_menus()
        self._client.send(request)
        if confirmation:
            self._ui.announcer.say(self._table.words(confirmation))
