"""Gives pyttsx3 an eSpeak NG to drive: the system's own, or else the bundled one."""

import ctypes
import os
import sys
import time
from pathlib import Path


def load() -> bool:
    """Returns whether it is the bundled one. Raises ImportError or OSError if there is neither."""
    if sys.platform == "linux" and not is_bundled_asked_for():
        try:
            _hand_to_pyttsx3(ctypes.CDLL("libespeak-ng.so.1"))
            return False
        except OSError:
            pass
    import espeakng_loader

    library = ctypes.CDLL(espeakng_loader.get_library_path())
    # eSpeak cannot open a long path, nor on Windows one with letters outside the code page.
    os.chdir(Path(espeakng_loader.get_data_path()).parent)
    os.environ["ESPEAK_DATA_PATH"] = "."
    _hand_to_pyttsx3(library)
    return True


def is_bundled_asked_for() -> bool:
    return os.environ.get("EARSHOT_ESPEAK") == "bundled"


def _hand_to_pyttsx3(library: ctypes.CDLL) -> None:
    """Its driver looks for the library in a few fixed places, when it is imported."""
    vars(ctypes.cdll)["LoadLibrary"] = lambda _: library
    try:
        from pyttsx3.drivers import _espeak  # noqa: F401
    finally:
        del vars(ctypes.cdll)["LoadLibrary"]


def wait_until_idle() -> None:
    """eSpeak's thread must apply a new rate first, because starting to speak would cancel it."""
    from pyttsx3.drivers import _espeak

    while _espeak.IsPlaying():
        time.sleep(0.0005)
