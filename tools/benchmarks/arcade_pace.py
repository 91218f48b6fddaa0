"""How long a won run lasts in the real voice, and how many of its words are about the score."""

import io
import re
import tempfile
import wave
from collections.abc import Callable
from contextlib import redirect_stdout
from functools import cache
from itertools import count, islice
from pathlib import Path

import numpy as np
from game.arcade.feats import FEATS

from game.arcade.charms import CHARMS
from game.audio.engine import open_engine
from game.audio.wav import trimmed_wav
from game.storage.settings import Settings
from game.words.catalogue import Words
from tests.rigs.rig import Rig, TimedVoice
from tests.rigs.run_player import RunPlayer

FIRST_SEED = 20_271_103  # These seeds were never used for tuning.
_WINS = 40
_THINKING = 1.5  # The player waits this many seconds after the last word, before each decision.
_SCORE_WORDS = (
    r"\d points|to go|[Ss]core|Target|^[\d,]+\.$|"
    r"Bonus|[Hh]eat|\d short|li(fe|ves)|cleared|biggest hand|saved"
)


def is_about_the_score(sentence: str) -> bool:
    keys = (*(f"feat-{name}" for name in FEATS), *(f"charm-{name}" for name in CHARMS))
    return bool(re.search(f"{_SCORE_WORDS}|^({'|'.join(map(Words('en'), keys))})[!:,]", sentence))


def share_about_the_score(said: list[str]) -> float:
    sentences = [each for line in said for each in re.split(r"(?<=[.!?]) ", line)]
    counts = [(len(each.split()), is_about_the_score(each)) for each in sentences]
    return sum(words for words, is_score in counts if is_score) / sum(words for words, _ in counts)


def _real_lengths(scratch: Path) -> Callable[[str], float]:
    engine = open_engine()

    @cache
    def seconds(text: str) -> float:
        with redirect_stdout(io.StringIO()):
            spoken = engine.synthesise(text, "en", "", Settings().speech_rate, scratch)
        with wave.open(io.BytesIO(trimmed_wav(spoken))) as file:
            return float(file.getnframes() / file.getframerate())

    return seconds


def _play(home: Path, seed: int, seconds_for: Callable[[str], float]) -> tuple[Rig, RunPlayer]:
    rig = Rig(home, seed=seed, spoken=True)
    assert isinstance(rig.ui.front.voice, TimedVoice)
    rig.ui.front.voice.seconds_for = seconds_for
    rig.games.runs.start()
    player = RunPlayer(rig, seed, _THINKING)
    player.play()
    return rig, player


def report() -> None:
    """Play run after run with one profile, so that only the first few include tips and awards."""
    with tempfile.TemporaryDirectory() as name:
        home, lengths = Path(name), _real_lengths(Path(name) / "line.wav")
        runs = (_play(home, seed, lengths) for seed in count(FIRST_SEED))
        won = (each for each in runs if each[0].said[-1].startswith(Words("en")("run-won-title")))
        figures = [
            (rig.ui.clock.now / 60, player.seconds_thought / 60, share_about_the_score(rig.said))
            for rig, player in islice(won, _WINS)
        ]
    minutes, thinking, shares = np.array(figures).T
    low, middle, high = np.percentile(minutes, (25, 50, 75))
    print(f"{_WINS} won runs: median {middle:.1f} minutes (goal 10 to 15),", end=" ")
    print(f"middle half {low:.1f} to {high:.1f}; {np.median(minutes - thinking):.1f} less thinking")
    print(f"words about the score: {shares.mean():.1%}, at most {shares.max():.1%} (goal 20%)")
