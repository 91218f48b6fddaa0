"""A game of many hands, with its blinds, re-buys, top-ups, eliminations and places."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Any

from game.poker import events
from game.poker.actions import Action, IllegalActionError, Rule
from game.poker.blind_levels import level_at, schedule_at
from game.poker.cards import Cards
from game.poker.habits import Habits, after_hand
from game.poker.hand import Deal, Hand, Phase, run_to_next_decision
from game.poker.record import GameRecord, seeded_deck
from game.poker.seating import NO_CHANGES, Changes, Seating
from game.poker.setup import (
    DEFAULT_OPTIONS,
    FREE_TABLE,
    ModeState,
    Options,
    Setup,
    Standing,
    Trade,
    first_standing,
)
from game.poker.stakes import next_positions, straddler
from game.poker.view import LEFT, SeatState, Snapshot, TableEvent, View, take_snapshot


class Game:
    """A series of hands at one table.

    Each method that changes the game returns the events that it caused, each with a snapshot.
    """

    def __init__(
        self, setup: Setup, standing: Standing | None = None, watched: bool = True, seed: int = 0
    ) -> None:
        """A game that is not ``watched`` saves time by returning no events or snapshots.

        The seed places the first button and shuffles each deck, unless those are given.
        """
        self.setup, self.seed, self._watched = setup, seed, watched
        self._table_events: list[TableEvent] = []
        self._prepare(standing or first_standing(setup, seed))

    @classmethod
    def before_hand(cls, record: GameRecord, watched: bool = True) -> "Game":
        """Return the record's game as it stood before the current hand was dealt."""
        return cls(record.setup, record.standing, watched, record.seed)

    def _prepare(self, standing: Standing) -> None:
        setup, count = self.setup, len(standing.stacks)
        self.standing = standing
        self.offered: list[int] = []  # These seats have no chips and must say whether they re-buy.
        self._deck: Cards = ()
        self._actions: list[Action] = []
        self._trades: list[Trade] = []
        self._is_shown = False
        self._schedule = schedule_at(setup, standing.hand_number, standing.seconds)
        self._seating_news: list[events.Event] = []
        habits = standing.habits or (Habits(),) * count
        bought = standing.bought or (setup.stack,) * count
        self.sitters = list(map(SeatState, setup.players, habits, standing.places, bought))
        if self._schedule.allows_rebuys:
            for sitter in self.sitters:
                sitter.rebuys_left = setup.rebuys + 1 - sitter.bought // setup.stack

        stacks = list(standing.stacks)
        for seat in standing.away:
            self.sitters[seat].aside, stacks[seat] = stacks[seat], 0

        stakes, positions = self._schedule.stakes, standing.positions
        blinds = [0] * count
        if not setup.rules.bomb_pot:
            blinds[positions.small_blind] = stakes.small_blind
            blinds[positions.big_blind] = stakes.big_blind
            if setup.rules.straddle and (third := straddler(positions, stacks, stakes)) is not None:
                blinds[third] = 2 * stakes.big_blind
        forced = (stakes.ante,) * count, tuple(blinds)
        deal = Deal(tuple(stacks), positions.button, *forced, stakes.big_blind, rules=setup.rules)
        self.hand = Hand(deal, self._emit)

    @property
    def hand_is_over(self) -> bool:
        return self.hand.phase is Phase.OVER

    @property
    def stacks(self) -> list[int]:
        pairs = zip(self.hand.stacks, self.sitters, strict=True)
        return [chips + sitter.traded + sitter.aside for chips, sitter in pairs]

    @property
    def places(self) -> list[int | None]:
        return [sitter.place for sitter in self.sitters]

    def record(
        self, options: Options = DEFAULT_OPTIONS, mode_state: ModeState = FREE_TABLE
    ) -> GameRecord[Any]:
        return GameRecord(
            self.setup,
            options,
            mode_state,
            self.seed,
            self.standing,
            self._deck,
            tuple(self._actions),
            trades=tuple(self._trades),
            is_shown=self._is_shown,
        )

    def start_hand(self, deck: Cards = ()) -> list[TableEvent]:
        number = self.standing.hand_number
        self._deck = deck or seeded_deck(self.seed, number)
        new_level = number > 1 and self._schedule.hands_to_rise == self.setup.hands_per_level
        self._emit(events.HandStarted(blinds_rose=new_level or self.standing.blinds_rose))
        for event in self._seating_news:
            self._emit(event)
        return self._advance()

    def act(self, seat: int, action: Action) -> list[TableEvent]:
        self.hand.act(seat, action)
        self._actions.append(action)
        return self._advance()

    @property
    def may_show(self) -> int | None:
        """The seat that has just won uncalled and may still show its cards, if there is one."""
        hand = self.hand
        if not self.hand_is_over:
            return None
        # The chance to show ends once the winner or any person buys chips or leaves. Other bots'
        # top-ups do not end it, because they are made before anyone can show.
        has_moved_on = any(each.seat in (*hand.live, *self.setup.people) for each in self._trades)
        is_open = len(hand.live) == 1 and not (hand.shown or has_moved_on)
        return hand.live[0] if is_open else None

    def show_uncalled(self) -> list[TableEvent]:
        if self.may_show is None:
            raise IllegalActionError(Rule.NO_SHOWING_NOW)
        self._is_shown = True
        self.hand.show(self.may_show)
        return self._take_table_events()

    def takes_latecomers(self, seconds: int = 0) -> bool:
        """Return whether one may join the next hand, if this one takes so many seconds."""
        coming = schedule_at(self.setup, self.standing.hand_number + 1, self._clock_after(seconds))
        return bool(self.setup.cash) or coming.allows_rebuys

    def next_seating(self, changes: Changes) -> Seating:
        """Return the seats as they would be for the next hand. The game does not change."""
        seating = Seating(self.sitters, self.stacks, self.standing.departed)
        for seat, name in changes.names:
            seating.rename(seat, name)
        if self.setup.cash:
            seating.sit_out(changes.away)
            for arrival in changes.arrivals:
                seating.join_cash_table(arrival)
        elif changes.arrivals and self.takes_latecomers(changes.seconds):
            for arrival in changes.arrivals:
                seating.enter_tournament(arrival)
        return seating

    def levels_after(self, seconds: int) -> tuple[int, int]:
        """Return this hand's blind level and the next hand's, if this takes so many seconds."""
        number, played = self.standing.hand_number, self.standing.seconds
        then = self._clock_after(seconds)
        return level_at(self.setup, number, played), level_at(self.setup, number + 1, then)

    def _clock_after(self, seconds: int) -> int:
        """Return the time played after this hand. However long it takes, no level is skipped."""
        played, length = self.standing.seconds, self.setup.seconds_per_level
        if not length:
            return played
        next_begins = (played // length + 1) * length
        return next_begins if played + seconds >= next_begins + length else played + seconds

    def clear_hand(self, changes: Changes = NO_CHANGES) -> None:
        """Clear the finished hand, make the changes, move the button and prepare the next hand."""
        seen = after_hand([sitter.habits for sitter in self.sitters], self.hand)
        newcomers = {trade.seat: trade.habits for trade in self._trades if trade.newcomer}
        for seat, sitter in enumerate(self.sitters):
            sitter.habits = newcomers.get(seat, seen[seat])
        seating, last = self.next_seating(changes), self.standing
        seconds = changes.seconds if self.setup.seconds_per_level else 0
        level, next_level = self.levels_after(seconds)
        standing = Standing(
            last.hand_number + 1,
            tuple(seating.stacks),
            tuple(sitter.place for sitter in seating.sitters),
            next_positions(last.positions, seating.dealt_stacks),
            tuple(sitter.habits for sitter in seating.sitters),
            tuple(sitter.bought for sitter in seating.sitters),
            seating.away,
            tuple(seating.departed),
            self._clock_after(seconds),
            blinds_rose=bool(seconds) and next_level > level,
        )
        self.setup = replace(self.setup, players=tuple(each.player for each in seating.sitters))
        self._prepare(standing)
        self._seating_news = seating.news

    def _advance(self) -> list[TableEvent]:
        # The only person at a table never mucks, so that they hear when a kicker beat them.
        alone = () if self.setup.is_shared else self.setup.people
        run_to_next_decision(self.hand, self._deck, never_muck=alone)
        if self.hand_is_over:
            busted = (seat for seat in self.hand.order if not self.hand.stacks[seat])
            self.offered = [seat for seat in busted if self.buyable(seat)]
            self._place_finishers()
        return self._take_table_events()

    def buyable(self, seat: int) -> range:
        """Return the amounts of chips that this seat may buy now."""
        sitter, stack, cash = self.sitters[seat], self.stacks[seat], self.setup.cash
        if not self.hand_is_over or sitter.place is not None:
            return range(0)
        if cash and cash.is_one_buy_in and sitter.player.is_person:
            return range(0)
        if cash:
            return range(max(1, cash.least - stack), cash.most - stack + 1)
        if sitter.rebuys_left > 0 and not stack:
            return range(self.setup.stack, self.setup.stack + 1)
        return range(0)

    def may_leave(self, seat: int) -> bool:
        """Return whether the seat may get up now. In a tournament its chips are then forfeit."""
        is_allowed = bool(self.setup.cash) or self.setup.is_shared
        return is_allowed and self.hand_is_over and self.sitters[seat].place is None

    def trade(self, trade: Trade) -> list[TableEvent]:
        """Buy chips between hands. A trade of 0 chips declines a re-buy or leaves the table."""
        seat = trade.seat
        if trade.chips not in self.buyable(seat) and (
            trade.chips or not (self.may_leave(seat) or seat in self.offered)
        ):
            raise IllegalActionError(Rule.NO_TRADE_NOW)
        self._trades.append(trade)
        self.offered = [other for other in self.offered if other != seat]
        if trade.chips:
            self._buy(trade)
        elif self.setup.cash:
            self._leave(seat)
        elif chips := self.stacks[seat]:
            self.sitters[seat].traded -= chips
            self._emit(events.LeftTable(seat, chips))
        self._place_finishers()
        return self._take_table_events()

    def _buy(self, trade: Trade) -> None:
        sitter = self.sitters[trade.seat]
        replaced = sitter.player.name if trade.newcomer else ""
        sitter.player = trade.newcomer or sitter.player
        sitter.traded += trade.chips
        sitter.rebuys_left = max(0, sitter.rebuys_left - 1)
        self._emit(events.BoughtIn(trade.seat, trade.chips, replaced))

    def _leave(self, seat: int) -> None:
        chips, sitter = self.stacks[seat], self.sitters[seat]
        sitter.traded -= chips
        sitter.place = LEFT
        self._emit(events.LeftTable(seat, chips))

    def _place_finishers(self) -> None:
        if self.offered:
            return
        stacks, started_with = self.stacks, self.standing.stacks
        seated = (*self.hand.order, *self.standing.away)
        playing = [seat for seat in seated if self.sitters[seat].place is None]
        survivors = [seat for seat in playing if stacks[seat]]
        busted = [seat for seat in playing if not stacks[seat]]
        for seat in sorted(busted, key=lambda seat: started_with[seat]):
            richer = sum(started_with[other] > started_with[seat] for other in busted)
            self.sitters[seat].place = place = len(survivors) + richer + 1
            self._emit(events.PlayerOut(seat, place))
        if len(survivors) == 1 and self.setup.cash:
            self._leave(survivors[0])
        elif len(survivors) == 1:
            self.sitters[survivors[0]].place = 1
            self._emit(events.GameWon(survivors[0]))

    def _emit(self, event: events.Event) -> None:
        if self._watched:
            self._table_events.append(TableEvent(event, self.snapshot()))

    def _take_table_events(self) -> list[TableEvent]:
        table_events, self._table_events = self._table_events, []
        return table_events

    def snapshot(self) -> Snapshot:
        number, positions = self.standing.hand_number, self.standing.positions
        return take_snapshot(
            self.hand,
            number,
            positions,
            self._schedule,
            self.sitters,
            self.setup.prizes,
            self.standing.departed,
        )

    def view(self, seat: int) -> View:
        return View(self.snapshot(), seat, self.hand.hole.get(seat, ()))

    def replay(
        self,
        deck: Cards,
        actions: Sequence[Action],
        trades: Sequence[Trade] = (),
        is_shown: bool = False,
    ) -> list[TableEvent]:
        """Play a recorded hand up to where it stopped."""
        table_events = self.start_hand(deck)
        for action in actions:
            to_act = self.hand.to_act
            table_events += self.act(-1 if to_act is None else to_act, action)
        if is_shown:
            table_events += self.show_uncalled()
        for trade in trades:
            table_events += self.trade(trade)
        return table_events
