"""How long a won run lasts in the real voice, and how many of its words are about the score.

Each is a new player's first, with every tip.
"""

import io
import re
import tempfile
import wave
from collections.abc import Callable
from contextlib import redirect_stdout
from functools import cache
from pathlib import Path

import numpy as np

from game.arcade.feats import FEATS
from game.audio.engine import open_engine
from game.audio.samples import trimmed_wav
from game.storage.settings import Settings
from game.words.catalogue import Words
from tools.rig import Rig, TimedVoice
from tools.run_player import RunPlayer

FIRST_SEED = 20_270_103  # never used for tuning
_WINS = 20
_THINKING = 1.5  # seconds, after the last word and before each decision
_SCORE_WORDS = (
    r"\d points|to go|[Ss]core|Bonus|[Hh]eat|\d short|li(fe|ves)|cleared|Best hand|Too good"
)


def is_about_the_score(sentence: str) -> bool:
    feats = "|".join(Words("en")(f"feat-{name}") for name in FEATS)
    return bool(re.search(f"{_SCORE_WORDS}|^({feats})", sentence))


def share_about_the_score(said: list[str]) -> float:
    sentences = [each for line in said for each in re.split(r"(?<=[.!?]) ", line)]
    counts = [(len(each.split()), is_about_the_score(each)) for each in sentences]
    return sum(count for count, is_score in counts if is_score) / sum(c for c, _ in counts)


def _real_lengths(scratch: Path) -> Callable[[str], float]:
    engine = open_engine()

    @cache
    def seconds(text: str) -> float:
        with redirect_stdout(io.StringIO()):
            spoken = engine.synthesise(text, "en", "", Settings().speech_rate, scratch)
        with wave.open(io.BytesIO(trimmed_wav(spoken))) as file:
            return file.getnframes() / file.getframerate()

    return seconds


def _play(home: Path, seed: int, seconds_for: Callable[[str], float]) -> Rig:
    rig = Rig(home, seed=seed, spoken=True)
    assert isinstance(rig.ui.front.voice, TimedVoice)
    rig.ui.front.voice.seconds_for = seconds_for
    rig.games.runs.start()
    RunPlayer(rig, seed, _THINKING).play()
    return rig


def report() -> None:
    minutes, shares, seed = [], [], FIRST_SEED
    with tempfile.TemporaryDirectory() as folder:
        seconds_for = _real_lengths(Path(folder) / "line.wav")
        while len(minutes) < _WINS:
            rig, seed = _play(Path(folder) / str(seed), seed, seconds_for), seed + 1
            if rig.said[-1].startswith(rig.words("run-won-title")):
                minutes.append(rig.ui.clock.now / 60)
                shares.append(share_about_the_score(rig.said))
    spread = f"{min(minutes):.1f} to {max(minutes):.1f}"
    print(f"{_WINS} won runs: median {np.median(minutes):.1f} minutes, {spread} (goal 10 to 15)")
    print(f"words about the score: {np.mean(shares):.1%}, at most {max(shares):.1%} (goal 20%)")
