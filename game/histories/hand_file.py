"""Opens the hands of a file, a zip or a folder, and parses each only when it is wanted."""

import zlib
from array import array
from bisect import bisect_right
from collections import defaultdict
from collections.abc import Callable, Iterator, MutableSequence, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from functools import lru_cache, partial
from itertools import chain, pairwise
from pathlib import Path

from game.base.messages import Message, ProblemError
from game.base.workers import ReportProgress, ignore_progress
from game.histories.formats import Block, ReadHand, Split, format_of
from game.histories.phh import is_ours
from game.histories.sources import (
    MAX_BYTES,
    Chunks,
    PassOver,
    Source,
    archive_too_large,
    file_source,
    folder_sources,
    is_zip,
    read_span,
    zip_sources,
)
from game.histories.times import forward_times, phh_time

# Hands from tables that were played at once alternate in time, so several blocks are cached.
_BLOCKS_KEPT = 32


@dataclass(frozen=True, slots=True)
class _Bookmark:
    """Records where to find a block again."""

    path: Path
    fetch: Callable[[], bytes]
    split: Split
    first: int  # the index of its first hand
    count: int

    def readers(self) -> list[ReadHand]:
        readers = self.split(self.fetch())
        if len(readers) != self.count:
            raise ProblemError("file-changed", file=str(self.path))
        return readers


@dataclass(slots=True)
class _Index:
    """The blocks of one file, and the time of each of its hands where the format gives that."""

    marks: list[_Bookmark] = field(default_factory=list)
    times: MutableSequence[int] = field(default_factory=partial(array, "q"))
    is_newest_first: bool = False


@dataclass(frozen=True, slots=True)
class HandFile:
    """The hands of a file, a zip or a folder, indexed from the earliest to the latest."""

    # This holds the reason for each file of a folder or a zip that was skipped.
    passed_over: tuple[Message, ...]
    _bookmarks: tuple[_Bookmark, ...]
    _order: Sequence[int]  # each hand's index in the order of the files

    @property
    def count(self) -> int:
        return len(self._order)

    def hand(self, at: int) -> object:
        """Return the hand's fields. Raise ProblemError if they cannot be read."""
        return next(self.readers(range(at, at + 1)))()

    def readers(self, span: range | None = None) -> Iterator[ReadHand]:
        """Yield a reader for each hand in turn. This is quicker than calling ``hand`` for each."""
        marks = self._bookmarks
        kept = 1 if isinstance(self._order, range) else _BLOCKS_KEPT
        block = lru_cache(kept)(lambda number: marks[number].readers())
        for at in range(self.count) if span is None else span:
            index = self._order[at]
            number = bisect_right(marks, index, key=lambda mark: mark.first) - 1
            yield block(number)[index - marks[number].first]


def open_hands(path: Path, report: ReportProgress = ignore_progress) -> HandFile:
    """Count the hands and note where they are, so that any of them can be read quickly."""
    files: defaultdict[Chunks, _Index] = defaultdict(_Index)
    passed_over: list[Message] = []
    count = 0
    for chunks, block in _blocks(path, report, passed_over.append):
        if chunks.can_be_read_again and block.offset is not None:
            fetch = partial(read_span, chunks.path, block.offset, len(block.data))
        else:
            fetch = partial(zlib.decompress, zlib.compress(block.data, level=1))
        index = files[chunks]
        index.marks.append(_Bookmark(chunks.path, fetch, block.split, count, block.count))
        index.times.extend(block.times)
        index.is_newest_first = block.is_newest_first
        count += block.count
    marks = tuple(mark for index in files.values() for mark in index.marks)
    return HandFile(tuple(passed_over), marks, _in_order_of_time(list(files.values())))


def each_hand(
    path: Path,
    report: ReportProgress = ignore_progress,
    pass_over: Callable[[Message], object] = lambda _: None,
) -> Iterator[object]:
    """Yield the fields of each hand, in the files' own order.

    Raise ProblemError on reaching a hand that cannot be read. In a folder or a zip, the reason goes
    to ``pass_over`` instead, and the other files are still read.
    """
    for _, block in _blocks(path, report, pass_over):
        for read in block.split(block.data):
            try:
                yield read()
            except ProblemError as problem:
                _raise_if_about(path, problem)
                pass_over(problem.message)


