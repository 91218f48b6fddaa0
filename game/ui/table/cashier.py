"""Between hands: re-buying, topping up, and getting up from the table."""

from functools import partial

from game.poker.setup import Trade
from game.session.session import Session
from game.ui.commands import Command
from game.ui.core.entries import ask_number
from game.ui.core.menu import Item, Menu, Page
from game.ui.table.at_table import AtTable
from game.words.naming import subject


class Cashier:
    def __init__(self, table: AtTable, session: Session) -> None:
        self._app, self._table, self._session = table.app, table, session
        self._wanted = False

    @property
    def is_due(self) -> bool:
        return self._wanted or self._session.offered is not None

    def request(self) -> None:
        app = self._app
        if not self._session.setup.cash:
            app.refuse(app.words("cashier-none"))
            return
        self._wanted = not self._wanted
        app.say(app.words("cashier-wanted" if self._wanted else "cashier-not-wanted"))

    def open(self) -> None:
        seat = self._session.offered
        page = self._between_hands if seat is None else partial(self._offer, seat)
        self._app.open(Menu(self._app, page))

    def _who(self, seat: int) -> dict[str, str]:
        return subject(self._app.words, self._table.view, [seat])

    def _offer(self, seat: int) -> Page:
        words, session = self._app.words, self._session
        if session.setup.cash:
            intro, items = "", self._cash_items(seat)
        else:
            chips = session.buyable(seat)[0]
            intro = words("rebuys-left", count=self._table.view.table.seats[seat].rebuys_left)
            items = [
                Item(words("rebuy", chips=chips), choose=partial(self._trade, seat, chips)),
                Item(words("rebuy-decline"), choose=partial(self._trade, seat, 0)),
            ]
        pause = partial(self._table.run, Command.PAUSE)
        items.append(Item(words("command-pause"), choose=pause))
        return Page(words("out-of-chips", **self._who(seat)), items, intro, escape=pause)

    def _between_hands(self) -> Page:
        words, seats = self._app.words, self._table.view.table.seats
        items = [Item(words("cashier-deal"), choose=self._close)]
        for seat in self._session.setup.people:
            items += self._cash_items(seat) if seats[seat].place is None else []
        return Page(
            words("cashier-title"), items, self._table.answer(Command.MY_CHIPS), escape=self._close
        )

    def _cash_items(self, seat: int) -> list[Item]:
        app, words, who = self._app, self._app.words, self._who(seat)
        allowed, trade = self._session.buyable(seat), partial(self._trade, seat)
        items = (
            [Item(words("buy-most", chips=allowed[-1], **who), choose=partial(trade, allowed[-1]))]
            if allowed
            else []
        )
        if len(allowed) > 1:
            label = words("buy-other", **who)
            items.append(Item(label, choose=partial(ask_number, app, label, allowed, trade)))
        return [*items, Item(words("leave-table", **who), choose=partial(trade, 0))]

    def _close(self) -> None:
        self._wanted = False
        self._app.close()

    def _trade(self, seat: int, chips: int) -> None:
        self._wanted &= self._session.setup.is_shared  # someone else may be waiting too
        self._app.back_to(self._table, silently=True)
        self._app.narrator.drop_answers()
        self._session.trade(Trade(seat, chips))
