"""Solves a tree by discounted counterfactual regret minimisation over the 169 starting hands.

All the decisions in one row of the table share one strategy, so the stored table is exactly what
was solved. Each player's cards are removed from each opponent's range, but the opponents' cards
are taken to be independent of each other.
"""

from collections.abc import Iterator
from typing import NamedTuple

import numpy as np

from game.bots.preflop.situations import PUSH_OR_FOLD, SMALL_BLIND, Betting, Play
from game.odds.combos import Indices, Weights
from game.odds.range_equity import class_equity
from tools.preflop.flops import SHARE_OF_DECK, FlopModel, depth_factors, meetings
from tools.preflop.tree import Ending, Tree

_SLIP = 0.002  # Plausible hands make every play this often, so that every row has a strategy.
_LIMPING = 0.03  # Where limping first in is never chosen, it is still made this often.
# The small blind limps only where that gains this many big blinds, which keeps its chart simple.
_COST_OF_LIMPING = 0.06
# A hand that beats one opponent tends to beat the others. With these powers on the product of its
# chances, equal hands get equal shares.
_POWERS = {2: 1.0, 3: np.log(3) / np.log(4), 4: 2 / 3}


class Sums:
    """Adds up rows that have the same label. ``np.add.at`` is much quicker on flat arrays."""

    def __init__(self, labels: Indices) -> None:
        self._cells = (169 * labels[:, None] + np.arange(169)).ravel()

    def add(self, rows: Weights, to: Weights) -> None:
        np.add.at(to.reshape(-1), self._cells, rows.ravel())


class Endings:
    """All the endings with the same number of players, as arrays indexed first by player."""

    def __init__(self, endings: list[Ending], tree: Tree, model: FlopModel) -> None:
        self.steps = np.array([each.step for each in endings])
        self.lines = np.array([each.lines for each in endings]).T
        self.pots = np.array([each.pot for each in endings], "f4")[:, None]
        self.prices = np.array([each.price for each in endings], "f4")[:, None]
        self.sums = [Sums(lines) for lines in self.lines]
        count = len(self.lines)
        # With more in, a hand gains its average against each, shrunk as its share of the pot is.
        part = 2 / count / max(1, count - 1)
        self.factors = depth_factors((tree.stack - self.prices) / self.pots) * part
        seats = np.arange(count)[:, None]
        raisers = np.array([-1 if each.raiser is None else each.raiser for each in endings])
        later = 2 * seats - (count - 1)
        raised = count * (seats == raisers) - (raisers >= 0)
        self._range_lead = np.tensordot(model.range_lead, self.factors, 1)
        self.bonus = np.asarray(
            later[:, :, None] * np.tensordot(model.acts_last, self.factors, 1)
            + raised[:, :, None] * np.tensordot(model.raised_last, self.factors, 1),
            "f4",
        )

    def shares(self, ranges: Weights, wins: Weights, gains: Weights) -> Weights:
        """Return each hand's share of the pot, for each player and ending."""
        count = len(self.lines)
        if count == 1:
            return np.ones((1, 1, 1), "f4")
        beaten = wins[self.lines]
        gained = self.factors[0] * gains[0][self.lines] + self.factors[1] * gains[1][self.lines]
        held = ranges[self.lines]
        if count == 2:
            equity, gained = beaten[::-1], gained[::-1]
        else:
            equity = (beaten.prod(axis=0) / beaten) ** np.float32(_POWERS[count])
            equity /= np.einsum("peh,peh->e", equity, held)[:, None]
            gained = gained.sum(axis=0) - gained
        leads = np.einsum("peh,peh->pe", equity, held)[:, :, None] - 1 / count
        bonus = self.bonus + leads * self._range_lead * (count - 1)
        # The players' gains must cancel out, so any error in their sum is shared among them.
        bonus -= (np.einsum("peh,peh->e", gained, held)[:, None] + bonus.sum(axis=0)) / count
        return np.asarray(equity + gained + bonus)


class Solution(NamedTuple):
    """Arrays by row of the table. Amounts are in big blinds."""

    chances: Weights  # by row, play and hand
    values: Weights  # the gain over folding, by row, play and hand, or NaN where not allowed
    pots: Weights  # the usual pot, before the decision
    prices: Weights
    costs: Weights  # the usual cost of a call
    frequencies: Weights  # how often a deal comes to this row


