"""Reviews histories into a store. Other processes read and judge the hands, a batch at a time.

Each batch is stored together with how far its source has got, so a review that is stopped or killed
goes on from there.
"""

import os
import time
from collections.abc import Callable, Iterable, Iterator, Sequence
from concurrent.futures import Executor
from contextlib import ExitStack, suppress
from dataclasses import dataclass, replace
from datetime import date
from pathlib import Path
from typing import TypeVar

from game.base.messages import Message, ProblemError
from game.base.processes import batches, idle_processes, in_order
from game.base.workers import InlineWorker, ReportProgress
from game.histories.formats import ReadHand, read_history
from game.histories.hand_file import HandFile, is_not_a_history, open_hands
from game.histories.phh import History
from game.histories.single_hands import key_of
from game.storage.settings import same_name
from game.training.judging import judge_hand, seat_of
from game.training.records import JudgedHand, Source
from game.training.store import Store

Work = TypeVar("Work")
Result = TypeVar("Result")

BATCH = 10  # hands
_SECONDS_BEFORE_ESTIMATE = 3


@dataclass(frozen=True, slots=True)
class _Judge:
    """Judges a batch of hands in another process."""

    store: Store
    player: str
    own_names: frozenset[str] | None  # In the game's own histories, the player has these names.

    def __call__(self, batch: list[ReadHand]) -> list[JudgedHand | bytes | Message | None]:
        return [self._judge(read) for read in batch]

    def _judge(self, read: ReadHand) -> JudgedHand | bytes | Message | None:
        try:
            history = read_history(fields := read())
            if self._is_someone_elses(history):
                return None
            if self.store.has_hand(key := key_of(fields, history)):
                return key
            return judge_hand(fields, history, seat_of(history, self.player))
        except ProblemError as problem:
            return problem.message
        except Exception as error:  # Otherwise one odd hand would stop every later review too.
            return Message("review-not-judged", reason=repr(error)[:200])

    def _is_someone_elses(self, history: History) -> bool:
        if self.own_names is None or history.names_own_seat:
            return False
        seat = history.own_seat
        return seat is None or same_name(history.players[seat].name) not in self.own_names


@dataclass(frozen=True, slots=True)
class Status:
    done: int = 0
    total: int = 0
    seconds_left: float | None = None
    unfinished: frozenset[Path] | None = None  # This is None until the hands have been counted.

    @property
    def share(self) -> float:
        return self.done / max(1, self.total)


@dataclass(frozen=True, slots=True)
class Imported:
    """What came of importing one path."""

    path: Path
    source: int | None = None  # This is None if the path could not be opened.
    new: int = 0
    known: int = 0
    skipped: int = 0
    problem: Message | None = None  # This is the first that arose.


@dataclass(frozen=True, slots=True)
class _Pending:
    path: Path
    is_own: bool
    source: int
    hands: HandFile
    first: int


def _opened(path: Path) -> HandFile | Message:
    try:
        return open_hands(path)
    except ProblemError as problem:
        return problem.message


def _size(path: Path) -> int:
    with suppress(OSError):
        return path.stat().st_size
    return 0


