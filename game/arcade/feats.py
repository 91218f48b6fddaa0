"""What a hand can score for. The catalogue has ``feat-NAME``, ``-for`` and ``-pays``."""

from collections.abc import Callable
from dataclasses import dataclass

from game.arcade.played import Played
from game.arcade.run import ME
from game.odds import equity
from game.poker.events import Move, Street
from game.poker.habits import is_aggressive
from game.poker.ranking import Category

_REAL_BET = 0.3  # of the pot. A token bet earns nothing, for either player
_LARGEST_BLUFF = 2.0  # pots. Anyone folds to a wild all-in, so that takes no skill
_CLEAR_FAVOURITE = 0.65
PATIENCE, MOST_PATIENCE = "patience", 5
MOST_CHIPS = 500  # that count in one hand, or two lucky all-ins would clear any table

HAND_POINTS = {
    Category.PAIR: 50,
    Category.TWO_PAIR: 100,
    Category.TRIPS: 150,
    Category.STRAIGHT: 250,
    Category.FLUSH: 300,
    Category.FULL_HOUSE: 400,
    Category.QUADS: 800,
    Category.STRAIGHT_FLUSH: 1500,
}


def _bluffed(played: Played) -> bool:
    return played.is_won and any(
        bet.seat == ME
        and bet.size <= _LARGEST_BLUFF
        and act.move is Move.FOLD
        and played.lead_over(act.seat, act) < 0
        for act, bet in played.answers()
    )


def folded_the_worse_hand(played: Played) -> bool:
    return any(
        act is played.fold and bet.size >= _REAL_BET and played.lead_over(bet.seat, act) < 0
        for act, bet in played.answers()
    )


def _folded_well(played: Played) -> bool:
    return bool(played.fold and folded_the_worse_hand(played) and played.has_made_hand(played.fold))


def _caught_a_bet(played: Played) -> bool:
    is_modest = played.kinds_gained <= 1 and played.made.category <= Category.TWO_PAIR
    called = any(act.seat == ME and act.street > Street.FLOP for act, _ in played.answers())
    return played.is_won and is_modest and called


def _was_paid_off(played: Played) -> bool:
    """A real bet with a made hand was called, and no better hand ever called one."""
    calls = [
        act
        for act, bet in played.answers()
        if bet.seat == ME and act.move is Move.CALL and (bet.size >= _REAL_BET or bet.all_in)
    ]
    is_ahead = all(played.lead_over(act.seat, act) > 0 for act in calls)
    return is_ahead and any(played.has_made_hand(act) for act in calls)


def _was_in_good(played: Played) -> bool:
    """Against everyone who was still in when that round of betting ended."""
    hand, street = played.hand, played.all_in_street
    if street is None or hand.board_at(street) == hand.board:
        return False
    gone = {act.seat for act in hand.history if act.move is Move.FOLD and act.street <= street}
    acts = [act for act in hand.history if act.street is street]
    cards, board = played.cards_at(acts[-1]) if acts else (played.cards, ())
    hands = [cards, *(hand.hole[seat] for seat in hand.order if seat != ME and seat not in gone)]
    return equity.exact_equity(hands, board, hand.deal.rules)[0] >= _CLEAR_FAVOURITE


def _collects_patience(played: Played) -> bool:
    """Otherwise going all-in with every fair hand would win more runs than playing well."""
    bets = [act for act in played.my_acts if is_aggressive(act)]
    is_wild = bool(bets) and bets[-1].size > _LARGEST_BLUFF
    return played.is_showdown or not is_wild


def _hand_points(played: Played) -> int:
    return 0 if played.winning_kind is None else HAND_POINTS[played.winning_kind]


@dataclass(frozen=True, slots=True)
class Feat:
    points: int
    times: Callable[[Played], int]  # that a hand earns them


# In the order that they are counted up.
FEATS = {
    "chips": Feat(1, lambda played: max(0, min(played.gain, MOST_CHIPS))),
    "hand": Feat(1, _hand_points),
    "bluff": Feat(200, _bluffed),
    "good-fold": Feat(200, _folded_well),
    "caught-you": Feat(250, _caught_a_bet),
    "paid-off": Feat(200, _was_paid_off),
    "in-good": Feat(300, _was_in_good),
    "charmed": Feat(250, lambda played: played.is_won and bool(played.secrets)),
    "knockout": Feat(100, lambda played: len(played.hand.knocked_out_by(ME))),
    # It is earned by folding, but paid only beside another, so folding alone clears no table.
    PATIENCE: Feat(250, lambda played: played.patience * _collects_patience(played)),
}
