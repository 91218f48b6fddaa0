import os
import subprocess
import sys

import numpy as np
import pytest
import soundfile

from game.base.resources import SOUNDS
from game.telling.cues import Cue
from tests.support import ROOT


def takes(cue):
    return [soundfile.read(path)[0] for path in SOUNDS.glob(f"{cue.value}-[0-9].wav")]


@pytest.mark.parametrize("cue", Cue)
def test_each_cue_is_levelled_with_no_clipping_or_clicks(cue):
    assert takes(cue)
    for wave in takes(cue):
        assert 0.1 < np.abs(wave).max() < 0.9
        assert max(abs(wave[0]), abs(wave[-1])) < 0.002


def test_more_chips_sound_for_longer():
    lengths = [len(takes(cue)[0]) for cue in (Cue.FEW_CHIPS, Cue.SOME_CHIPS, Cue.MANY_CHIPS)]
    assert lengths == sorted(lengths)


def test_the_music_loops_without_a_seam_and_leaves_the_voice_its_band():
    wave, rate = soundfile.read(SOUNDS / "music.ogg")
    assert abs(wave[0] - wave[-1]) < np.percentile(np.abs(np.diff(wave)), 99)
    power, hertz = np.abs(np.fft.rfft(wave)) ** 2, np.fft.rfftfreq(len(wave), 1 / rate)
    assert power[(hertz > 300) & (hertz < 4000)].sum() < 0.03 * power.sum()


def recorded_peaks(tmp_path, settings, speaking=False):
    """Left and right, as the real mixer plays a cue from the far left."""
    script = f"""
import time, pygame
from game.audio.mixer import Mixer, open_mixer
from game.storage.settings import Settings
open_mixer(); mixer = Mixer(); mixer.configure(Settings(music_volume=0, {settings}))
mixer.update(1, {speaking}); mixer.play("select", -0.9)
while pygame.mixer.get_busy(): time.sleep(0.01)
pygame.quit()"""
    path = tmp_path / "mixer.raw"
    environment = {**os.environ, "SDL_AUDIODRIVER": "disk", "SDL_DISKAUDIOFILE": str(path)}
    subprocess.run([sys.executable, "-c", script], env=environment, cwd=ROOT, check=True)
    return np.abs(np.fromfile(path, np.int16).reshape(-1, 2).astype(int)).max(axis=0)


def test_stereo_mono_volume_and_ducking_reach_the_output(tmp_path):
    left, right = recorded_peaks(tmp_path, "cue_volume=100")
    assert left > 8 * right
    assert len(set(recorded_peaks(tmp_path, "mono=True"))) == 1
    assert recorded_peaks(tmp_path, "cue_volume=50")[0] == pytest.approx(left / 2, rel=0.05)
    assert recorded_peaks(tmp_path, "cue_volume=100", speaking=True)[0] < 0.6 * left
