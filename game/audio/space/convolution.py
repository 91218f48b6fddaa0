"""What a room gives back of a sound, given what it gives back of one click."""

import threading

import numpy as np
from numpy.typing import NDArray

ECHO_STRENGTH = 0.1  # an echo's file is this much louder than the echo, to keep its detail
# Whole sounds, or several at once, would take megabytes.
_BLOCK = 16_384
_one_at_a_time = threading.Lock()


def echo_of(sound: bytes, click: bytes, is_mono: bool) -> memoryview:
    """All three are the mixer's samples. It takes a few milliseconds."""
    dry, ears = np.frombuffer(sound, np.int16)[::2], np.frombuffer(click, np.int16).reshape(-1, 2)
    wet = np.zeros((len(dry) + len(ears) + 2 * _BLOCK, 2), np.int16)
    with _one_at_a_time:
        blocks = [_spectrum(dry[at:][:_BLOCK]) for at in range(0, len(dry), _BLOCK)]
        for ear in range(1 if is_mono else 2):
            for start in range(0, len(ears), _BLOCK):
                room = _spectrum(ears[start:, ear][:_BLOCK]) * np.float32(ECHO_STRENGTH / 32768)
                for number, block in enumerate(blocks):
                    heard = np.fft.irfft(block * room).round().astype(np.int16)
                    wet[start + number * _BLOCK :, ear][: 2 * _BLOCK] += heard
    if is_mono:
        wet[:, 1] = wet[:, 0]
    return wet[: len(dry) + len(ears)].data


def _spectrum(block: NDArray[np.int16]) -> NDArray[np.complexfloating]:
    return np.fft.rfft(block.astype(np.float32), 2 * _BLOCK)
