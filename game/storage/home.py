"""The folder that holds a player's files, and the lock that keeps a second copy of the game out."""

import os
import re
import shutil
import sys
import threading
from contextlib import suppress
from pathlib import Path

import filelock
import platformdirs

from game.base.messages import Message, ProblemError
from game.storage.backlog import Backlog
from game.storage.files import MAX_BYTES, read_text, write_atomically

_STORE_PACKAGE = "PythonSoftwareFoundation.Python."
_WORTH_REMEMBERING = ("settings.toml", "profiles/*.json")  # Saves are added when opened.
_LANGUAGE_CODE = re.compile("[a-z]{2,3}")
_MOST_CATALOGUES = 100


def lasting_folder(usual: Path, user_folder: Path, python_prefix: str) -> Path:
    """Return the folder to use on Windows.

    The Microsoft Store's Python diverts the usual folder to a private one, which is deleted with
    it. So the files move to Saved Games, which every Python and the stand-alone game then use.
    """
    lasting = user_folder / "Saved Games" / usual.name
    is_redirected = _STORE_PACKAGE.lower() in python_prefix.lower()
    if os.path.isdir(lasting):
        return lasting
    if os.path.isdir(usual):  # The Store's Python sees its private files here too.
        return _copied(usual, lasting) if is_redirected else usual
    if private := list(
        usual.parent.glob(f"Packages/{_STORE_PACKAGE}*/LocalCache/Local/{usual.name}")
    ):
        return _copied(max(private, key=os.path.getmtime), lasting)
    return lasting if is_redirected else usual


def _copied(source: Path, target: Path) -> Path:
    """Copy the folder and return the copy, or return the source if copying fails."""
    draft = target.with_name(f"{target.name}.new-{os.getpid()}")
    try:
        shutil.copytree(source, draft, ignore=shutil.ignore_patterns("lock"), dirs_exist_ok=True)
        return draft.rename(target)
    except OSError:
        shutil.rmtree(draft, ignore_errors=True)
        return target if os.path.isdir(target) else source


def home_folder() -> Path:
    if chosen := os.environ.get("EARSHOT_HOME"):
        return Path(chosen).expanduser()
    usual = platformdirs.user_data_path("earshot-holdem", appauthor=False)
    return lasting_folder(usual, Path.home(), sys.base_prefix) if sys.platform == "win32" else usual


class Home:
    """The folder of a player's files, with no lock on it and no memory of them."""

    def __init__(self, path: Path) -> None:
        self.path = path
        self.backlog = Backlog()
        # Each folder maps to the document last written, and the earliest time that keeps it newest.
        self.newest: dict[Path, tuple[str, int]] = {}

    def claim(self) -> None:
        """Call this before changing a file. Raises ProblemError if no file may be changed."""

    def remember(self, path: Path, text: str | None) -> None:
        """Note what a file holds, in case it vanishes. None means that the game deleted it."""

    def recall(self, path: Path) -> str | None:
        return None

    def take_notices(self) -> list[Message]:
        return self.backlog.take_notices()


class LockedHome(Home):
    """A home that only one process can claim. The system frees it when that process ends.

    If the folder is removed meanwhile, the next claim locks a new one and puts the files back.
    """

    def __init__(self, path: Path) -> None:
        super().__init__(path)
        self._lock_file: int | None = None
        self._claiming = threading.Lock()
        self._remembered: dict[Path, str] = {}
        self._has_been_locked = self._is_whole = False
        self._notices: list[Message] = []

    def claim(self) -> None:
        with self._claiming:
            if not self._holds_lock():
                self._is_whole = False
                if not self._lock():
                    return  # The write that follows will fail too, and report the cause.
            if not self._is_whole:
                if self._has_been_locked:
                    self._restore_files()
                else:
                    self._remember_files()
                self._is_whole = True

    def _holds_lock(self) -> bool:
        """Whether the locked file is still in the folder, since a removed one keeps nobody out."""
        if self._lock_file is None:
            return False
        try:
            if os.path.samestat(os.fstat(self._lock_file), os.stat(self.path / "lock")):
                return True
        except (FileNotFoundError, NotADirectoryError):
            pass
        except OSError:
            return True  # An unreadable folder is no reason to give up the lock.
        self._unlock()
        return False

    def _lock(self) -> bool:
        try:
            self.path.mkdir(parents=True, exist_ok=True)
            file = os.open(self.path / "lock", os.O_RDWR | os.O_CREAT, 0o666)
        except OSError:
            return False
        if not _try_to_lock(file):
            os.close(file)
            raise ProblemError("second-copy")
        self._lock_file = file
        return True

    def _remember_files(self) -> None:
        self._has_been_locked = True
        for path in (path for pattern in _WORTH_REMEMBERING for path in self.path.glob(pattern)):
            with suppress(ProblemError):
                self.remember(path, read_text(path, MAX_BYTES))

    def _restore_files(self) -> None:
        lost = {
            path: text for path, text in [*self._remembered.items()] if not os.path.exists(path)
        }
        for path, text in lost.items():
            write_atomically(path, text)
        if lost:
            self._notices.append(Message("home-vanished", folder=str(self.path)))

    def remember(self, path: Path, text: str | None) -> None:
        if text is None:
            self._remembered.pop(path, None)
        elif self._has_been_locked:  # Until then another copy may be changing the file.
            self._remembered[path] = text

    def recall(self, path: Path) -> str | None:
        return self._remembered.get(path)

    def take_notices(self) -> list[Message]:
        notices = [self._notices.pop(0) for _ in range(len(self._notices))]
        return notices + super().take_notices()

    def close(self) -> None:
        if self._lock_file is not None:
            with suppress(ProblemError):
                self.claim()  # This restores any vanished files before the game ends.
        self._unlock()

    def _unlock(self) -> None:
        if self._lock_file is not None:
            os.close(self._lock_file)
            self._lock_file = None


def _try_to_lock(file: int) -> bool:
    """Return False only if another process holds the lock."""
    try:
        return filelock.lock_descriptor(file, blocking=False)
    except OSError:  # Some network drives have no locks, so the game plays on without one.
        return True


def own_catalogues(home: Path) -> dict[str, str]:
    """Return the text of the player's own lang/CODE/*.ftl files, by language.

    A file that cannot be read is left out, so its lines are said in English.
    """
    texts: dict[str, list[str]] = {}
    with suppress(OSError):
        for path in sorted((home / "lang").glob("*/*.ftl"))[:_MOST_CATALOGUES]:
            if _LANGUAGE_CODE.fullmatch(code := path.parent.name.lower()):
                with suppress(ProblemError):
                    texts.setdefault(code, []).append(read_text(path, MAX_BYTES))
    return {code: "\n".join(parts) for code, parts in texts.items()}
