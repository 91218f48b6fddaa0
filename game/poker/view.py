"""The public snapshot of a game, how it is taken, and one seat's view of it."""

from collections.abc import Sequence
from dataclasses import dataclass, field

from game.poker.actions import Options
from game.poker.cards import Cards
from game.poker.events import Acted, Event, Move, Street
from game.poker.habits import Habits
from game.poker.hand import Hand, Phase
from game.poker.house_rules import HouseRules
from game.poker.pots import Pot, build_pots
from game.poker.ranking import MadeHand
from game.poker.stakes import Positions, Prizes, Schedule, Stakes

LEFT = 0  # This is the ``place`` of a player who has left a cash table.
UNKNOWN_STACK = 10**24  # This stands for a stack that a history omits. It exceeds any bet.


@dataclass(frozen=True, slots=True)
class Player:
    name: str
    character: str | None = None  # This is None for a person.

    @property
    def is_person(self) -> bool:
        return self.character is None


@dataclass(frozen=True, slots=True)
class Departed:
    """The result of a player whose seat at a cash table has gone to a latecomer."""

    player: Player
    profit: int


@dataclass(frozen=True, slots=True)
class Seat:
    player: Player
    stack: int
    bet: int  # chips bet in this round
    invested: int  # chips put in during earlier rounds of this hand
    dealt_in: bool
    live: bool  # The player has neither folded nor mucked.
    all_in: bool
    shown: Cards  # cards that the player has shown to everyone
    place: int | None  # the finishing place, once the player is out or has won
    habits: Habits  # statistics from earlier hands
    bought: int  # chips brought to this seat, less any taken away
    rebuys_left: int
    exposed: Cards = ()  # cards that are face up for everyone without a showdown
    is_away: bool = False  # The player is sitting out, and is not in this hand.

    @property
    def stack_is_known(self) -> bool:
        return self.stack < UNKNOWN_STACK // 2

    @property
    def profit(self) -> int:
        return self.stack - self.bought


@dataclass(frozen=True, slots=True)
class Snapshot:
    """The table at one instant. It holds only what everyone at the table knows."""

    hand_number: int
    seats: tuple[Seat, ...]
    positions: Positions
    schedule: Schedule
    rules: HouseRules
    cards_dealt: bool
    street: Street
    board: Cards
    pots: tuple[Pot, ...]  # These do not include the bets of this round.
    price: int  # the standing bet
    waiting: tuple[int, ...]  # who is still to act in this round, in order
    options: Options | None  # the legal actions of the player to act
    history: tuple[Acted, ...]  # the actions so far in this hand
    tells: tuple[int, ...] = ()  # the seats that have given a tell on this street
    prizes: Prizes | None = None  # This is None if only chips count.
    departed: tuple[Departed, ...] = ()
    straddler: int | None = None  # This seat has straddled under the house rule.
    # While two boards are paid, this is 1 or 2, and ``board`` is the one whose turn it is.
    run: int = 0
    first_board: Cards = ()  # This is set once the second board has been dealt.

    @property
    def stakes(self) -> Stakes:
        return self.schedule.stakes

    @property
    def next_stakes(self) -> Stakes:
        return self.schedule.next_stakes

    @property
    def hands_to_rise(self) -> int:
        return self.schedule.hands_to_rise

    @property
    def last_blind(self) -> int:
        """The seat that can stay in for nothing if nobody raises."""
        return self.positions.big_blind if self.straddler is None else self.straddler

    @property
    def opening_price(self) -> int:
        """What it costs to see the flop if nobody raises."""
        return self.stakes.big_blind * (1 if self.straddler is None else 2)

    @property
    def to_act(self) -> int | None:
        return self.waiting[0] if self.waiting else None

    @property
    def total_pot(self) -> int:
        return sum(pot.amount for pot in self.pots) + sum(seat.bet for seat in self.seats)

    @property
    def order(self) -> tuple[int, ...]:
        """The seats dealt in, from the left of the button."""
        count = len(self.seats)
        around = ((self.positions.button + step) % count for step in range(1, count + 1))
        return tuple(seat for seat in around if self.seats[seat].dealt_in)

    @property
    def live(self) -> tuple[int, ...]:
        return tuple(seat for seat in self.order if self.seats[seat].live)

    @property
    def players_left(self) -> int:
        """The number of players still in the game, whether or not they are in this hand."""
        return sum(seat.place is None for seat in self.seats)

    @property
    def shown(self) -> dict[int, Cards]:
        return {seat: self.seats[seat].shown for seat in self.live if self.seats[seat].shown}

    @property
    def is_last_round(self) -> bool:
        """Whether no round of betting follows this one, even if the river is still face down."""
        return self.street is Street.RIVER

    @property
    def is_board_complete(self) -> bool:
        return len(self.board) == Street.RIVER.board_size

    @property
    def is_uncalled(self) -> bool:
        """Whether all but one have folded."""
        return sum(act.move is Move.FOLD for act in self.history) == len(self.order) - 1

    @property
    def is_showing_all_in(self) -> bool:
        """Whether every live hand is face up because no more betting is possible."""
        live = [self.seats[seat] for seat in self.live]
        return len(live) > 1 and all(s.shown for s in live) and any(s.all_in for s in live)

    def best_hand(self, hole: Cards) -> MadeHand:
        """Return the best hand that these two cards make with the board so far."""
        return self.rules.best_hand(self.board, hole)

    def pots_with_bets(self) -> tuple[Pot, ...]:
        """Return the pots as they would be if this round's bets were collected now."""
        if not any(seat.bet for seat in self.seats):
            return self.pots
        staked = [seat.invested + seat.bet for seat in self.seats]
        all_in = [seat for seat in self.live if self.seats[seat].all_in]
        return build_pots(staked, self.live, all_in, self.total_pot - sum(staked))


