"""The solver on games whose answers are known."""

import numpy as np
import pytest

from game.solver.cfr import EVALUATE, Continuation, Round, ShowdownMatrices, ends_with_chips, solve
from game.solver.tree import FOLDS, BetSizes, Betting, Limits, Tree

ANY_SIZE = Limits(1)


def showdown(strengths, meets):
    strengths, meets = np.array(strengths), np.array(meets, "f4")
    return ShowdownMatrices(meets, meets * np.sign(strengths[:, None] - strengths).astype("f4"))


def solved(played, first, second):
    """Return what the first player wins beyond half of the pot."""
    ranges = np.array(first, "f4"), np.array(second, "f4")
    solve(played, ranges, 600)
    played.play(0, ranges[1][None], EVALUATE)
    won = ranges[0] @ played.value(0, 0) / (ranges[0] @ played.met(0, [0]))
    return won - played.tree.roots[0].pot / 2


@pytest.mark.parametrize("bet", [50, 100, 200])
def test_nuts_or_air_against_a_bluff_catcher(bet):
    tree = Tree([Betting(100, bet, call_ends=True)], BetSizes((), 9), ANY_SIZE)
    played = Round(tree, showdown([0, 1, 2], np.ones((3, 3))), 100)
    value = solved(played, [1, 0, 1], [0, 1, 0])
    bets = tree.moves[0][bet]
    air, _, nuts = played.chance(bets)
    assert (air, nuts) == pytest.approx((bet / (100 + bet), 1), abs=0.01)
    assert played.chance(tree.moves[bets][FOLDS])[1] == pytest.approx(bet / (100 + bet), abs=0.01)
    assert value == pytest.approx(50 * bet / (100 + bet), abs=0.1)


def test_a_player_does_not_keep_away_from_mistakes_that_will_be_forced_on_them():
    """Air can bluff or check. It is made to call a raise, but bluffs as if it could fold."""
    tree = Tree([Betting(100, 1000, call_ends=True)], BetSizes(((1,), (1,)), 0), ANY_SIZE)
    played = Round(tree, showdown([0, 1, 2, 3], np.ones((4, 4))), 100)
    played.strategies[0].force(2, np.array([[0], [0.9]]))
    solved(played, [1, 0, 1, 0], [0, 0.9, 0, 0.1])
    assert played.chance(tree.moves[0][100])[0] == pytest.approx(0.5, abs=0.02)


def test_kuhn_poker_costs_the_first_player_an_eighteenth():
    tree = Tree([Betting(2, 1)], BetSizes((), 9), ANY_SIZE)
    played = Round(tree, showdown([0, 1, 2], 1 - np.eye(3)), 2)
    assert solved(played, [1] * 3, [1] * 3) == pytest.approx(-1 / 18, abs=5e-4)


def test_leduc_poker_has_its_known_value(monkeypatch):
    """Six cards and two rounds, with at most two bets of 2 and then of 4."""
    monkeypatch.setattr(
        Betting,
        "raise_totals",
        lambda self, bet_sizes, limits: [self.price + limits.big_blind] * (self.raises < 2),
    )
    rank, cards = np.arange(6) // 2, np.arange(6)
    first = Tree([Betting(2, 99)], BetSizes((), 0), Limits(2))
    roots = [first.ends[row].next_round() for row in ends_with_chips(first)]
    # In the second round a hand is a card with the shared card.
    mine, shared = np.divmod(np.arange(36), 6)
    is_dealt = mine != shared
    meets = (shared[:, None] == shared) & (mine[:, None] != mine) & is_dealt & is_dealt[:, None]
    ending = showdown(rank[mine] + 3 * (rank[mine] == rank[shared]), meets / 4)
    becomes = (cards[:, None] == mine).astype("f4")
    second = Round(Tree(roots, BetSizes((), 0), Limits(4)), ending, 2)
    opening = ShowdownMatrices(*(becomes @ each @ becomes.T for each in ending))
    played = Round(first, opening, 2, continuation=Continuation(becomes, second))
    assert solved(played, [1] * 6, [1] * 6) == pytest.approx(-0.0856, abs=1e-3)
