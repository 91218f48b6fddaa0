"""What a frame costs by ear and by eye, at 1080p and 4K, beside a full-screen blit."""

import sys
import tempfile
import time
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from dataclasses import replace
from pathlib import Path
from typing import Any

import numpy as np
import pygame

from game.arcade.run import TableEnded
from game.base import garbage
from game.base.clock import STEP
from game.base.workers import InlineWorker, Workers
from game.draw.kit.canvas import Mouse
from game.draw.renderer import Renderer
from game.modes.circuit.rooms import ROOMS
from game.poker import events
from game.ui.arcade.between_tables import BetweenTables
from game.ui.pages.collection import Collection
from game.ui.pages.results import ResultsScreen
from game.ui.table.prompts import Confirmation
from game.ui.table.screen import TableScreen
from tests.rigs.camera import Camera, open_hidden_display
from tests.rigs.rig import Rig, is_ready
from tests.rigs.staging import TEN, reach, set_hand, shove
from tests.rigs.staging_arcade import longest_sum
from tests.rigs.staging_circuit import TOUR, traveller
from tests.rigs.staging_rewards import collector
from tools.benchmarks import compare

SIZE, LARGEST_SIZE = (1920, 1080), (3840, 2160)
_FRAMES_A_KEY = 30


def _milliseconds(work: Callable[[], object]) -> float:
    start = time.perf_counter()
    work()
    return 1000 * (time.perf_counter() - start)


def _busiest(home: Path) -> list[float]:
    """Time the busiest frames: ten hands face up and nine pots, while the whole room darkens."""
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


def _busiest_count_up(home: Path) -> list[float]:
    """Time the longest count-up, its total and the table's end, with an empty sprite cache."""
    costs = []
    for _ in range(3):
        rig = Rig(home)
        longest_sum(rig)
        camera, pacer = Camera(rig, SIZE), rig.table.pacer
        camera.renderer = Renderer(InlineWorker())
        pacer.elapsed = -STEP
        while not camera.draw():
            pass
        while not isinstance(pacer.moment.event, TableEnded) or pacer.elapsed < 1:
            rig.wait(STEP)
            costs.append(_milliseconds(camera.shoot))
    return costs


def _play_tournament(rig: Rig, frame: int) -> bool:
    app = rig.app
    if frame == 60:
        rig.games.start_quick()
    elif isinstance(app.top, Confirmation):
        app.press("enter")
    elif isinstance(app.top, TableScreen) and is_ready(app.top):
        app.press("c")
    return frame < 120 or isinstance(app.top, TableScreen | Confirmation)


def _play_run(rig: Rig, frame: int) -> bool:
    """Call every bet, and take the first charm and door after a pause. Return False at the end."""
    app = rig.app
    if frame == 60:
        rig.games.runs.start()
    elif isinstance(app.top, Confirmation) or (
        isinstance(app.top, BetweenTables) and not frame % 90
    ):
        app.press("enter")
    elif isinstance(app.top, TableScreen) and is_ready(app.top):
        app.press("c")
    return (
        not isinstance(app.top, ResultsScreen)
        or app.top.is_staging
        or isinstance(app.top, BetweenTables)
    )


def _tour() -> Callable[[Rig, int], bool]:
    """Return a player who visits the finale, the map, Who's who and a room, and sits down."""
    keys = iter(TOUR)

    def play(rig: Rig, frame: int) -> bool:
        if not frame:
            profile = traveller(len(ROOMS), finale_seen=False)
            rig.ui.prefs.change(name=profile.name)
            rig.files.profiles.keep(profile)
        time.sleep(STEP)  # These pages' pictures are drawn on a thread, in real time.
        if frame % _FRAMES_A_KEY == _FRAMES_A_KEY - 1:
            if (key := next(keys, None)) is None:
                assert isinstance(rig.app.top, TableScreen)
                return False
            rig.app.press(key)
        return True

    return play


def _browse(rig: Rig, frame: int) -> bool:
    """Open the collection, and then press a key in every frame, on each of its tabs in turn."""
    if not frame:
        rig.ui.prefs.change(name=collector().name)
        rig.ui.screens.open(Collection(rig.ui, collector()))
    rig.app.press("pagedown" if frame % 120 == 119 else "right")
    return frame < 599


def _whole_game(
    home: Path,
    seed: int,
    play: Callable[[Rig, int], bool],
    size: tuple[int, int] = SIZE,
    **settings: Any,
) -> list[float]:
    """Time each frame's update and drawing, with real threads and the room always animated."""
    workers = Workers.on_threads()
    rig = Rig(home, seed=seed, workers=workers, game_speed=200, **settings)
    costs: list[float] = []
    app, target = rig.app, pygame.Surface(size).convert()
    with ThreadPoolExecutor(1) as painter, closing(workers):
        renderer = Renderer(painter)
        garbage.postpone_full_collections()  # The window frontend does this too.

        def frame() -> None:
            app.update(STEP)
            picture, when = app.frame()
            renderer.draw(target, picture, replace(when, is_attended=True), Mouse())

        while play(rig, len(costs)):
            costs.append(_milliseconds(frame))
            if len(costs) < 120 or app.awaits_worker or renderer.is_waiting:
                time.sleep(STEP)  # The threads need real time.
    return costs


def _print_costs(what: str, costs: list[float], size: tuple[int, int] = SIZE) -> None:
    slow = float(np.percentile(costs, 99))
    goals = "goals 8 and 16.7" if size == SIZE else "goal 16.7 for the percentile"
    print(f"{len(costs)} frames of {what} at {size[1]}p: 99th percentile {slow:.1f} ms,", end=" ")
    print(f"slowest {max(costs):.1f} ms ({goals})")


def _report_games(home: Path, play_by: str, size: tuple[int, int]) -> None:
    for what, play, seats in (
        ("games at ten seats", _play_tournament, 10),
        ("games at six seats", _play_tournament, 6),
        ("arcade runs", _play_run, 6),
    ):
        folder, costs = home / f"{what}-{play_by}-{size[1]}", []
        for seed in (1, 2, 3):
            costs += _whole_game(folder, seed, play, size, seats=seats, play_by=play_by)
        _print_costs(f"three {what}, by {play_by},", costs, size)


def report() -> None:
    open_hidden_display()
    sys.setswitchinterval(0.001)
    source, target = (pygame.Surface(SIZE).convert() for _ in range(2))
    source.fill("navy")
    blit = float(np.median([_milliseconds(lambda: target.blit(source)) for _ in range(300)]))
    with tempfile.TemporaryDirectory() as home:
        busiest = float(np.percentile(_busiest(Path(home)), 99))
        compare("busiest frame, 99th percentile", busiest, blit, "ms", "a blit", 5)
        for play_by, size in (("ear", SIZE), ("eye", SIZE), ("eye", LARGEST_SIZE)):
            _report_games(Path(home), play_by, size)
        _print_costs("a tour of the Circuit", _whole_game(Path(home, "tour"), 1, _tour()))
        _print_costs("the collection", _whole_game(Path(home, "collection"), 1, _browse))
        _print_costs("the longest count-up", _busiest_count_up(Path(home, "count-up")))
