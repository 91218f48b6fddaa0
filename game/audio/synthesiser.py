"""Turns a line into sound with the first voice that works: the system's, or the bundled one."""

from contextlib import suppress
from typing import NamedTuple

from game.audio.pronunciation import Pronunciation
from game.audio.samples import is_silent
from game.audio.worker_link import WorkerError, WorkerLink
from game.words.catalogue import Words


class Request(NamedTuple):
    text: str
    language: str
    voice: str
    rate: int


class Synthesiser:
    def __init__(self, link: WorkerLink) -> None:
        self.has_replaced_voice = False  # the system's has failed, and the bundled one speaks
        self._link = link
        self._pronunciations: dict[tuple[str, str], Pronunciation] = {}
        self._language = ""
        self._proven: set[tuple[str, bool]] = set()  # each language, and who has sounded in it

    def make(self, request: Request) -> bytes | None:
        """A WAV file, or None if no voice works. The voice that worked is tried first next time."""
        if self._language not in ("", request.language):
            self._link.choose(bundled=False)  # the system may have a voice for the new language
        self._language, first = request.language, self._link.wants_bundled
        has_failed = False
        for bundled in (first, not first):
            try:
                if self._has_language(bundled):
                    made = self._with_one_retry(request)
                    self.has_replaced_voice |= has_failed and bundled
                    return made
            except WorkerError:
                has_failed = True
        self._link.choose(first)
        with suppress(WorkerError):  # a voice of another language is the last resort
            if self._link.voices and self._language not in self._link.voices:
                return self._with_one_retry(request)
        return None

    def _has_language(self, bundled: bool) -> bool:
        """A start that fails is not tried again, since it may have taken a long time."""
        self._link.choose(bundled)
        if (self._language, bundled) in self._proven:
            return True
        self._link.wait_until_ready()
        return self._language in self._link.voices

    def _with_one_retry(self, request: Request) -> bytes:
        with suppress(WorkerError):
            return self._synthesise(request)
        return self._synthesise(request)

    def _synthesise(self, request: Request) -> bytes:
        link, who = self._link, (self._language, self._link.wants_bundled)
        link.wait_until_ready()
        made = link.synthesise(*request._replace(text=self._respelt(request)))
        # A voice that has sounded may still be silent on a name in another script.
        if who not in self._proven and is_silent(made):
            raise WorkerError
        self._proven.add(who)
        return made

    def _respelt(self, request: Request) -> str:
        kind = request.language, self._link.engine
        if kind not in self._pronunciations:
            self._pronunciations[kind] = Pronunciation(Words(request.language), self._link.engine)
        return self._pronunciations[kind](request.text)
