"""Cuts a line into short pieces. Most have been said before, so a line can start at once."""

import re
from collections.abc import Iterator

RESPELLINGS = ("espeak", "natural")  # eSpeak's too, since the phonemes are its own
_CLAUSE_END = re.compile(r"(?<=[,:;]) |(?<=[.!?]) (?=[^a-z])")
# An amount is seldom the same twice, but the words that lead up to it are. "2 of 9" stays whole.
_BEFORE_AMOUNT = re.compile(r"(?<=[^\W\d]) (?=\d)")
_LONGEST = 56  # characters, which an old laptop can make in a second
_WORDS_IN_A_PAUSE = {".": 0.8, "!": 0.8, "?": 0.8, ":": 0.5, ";": 0.5, ",": 0.35}


def pieces_of(line: str) -> list[str]:
    clauses = _CLAUSE_END.split(line)
    parts = (
        part
        for clause in clauses
        for part in ([clause] if clause[:1].isdigit() else _BEFORE_AMOUNT.split(clause, 1))
    )
    return [piece for part in parts for piece in _halved(part) if any(map(str.isalnum, piece))]


def _halved(text: str) -> Iterator[str]:
    spaces = [at for at, char in enumerate(text) if char == " "]
    if len(text) <= _LONGEST or not spaces:
        yield text
        return
    middle = min(spaces, key=lambda at: abs(2 * at - len(text)))
    yield from _halved(text[:middle])
    yield from _halved(text[middle + 1 :])


def pause_after(piece: str, rate: int) -> float:
    return _WORDS_IN_A_PAUSE.get(piece[-1], 0) * 60 / rate
