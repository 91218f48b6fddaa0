"""``--transcript``: every key, sentence and cue as a line of JSON, written as it happens."""

import json
import time
from contextlib import suppress
from pathlib import Path

from game.base.messages import Message
from game.storage.files import failure


class Transcript:
    def __init__(self, name: str | None, launched: float) -> None:
        path = None if name is None else Path(name)
        self._path, self._launched = path, launched
        try:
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
