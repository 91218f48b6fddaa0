"""The folder of a player's files, and the lock that keeps a second copy of the game out of it."""

import os
import sys
import threading
from pathlib import Path

from game.base.messages import ProblemError


def home_folder() -> Path:
    if chosen := os.environ.get("EARSHOT_HOME"):
        return Path(chosen).expanduser()
    import platformdirs

    return platformdirs.user_data_path("earshot-holdem", appauthor=False)


class Home:
    def __init__(self, path: Path) -> None:
        self.path = path

    def claim(self) -> None:
        """Comes before every change to a file. Raises ProblemError if it must not be made."""


class LockedHome(Home):
    """The system holds the lock, so it ends with the process however that ends."""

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
                return  # whatever is written next will fail too, and say why
            if _is_taken(file):
                os.close(file)
                raise ProblemError("second-copy")
            self._lock_file = file

    def close(self) -> None:
        if self._lock_file is not None:
            os.close(self._lock_file)
            self._lock_file = None


def _is_taken(file: int) -> bool:
    # The filelock package would do, but loading it delays the first word.
    try:
        if sys.platform == "win32":
            import msvcrt

            msvcrt.locking(file, msvcrt.LK_NBLCK, 1)
        else:
            import fcntl

            fcntl.flock(file, fcntl.LOCK_EX | fcntl.LOCK_NB)
    except (BlockingIOError, PermissionError):
        return True
    except OSError:  # some network drives have no locks
        return False
    return False
