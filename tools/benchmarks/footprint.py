"""Time to the first word, processor use while waiting, and peak memory."""

import os
import subprocess
import sys
import tempfile
import time
from contextlib import closing
from pathlib import Path
from statistics import median

from game.frontends.window.game_window import ROOM_RESTS_AFTER
from game.modes.circuit.rooms import ROOMS
from tests.rigs.live import LiveGame, virtual_display
from tests.rigs.rig import Rig
from tests.rigs.staging_circuit import TOUR, traveller
from tools.benchmarks import compare

_WATCH_SECONDS, _CALLS = 8, 20
_X_KEYS = {"enter": "Return", "esc": "Escape"}
_BARE_LOOP = """
import time, pygame
pygame.init(); pygame.mixer.quit(); pygame.display.set_mode((1600, 900))
while True: pygame.event.get(); time.sleep(1 / 60)"""


def _processor_seconds(ids: list[int]) -> float:
    threads = (path for each in ids for path in Path(f"/proc/{each}/task").glob("*/schedstat"))
    return sum(int(path.read_text().split()[0]) for path in threads) / 1e9


def _share_of_a_core(ids: list[int]) -> float:
    before = _processor_seconds(ids)
    time.sleep(_WATCH_SECONDS)
    return (_processor_seconds(ids) - before) / _WATCH_SECONDS


def peak_megabytes(process_id: int) -> float:
    return int(Path(f"/proc/{process_id}/status").read_text().split("VmHWM:")[1].split()[0]) / 1024


def _launch(display: str, folder: Path) -> None:
    ours, peers = [], []
    for run in range(25):
        start = time.perf_counter()
        subprocess.run([sys.executable, "-c", "import pygame, numpy"], check=True)
        peers.append(time.perf_counter() - start)
        start = time.perf_counter()
        with closing(LiveGame(display, folder / f"launch-{run}", [])) as game:
            game.wait_until(game.said, poll=0.005)
            ours.append(time.perf_counter() - start)
    compare("first word", median(ours), median(peers), "s", "importing pygame and NumPy", 2.5)


def _waiting(display: str, folder: Path) -> None:
    environment = {
        **os.environ,
        "DISPLAY": display,
        "SDL_VIDEODRIVER": "x11",
        "SDL_AUDIODRIVER": "dummy",
        "SDL_FRAMEBUFFER_ACCELERATION": "0",
    }
    with subprocess.Popen([sys.executable, "-c", _BARE_LOOP], env=environment) as bare:
        time.sleep(1)
        peer = _share_of_a_core([bare.pid])
        bare.kill()
    for name, flags in (("window", []), ("audio-only", ["--audio-only"])):
        arguments, settings = (
            ["--quick", "--seed", "3", *flags],
            "music_volume = 0\nspeech_rate = 600\nroom = 'harbour'",
        )
        with closing(
            LiveGame(display, folder / name, arguments, settings, SDL_AUDIODRIVER="dummy")
        ) as game:
            game.wait_until(game.is_my_turn)
            time.sleep(4)
            if not flags:
                lively = _share_of_a_core(game.process_ids())
                print(f"waiting, before the room rests: {100 * lively:.2f}% of a core")
                time.sleep(ROOM_RESTS_AFTER - _WATCH_SECONDS)
            share = _share_of_a_core(game.process_ids())
        compare(f"waiting, {name}", 100 * share, 100 * peer, "% of a core", "a bare loop", 1.5)


def _print_peak(what: str, game: LiveGame) -> None:
    peaks = list(map(peak_megabytes, game.process_ids()))
    parts = " + ".join(f"{peak:.0f}" for peak in peaks)
    print(f"peak memory, {what} at 1080p: {parts} = {sum(peaks):.0f} MB (goal 170)")


def _memory(display: str, folder: Path) -> None:
    arguments = ["--quick", "--fullscreen", "--seats", "10", "--stack", "300", "--seed", "2"]
    with closing(LiveGame(display, folder / "memory", arguments, "speech_rate = 400")) as game:
        game.focus()
        game.call_until_the_end()
        _print_peak("ten seats", game)


def _memory_on_the_circuit(display: str, folder: Path) -> None:
    home, profile = folder / "circuit", traveller(len(ROOMS), finale_seen=False)
    Rig(home).files.profiles.keep(profile)
    settings = f'speech_rate = 400\nname = "{profile.name}"'
    with closing(LiveGame(display, home, ["--fullscreen", "--seed", "2"], settings)) as game:
        game.focus()
        for key in TOUR:
            time.sleep(0.5)
            game.xdotool("key", _X_KEYS.get(key, key.title()))
        game.wait_until(game.is_my_turn)
        for _ in range(_CALLS):
            time.sleep(1.5)
            game.call()
        _print_peak("a tour of the Circuit", game)


def report() -> None:
    with tempfile.TemporaryDirectory() as folder, virtual_display() as display:
        for measure in (_launch, _waiting, _memory, _memory_on_the_circuit):
            measure(display, Path(folder))
