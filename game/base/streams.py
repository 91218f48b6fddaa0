"""The standard streams: UTF-8 on every system, and input read as people's programs write it."""

import codecs
import io
import os
import sys
from concurrent.futures import Future
from contextlib import suppress

from game.base.workers import ParallelWorker

_AS_WINDOWS_1252 = "earshot-windows-1252"
_UTF_16_MARKS = (codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)


def _read_as_windows_1252(error: UnicodeError) -> tuple[str, int]:
    assert isinstance(error, UnicodeDecodeError)
    return error.object[error.start : error.end].decode("cp1252", "replace"), error.end


codecs.register_error(_AS_WINDOWS_1252, _read_as_windows_1252)


def _is_ours_to_choose(stream: io.TextIOWrapper) -> bool:
    """A terminal has an encoding of its own, but Windows gives a pipe an old code page."""
    return not (stream.isatty() or os.environ.get("PYTHONIOENCODING"))


def prepare_output() -> None:
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            encoding = "utf-8" if _is_ours_to_choose(stream) else None
            stream.reconfigure(encoding=encoding, errors="replace")


class TypedLines:
    def __init__(self) -> None:
        self._has_begun = False
        self._awaited: Future[str | None] | None = None

    def has_line(self) -> bool:
        """Whether ``read`` would return at once. This starts to wait for a line, on a thread."""
        self._awaited = self._awaited or ParallelWorker("typing").submit(self._read)
        return self._awaited.done()

    def read(self) -> str | None:
        """The next line, trimmed, or None at the end of input."""
        awaited, self._awaited = self._awaited, None
        return awaited.result() if awaited else self._read()

    def _read(self) -> str | None:
        try:
            if not self._has_begun:
                self._has_begun = True
                _choose_input_encoding()
            line = sys.stdin.readline() if sys.stdin else ""
        except (KeyboardInterrupt, OSError):
            return None
        return line.strip().lstrip("\ufeff") if line else None


def _choose_input_encoding() -> None:
    """It waits for the first bytes, so it must not run before a line is wanted."""
    stream = sys.stdin
    if not (isinstance(stream, io.TextIOWrapper) and isinstance(stream.buffer, io.BufferedReader)):
        return
    with suppress(io.UnsupportedOperation):  # whoever called the game has read from it already
        stream.reconfigure(newline="\n")  # a line end that was converted twice is still one
        if not _is_ours_to_choose(stream):
            stream.reconfigure(errors="replace")
        elif stream.buffer.peek(2)[:2] in _UTF_16_MARKS:  # as Windows PowerShell saves files
            stream.reconfigure(encoding="utf-16", errors="replace")
        else:
            stream.reconfigure(encoding="utf-8", errors=_AS_WINDOWS_1252)
