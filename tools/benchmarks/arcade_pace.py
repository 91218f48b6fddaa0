"""How long a won run lasts by ear, in the real voice, and by eye."""

import io
import tempfile
import wave
from collections.abc import Callable
from contextlib import redirect_stdout
from functools import cache
from itertools import count, islice
from pathlib import Path

import numpy as np

from game.audio.engine import open_engine
from game.audio.wav import trimmed_wav
from game.storage.settings import Settings
from tests.rigs.rig import Rig, TimedVoice
from tests.rigs.run_player import RunPlayer

FIRST_SEED = 20_271_103  # These seeds were never used for tuning.
_WINS = 10
_THINKING = 1.5  # The player waits this many seconds after the last word, before each decision.


def _real_lengths(scratch: Path) -> Callable[[str], float]:
    engine = open_engine()

    @cache
    def seconds(text: str) -> float:
        with redirect_stdout(io.StringIO()):
            spoken = engine.synthesise(text, "en", "", Settings().speech_rate, scratch)
        with wave.open(io.BytesIO(trimmed_wav(spoken))) as file:
            return float(file.getnframes() / file.getframerate())

    return seconds


def _play(
    home: Path, seed: int, play_by: str, seconds_for: Callable[[str], float]
) -> tuple[Rig, RunPlayer]:
    rig = Rig(home, seed=seed, spoken=True, play_by=play_by)
    assert isinstance(rig.ui.front.voice, TimedVoice)
    rig.ui.front.voice.seconds_for = seconds_for
    rig.games.runs.start()
    player = RunPlayer(rig, seed, _THINKING)
    player.play()
    return rig, player


def _minutes(home: Path, play_by: str, lengths: Callable[[str], float]) -> list[tuple[float, ...]]:
    """Play run after run with one profile, so that only the first few include tips and awards."""
    runs = (_play(home, seed, play_by, lengths) for seed in count(FIRST_SEED))
    won = (each for each in runs if each[1].has_won)
    return [
        (rig.ui.clock.now / 60, player.seconds_thought / 60) for rig, player in islice(won, _WINS)
    ]


def report() -> None:
    for play_by in ("ear", "eye"):
        with tempfile.TemporaryDirectory() as name:
            lengths = _real_lengths(Path(name) / "line.wav")
            minutes, thinking = np.array(_minutes(Path(name), play_by, lengths)).T
        low, middle, high = np.percentile(minutes, (25, 50, 75))
        print(f"By {play_by}, {_WINS} won runs: median {middle:.1f} minutes,", end=" ")
        print(f"middle half {low:.1f} to {high:.1f}, longest {minutes.max():.1f};", end=" ")
        print(f"{np.median(thinking):.1f} of it thinking", flush=True)
