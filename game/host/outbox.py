"""The host's end of a client's updates, which leaves out every card that it may not see."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import lru_cache
from queue import SimpleQueue

from game.host.messages import (
    Happened,
    HeldCards,
    OwnStatus,
    ResultsSoFar,
    ToAct,
    Update,
    Wait,
    Waiting,
)
from game.odds import equity
from game.poker.cards import Cards
from game.poker.events import BoardDealt, HoleCardsDealt, Showed
from game.poker.moments import Chances, Moment, gather
from game.poker.view import UNKNOWN_DECK, DeckKnowledge, Snapshot, TableEvent, View

ViewOf = Callable[[int], View]  # This returns what a seat knows now.


class Outbox:
    """Turns the game's events into the updates for a client that plays ``seats``.

    A client with one seat sees that seat's cards in its moments. A public client, such as a shared
    screen, is an onlooker, and so is a client with several seats or none. Its people's cards come
    only in ``held`` and in the ``ToAct`` of their turn.
    """

    view: View  # This is the view after the last moment that was sent.

    def __init__(
        self, view_of: ViewOf, is_public: bool = False, guest: str = "", answers_early: bool = False
    ) -> None:
        self.seats: tuple[int, ...] = ()
        self.guest = guest  # A guest's client follows this name from seat to seat.
        self.answers_early = answers_early  # It need not wait until its guest is called on.
        self._view_of, self._is_shared_screen = view_of, is_public
        self._own_status = OwnStatus()
        self._updates: SimpleQueue[Update] = SimpleQueue()
        self._results = ResultsSoFar()

    @property
    def _is_public(self) -> bool:
        return self._is_shared_screen or len(self.seats) != 1

    def take_seats(self, seats: tuple[int, ...], table: Snapshot) -> None:
        """Play these seats from now on, starting from this table."""
        self.seats = seats
        cards, glimpsed, deck = self._private_cards()
        cards = cards if table.cards_dealt else ()
        self.view = View(table, seats[0] if seats else 0, cards, self._is_public, glimpsed, deck)

    def put(self, update: Update) -> None:
        self._updates.put(update)

    def put_if_changed(self, status: OwnStatus) -> None:
        if status != self._own_status:
            self._own_status = status
            self.put(status)

    def take(self) -> list[Update]:
        """Return the updates since the last call. Any one thread may call this."""
        return [self._updates.get() for _ in range(self._updates.qsize())]

    def _private_cards(self) -> tuple[Cards, tuple[Cards, ...], DeckKnowledge]:
        if self._is_public:
            return (), (), UNKNOWN_DECK
        view = self._view_of(self.seats[0])
        return view.cards, view.glimpsed, view.deck

    def held(self) -> HeldCards:
        if not self._is_public:
            return ()
        return tuple((seat, self._view_of(seat).cards) for seat in self.seats)

    def follow(self, seat: int) -> None:
        """A shared screen shows the table from behind whichever of its people acted last."""
        if seat in self.seats:
            self.view = replace(self.view, seat=seat)

    def show(self, table_events: Sequence[TableEvent], with_odds: bool) -> None:
        allowed = [
            each for each in table_events if each.only_for is None or (each.only_for,) == self.seats
        ]
        if not allowed:
            return
        moments = gather(allowed, self.view, *self._private_cards())
        self.view = moments[-1].after
        if with_odds:
            moments = [_with_chances(moment) for moment in moments]
        is_deal = any(isinstance(moment.event, HoleCardsDealt) for moment in moments)
        self.put(Happened(tuple(moments), self.held() if is_deal else ()))

    def wait_for(self, wait: Wait, ticket: str, results: ResultsSoFar) -> None:
        """Send a wait, and before it the results if they have changed."""
        if results != self._results:
            self._results = results
            self.put(results)
        if isinstance(wait, ToAct) and wait.seat not in self.seats:
            wait = ToAct(wait.seat, None)
        self.put(Waiting(wait, ticket))


def _with_chances(moment: Moment) -> Moment:
    table = moment.after.table
    if isinstance(moment.event, Showed | BoardDealt) and table.is_showing_all_in:
        main, side = _chances(table, moment.after.coming)
        return replace(moment, chances=main, side_chances=side)
    return moment


@lru_cache(maxsize=4)  # There is one entry for each street, so all the outboxes share the work.
def _chances(table: Snapshot, coming: Cards) -> tuple[Chances, Chances]:
    return equity.pot_chances(table, table.shown, coming)