def _blocks(
    path: Path, report: ReportProgress, pass_over: Callable[[Message], object]
) -> Iterator[tuple[Chunks, Block]]:
    source = file_source(path)
    if path.is_dir():
        yield from _blocks_of_many(path, partial(folder_sources, path), report, pass_over)
    elif is_zip(source):
        yield from _blocks_of_many(path, lambda _: zip_sources(path), report, pass_over)
    else:
        yield from _blocks_of_one(source, report)


def _blocks_of_one(source: Source, report: ReportProgress) -> Iterator[tuple[Chunks, Block]]:
    chunks = Chunks(source, report)
    pieces = iter(chunks)
    beginning = next(pieces)
    cut_into_blocks = format_of(beginning, source.path)
    is_empty = True
    for block in cut_into_blocks(chain([beginning] if beginning else [], pieces), source.path):
        is_empty = False
        yield chunks, block
    if is_empty:
        raise ProblemError("phh-no-hands", file=str(source.path))


def _blocks_of_many(
    path: Path,
    sources: Callable[[PassOver], Iterator[Source]],
    report: ReportProgress,
    pass_over: Callable[[Message], object],
) -> Iterator[tuple[Chunks, Block]]:
    total, done, has_hands = _size_of_histories(path, sources, report), 0, False
    # These are keyed by file, since a bad zip fails for every member.
    reasons: dict[str, ProblemError] = {}

    def report_share(size: int, share: float) -> None:
        report(min(1.0, (done + share * size) / max(1, total)))

    def note(problem: ProblemError) -> None:
        _raise_if_about(path, problem)
        reasons.setdefault(str(problem.message.values["file"]), problem)

    for source in sources(note):
        try:
            for found in _blocks_of_one(source, partial(report_share, source.size)):
                has_hands = True
                yield found
            done += source.size
        except ProblemError as problem:
            note(problem)
    if not has_hands:
        causes = (problem for problem in reasons.values() if not is_not_a_history(problem.message))
        raise next(causes, ProblemError("format-none-inside", file=str(path)))
    for reason in reasons.values():
        pass_over(reason.message)


def _size_of_histories(
    path: Path, sources: Callable[[PassOver], Iterator[Source]], report: ReportProgress
) -> int:
    """Return the total size of the recognised files, so that too much is refused before reading."""
    total = 0
    for source in sources(lambda _: None):
        report(0.0)
        try:
            format_of(next(iter(Chunks(source, ignore_progress))), source.path)
            total += source.size
        except ProblemError as problem:
            _raise_if_about(path, problem)
        if total > MAX_BYTES:
            raise archive_too_large(path)
    return total


def _raise_if_about(path: Path, problem: ProblemError) -> None:
    """Raise the problem if it concerns ``path`` itself, and not just one file inside it."""
    if problem.message.values.get("file") == str(path):
        raise problem


def is_not_a_history(reason: Message) -> bool:
    """Return whether a file was skipped for being no history at all, such as a read-me."""
    return reason.key == "format-unknown"


def _in_order_of_time(files: list[_Index]) -> Sequence[int]:
    """Return the hands' indices by time. Hands with the same time keep their file's order."""
    if len(files) == 1 and not files[0].times:
        return _phh_order(files[0].marks)[0]
    indices, keys = array("q"), array("q")
    for file in files:
        if file.times:
            forward, steady = forward_times(file.times, file.is_newest_first)
            indices.extend(file.marks[0].first + at for at in forward)
            keys.extend(steady)
        else:
            span, began = _phh_order(file.marks)
            indices.extend(span)
            keys.extend(began for _ in span)
    if len(files) == 1 and all(keys[one] <= keys[other] for one, other in pairwise(indices)):
        return forward
    return array("q", sorted(indices, key=keys.__getitem__))


def _phh_order(marks: list[_Bookmark]) -> tuple[range, int]:
    """Return a PHH file's indices from its older end, and the time at that end.

    Only its first and last hands are parsed. The game's own histories are in the order of play,
    whatever the clock said.
    """
    span = range(marks[0].first, marks[-1].first + marks[-1].count)
    first = last = 0
    with suppress(ProblemError):
        hand = marks[0].readers()[0]()
        first = phh_time(hand)
        if first and not is_ours(hand):
            last = phh_time(marks[-1].readers()[-1]())
    return (span[::-1], last) if 0 < last < first else (span, first)
