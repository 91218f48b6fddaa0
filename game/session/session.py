"""Runs a game away from the frame: deals, lets the bots act, and saves before anything is told.

Whatever needs NumPy is imported where it is used, so that loading it never delays the first word.
"""

from collections import deque
from collections.abc import Callable
from concurrent.futures import Executor, Future
from dataclasses import dataclass, replace

from game.base.messages import Message
from game.bots.characters import STYLES, draw_newcomer
from game.bots.style import LEVELS, Style
from game.poker.actions import Action
from game.poker.cards import Cards
from game.poker.events import BoardDealt, PotWon, Showed
from game.poker.game import Game
from game.poker.limits import Telling
from game.poker.moments import Moment, gather
from game.poker.setup import GameRecord, Trade, random_stream
from game.poker.view import Beat, Snapshot, View
from game.session.keeping import Keeper

Step = Callable[[], list[Beat]]


@dataclass(frozen=True, slots=True)
class Progress:
    moments: list[Moment]
    notices: list[Message]


def _with_chances(moment: Moment) -> Moment:
    table = moment.after.table
    if not (isinstance(moment.event, Showed | BoardDealt) and table.is_showing_all_in):
        return moment
    from game.odds.equity import exact_equity

    shares = exact_equity(list(table.shown.values()), table.board, table.rules)
    return replace(moment, chances=tuple(zip(table.shown, shares, strict=True)))


