"""Fits the weights in ``flop_weights.json`` to what the heads-up solver wins on real flops.

It solves six seats with the present weights, takes the commonest pots between two players, and
solves each on the same random flops. The weights are then those that best predict, for every
starting hand, what the betting adds to checking down. Run it again until they settle.
"""

import json
from collections.abc import Iterator
from typing import NamedTuple

import numpy as np

from game.odds.combos import CLASS_OF, Weights, without
from game.odds.range_equity import class_equity
from game.poker.cards import Cards
from game.solver.cfr import EVALUATE, solve
from game.solver.subgame import Subgame, prepared
from game.solver.tree import Betting, Limits
from tools.preflop.flops import (
    SEAT_TERMS,
    SHARE_OF_DECK,
    WEIGHTS_FILE,
    FlopModel,
    depth_factors,
    hand_terms,
    meetings,
)
from tools.preflop.solving import Solver
from tools.preflop.tree import Tree

_BIG_BLIND, _STEPS = 100, 45
_POTS_BY_STACK = {100: 2, 30: 2}  # how many pots of each kind to take at each depth
_ORDINARY_GAIN = 0.3
_OUTSIDERS = 0.4  # Hands outside a range count this much, because the range's edge is in question.
_RIDGE = 1e-5


class Pot(NamedTuple):
    ranges: Weights  # for the player who acts first, and then the other
    size: float
    left: float  # what each has left to bet
    raiser: int | None


def common_pots(model: FlopModel) -> Iterator[Pot]:
    """Yield the likeliest pots of each kind. A kind is a size of pot and who raised last."""
    for stack, most in _POTS_BY_STACK.items():
        solver = Solver(Tree(6, stack, 0), model)
        solver.solve(100)
        likelihood, reach = solver.likelihood_of_steps(), solver.reaches()
        duels = [end for end in solver.tree.endings if len(end.lines) == 2 and end.price < stack]
        kinds = []
        for end in sorted(duels, key=lambda each: -likelihood[each.step]):
            kinds.append((int(np.log2(end.price) / 2 + 0.5), end.raiser))
            if kinds.count(kinds[-1]) <= most and likelihood[end.step] > 0.001:
                yield Pot(reach[list(end.lines)], end.pot, stack - end.price, end.raiser)


def gains_on(flop: Cards, pot: Pot) -> Weights:
    """Return each player's gain over checking down, in pots, summed by starting hand."""
    betting = Betting(round(pot.size * _BIG_BLIND), round(pot.left * _BIG_BLIND))
    first, second = pot.ranges[:, CLASS_OF]
    played, groups, ranges = prepared(Subgame(flop, (first, second), betting, Limits(_BIG_BLIND)))
    totals = groups.totals(ranges[0]), groups.totals(ranges[1])
    solve(played, totals, _STEPS)
    gains = [played.gains(at, totals[1 - at], EVALUATE)[0] / played.met(at, [0]) for at in (0, 1)]
    sums = [np.bincount(CLASS_OF, each[groups.of] * without(flop)) for each in gains]
    return np.asarray(np.array(sums) / betting.pot, "f4")


def predictors(pot: Pot, player: int) -> Weights:
    """Return the value of each term of the model, in one row for each starting hand."""
    against = meetings() * pot.ranges[1 - player]
    equity = (against * class_equity(False)).sum(axis=1) / against.sum(axis=1)
    raised = 0 if pot.raiser is None else 2 * (pot.raiser == player) - 1
    lead = np.average(equity, weights=pot.ranges[player] * SHARE_OF_DECK) - 0.5
    terms = list(hand_terms(equity).values())
    terms += [np.full(169, each) for each in (2 * player - 1, raised, lead)]
    factors = depth_factors(np.array(pot.left / pot.size))
    return np.multiply.outer(np.array(terms).T, factors).reshape(169, -1)


def calibrate(decks: int) -> None:
    pots, rng = list(common_pots(FlopModel.stored())), np.random.default_rng(1)
    gains, seen = np.zeros((len(pots), 2, 169)), np.zeros(169)
    # Whole decks are dealt out, so that every rank comes equally often.
    flops = [
        tuple(flop)
        for _ in range(decks)
        for flop in rng.permutation(52)[1:].reshape(-1, 3).tolist()
    ]
    for done, flop in enumerate(flops, 1):
        gains += [gains_on(flop, pot) for pot in pots]
        seen += np.bincount(CLASS_OF, without(flop))
        print(f"\rsolving {len(pots)} pots: {done} of {len(flops)} flops", end="", flush=True)
    fit(pots, np.asarray(gains / seen, "f4"))


def fit(pots: list[Pot], gains: Weights) -> None:
    """Store the weights that best predict these gains, which are by pot, player and hand."""
    terms = np.concatenate([predictors(pot, player) for pot in pots for player in (0, 1)])
    held = np.array([pot.ranges / pot.ranges.max(axis=1, keepdims=True) for pot in pots])
    counts = ((held + _OUTSIDERS) * SHARE_OF_DECK).ravel()
    targets = gains.ravel()
    # The best hands gain far more, and far less steadily, and would otherwise decide the fit.
    counts = counts / (1 + (targets / _ORDINARY_GAIN) ** 2)
    counts /= counts.sum()
    products = terms.T * counts @ terms + _RIDGE * np.eye(terms.shape[1])
    weights = np.linalg.solve(products, terms.T * counts @ targets)
    unexplained = counts @ (terms @ weights - targets) ** 2 / (counts @ targets**2)
    print(f"\nthe model explains {1 - unexplained:.0%} of the variance")
    names = [*hand_terms(SHARE_OF_DECK), *SEAT_TERMS]
    fitted = dict(zip(names, weights.reshape(-1, 2).round(4).tolist(), strict=True))
    WEIGHTS_FILE.write_text(json.dumps(fitted, indent=1) + "\n", encoding="utf-8")
