"""The menus for re-buying, topping up and leaving the table between hands."""

from collections.abc import Callable
from functools import partial

from game.host.messages import HandEnded, ToBuy, Wait
from game.ui.commands import Command
from game.ui.core.entries import number_entry
from game.ui.core.menu import Item, Menu, Page
from game.ui.table.addon import AddOn, AddOnOrder, Interruption, Table
from game.words import answers
from game.words.naming import subject


class Cashier(AddOn):
    order = AddOnOrder.CASHIER

    def __init__(self, table: Table) -> None:
        self._table, self._ui = table, table.ui
        self._cash = table.client.info.setup.cash
        self._wanted = False

    def introduction(self, lines: list[str]) -> list[str]:
        info = self._table.client.info
        if info.guest or not (self._cash and info.is_new):
            return lines
        prefs = self._ui.prefs
        hint = "cashier-key-to-leave" if self._cash.is_one_buy_in else "cashier-key"
        return [*lines, prefs.words(hint, key=prefs.key_for(Command.CASHIER))]

    def handle_command(self, command: Command) -> bool:
        if not (self._cash and command is Command.CASHIER):
            return False
        self._wanted = not self._wanted
        words = self._table.words
        self._ui.announcer.say(words("cashier-wanted" if self._wanted else "cashier-not-wanted"))
        return True

    def pause_items(self) -> list[Item]:
        if self._table.client.info.guest:  # A guest's seat has a menu of its own.
            return []
        ask = partial(self._table.run_from_menu, Command.CASHIER)
        return [Item(self._table.words("command-cashier"), choose=ask)] if self._cash else []

    def handle_wait(self, wait: Wait) -> Interruption | None:
        if isinstance(wait, ToBuy) and wait.seat in self._table.client.info.seats:
            return partial(self._open, partial(self._out_of_chips_page, wait))
        if isinstance(wait, HandEnded) and self._wanted:
            return partial(self._open, partial(self._between_hands_page, wait))
        return None

    def _open(self, page: Callable[[], Page]) -> None:
        self._ui.screens.open(Menu(self._ui, page))

    def _who(self, seat: int) -> dict[str, str]:
        return subject(self._table.words, self._table.view, [seat])

    def _out_of_chips_page(self, wait: ToBuy) -> Page:
        words, seat = self._table.words, wait.seat
        if self._cash:
            intro, items = "", self._cash_items(seat, wait.buyable)
        else:
            chips = wait.buyable[0]
            intro = words("rebuys-left", count=self._table.view.table.seats[seat].rebuys_left)
            items = [
                Item(words("rebuy", chips=chips), choose=partial(self._trade, seat, chips)),
                Item(words("rebuy-decline"), choose=partial(self._trade, seat, 0)),
            ]
        pause = partial(self._table.run, Command.PAUSE)
        items.append(Item(words("command-pause"), choose=pause))
        return Page(words("out-of-chips", **self._who(seat)), items, intro, escape=pause)

    def _between_hands_page(self, wait: HandEnded) -> Page:
        table, words = self._table, self._table.words
        items = [Item(words("cashier-deal"), choose=self._close)]
        for seat in table.client.info.seats:
            if table.view.table.seats[seat].place is None:
                items += self._cash_items(seat, wait.buyable[seat])
        chips = answers.my_chips(words, table.view)
        return Page(words("cashier-title"), items, chips, escape=self._close)

    def _cash_items(self, seat: int, buyable: range) -> list[Item]:
        words, who, trade = self._table.words, self._who(seat), partial(self._trade, seat)
        items = []
        if buyable:
            most = buyable[-1]
            items.append(Item(words("buy-most", chips=most, **who), choose=partial(trade, most)))
        if len(buyable) > 1:
            label = words("buy-other", **who)
            items.append(Item(label, opens=lambda ui: number_entry(ui, label, buyable, trade)))
        return [*items, Item(words("leave-table", **who), choose=partial(trade, 0))]

    def _close(self) -> None:
        self._wanted = False
        self._ui.screens.close()

    def _trade(self, seat: int, chips: int) -> None:
        client = self._table.client
        # On a shared screen the cashier stays open, because someone else may be waiting too.
        if len(client.info.seats) <= 1:
            self._wanted = False
        self._table.close_menus()
        client.buy(seat, chips)
