"""What the solver's short cuts cost the champion on each street, with no luck in the figures.

Decisions from hands against `expert` are solved again with more care. The champion's choices are
then priced at the better solution's values.
"""

from collections.abc import Iterator
from unittest.mock import patch

import numpy as np

from game.bots.arena import BIG_BLIND, Batch
from game.bots.champion import solving
from game.odds.combos import Weights
from game.poker.events import Street
from game.solver import subgame as solver
from game.solver.cfr import ShowdownMatrices
from game.solver.groups import Groups, compatible
from game.solver.later_streets import GRADES, StreetModel, changes, grades_on, streets_of
from game.solver.subgame import Solution, Subgame, solution_of
from game.solver.tree import BetSizes

_DECKS, _SEED = 70, 921
_SAMPLE = 12  # decisions for each street
_MORE_STEPS = 4
_MORE_SIZES = BetSizes(((0.4, 1.1), (0.8,)), 3)


def _decisions() -> list[Subgame]:
    """Return every decision in some hands, including those that repeat an earlier one."""
    with (
        patch.object(solving, "solution_of", wraps=solution_of) as spy,
    ):
        for deck in range(_DECKS):
            solving.solved.cache_clear()
            Batch("champion", "expert", 2, _SEED, range(deck, deck + 1)).play()
    return [call.args[0] for call in spy.call_args_list]


def _every_river(groups: Groups, weights: Weights, *_: object) -> list[StreetModel]:
    """Return a model in which each river card has its own grades, and both players see it."""
    fits = compatible(groups.boards, groups.examples)
    grades = grades_on(groups.boards, groups.examples, groups.places, weights)
    counts = [changes([grades[[at]]], fits[[at]], weights)[0] for at in range(len(fits))]
    becomes = np.hstack(counts) / fits.sum(axis=0)[:, None]
    same_card = len(fits) * np.eye(len(fits), dtype="f4")
    meets, edge = streets_of([np.eye(GRADES, dtype="f4")])[0].showdown
    return [
        StreetModel(becomes, ShowdownMatrices(np.kron(same_card, meets), np.kron(same_card, edge)))
    ]


def _refinements(street: Street) -> Iterator[tuple[str, dict[str, object]]]:
    """Yield the name of each short cut, and the solver's settings that do without it."""
    longer = {"STEPS": [_MORE_STEPS * each for each in solver.STEPS], "_RIVER_ERROR": 0}
    yield "too few iterations", longer
    if street in (Street.FLOP, Street.TURN):
        yield "and one later size", longer | {"LATER_BET_SIZES": _MORE_SIZES}
    if street is Street.TURN:
        yield "and rivers alike", longer | {"model_later_streets": _every_river}


def _loss(decision: Subgame, played: Solution, better: Solution) -> float:
    """Return the big blinds that a range loses by one solution, at a better one's values."""
    actor = 1 - decision.betting.actor if decision.real else decision.betting.actor
    lost = sum(
        (option.chance - played.options[move].chance) * option.value
        for move, option in better.options.items()
    )
    return float(np.average(lost, weights=better.ranges[actor]) / BIG_BLIND)


def report() -> None:
    decisions = _decisions()
    for street in Street:
        met = [each for each in decisions if each.street == street]
        sample = [(each, solution_of(each)) for each in met[:_SAMPLE]]
        for name, settings in _refinements(street):
            with patch.dict(vars(solver), settings):
                losses = [_loss(each, played, solution_of(each)) for each, played in sample]
            rate = 100 * np.mean(losses) * len(met) / (2 * _DECKS)
            print(f"{street.name.lower()}, {name}: {rate:.1f} big blinds per 100 hands", flush=True)
