"""Describes a hand as players do: top pair, a weak kicker, its draws, outs and threats."""

from collections.abc import Iterable
from dataclasses import dataclass
from functools import lru_cache
from itertools import combinations
from typing import Literal

from game.poker.cards import ACE, DECK, TEN, Cards, rank_of, suit_of
from game.poker.house_rules import STANDARD, HouseRules
from game.poker.pots import showdown_value
from game.poker.ranking import Category, MadeHand, best_hand, category_of, straight_top, strength

Pairing = Literal[
    "overpair", "top", "middle", "second", "third", "fourth", "bottom", "pocket", "set"
]

_BELOW_THE_TOP: tuple[Pairing, ...] = ("second", "third", "fourth")
_FIVE = 5  # This is the top card of the lowest straight, in which the ace counts as a one.


@dataclass(frozen=True, slots=True)
class StraightDraw:
    ranks: tuple[int, ...]  # Any of these ranks would complete the straight.
    shape: Literal["open", "inside", "other"]


@dataclass(frozen=True, slots=True)
class Holding:
    """What two hole cards make with a board."""

    made: MadeHand
    is_on_board: bool  # Everyone has this combination, so the hole cards are at most kickers.
    pairing: Pairing | None
    has_weak_kicker: bool  # The kicker is below a ten, beside top pair or three of a kind.
    flush_draw: int | None  # the suit
    straight_draw: StraightDraw | None

    @property
    def is_made(self) -> bool:
        """Whether the two cards help to make a pair or better."""
        return self.made.category > Category.HIGH_CARD and not self.is_on_board

    @property
    def is_drawing(self) -> bool:
        return self.flush_draw is not None or self.straight_draw is not None


def is_on_board(made: MadeHand, board: Cards) -> bool:
    """Return whether the board holds this combination by itself."""
    if not board or made.category is Category.HIGH_CARD:
        return False
    shared = best_hand(board)
    if made.category is Category.FLUSH:
        return made.strength == shared.strength
    return (made.category, made.ranks) == (shared.category, shared.ranks)


@lru_cache(maxsize=256)
def holding_of(cards: Cards, board: Cards) -> Holding:
    made = best_hand(board + cards)
    if not board:
        return Holding(made, False, None, False, None, None)
    is_shared = is_on_board(made, board)
    pairing = None if is_shared else _pairing(cards, board, made)
    kickers = [rank for rank in map(rank_of, cards) if rank not in made.ranks]
    kicker_counts = pairing == "top" or (made.category is Category.TRIPS and len(kickers) == 1)
    may_draw = len(board) < 5 and made.category < Category.FLUSH
    return Holding(
        made,
        is_shared,
        pairing,
        kicker_counts and min(kickers, default=ACE) < TEN,
        _flush_draw(cards, board) if may_draw else None,
        _straight_draw(cards, board) if may_draw and made.category < Category.STRAIGHT else None,
    )


def _pairing(cards: Cards, board: Cards, made: MadeHand) -> Pairing | None:
    """Return the name of the player's own pair or set, whether or not the board adds a pair."""
    (first, second), board_ranks = map(rank_of, cards), sorted(map(rank_of, board))
    if made.category is Category.TRIPS:
        return "set" if first == second else None
    own = {first, second}.intersection(made.ranks)
    if made.category not in (Category.PAIR, Category.TWO_PAIR) or len(own) != 1:
        return None
    if first == second:
        return "overpair" if first > board_ranks[-1] else "pocket"
    [paired] = own
    ranks = sorted(set(board_ranks), reverse=True)
    if paired == ranks[0]:
        return "top"
    if paired == ranks[-1]:
        return "bottom"
    return "middle" if len(ranks) == 3 else _BELOW_THE_TOP[ranks.index(paired) - 1]


def _flush_draw(cards: Cards, board: Cards) -> int | None:
    suits = [suit_of(card) for card in board + cards]
    return next((suit_of(card) for card in cards if suits.count(suit_of(card)) == 4), None)


def _best_straight(ranks: Iterable[int]) -> int:
    """Return the top rank of the best straight in these ranks, or 0 if there is none."""
    top = straight_top(sum(1 << rank - 2 for rank in set(ranks)))
    return top.bit_length() + 1 if top else 0


