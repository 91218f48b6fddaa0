"""What a frame costs at 1080p with ten seats, beside one opaque full-screen blit."""

import gc
import sys
import tempfile
import time
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from pathlib import Path

import numpy as np
import pygame

from game.base.workers import Workers
from game.draw.kit.hotspots import Mouse
from game.draw.renderer import Renderer
from game.fronts.loop import STEP
from game.poker import events
from game.ui.table.prompts import Confirmation
from game.ui.table.table_screen import TableScreen
from tools.benchmarks import compare
from tools.camera import Camera, open_hidden_display
from tools.rig import Rig
from tools.staging import TEN, reach, set_hand, shove

SIZE = (1920, 1080)


def _milliseconds(work: Callable[[], object]) -> float:
    start = time.perf_counter()
    work()
    return 1000 * (time.perf_counter() - start)


def _busiest(home: Path) -> list[float]:
    """Ten hands face up and nine pots, while the room darkens and every pixel is repainted."""
    rig = Rig(home)
    set_hand(rig, [9000 - 900 * seat for seat in range(10)], TEN, shove)
    reach(rig, lambda _: rig.table.view.table.is_showing_all_in)
    assert isinstance(rig.table.pacer.moment.event, events.Showed)
    camera, costs = Camera(rig, SIZE), []
    camera.shoot()
    for frame in range(600):
        rig.table.pacer.elapsed = frame % 12 * STEP
        costs.append(_milliseconds(camera.shoot))
    return costs


def _whole_game(home: Path, seed: int) -> list[float]:
    """Update and drawing together, from the title to the result, with the real threads."""
    workers = Workers.on_threads()
    rig = Rig(home, seed=seed, workers=workers, seats=10, game_speed=200)
    costs: list[float] = []
    app, target = rig.app, pygame.Surface(SIZE).convert()
    with ThreadPoolExecutor(1) as painter, closing(workers):
        renderer = Renderer(painter)
        gc.freeze()  # as the window front does

        def frame() -> None:
            app.update(STEP)
            renderer.draw(target, *app.frame(), Mouse())

        while "You finish" not in rig.narrator.caption:
            if len(costs) == 60 or isinstance(app.top, Confirmation):
                app.press("enter")
            elif isinstance(app.top, TableScreen) and app.top.is_ready:
                app.press("c")
            costs.append(_milliseconds(frame))
            if len(costs) < 120 or app.awaits_worker:  # the threads need real time
                time.sleep(STEP)
    return costs


def report() -> None:
    open_hidden_display()
    sys.setswitchinterval(0.001)
    source, target = (pygame.Surface(SIZE).convert() for _ in range(2))
    source.fill("navy")
    blit = float(np.median([_milliseconds(lambda: target.blit(source)) for _ in range(300)]))
    with tempfile.TemporaryDirectory() as home:
        busiest = float(np.percentile(_busiest(Path(home)), 99))
        game = [cost for seed in (1, 2, 3) for cost in _whole_game(Path(home), seed)]
    compare("busiest frame, 99th percentile", busiest, blit, "ms", "a blit", 5)
    slow = float(np.percentile(game, 99))
    print(f"{len(game)} frames of three games: 99th percentile {slow:.1f} ms,", end=" ")
    print(f"slowest {max(game):.1f} ms (goal 16.7)")
