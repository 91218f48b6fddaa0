"""One hand from the antes to the payout, with its cards taken from a deck or from a history.

The caller supplies the cards, so a shuffled deck and a recorded history go through the same rules.
"""

from collections.abc import Callable, Collection
from dataclasses import dataclass
from enum import Enum, auto

from game.poker import events
from game.poker.actions import Action, IllegalActionError, Options, Rule
from game.poker.betting import BettingRound
from game.poker.cards import Card, Cards, card_codes
from game.poker.events import Acted, Event, Move, Street
from game.poker.house_rules import STANDARD, HouseRules
from game.poker.pots import Pot, award_pots, build_pots, is_beaten, share_out


@dataclass(frozen=True, slots=True)
class Deal:
    """The terms of a hand, fixed before any card is dealt.

    Each tuple is indexed by seat. A seat with no chips sits out.
    """

    stacks: tuple[int, ...]
    button: int
    antes: tuple[int, ...]
    blinds: tuple[int, ...]
    min_bet: int
    dead_antes: bool = False  # If set, all antes go to the main pot, as with a big-blind ante.
    rules: HouseRules = STANDARD
    # These seats post a blind in order to join, which does not change the order of play.
    late: tuple[int, ...] = ()
    added: int = 0  # chips that the house puts into the main pot, as some poker sites do
    small_raises: bool = False  # This is Poker Now's minimum raise; see ``BettingRound``.


class Phase(Enum):
    HOLE_CARDS = auto()
    BETTING = auto()
    BOARD = auto()
    SHOWDOWN = auto()  # This phase is also reached when all but one have folded.
    OVER = auto()


# A function that takes the house's cut from the pots won, and returns what is left to pay.
Rake = Callable[["Hand", list[events.PotWon]], list[events.PotWon]]


def _ignore(event: Event) -> None:
    pass


