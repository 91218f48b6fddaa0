"""What the player can do to the cards on a turn: swap with the sleeve, or use a charm's power.

A power may edit the deck, and the hand is then replayed from it, so the rules of poker know nothing
of powers. New cards come only from those that would never be dealt.
"""

from collections.abc import Callable
from dataclasses import dataclass
from functools import lru_cache

from game.arcade.run import ME, Run, UseKind, UseResult
from game.odds import range_equity
from game.odds.holdings import Holding, holding_of
from game.poker.cards import ACE, Card, Cards, rank_of
from game.poker.habits import is_aggressive
from game.poker.hand import Hand
from game.poker.pots import leaders

_TRIES = 3  # A power that draws new cards tries this many, and gives the best.


def cards_seen(run: Run) -> set[Card]:
    """Return the cards that the player has seen in this hand, apart from opponents' cards."""
    seen = set(run.sleeved)
    for use in run.uses:
        seen.update(use.hole_before, use.board_before)
        if use.kind in ("coming", "board"):
            seen.update(use.cards[0])
    return seen


def chance_with(cards: Cards, board: Cards) -> float:
    """Return the chance of beating one random hand.

    It is rounded so that floating-point differences between processors cannot change a choice.
    """
    odds = range_equity.range_equity_on(board)
    return round(float(odds.average(cards, odds.wins(cards, odds.possible))[0]), 3)


def swapped(cards: Cards, index: int, new: Card) -> Cards:
    return tuple(new if at == index else card for at, card in enumerate(cards))


def draw_outs(holding: Holding) -> int:
    """Return about how many cards would complete the hand's draws."""
    straight = 4 * len(holding.straight_draw.ranks) if holding.straight_draw else 0
    return straight + (0 if holding.flush_draw is None else 9)


@lru_cache(maxsize=16)
def weaker_card(cards: Cards, board: Cards, sleeve: Card) -> int:
    """Return the index of the card that is better given up for the sleeve's.

    That is the one that leaves the better kind of hand, then the better draw, then higher cards.
    """

    def worth(index: int) -> tuple[int, int, int]:
        holding = holding_of(swapped(cards, index, sleeve), board)
        return holding.made.category, draw_outs(holding), holding.made.strength

    return max((0, 1), key=worth)


@dataclass(slots=True)
class PowerUse:
    """One use of a power, with the deck that it may edit."""

    name: str
    run: Run
    hand: Hand
    deck: list[Card]

    @property
    def cards(self) -> Cards:
        at = 2 * self.hand.order.index(ME)
        return tuple(self.deck[at : at + 2])

    @property
    def board_place(self) -> int:
        return 2 * len(self.hand.order)

    @property
    def spare(self) -> list[Card]:
        """The cards that would never be dealt, and that the player has not seen."""
        seen = cards_seen(self.run) | set(self.hand.hole[ME])
        return [card for card in self.deck[self.board_place + 5 :] if card not in seen]

    def put(self, new: Card, in_place_of: Card) -> None:
        first, second = self.deck.index(new), self.deck.index(in_place_of)
        self.deck[first], self.deck[second] = in_place_of, new

    def result(
        self, kind: UseKind, seats: tuple[int, ...] = (), cards: Cards = (), place: int = 0
    ) -> UseResult:
        shown = (cards,) if cards else ()
        return UseResult(self.name, kind, seats, shown, place, self.hand.hole[ME], self.hand.board)

    def draw_rank(self, rank: int, in_place_of: Card) -> Card | None:
        """Replace a card with a spare one of this rank. Return it, or None if there is none."""
        new = next((card for card in self.spare if rank_of(card) == rank), None)
        if new is not None:
            self.put(new, in_place_of)
        return new


def swap_with_sleeve(use: PowerUse, index: int) -> tuple[UseResult, Card]:
    """Swap the card at this index. Return the result, and the fresh card for the sleeve."""
    assert use.run.sleeve is not None
    fresh = use.spare[0]
    use.put(use.run.sleeve, in_place_of=use.cards[index])
    return use.result("hole", cards=use.cards), fresh