def _straight_draw(cards: Cards, board: Cards) -> StraightDraw | None:
    held, board_ranks = {*map(rank_of, board + cards)}, {*map(rank_of, board)}
    tops = {
        rank: top
        for rank in range(2, ACE + 1)
        if (top := _best_straight({*held, rank})) > _best_straight({*board_ranks, rank})
    }
    if not tops:
        return None
    # This maps each needed rank to its place in the straight, from 0 at the top to 4 at the bottom.
    places = {}
    for rank, top in tops.items():
        counts_as = 1 if (rank, top) == (ACE, _FIVE) else rank
        places[counts_as] = top - counts_as
    if any(place == 4 and rank + 5 in places for rank, place in places.items()):
        return StraightDraw(tuple(tops), "open")
    is_inside = len(places) == 1 and 0 < min(places.values()) < 4
    return StraightDraw(tuple(tops), "inside" if is_inside else "other")


def outs(cards: Cards, board: Cards, rules: HouseRules = STANDARD) -> Cards:
    """Return the unseen cards that make a better category of hand.

    Below a straight, the hand must improve by more than the board itself does. From a straight up,
    it must beat what the board makes, by more than a kicker.
    """
    if len(board) not in (3, 4):
        return ()

    def kinds(shared: Cards) -> tuple[Category, Category]:
        """Return the category of the player's hand, and that of the board alone."""
        return category_of(rules.strength(shared, cards)), category_of(strength(shared))

    def tops(shared: Cards) -> bool:
        """Return whether the player has a higher hand of the board's own category."""
        return not is_on_board(best_hand(shared + cards), shared)

    now, board_now = kinds(board)
    edge, found = now - board_now, []
    for card in DECK:
        if card not in cards + board:
            made, shared = kinds((*board, card))
            is_big = made >= Category.STRAIGHT and (made > shared or tops((*board, card)))
            if made > now and (is_big or made - shared > edge):
                found.append(card)
    return tuple(found)


_WORTH_A_WARNING = [Category.STRAIGHT, Category.FLUSH, Category.FULL_HOUSE]


@dataclass(frozen=True, slots=True)
class Threats:
    """What opponents could hold against a hand, now and with cards still to come."""

    is_nuts: bool  # No two cards beat the hand as the board stands.
    beaten_by: tuple[Category, ...]  # the big hands that somebody could hold already
    overcards: tuple[int, ...]  # ranks on the board that would make a higher pair
    flush_draws: tuple[int, ...]  # the suits in which somebody could be one card short
    has_straight_draw: bool  # Somebody could have an open-ended straight draw.


@lru_cache(maxsize=8)
def threats_to(cards: Cards, board: Cards, rules: HouseRules) -> Threats:
    holding, mine = holding_of(cards, board), showdown_value(board, cards, rules)
    better = {
        category_of(rules.strength(board, theirs))
        for theirs in _distinct_hands(cards, board)
        if showdown_value(board, theirs, rules) > mine
    }
    made, board_ranks = holding.made.category, sorted({*map(rank_of, board)})
    has_low_pair = holding.pairing not in (None, "overpair", "top", "set")
    paired = (
        max(rank for rank in map(rank_of, cards) if rank in holding.made.ranks)
        if has_low_pair
        else ACE
    )
    suits, has_more = [suit_of(card) for card in board], len(board) < 5
    doubled = [suit for suit in suits if suits.count(suit) == 2 and suit != holding.flush_draw]
    is_paired = len(board_ranks) < len(board) and made < Category.TRIPS
    notable = list(_WORTH_A_WARNING)
    if is_paired:
        notable.insert(0, Category.TRIPS)
    if made >= Category.FLUSH:  # Against a weaker hand, a possible flush is warning enough.
        notable.append(Category.STRAIGHT_FLUSH)
    return Threats(
        is_nuts=not better,
        beaten_by=tuple(kind for kind in notable if kind in better),
        overcards=tuple(r for r in board_ranks if r > paired and r not in holding.made.ranks),
        flush_draws=tuple(sorted({*doubled})) if has_more and made < Category.FLUSH else (),
        has_straight_draw=has_more
        and made < Category.STRAIGHT
        and Category.STRAIGHT not in better
        and _allows_straight_draw(board_ranks),
    )


def _distinct_hands(cards: Cards, board: Cards) -> list[Cards]:
    """Return the hands that an opponent could hold, ignoring suits that cannot make a flush."""
    suits = [suit_of(card) for card in board]
    kinds = {
        card: (rank_of(card), suits.count(suit_of(card)) >= 3)
        for card in DECK
        if card not in cards + board
    }
    return list({(kinds[a], kinds[b]): (a, b) for a, b in combinations(kinds, 2)}.values())


def _allows_straight_draw(board_ranks: list[int]) -> bool:
    """Return whether two cards could bring the board to four in a row, open at both ends."""
    rows = (range(low, low + 4) for low in range(2, ACE - 3))
    return any(len(set(row).difference(board_ranks)) <= 2 for row in rows)
