"""One hand, from the antes to the payout.

The caller supplies the cards, so a shuffled deck and a recorded history go through the same rules.
"""

from collections.abc import Callable
from dataclasses import dataclass
from enum import Enum, auto
from operator import add

from game.poker import events
from game.poker.actions import Action, IllegalActionError, Options, Rule
from game.poker.betting import BettingRound
from game.poker.cards import Cards, card_codes
from game.poker.events import Acted, Event, Move, Street
from game.poker.house_rules import STANDARD, HouseRules
from game.poker.pots import Pot, build_pots
from game.poker.showdown import award_pots


@dataclass(frozen=True, slots=True)
class Deal:
    """What is fixed before the cards. Each tuple is by seat; a seat with no chips sits out."""

    stacks: tuple[int, ...]
    button: int
    antes: tuple[int, ...]
    blinds: tuple[int, ...]
    min_bet: int
    dead_antes: bool = False  # all antes go to the main pot, as with a big-blind ante
    rules: HouseRules = STANDARD


class Phase(Enum):
    HOLE_CARDS = auto()
    BETTING = auto()
    BOARD = auto()
    SHOWDOWN = auto()  # also reached when all but one have folded
    OVER = auto()


# Looking these up, or making them, at each use would take a fifth of a hand's time.
_HOLE_CARDS, _BETTING, _BOARD, _SHOWDOWN, _OVER = Phase
_STREETS = tuple(Street)
_CARDS_DEALT, _BETS_COLLECTED = events.HoleCardsDealt(), events.BetsCollected()


def _ignore(event: Event) -> None:
    pass


