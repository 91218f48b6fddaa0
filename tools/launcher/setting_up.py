"""Makes the environment, installs what it lacks, and rebuilds it when it is broken."""

import shutil
import sys
import tempfile
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from http.client import HTTPException
from pathlib import Path
from typing import BinaryIO

from game.base.installation import REBUILT_FOR, SetUpWords
from tools.launcher.environment import (
    DEVELOPING,
    PLAYING,
    Environment,
    Requirement,
)
from tools.launcher.installing import Installer, SetUpError, cause_of, output_of

# Libraries that were installed for one Python work in any other that prints the same.
_PRINT_KIND = (
    "import sysconfig as s;"
    "print(s.get_python_version(), s.get_platform(), s.get_config_var('EXT_SUFFIX'))"
)
# A system's upgrade can leave the link to Python working, and leading to a newer one.
_LIST_PACKAGES = "import os, sysconfig; os.listdir(sysconfig.get_path('purelib'));"
_BEYOND_THE_END = 1 << 30  # This byte is locked, since on Windows nobody can read a locked one.


def set_up(environment: Environment, listing: str, words: SetUpWords) -> bool:
    """Return whether there is now an environment to run in. If not, the cause has been printed."""
    job = _SetUp(environment, listing, words)
    try:
        with holding(environment.root / PLAYING, lambda: job.say("set-up-waiting")):
            if not environment.is_ready_for(listing):
                job.run()
    except (SetUpError, OSError, HTTPException, ImportError) as error:
        job.report(error)
        return False
    return True


class _SetUp:
    def __init__(self, environment: Environment, listing: str, words: SetUpWords) -> None:
        self._environment, self._listing, self._words = environment, listing, words
        self._extras = environment.extras_for(listing)  # A rebuild removes their marks.
        self._installer = Installer(environment.python, listing, self.say)

    def say(self, key: str, /, **values: object) -> None:
        print(self._words(key, **values), file=sys.stderr, flush=True)

    def run(self) -> None:
        environment = self._environment
        if not environment.folder.exists():
            self.say("set-up-first")
            self._build()
            self.say("set-up-first-done")
            return
        if reason := self._reason_to_rebuild():
            self.say(reason)
            self._rebuild()
            return
        if not environment.stamp.exists():
            environment.made_by_player.touch()
        self.say("set-up-updating" if environment.read_stamp() else "set-up-unfinished")
        self._install()
        self.say("set-up-done")

    def _reason_to_rebuild(self) -> str | None:
        environment = self._environment
        if environment.rebuild_wanted.exists() or not (environment.folder / "pyvenv.cfg").exists():
            return "set-up-broken"
        kind = output_of(environment.python, "-c", _LIST_PACKAGES + _PRINT_KIND)
        if kind is None or kind != output_of(sys.executable, "-c", _PRINT_KIND):
            return "set-up-python-changed"
        if environment.has_moved_for(self._listing):
            return "set-up-moved"
        return "set-up-repairing" if environment.has_lost_packages() else None

    def _build(self) -> None:
        import venv

        self._environment.folder.mkdir()
        self._environment.stamp.touch()  # Even an unfinished environment is marked as the game's.
        venv.create(self._environment.folder.resolve(), symlinks=sys.platform != "win32")
        self._install()

    def _rebuild(self) -> None:
        """Build a new environment. If that fails, put the old one back and use it if it works."""
        environment = self._environment
        aside = Path(tempfile.mkdtemp(prefix=".venv-kept-", dir=environment.root))
        old = Environment(aside)
        try:
            environment.folder.rename(old.folder)
            self._build()
        except BaseException as error:
            if old.folder.exists():
                shutil.rmtree(environment.folder, ignore_errors=True)
                old.folder.rename(environment.folder)
            aside.rmdir()
            if not (isinstance(error, SetUpError) and self._is_usable()):
                raise
            self.report(error)
            self.say("set-up-kept-old")
            return
        if old.rebuild_wanted.exists():  # The game will see whether the same error comes back.
            shutil.copy(old.rebuild_wanted, environment.folder / REBUILT_FOR)
        if old.made_by_player.exists() or not old.stamp.exists():
            self.say("set-up-put-aside", folder=old.folder)
        else:
            shutil.rmtree(aside, ignore_errors=True)
        self.say("set-up-done")

    def _is_usable(self) -> bool:
        environment = self._environment
        return (
            self._listing != DEVELOPING
            and bool(environment.read_stamp())
            and not (environment.rebuild_wanted.exists() or environment.has_lost_packages())
            and output_of(environment.python, "-c", _LIST_PACKAGES) is not None
        )

    def _install(self) -> None:
        wanted = self._environment.requirements(self._listing, self._extras)
        self._installer.add_pip()
        self._installer.install([each for each in wanted if not each.is_optional])
        settled = [each.line for each in wanted if not each.is_optional or self._try_optional(each)]
        self._environment.write_stamp(settled)
        for name in self._extras:
            self._environment.extras_wanted[name].touch()

    def _try_optional(self, optional: Requirement) -> bool:
        """Install an optional library. Return False if the next start should try it again."""
        try:
            self._installer.install_optional(optional)
        except SetUpError as error:
            cause = cause_of(str(error), self._environment.root)
            has_no_wheel = cause.key == "set-up-no-wheel"
            self.say("set-up-no-optional-wheel" if has_no_wheel else cause.key, **cause.values)
            self.say(f"set-up-without-{optional.name}")
            return has_no_wheel or cause.key == "set-up-other"
        return True

    def report(self, error: Exception) -> None:
        cause = cause_of(str(error), self._environment.root)
        self.say("set-up-failed")
        self.say(cause.key, **cause.values)
        if "\n" in str(error):
            with suppress(OSError):
                file, name = tempfile.mkstemp(".log", "earshot-set-up-")
                with open(file, "w", encoding="utf-8") as log:
                    log.write(str(error))
                self.say("set-up-log", file=name)


@contextmanager
def holding(path: Path, on_waiting: Callable[[], None]) -> Iterator[None]:
    """Lock a file, so that two set-ups never run at once. The filelock library is not there yet.

    Any file will do, since it is only read. The system frees it if this process is killed.
    """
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
    except OSError:  # Some network drives have no locks.
        pass
    return True
