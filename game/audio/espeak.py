"""Gives pyttsx3 an eSpeak NG to drive: the system's own, or else the bundled one."""

import ctypes
import os
import sys
from pathlib import Path
from typing import Any


def load() -> bool:
    """Returns whether it is the bundled one. Raises ImportError or OSError if there is neither."""
    if sys.platform == "linux" and not is_bundled_asked_for():
        try:
            _hand_to_pyttsx3(ctypes.CDLL("libespeak-ng.so.1"))
            return False
        except OSError:
            pass
    library = bundled_library()
    os.environ["ESPEAK_DATA_PATH"] = "."
    _hand_to_pyttsx3(library)
    return True


def bundled_library() -> ctypes.CDLL:
    """Its data is then in the working folder."""
    import espeakng_loader

    library = ctypes.CDLL(espeakng_loader.get_library_path())
    # eSpeak cannot open a long path, nor on Windows one with letters outside the code page.
    os.chdir(Path(espeakng_loader.get_data_path()).parent)
    return library


def is_bundled_asked_for() -> bool:
    return os.environ.get("EARSHOT_ESPEAK") == "bundled"


def _hand_to_pyttsx3(library: ctypes.CDLL) -> None:
    """Its driver looks for the library in a few fixed places, when it is imported."""
    vars(ctypes.cdll)["LoadLibrary"] = lambda _: library
    try:
        from pyttsx3.drivers import _espeak
    finally:
        del vars(ctypes.cdll)["LoadLibrary"]
    _make_synchronous(_espeak)


def _make_synchronous(binding: Any) -> None:
    """The driver waits for word from eSpeak's own thread that a line is made, and the Windows
    library has no such thread. So no system uses one, and we send that word."""
    synthesise, ended = binding.Synth, (binding.EVENT * 2)((binding.EVENT_MSG_TERMINATED,))

    def synthesise_and_report(text: bytes, flags: int) -> None:
        synthesise(text, flags=flags)
        binding.SynthCallback(None, 0, ended)

    binding.AUDIO_OUTPUT_RETRIEVAL = binding.AUDIO_OUTPUT_SYNCHRONOUS
    binding.Synth = synthesise_and_report
