"""Runs a game away from the frame: deals, lets the bots act, and saves before anything is told.

Whatever needs NumPy is imported where it is used, so that loading it never delays the first word.
"""

from collections import deque
from collections.abc import Callable
from concurrent.futures import Executor, Future
from dataclasses import dataclass, replace

from game.bots.characters import STYLES
from game.bots.style import LEVELS, Style
from game.messages import Message, ProblemError
from game.poker.actions import Action
from game.poker.cards import Cards
from game.poker.events import BoardDealt, PotWon, Showed
from game.poker.moments import Moment, gather
from game.poker.setup import GameRecord, random_stream
from game.poker.table import Table
from game.poker.view import Beat, View
from game.storage.saves import Saves


@dataclass(frozen=True, slots=True)
class Progress:
    moments: list[Moment]
    problem: Message | None


def _with_chances(moment: Moment) -> Moment:
    table = moment.after.table
    if not (isinstance(moment.event, Showed | BoardDealt) and table.is_showing_all_in):
        return moment
    from game.odds.equity import exact_equity

    shares = exact_equity(list(table.shown.values()), table.board, table.rules)
    return replace(moment, chances=tuple(zip(table.shown, shares, strict=True)))


class Session:
    """Once it has begun, only the background touches the table while ``is_busy``."""

    def __init__(
        self, record: GameRecord, background: Executor, saves: Saves | None, slot: str
    ) -> None:
        self.setup = record.setup
        self.is_new = not record.deck and record.standing.hand_number == 1
        self.is_saved = True
        self.decisions = record.decisions
        self._table = Table(record.setup, record.standing)
        self._background, self._saves, self._slot = background, saves, slot
        self._seat = next(at for at, p in enumerate(self.setup.players) if p.character is None)
        self._jobs: deque[Future[Progress]] = deque()

        beats = self._table.replay(record.deck, record.actions) if record.deck else []
        self._in_hand = bool(beats)
        # A hand that had ended is picked up at its result, which may never have been heard.
        told = next((at for at, b in enumerate(beats) if isinstance(b.event, PotWon)), len(beats))
        view = self._table.view(self._seat)
        self._untold = beats[told:]
        self.opening_view = View(beats[told - 1].after, self._seat, view.cards) if beats else view
        self._last_view = self.opening_view

    @property
    def is_busy(self) -> bool:
        return bool(self._jobs)

    def collect(self) -> Progress | None:
        return self._jobs.popleft().result() if self._jobs and self._jobs[0].done() else None

    def begin(self) -> None:
        self._then_bots((lambda: self._untold) if self._in_hand else self._deal)

    def act(self, action: Action) -> None:
        self._then_bots(lambda: self._take(action))

    def _take(self, action: Action) -> list[Beat]:
        from game.bots import coach

        if self.setup.coach:
            made = coach.judge(self._last_view, action)
            self.decisions = coach.weightiest((*self.decisions, made))
        return self._table.act(self._seat, action)

    def next_hand(self) -> None:
        self._then_bots(self._deal)

    def stop_between_hands(self) -> None:
        self._submit(self._clear)

    def discard_save(self) -> None:
        self._jobs.append(self._background.submit(lambda: Progress([], self._store(None))))

    def _then_bots(self, step: Callable[[], list[Beat]]) -> None:
        # Two jobs, so that the player's own action is told while the bots think.
        self._submit(step)
        self._submit(self._let_bots_act)

    def _submit(self, step: Callable[[], list[Beat]]) -> None:
        self._jobs.append(self._background.submit(self._run, step))

    def _run(self, step: Callable[[], list[Beat]]) -> Progress:
        before = self._table.record()
        moments = gather(step(), self._last_view, self._table.hand.hole.get(self._seat, ()))
        if self.setup.odds:
            moments = [_with_chances(moment) for moment in moments]
        if moments:
            self._last_view = moments[-1].after
        if self._last_view.options and (self.setup.odds or self.setup.coach):
            from game.bots import coach

            coach.advise(self._last_view)  # it is remembered, so no frame has to work it out
        if (record := self._table.record()) == before:
            return Progress(moments, None)
        return Progress(moments, self._store(replace(record, decisions=self.decisions)))

    def _store(self, record: GameRecord | None) -> Message | None:
        try:
            if self._saves and record:
                self._saves.write(self._slot, record)
            elif self._saves:
                self._saves.delete(self._slot)
        except ProblemError as problem:
            self.is_saved = False
            return problem.message
        self.is_saved = True
        return None

    def _clear(self) -> list[Beat]:
        if self._table.hand_is_over:
            self._table.clear_hand()
        return []

    def _deal(self) -> list[Beat]:
        self._clear()
        return self._table.start_hand(self.deck_for(self._table.standing.hand_number))

    def _let_bots_act(self) -> list[Beat]:
        beats = []
        while (seat := self._table.hand.to_act) is not None and seat != self._seat:
            beats += self._table.act(seat, self.bot_action(self._table.view(seat)))
        return beats

    def deck_for(self, hand_number: int) -> Cards:
        """Empty for a shuffled deck."""
        return ()

    def bot_action(self, view: View) -> Action:
        from game.bots.policy import decide

        table = view.table
        rng = random_stream(self.setup.seed, "bot", table.hand_number, len(table.history))
        style = LEVELS[self.setup.level] + STYLES.get(view.me.player.character or "", Style())
        return decide(view, rng, style)