class Hand:
    def __init__(self, deal: Deal, emit: Callable[[Event], None] = _ignore) -> None:
        count = len(deal.stacks)
        from_button = (*range(deal.button + 1, count), *range(deal.button + 1))
        self.deal = deal
        self.order = [seat for seat in from_button if deal.stacks[seat]]
        self.live = list(self.order)
        self.stacks = list(deal.stacks)
        self.bets = [0] * count
        self.invested = [0] * count  # chips put in during earlier rounds
        self.returned = [0] * count  # the parts of bets that nobody called
        self.pots: tuple[Pot, ...] = ()
        self.hole: dict[int, Cards] = {}  # A seat's cards are empty if a hand history omits them.
        self.shown: dict[int, Cards] = {}
        self.mucked: list[int] = []
        self.awards: list[events.PotWon] = []
        self.board: Cards = ()
        self.run = 0  # While several boards are paid, this counts them from 1.
        self.first_board: Cards = ()  # This is set once ``board`` is a later one.
        self.history: list[Acted] = []
        self.street = Street.PREFLOP
        self.phase = Phase.HOLE_CARDS
        self.round: BettingRound | None = None
        self._dead_chips = deal.added
        self._dealt: set[Card] = set()
        self._emit = emit
        if deal.added:
            self._rebuild_pots()

    @property
    def to_act(self) -> int | None:
        return self.round.waiting[0] if self.round and self.round.waiting else None

    @property
    def options(self) -> Options | None:
        seat = self.to_act
        return self.round.options(seat) if self.round and seat is not None else None

    @property
    def betting_is_over(self) -> bool:
        """Whether no more bets can be made in this hand, on this street or a later one."""
        if self.phase is Phase.BOARD:
            return (
                self.street is Street.RIVER or sum(self.stacks[seat] > 0 for seat in self.live) < 2
            )
        return self.phase in (Phase.SHOWDOWN, Phase.OVER)

    def post_forced_bets(self) -> None:
        if any(self.deal.antes):
            self._post_antes()
        if self.deal.rules.bomb_pot:
            return
        blinds, payments = self.deal.blinds, []
        for seat in sorted(self.order, key=lambda seat: blinds[seat]):
            if chips := min(blinds[seat], self.stacks[seat]):
                self.stacks[seat] -= chips
                self.bets[seat] = chips
                payments.append((seat, chips))
        self._emit(events.BlindsPosted(tuple(payments), self.deal.late))

    def _post_antes(self) -> None:
        antes = {seat: min(self.deal.antes[seat], self.stacks[seat]) for seat in self.order}
        if not self.deal.dead_antes:
            matched = sorted(antes.values())[-2]
            antes = {seat: min(chips, matched) for seat, chips in antes.items()}
        for seat, chips in antes.items():
            self.stacks[seat] -= chips
            if self.deal.dead_antes:
                self._dead_chips += chips
            else:
                self.invested[seat] = chips
        self._rebuild_pots()
        self._emit(events.AntesPosted(tuple(antes.items())))

    def deal_hole(self, seat: int, cards: Cards) -> None:
        if self.phase is not Phase.HOLE_CARDS or seat in self.hole or seat not in self.order:
            raise IllegalActionError(Rule.NO_DEAL_NOW)
        if cards:
            self._take_from_deck(cards, expected=2)
        self.hole[seat] = cards
        if len(self.hole) == len(self.order):
            order = [] if self.deal.rules.bomb_pot else self._order_before_flop()
            self._start_round(order, price=max(self.deal.blinds))
            self._emit(events.HoleCardsDealt())
            self._close_round_if_done()

    def _order_before_flop(self) -> list[int]:
        """Return the seats in turn order, from the left of the last to post the largest blind."""
        blinds = [0 if at in self.deal.late else due for at, due in enumerate(self.deal.blinds)]
        largest = max(blinds)
        last = max(at for at, seat in enumerate(self.order) if blinds[seat] == largest)
        return self.order[last + 1 :] + self.order[: last + 1]

    def deal_board(self, cards: Cards) -> None:
        if self.phase is not Phase.BOARD:
            raise IllegalActionError(Rule.NO_DEAL_NOW)
        self._take_from_deck(cards, expected=1 if self.board else 3)
        self.board += cards
        self._start_street(cards)

    @property
    def river_is_due_face_down(self) -> bool:
        is_due = self.phase is Phase.BOARD and self.street is Street.TURN
        return is_due and self.deal.rules.dark_river and not self.betting_is_over

    def deal_river_face_down(self) -> None:
        """Start the last round of betting without its card. ``deal_board`` deals it later."""
        if not self.river_is_due_face_down:
            raise IllegalActionError(Rule.NO_DEAL_NOW)
        self._start_street(())

    def _start_street(self, cards: Cards) -> None:
        was_bet_in_the_dark = self.street is Street.RIVER
        self.street = Street.RIVER if was_bet_in_the_dark else Street(self.street + 1)
        self._start_round([] if was_bet_in_the_dark else self.live, price=0)
        self._emit(events.BoardDealt(self.street, cards))
        self._close_round_if_done()

    def _take_from_deck(self, cards: Cards, expected: int) -> None:
        if len(cards) != expected:
            raise IllegalActionError(Rule.CARD_COUNT, expected=expected)
        for at, card in enumerate(cards):
            if card in self._dealt or card in cards[:at]:
                raise IllegalActionError(Rule.CARD_DEALT_TWICE, card=card_codes([card]))
        self._dealt.update(cards)

    def _start_round(self, order: list[int], price: int) -> None:
        self.phase = Phase.BETTING
        self.round = BettingRound(
            self.street,
            self.stacks,
            self.bets,
            self.live,
            order,
            price,
            self.deal.min_bet,
            self._dead_chips + sum(self.invested),
            self.deal.rules,
            self.deal.small_raises,
        )

    def act(self, seat: int, action: Action) -> None:
        betting = self.round
        if betting is None or not betting.waiting:
            raise IllegalActionError(Rule.NO_BETTING_NOW)
        if seat != betting.waiting[0]:
            raise IllegalActionError(Rule.OUT_OF_TURN)
        acted = betting.apply(action)
        self.history.append(acted)
        self._emit(acted)
        self._close_round_if_done()

    def _close_round_if_done(self) -> None:
        if self.to_act is not None:
            return
        called, highest = sorted(self.bets)[-2:]
        if highest > called:
            seat = self.bets.index(highest)
            self.bets[seat] = called
            self.stacks[seat] += highest - called
            self.returned[seat] += highest - called
            self._emit(events.BetReturned(seat, highest - called))
        for seat in self.order:
            self.invested[seat] += self.bets[seat]
            self.bets[seat] = 0
        self._rebuild_pots()
        decided = len(self.live) == 1 or len(self.board) == Street.RIVER.board_size
        self.phase = Phase.SHOWDOWN if decided else Phase.BOARD
        if called:
            self._emit(events.BetsCollected())

    def _rebuild_pots(self) -> None:
        all_in = [seat for seat in self.live if not self.stacks[seat]]
        self.pots = build_pots(self.invested, self.live, all_in, self._dead_chips)

    def board_at(self, street: Street) -> Cards:
        """Return the board cards that were face up during this street's betting."""
        return self.board[: min(street.board_size, 4 if self.deal.rules.dark_river else 5)]

    @property
    def board_when_last_bet(self) -> Cards:
        """The board at the last action. Any later cards were run out after an all-in."""
        return self.board_at(self.history[-1].street) if self.history else ()

    def showing_order(self) -> list[int]:
        """Return the live seats yet to show or muck, from this street's last bettor or raiser."""
        first = self.live[0]
        for acted in self.history:
            if acted.street is self.street and acted.move in (Move.BET, Move.RAISE):
                first = acted.seat if acted.seat in self.live else first
        at = self.live.index(first)
        in_turn = self.live[at:] + self.live[:at]
        return [seat for seat in in_turn if seat not in self.shown and seat not in self.mucked]

    def show(self, seat: int, cards: Cards = ()) -> None:
        """Turn a seat's cards face up. Pass ``cards`` if they were unknown when dealt."""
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
        if seat not in self.shown:  # A hand that is face up cannot be mucked.
            self.mucked.append(seat)
            self._emit(events.Mucked(seat))

    def _verify_may_show(self, seat: int) -> None:
        if not self.betting_is_over or seat not in self.live or seat in self.mucked:
            raise IllegalActionError(Rule.NO_SHOWING_NOW)

    def settle(self, rake: Rake | None = None, other_boards: tuple[Cards, ...] = ()) -> None:
        """Pay every pot. Each hand that is known and not mucked takes part.

        Where the cards are run out more than once, each board plays for an equal part.
        """
        claiming = len(self.live) - len(self.mucked)
        if self.phase is not Phase.SHOWDOWN and not (self.phase is Phase.BOARD and claiming == 1):
            raise IllegalActionError(Rule.UNFINISHED)
        if claiming > 1:
            for seat in self.showing_order():
                self.show(seat)
        runs = self._runs(other_boards) if other_boards else [(self.board, self.pots)]
        awards = [
            award
            for board, pots in runs
            for award in award_pots(pots, board, self.shown, self.mucked, self.deal.rules)
        ]
        unpaid = iter(rake(self, awards) if rake else awards)
        for run, (board, pots) in enumerate(runs):
            self.board, self.pots = board, pots
            self.run = run + 1 if other_boards else 0
            if run:
                self.first_board = runs[0][0]
                self._emit(events.RunAgain(board))
            for _ in pots:
                self._pay(next(unpaid))
        self.phase = Phase.OVER

    def _runs(self, other_boards: tuple[Cards, ...]) -> list[tuple[Cards, tuple[Pot, ...]]]:
        """Return each board, with the equal part of every pot that it decides."""
        shared = self.board_when_last_bet
        for board in other_boards:
            if board[: len(shared)] != shared:
                raise IllegalActionError(Rule.NOT_THE_CARDS_DEALT)
            self._take_from_deck(board[len(shared) :], Street.RIVER.board_size - len(shared))
        boards = (self.board, *other_boards)
        parts = [dict(share_out(pot.amount, range(len(boards)))) for pot in self.pots]
        runs = []
        for run, board in enumerate(boards):
            pots = zip(parts, self.pots, strict=True)
            runs.append((board, tuple(Pot(part[run], pot.eligible) for part, pot in pots)))
        return runs

    def _pay(self, award: events.PotWon) -> None:
        for seat, chips in award.shares:
            self.stacks[seat] += chips
        self.awards.append(award)
        self.pots = self.pots[:-1]
        if not self.pots:
            self.phase = Phase.OVER
        self._emit(award)

    def knocked_out_by(self, seat: int) -> list[int]:
        """Return the players whose last chips this seat won.

        Side pots are paid first, so a player's last chips are in the first pot paid for which that
        player was eligible.
        """
        broke = (other for other in self.live if not self.stacks[other])
        last_pots = {at: next(pot for pot in self.awards if at in pot.eligible) for at in broke}
        return [other for other, pot in last_pots.items() if seat in dict(pot.shares)]


