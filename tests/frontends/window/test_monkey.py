import random

import pytest

from game.modes.circuit.rooms import ROOMS
from game.ui.app import UnsavedMenu
from game.ui.lobby.first_question import FirstQuestion
from game.ui.pages.credits import CareerCredits
from tests.rigs.camera import Camera
from tests.rigs.night_rig import NightRig, shove
from tests.rigs.rig import Rig
from tests.rigs.staging_arcade import SCORERS, set_run
from tests.rigs.staging_circuit import traveller
from tools.benchmarks.monkey import KEYS, one_run


@pytest.mark.parametrize("seed", [1, 2])
def test_random_input_never_crashes_strands_the_player_or_changes_the_chips(seed):
    reached = one_run(seed, 3000)
    assert reached.total() == 3000
    assert len(reached) >= 7


def stage(screen, home):
    """Open one of the screens that the monkey's random games seldom or never reach."""
    if screen == "_LastRequests":
        rig = NightRig(home, name="Anna").host("Anna", "Ben")
        rig.play(shove)
        rig.wait(10)
        rig.pick("End the night")
        return rig
    rig = Rig(home)
    ui = rig.ui
    if screen == "RunWon":
        set_run(rig, stage="won", twist="vera", table=6, score=1_248_250, charms=SCORERS)
        rig.settle()
    elif screen == "CareerCredits":
        ui.screens.open(CareerCredits(ui, traveller(len(ROOMS)), ui.screens.close))
    elif screen == "UnsavedMenu":
        ui.screens.open(UnsavedMenu(ui, rig.app.home.backlog, lambda: False))
    else:
        ui.screens.open(FirstQuestion(ui))
    return rig


@pytest.mark.parametrize(
    "screen", ["FirstQuestion", "RunWon", "CareerCredits", "UnsavedMenu", "_LastRequests"]
)
@pytest.mark.slow
def test_random_keys_on_a_rare_screen_lead_away_without_a_crash(home, display, screen):
    for seed in range(8):
        rig, rng = stage(screen, home / str(seed)), random.Random(seed)
        staged, camera = rig.app.top, Camera(rig, (480, 270))
        assert type(staged).__name__ == screen
        for count in range(1000):
            if staged not in rig.ui.screens or rig.ui.screens.is_quitting:
                break
            key = rng.choice(KEYS)
            rig.app.press({"return": "enter", "escape": "esc"}.get(key, key))
            rig.app.update(rng.choice((0.0, 0.5, 2.0)))
            if count % 10 == 0:
                camera.shoot()
        else:
            pytest.fail(f"seed {seed} found no way out")
