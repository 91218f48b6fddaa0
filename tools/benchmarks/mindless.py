"""Ways to play that ignore the cards, for ``arcade --bot tools.benchmarks.mindless:NAME``."""

import random

from game.api import CALL, FOLD, Action, View, raise_to
from game.bots.baselines import BASELINES


def bet(view: View, pots: float) -> Action:
    """Bet or raise as near to this many pots as is allowed, or call if raising is not possible."""
    options = view.options
    assert options
    total = options.nearest_raise(view.pot_sized_raise(pots))
    return raise_to(total) if options.can_raise else CALL


def check_folder(view: View) -> Action:
    return FOLD if view.call_cost else CALL


def river_shover(view: View) -> Action:
    return bet(view, 1000) if len(view.table.board) == 5 else CALL


def stabber(view: View) -> Action:
    """Bets whenever nobody has, and folds to any bet."""
    return FOLD if view.call_cost else bet(view, 0.75)


def nibbler(view: View) -> Action:
    """Makes the smallest bet whenever nobody has bet, and calls any bet."""
    return CALL if view.call_cost else bet(view, 0)


def timid_nibbler(view: View) -> Action:
    return FOLD if view.call_cost else bet(view, 0)


def overbettor(view: View) -> Action:
    return FOLD if view.call_cost else bet(view, 2)


def coin_tosser(view: View) -> Action:
    rng = random.Random(repr((view.cards, view.table.board, len(view.table.history))))
    return rng.choice((FOLD if view.call_cost else CALL, CALL, bet(view, rng.choice((0.5, 1)))))


_OWN = (check_folder, river_shover, stabber, nibbler, timid_nibbler, overbettor, coin_tosser)
NAMES = (
    *(name for name in BASELINES if name in ("shover", "caller", "minraiser", "potter", "bully")),
    *(f"{__name__}:{way.__name__}" for way in _OWN),
)
