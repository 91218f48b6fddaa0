"""A pool of processes for long work that must not be noticed."""

import ctypes
import multiprocessing
import os
import signal
import sys
import threading
from collections import deque
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import BrokenExecutor, Executor, Future, ProcessPoolExecutor, wait
from contextlib import contextmanager, suppress
from itertools import islice
from multiprocessing.connection import Connection
from typing import TypeVar

from game.base.messages import ProblemError

Work = TypeVar("Work")
Result = TypeVar("Result")

_MOST_PROCESSES = 6  # Each takes about as much memory as the game in text mode.
_IDLE_PRIORITY_CLASS = 0x40


def spare_cores() -> int:
    return max(1, min((os.cpu_count() or 1) - 1, _MOST_PROCESSES))


@contextmanager
def idle_processes(count: int) -> Iterator[Executor]:
    """Yield a pool of the lowest priority. Leaving the block ends its processes at once.

    Each watches a pipe that only this process can write to, so they also end if it is killed.
    """
    context = multiprocessing.get_context("spawn")  # Forking a program with threads is unsafe.
    watched, held = context.Pipe(duplex=False)
    with watched, ProcessPoolExecutor(count, context, _prepare, (watched,)) as pool, held:
        yield pool


def batches(items: Iterable[Work], size: int) -> Iterator[list[Work]]:
    rest = iter(items)
    while batch := list(islice(rest, size)):
        yield batch


def in_order(
    pool: Executor,
    ahead: int,
    function: Callable[[Work], Result],
    work: Iterable[Work],
    while_waiting: Callable[[], object] = lambda: None,
) -> Iterator[Result]:
    """Like ``pool.map``, but it keeps only ``ahead`` pieces of work in memory."""
    queued: deque[Future[Result]] = deque()

    def first_result() -> Result:
        while_waiting()
        while not wait([queued[0]], timeout=0.1).done:
            while_waiting()
        return queued.popleft().result()

    try:
        for each in work:
            queued.append(pool.submit(function, each))
            if len(queued) >= ahead:
                yield first_result()
        while queued:
            yield first_result()
    except BrokenExecutor as error:
        raise ProblemError("review-process-lost") from error


def _prepare(watched: Connection) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl+C is for the game.
    threading.Thread(target=_exit_when_closed, args=(watched,), daemon=True).start()
    if sys.platform == "win32":
        this_process = ctypes.c_void_p(-1)
        ctypes.windll.kernel32.SetPriorityClass(this_process, _IDLE_PRIORITY_CLASS)
    else:
        os.nice(19)


def _exit_when_closed(watched: Connection) -> None:
    with suppress(EOFError, OSError):
        watched.recv_bytes()
    os._exit(0)
