"""Cues and music: where they sit in stereo, how loud they are, and ducking under speech."""

import math
from collections.abc import Iterator
from itertools import cycle

import pygame

from game.base.resources import SOUNDS
from game.storage.settings import Settings
from game.telling.ports import Sounds

SAMPLE_RATE = 44_100
BUFFER_SAMPLES = 512
_CHANNELS = 16
_CUES_UNDER_SPEECH = 0.55
_MUSIC_UNDER_SPEECH = 0.35
_DUCK_SECONDS, _RECOVER_SECONDS = 0.05, 0.6


def open_mixer() -> pygame.mixer.Channel:
    """Returns the channel kept for speech. Raises pygame.error when there is no audio device."""
    pygame.mixer.init(SAMPLE_RATE, -16, 2, BUFFER_SAMPLES, allowedchanges=0)
    pygame.mixer.set_num_channels(_CHANNELS)
    pygame.mixer.set_reserved(1)
    return pygame.mixer.Channel(0)


def stereo_gains(pan: float) -> tuple[float, float]:
    """The left and right gains that keep a sound equally loud at every position."""
    angle = (pan + 1) * math.pi / 4
    return math.cos(angle), math.sin(angle)


class Mixer(Sounds):
    def __init__(self) -> None:
        self._settings = Settings()
        self._takes: dict[str, Iterator[pygame.mixer.Sound]] = {}
        self._channels = [pygame.mixer.Channel(number) for number in range(1, _CHANNELS)]
        self._pans = [0.0] * len(self._channels)
        self._channel_order = cycle(range(len(self._channels)))
        self._ducked = 0.0  # how far sounds are lowered under speech, from 0 to 1
        self._music_playing = False

    def configure(self, settings: Settings) -> None:
        self._settings = settings
        self._apply_volumes()

    def play(self, cue: str, pan: float) -> None:
        if cue not in self._takes:
            files = sorted(SOUNDS.glob(f"{cue}-[0-9].wav"))
            self._takes[cue] = cycle([pygame.mixer.Sound(file) for file in files])
        at = next(self._channel_order)
        self._pans[at] = pan
        if self._settings.cue_volume:
            self._channels[at].play(next(self._takes[cue]))
            self._set_cue_volume(at)

    def update(self, seconds: float, speaking: bool) -> None:
        change = seconds / _DUCK_SECONDS if speaking else -seconds / _RECOVER_SECONDS
        ducked = max(0.0, min(self._ducked + change, 1.0))
        if ducked != self._ducked:
            self._ducked = ducked
            self._apply_volumes()
        if self._music_playing != bool(self._settings.music_volume):
            self._music_playing = not self._music_playing
            if self._music_playing:
                pygame.mixer.music.load(SOUNDS / "music.ogg")
                pygame.mixer.music.play(loops=-1, fade_ms=2000)
            else:
                pygame.mixer.music.stop()

    def _gain(self, percent: int, under_speech: float) -> float:
        return percent / 100 * (1 - self._ducked * (1 - under_speech))

    def _set_cue_volume(self, at: int) -> None:
        gain = self._gain(self._settings.cue_volume, _CUES_UNDER_SPEECH)
        left, right = stereo_gains(0.0 if self._settings.mono else self._pans[at])
        self._channels[at].set_volume(gain * left, gain * right)

    def _apply_volumes(self) -> None:
        for at, channel in enumerate(self._channels):
            if channel.get_busy():
                self._set_cue_volume(at)
        pygame.mixer.music.set_volume(self._gain(self._settings.music_volume, _MUSIC_UNDER_SPEECH))
