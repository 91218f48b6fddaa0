"""What a long review costs the game, and how the Training pages fare with ten times the hands.

The imported file repeats 200 played hands under new numbers, and each is judged afresh. The two
large stores are filled with copies of judged rows, since judging 100,000 hands would take an hour.
"""

import multiprocessing
import os
import re
import tempfile
import time
from concurrent.futures import ProcessPoolExecutor
from contextlib import closing
from dataclasses import replace
from datetime import timedelta
from itertools import count, cycle, islice
from pathlib import Path
from statistics import median, quantiles

from game.base.clock import STEP
from game.base.workers import Workers
from game.histories.formats import read_history
from game.histories.hand_file import each_hand
from game.poker.actions import CALL
from game.training.judging import judge_hand
from game.training.records import JudgedHand
from game.training.store import store_for
from game.ui.training.reviewer import Reviewer
from tests.rigs.camera import Camera, open_hidden_display
from tests.rigs.rig import Rig
from tests.rigs.staging_training import TODAY, open_training, write_history
from tools.benchmarks import compare
from tools.benchmarks.footprint import peak_megabytes

_PLAYED = 200
_FRAMES = 600
_WEEKS = 50


def _sample(folder: Path) -> Path:
    """Play some hands as an expert who now and then calls in place of folding or raising."""
    turns = count()
    path = folder / "sample.phhs"
    return write_history(
        path, _PLAYED, lambda view, sound: sound(view) if next(turns) % 6 else CALL, level=""
    )


def _repeated(sample: Path, hands: int) -> Path:
    path = sample.with_name(f"{hands}.phhs")
    # Without its layout and its optional fields, a file of 100,000 hands is within the size limit.
    text = re.sub(r"\n  ", "", sample.read_text(encoding="utf-8")).replace(",\n]", "]")
    text = re.sub(
        r"(?m)^(finishing_stacks|seats|seat_count|time|time_zone|_house_rules) =.*\n", "", text
    )
    with path.open("w", encoding="utf-8") as file:
        for number, hand in enumerate(
            islice(cycle(re.split(r"(?m)^\[\d+\]\n", text)[1:]), hands), 1
        ):
            file.write(f"[{number}]\n" + re.sub(r"(?m)^hand = \d+", f"hand = {number}", hand))
    return path


def _frames(rig: Rig, camera: Camera) -> list[float]:
    """Run in real time, with a key in every tenth frame, and return each one's milliseconds."""
    times = []
    for number in range(_FRAMES):
        start = time.perf_counter()
        if number % 10 == 0:
            rig.app.press("down")
        rig.app.update(STEP)
        camera.draw()
        times.append(1000 * (time.perf_counter() - start))
        time.sleep(max(0.0, STEP - times[-1] / 1000))
    return times


def _wait_for(rig: Rig, reviewer: Reviewer, hands: float) -> None:
    while (status := reviewer.status) and status.done < hands:
        time.sleep(0.1)
        rig.app.update(0.1)


def _importing(path: Path, hands: int, to_the_end: bool) -> dict[str, float]:
    open_hidden_display()
    with closing(Workers.on_threads()) as workers:
        rig = Rig(path.with_suffix(".home"), workers=workers)
        rig.ui.clock.wall = time.monotonic
        rig.games.training.open()
        reviewer, camera = rig.games.training.reviewer, Camera(rig, (1280, 720))
        _frames(rig, camera)  # This makes the sprites.
        figures = {"idle": quantiles(_frames(rig, camera), n=100)[-1]}
        began = time.monotonic()
        reviewer.start(path)
        figures["busy"] = quantiles(_frames(rig, camera), n=100)[-1]
        _wait_for(rig, reviewer, 2 * _PLAYED)
        children = [each.pid for each in multiprocessing.active_children() if each.pid]
        figures["worker"] = max(map(peak_megabytes, children))
        figures["game"] = peak_megabytes(os.getpid())
        if to_the_end and reviewer.status:
            figures["estimate"] = time.monotonic() - began + (reviewer.status.seconds_left or 0)
            _wait_for(rig, reviewer, hands + 1)
            figures["seconds"] = time.monotonic() - began
        reviewer.stop()
    return figures


def _fill(home: Path, judged: list[JudgedHand], hands: int) -> None:
    store = store_for(home, "")
    source = store.note_source("copies", False, 0, hands, hands)
    for first in range(0, hands, len(judged)):
        day = TODAY - timedelta(weeks=first // len(judged) % _WEEKS)
        copies = [replace(each, key=b"%d" % at, day=day) for at, each in enumerate(judged, first)]
        store.add(source, hands, copies, TODAY)


def _pages(home: Path) -> dict[str, float]:
    """Return the milliseconds that each page takes to open, and the peak memory."""
    rig, figures = Rig(home, typed=True), {}
    open_training(rig)
    menu = rig.app.top
    keys = {"the menu": (), "practice": ("enter",), "the review": ("down", "enter")}
    for name, presses in (keys | {"progress": ("down", "down", "enter")}).items():
        times = []
        for _ in range(15):
            rig.ui.screens.return_to(menu)
            rig.app.press("home")
            start = time.perf_counter()
            for key in presses:
                rig.app.press(key)
            if not presses:
                menu.resume()
            times.append(1000 * (time.perf_counter() - start))
        figures[name] = median(times)
    return figures | {"memory": peak_megabytes(os.getpid())}


def report(hands: int = 10_000) -> None:
    # Each figure comes from a new process, so that its peak memory is its own.
    with (
        tempfile.TemporaryDirectory() as folder,
        ProcessPoolExecutor(1, max_tasks_per_child=1) as apart,
    ):
        sample = _sample(Path(folder))
        short = apart.submit(_importing, _repeated(sample, hands), hands, True).result()
        long = apart.submit(_importing, _repeated(sample, 10 * hands), 10 * hands, False).result()
        print(
            f"{hands} hands: {short['seconds']:.0f} s, estimated early at {short['estimate']:.0f} s"
        )
        for name, figures in (("", short), (", ten times the hands", long)):
            what = f"a frame with its key while reviewing, 99th percentile{name}"
            compare(what, figures["busy"], figures["idle"], "ms", "with no review", 1.5)
        for name in ("game", "worker"):
            compare(
                f"the {name}'s memory, ten times the hands",
                long[name],
                short[name],
                "MB",
                f"{hands}",
                1.1,
            )

        histories = [(fields, read_history(fields)) for fields in each_hand(sample)]
        judged = [judge_hand(fields, history, history.own_seat) for fields, history in histories]
        results = []
        for size in (10_000, 100_000):
            _fill(Path(folder, f"store-{size}"), judged, size)
            results.append(apart.submit(_pages, Path(folder, f"store-{size}")).result())
        for name, few in results[0].items():
            unit = "MB" if name == "memory" else "ms"
            compare(
                f"{name}, with 100,000 copied hands", results[1][name], few, unit, "10,000", 1.2
            )
