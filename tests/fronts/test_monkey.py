import random

import pygame
import pytest

from game.fronts.pointer import Pointer
from game.play.table_screen import TableScreen
from tests.play.test_every_screen import KEYS
from tools.camera import Camera
from tools.rig import Rig

LIKELY_KEYS = [*KEYS, *["enter", "c", "down", "space"] * 8]


def monkey(home, seed, inputs):
    """Random keys, clicks, text and resizes. Gives the kinds of screen that it reached."""
    rng, rig = random.Random(seed), Rig(home, seed=seed, spoken=seed % 2 == 0)
    app, pointer, reached = rig.app, Pointer(rig.app), set()
    app.quit = lambda *farewell: None
    camera = Camera(rig, (800, 480))
    for _ in range(inputs):
        roll = rng.random()
        if roll < 0.002:
            camera.surface = pygame.Surface(
                (rng.randint(300, 900), rng.randint(200, 600))
            ).convert()
        elif roll < 0.1:
            camera.shoot()
            pointer.hotspots = camera.renderer.hotspots
            point = rng.choice(pointer.hotspots).rect.center if pointer.hotspots else (0, 0)
            for step in (pointer.move, pointer.press, pointer.release):
                step(point)
        elif roll < 0.12:
            app.top.type_text(rng.choice(["é", "7", "<", "🙂", "\u0301", " "]))
        else:
            app.press(rng.choice(LIKELY_KEYS))
        app.update(rng.choice((0.0, 0.02, 0.5, 2.0)))
        reached.add(type(app.top).__name__)
        if type(app.top) is TableScreen:
            table = app.top.view.table
            in_play = table.total_pot + sum(seat.stack for seat in table.seats)
            assert in_play == sum(seat.bought for seat in table.seats)
    rig.settle()
    return reached


@pytest.mark.usefixtures("display")
@pytest.mark.parametrize("seed", [1, 2])
def test_random_input_never_crashes_strands_the_player_or_changes_the_chips(home, seed):
    assert {"TableScreen", "Menu"} <= monkey(home, seed, 2500)