def run_to_next_decision(hand: Hand, deck: Cards, never_muck: Collection[int] = ()) -> None:
    """Deal, show and pay until a player must act or the hand is over.

    The deck gives two cards to each player, from the left of the button, and then the board.
    """
    if hand.phase is Phase.HOLE_CARDS:
        hand.post_forced_bets()
        for at, seat in enumerate(hand.order):
            hand.deal_hole(seat, deck[2 * at : 2 * at + 2])
    while hand.phase is Phase.BOARD:
        if hand.river_is_due_face_down:
            hand.deal_river_face_down()
            continue
        if hand.betting_is_over:
            for seat in hand.showing_order():
                hand.show(seat)
        start = 2 * len(hand.order) + len(hand.board)
        hand.deal_board(deck[start : start + (1 if hand.board else 3)])
    if hand.phase is Phase.SHOWDOWN:
        if len(hand.live) > 1:
            _show_down(hand, never_muck)
        hand.settle(other_boards=_second_board(hand, deck))


def _second_board(hand: Hand, deck: Cards) -> tuple[Cards, ...]:
    """Return the second board, from the cards after the first, if the hand is run twice."""
    shared, size = hand.board_when_last_bet, Street.RIVER.board_size
    if not hand.deal.rules.run_twice or len(hand.live) == 1 or len(shared) == size:
        return ()
    start = 2 * len(hand.order) + size
    return (shared + deck[start : start + size - len(shared)],)


def _show_down(hand: Hand, never_muck: Collection[int]) -> None:
    all_must_show = any(not hand.stacks[seat] for seat in hand.live)
    for seat in hand.showing_order():
        may_muck = not all_must_show and seat not in never_muck
        if may_muck and is_beaten(
            seat, hand.hole[seat], hand.pots, hand.board, hand.shown, hand.deal.rules
        ):
            hand.muck(seat)
        else:
            hand.show(seat)