class Solver:
    def __init__(self, tree: Tree, model: FlopModel) -> None:
        self.tree = tree
        self._before, self._rows, self._plays = np.array(list(tree.lines)).T
        lengths = np.zeros(len(tree.lines), int)
        for line in range(tree.seats, len(lengths)):
            lengths[line] = lengths[self._before[line]] + 1
        self._line_levels = [np.flatnonzero(lengths == n) for n in range(1, lengths.max() + 1)]
        self._into_line = [Sums(self._before[level]) for level in self._line_levels]
        self._into_row = Sums(4 * self._rows[tree.seats :] + self._plays[tree.seats :])
        self._step_before, self._step_line, depths = np.array(tree.steps).T
        self._step_levels = [np.flatnonzero(depths == n) for n in range(1, depths.max() + 1)]
        steps, lines, losses = zip(*_losses(tree), strict=True)
        self._loss_steps, self._into_loss = np.array(steps), Sums(np.array(lines))
        self._losses = np.array(losses, "f4")[:, None]
        sizes = sorted({len(each.lines) for each in tree.endings})
        self._endings = [
            Endings([each for each in tree.endings if len(each.lines) == size], tree, model)
            for size in sizes
        ]
        self._wins = (meetings() * class_equity(False)).T
        self._model = model
        self._allowed = np.array([[play in row for play in Play] for row in tree.plays])[:, :, None]
        self._free, self._forced = _free_and_forced(tree, self._allowed)
        self.strategy = self._mixed(np.zeros_like(self._forced))

    def _mixed(self, weights: Weights) -> Weights:
        """Return the strategy that takes the free plays in these proportions."""
        weights = (weights + np.float32(1e-30)) * self._free
        free = weights / weights.sum(axis=1, keepdims=True)
        return np.asarray(free * (1 - self._forced.sum(axis=1, keepdims=True)) + self._forced)

    def reaches(self) -> Weights:
        """Return how often each hand follows each line."""
        reach = np.ones((len(self._before), 169), "f4")
        for lines in self._line_levels:
            chances = self.strategy[self._rows[lines], self._plays[lines]]
            reach[lines] = reach[self._before[lines]] * np.maximum(chances, 1e-7)
        return reach

    def _meeting(self, reach: Weights) -> tuple[Weights, Weights]:
        """Return how likely each line is, and each step, as seen by someone holding each hand."""
        met = reach @ meetings().T
        ratios = met / met[np.maximum(self._before, 0)]
        arrives = np.ones((len(self._step_line), 169), "f4")
        for steps in self._step_levels:
            arrives[steps] = arrives[self._step_before[steps]] * ratios[self._step_line[steps]]
        return met, arrives

    def _last_values(self, reach: Weights) -> Weights:
        """Return the counterfactual value of each line, where it is the player's last."""
        met, arrives = self._meeting(reach)
        wins = np.asarray(reach @ self._wins / met, "f4")
        gains = self._model.gains(wins)
        ranges = reach * SHARE_OF_DECK
        ranges /= ranges.sum(axis=1, keepdims=True)
        values = np.zeros_like(reach)
        for endings in self._endings:
            won = endings.shares(ranges, wins, gains) * endings.pots - endings.prices
            won = won * arrives[endings.steps]
            for sums, rows in zip(endings.sums, won, strict=True):
                sums.add(rows, values)
        values /= met
        lost = np.zeros_like(reach)
        self._into_loss.add(self._losses * arrives[self._loss_steps], lost)
        return np.asarray(values - lost / met[np.maximum(self._before, 0)])

    def _values(self, reach: Weights) -> tuple[Weights, Weights]:
        """Return the counterfactual values by line, and by row and play."""
        values = self._last_values(reach)
        for lines, sums in zip(self._line_levels[::-1], self._into_line[::-1], strict=True):
            sums.add(values[lines] * self.strategy[self._rows[lines], self._plays[lines]], values)
        by_row = np.zeros((4 * len(self.strategy), 169), "f4")
        self._into_row.add(values[self.tree.seats :], by_row)
        return values, by_row.reshape(self.strategy.shape)

    def solve(self, iterations: int) -> None:
        regrets, played = np.zeros_like(self.strategy), np.zeros_like(self.strategy)
        parities = np.array([situation.raises % 2 for situation in self.tree.rows])
        for step in range(1, iterations + 1):
            # Raisers and those who answer them take turns to learn. All at once, they would swing.
            for rows in (parities == 0, parities == 1):
                values, free = self._values(self.reaches())[1], self.strategy - self._forced
                worth = (free * values).sum(axis=1, keepdims=True) / free.sum(axis=1, keepdims=True)
                kept = regrets * (step**1.5 / (step**1.5 + 1))
                regrets[rows] = np.maximum(0, kept + (values - worth) * self._free)[rows]
                self.strategy[rows] = self._mixed(regrets)[rows]
            played += (self.strategy - self._forced) * np.float32((step / iterations) ** 3)
        self.strategy = self._mixed(played)

    def best_response_gains(self) -> Weights:
        """Return what each position would gain a hand by playing best against the others.

        The best response has the same free plays, but may tell apart the lines that share a row.
        """
        reach = self.reaches()
        best = self._last_values(reach)
        for lines in self._line_levels[::-1]:
            choices: dict[tuple[int, int], list[int]] = {}
            for line in lines[self._free[self._rows[lines], self._plays[lines], 0] > 0]:
                choices.setdefault((self._before[line], self._rows[line]), []).append(line)
            for (before, _), options in choices.items():
                best[before] += best[options].max(axis=0)
        seats = self.tree.seats
        return np.asarray((best[:seats] - self._values(reach)[0][:seats]) @ SHARE_OF_DECK)

    def likelihood_of_steps(self) -> Weights:
        return np.asarray(self._meeting(self.reaches())[1] @ SHARE_OF_DECK)

    def solution(self) -> Solution:
        reach, turns, count = self.reaches(), self.tree.turns, len(self.strategy)
        met, arrives = self._meeting(reach)
        steps, lines = np.array([(turn.step, turn.folding) for turn in turns]).T
        amounts = np.array([(turn.pot, turn.price, turn.paid) for turn in turns], "f4")
        rows, sums = self._rows[lines], Sums(self._rows[lines])
        weights = arrives[steps] / met[self._before[lines]]
        total, paid = np.zeros((2, count, 169), "f4")
        sums.add(weights, total)
        sums.add(weights * amounts[:, 2:], paid)
        values = (self._values(reach)[1] + paid[:, None]) / total[:, None]
        likelihood = (arrives[steps] @ SHARE_OF_DECK).astype(float)
        frequencies = np.bincount(rows, likelihood)
        pots, prices, paid = (np.bincount(rows, likelihood * x) / frequencies for x in amounts.T)
        chances = self.strategy - self._forced
        chances /= chances.sum(axis=1, keepdims=True)
        values = np.where(self._allowed, values, np.nan)
        parts = chances, values, pots, prices, prices - paid, frequencies
        return Solution(*(np.asarray(part, "f4") for part in parts))