@dataclass(frozen=True, slots=True)
class DeckKnowledge:
    """What charms have shown one player of the deck in this hand."""

    foreseen: Cards = ()  # These cards will be on the board, or are there by now.
    gone: Cards = ()  # These cards cannot come.


UNKNOWN_DECK = DeckKnowledge()


@dataclass(frozen=True, slots=True)
class View:
    """What one seat knows: the public table and its own cards."""

    table: Snapshot
    seat: int
    cards: Cards
    onlooker: bool = False  # If set, the viewer only watches this seat, so nobody is called "you".
    # For each seat, these are the cards that a charm has shown to this viewer alone.
    glimpsed: tuple[Cards, ...] = ()
    deck: DeckKnowledge = UNKNOWN_DECK

    @property
    def coming(self) -> Cards:
        """The foreseen cards that have not been dealt yet."""
        return tuple(card for card in self.deck.foreseen if card not in self.table.board)

    @property
    def known_board(self) -> Cards:
        """The board with the foreseen cards. It is empty until there are enough for a flop."""
        cards = self.table.board + self.coming
        return cards if len(cards) >= Street.FLOP.board_size else ()

    def is_mine(self, seat: int) -> bool:
        return seat == self.seat and not self.onlooker

    def cards_known(self, seat: int) -> Cards:
        """Return the cards of a seat that this viewer knows: none, one or both."""
        if self.is_mine(seat) and self.cards:
            return self.cards
        state, glimpsed = self.table.seats[seat], self.glimpsed[seat] if self.glimpsed else ()
        return state.shown or tuple(dict.fromkeys(state.exposed + glimpsed))

    @property
    def me(self) -> Seat:
        return self.table.seats[self.seat]

    @property
    def options(self) -> Options | None:
        return self.table.options if self.table.to_act == self.seat and not self.onlooker else None

    @property
    def call_cost(self) -> int:
        """What a call would cost this seat, even before its turn comes."""
        return max(0, min(self.table.price - self.me.bet, self.me.stack))

    @property
    def may_call_ahead(self) -> bool:
        """Whether a call that was chosen ahead still holds. One of half the stack needs a look."""
        return 2 * self.call_cost < self.me.stack

    def pot_sized_raise(self, fraction: float) -> int:
        """Return the total bet after calling and then raising by this fraction of the pot."""
        return self.table.price + round(fraction * (self.table.total_pot + self.call_cost))


@dataclass(frozen=True, slots=True)
class TableEvent:
    """An event, with the snapshot taken just after it."""

    event: Event
    after: Snapshot
    only_for: int | None = None  # If set, only this seat may be told of the event.


@dataclass(slots=True)
class SeatState:
    """The state of a seat that lasts from one hand to the next."""

    player: Player
    habits: Habits = field(default_factory=Habits)
    place: int | None = None
    bought: int = 0
    rebuys_left: int = 0
    traded: int = 0  # chips bought, or taken away, since the hand ended
    aside: int = 0  # the chips of a player who is sitting out


def take_snapshot(
    hand: Hand,
    number: int,
    positions: Positions,
    schedule: Schedule,
    sitters: Sequence[SeatState],
    prizes: Prizes | None = None,
    departed: tuple[Departed, ...] = (),
) -> Snapshot:
    betting = hand.round if hand.phase is Phase.BETTING else None
    before_cards = max(hand.deal.blinds) if any(hand.bets) else 0
    blinds = hand.deal.blinds
    is_straddled = hand.deal.rules.straddle and max(blinds) > schedule.stakes.big_blind
    return Snapshot(
        hand_number=number,
        seats=tuple(_seat(hand, seat, sitter) for seat, sitter in enumerate(sitters)),
        positions=positions,
        schedule=schedule,
        rules=hand.deal.rules,
        cards_dealt=hand.phase is not Phase.HOLE_CARDS,
        street=hand.street,
        board=hand.board,
        pots=hand.pots,
        price=betting.price if betting else before_cards,
        waiting=tuple(betting.waiting) if betting else (),
        options=hand.options,
        history=tuple(hand.history),
        prizes=prizes,
        departed=departed,
        straddler=blinds.index(max(blinds)) if is_straddled else None,
        run=hand.run,
        first_board=hand.first_board,
    )


def _seat(hand: Hand, seat: int, sitter: SeatState) -> Seat:
    live = seat in hand.live and seat not in hand.mucked and not sitter.traded
    return Seat(
        player=sitter.player,
        stack=hand.stacks[seat] + sitter.traded + sitter.aside,
        bet=hand.bets[seat],
        invested=hand.invested[seat],
        dealt_in=seat in hand.order,
        live=live,
        all_in=live and not hand.stacks[seat],
        shown=hand.shown.get(seat, ()) if live else (),
        place=sitter.place,
        habits=sitter.habits,
        bought=sitter.bought + sitter.traded,
        rebuys_left=sitter.rebuys_left if sitter.place is None else 0,
        exposed=hand.hole.get(seat, ())[:1] if live and hand.deal.rules.open_card else (),
        is_away=bool(sitter.aside) and sitter.place is None,
    )
