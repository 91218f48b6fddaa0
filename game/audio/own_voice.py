"""The game's own voice: lines made by the worker, cached, and played on a reserved channel."""

import io
import threading
import time
from array import array
from collections import OrderedDict, deque
from collections.abc import Sequence
from typing import NamedTuple

import pygame

from game.audio.pronunciation import Pronunciation
from game.audio.worker_link import WorkerError, WorkerLink
from game.base.messages import Message
from game.storage.settings import Settings
from game.telling.ports import Persona, Voice, VoiceChoice, VoiceState
from game.words.catalogue import Words

_CACHE_SECONDS = 75  # this much sound takes 13 MB
_MOST_PREPARED = 32
_ATTEMPTS = 3
_RETRY_AFTER = 5.0
_HEADROOM = 0.8  # speech is kept below full volume, so that cues can play under it


class _Request(NamedTuple):
    text: str
    language: str
    voice: str
    rate: int


def _in_one_ear(sound: pygame.mixer.Sound, left: bool) -> pygame.mixer.Sound:
    """Silence one side of the samples. Panning is too late: playing resets the balance."""
    samples = array("h", sound.get_raw())
    samples[left::2] = array("h", bytes(len(samples)))
    return pygame.mixer.Sound(buffer=samples)


class OwnVoice(Voice):
    def __init__(self, link: WorkerLink, channel: pygame.mixer.Channel) -> None:
        self._link, self._channel = link, channel
        self._settings, self._language = Settings(), ""
        self._pronounce: Pronunciation
        self._changed = threading.Condition()  # guards the attributes below
        self._cache: OrderedDict[_Request, pygame.mixer.Sound] = OrderedDict()
        self._wanted: _Request | None = None
        self._upcoming: deque[_Request] = deque(maxlen=_MOST_PREPARED)
        self._notices: list[Message] = []
        self._failed_at: float | None = None
        self._persona = Persona()
        self._closed = False
        self._thread = threading.Thread(
            target=self._synthesise_requests, name="speech", daemon=True
        )
        self._thread.start()

    @property
    def is_audible(self) -> bool:
        return self._failed_at is None

    @property
    def has_ears(self) -> bool:
        return self.is_audible

    def configure(self, settings: Settings, words: Words) -> None:
        if words.language != self._language:
            self._pronounce = Pronunciation(words)
        self._settings, self._language = settings, words.language

    def _request(self, text: str) -> _Request:
        settings = self._settings
        return _Request(self._pronounce(text), self._language, settings.voice, settings.speech_rate)

    def speak(self, text: str, interrupt: bool = False, persona: Persona | None = None) -> None:
        request = self._request(text)
        if persona and persona.timbre:
            request = request._replace(voice=f"+{persona.timbre}")
        with self._changed:
            self.stop()
            self._persona = persona or Persona()
            if request in self._cache:
                self._play(request)
            elif not any(char.isalnum() for char in request.text):
                return  # engines write no sound for bare punctuation
            elif self._failed_at is None:
                self._wanted = request
            elif time.monotonic() - self._failed_at > _RETRY_AFTER:
                self._failed_at = time.monotonic()
                self._upcoming.append(request)  # try again, without making the game wait
            self._changed.notify()

    def prepare(self, texts: Sequence[str]) -> None:
        requests = [self._request(text) for text in texts if self.is_audible]
        with self._changed:
            for request in requests:
                if request in self._cache:
                    self._cache.move_to_end(request)
                elif request not in self._upcoming:
                    self._upcoming.append(request)
                    self._changed.notify()

    def stop(self) -> None:
        with self._changed:
            self._wanted = None
            self._channel.stop()

    def poll(self) -> VoiceState:
        with self._changed:
            if self._wanted:
                return VoiceState.PREPARING
            return VoiceState.SOUNDING if self._channel.get_busy() else VoiceState.IDLE

    def choices(self) -> list[VoiceChoice]:
        listed = (self._link.voices or {}).get(self._language, [])
        return [VoiceChoice(*voice) for voice in listed[1:]]

    def take_notices(self) -> list[Message]:
        if not self._notices:
            return []
        with self._changed:
            notices, self._notices = self._notices, []
        return notices

    def close(self) -> None:
        with self._changed:
            self._closed = True
            self._changed.notify()
        self._link.close()
        self._thread.join()

    def _play(self, request: _Request) -> None:
        self._cache.move_to_end(request)
        sound, pan = self._cache[request], 0.0 if self._settings.mono else self._persona.pan
        if self._persona.one_ear:
            sound, pan = _in_one_ear(sound, left=self._persona.pan < 0), 0.0
        sound.set_volume(_HEADROOM * self._settings.voice_volume / 100)
        self._channel.play(sound)
        self._channel.set_volume(min(1, 1 - 0.7 * pan), min(1, 1 + 0.7 * pan))

    def _synthesise_requests(self) -> None:
        while True:
            with self._changed:
                self._changed.wait_for(lambda: self._closed or self._wanted or self._upcoming)
                if self._closed:
                    return
                request = self._wanted or self._upcoming.popleft()
                sound = self._cache.get(request)
            sound = sound or self._synthesise(request)
            with self._changed:
                if sound:
                    self._keep(request, sound)
                else:
                    self._give_up()

    def _synthesise(self, request: _Request) -> pygame.mixer.Sound | None:
        for _ in range(_ATTEMPTS):
            try:
                return pygame.mixer.Sound(file=io.BytesIO(self._link.synthesise(*request)))
            except (WorkerError, pygame.error):
                continue
        return None

    def _keep(self, request: _Request, sound: pygame.mixer.Sound) -> None:
        self._failed_at = None
        self._cache[request] = sound
        if self._wanted == request:
            self._play(request)  # playing from this thread saves waiting for the next frame
            self._wanted = None
        while sum(kept.get_length() for kept in self._cache.values()) > _CACHE_SECONDS:
            self._cache.popitem(last=False)
        if self._link.voices and request.language not in self._link.voices:
            self._notices.append(Message("no-voice-for-language"))

    def _give_up(self) -> None:
        self._failed_at = time.monotonic()
        self._wanted = None
        self._upcoming.clear()
        self._notices.append(Message("no-voice"))
