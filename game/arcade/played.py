"""The facts of a finished hand from the player's seat, with every card known."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property

from game.arcade.run import ME
from game.poker.cards import ACE, TEN, Cards, rank_of
from game.poker.events import Acted, Move, Street
from game.poker.habits import is_aggressive
from game.poker.hand import Hand
from game.poker.ranking import Category, MadeHand, category_of, strength
from game.poker.showdown import showdown_value


@dataclass(frozen=True)
class Played:
    hand: Hand
    hands_before: int = 0  # at this table
    hands_after: int = 0  # that the table has left
    used_a_charm: bool = False

    @property
    def cards(self) -> Cards:
        return self.hand.hole[ME]

    @property
    def ranks(self) -> list[int]:
        return [rank_of(card) for card in self.cards]

    @property
    def gain(self) -> int:
        return self.hand.stacks[ME] - self.hand.deal.stacks[ME]

    @property
    def is_won(self) -> bool:
        return self.gain > 0

    @property
    def is_showdown(self) -> bool:
        return ME in self.hand.live and len(self.hand.live) > 1

    @property
    def is_lost_showdown(self) -> bool:
        return self.is_showdown and self.gain < 0

    @property
    def is_all_in(self) -> bool:
        """Whether the player, or everyone against them, had no chips left to bet."""
        hand = self.hand
        all_in = {seat for seat in hand.live if hand.invested[seat] == hand.deal.stacks[seat]}
        return self.is_showdown and (ME in all_in or all_in == set(hand.live) - {ME})

    @cached_property
    def last_act(self) -> Acted | None:
        return next((act for act in reversed(self.hand.history) if act.seat == ME), None)

    @property
    def folded_on(self) -> Street | None:
        act = self.last_act
        return act.street if act and act.move is Move.FOLD else None

    @cached_property
    def made(self) -> MadeHand:
        return self.hand.deal.rules.best_hand(self.hand.board, self.cards)

    @property
    def kinds_gained(self) -> int:
        """How many kinds of hand the player's cards add to what the board makes alone."""
        board = self.hand.board
        return self.made.category - category_of(strength(board)) if board else 0

    def has_made_hand(self, street: Street) -> bool:
        """Whether the player's own cards then made a pair or better."""
        board = self.hand.board_at(street)
        mine = category_of(self.hand.deal.rules.strength(board, self.cards))
        return mine > category_of(strength(board))

    @property
    def has_weak_start(self) -> bool:
        """No pair, no ace, and a card below a ten: a rule that a player can keep in mind."""
        low, high = sorted(self.ranks)
        return low < min(high, TEN) and high != ACE

    @cached_property
    def rivals(self) -> tuple[int, ...]:
        """The opponents who were still in at the player's last decision."""
        history = self.hand.history
        earlier = history[: history.index(self.last_act)] if self.last_act else []
        gone = {act.seat for act in earlier if act.move is Move.FOLD}
        return tuple(seat for seat in sorted(self.hand.order) if seat != ME and seat not in gone)

    @property
    def winning_kind(self) -> Category | None:
        """The kind of hand that won, if the player's own cards made it."""
        return self.made.category if self.is_won and self.kinds_gained else None

    def lead_over(self, seat: int, street: Street) -> int:
        """Above zero if the player's hand was then better than this seat's, below if worse."""
        hand, board = self.hand, self.hand.board_at(street)
        mine, theirs = (showdown_value(board, hand.hole[at], hand.deal.rules) for at in (ME, seat))
        return mine - theirs

    def answers(self) -> Iterator[tuple[Acted, Acted]]:
        """After the flop: each fold or call, with the bet or raise that it answered."""
        bet = None
        for act in self.hand.history:
            if is_aggressive(act):
                bet = act
            elif bet and act.street and act.street is bet.street:
                yield act, bet

    @property
    def knocked_out(self) -> list[int]:
        hand = self.hand
        broke = (seat for seat in hand.live if not hand.stacks[seat])
        has_best_hand = all(self.lead_over(seat, Street.RIVER) >= 0 for seat in hand.live)
        return [seat for seat in broke if self.is_won and has_best_hand]
