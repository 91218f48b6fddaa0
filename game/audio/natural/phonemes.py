"""Text as eSpeak NG's phonemes, which is what a Piper model is given."""

import ctypes
import re
import unicodedata

from game.audio import espeak

_SYNCHRONOUS, _DO_NOT_EXIT, _UTF8, _IPA = 2, 0x8000, 1, 2
_SPELT_OUT = re.compile(r"<([^<>]*)>")  # a respelling may give the phonemes themselves
_CHANGE_OF_LANGUAGE = re.compile(r"\([^)]*\)")


class Phonemiser:
    """Always the bundled eSpeak NG, so that a model hears the same on every system."""

    def __init__(self, is_started: bool) -> None:
        """``is_started`` means that the same library is also the system's voice."""
        self._library = espeak.bundled_library()
        self._library.espeak_TextToPhonemes.restype = ctypes.c_char_p
        if (
            not is_started
            and self._library.espeak_Initialize(_SYNCHRONOUS, 0, b".", _DO_NOT_EXIT) <= 0
        ):
            raise OSError("eSpeak NG has no data")

    def choose(self, accent: str) -> None:
        if self._library.espeak_SetVoiceByName(accent.encode()):
            raise ValueError(f"eSpeak NG has no voice called {accent}")

    def __call__(self, text: str) -> str:
        """A piece with no stop at its end is given a comma, so that it sounds unfinished."""
        parts = enumerate(_SPELT_OUT.split(text))
        spoken = " ".join(
            filter(None, (part if at % 2 else self._read(part) for at, part in parts))
        )
        return unicodedata.normalize("NFD", spoken.rstrip(",")) + (
            text[-1] if text[-1] in ".!?" else ","
        )

    def _read(self, text: str) -> str:
        if not any(map(str.isalnum, text)):
            return ""
        rest, clauses = ctypes.c_char_p(encoded := text.encode(errors="replace")), []
        for _ in encoded:  # each call takes one clause
            found = self._library.espeak_TextToPhonemes(ctypes.byref(rest), _UTF8, _IPA)
            clauses.append((found or b"").decode(errors="ignore"))
            if not rest.value:
                break
        return _CHANGE_OF_LANGUAGE.sub("", " ".join(filter(None, clauses)))
