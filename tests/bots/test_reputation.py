import random

import numpy as np
import pytest

from game.bots import policy
from game.bots.characters import draw_opponents
from game.bots.opponent_model import REPUTATIONS
from game.poker.actions import CALL
from game.poker.game import Game
from game.poker.setup import Setup
from tests.rigs.rig import Rig
from tests.rigs.staging import set_hand


@pytest.mark.parametrize("level", REPUTATIONS)
@pytest.mark.slow
def test_a_reputation_is_how_the_level_plays(level):
    counts = 0
    for seed in range(100, 116):
        players = tuple(draw_opponents(3 + seed % 4, random.Random(seed)))
        game = Game(Setup(players, 1500), watched=False, seed=seed)
        while game.standing.hand_number < 25:
            game.start_hand()
            while not game.hand_is_over:
                view = game.view(game.hand.to_act)
                game.act(view.seat, policy.decide_in_character(view, seed, level))
            if 1 in game.places:
                break
            game.clear_hand()
        counts += np.sum([habits.counts for habits in game.standing.habits], axis=0)
    for spot, expected in REPUTATIONS[level].items():
        assert list(30 * counts[spot] / counts[spot].sum()) == pytest.approx(expected, abs=3.5)


def test_the_coach_does_not_bluff_easy_opponents_and_says_why(home):
    def advice(level):
        rig = Rig(home, typed=True)
        set_hand(rig, [2000] * 2, "AsAh 4c3d  Ks7h6d 2c 2d", lambda _: CALL, level=level)
        return rig.press("c", "k")[-1]

    assert advice("hard").startswith("Bet")
    assert advice("easy").startswith("Check") and "at this level hate to fold" in advice("easy")