class Hand:
    def __init__(self, deal: Deal, emit: Callable[[Event], None] = _ignore) -> None:
        count = len(deal.stacks)
        from_button = (*range(deal.button + 1, count), *range(deal.button + 1))
        self.deal = deal
        self.order = [*filter(deal.stacks.__getitem__, from_button)]
        self.live = list(self.order)
        self.stacks = list(deal.stacks)
        self.bets = [0] * count
        self.invested = [0] * count  # in earlier rounds
        self.pots: tuple[Pot, ...] = ()
        self.hole: dict[int, Cards] = {}  # empty for cards that a history does not know
        self.shown: dict[int, Cards] = {}
        self.mucked: list[int] = []
        self.board: Cards = ()
        self.history: list[Acted] = []
        self.street = _STREETS[0]
        self.phase = _HOLE_CARDS
        self.round: BettingRound | None = None
        self._dead = 0
        self._seen = 0  # a bit for each card dealt
        self._emit, self._watched = emit, emit is not _ignore

    @property
    def to_act(self) -> int | None:
        return self.round.waiting[0] if self.round and self.round.waiting else None

    @property
    def options(self) -> Options | None:
        seat = self.to_act
        return self.round.options(seat) if self.round and seat is not None else None

    @property
    def betting_is_over(self) -> bool:
        """For the whole hand, not only for this street."""
        if self.phase is _BOARD:
            return sum(self.stacks[seat] > 0 for seat in self.live) < 2
        return self.phase in (_SHOWDOWN, _OVER)

    def post_forced_bets(self) -> None:
        if any(self.deal.antes):
            self._post_antes()
        payments = []
        blind = self.deal.blinds.__getitem__
        for seat in sorted(filter(blind, self.order), key=blind):
            if chips := min(blind(seat), self.stacks[seat]):
                self.stacks[seat] -= chips
                self.bets[seat] = chips
                payments.append((seat, chips))
        if self._watched:
            self._emit(events.BlindsPosted(tuple(payments)))

    def _post_antes(self) -> None:
        antes = {seat: min(self.deal.antes[seat], self.stacks[seat]) for seat in self.order}
        if not self.deal.dead_antes:
            matched = sorted(antes.values())[-2]
            antes = {seat: min(chips, matched) for seat, chips in antes.items()}
        for seat, chips in antes.items():
            self.stacks[seat] -= chips
            if self.deal.dead_antes:
                self._dead += chips
            else:
                self.invested[seat] = chips
        self._rebuild_pots()
        self._emit(events.AntesPosted(tuple(antes.items())))

    def deal_hole(self, seat: int, cards: Cards) -> None:
        if self.phase is not _HOLE_CARDS or seat in self.hole or seat not in self.order:
            raise IllegalActionError(Rule.NO_DEAL_NOW)
        if cards:
            self._take_from_deck(cards, expected=2)
        self.hole[seat] = cards
        if len(self.hole) == len(self.order):
            blinds = self.deal.blinds
            price = max(blinds)
            first = len(self.order) - [*map(blinds.__getitem__, self.order[::-1])].index(price)
            order = self.order[first:] + self.order[:first]
            self._open_round(order, price, ())

    def deal_board(self, cards: Cards) -> None:
        if self.phase is not _BOARD:
            raise IllegalActionError(Rule.NO_DEAL_NOW)
        self._take_from_deck(cards, expected=1 if self.board else 3)
        self.board += cards
        self.street = _STREETS[self.street + 1]
        self._open_round(self.live, 0, cards)

    def _take_from_deck(self, cards: Cards, expected: int) -> None:
        if len(cards) != expected:
            raise IllegalActionError(Rule.CARD_COUNT, expected=expected)
        seen = self._seen
        for card in cards:
            if seen >> card & 1:
                raise IllegalActionError(Rule.CARD_DEALT_TWICE, card=card_codes([card]))
            seen |= 1 << card
        self._seen = seen

    def _open_round(self, order: list[int], price: int, new_cards: Cards) -> None:
        self.phase = _BETTING
        self.round = BettingRound(
            self.street,
            self.stacks,
            self.bets,
            self.live,
            order,
            price,
            self.deal.min_bet,
            self._dead + sum(self.invested),
            self.deal.rules,
        )
        if self._watched:
            self._emit(events.BoardDealt(self.street, new_cards) if new_cards else _CARDS_DEALT)
        if not self.round.waiting:
            self._close_round()

    def act(self, seat: int, action: Action) -> None:
        betting = self.round
        if betting is None or not betting.waiting:
            raise IllegalActionError(Rule.NO_BETTING_NOW)
        if seat != betting.waiting[0]:
            raise IllegalActionError(Rule.OUT_OF_TURN)
        acted = betting.apply(action)
        self.history.append(acted)
        if self._watched:
            self._emit(acted)
        if not betting.waiting:
            self._close_round()

    def _close_round(self) -> None:
        called, highest = sorted(self.bets)[-2:]
        if highest > called:
            seat = self.bets.index(highest)
            self.bets[seat] = called
            self.stacks[seat] += highest - called
            if self._watched:
                self._emit(events.BetReturned(seat, highest - called))
        if called:
            self.invested = [*map(add, self.invested, self.bets)]
            self.bets[:] = [0] * len(self.bets)
        self._rebuild_pots()
        decided = len(self.live) == 1 or self.street is _STREETS[-1]
        self.phase = _SHOWDOWN if decided else _BOARD
        if called and self._watched:
            self._emit(_BETS_COLLECTED)

    def _rebuild_pots(self) -> None:
        stacks = self.stacks
        all_in = [seat for seat in self.live if not stacks[seat]] if 0 in stacks else ()
        self.pots = build_pots(self.invested, self.live, all_in, self._dead)

    def showing_order(self) -> list[int]:
        """Live seats yet to show or muck, from the last to bet or raise on this street."""
        first = self.live[0]
        for acted in self.history:
            if acted.street is self.street and acted.move in (Move.BET, Move.RAISE):
                first = acted.seat if acted.seat in self.live else first
        at = self.live.index(first)
        in_turn = self.live[at:] + self.live[:at]
        return [seat for seat in in_turn if seat not in self.shown and seat not in self.mucked]

    def show(self, seat: int, cards: Cards = ()) -> None:
        """Turn a hand face up. ``cards`` reveals one that was dealt unseen."""
        self._verify_may_show(seat)
        dealt = self.hole[seat]
        if cards and not dealt:
            self._take_from_deck(cards, expected=2)
            self.hole[seat] = cards
        elif cards and sorted(cards) != sorted(dealt):
            raise IllegalActionError(Rule.NOT_THE_CARDS_DEALT)
        if self.hole[seat] and seat not in self.shown:
            self.shown[seat] = self.hole[seat]
            self._emit(events.Showed(seat, self.hole[seat]))

    def muck(self, seat: int) -> None:
        self._verify_may_show(seat)
        if seat not in self.shown:  # cards speak: a hand that is face up cannot be thrown away
            self.mucked.append(seat)
            self._emit(events.Mucked(seat))

    def _verify_may_show(self, seat: int) -> None:
        if not self.betting_is_over or seat not in self.live or seat in self.mucked:
            raise IllegalActionError(Rule.NO_SHOWING_NOW)

    def settle(self) -> None:
        """Pay every pot. Each hand that is known and not mucked takes part."""
        claiming = len(self.live) - len(self.mucked)
        if self.phase is not _SHOWDOWN and not (self.phase is _BOARD and claiming == 1):
            raise IllegalActionError(Rule.UNFINISHED)
        if claiming > 1:
            for seat in self.showing_order():
                self.show(seat)
        table = self.pots, self.board, self.shown, self.mucked, self.deal.rules
        for award in award_pots(*table, naming=self._watched):
            for seat, chips in award.shares:
                self.stacks[seat] += chips
            self.pots = self.pots[:-1]
            if not self.pots:
                self.phase = _OVER
            self._emit(award)
        self.phase = _OVER
