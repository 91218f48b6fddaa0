"""Writes speech to a file with pyttsx3, whose own playback cannot be stopped or mixed."""

import ctypes
import os
import sys
import time
from pathlib import Path
from typing import Any

_CLEAREST_ESPEAK_ENGLISH = "gmw/en-us"  # the accent that a speech recogniser misheard least
_FASTEST_SAPI_RATE = 450  # pyttsx3 maps a higher rate past SAPI's maximum of 10
_ESPEAK_VARIANTS = ("f3", "m3", "f4", "klatt")


def _load_espeak() -> None:
    """Load the system's eSpeak NG, or else the bundled one. pyttsx3 then finds it by name."""
    if os.environ.get("EARSHOT_ESPEAK") != "bundled":
        try:
            ctypes.CDLL("libespeak-ng.so.1")
            return
        except OSError:
            pass
    import espeakng_loader

    os.environ["ESPEAK_DATA_PATH"] = espeakng_loader.get_data_path()
    ctypes.CDLL(espeakng_loader.get_library_path())


def _wait_for_espeak() -> None:
    """Wait for eSpeak's thread to apply a new rate, which starting to speak would cancel."""
    from pyttsx3.drivers import _espeak

    while _espeak.IsPlaying():
        time.sleep(0.0005)


def open_engine() -> "Engine":
    is_espeak = sys.platform not in ("win32", "darwin")
    if is_espeak:
        _load_espeak()
    import pyttsx3

    return Engine(pyttsx3.init(), is_espeak)


class Engine:
    def __init__(self, tts: Any, is_espeak: bool) -> None:
        self._tts, self._is_espeak = tts, is_espeak
        self._properties: dict[str, object] = {}
        self.voices = self._list_voices()

    def _list_voices(self) -> dict[str, list[tuple[str, str]]]:
        """Each language's voices as (id, name), with the best default first."""
        try:
            listed, default = self._tts.getProperty("voices"), self._tts.getProperty("voice")
        except Exception:  # SAPI's driver fails on a voice with two languages, or with no age
            return {}
        default = _CLEAREST_ESPEAK_ENGLISH if self._is_espeak else default
        voices: dict[str, list[tuple[str, str]]] = {}
        for voice in sorted(listed, key=lambda voice: voice.id != default):
            if voice.languages and not voice.id.startswith("mb/"):  # MBROLA is a separate install
                language = str(voice.languages[0]).lower().replace("_", "-").split("-")[0]
                voices.setdefault(language, []).append((str(voice.id), str(voice.name)))
        if self._is_espeak:
            for choices in voices.values():
                numbered = enumerate(_ESPEAK_VARIANTS, 2)
                choices += [(f"{choices[0][0]}+{name}", f"eSpeak {n}") for n, name in numbered]
        return voices

    def synthesise(self, text: str, language: str, voice: str, rate: int, path: Path) -> bytes:
        ids = [id_ for id_, _ in self.voices.get(language, [])]
        # After its first run, pyttsx3 runs commands at once unless it is marked busy. SAPI and
        # macOS need them queued, or runAndWait never returns. eSpeak needs them run at once.
        self._tts.proxy.setBusy(not self._is_espeak)
        if ids:
            self._set("voice", self._voice_id(voice, ids))
        self._set("rate", min(rate, _FASTEST_SAPI_RATE) if sys.platform == "win32" else rate)
        if self._is_espeak:
            _wait_for_espeak()
        path.write_bytes(b"")
        self._tts.save_to_file(text, str(path))
        self._tts.runAndWait()
        return path.read_bytes()

    def _voice_id(self, voice: str, ids: list[str]) -> str:
        """Pick a voice's id. A timbre such as ``+f3`` is an eSpeak variant, or another voice."""
        if not voice.startswith("+"):
            return voice if voice in ids else ids[0]
        others = ids[1:] or ids
        return ids[0] + voice if self._is_espeak else others[sum(voice.encode()) % len(others)]

    def _set(self, name: str, value: object) -> None:
        if self._properties.get(name) != value:
            self._tts.setProperty(name, value)
            if name == "voice":  # changing the voice resets the rate
                self._properties.clear()
            self._properties[name] = value
