"""What the charms that are used on a turn can do: tell a secret, or change the deck."""

from collections.abc import Callable
from dataclasses import dataclass

from game.arcade.run import ME, Secret, SecretKind
from game.odds import contest, equity
from game.poker.cards import ACE, Card, Cards, rank_of
from game.poker.habits import is_aggressive
from game.poker.hand import Hand
from game.poker.ranking import category_of
from game.poker.showdown import leaders

CERTAIN = 10**7  # a chance is kept as a whole number of these parts


@dataclass(slots=True)
class Casting:
    """One use of a charm. The hand is then played again from ``deck``, changed or not."""

    charm: str
    hand: Hand
    deck: list[Card]
    chosen: int  # which of the player's two cards

    @property
    def rivals(self) -> tuple[int, ...]:
        return tuple(seat for seat in self.hand.live if seat != ME)

    @property
    def cards(self) -> Cards:
        at = 2 * self.hand.order.index(ME)
        return tuple(self.deck[at : at + 2])

    @property
    def board_place(self) -> int:
        return 2 * len(self.hand.order)

    @property
    def spare(self) -> list[Card]:
        """The cards that would never have been dealt, so that nobody else's need change."""
        return self.deck[self.board_place + 5 :]

    def secret(
        self,
        kind: SecretKind,
        seats: tuple[int, ...] = (),
        cards: tuple[Cards, ...] = (),
        values: tuple[int, ...] = (),
    ) -> Secret:
        return Secret(self.charm, kind, seats, cards, values)

    def exchange(self, old: Card, rank: int | None = None) -> Card | None:
        """Put a spare card, of this rank if one is named, in the old one's place."""
        new = next((card for card in self.spare if rank in (None, rank_of(card))), None)
        if new is not None:
            self.put(new, in_place_of=old)
        return new

    def put(self, spare: Card, in_place_of: Card) -> None:
        self.deck.remove(spare)
        self.deck[self.deck.index(in_place_of)] = spare
        self.deck.append(in_place_of)


Cast = Callable[[Casting], Secret]


@dataclass(frozen=True, slots=True)
class Power:
    cast: Cast
    when: str  # a key of WHEN; the catalogue explains it as ``charm-when-KEY``
    chooses_card: bool = False


# The sizes of the board at which a power works.
WHEN = {
    "always": (0, 3, 4, 5),
    "before-flop": (0,),
    "after-flop": (3, 4, 5),
    "before-river": (0, 3, 4),
    "flop-or-turn": (3, 4),
    "turn-or-river": (4, 5),
}


def peek_at_everyone(casting: Casting) -> Secret:
    """The second card, since the first may be face up already."""
    seats = casting.rivals
    return casting.secret("cards", seats, tuple(casting.hand.hole[seat][1:] for seat in seats))


def see_one_hand(casting: Casting) -> Secret:
    """That of the last opponent to bet or raise, or else of the first who is still in."""
    bettors = [act.seat for act in reversed(casting.hand.history) if is_aggressive(act)]
    seat = next((seat for seat in bettors if seat in casting.rivals), casting.rivals[0])
    return casting.secret("cards", (seat,), (casting.hand.hole[seat],))


def ask_who_leads(casting: Casting) -> Secret:
    hand = casting.hand
    live = {seat: hand.hole[seat] for seat in hand.live}
    return casting.secret("ahead", leaders(hand.board, live, hand.deal.rules))


def ask_true_chance(casting: Casting) -> Secret:
    hand = casting.hand
    hands = [casting.cards, *(hand.hole[seat] for seat in casting.rivals)]
    share = equity.exact_equity(hands, hand.board, hand.deal.rules)[0]
    return casting.secret("chance", values=(round(CERTAIN * share),))


def ask_kinds(casting: Casting) -> Secret:
    hand, seats = casting.hand, casting.rivals
    strengths = (hand.deal.rules.strength(hand.board, hand.hole[seat]) for seat in seats)
    return casting.secret("kinds", seats, values=tuple(int(category_of(s)) for s in strengths))


def foresee(first: int, count: int) -> Cast:
    """Tells ``count`` cards of the board, from the one at ``first``."""

    def cast(casting: Casting) -> Secret:
        at = casting.board_place + first
        return casting.secret(
            "coming", cards=(tuple(casting.deck[at : at + count]),), values=(first,)
        )

    return cast


def _new_hole_card(casting: Casting, old: Card, rank: int | None = None) -> Secret:
    if casting.exchange(old, rank) is None:
        return casting.secret("nothing")
    return casting.secret("hole", cards=(casting.cards,))


def swap_card(casting: Casting) -> Secret:
    """For whichever of the next three spare cards gives the best chance against one unseen hand."""
    hand, kept = casting.hand, casting.cards[1 - casting.chosen]
    odds = contest.contest_on(hand.board, hand.deal.rules)

    def chance_with(card: Card) -> float:
        wins = odds.wins((kept, card), odds.possible)
        return round(float(odds.average((kept, card), wins)[0]), 3)

    best = max(casting.spare[:3], key=chance_with)
    casting.put(best, in_place_of=casting.cards[casting.chosen])
    return casting.secret("hole", cards=(casting.cards,))


def swap_for_ace(casting: Casting) -> Secret:
    return _new_hole_card(casting, casting.cards[casting.chosen], ACE)


def swap_both(casting: Casting) -> Secret:
    first, second = casting.cards
    casting.exchange(first)
    return _new_hole_card(casting, second)


def pair_up(casting: Casting) -> Secret:
    low, high = sorted(casting.cards)
    return _new_hole_card(casting, low, rank_of(high))


def deal_again(casting: Casting) -> Secret:
    board = casting.hand.board
    new = casting.exchange(board[-1])
    assert new is not None
    return casting.secret("board", cards=((new,),), values=(len(board) - 1,))


def attract(casting: Casting) -> Secret:
    """The next card of the board matches the chosen card's rank."""
    at = len(casting.hand.board)
    coming, rank = casting.deck[casting.board_place + at], rank_of(casting.cards[casting.chosen])
    new = coming if rank_of(coming) == rank else casting.exchange(coming, rank)
    if new is None:
        return casting.secret("nothing")
    return casting.secret("coming", cards=((new,),), values=(at,))
