"""Respells a sentence so that a speech engine reads it correctly."""

import re

from game.base.plain_text import speakable
from game.words.catalogue import Words

_THOUSANDS_MARK = re.compile(r"(?<=\d)[.,](?=\d{3}\b)")


class Pronunciation:
    def __init__(self, words: Words, *engines: str) -> None:
        pairs = (pair for engine in engines for pair in words.respellings(engine))
        self._spoken = {written.lower(): spoken for written, spoken in pairs}
        longest_first = sorted(self._spoken, key=len, reverse=True)
        choices = "|".join(map(re.escape, longest_first)) or "(?!)"
        self._pattern = re.compile(rf"(?<!\w)(?:{choices})(?!\w|'s\b)", re.IGNORECASE)

    def __call__(self, text: str) -> str:
        plain = _THOUSANDS_MARK.sub("", speakable(text))
        return self._pattern.sub(lambda found: self._spoken.get(found[0].lower(), found[0]), plain)
