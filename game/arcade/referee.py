"""Runs one arcade table, and chooses which of its events the player is told."""

from dataclasses import replace

from game.arcade import dealing, progression
from game.arcade.charms import CHARMS, is_usable
from game.arcade.facts import facts_of, rivals_of
from game.arcade.powers import PowerUse, cards_seen, swap_with_sleeve
from game.arcade.run import (
    ME,
    SLEEVE,
    CountingUp,
    HandBegan,
    Restacked,
    Run,
    RunRecord,
    Scored,
    TableEnded,
    TurnedOver,
    Used,
)
from game.arcade.scoring import score_hand
from game.arcade.twists import twist_of
from game.poker import events
from game.poker.actions import Use
from game.poker.cards import Cards
from game.poker.game import Game
from game.poker.habits import after_hand
from game.poker.hand import Hand
from game.poker.record import GameRecord
from game.poker.referee import DeckSource, Referee
from game.poker.setup import Standing
from game.poker.stakes import next_positions
from game.poker.view import DeckKnowledge, Snapshot, TableEvent, View

_NOTORIETY = 4


class HandEventFilter:
    def __init__(self) -> None:
        # This snapshot stays in view while the others play on.
        self._table_at_fold: Snapshot | None = None

    def instead_of(self, table_event: TableEvent, run: Run) -> list[TableEvent]:
        """Return the events to tell in place of this one, which may be none."""
        match event := table_event.event:
            case events.HandStarted():
                ante_rose = twist_of(run).ante_rises and run.hands_played > 0
                started = TableEvent(events.HandStarted(ante_rose), table_event.after)
                return [started, TableEvent(HandBegan(run), table_event.after, ME)]
            case events.GameWon():
                return []  # Only TableEnded says who has won or lost.
            case events.PlayerOut():
                if event.seat == ME:
                    return []
                return [TableEvent(event, self._table_at_fold or table_event.after)]
            case _ if self._table_at_fold:
                return []
            case events.Acted(move=events.Move.FOLD) if (
                event.seat == ME and table_event.after.live[1:]
            ):
                self._table_at_fold = replace(table_event.after, waiting=(), options=None)
                return [TableEvent(event, self._table_at_fold)]
        return [table_event]

    def closing(
        self, table: Snapshot, hand: Hand, scored: Scored, last: events.ModeEvent | None
    ) -> list[TableEvent]:
        """Return the events that turn the cards over and count the score, then ``last`` if any."""
        table = self._table_at_fold or table
        seats = tuple(
            replace(seat, exposed=hand.hole.get(at, ()), place=seat.place if at else None)
            for at, seat in enumerate(table.seats)
        )
        table = replace(table, seats=seats)
        turned = TurnedOver(rivals_of(hand), scored.run.last_cards, "bad-folds" in scored.deeds)
        counting = CountingUp(scored.tally) if scored.outcome == "won" else None
        own = [TableEvent(event, table, ME) for event in (counting, scored, last) if event]
        return [TableEvent(turned, table), *own]


def _with_knowledge(view: View, run: Run) -> View:
    """Add what the sleeve and the charms have shown, for the odds and the coach to allow for."""
    glimpsed: dict[int, Cards] = {}
    by_place: dict[int, int] = {}
    for use in run.uses:
        if use.kind == "cards":
            glimpsed.update(zip(use.seats, use.cards, strict=True))
        elif use.kind in ("coming", "board"):
            by_place.update(enumerate(use.cards[0], use.place))
    foreseen = tuple(by_place[place] for place in sorted(by_place))
    gone = cards_seen(run).difference(foreseen, view.cards, view.table.board)
    by_seat = tuple(glimpsed.get(at, ()) for at in range(len(view.table.seats)))
    deck = DeckKnowledge(foreseen, tuple(sorted(gone)))
    return replace(view, glimpsed=by_seat if glimpsed else (), deck=deck)


def _with_reputation(view: View) -> View:
    """Return an opponent's view, in which each of the player's past actions counts several times.

    A run is too short for a bot to learn at its usual pace, and a player who always did the same
    thing would never be found out.
    """
    seats = list(view.table.seats)
    habits = seats[ME].habits
    counts = tuple(
        (_NOTORIETY * folds, _NOTORIETY * calls, _NOTORIETY * raises)
        for folds, calls, raises in habits.counts
    )
    seats[ME] = replace(seats[ME], habits=replace(habits, counts=counts))
    return replace(view, table=replace(view.table, seats=tuple(seats)))