class Review:
    """One run through whatever is new in the game's own histories, and then through ``imports``.

    With no ``processes`` the hands are judged on the calling thread.
    """

    def __init__(
        self,
        store: Store,
        player: str,
        own_files: Callable[[], Sequence[Path]],
        imports: Sequence[Path],
        today: date,
        processes: int,
    ) -> None:
        self.store, self.status = store, Status()  # Any thread may read the status.
        self._player, self._own_files, self._imports = player, own_files, imports
        self._today, self._processes = today, processes
        self._sizes: dict[Path, int] = {}  # An own history may grow while it is being reviewed.
        self._pool: Executor = InlineWorker()
        self._report: ReportProgress = lambda _: None
        self._timed_from: tuple[float, int] | None = None  # a time, and the hands done by then

    def run(self, report: ReportProgress) -> list[Imported]:
        known = {(each.path, each.is_own): each for each in self.store.sources()}
        self._sizes = {path: _size(path) for path in self._own_files()}
        paths = [
            (path, True)
            for path, size in self._sizes.items()
            if not _is_up_to_date(known.get((path.name, True)), size)
        ]
        paths += [(path, False) for path in self._imports]
        if not paths:
            return []
        with ExitStack() as cleanup:
            # While one connection stays open, closing another does not lock the file to tidy it.
            cleanup.enter_context(self.store.connected())
            if self._processes:
                self._pool = cleanup.enter_context(idle_processes(self._processes))
            self._report, imported, pending = report, [], []
            opened = self._map(_opened, [path for path, _ in paths])
            for (path, is_own), hands in zip(paths, opened, strict=True):
                source = known.get((path.name if is_own else os.fspath(path), is_own))
                if isinstance(hands, HandFile):
                    pending.append(self._begin(path, is_own, source, hands))
                elif is_own:  # It is tried again when it changes.
                    self.store.note_source(path.name, True, self._sizes[path], 0, 0)
                else:
                    imported.append(Imported(path, problem=hands))
                    if source:  # There is no longer anything to go on with.
                        self.store.note_source(source.path, False, 0, source.done, source.done)
            # An import that is resumed shows the hands that were done before.
            resumed = sum(each.first for each in pending if not each.is_own)
            left = sum(each.hands.count - each.first for each in pending)
            unfinished = frozenset(each.path for each in pending)
            self.status = Status(resumed, resumed + left, None, unfinished)
            for each in pending:
                outcome = self._review(each)
                unfinished -= {each.path}
                self.status = replace(self.status, unfinished=unfinished)
                if not each.is_own:
                    imported.append(outcome)
        return imported

    def _map(self, function: Callable[[Work], Result], work: Iterable[Work]) -> Iterator[Result]:
        def report() -> None:
            self._report(self.status.share)

        return in_order(self._pool, 2 * self._processes, function, work, report)

    def _begin(self, path: Path, is_own: bool, source: Source | None, hands: HandFile) -> _Pending:
        first = 0
        if source and is_own and hands.count >= source.done:
            first = max(0, source.done - 1)  # The last hand may have been cut off, and mended.
        elif source and source.done < source.length == hands.count:
            first = source.done
        name, size = (path.name, self._sizes[path]) if is_own else (os.fspath(path), 0)
        number = self.store.note_source(name, is_own, size, hands.count, first)
        return _Pending(path, is_own, number, hands, first)

    def _review(self, pending: _Pending) -> Imported:
        hands, done = pending.hands, pending.first
        names = {same_name(self._player), *([""] if self.store.has_unnamed_hands() else [])}
        judge = _Judge(self.store, self._player, frozenset(names) if pending.is_own else None)
        failures = (each for each in hands.passed_over if not is_not_a_history(each))
        problem, new, known, skipped = next(failures, None), 0, 0, 0
        for results in self._map(judge, batches(hands.readers(range(done, hands.count)), BATCH)):
            judged = [each for each in results if isinstance(each, JudgedHand | bytes)]
            refused = [each for each in results if isinstance(each, Message)]
            done += len(results)
            added = self.store.add(pending.source, done, judged, self._today)
            new, known, skipped = new + added, known + len(judged) - added, skipped + len(refused)
            problem = problem or next(iter(refused), None)
            self._advance(len(results), is_typical=added > 0)
        return Imported(pending.path, pending.source, new, known, skipped, problem)

    def _advance(self, hands: int, is_typical: bool) -> None:
        """Count some hands as done. Those that needed no judging would spoil the estimate."""
        status, now = replace(self.status, done=self.status.done + hands), time.monotonic()
        if not (is_typical and self._timed_from):
            self._timed_from = now, status.done
        since, done_then = self._timed_from
        if now - since >= _SECONDS_BEFORE_ESTIMATE:
            each = (now - since) / (status.done - done_then)
            status = replace(status, seconds_left=each * (status.total - status.done))
        self.status = status


def _is_up_to_date(source: Source | None, size: int) -> bool:
    return source is not None and source.done == source.length and source.size == size
