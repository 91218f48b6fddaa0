"""The rules that the intermediate lessons state. A lesson asks only what its rules answer.

Each rule returns its answer, or None for a hand that it does not cover. Change a rule together
with its lesson in ``school-intermediate.ftl``.
"""

from collections import Counter

from game.odds.starting_hands import StartingHand
from game.poker.cards import ACE, JACK, KING, QUEEN, Cards, rank_of, suit_of
from game.poker.ranking import Category, best_hand


def _is_offsuit_below(hand: StartingHand, rank: int) -> bool:
    return not (hand.is_pair or hand.is_suited) and hand.low < rank


def opening(hand: StartingHand, is_button: bool) -> str | None:
    if hand.is_suited and hand.high == ACE:
        return "raise"
    if not is_button:
        return "raise" if hand.low >= JACK else "fold" if _is_offsuit_below(hand, 10) else None
    if hand.is_pair or hand.low >= 9:
        return "raise"
    return "fold" if hand.high < ACE and _is_offsuit_below(hand, 8) else None


def defence(hand: StartingHand, is_button: bool) -> str | None:
    if hand.is_pair or hand.low >= JACK:
        return "call"
    if not is_button:
        return "fold" if _is_offsuit_below(hand, 10) else None
    if hand.is_suited or hand.high == ACE or hand.low >= 8:
        return "call"
    return "fold" if hand.low == 2 else None


def re_raise(hand: StartingHand, is_button: bool) -> str | None:
    lowest = KING if not is_button else 10 if hand.is_pair else QUEEN
    if hand.low >= lowest:
        return "raise"
    if hand.is_pair and hand.low <= 5:
        return "call"
    return "fold" if _is_offsuit_below(hand, 8) else None


def push(hand: StartingHand, is_button: bool) -> str | None:
    if is_button:
        goes_in = hand.is_pair or hand.high == ACE or hand.low >= 10
    else:
        goes_in = hand.low >= 3 if hand.is_pair else hand.high == ACE and hand.low >= 10
    return "all-in" if goes_in else "fold" if _is_offsuit_below(hand, 10) else None


def _is_drawing(cards: Cards) -> bool:
    ranks = set(map(rank_of, cards))
    if ACE in ranks:
        ranks.add(1)
    in_a_straight = max(len(ranks & set(range(low, low + 5))) for low in range(1, 11))
    return max(in_a_straight, *Counter(map(suit_of, cards)).values()) >= 4


def flop(mine: Cards, board: Cards) -> str | None:
    made, top = best_hand(mine + board), max(map(rank_of, mine))
    is_drawing = _is_drawing(mine + board)
    if made.category > Category.PAIR:
        return "bet"
    if made.category is Category.PAIR:
        if made.ranks[0] >= max(map(rank_of, board)):
            return "bet"
        return None if is_drawing else "check"  # The lesson has a rule for each half of this hand.
    if top >= KING:
        return None if is_drawing else "check"
    return "bet" if is_drawing or top <= JACK else None
