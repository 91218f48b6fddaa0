"""The sound of the room: its background ambience, and the echo of cards and chips."""

import random
import time
from collections import deque
from collections.abc import Sequence
from concurrent.futures import Future

import pygame

from game.audio.clips import Clips, stereo_gains
from game.base.resources import SOUNDS
from game.base.workers import ParallelWorker

_FADE_SECONDS = 0.5
_EVENT_FADE_MS = 40
_FIRST_EVENT_AFTER = 2.0
_SECONDS_BETWEEN_EVENTS = (6.0, 15.0)
_SILENCE_BEFORE_EVENT = 1.0
_EVENT_LEVEL = 0.5


def _spread(loop: pygame.mixer.Sound) -> None:
    """Put the right channel half a loop behind, so that the room seems to come from all round."""
    samples = memoryview(loop).cast("B").cast("h")  # type: ignore[arg-type]
    left, right, half = samples[::2], samples[1::2], len(samples) // 4
    right[:half], right[half:] = left[half:], left[:half]


class Ambience:
    """Plays a room's background loop and, now and then, a sound such as a gull.

    The loop avoids the voice's frequencies. The occasional sounds may not, so they wait for
    silence, and fade as soon as there is speech.
    """

    def __init__(
        self, loop: pygame.mixer.Channel, events: pygame.mixer.Channel, clips: Clips
    ) -> None:
        self._loop, self._events, self._clips = loop, events, clips
        self._started = "", False  # The room that is playing, and whether it is in mono.
        self._volume = self._presence = self._pan = 0.0
        self._is_mono = False
        # This is by the wall clock, because the game's clock nearly stops while the game is idle.
        self._event_at = 0.0

    def set_volume(self, volume: float, is_mono: bool) -> None:
        self._volume, self._is_mono = volume, is_mono
        self._apply_volume()

    def _apply_volume(self) -> None:
        volume = self._volume * self._presence
        self._loop.set_volume(volume)
        if self._events.get_busy():
            left, right = stereo_gains(0.0 if self._is_mono else self._pan)
            self._events.set_volume(_EVENT_LEVEL * volume * left, _EVENT_LEVEL * volume * right)

    def update(self, seconds: float, room: str, speaking: bool) -> None:
        """Advance the fades. One room fades out before the next fades in."""
        wanted = room, self._is_mono
        if wanted != self._started and not (self._presence and self._loop.get_busy()):
            self._start(room)
        change = seconds / _FADE_SECONDS * (1 if wanted == self._started else -1)
        if (presence := max(0.0, min(self._presence + change, 1.0))) != self._presence:
            self._presence = presence
            self._apply_volume()
        if speaking:
            self._event_at = max(self._event_at, time.monotonic() + _SILENCE_BEFORE_EVENT)
            self._events.fadeout(_EVENT_FADE_MS)
        elif room and wanted == self._started and time.monotonic() >= self._event_at:
            self._play_event(room)

    def _start(self, room: str) -> None:
        self._started, self._presence = (room, self._is_mono), 0.0
        self._event_at = time.monotonic() + _FIRST_EVENT_AFTER
        self._loop.stop()
        self._events.stop()
        if (file := SOUNDS / "ambience" / f"{room}.wav").exists():
            sound = pygame.mixer.Sound(file)
            if not self._is_mono:
                _spread(sound)
            sound.set_volume(0)  # Playing puts the channel at full volume.
            self._loop.play(sound, loops=-1)
            self._apply_volume()
            sound.set_volume(1)

    def _play_event(self, room: str) -> None:
        self._event_at = time.monotonic() + random.uniform(*_SECONDS_BETWEEN_EVENTS)
        if sound := self._clips.next_of(f"events/{room}", keep=False):
            self._pan = random.uniform(-1, 1)
            self._events.play(sound)
            self._apply_volume()


# These cues happen in the room, so they echo. Menus, scoring and speech do not.
_IN_THE_ROOM = (
    "shuffle",
    "deal",
    "card-",
    "knock",
    "chips-",
    "fold",
    "all-in",
    "sweep",
    "rake",
    "tells/",
)


def _echo_of(sound: bytes, click: bytes, is_mono: bool) -> memoryview:
    from game.audio.effects import echo_of

    return echo_of(sound, click, is_mono)


class Echo:
    """Plays the echoes. Each is computed on a thread and starts a frame late, like a real one."""

    def __init__(self, channels: Sequence[pygame.mixer.Channel]) -> None:
        self._channels, self._worker = channels, ParallelWorker("echo")
        self._click = b""
        self._pending: deque[Future[memoryview]] = deque()
        self._volume = 0.0

    def set_room(self, room: str) -> None:
        file = SOUNDS / "echoes" / f"{room}.wav"
        self._click = pygame.mixer.Sound(file).get_raw() if file.exists() else b""

    def set_volume(self, volume: float) -> None:
        self._volume = volume
        for channel in self._channels:
            channel.set_volume(volume)

    def add(self, cue: str, sound: pygame.mixer.Sound, is_mono: bool) -> None:
        """Start computing a cue's echo, unless every channel is already busy with one."""
        if self._click and cue.startswith(_IN_THE_ROOM) and len(self._pending) < len(self._free()):
            echo = self._worker.submit(_echo_of, sound.get_raw(), self._click, is_mono)
            self._pending.append(echo)

    def update(self) -> None:
        while self._pending and self._pending[0].done():
            sound = pygame.mixer.Sound(buffer=self._pending.popleft().result())
            for channel in self._free()[:1]:
                channel.play(sound)
                channel.set_volume(self._volume)

    def _free(self) -> list[pygame.mixer.Channel]:
        return [channel for channel in self._channels if not channel.get_busy()]
