import numpy as np
import pytest

from game.odds.combos import COMBOS, combo_index, without
from game.odds.crowd_equity import crowd_equity
from game.odds.equity import exact_equity
from game.poker.cards import parse_cards
from game.poker.house_rules import STANDARD, HouseRules


@pytest.mark.parametrize("rules", [STANDARD, HouseRules(hole_kicker=True)])
def test_known_hands_get_their_exact_chances(rules):
    mine, *others = map(parse_cards, ("Kc6c", "KdQs", "5h5d", "Ah6d"))
    ranges = [np.asarray(np.arange(len(COMBOS)) == combo_index(each), "f4") for each in others]
    exact = exact_equity([mine, *others], rules=rules)[0]
    assert crowd_equity(mine, ranges, rules, others[0]) == pytest.approx(exact, abs=0.015)


def test_aces_win_about_three_times_in_ten_against_nine_random_hands():
    chance = crowd_equity(parse_cards("AsAh"), [without(())] * 9, STANDARD)
    assert chance == pytest.approx(0.31, abs=0.02)
