"""Keeps two set-ups out of one environment, as when run.py is opened twice."""

import sys
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import BinaryIO

_BEYOND_THE_END = 1 << 30  # on Windows nobody else could read a byte that is locked


@contextmanager
def holding(path: Path, on_waiting: Callable[[], None]) -> Iterator[None]:
    """Any file will do, since it is only read. The system frees it if this process is killed."""
    with path.open("rb", buffering=0) as file:
        if not _try_to_lock(file):
            on_waiting()
            while not _try_to_lock(file):
                time.sleep(0.2)
        yield


def _try_to_lock(file: BinaryIO) -> bool:
    try:
        if sys.platform == "win32":
            import msvcrt

            file.seek(_BEYOND_THE_END)
            msvcrt.locking(file.fileno(), msvcrt.LK_NBLCK, 1)
        else:
            import fcntl

            fcntl.flock(file, fcntl.LOCK_EX | fcntl.LOCK_NB)
    except (BlockingIOError, PermissionError):
        return False
    except OSError:  # some network drives have no locks
        pass
    return True
