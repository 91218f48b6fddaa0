"""The host of a table. It checks each client's requests, and decides when play goes on.

The first client is the owner: the screen of the computer that runs the host. Only the owner may
pause or stop the game, or set the rules for guests. The host deals on, or calls on a guest, only
when the owner has told everything so far.

Every other client is a guest's. It is known by the guest's name, and may come and go at any time.
"""

import time
from collections.abc import Callable
from dataclasses import replace
from functools import partial

from msgspec import structs

from game.base.workers import Workers
from game.host import messages
from game.host.clocks import HandClock
from game.host.driver import GameDriver, Job
from game.host.guests import GuestState
from game.host.live_game import LiveGame
from game.host.night_runner import NightRunner
from game.host.outbox import Outbox
from game.host.side_requests import RefusedError, SideRequests, require
from game.host.store import Store
from game.modes.mode import Mode
from game.poker.actions import CALL, FOLD, IllegalActionError, raise_to
from game.poker.record import GameRecord
from game.poker.setup import Trade


class Host:
    """The public methods return at once. The private ones run in jobs on the writing worker."""

    def __init__(
        self,
        record: GameRecord,
        mode: Mode,
        store: Store,
        workers: Workers,
        now: Callable[[], float] = time.monotonic,
    ) -> None:
        """``now`` gives the time in seconds, for the clocks."""
        self._store, self._workers, self._now = store, workers, now
        self._live = LiveGame(record, mode, store)
        self._driver = GameDriver(self._live, mode, workers, self._queue)
        self._guests = GuestState(self._live.game, record.mode_state)
        self._hand_clock = HandClock(now)
        self._night = NightRunner(self._live, self._guests, self._driver, self._hand_clock, now)
        self._side_requests = SideRequests(self._live, self._guests, self._hand_clock)
        self._is_on_worker = False  # From the first job on, only jobs may touch the game.
        self._owner_ready_for = ""  # The owner has told everything up to the wait with this ticket.
        self._status = messages.Status()
        # Each pair is an earlier ticket of this hand's end, and a seat that may still quote it.
        self._open_tickets: set[tuple[str, int]] = set()
        self._has_begun = False
        self._is_closed = False
        self._failure: Exception | None = None

    @property
    def record(self) -> GameRecord:
        """The game as it was last saved. It holds the deck, so no client may be given it."""
        return self._live.record

    def connect(self, *seats: int, is_public: bool = False) -> "LocalConnection":
        """Add the owner's client, which plays the people in these seats. Call this first."""
        assert not self._live.outboxes, "a table has only one owner"
        outbox = Outbox(self._live.referee.view, is_public)
        self._add(outbox, seats)
        return LocalConnection(self, outbox)

    def connect_guest(self, name: str, answers_early: bool = True) -> "LocalConnection":
        """Add a client for a guest, at any time. It plays the guest's seat, or else watches.

        Once play has begun, its first update comes when the worker is free. Unless it
        ``answers_early``, it may answer only after the owner has told everything before its turn.
        """
        outbox = Outbox(self._live.referee.view, guest=name, answers_early=answers_early)
        if self._is_on_worker:
            self._queue(partial(self._add, outbox, ()))
        else:
            self._add(outbox, ())
        return LocalConnection(self, outbox)

    def submit(self, outbox: Outbox, request: messages.Request) -> None:
        if self._is_closed:
            outbox.put(messages.Refused("wrong-moment"))
        elif isinstance(request, messages.OwnerPace | messages.Remark) and self._is_owner(outbox):
            # This skips the queue, so that a save or a slow bot does not hold the phones up.
            for other in self._live.outboxes[1:]:
                other.put(request)
        else:
            self._queue(partial(self._handle, outbox, request))

    def take_updates(self, outbox: Outbox) -> list[messages.Update]:
        """Return a client's updates. The owner calls this in every frame, which runs the clock.

        Only the owner is told of problems with the files, and has an unexpected error raised.
        """
        if not self._is_owner(outbox):
            return outbox.take()
        if self._status.break_minutes or (self._status.called and self._guests.rules.clock):
            self._queue(partial(self._run_clock, self._now()))
        if self._failure:
            raise self._failure
        return [*outbox.take(), *map(messages.Problem, self._store.take_notices())]

    def disconnect(self, outbox: Outbox) -> None:
        """When the owner leaves, queued requests are still carried out, but no bot acts again."""
        if self._is_owner(outbox):
            self._is_closed = True
            self._driver.close()
        else:
            self._queue(partial(self._live.remove_outbox, outbox))

    def _is_owner(self, outbox: Outbox) -> bool:
        return outbox is self._live.outboxes[0]

    def _queue(self, job: Job) -> None:
        def run() -> None:
            try:
                if self._failure is None:
                    job()
                    self._go_on_if_ready()
                    self._save_requests()
                    self._send_status()
            except Exception as error:
                self._failure = error

        self._is_on_worker = True
        self._workers.writing.submit(run)

    def _add(self, outbox: Outbox, seats: tuple[int, ...]) -> None:
        self._live.add_outbox(outbox, self._guests.seats_of(outbox.guest) or seats)
        if self._status != messages.Status():
            outbox.put(self._status)
        if self._guests.is_night:
            outbox.put_if_changed(self._guests.own_status(outbox, self._hand_clock.seconds))

    def _save_requests(self) -> None:
        referee = self._live.referee
        if (state := self._guests.stored_in(referee.mode_state)) != referee.mode_state:
            referee.mode_state = state
            self._live.save()

    def _send_status(self) -> None:
        guests, live, clock = self._guests, self._live, self._night.running_clock()
        is_between_hands = isinstance(live.wait, messages.HandEnded) and not live.wait.ends_game
        is_due = isinstance(live.wait, messages.HandEnded) and (
            guests.show_due() is not None or guests.trade_due() is not None
        )
        could_deal = is_between_hands and not is_due and self._is_all_told()
        status = messages.Status(
            is_paused=guests.is_paused,
            has_requests_due=is_due,
            called=clock.ticket if clock else "",
            seconds_left=clock.seconds_left(guests.rules.clock) if clock else 0,
            is_nearly_up=bool(clock and clock.is_nearly_up),
            break_minutes=self._hand_clock.break_minutes,
            needs_players=could_deal and self._night.needs_players(),
        )
        for outbox in live.outboxes:
            if status != self._status:
                outbox.put(status)
            if guests.is_night:
                outbox.put_if_changed(guests.own_status(outbox, self._hand_clock.seconds))
        self._status = status

    # Requests. Each is checked before anything changes.

    def _handle(self, outbox: Outbox, request: messages.Request) -> None:
        try:
            if isinstance(request, messages.Answer):
                self._take_answer(outbox, request)
            elif isinstance(request, messages.OwnerRequest):
                require(self._is_owner(outbox))
                self._obey_owner(request)
            elif isinstance(request, messages.Ready):
                self._note_ready(outbox, request)
            else:
                self._side_requests.handle(outbox, request)
        except RefusedError as error:
            outbox.put(structs.replace(error.refusal, ticket=self._ticket_of(request)))

    def _ticket_of(self, request: messages.Request) -> str:
        if isinstance(request, messages.Answer | messages.Ready):
            return request.ticket
        return self._live.ticket if isinstance(request, messages.Stop | messages.PlayOut) else ""

    def _take_answer(self, outbox: Outbox, answer: messages.Answer) -> None:
        """This is the only guard against an answer that is late, early or repeated."""
        live, referee, wait = self._live, self._live.referee, self._live.wait
        is_asked = (
            self._is_owner(outbox) or outbox.answers_early or self._status.called == live.ticket
        )
        is_open = (
            isinstance(answer, messages.Buy | messages.Show)
            and (answer.ticket, answer.seat) in self._open_tickets
        )
        if not (wait and is_asked and (answer.ticket == live.ticket or is_open)):
            raise RefusedError(messages.Refused("wrong-moment"))
        match answer, wait:
            case messages.Act(seat=seat, action=action), messages.ToAct() if seat == wait.seat:
                require(seat in outbox.seats and action in (FOLD, CALL, raise_to(action.to)))
                assert live.game.hand.options
                try:
                    live.game.hand.options.verify(action)
                except IllegalActionError as error:
                    raise RefusedError(
                        messages.Refused("illegal", error.rule, error.details)
                    ) from None
                self._guests.actions_ahead.pop(seat, None)
                self._driver.act_for_person(seat, action)
            case messages.UseItem(use=use), messages.ToAct():
                require(wait.seat in outbox.seats and use.card in (0, 1))
                self._driver.go_on(referee.use(use))
            case messages.Buy(seat=seat, chips=chips), messages.ToBuy() if seat == wait.seat:
                require(seat in outbox.seats and (chips == 0 or chips in wait.buyable))
                self._trade(Trade(seat, chips))
            case messages.Buy(seat=seat, chips=chips), messages.HandEnded(ends_game=False):
                require(seat in outbox.seats)
                may_leave = live.game.setup.cash and live.game.places[seat] is None
                require(chips in wait.buyable[seat] or (chips == 0 and may_leave))
                self._trade(Trade(seat, chips))
            case messages.Show(seat=seat), messages.HandEnded():
                require(seat in outbox.seats)
                self._show(seat)
            case _:
                raise RefusedError(messages.Refused("not-allowed"))

    def _obey_owner(self, request: messages.OwnerRequest) -> None:
        live, referee, wait = self._live, self._live.referee, self._live.wait
        match request:
            case messages.Pause():
                self._guests.is_paused = request.is_paused
                self._hand_clock.pause(request.is_paused)
            case messages.SetGuestRules():
                self._guests.rules = request
            case messages.RefuseName():
                live.send_to_guest(request.guest, messages.Refused("bad-name"))
            case messages.EndBreak():
                self._hand_clock.end_break()
            case messages.StopHints():
                referee.options = replace(referee.options, hints=False)
                live.publish()
            case messages.Stop():
                require(isinstance(wait, messages.HandEnded) and not wait.ends_game)
                self._guests.playing_last_hand.clear()
                self._night.change_seating()
                referee.clear_hand()
                self._driver.stop()
            case messages.PlayOut():
                game = live.game
                require(isinstance(wait, messages.Stopped) and game.hand_is_over)
                require(not game.setup.cash and 1 not in game.places)
                self._driver.play_out()

    def _note_ready(self, outbox: Outbox, request: messages.Ready) -> None:
        """Nothing waits for a guest's client. A guest's answer may have ended the wait already."""
        if self._is_owner(outbox) and request.ticket == self._live.ticket:
            self._owner_ready_for = request.ticket

    # Moving the game on. After every job, the host checks whether play can continue.

    def _is_all_told(self) -> bool:
        """Return whether the owner is ready, or else is the one who must decide."""
        live, wait = self._live, self._live.wait
        deciding = wait.seat if isinstance(wait, messages.ToAct | messages.ToBuy) else None
        return self._owner_ready_for == live.ticket or deciding in live.outboxes[0].seats

    def _go_on_if_ready(self) -> None:
        live, wait, guests = self._live, self._live.wait, self._guests
        if guests.is_paused or not self._is_all_told():
            return
        if not self._has_begun:
            self._has_begun = True
            if not live.referee.happened:
                self._guests.forget_all("show")
            self._driver.begin()
        elif isinstance(wait, messages.HandEnded):
            self._end_hand(wait)
        elif isinstance(wait, messages.ToBuy) and (trade := guests.rebuy_for(wait)):
            self._trade(trade)
        elif isinstance(wait, messages.ToAct | messages.ToBuy) and wait.seat in guests.seats:
            self._night.serve_guest(wait)

    def _end_hand(self, wait: messages.HandEnded) -> None:
        """Finish the game, or carry out one request that was made ahead, or deal the next hand."""
        live = self._live
        self._guests.playing_last_hand.clear()
        if wait.ends_game:
            live.put_away()
            self._driver.stop()
        elif (seat := self._guests.show_due()) is not None:
            self._show(seat)
            self._guests.ahead.discard((seat, "show"))
        elif trade := self._guests.trade_due():
            self._trade(trade)
        else:
            self._hand_clock.start_break_if_due(live.game)
            if not (self._hand_clock.break_minutes or self._night.needs_players()):
                self._deal()

    def _deal(self) -> None:
        self._guests.forget_all("show")
        self._guests.forget_all("top-up")  # Whoever still wants one had a full stack.
        self._open_tickets.clear()
        self._night.change_seating()
        self._driver.go_on(self._live.referee.deal())

    def _run_clock(self, now: float) -> None:
        if trade := self._night.run_clock(now):
            self._trade(trade)

    def _keep_ticket_for_others(self, seat: int) -> None:
        """One seat's answer ends the wait at a hand's end, but another's may be on its way."""
        live = self._live
        if isinstance(live.wait, messages.HandEnded):
            self._open_tickets |= {(live.ticket, each) for each in live.game.setup.people}
            self._open_tickets = {pair for pair in self._open_tickets if pair[1] != seat}

    def _show(self, seat: int) -> None:
        self._keep_ticket_for_others(seat)
        self._driver.go_on(self._live.referee.show(seat))

    def _trade(self, trade: Trade) -> None:
        self._keep_ticket_for_others(trade.seat)
        self._driver.go_on(self._live.referee.trade(trade))
        # The trade is saved by now, so a request that a restart repeats can no longer be lost.
        self._guests.note_trade(trade)


class LocalConnection:
    """A connection to a host in the same process. Messages pass without being serialised."""

    def __init__(self, host: Host, outbox: Outbox) -> None:
        self._host, self._outbox = host, outbox

    def send(self, request: messages.Request) -> None:
        self._host.submit(self._outbox, request)

    def receive(self) -> list[messages.Update]:
        return self._host.take_updates(self._outbox)

    def close(self) -> None:
        self._host.disconnect(self._outbox)
