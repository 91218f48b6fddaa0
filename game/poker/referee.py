"""Runs a game from its record. A mode that keeps more than chips has a referee of its own."""

from collections.abc import Callable

from game.poker.actions import Action, Use
from game.poker.cards import Cards
from game.poker.events import Event, PotWon
from game.poker.game import Game
from game.poker.record import GameRecord
from game.poker.setup import Trade
from game.poker.view import TableEvent, View

DeckSource = Callable[[int], Cards]  # It takes a hand's number, and returns its deck.


class Referee:
    """Each method that changes the game returns the events to announce, each with a snapshot."""

    def __init__(self, record: GameRecord, deck_for: DeckSource, watched: bool = True) -> None:
        self.game = Game.before_hand(record, watched)
        self.options, self.mode_state = record.options, record.mode_state
        self.happened: list[Event] = []  # This hand's events include any not announced.
        self._deck_for = deck_for

    def resume(self, record: GameRecord) -> list[TableEvent]:
        """Play the record's hand up to where it stopped."""
        if not record.deck:
            return []
        return self._note(
            self.game.replay(record.deck, record.actions, record.trades, record.is_shown)
        )

    def result_begins(self, table_events: list[TableEvent]) -> int:
        """Return how many of a hand's events come before its result."""
        return next(
            (at for at, each in enumerate(table_events) if isinstance(each.event, PotWon)),
            len(table_events),
        )

    def deal(self) -> list[TableEvent]:
        self.clear_hand()
        return self._note(self.game.start_hand(self._next_deck()))

    def _next_deck(self) -> Cards:
        return self._deck_for(self.game.standing.hand_number)

    def act(self, seat: int, action: Action) -> list[TableEvent]:
        return self._note(self.game.act(seat, action))

    def trade(self, trade: Trade) -> list[TableEvent]:
        return self._note(self.game.trade(trade))

    def show(self, seat: int) -> list[TableEvent]:
        """Show a hand that has won uncalled. Return no events if this seat has no such hand."""
        return self._note(self.game.show_uncalled()) if seat == self.game.may_show else []

    def use(self, use: Use) -> list[TableEvent]:
        """Use an item, such as a charm. Return no events if it cannot be used."""
        return []

    def clear_hand(self) -> None:
        if self.game.hand_is_over:
            self.game.clear_hand()
        self.happened = []

    def put_away(self) -> None:
        """End the table. From now on, ``record`` returns whatever follows it."""

    def _note(self, table_events: list[TableEvent]) -> list[TableEvent]:
        self.happened += [table_event.event for table_event in table_events]
        return table_events

    def record(self) -> GameRecord:
        return self.game.record(self.options, self.mode_state)

    def view(self, seat: int) -> View:
        return self.game.view(seat)

    def place_of(self, seat: int) -> int | None:
        """Return the seat's finishing place, or None if it is still playing."""
        return self.game.places[seat]

    @property
    def is_over(self) -> bool:
        return all(self.place_of(seat) is not None for seat in self.game.setup.people)

    @property
    def has_sequel(self) -> bool:
        """Whether the save is still needed after this table, as in an arcade run."""
        return False

    @property
    def is_nonstandard(self) -> bool:
        """Whether this hand is too unlike ordinary poker to count in the statistics."""
        return self.game.setup.rules.changes_the_deal

    @property
    def has_history(self) -> bool:
        """Whether PHH can tell this hand as it was played."""
        return not self.game.setup.rules.changes_the_deal
