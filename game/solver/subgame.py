"""The solver's entry point: ``solution_of`` solves the decision that a ``Subgame`` describes."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np

from game.odds.combos import Weights, without
from game.poker.cards import Cards
from game.solver import starting_values
from game.solver.cfr import (
    EVALUATE,
    Continuation,
    Round,
    Worth,
    chips_at_face_value,
    ends_with_chips,
    solve,
)
from game.solver.groups import Groups, groups_on, starting_groups
from game.solver.later_streets import StreetModel, model_later_streets
from game.solver.tree import BetSizes, Betting, Limits, Tree

Ranges = tuple[Weights, Weights]
# A function of the street, the player and the number of raises so far. It returns the minimum
# chances that the player folds, calls and raises, which model that player's habits.
BiasLookup = Callable[[int, int, int], tuple[float, float, float]]

BET_SIZES = (
    BetSizes(((0.75,), (1.25,), (0.65,)), 5),
    BetSizes(((0.5, 1.0), (0.7,)), 2.5),
    BetSizes(((0.55, 1.1), (0.8,)), 3),
    BetSizes(((0.45, 0.9, 1.6), (0.8,)), 6),
)
_SHORT_BET_SIZES = BetSizes(((0.5,), (1.0,)), 13)
_SHORT_STACK = 27  # Up to this many big blinds, the first raise is the minimum or all-in.
LATER_BET_SIZES = BetSizes(((0.75,), (0.8,)), 1.3)
# These are the most iterations for each street. They are counted, never timed, so results repeat.
STEPS = [70, 55, 70, 180]
_RIVER_ERROR = 0.006  # A river is solved once a best response gains under this share of the pot.
# Every hand gets this share of the likeliest hand's weight, so that every hand has a strategy.
_FLOOR = 1e-5
# Any hand is assumed to make the observed move this often, if it is small, whatever the solution
# says.
_MISTAKE_CHANCE = 0.04


def no_biases(street: int, player: int, raises: int) -> tuple[float, float, float]:
    return 0.0, 0.0, 0.0


@dataclass(frozen=True, slots=True)
class Subgame:
    board: Cards
    ranges: Ranges
    betting: Betting
    limits: Limits
    real: tuple[int, ...] = ()  # the opponent's observed move from this state, if there is one
    extra_reply: int | None = None  # a reply to evaluate, even if it is not among the usual sizes
    worth: Worth = chips_at_face_value
    biases: BiasLookup = no_biases
    could_be_habit: bool = True  # The biases apply to the observed move only if this is set.

    @property
    def street(self) -> int:
        return max(0, len(self.board) - 2)


class Option(NamedTuple):
    """The solution's figures for one move. Each array has an entry for each of the 1,326 hands."""

    chance: Weights  # the chance of making this move
    value: Weights  # its value in chips, compared with folding
    folds: Weights  # the chance that the opponent folds at once
    wins: Weights  # the chance of winning if the opponent stays in and the hand is checked down


class Solution(NamedTuple):
    ranges: Ranges  # both ranges after the observed move
    options: dict[int, Option]  # the figures for each move of the player to act
    calls: dict[int, Weights]  # for each move, the chance that the opponent checks or calls
    wins: Weights  # the chance of winning, if it is checked down from here


def bet_sizes_for(street: int, betting: Betting, limits: Limits) -> BetSizes:
    is_short = street == 0 and betting.most <= _SHORT_STACK * limits.big_blind
    return _SHORT_BET_SIZES if is_short else BET_SIZES[street]


def rounds_after(
    tree: Tree, street: int, streets: Sequence[StreetModel], subgame: Subgame
) -> Continuation | None:
    roots = [tree.ends[row].next_round() for row in ends_with_chips(tree)]
    if not (streets and roots):
        return None
    later, (becomes, showdown) = Tree(roots, LATER_BET_SIZES, subgame.limits), streets[0]
    continuation = rounds_after(later, street + 1, streets[1:], subgame)
    following = Round(later, showdown, subgame.betting.pot, subgame.worth, continuation)
    _force(following, street + 1, subgame, is_first=False)
    return Continuation(becomes, following)


