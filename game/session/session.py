"""Runs one game away from the frame, from each command to the next thing that it must wait for."""

import time
from collections.abc import Callable, Sequence
from concurrent.futures import FIRST_COMPLETED, Future, InvalidStateError, wait
from contextlib import suppress
from dataclasses import replace
from functools import partial
from typing import Any, TypeVar

from game.base.messages import Message
from game.base.workers import Workers
from game.bots import coach
from game.modes.mode import Mode
from game.poker.actions import Action
from game.poker.limits import Telling
from game.poker.moments import may_be_joined
from game.poker.setup import GameRecord, Trade
from game.session.controllers import Controller, controllers_for
from game.session.keeping import Keeper
from game.session.kept_game import KeptGame
from game.session.updates import HandEnded, Ledger, Stopped, ToAct, ToBuy
from game.session.viewers import Viewer

Result = TypeVar("Result")


class Session:
    """The public methods return at once. The private ones run on the writing worker."""

    def __init__(
        self,
        record: GameRecord,
        mode: Mode,
        keeper: Keeper,
        workers: Workers,
        controllers: Sequence[Controller] = (),
    ) -> None:
        self.is_new = not record.deck and record.standing.hand_number == 1
        self.is_kept = keeper.is_saved  # False for a game that was never meant to be saved
        self._mode, self._workers, self._keeper = mode, workers, keeper
        self._controllers = controllers or controllers_for(record.setup, mode, workers.thinking)
        self._kept = KeptGame(record, mode, keeper)
        self._is_playing_out = False
        self._closed: Future[None] = Future()
        self._failure: Exception | None = None

    @property
    def ledger(self) -> Ledger:
        """It is at least as new as any update that a viewer has been given."""
        return self._kept.ledger

    def add_viewer(self, *seats: int) -> Viewer:
        """A viewer who speaks for the people in these seats. Add them all before ``begin``."""
        return self._kept.add_viewer(seats)

    def take_notices(self) -> list[Message]:
        """Problems with the files since the last call. An unexpected error is raised here."""
        if self._failure:
            raise self._failure
        return self._keeper.take_notices()

    def begin(self) -> None:
        self._play(lambda: None if self._kept.has_dealt else self._kept.deal())

    def act(self, seat: int, action: Action) -> None:
        self._play(partial(self._kept.act_for_person, seat, action))

    def trade(self, trade: Trade) -> None:
        self._play(partial(self._kept.trade, trade))

    def next_hand(self) -> None:
        self._play(self._kept.deal)

    def play_out(self) -> None:
        """Go on until there is a winner, after the last person is out. Nothing more is kept."""
        self._play(self._stop_keeping)

    def stop_between_hands(self) -> None:
        self._submit(partial(self._stop, self._kept.clear_hand))

    def finish(self) -> None:
        self._submit(partial(self._stop, self._kept.discard_save))

    def change_telling(self, telling: tuple[Telling, ...]) -> None:
        self._submit(partial(self._set_telling, telling))

    def close(self) -> None:
        """Commands already given are still carried out and saved, but no bot is waited for."""
        with suppress(InvalidStateError):
            self._closed.set_result(None)

    def _submit(self, step: Callable[[], None]) -> None:
        def run() -> None:
            try:
                if self._failure is None:
                    step()
            except Exception as error:
                self._failure = error

        self._workers.writing.submit(run)

    def _play(self, change: Callable[[], None]) -> None:
        def step() -> None:
            change()
            self._go_on()

        self._submit(step)

    def _when_done(self, thought: Future[Result], then: Callable[[Result], None]) -> None:
        def step() -> None:
            if not self._closed.done():  # the save may belong to a newer session by now
                then(thought.result())

        thought.add_done_callback(lambda _: self._submit(step))

    def _go_on(self) -> None:
        """Let bots and scripts act, until one is slow, a person is needed or the hand is over."""
        kept, patience = self._kept, self._workers.patience
        kept.tell()
        while (seat := kept.game.hand.to_act) is not None:
            thought = self._controllers[seat].ask(kept.game.view(seat))
            if thought is None:
                self._wait_for_person(seat)
                return
            if not (kept.last_untold and may_be_joined(kept.last_untold.event)):
                kept.tell()
                patience = self._workers.patience
            patience -= self._wait_briefly(thought, patience)
            if not thought.done() or self._closed.done():
                kept.tell()
                self._when_done(thought, partial(self._take_slow_action, seat))
                return
            kept.act(seat, thought.result())
        self._end_hand()

    def _wait_briefly(self, thought: Future[Action], seconds: float) -> float:
        """Gives the time that it took."""
        started = time.monotonic()
        futures: list[Future[Any]] = [thought, self._closed]
        wait(futures, max(0.0, seconds), FIRST_COMPLETED)
        return time.monotonic() - started

    def _take_slow_action(self, seat: int, action: Action) -> None:
        self._kept.act(seat, action)
        self._go_on()

    def _wait_for_person(self, seat: int) -> None:
        kept, view = self._kept, self._kept.game.view(seat)
        kept.tell()
        if kept.game.setup.odds or kept.game.setup.coach:
            # The coach remembers its advice, so that no frame has to work it out.
            advice = self._workers.thinking.submit(coach.advise, view)
            self._when_done(advice, lambda _: kept.wait_for(ToAct(seat, view)))
        else:
            kept.wait_for(ToAct(seat, view))

    def _end_hand(self) -> None:
        kept, game = self._kept, self._kept.game
        for seat in [seat for seat in game.offered if seat not in game.setup.people]:
            kept.trade(self._mode.refill(game, seat))
        kept.tell()
        kept.count_hand()
        if game.offered:
            kept.wait_for(ToBuy(game.offered[0], game.buyable(game.offered[0])))
        else:
            buyable = tuple(map(game.buyable, range(len(game.places))))
            kept.wait_for(HandEnded(buyable, ends_game=self._is_over()))

    def _is_over(self) -> bool:
        game = self._kept.game
        if self._is_playing_out:
            return 1 in game.places
        people_are_out = all(game.places[seat] is not None for seat in game.setup.people)
        return people_are_out or game.standing.hand_number == self._mode.last_hand

    def _stop_keeping(self) -> None:
        self._is_playing_out = True
        self._kept.stop_keeping()

    def _stop(self, last_change: Callable[[], None]) -> None:
        last_change()
        self._kept.tell()
        self._kept.wait_for(Stopped())

    def _set_telling(self, telling: tuple[Telling, ...]) -> None:
        self._kept.game.setup = replace(self._kept.game.setup, telling=telling)
        self._kept.tell()