class ArcadeReferee(Referee):
    """The referee of an arcade table.

    A score depends only on the run and the hand, so a resumed hand scores the same.
    """

    def __init__(self, record: RunRecord, deck_for: DeckSource, watched: bool = True) -> None:
        super().__init__(record, deck_for, watched)
        self.run, self._watched = record.mode_state, watched
        self.scored: Scored | None = None
        self.ended: TableEnded | None = None
        self._filter = HandEventFilter()

    def _next_deck(self) -> Cards:
        by_seat = dealing.without_dealing(self.run.sleeve, super()._next_deck())
        return dealing.in_dealing_order(by_seat, self.game.hand.order)

    def record(self) -> RunRecord:
        return replace(self.game.record(self.options, self.run), is_shown=False)

    def view(self, seat: int) -> View:
        view = self.game.view(seat)
        return _with_knowledge(view, self.run) if seat == ME else _with_reputation(view)

    def place_of(self, seat: int) -> None:
        """Return None, because a run has a score and no finishing places."""

    @property
    def is_over(self) -> bool:
        return self.ended is not None

    @property
    def has_sequel(self) -> bool:
        return (self.ended.run if self.ended else self.run).stage != "over"

    @property
    def is_nonstandard(self) -> bool:
        return True

    @property
    def has_history(self) -> bool:
        """Return False, because PHH cannot tell of a card that is swapped."""
        return False

    def result_begins(self, table_events: list[TableEvent]) -> int:
        kinds = [type(table_event.event) for table_event in table_events]
        turned_over = kinds.index(TurnedOver) if TurnedOver in kinds else len(table_events)
        return min(turned_over, super().result_begins(table_events))

    def use(self, use: Use) -> list[TableEvent]:
        """Swap with the sleeve, or use a charm. The hand is then replayed from the edited deck."""
        hand, record, run = self.game.hand, self.record(), self.run
        if hand.to_act != ME:
            return []
        power_use = PowerUse(use.name, run, hand, list(record.deck))
        is_ready = any(
            h.name == use.name and is_usable(h, hand.hole[ME], hand.board) for h in run.charms
        )
        if use.name == SLEEVE and run.swaps:
            result, fresh = swap_with_sleeve(power_use, use.card)
            run = replace(run, sleeve=fresh, swaps=run.swaps - 1)
        elif is_ready and (power := CHARMS[use.name].power):
            result = power.effect(power_use)
            spent = (replace(h, is_spent=h.is_spent or h.name == use.name) for h in run.charms)
            run = replace(run, charms=tuple(spent))
        else:
            return []
        self.game = Game.before_hand(record, self._watched)
        self.game.replay(tuple(power_use.deck), record.actions)
        self.run = replace(run, uses=(*run.uses, result))
        return [TableEvent(Used(result, self.run), self.game.snapshot(), only_for=ME)]

    def _note(self, table_events: list[TableEvent]) -> list[TableEvent]:
        told = []
        for table_event in super()._note(table_events):
            told += self._filter.instead_of(table_event, self.run)
        if not self.game.hand_is_over:
            return told
        game, hand, players = self.game, self.game.hand, self.game.setup.players
        theirs = tuple((players[at].name, hand.hole[at]) for at in sorted(hand.order) if at != ME)
        scored = score_hand(self.run, facts_of(hand))
        self.scored = replace(scored, run=replace(scored.run, last_cards=theirs))
        self.ended = progression.end_of_table(self.scored.run, game.stacks, game.seed)
        if self._watched:
            last = Restacked() if self._has_swept() else self.ended
            told += super()._note(self._filter.closing(game.snapshot(), hand, self.scored, last))
        return told

    def _has_swept(self) -> bool:
        """Return whether every opponent is out although the table has not ended.

        Play then goes on with fresh stacks. If this cleared the table instead, going all-in every
        hand would win too many runs.
        """
        stacks = self.game.stacks
        return stacks[ME] == sum(stacks) and not self.ended

    def clear_hand(self) -> None:
        if self.scored:
            record = self._next_record(self.ended.run if self.ended else self.scored.run)
            self.game = Game.before_hand(record, self._watched)
            self.run, self.options = record.mode_state, record.options
        self.happened, self.scored, self.ended, self._filter = [], None, None, HandEventFilter()

    def put_away(self) -> None:
        self.clear_hand()

    def _next_record(self, run: Run) -> RunRecord:
        game, number = self.game, self.game.standing.hand_number + 1
        habits = after_hand(game.standing.habits, game.hand)
        stacks = tuple(game.stacks)
        if self.ended or self._has_swept():
            return progression.seated(
                game.setup.players[ME], game.seed, self.options, run, number, habits[ME]
            )
        places = tuple(None if chips else game.places[at] for at, chips in enumerate(stacks))
        if twist_of(run).keeps_button:
            positions = progression.with_my_button(stacks)
        else:
            positions = next_positions(game.standing.positions, stacks)
        standing = Standing(number, stacks, places, positions, habits, stacks)
        rules = twist_of(run).rules
        setup = replace(game.setup, rules=rules, stakes=progression.stakes_of(run))
        return GameRecord(setup, self.options, run, game.seed, standing)