def _force(played: Round, street: int, subgame: Subgame, is_first: bool) -> None:
    """Make the round's strategies respect the biases and allow for the observed move."""
    tree, biases = played.tree, subgame.biases
    for depth, level in enumerate(tree.levels):
        by_kind = np.array([(0, *biases(street, level.actor, count), 0) for count in range(3)])
        chances = by_kind[np.minimum(level.raises, 2), level.kinds]
        if subgame.real and is_first and not depth:
            real = tree.path[1] - level.children.start
            chances[real] *= subgame.could_be_habit
            chances[real] += _mistake_chance(subgame) * (1 - chances.sum())
        played.strategies[level.actor].force(depth, chances)


def _mistake_chance(subgame: Subgame) -> float:
    """Return the chance that any hand makes the observed move, whatever the solution says.

    It is smaller for a large bet, where believing in stray bluffs would pay off every value bet.
    """
    size = max(0, subgame.real[0] - subgame.betting.price) / subgame.betting.called_pot
    return float(_MISTAKE_CHANCE / (1 + size**1.5))


def prepared(subgame: Subgame) -> tuple[Round, Groups, Ranges]:
    """Return the round ready to solve, its groups of hands, and the ranges with no hand missing."""
    board, street, hole_kicker = subgame.board, subgame.street, subgame.limits.rules.hole_kicker
    groups = groups_on(board, hole_kicker) if board else starting_groups(hole_kicker)
    first, second = (_with_every_hand(each, board) for each in subgame.ranges)
    path = subgame.real + (() if subgame.extra_reply is None else (subgame.extra_reply,))
    bet_sizes = bet_sizes_for(street, subgame.betting, subgame.limits)
    tree, continuation = Tree([subgame.betting], bet_sizes, subgame.limits, path), None
    if not board:
        continuation = starting_values.continuation(tree, subgame.limits.big_blind)
    elif len(board) < 5:
        streets = model_later_streets(
            groups, groups.totals(first + second), len(board), hole_kicker
        )
        continuation = rounds_after(tree, street, streets, subgame)
    played = Round(
        tree, groups.showdown((first, second)), subgame.betting.pot, subgame.worth, continuation
    )
    _force(played, street, subgame, is_first=True)
    return played, groups, (first, second)


def _with_every_hand(weights: Weights, board: Cards) -> Weights:
    possible = without(board)
    weights = (weights / (weights * possible).max().clip(1e-30) + _FLOOR) * possible
    return np.asarray(weights / weights.sum(), "f4")


def solved_round(subgame: Subgame) -> tuple[Round, Groups, Ranges]:
    played, groups, (first, second) = prepared(subgame)
    enough = _RIVER_ERROR * subgame.betting.called_pot if len(subgame.board) == 5 else 0
    solve(played, (groups.totals(first), groups.totals(second)), STEPS[subgame.street], enough)
    return played, groups, (first, second)


def solution_of(subgame: Subgame) -> Solution:
    played, groups, ranges = solved_round(subgame)
    betting = subgame.betting.after(subgame.real[0]) if subgame.real else subgame.betting
    me, tree, node = betting.actor, played.tree, played.tree.path[len(subgame.real)]
    played.play(me, groups.totals(ranges[1 - me])[None], EVALUATE)
    met, stake = played.met(me, [node]), subgame.worth(me, np.array([-betting.bets[me]], "f4"))

    def wins(rows: list[int]) -> Weights:
        edge, total = played.edge(me, rows), played.met(me, rows)
        return np.asarray(0.5 + edge / (2 * total + 1e-20), "f4")[groups.of]

    options, calls = {}, {}
    for move, row in tree.moves[node].items():
        replies = tree.moves.get(row, {})
        staying = [each for each in replies.values() if each not in tree.folds] or [row]
        value = played.value(me, row) / met - stake
        # Rounding can put this just below 0, which a guest's copy would refuse as impossible.
        folds = (1 - played.met(me, staying) / met).clip(0, 1)
        chance = played.chance(row)
        options[move] = Option(chance[groups.of], value[groups.of], folds[groups.of], wins(staying))
        if move in replies:
            calls[move] = played.chance(replies[move])[groups.of]
    theirs = ranges[1 - me] * (played.chance(node)[groups.of] if subgame.real else 1)
    after = (theirs, ranges[1]) if me else (ranges[0], theirs)
    return Solution(after, options, calls, wins([node]))