@dataclass(frozen=True, slots=True)
class Power:
    """What a charm does, once a table, when the player uses it on their turn."""

    effect: Callable[[PowerUse], UseResult]
    when: str = "always"  # This is a key of WHEN. The catalogue has ``charm-when-KEY``.
    changes_cards: bool = True
    is_pointless: Callable[[Cards], bool] = lambda cards: False


# The sizes of the board at which a power works.
WHEN = {"always": (3, 4, 5), "flop-or-turn": (3, 4), "turn-or-river": (4, 5)}


def _see_one_hand(use: PowerUse) -> UseResult:
    """Reveal the hand of the last opponent to bet or raise, or else of the first still in."""
    rivals = [seat for seat in use.hand.live if seat != ME]
    bettors = [act.seat for act in reversed(use.hand.history) if is_aggressive(act)]
    seat = next((seat for seat in bettors if seat in rivals), rivals[0])
    return use.result("cards", (seat,), use.hand.hole[seat])


def _ask_who_leads(use: PowerUse) -> UseResult:
    hand = use.hand
    live = {seat: hand.hole[seat] for seat in hand.live}
    return use.result("ahead", leaders(hand.board, live, hand.deal.rules))


def _foresee(use: PowerUse) -> UseResult:
    place = len(use.hand.board)
    coming = use.deck[use.board_place + place : use.board_place + 5]
    return use.result("coming", cards=tuple(coming), place=place)


def _worse_first(use: PowerUse) -> list[Card]:
    """Return the player's two cards. The better is one that pairs the board, or else the higher."""
    on_board = {rank_of(card) for card in use.hand.board}
    return sorted(use.cards, key=lambda card: (rank_of(card) in on_board, card))


def _new_hole_card(use: PowerUse, old: Card, rank: int) -> UseResult:
    if use.draw_rank(rank, in_place_of=old) is None:
        return use.result("nothing")
    return use.result("hole", cards=use.cards)


def _make_an_ace(use: PowerUse) -> UseResult:
    return _new_hole_card(use, next(c for c in _worse_first(use) if rank_of(c) != ACE), ACE)


def _pair_up(use: PowerUse) -> UseResult:
    worse, better = _worse_first(use)
    return _new_hole_card(use, worse, rank_of(better))


def _draw_two(use: PowerUse) -> UseResult:
    spare = use.spare
    pairs = [tuple(spare[2 * at : 2 * at + 2]) for at in range(_TRIES)]
    best = max(pairs, key=lambda cards: chance_with(cards, use.hand.board))
    for new, old in zip(best, use.cards, strict=True):
        use.put(new, in_place_of=old)
    return use.result("hole", cards=use.cards)


def _deal_again(use: PowerUse) -> UseResult:
    """Replace the latest card with the best of three, drawing on if none of them is better."""
    board = use.hand.board

    def chance(card: Card) -> float:
        return chance_with(use.cards, (*board[:-1], card))

    draws = [max(use.spare[:_TRIES], key=chance), *use.spare[_TRIES:]]
    best = next((card for card in draws if chance(card) > chance(board[-1])), None)
    if best is None:
        return use.result("nothing")
    use.put(best, in_place_of=board[-1])
    return use.result("board", cards=(best,), place=len(board) - 1)


def _attract(use: PowerUse) -> UseResult:
    """Make the next card on the board match the rank of the better hole card."""
    place, rank = len(use.hand.board), rank_of(_worse_first(use)[1])
    coming = use.deck[use.board_place + place]
    new = coming if rank_of(coming) == rank else use.draw_rank(rank, in_place_of=coming)
    return use.result("nothing") if new is None else use.result("coming", (), (new,), place)


SEE_A_HAND = Power(_see_one_hand, changes_cards=False)
ASK_WHO_LEADS = Power(_ask_who_leads, changes_cards=False)
FORESEE = Power(_foresee, "flop-or-turn", changes_cards=False)
MAKE_AN_ACE = Power(_make_an_ace, is_pointless=lambda cards: rank_of(min(cards)) == ACE)
PAIR_UP = Power(_pair_up, is_pointless=lambda cards: rank_of(cards[0]) == rank_of(cards[1]))
DRAW_TWO = Power(_draw_two)
DEAL_AGAIN = Power(_deal_again, "turn-or-river")
ATTRACT = Power(_attract, "flop-or-turn")