class Session:
    """While ``is_busy`` the table is the background's, and nothing may be asked about it.

    When several people share the game, every moment is an onlooker's and holds no hidden card.
    """

    def __init__(self, record: GameRecord, background: Executor, keeper: Keeper) -> None:
        self.setup, self.keeper = record.setup, keeper
        self.is_new = not record.deck and record.standing.hand_number == 1
        self.is_only_watched = False
        self.decisions = record.decisions
        self._table = table = Game(record.setup, record.standing)
        self._background = background
        self._jobs: deque[Future[Progress]] = deque()

        beats = table.replay(record.deck, record.actions, record.trades) if record.deck else []
        self._happened = [beat.event for beat in beats]
        # A hand that had ended is picked up at its result, which may never have been heard.
        told = next((at for at, b in enumerate(beats) if isinstance(b.event, PotWon)), len(beats))
        self._untold = beats[told:]
        self._seat = self.setup.people[0]  # the table is seen from here
        self.opening_view = self._view_of(beats[told - 1].after if beats else table.snapshot())
        self._last_view = self.opening_view

    def _view_of(self, snapshot: Snapshot) -> View:
        shared = self.setup.is_shared
        cards = () if shared else self._table.hand.hole.get(self._seat, ())
        return View(snapshot, self._seat, cards, onlooker=shared)

    @property
    def is_busy(self) -> bool:
        return bool(self._jobs)

    @property
    def deciding(self) -> View | None:
        """With the cards of the person whose turn it is."""
        seat = self._table.hand.to_act
        return None if seat is None else self._table.view(seat)

    @property
    def offered(self) -> int | None:
        """A person with no chips, who must say whether to buy more."""
        return next(iter(self._table.offered), None)

    @property
    def is_over(self) -> bool:
        places = self._table.places
        if self.is_only_watched:
            return 1 in places
        return all(places[seat] is not None for seat in self.setup.people)

    def buyable(self, seat: int) -> range:
        return self._table.buyable(seat)

    def record(self) -> GameRecord:
        return replace(self._table.record(), decisions=self.decisions)

    def collect(self) -> Progress | None:
        return self._jobs.popleft().result() if self._jobs and self._jobs[0].done() else None

    def begin(self) -> None:
        self._then_bots((lambda: self._untold) if self._happened else self._deal)

    def act(self, view: View, action: Action) -> None:
        self._then_bots(lambda: self._take(view, action))

    def _take(self, view: View, action: Action) -> list[Beat]:
        if self.setup.coach and not self.setup.is_shared:  # a review would give cards away
            from game.bots import coach

            self.decisions = coach.weightiest((*self.decisions, coach.judge(view, action)))
        self._seat = view.seat
        self._last_view = self._view_of(view.table)
        return self._table.act(view.seat, action)

    def trade(self, trade: Trade) -> None:
        self._then_bots(lambda: self._table.trade(trade))

    def next_hand(self) -> None:
        self._then_bots(self._deal)

    def stop_between_hands(self) -> None:
        self._submit(self._clear)

    def change_telling(self, seat: int, telling: Telling) -> None:
        before = self.setup.telling
        tellings = (*before[:seat], telling, *before[seat + 1 :])
        self.setup = replace(self.setup, telling=tellings)

        def change() -> list[Beat]:
            self._table.setup = replace(self._table.setup, telling=tellings)
            return []

        self._submit(change)

    def discard_save(self) -> None:
        def discard() -> list[Beat]:
            self.keeper.discard_save()
            return []

        self._submit(discard)

    def watch_the_rest(self) -> None:
        """The people's game is over and counted, so nothing more is kept."""
        self.is_only_watched, self.keeper = True, Keeper()

    def _then_bots(self, step: Step) -> None:
        # Two jobs, so that the player's own action is told while the bots think.
        self._submit(step)
        self._submit(self._let_bots_act, counting=True)

    def _submit(self, step: Step, counting: bool = False) -> None:
        self._jobs.append(self._background.submit(self._run, step, counting))

    def _run(self, step: Step, counting: bool) -> Progress:
        before, table = self.record(), self._table
        beats = step()
        if beats is not self._untold:
            self._happened += [beat.event for beat in beats]
        if (record := self.record()) != before:
            self.keeper.save(record)
        if counting and table.hand_is_over:
            self.keeper.count_hand(table, self._happened)

        moments = gather(beats, self._last_view, self._view_of(self._last_view.table).cards)
        if self.setup.odds:
            moments = [_with_chances(moment) for moment in moments]
        if moments:
            self._last_view = moments[-1].after
        if table.hand.to_act in self.setup.people and (self.setup.odds or self.setup.coach):
            from game.bots import coach

            coach.advise(table.view(table.hand.to_act))  # remembered, so no frame works it out
        return Progress(moments, self.keeper.take_notices())

    def _clear(self) -> list[Beat]:
        if self._table.hand_is_over:
            self._table.clear_hand()
        self._happened = []
        return []

    def _deal(self) -> list[Beat]:
        self._clear()
        return self._table.start_hand(self.deck_for(self._table.standing.hand_number))

    def _let_bots_act(self) -> list[Beat]:
        table, people, beats = self._table, self.setup.people, []
        while (seat := table.hand.to_act) is not None and seat not in people:
            beats += table.act(seat, self.bot_action(table.view(seat)))
        for seat in [seat for seat in table.offered if seat not in people]:
            beats += table.trade(self._bot_trade(seat))
        return beats

    def _bot_trade(self, seat: int) -> Trade:
        """A bot always re-buys in a tournament, and at a cash table makes way for another."""
        table, newcomer = self._table, None
        if self.setup.cash:
            rng = random_stream(self.setup.seed, "newcomer", table.standing.hand_number, seat)
            newcomer = draw_newcomer(rng, [s.player for s in table.sitters], table.setup.players)
        return Trade(seat, table.buyable(seat)[-1], newcomer)

    def deck_for(self, hand_number: int) -> Cards:
        """Empty for a shuffled deck."""
        return ()

    def bot_action(self, view: View) -> Action:
        from game.bots.policy import decide

        table = view.table
        rng = random_stream(self.setup.seed, "bot", table.hand_number, len(table.history))
        style = LEVELS[self.setup.level] + STYLES.get(view.me.player.character or "", Style())
        return decide(view, rng, style)
