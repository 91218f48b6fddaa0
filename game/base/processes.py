"""A pool of processes for long work that must not be noticed."""

import ctypes
import multiprocessing
import os
import signal
import sys
import threading
from collections.abc import Iterator
from concurrent.futures import Executor, ProcessPoolExecutor
from contextlib import contextmanager, suppress
from multiprocessing.connection import Connection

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
