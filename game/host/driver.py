"""Moves a game on from each person's answer to the next wait. It asks the bots and the coach."""

import time
from collections.abc import Callable
from concurrent.futures import FIRST_COMPLETED, Future, InvalidStateError
from concurrent.futures import wait as wait_for_futures
from contextlib import suppress
from functools import partial
from typing import Any, TypeVar

from game.base.workers import Workers
from game.bots import coach, policy
from game.host.live_game import LiveGame
from game.host.messages import HandEnded, Stopped, ToAct, ToBuy
from game.modes.mode import Mode
from game.poker.actions import Action
from game.poker.moments import may_be_joined
from game.poker.view import TableEvent, View

Result = TypeVar("Result")
Job = Callable[[], None]


class GameDriver:
    """Every method but ``close`` runs on the writing worker, to which ``queue`` adds a job."""

    def __init__(
        self, live: LiveGame, mode: Mode, workers: Workers, queue: Callable[[Job], None]
    ) -> None:
        self._live, self._referee, self._mode = live, live.referee, mode
        self._workers, self._queue = workers, queue
        self._is_playing_out = False
        self._closed: Future[None] = Future()

    def close(self) -> None:
        """Stop the bots from acting any more."""
        with suppress(InvalidStateError):
            self._closed.set_result(None)

    def begin(self) -> None:
        """Deal the first hand, or go on with the one that was saved."""
        self.go_on([] if self._referee.happened else self._referee.deal())

    def act_for_person(self, seat: int, action: Action) -> None:
        live = self._live
        live.note(self._referee.act(seat, action))
        for outbox in live.outboxes:
            outbox.follow(seat)
        self._ask_next()

    def let_bot_act_for(self, seat: int) -> None:
        self._live.wait = None
        self._queue_after(self._ask_bot(seat), partial(self.act_for_person, seat))

    def go_on(self, table_events: list[TableEvent]) -> None:
        """Go on from what the referee has just done."""
        self._live.note(table_events)
        self._ask_next()

    def play_out(self) -> None:
        self._is_playing_out = True
        self._live.stop_saving()
        self.go_on([])

    def stop(self) -> None:
        self._live.publish()
        self._live.wait_for(Stopped())

    def _queue_after(self, thought: Future[Result], job: Callable[[Result], object]) -> None:
        def run() -> None:
            if not self._closed.done():  # After closing, the save may belong to a newer host.
                job(thought.result())

        thought.add_done_callback(lambda _: self._queue(run))

    def _ask_next(self) -> None:
        """Publish what has happened, and ask for whatever the game needs next."""
        seat, options = self._live.game.hand.to_act, self._referee.options
        if seat is None:
            self._end_hand()
            return
        self._live.publish()
        if self._closed.done():
            return
        if thought := self._ask_script_or_bot(seat):
            self._take_when_decided(seat, thought)
        elif options.coach or options.odds:  # The advice includes the odds.
            self._ask_with_advice(self._referee.view(seat))
        else:
            self._live.wait_for(ToAct(seat, self._referee.view(seat)))

    def _ask_script_or_bot(self, seat: int) -> Future[Action] | None:
        """Return the seat's action to come, or None if a person decides for it."""
        if script := self._mode.scripts.get(seat):
            decided: Future[Action] = Future()
            decided.set_result(script(self._referee.view(seat)))
            return decided
        return None if seat in self._live.game.setup.people else self._ask_bot(seat)

    def _ask_bot(self, seat: int) -> Future[Action]:
        view, seed, level = (
            self._referee.view(seat),
            self._live.game.seed,
            self._referee.options.level,
        )
        return self._workers.thinking.submit(policy.decide_in_character, view, seed, level)

    def _ask_with_advice(self, view: View) -> None:
        live, level = self._live, self._referee.options.level
        advise = coach.advise if self._mode.coach_solves else coach.estimate
        advice = self._workers.thinking.submit(advise, view, level)
        if coach.heads_up_to_solve(view, level) and not advice.done():
            # A turn never waits for a solve, so its advice follows in an update of its own.
            turn = ToAct(view.seat, view, awaits_advice=True)
            live.wait_for(turn)
            self._queue_after(advice, partial(live.advise, turn))
        else:
            self._queue_after(advice, lambda given: live.wait_for(ToAct(view.seat, view, given)))

    def _take_when_decided(self, seat: int, thought: Future[Action]) -> None:
        deadline = time.monotonic() + self._workers.patience
        self._queue_after(thought, partial(self._take_actions, deadline, seat))

    def _take_actions(self, deadline: float, seat: int, action: Action) -> None:
        """Take a bot's action and, until the deadline, those that may be told together with it."""
        live = self._live
        live.note(self._referee.act(seat, action))
        while live.unpublished and may_be_joined(live.unpublished[-1].event):
            following = live.game.hand.to_act
            assert following is not None  # Otherwise the round's end would be the last event.
            thought = self._ask_script_or_bot(following)
            if thought is None:
                break
            futures: list[Future[Any]] = [thought, self._closed]
            wait_for_futures(futures, max(0.0, deadline - time.monotonic()), FIRST_COMPLETED)
            if not thought.done():
                self._take_when_decided(following, thought)
                live.publish()
                return
            live.note(self._referee.act(following, thought.result()))
        self._ask_next()

    def _end_hand(self) -> None:
        """Let the bots buy chips, count the hand, and wait for a re-buy or for the next deal."""
        live, game = self._live, self._live.game
        for seat in [seat for seat in game.offered if seat not in game.setup.people]:
            live.note(self._referee.trade(self._mode.refill(game, seat)))
        for trade in self._mode.top_ups(game):
            live.note(self._referee.trade(trade))
        live.publish()
        live.count_hand()
        if game.offered:
            live.wait_for(ToBuy(game.offered[0], game.buyable(game.offered[0])))
        else:
            buyable = tuple(map(game.buyable, range(len(game.places))))
            live.wait_for(HandEnded(buyable, ends_game=self._is_over()))

    def _is_over(self) -> bool:
        game = self._live.game
        if self._is_playing_out:
            return 1 in game.places
        return self._referee.is_over or game.standing.hand_number == self._mode.last_hand
