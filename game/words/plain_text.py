"""Keeps text from outside the game as text: one line, no commands for a speech engine."""

import re
import unicodedata

_INVISIBLE = {"Cc", "Cf", "Cs", "Co", "Cn", "Zl", "Zp"}
# SAPI and speech-dispatcher read <tags> and &entities; macOS and eSpeak read [[commands]].
_MARKUP = re.compile(r"[<>\[\]{}&\\]")


def one_line(text: str) -> str:
    visible = (" " if unicodedata.category(char) in _INVISIBLE else char for char in text)
    return " ".join(unicodedata.normalize("NFC", "".join(visible)).split())


def speakable(text: str) -> str:
    return one_line(_MARKUP.sub(" ", text))
