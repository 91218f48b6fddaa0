"""``--transcript``: every key, sentence and cue as a line of JSON, written as it happens."""

import json
import re
import time
from contextlib import suppress
from pathlib import Path

from game.base.messages import Message, ProblemError
from game.storage.files import failure

_ENTRY = re.compile(rb'\{"time": [\d.e-]+, "hand": \d+, "kind": "[\w-]+", "text": ')
_LONGEST_LINE = 1 << 24


class Transcript:
    def __init__(self, name: str | None, launched: float) -> None:
        path = None if name is None else Path(name)
        self._path, self._launched = path, launched
        try:
            # A pipe or a terminal holds nothing that could be lost.
            if path and path.is_file() and not _is_transcript(path):
                raise ProblemError("transcript-not-ours", file=str(path))
            self._file = path.open("w", encoding="utf-8", buffering=1) if path else None
        except OSError as error:
            raise failure("file-unwritable", path or Path(), error) from error

    def write(self, kind: str, text: str, hand: int) -> Message | None:
        """Returns the reason when the file has just stopped taking lines."""
        if self._file is None or kind == "secret":  # one person's cards, in a shared game
            return None
        seconds = round(time.monotonic() - self._launched, 4)
        try:
            self._file.write(
                json.dumps({"time": seconds, "hand": hand, "kind": kind, "text": text}) + "\n"
            )
        except OSError as error:
            self.close()
            return failure("file-unwritable", self._path or Path(), error).message
        return None

    def close(self) -> None:
        file, self._file = self._file, None
        if file:
            with suppress(OSError):
                file.close()


def _is_transcript(path: Path) -> bool:
    """An empty file counts, and so does one whose last line was cut short by a full disk."""
    with path.open("rb") as file:
        for number, line in enumerate(iter(lambda: file.readline(_LONGEST_LINE), b"")):
            is_cut_short = number and line.startswith(b"{") and not line.endswith(b"\n")
            if not (_ENTRY.match(line) or is_cut_short):
                return False
    return True
