import numpy as np
import pytest

from game.odds.combos import combo_index, without
from game.poker.cards import parse_cards
from game.solver import starting_values, subgame
from game.solver.groups import groups_on
from game.solver.subgame import STEPS, Subgame, solution_of, solved_round
from game.solver.tree import FOLDS, Betting, Limits
from tools import make_starting_values
from tools.benchmarks.river import exploitability

ANYTHING = without(()), without(())


def spot(board, **more):
    return Subgame(parse_cards(board), ANYTHING, Betting(200, 900), Limits(20), **more)


@pytest.mark.parametrize("board", ["Kd9h4c3sJd", "7h8h9hTc2h", "AsAd5c5hQs"])
def test_an_exact_best_response_wins_under_a_hundredth_of_a_river_pot(monkeypatch, board):
    def gain(steps):
        monkeypatch.setattr(subgame, "STEPS", [steps] * 4)
        return exploitability(spot(board), *solved_round(spot(board)))

    assert 0 < gain(STEPS[-1]) < 0.01 < gain(5)


@pytest.mark.parametrize("board", ["Kd9d4c3s2d", "Kd9d4c3s2h"])
def test_on_the_river_one_card_of_a_flush_or_a_missed_draw_counts(board):
    groups = groups_on(parse_cards(board), False).of
    assert groups[combo_index(parse_cards("AdQs"))] != groups[combo_index(parse_cards("AhQs"))]


@pytest.mark.parametrize("board", ["Kd9h4c", "Kd9h4c3s", "Kd9h4c3sJd"])
def test_a_bet_of_any_size_is_answered_as_it_was_made(board):
    options = solution_of(spot(board, real=(333,))).options
    assert {FOLDS, 333} < set(options)
    assert sum(each.chance for each in options.values()) == pytest.approx(1, abs=1e-4)
    folds = options[FOLDS].chance
    assert folds[combo_index(parse_cards("9s9d"))] < 0.01
    assert folds[combo_index(parse_cards("7s2d"))] > 0.9


@pytest.mark.slow
def test_the_tool_makes_the_shipped_tables_again():
    tables, ahead = np.load(starting_values.FILE), make_starting_values.streets()
    assert ahead[0].becomes == pytest.approx(tables["becomes"], abs=1e-4)
    [(marks, gains), *_] = make_starting_values.flops_at(make_starting_values.DEPTHS[0], ahead)
    assert marks == pytest.approx(tables["marks"][0])
    assert gains == pytest.approx(tables["gains"][0], abs=0.05)
    assert starting_values.FILE.stat().st_size < 5_000_000
