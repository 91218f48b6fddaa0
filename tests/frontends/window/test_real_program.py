"""The real program: a real window under Xvfb, real key presses and real speech."""

import os
import random
import signal
import subprocess
import sys
import time
import zipfile
from contextlib import ExitStack, closing
from pathlib import Path

import numpy as np
import pytest

from tests.rigs.listening import best_match
from tests.rigs.live import LiveGame, missing_programs, virtual_display
from tests.support import ROOT, run_game, wait_for

pytestmark = [
    pytest.mark.slow,
    pytest.mark.skipif(
        bool(missing_programs()), reason=f"needs {' and '.join(missing_programs())}"
    ),
]
FAST = "speech_rate = 440\n"
TABLE = ["--seats", "2", "--seed", "3"]


@pytest.fixture
def start(tmp_path):
    with ExitStack() as cleanup:
        display = cleanup.enter_context(virtual_display("1366x768"))

        def launch(*arguments, settings=FAST, **options):
            game = LiveGame(display, tmp_path / "game", arguments, settings, **options)
            cleanup.enter_context(closing(game)).focus()
            return game

        yield launch


def test_a_hand_is_played_with_real_keys_and_its_speech_is_in_the_mixers_output(start):
    game = start(*TABLE, "--hands", "1", settings=FAST + "cue_volume = 0")
    game.xdotool("key", "q")
    game.wait_to_hear("Quick game")
    game.xdotool("key", "Return")
    game.call_until_the_end()
    assert game.process.wait(30) == 0
    in_text = run_game("--text", "--quick", *TABLE, "--hands", 1, typed="c\n" * 9).stdout
    assert game.said()[2:] == in_text.splitlines()

    recording = game.recording().mean(axis=1)
    card_lines = [line for line in game.said() if line.count(" of ") > 1]
    assert len(card_lines) >= 2
    for line in card_lines[:2]:
        assert best_match(recording, line) > 0.85
    assert best_match(recording, "Nobody ever said this particular sentence aloud.") < 0.75


def test_mashed_keys_and_a_killed_worker_lose_no_event_and_leave_nothing_behind(start, tmp_path):
    (temporary := tmp_path / "temporary").mkdir()
    game = start("--quick", "--audio-only", *TABLE, TMPDIR=str(temporary))
    rng = random.Random(1)
    for _ in range(4):
        game.xdotool("key", "--delay", "15", *rng.choices("desvgtphxzb1234567", k=40))
        os.kill(wait_for(lambda: game.process_ids()[1:])[0], signal.SIGKILL)
        game.xdotool("key", "minus", "equal", "shift+s")  # a new rate needs a new worker
        time.sleep(0.3)
    expected = run_game("--text", "--quick", *TABLE).stdout.splitlines()[:-1]
    game.wait_until(lambda: any(entry["text"] == "my-turn" for entry in game.entries()))
    said = iter(game.said() + expected[-1:])
    assert all(line in said for line in expected)  # all of them, in order

    game.xdotool("key", "minus")
    status = Path(f"/proc/{wait_for(lambda: game.process_ids()[1:])[0]}/stat")
    game.process.kill()
    wait_for(lambda: not status.exists() or ") Z " in status.read_text())
    assert list(temporary.iterdir()) == []


def test_with_no_audio_device_audio_only_says_so_and_shows_the_table(start):
    game = start("--quick", "--audio-only", *TABLE, SDL_AUDIODRIVER="none-such")
    game.wait_until(game.is_my_turn)
    assert "No audio device" in game.errors.read_text()
    assert any("No audio device" in line for line in game.said())
    assert "WIDTH=480" not in game.on_window("getwindowgeometry", "--shell")


def test_fullscreen_fills_the_display_and_f11_returns_to_the_window(start):
    game = start("--fullscreen")

    def fills_the_display():
        return "X=0\nY=0\nWIDTH=1366\nHEIGHT=768" in game.on_window("getwindowgeometry", "--shell")

    game.wait_until(fills_the_display)
    game.xdotool("key", "F11")
    game.wait_until(lambda: not fills_the_display())


def test_the_wheel_plays_outside_the_checkout_with_its_art_and_sounds(start, tmp_path):
    build = [sys.executable, "-m", "hatchling", "build", "-t", "wheel", "-d", tmp_path]
    subprocess.run(build, cwd=ROOT, check=True, capture_output=True)
    with zipfile.ZipFile(next(tmp_path.glob("*.whl"))) as wheel:
        wheel.extractall(tmp_path / "site")
    metadata = next((tmp_path / "site").glob("*.dist-info"))
    assert "earshot = game.cli:main" in (metadata / "entry_points.txt").read_text()
    listed = (ROOT / "requirements.txt").read_text().splitlines()
    lines = (metadata / "METADATA").read_text().splitlines()
    required = [each for each in lines if "Requires-Dist" in each and "extra ==" not in each]
    assert len(required) == len(listed)

    command = (sys.executable, "-m", "game")
    game = start("--quick", *TABLE, command=command, PYTHONPATH=str(tmp_path / "site"))
    game.wait_until(game.is_my_turn)
    game.process.terminate()
    assert game.process.wait(30) == 0
    assert np.abs(game.recording()).max() > 3000


def test_keys_that_go_by_their_character_work_and_a_chosen_item_types_nothing(start):
    game = start("--audio-only")
    game.xdotool("key", "--delay", "150", "question", "Escape", "End", "Up", "space")
    game.xdotool("key", "--delay", "150", "y", "space", "Z", "o", "e", "Return")
    game.wait_to_hear("Your name: Zoe.")
    assert next(entry["text"] for entry in game.entries() if entry["kind"] == "key") == "?"
    assert "Space" not in game.said()


def test_cards_for_the_left_ear_leave_the_right_silent(start):
    people = 'people = [{name = "Al", cards = "left"}, {name = "Bo", cards = "left"}]'
    quiet = f"cue_volume = 0\nmusic_volume = 0\nmono = true\nbots = 0\n{people}"
    game = start("--audio-only", settings=FAST + quiet)
    game.xdotool("key", "--delay", "150", "p", "Return", "h", "Return", "Return")
    game.wait_to_hear("Over to")
    game.xdotool("key", "Return")
    game.wait_to_hear("to call")
    game.wait_until(lambda: not game.recording()[-22_050:].any())
    before, said = len(game.recording()), game.said()
    game.xdotool("key", "d")
    game.wait_until(lambda: np.count_nonzero(game.recording()[before:, 0]) > 10_000)
    assert not game.recording()[before:, 1].any()
    assert game.said() == said
