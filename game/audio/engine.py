"""pyttsx3, used only to write speech to a file. Its own playback cannot be stopped or mixed."""

import ctypes
import os
import sys
import time
from pathlib import Path
from typing import Any

_CLEAREST_ESPEAK_ENGLISH = "gmw/en-us"  # a recogniser mishears fewer of our words in it
_FASTEST_SAPI_RATE = 450  # pyttsx3 turns more into a step beyond SAPI's last, 10
_ESPEAK_VARIANTS = ("f3", "m3", "f4", "klatt")


def _load_espeak() -> None:
    """The system's eSpeak NG if there is one. Else load ours, which pyttsx3 then finds by name."""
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
    """eSpeak changes its rate on its own thread, and a run begins by cancelling what is pending."""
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
        """(id, name) by language code, the best default first."""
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
        # pyttsx3 holds its queue back only until its first run. SAPI and macOS need it held, or
        # their loop ends before it starts and then waits for ever; eSpeak needs it let go.
        self._tts.proxy.setBusy(not self._is_espeak)
        if ids:
            self._set("voice", self._choose(voice, ids))
        self._set("rate", min(rate, _FASTEST_SAPI_RATE) if sys.platform == "win32" else rate)
        if self._is_espeak:
            _wait_for_espeak()
        path.write_bytes(b"")
        self._tts.save_to_file(text, str(path))
        self._tts.runAndWait()
        return path.read_bytes()

    def _choose(self, voice: str, ids: list[str]) -> str:
        """``+f3`` asks for a character's timbre: an eSpeak variant, or else some other voice."""
        if not voice.startswith("+"):
            return voice if voice in ids else ids[0]
        others = ids[1:] or ids
        return ids[0] + voice if self._is_espeak else others[sum(voice.encode()) % len(others)]

    def _set(self, name: str, value: object) -> None:
        if self._properties.get(name) != value:
            self._tts.setProperty(name, value)
            if name == "voice":  # a new voice comes with its own rate
                self._properties.clear()
            self._properties[name] = value
