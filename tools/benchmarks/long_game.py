"""Memory, and the time to save and to resume, through 10,000 hands at one cash table."""

import gc
import tempfile
import time
from pathlib import Path
from statistics import median
from typing import Any
from unittest.mock import patch

from game.host.store import FileStore
from tests.rigs.camera import Camera, open_hidden_display
from tests.rigs.rig import Rig, is_ready
from tools.benchmarks import compare

_FIRST, _LAST = 1000, 10_000
_SAMPLE = 100  # The timings come from this many hands before each measuring point.


def _resident_megabytes() -> float:
    gc.collect()
    return int(Path("/proc/self/status").read_text().split("VmRSS:")[1].split()[0]) / 1024


def _time_to_resume(home: Path) -> float:
    times = []
    for _ in range(15):
        rig, start = Rig(home, typed=True), time.perf_counter()
        rig.games.resume(rig.files.saves.names()[0])
        times.append(time.perf_counter() - start)
    return median(times)


def _timed(method: str, seconds: list[float]) -> Any:
    real = getattr(FileStore, method)

    def timed(*arguments: object) -> object:
        start = time.perf_counter()
        result = real(*arguments)
        seconds.append(time.perf_counter() - start)
        return result

    return patch.object(FileStore, method, timed)


def report() -> None:
    open_hidden_display()
    saving: list[float] = []
    counting: list[float] = []
    marks = []
    with (
        tempfile.TemporaryDirectory() as folder,
        _timed("save", saving),
        _timed("count_hand", counting),
    ):
        rig = Rig(Path(folder), game="cash")
        rig.games.start_table()
        app, camera = rig.app, Camera(rig, (960, 540))
        for mark in (_FIRST, _LAST):
            while (number := rig.table.view.table.hand_number) < mark or not rig.table.turn:
                if number < mark - _SAMPLE:
                    del saving[:], counting[:], rig.log[:]
                rig.run_until(lambda: app.awaits_player and is_ready(app.top), step=60)
                camera.shoot()
                if number < mark or not rig.table.turn:
                    app.press("c" if app.top is rig.table else "enter")
            memory = _resident_megabytes()
            marks.append(
                (
                    memory,
                    1000 * median(saving),
                    1000 * median(counting),
                    1000 * _time_to_resume(Path(folder)),
                )
            )
    names = (
        ("memory", "MB"),
        ("a save", "ms"),
        ("a hand's history and statistics", "ms"),
        ("resuming", "ms"),
    )
    for (name, unit), early, late in zip(names, *marks, strict=True):
        compare(f"{name} at hand {_LAST}", late, early, unit, f"at hand {_FIRST}", 1.2)
