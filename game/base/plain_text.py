"""Text from outside the game: as one line, with no commands for a speech engine, or as chips."""

import re
import unicodedata

_INVISIBLE = {"Cc", "Cf", "Cs", "Co", "Cn", "Zl", "Zp"}
# SAPI and speech-dispatcher read <tags> and &entities; macOS and eSpeak read [[commands]].
_MARKUP = re.compile(r"[<>\[\]{}&\\]")
_AMOUNT = re.compile(r"[0-9]{1,12}|[0-9]{1,3}([., ][0-9]{3}){1,3}")


def one_line(text: str) -> str:
    visible = (" " if unicodedata.category(char) in _INVISIBLE else char for char in text)
    return " ".join(unicodedata.normalize("NFC", "".join(visible)).split())


def speakable(text: str) -> str:
    return one_line(_MARKUP.sub(" ", text))


def parse_amount(text: str) -> int | None:
    """Whole chips, with or without marks between the thousands."""
    return int(re.sub(r"\D", "", text)) if _AMOUNT.fullmatch(text.strip()) else None
