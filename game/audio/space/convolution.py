"""What a room gives back of a sound, given what it gives back of one click."""

import numpy as np

ECHO_STRENGTH = 0.1  # an echo's file is this much louder than the echo, to keep its detail


def echo_of(sound: bytes, click: bytes, is_mono: bool) -> bytes:
    """All three are the mixer's samples. It takes a few milliseconds."""
    dry = np.frombuffer(sound, np.int16)[::2].astype(np.float32)
    ears = np.frombuffer(click, np.int16).reshape(-1, 2)
    length = len(dry) + len(ears)
    size = 1 << (length - 1).bit_length()
    spectrum = np.fft.rfft(dry, size) * np.float32(ECHO_STRENGTH / 32768)
    wet = np.empty((length, 2), np.int16)
    for ear in range(1 if is_mono else 2):
        heard = np.fft.irfft(spectrum * np.fft.rfft(ears[:, ear].astype(np.float32), size))
        wet[:, ear:] = np.clip(heard[:length, None], -32767, 32767)
    return wet.tobytes()
