"""Reads a long text file a piece at a time, whatever its encoding and line ends."""

import codecs
import os
import stat
from collections.abc import Iterator
from itertools import chain
from pathlib import Path
from typing import BinaryIO

from game.base.messages import ProblemError
from game.base.progress import ReportProgress
from game.storage.files import failure, wide_encoding

MAX_FILE_BYTES = 64 << 20
CHUNK_BYTES = 1 << 16


class Chunks:
    """Yields bytes in which ASCII stands for itself and a line ends with a line feed."""

    def __init__(self, path: Path, report: ReportProgress) -> None:
        self.path, self._report = path, report
        self.can_be_read_again = True  # by ``read_span``, at the same offsets

    def __iter__(self) -> Iterator[bytes]:
        try:
            with self.path.open("rb") as file:
                yield from self._recoded(self._pieces(file))
        except OSError as error:
            raise failure("file-unreadable", self.path, error) from error

    def _pieces(self, file: BinaryIO) -> Iterator[bytes]:
        status, done = os.fstat(file.fileno()), 0
        self.can_be_read_again = stat.S_ISREG(status.st_mode)  # a pipe cannot
        while piece := file.read(CHUNK_BYTES):
            done += len(piece)
            if max(done, status.st_size) > MAX_FILE_BYTES:
                megabytes = MAX_FILE_BYTES >> 20
                raise ProblemError("file-too-large", file=str(self.path), megabytes=megabytes)
            self._report(min(1.0, done / status.st_size) if status.st_size else 0.0)
            yield piece

    def _recoded(self, pieces: Iterator[bytes]) -> Iterator[bytes]:
        first = next(pieces, b"")
        if encoding := wide_encoding(first):
            texts = codecs.iterdecode(chain([first], pieces), encoding, "replace")
            pieces = (text.encode() for text in texts)
            first = next(pieces, b"")
        has_bare_returns = b"\r" in first and b"\n" not in first  # as old Macs end a line
        if encoding or has_bare_returns:
            self.can_be_read_again = False
        for piece in chain([_unmarked(first)], pieces):
            yield piece.replace(b"\r", b"\n") if has_bare_returns else piece


def _unmarked(data: bytes) -> bytes:
    """Spaces take the place of a byte-order mark, so that offsets stay those of the file."""
    mark = codecs.BOM_UTF8
    return data.replace(mark, b" " * len(mark), 1) if data.startswith(mark) else data


def read_span(path: Path, offset: int, size: int) -> bytes:
    try:
        with path.open("rb") as file:
            file.seek(offset)
            return _unmarked(file.read(size))
    except OSError as error:
        raise failure("file-unreadable", path, error) from error
