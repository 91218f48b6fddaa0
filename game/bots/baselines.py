"""Simple baseline bots to measure the real ones against. The manual calls them yardsticks."""

from collections.abc import Callable

from game.bots.preflop.first_in import starting_rank
from game.odds.pot_odds import pot_odds
from game.odds.range_equity import range_equity_on
from game.poker.actions import CALL, FOLD, Action, raise_to
from game.poker.cards import rank_of
from game.poker.ranking import Category, improves_on
from game.poker.view import View

Bot = Callable[[View], Action]


def _raise(view: View, total: int) -> Action:
    options = view.options
    return raise_to(options.nearest_raise(total)) if options and options.can_raise else CALL


def _give_up(view: View) -> Action:
    return FOLD if view.call_cost else CALL


def bully(view: View) -> Action:
    """Raise to 30 big blinds with any cards, and fold to anything bigger."""
    favourite = 30 * view.table.stakes.big_blind
    if view.table.price < favourite:
        return _raise(view, favourite)
    return CALL if view.table.price == favourite else FOLD


def _has_top_pair_or_better(view: View) -> bool:
    board, mine = view.table.board, view.table.best_hand(view.cards)
    if not improves_on(board, view.cards):
        return False
    if mine.category >= Category.TRIPS:
        return True
    paired = {rank_of(card) for card in view.cards}.intersection(mine.ranks)
    return len(paired) == 2 or any(rank >= max(map(rank_of, board)) for rank in paired)


def nit(view: View) -> Action:
    """Play the best tenth of hands, and go on only with top pair or better."""
    table = view.table
    if not (_has_top_pair_or_better(view) if table.board else starting_rank(view) < 0.1):
        return _give_up(view)
    unraised = table.price <= (0 if table.board else table.stakes.big_blind)
    return _raise(view, view.pot_sized_raise(0.75)) if unraised else CALL


def honest(view: View) -> Action:
    """Play by equity against random hands, and by the pot odds."""
    range_equity, opponents = (
        range_equity_on(view.table.board, view.table.rules),
        len(view.table.live) - 1,
    )
    wins = range_equity.wins(view.cards, range_equity.possible)
    equity = float(
        range_equity.average(
            view.cards, wins ** (opponents if view.table.board else opponents**0.73)
        )[0]
    )
    fair = 1 / (opponents + 1)
    facing_bet = view.table.price > (0 if view.table.board else view.table.stakes.big_blind)
    if equity > fair + (1 - fair) * (0.55 if facing_bet else 0.22):
        return _raise(view, view.pot_sized_raise(0.75))
    return CALL if equity >= pot_odds(view) else FOLD


def _sound_start(view: View) -> Action:
    price, big_blind = view.table.price, view.table.stakes.big_blind
    rank = starting_rank(view) / (1 if len(view.table.order) == 2 else 0.4)
    if price <= big_blind:
        return _raise(view, 2 * big_blind + big_blind // 4) if rank < 0.8 else _give_up(view)
    if rank < (0.06 if price < 5 * big_blind else 0.03):
        return _raise(view, view.pot_sized_raise(1))
    if price < 5 * big_blind:
        calling = 0.45
    elif price < 20 * big_blind:
        calling = 0.11
    else:
        calling = 0.045
    return CALL if rank < calling else FOLD


def sizer(view: View) -> Action:
    """Always bet after the flop, in a size that gives the hand away."""
    board = view.table.board
    if not board:
        return _sound_start(view)
    is_strong = _has_top_pair_or_better(view)
    if not view.call_cost:
        return _raise(view, view.pot_sized_raise(1.1 if is_strong else 0.25))
    is_paired = improves_on(board, view.cards)
    is_cheap = view.call_cost < 0.3 * view.table.total_pot
    return CALL if is_strong or (is_paired and is_cheap) else FOLD


BASELINES: dict[str, Bot] = {
    "caller": lambda view: CALL,
    "shover": lambda view: _raise(view, view.me.stack + view.me.bet),
    "bully": bully,
    "minraiser": lambda view: _raise(view, 0),
    "potter": lambda view: _raise(view, view.pot_sized_raise(1)),
    "nit": nit,
    "honest": honest,
    "sizer": sizer,
}
