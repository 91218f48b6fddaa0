"""Speech and braille through a running screen reader, by way of prismatoid."""

import os
import queue
import sys
import threading
import time
from collections.abc import Callable
from functools import cache
from typing import Any

from game.base.plain_text import speakable
from game.storage.settings import Settings
from game.telling.ports import Persona, Voice, VoiceState
from game.words.catalogue import Words

# Prism's plain synthesisers, such as SAPI, are left out, because they always seem to be running.
_READERS = ("NVDA", "JAWS", "VOICE_OVER", "ORCA", "ZDSR", "ZOOM_TEXT", "PC_TALKER", "SENSE_READER")
_ONLY_WHEN_ASKED = ("SPEECH_DISPATCHER",)  # Linux has it even with no screen reader
_SEARCH_INTERVAL = 15.0
_ANSWER_DEADLINE = 2.0
_TIME_TO_CONNECT = 3.0  # added to the deadline, as speech-dispatcher first lists its voices
_CHARACTERS_PER_WORD = 5.5

Connect = Callable[[bool], Any]


def connect_with_prism(asked: bool) -> Any:
    """The running reader's backend, or None. ``asked`` means that the player chose a reader."""
    if sys.platform == "linux" and not asked and not _orca_is_running():
        return None  # loading the library costs time and memory
    import prism

    for name in _READERS + (_ONLY_WHEN_ASKED if asked else ()):
        try:
            backend = _prism_context().create(prism.BackendId[name])
        except (prism.PrismError, ValueError):
            continue
        if backend.features.is_supported_at_runtime:
            return backend
    return None


@cache
def _prism_context() -> Any:
    """The context is cached because dropping it shuts down Prism and, on Windows, COM."""
    import prism

    return prism.Context()


def _orca_is_running() -> bool:
    for process in filter(str.isdigit, os.listdir("/proc")):
        try:
            with open(f"/proc/{process}/comm", "rb") as name:
                if name.read() == b"orca\n":
                    return True
        except OSError:
            continue
    return False


def estimated_seconds(text: str, rate: int) -> float:
    """Most readers cannot say when they have finished. A digit takes about a word to say."""
    characters = len(text) + 4 * sum(char.isdigit() for char in text)
    return 0.15 + characters / _CHARACTERS_PER_WORD * 60 / rate


class ScreenReader(Voice):
    """Calls into the reader may block, so they are all made on a separate thread."""

    def __init__(self, connect: Connect = connect_with_prism) -> None:
        self._connect = connect
        self._backend: Any = None
        self._settings = Settings(speech="off")
        self._calls: queue.SimpleQueue[Callable[[], None] | None] = queue.SimpleQueue()
        self._sent = self._done = 0
        self._waiting_since = self._ends_at = 0.0
        threading.Thread(target=self._serve, name="screen reader", daemon=True).start()

    @property
    def is_wanted(self) -> bool:
        return self._settings.speech in ("auto", "reader")

    @property
    def is_answering(self) -> bool:
        """Whether a call to the reader is under way and still within its deadline."""
        return self._done < self._sent and time.monotonic() - self._waiting_since < _ANSWER_DEADLINE

    @property
    def is_audible(self) -> bool:
        hung = self._done < self._sent and not self.is_answering
        return self.is_wanted and self._backend is not None and not hung

    def configure(self, settings: Settings, words: Words) -> None:
        changed = settings.speech != self._settings.speech
        self._settings = settings
        if changed:
            self._backend = None
            self._send(self._find_reader)
            self._waiting_since += _TIME_TO_CONNECT

    def speak(self, text: str, interrupt: bool = False, persona: Persona | None = None) -> None:
        self._ends_at = time.monotonic() + estimated_seconds(text, self._settings.speech_rate)
        if plain := speakable(text):
            self._send(lambda: self._output(plain, interrupt))

    def stop(self) -> None:
        self._ends_at = 0.0
        self._send(self._silence)

    def poll(self) -> VoiceState:
        if self._done < self._sent:
            return VoiceState.PREPARING
        return VoiceState.SOUNDING if time.monotonic() < self._ends_at else VoiceState.IDLE

    def close(self) -> None:
        self._calls.put(None)

    def _send(self, call: Callable[[], None]) -> None:
        if self._done == self._sent:
            self._waiting_since = time.monotonic()
        self._sent += 1
        self._calls.put(call)

    def _serve(self) -> None:
        while True:
            try:
                call = self._calls.get(timeout=_SEARCH_INTERVAL)
            except queue.Empty:
                if self._backend is None:  # a reader may have been started meanwhile
                    self._attempt(self._find_reader)
                continue
            if call is None:
                return
            self._attempt(call)
            self._waiting_since = time.monotonic()
            self._done += 1

    def _attempt(self, call: Callable[[], None]) -> None:
        try:
            call()
        except Exception:  # after any failure, the game's own voice takes over
            self._backend = None

    def _find_reader(self) -> None:
        self._backend = self._connect(self._settings.speech == "reader") if self.is_wanted else None

    def _output(self, text: str, interrupt: bool) -> None:
        self._backend.output(text, interrupt)  # sends both speech and braille

    def _silence(self) -> None:
        if self._backend.features.supports_stop:
            self._backend.stop()
