"""SDL 2.32 crashes on a PulseAudio server that has no device, so the server is asked first."""

import ctypes
import os
import struct
import sys
from functools import cache

_PLAYBACK = 1
_NO_SUCH_DEVICE = 5
_ANY_FORMAT = struct.pack("iIBxxx", 3, 44_100, 2)  # 16-bit stereo, as a pa_sample_spec


@cache
def _library() -> ctypes.CDLL | None:
    try:
        library = ctypes.CDLL("libpulse-simple.so.0")
    except OSError:
        return None
    library.pa_simple_new.restype = ctypes.c_void_p
    return library


def server_has_no_device() -> bool:
    drivers = os.environ.get("SDL_AUDIODRIVER") or "pulse"
    if sys.platform != "linux" or "pulse" not in drivers or not (library := _library()):
        return False
    name, error = b"Earshot Hold'em", ctypes.c_int()
    stream = library.pa_simple_new(
        None, name, _PLAYBACK, None, name, _ANY_FORMAT, None, None, ctypes.byref(error)
    )
    if stream:
        library.pa_simple_free(ctypes.c_void_p(stream))
    return not stream and error.value == _NO_SUCH_DEVICE
