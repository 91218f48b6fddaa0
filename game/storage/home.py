"""The folder of a player's files, and the lock that keeps a second copy of the game out of it."""

import os
import threading
from pathlib import Path

import filelock
import platformdirs

from game.base.messages import ProblemError


def home_folder() -> Path:
    if chosen := os.environ.get("EARSHOT_HOME"):
        return Path(chosen).expanduser()
    return platformdirs.user_data_path("earshot-holdem", appauthor=False)


class Home:
    """The folder of a player's files, with no lock on it."""

    def __init__(self, path: Path) -> None:
        self.path = path

    def claim(self) -> None:
        """Call this before changing a file. Raises ProblemError if no file may be changed."""


class LockedHome(Home):
    """A home that only one process can claim. The system frees it when that process ends."""

    def __init__(self, path: Path) -> None:
        super().__init__(path)
        self._lock_file: int | None = None
        self._claiming = threading.Lock()

    def claim(self) -> None:
        with self._claiming:
            if self._lock_file is not None:
                return
            try:
                self.path.mkdir(parents=True, exist_ok=True)
                file = os.open(self.path / "lock", os.O_RDWR | os.O_CREAT, 0o666)
            except OSError:
                return  # the write that follows will fail too, and report the cause
            if not _try_to_lock(file):
                os.close(file)
                raise ProblemError("second-copy")
            self._lock_file = file

    def close(self) -> None:
        if self._lock_file is not None:
            os.close(self._lock_file)
            self._lock_file = None


def _try_to_lock(file: int) -> bool:
    """Return False only if another process holds the lock."""
    try:
        return filelock.lock_descriptor(file, blocking=False)
    except OSError:  # some network drives have no locks, and the game plays on without one
        return True
