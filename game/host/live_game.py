"""The game in play, with its save and its outboxes. A change is saved before it is sent."""

from collections.abc import Sequence
from dataclasses import replace
from datetime import UTC, datetime

from game.arcade.run import ME, Run
from game.histories.writing import hand_text
from game.host import messages
from game.host.outbox import Outbox
from game.host.store import Store
from game.modes.mode import Mode
from game.poker.advice import Advice
from game.poker.game import Game
from game.poker.record import GameRecord
from game.poker.view import TableEvent
from game.storage.mode_states import NightState


class LiveGame:
    """Once play has begun, only the writing worker may use this, apart from reading ``record``."""

    def __init__(self, record: GameRecord, mode: Mode, store: Store) -> None:
        self.referee = mode.new_referee()
        self.record = record  # This is the game as it was last saved.
        self.outboxes: list[Outbox] = []  # The first is the owner's.
        self.wait: messages.Wait | None = None  # This is None while the game goes on by itself.
        self.ticket = messages.FIRST_TICKET  # This names the latest wait.
        self._mode, self._store = mode, store
        self._earned, self._is_counted = messages.Earned(), True
        self._has_save = True
        self._waits = 0
        table_events = self.referee.resume(record)
        # A hand that had ended is resumed at its result, which may never have been heard.
        told = self.referee.result_begins(table_events)
        self.unpublished = table_events[told:]
        # This is the table after the last event that was sent.
        self._table = table_events[told - 1].after if table_events else self.game.snapshot()
        self._events_sent = 0
        self._new_seats: dict[Outbox, tuple[int, ...]] = {}

    @property
    def game(self) -> Game:
        return self.referee.game

    def add_outbox(self, outbox: Outbox, seats: tuple[int, ...]) -> None:
        """Bring a new client up to date, even in the middle of a hand."""
        outbox.take_seats(seats, self._table)
        outbox.put(self._info_for(outbox))
        self.outboxes.append(outbox)
        if self.wait and self.game.hand_is_over:
            self._send_history([outbox])
        if self.wait:
            self._send_result(outbox)
            outbox.wait_for(self.wait, self.ticket, self._public_results())

    def remove_outbox(self, outbox: Outbox) -> None:
        """The guest's seat is still waited for, as their link may have dropped for a moment."""
        self.outboxes = [other for other in self.outboxes if other is not outbox]

    def _info_for(self, outbox: Outbox) -> messages.TableInfo:
        record, state = self.record, self.record.mode_state
        if isinstance(state, Run) and ME not in outbox.seats:
            state = state.for_onlookers()
        if isinstance(state, NightState):  # Each client hears only of its own requests.
            state = replace(state, requests=(), queue=())
        return messages.TableInfo(
            record.setup,
            record.options,
            state,
            outbox.seats,
            outbox.view,
            outbox.held(),
            is_new=not record.deck and record.standing.hand_number == 1,
            is_mid_hand=bool(record.deck),
            is_saved=self._store.writes_files,
            guest=outbox.guest,
            events_before=self._events_sent,
        )

    def reseat(self, seats: dict[Outbox, tuple[int, ...]]) -> None:
        """Give every client these seats, when the hand that is about to be dealt is published."""
        self._new_seats = seats

    def note(self, table_events: Sequence[TableEvent]) -> None:
        """Keep what the referee has done until it is published. This ends the wait."""
        self.unpublished += table_events
        self.wait = None

    def save(self) -> None:
        record = self.referee.record()
        if record != self.record:
            if self._has_save:
                self._store.save(record)
            self.record = record

    def publish(self) -> None:
        """Save whatever has changed, and then send every client what has happened."""
        self.save()
        table_events, self.unpublished = self.unpublished, []
        if table_events:
            for outbox, seats in self._new_seats.items():
                # The two views of a moment must agree on the seats, so the new ones start here.
                outbox.take_seats(seats, table_events[0].after)
                outbox.put(self._info_for(outbox))
            self._table, self._new_seats = table_events[-1].after, {}
            self._events_sent += len(table_events)
        # The owner goes last, so the others have each moment before the owner reports telling it.
        for outbox in reversed(self.outboxes):
            outbox.show(table_events, with_odds=self.record.options.odds)

    def count_hand(self) -> None:
        self._earned += self._store.count_hand(self.referee, self._mode)
        self._is_counted = self._store.is_counted
        self._send_history(self.outboxes)

    def _send_history(self, outboxes: list[Outbox]) -> None:
        """Send each guest the finished hand, as they saw it."""
        game, happened = self.game, self.referee.happened
        kind = "cash" if game.setup.cash else "tournament"
        for position, seat in enumerate(game.hand.order if happened else ()):
            if readers := [each for each in outboxes if each.guest and seat in each.seats]:
                text = hand_text(game, happened, datetime.now(UTC), kind, reader=seat)
                for outbox in readers:
                    outbox.put(messages.HandHistory(text, position, game.standing.hand_number))

    def _send_result(self, outbox: Outbox) -> None:
        game, wait = self.game, self.wait
        # Someone who has left a cash table may yet sit down again.
        is_final = isinstance(wait, messages.HandEnded) and (wait.ends_game or not game.setup.cash)
        for seat in outbox.seats if is_final and outbox.guest else ():
            if (place := game.places[seat]) is not None:
                outbox.put(messages.FinalResult(place, game.snapshot().seats[seat].profit))

    def put_away(self) -> None:
        """End the game at this table. Its save is deleted, or becomes that of what follows."""
        if not self.referee.has_sequel:
            self._store.discard_save()
            self._has_save = False
        self.referee.put_away()

    def stop_saving(self) -> None:
        self._store = Store()

    def wait_for(self, wait: messages.Wait) -> None:
        """Stop for this wait, and send it to every client under a new ticket.

        A decision's ticket names its place in the game, so it means the same after a restart.
        """
        self.wait, self._waits = wait, self._waits + 1
        if isinstance(wait, messages.ToAct | messages.ToBuy):
            game = self.game
            self.ticket = f"{game.standing.hand_number}.{len(game.hand.history)}.{wait.seat}"
        else:
            self.ticket = str(self._waits)
        owner, *others = self.outboxes
        for outbox in others:
            self._send_result(outbox)
            outbox.wait_for(wait, self.ticket, self._public_results())
        results = messages.ResultsSoFar(self._earned, self._is_counted)
        owner.wait_for(wait, self.ticket, results)

    def _public_results(self) -> messages.ResultsSoFar:
        """Awards are announced to the whole table. The career is the owner's."""
        return messages.ResultsSoFar(messages.Earned(awards=self._earned.awards))

    def advise(self, wait: messages.ToAct, advice: Advice) -> None:
        """Send the coach's advice for a turn, unless that turn is already over."""
        if wait is self.wait:
            self.wait = messages.ToAct(wait.seat, wait.view, advice)  # A guest may reconnect.
            self.send_to(wait.seat, messages.Advised(advice))

    def send_to(self, seat: int, update: messages.Update) -> None:
        for outbox in self.outboxes:
            if seat in outbox.seats:
                outbox.put(update)

    def send_to_guest(self, name: str, update: messages.Update) -> None:
        for outbox in self.outboxes:
            if outbox.guest == name:
                outbox.put(update)
