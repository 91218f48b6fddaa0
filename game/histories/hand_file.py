"""Finds the hands in a PHH file, and parses each only when it is wanted.

A .phhs file is TOML with one table for each hand. It is cut at those tables' headings into
blocks, and only one block is in memory at a time.
"""

import re
import zlib
from bisect import bisect_right
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from decimal import Decimal
from functools import partial
from itertools import chain, pairwise
from pathlib import Path
from typing import Any

from game.base.messages import ProblemError
from game.base.progress import ReportProgress, ignore_progress
from game.histories.chunks import Chunks, read_span
from game.storage.files import STRINGS_AND_COMMENTS, decode_text, parse_toml

MAX_HAND_BYTES = 2 << 20

ReadHand = Callable[[], object]  # gives one hand's fields, or raises ProblemError

# A name that begins with an underscore is the file's own note, and not a hand.
_NAME = rb"""(?:[^\W_][\w-]*+|-[\w-]*+|"(?!_)[^"\n]*+"|'(?!_)[^'\n]*+')"""
# A line such as [1] can also be an item of an array, and then a comma or a bracket comes next.
_NOT_IN_AN_ARRAY = rb"(?!(?:\s|#[^\n]*+)*+[,\]])"
_HEADING = rb"\n[ \t]*+\[[ \t]*+" + _NAME + rb"[ \t]*+\][ \t]*+(?=[\r\n#])" + _NOT_IN_AN_ARRAY
_HEADINGS = re.compile(_HEADING)
_HEADINGS_AND_STRINGS = re.compile(_HEADING + b"|" + STRINGS_AND_COMMENTS.encode(), re.DOTALL)


@dataclass(frozen=True, slots=True)
class _Block:
    """Whole hands, each from its heading to the next."""

    data: bytes
    offset: int
    line: int
    count: int


@dataclass(frozen=True, slots=True)
class _Bookmark:
    """Where to find a block again."""

    fetch: Callable[[], bytes]
    line: int
    first: int  # the index of its first hand
    count: int


@dataclass(frozen=True, slots=True)
class HandFile:
    path: Path
    count: int
    _unheaded: tuple[object, ...]
    _bookmarks: tuple[_Bookmark, ...]

    def hand(self, at: int) -> object:
        """The hand's fields. Raises ProblemError if they cannot be read."""
        if at < len(self._unheaded):
            return self._unheaded[at]
        mark = self._bookmarks[bisect_right(self._bookmarks, at, key=lambda each: each.first) - 1]
        return self._fetch(mark)[at - mark.first]()

    def readers(self) -> Iterator[ReadHand]:
        """One for each hand in turn, which is quicker than asking for each by its index."""
        yield from (partial(self.hand, at) for at in range(len(self._unheaded)))
        for mark in self._bookmarks:
            yield from self._fetch(mark)

    def _fetch(self, mark: _Bookmark) -> list[ReadHand]:
        readers = _readers(mark.fetch(), self.path, mark.line)
        if len(readers) != mark.count:
            raise ProblemError("file-changed", file=str(self.path))
        return readers


def open_hands(path: Path, report: ReportProgress = ignore_progress) -> HandFile:
    """Counts the hands and notes where they are, so that any of them can be read at once."""
    chunks = Chunks(path, report)
    unheaded, blocks = _read(chunks)
    bookmarks, count = [], len(unheaded)
    for block in blocks:
        if chunks.can_be_read_again:
            fetch = partial(read_span, path, block.offset, len(block.data))
        else:
            fetch = partial(zlib.decompress, zlib.compress(block.data, level=1))
        bookmarks.append(_Bookmark(fetch, block.line, count, block.count))
        count += block.count
    return HandFile(path, count, unheaded, tuple(bookmarks))


def each_hand(path: Path, report: ReportProgress = ignore_progress) -> Iterator[object]:
    """The fields of each hand in turn. Raises ProblemError on reaching any that cannot be read."""
    unheaded, blocks = _read(Chunks(path, report))
    yield from unheaded
    for block in blocks:
        yield from (read() for read in _readers(block.data, path, block.line))


def _read(chunks: Chunks) -> tuple[tuple[object, ...], Iterator[_Block]]:
    """The hands that stand before the first heading, as a .phh file's one does, and the rest."""
    blocks = _blocks(chunks)
    top = _parse(next(blocks).data, chunks.path, line=1)
    if {"variant", "actions"} & {key.lower() for key in top}:
        return (top,), iter(())
    unheaded = tuple(value for key, value in top.items() if not key.startswith("_"))
    first = next(blocks, None)
    if first is None and not any(isinstance(value, dict) for value in unheaded):
        raise ProblemError("phh-no-hands", file=str(chunks.path))
    return unheaded, chain([first] if first else [], blocks)


def _blocks(chunks: Chunks) -> Iterator[_Block]:
    """The first holds whatever comes before the first heading, which may be nothing."""
    pending, offset, line, is_at_top = b"", 0, 1, True

    def cut(size: int, count: int) -> _Block:
        nonlocal pending, offset, line
        block = _Block(pending[:size], offset, line, count)
        pending, offset, line = pending[size:], offset + size, line + block.data.count(b"\n")
        return block

    for chunk in chain(chunks, [b""]):
        pending += chunk
        # Until the file ends, its last line so far may yet turn out to be in an array.
        starts = _heading_starts(pending + b"\n," if chunk else pending)
        if starts and is_at_top:
            is_at_top = False
            yield cut(starts[0], 0)
            starts = [start - starts[0] for start in starts]
        if len(starts) > 1:  # the last hand may go on in the next chunk
            yield cut(starts[-1], len(starts) - 1)
        if len(pending) > MAX_HAND_BYTES:
            raise _why_so_long(pending, chunks.path, line)
    yield cut(len(pending), 0 if is_at_top else 1)


def _why_so_long(data: bytes, path: Path, line: int) -> ProblemError:
    """Most often, so long a stretch with no heading is not TOML at all."""
    try:
        _parse(data, path, line)
    except ProblemError as problem:
        if problem.message.values.get("line") != line + data.count(b"\n"):
            return problem
    megabytes = MAX_HAND_BYTES >> 20
    return ProblemError("phh-hand-too-large", file=str(path), line=line, megabytes=megabytes)


def _heading_starts(data: bytes) -> list[int]:
    lines = b"\n" + data + b"\n"
    if b'"""' in data or b"'''" in data:  # a line inside such a string may look like a heading
        found = _HEADINGS_AND_STRINGS.finditer(lines)
        return [match.start() for match in found if match[0].startswith(b"\n")]
    return [match.start() for match in _HEADINGS.finditer(lines)]


def _readers(data: bytes, path: Path, line: int) -> list[ReadHand]:
    """For each hand in a block, a function that gives its fields."""
    readers: list[ReadHand] = []
    for start, end in pairwise([*_heading_starts(data), len(data)]):
        readers.append(partial(_parse_hand, data[start:end], path, line))
        line += data.count(b"\n", start, end)
    return readers


def _parse(data: bytes, path: Path, line: int) -> dict[str, Any]:
    return parse_toml(decode_text(data), path, parse_float=Decimal, first_line=line)


def _parse_hand(data: bytes, path: Path, line: int) -> object:
    return next(iter(_parse(data, path, line).values()))
