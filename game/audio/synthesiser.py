"""Turns a line into sound with the first voice that works: the system's, or the bundled one."""

from typing import NamedTuple

from game.audio.pronunciation import Pronunciation
from game.audio.worker_link import WorkerError, WorkerLink
from game.words.catalogue import Words


class Request(NamedTuple):
    text: str
    language: str
    voice: str
    rate: int


class Synthesiser:
    def __init__(self, link: WorkerLink) -> None:
        self._link = link
        self._pronunciations: dict[tuple[str, str], Pronunciation] = {}
        self._language = ""

    def make(self, request: Request) -> bytes | None:
        """A WAV file, or None if no voice works. The voice that worked is tried first next time."""
        if self._language not in ("", request.language):
            self._link.choose(bundled=False)  # the system may have a voice for the new language
        self._language, first = request.language, self._link.wants_bundled
        return (
            self._attempt(request, first)
            or self._attempt(request, first)
            or self._attempt(request, not first)
            or self._attempt(request, first, in_any_language=True)
        )

    def _attempt(
        self, request: Request, bundled: bool, in_any_language: bool = False
    ) -> bytes | None:
        link = self._link
        link.choose(bundled)
        try:
            link.wait_until_ready()
            # A voice of another language is the last resort, and stays so once it has been used.
            has_fallen_back = (request.language, link.engine) in self._pronunciations
            if not (request.language in link.voices or in_any_language or has_fallen_back):
                return None
            return link.synthesise(*request._replace(text=self._respelt(request)))
        except WorkerError:
            return None

    def _respelt(self, request: Request) -> str:
        kind = request.language, self._link.engine
        if kind not in self._pronunciations:
            self._pronunciations[kind] = Pronunciation(Words(request.language), self._link.engine)
        return self._pronunciations[kind](request.text)
