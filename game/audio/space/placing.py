"""Puts a sound at a seat. The far ear hears it later, duller and softer, as it would in a room."""

import math

import numpy as np
import pygame

_HEAD_SAMPLES = 44_100 * 0.0875 / 343  # the time that sound takes over a head's radius
_MOST_SHADOW = 0.9  # the share of the treble that the head stops, for a sound at one side
_HALF = 7
_BASS = np.hanning(2 * _HALF + 3)[1:-1].astype(np.float32) / (_HALF + 1)  # below about 2 kHz


def placed(sound: pygame.mixer.Sound, pan: float) -> pygame.mixer.Sound:
    """Loudness is left to the channel. ``pan`` is the sine of the angle from straight ahead."""
    angle = math.asin(abs(pan))
    delay = round(_HEAD_SAMPLES * (angle + math.sin(angle)))
    shadow = _MOST_SHADOW * angle / (math.pi / 2)
    round_the_head = shadow * _BASS
    round_the_head[_HALF] += 1 - shadow
    direct = np.frombuffer(sound.get_raw(), np.int16)[::2]
    far = np.convolve(direct.astype(np.float32), round_the_head)[_HALF:]
    ears, near_ear = np.zeros((len(far) + delay, 2), np.int16), int(pan > 0)
    ears[: len(direct), near_ear] = direct
    ears[delay:, 1 - near_ear] = far
    return pygame.mixer.Sound(buffer=ears.data)
