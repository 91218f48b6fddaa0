"""Writes speech to a file with pyttsx3, whose own playback cannot be stopped or mixed."""

import sys
from contextlib import suppress
from pathlib import Path
from typing import Any

from game.audio import espeak, voice_lists
from game.audio.rates import SAPI_RATES

_SYSTEMS_ENGINE = {"win32": "sapi", "darwin": "macos"}.get(sys.platform)
_VOICE_LISTS = {
    "espeak": voice_lists.espeak_voices,
    "macos": voice_lists.apple_voices,
    "sapi": voice_lists.sapi_voices,
}


def open_engine(systems_engine: str | None = _SYSTEMS_ENGINE) -> "Engine":
    import pyttsx3

    if systems_engine and not espeak.is_bundled_asked_for():
        with suppress(Exception):  # with no voice installed, the driver fails as it starts
            if (engine := Engine(pyttsx3.init(), systems_engine)).voices:
                return engine
    is_bundled = espeak.load()
    return Engine(pyttsx3.init("espeak"), "espeak", is_bundled)


class Engine:
    def __init__(self, tts: Any, name: str, is_bundled: bool = False) -> None:
        self.name, self.is_bundled = name, is_bundled
        self.voices = _VOICE_LISTS[name](tts)
        self._tts, self._is_espeak = tts, name == "espeak"
        self._properties: dict[str, object] = {}

    def synthesise(self, text: str, language: str, voice: str, rate: int, path: Path) -> bytes:
        ids = [listed.id for listed in self.voices.get(language, [])]
        # After its first run, pyttsx3 runs commands at once unless it is marked busy. SAPI and
        # macOS need them queued, or runAndWait never returns. eSpeak needs them run at once.
        self._tts.proxy.setBusy(not self._is_espeak)
        if ids:
            self._set("voice", self._voice_id(voice, ids))
        self._set("rate", min(rate, SAPI_RATES[-1]) if self.name == "sapi" else rate)
        path.write_bytes(b"")
        self._tts.save_to_file(text, str(path))
        self._tts.runAndWait()
        return path.read_bytes()

    def forget_voice(self) -> None:
        """Something else has used the bundled eSpeak NG, and left it in another voice."""
        if self.is_bundled:
            self._properties.clear()

    def _voice_id(self, voice: str, ids: list[str]) -> str:
        """Pick a voice's id. A timbre such as ``+f3`` is an eSpeak variant, or another voice."""
        if not voice.startswith("+"):
            return voice if voice in ids else ids[0]
        others = [each for each in ids[1:] if not voice_lists.is_novelty(each)] or ids[:1]
        return ids[0] + voice if self._is_espeak else others[sum(voice.encode()) % len(others)]

    def _set(self, name: str, value: object) -> None:
        if self._properties.get(name) != value:
            self._tts.setProperty(name, value)
            if name == "voice":  # changing the voice resets the rate
                self._properties.clear()
            self._properties[name] = value
