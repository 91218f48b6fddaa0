"""Finds the hands in a PHH file or a poker site's text, and parses each only when it is wanted.

A .phhs file is TOML with one table for each hand, and a site begins each with a line of its own.
The file is cut at those headings into blocks, and only one block is in memory at a time.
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
from game.histories.sites.converting import SiteText
from game.histories.sites.recognising import hand_starts, is_site_text
from game.storage.files import STRINGS_AND_COMMENTS, decode_text, parse_toml

MAX_HAND_BYTES = 2 << 20

ReadHand = Callable[[], object]  # gives one hand for ``read_history``, or raises ProblemError
_Split = Callable[[bytes, Path, int], list[ReadHand]]  # a block and its first line, into hands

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
    _split: _Split

    def hand(self, at: int) -> object:
        """The hand's fields. Raises ProblemError if they cannot be read."""
        return next(self.readers(range(at, at + 1)))()

    def readers(self, span: range | None = None) -> Iterator[ReadHand]:
        """One for each hand in turn, which is quicker than asking for each by its index."""
        first, unheaded = 0, self._unheaded
        block: list[ReadHand] = [partial(unheaded.__getitem__, at) for at in range(len(unheaded))]
        for at in range(self.count) if span is None else span:
            if not first <= at < first + len(block):
                marks = self._bookmarks
                mark = marks[bisect_right(marks, at, key=lambda each: each.first) - 1]
                first, block = mark.first, self._fetch(mark)
            yield block[at - first]

    def _fetch(self, mark: _Bookmark) -> list[ReadHand]:
        readers = self._split(mark.fetch(), self.path, mark.line)
        if len(readers) != mark.count:
            raise ProblemError("file-changed", file=str(self.path))
        return readers


def open_hands(path: Path, report: ReportProgress = ignore_progress) -> HandFile:
    """Counts the hands and notes where they are, so that any of them can be read at once."""
    chunks = Chunks(path, report)
    unheaded, blocks, split = _read(chunks)
    bookmarks, count = [], len(unheaded)
    for block in blocks:
        if chunks.can_be_read_again:
            fetch = partial(read_span, path, block.offset, len(block.data))
        else:
            fetch = partial(zlib.decompress, zlib.compress(block.data, level=1))
        bookmarks.append(_Bookmark(fetch, block.line, count, block.count))
        count += block.count
    return HandFile(path, count, unheaded, tuple(bookmarks), split)


def each_hand(path: Path, report: ReportProgress = ignore_progress) -> Iterator[object]:
    """The fields of each hand in turn. Raises ProblemError on reaching any that cannot be read."""
    unheaded, blocks, split = _read(Chunks(path, report))
    yield from unheaded
    for block in blocks:
        yield from (read() for read in split(block.data, path, block.line))


def _read(chunks: Chunks) -> tuple[tuple[object, ...], Iterator[_Block], _Split]:
    """The hands that stand before the first heading, as a .phh file's one does, and the rest."""
    pieces = iter(chunks)
    beginning = next(pieces, b"")
    is_site = is_site_text(beginning, chunks.path)
    blocks = _blocks(chain([beginning] if beginning else [], pieces), chunks.path, is_site)
    if is_site:
        next(blocks)  # whatever an export or a mail puts before the first hand
        return (), blocks, _site_readers
    top = _parse(next(blocks).data, chunks.path, line=1)
    if {"variant", "actions"} & {key.lower() for key in top}:
        return (top,), iter(()), _readers
    unheaded = tuple(value for key, value in top.items() if not key.startswith("_"))
    first = next(blocks, None)
    if first is None and not any(isinstance(value, dict) for value in unheaded):
        raise ProblemError("phh-no-hands", file=str(chunks.path))
    return unheaded, chain([first] if first else [], blocks), _readers


def _blocks(chunks: Iterator[bytes], path: Path, is_site: bool) -> Iterator[_Block]:
    """The first holds whatever comes before the first heading, which may be nothing."""
    pending, offset, line, is_at_top = b"", 0, 1, True
    find_starts = hand_starts if is_site else _heading_starts

    def cut(size: int, count: int) -> _Block:
        nonlocal pending, offset, line
        block = _Block(pending[:size], offset, line, count)
        pending, offset, line = pending[size:], offset + size, line + block.data.count(b"\n")
        return block

    for chunk in chain(chunks, [b""]):
        pending += chunk
        # Until the file ends, its last line so far may yet turn out to be in an array.
        starts = find_starts(pending + b"\n," if chunk else pending)
        if starts and is_at_top:
            is_at_top = False
            yield cut(starts[0], 0)
            starts = [start - starts[0] for start in starts]
        if len(starts) > 1:  # the last hand may go on in the next chunk
            yield cut(starts[-1], len(starts) - 1)
        if len(pending) > MAX_HAND_BYTES:
            raise _too_large(path, line) if is_site else _why_so_long(pending, path, line)
    yield cut(len(pending), 0 if is_at_top else 1)


def _why_so_long(data: bytes, path: Path, line: int) -> ProblemError:
    """Most often, so long a stretch with no heading is not TOML at all."""
    try:
        _parse(data, path, line)
    except ProblemError as problem:
        if problem.message.values.get("line") != line + data.count(b"\n"):
            return problem
    return _too_large(path, line)


def _too_large(path: Path, line: int) -> ProblemError:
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


def _site_readers(data: bytes, path: Path, line: int) -> list[ReadHand]:
    spans = pairwise([*hand_starts(data), len(data)])
    return [partial(_site_text, data[start:end]) for start, end in spans]


def _site_text(data: bytes) -> SiteText:
    return SiteText(decode_text(data))


def _parse(data: bytes, path: Path, line: int) -> dict[str, Any]:
    return parse_toml(decode_text(data), path, parse_float=Decimal, first_line=line)


def _parse_hand(data: bytes, path: Path, line: int) -> object:
    return next(iter(_parse(data, path, line).values()))