def _losses(tree: Tree) -> Iterator[tuple[int, int, float]]:
    """Yield the step, the line and the amount of each loss that is settled before an ending."""
    lines, situations = list(tree.lines), list(tree.rows)
    for turn in tree.turns:
        if 0 < turn.paid < turn.price:
            yield turn.step, turn.folding, turn.paid
        line = lines[turn.folding]
        if situations[line.row] == Betting(False).situation(SMALL_BLIND):
            yield turn.step, tree.lines[line._replace(play=Play.CALL)], _COST_OF_LIMPING


def _free_and_forced(tree: Tree, allowed: Weights) -> tuple[Weights, Weights]:
    """Return which plays may be chosen, and how often each is made whatever it is worth."""
    strength = class_equity(False) @ SHARE_OF_DECK
    row, column = np.divmod(np.arange(169), 13)
    appeal = strength + 0.05 * (row > column) + 0.04 * (abs(row - column) < 3)
    plausible = np.clip((appeal - 0.5) / 0.1, 0.02, 1)
    free, forced = allowed.astype("f4"), np.asarray(allowed * _SLIP * plausible, "f4")
    for situation, at in tree.rows.items():
        is_first_in = not (situation.raises or situation.crowd)
        may_limp = situation.position == SMALL_BLIND and tree.stack > PUSH_OR_FOLD
        if is_first_in and not may_limp and allowed[at, Play.CALL]:
            # People limp with all sorts of fair hands, and less often with the best.
            free[at, Play.CALL] = 0
            forced[at, Play.CALL] = _LIMPING * plausible * np.where(strength > 0.63, 0.4, 1)
    return free, forced
