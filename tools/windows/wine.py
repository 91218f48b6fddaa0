"""A Wine prefix, and running a Windows program in it."""

import os
import shutil
import subprocess
import sys
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path

from filelock import FileLock

from tests.rigs.live import virtual_display

# These turn off the Mono and Gecko prompts, the crash dialog and Linux menu entries. NumPy needs
# functions that Wine's C library lacks, so Microsoft's is used where it is present.
_OVERRIDES = "mscoree,mshtml=;winedbg.exe,winemenubuilder.exe=d;ucrtbase=n,b"
_LINUX_ONLY = ("PYTHON", "VIRTUAL_ENV", "TMPDIR", "WAYLAND_DISPLAY")


def windows_path(path: Path) -> str:
    return "Z:" + str(path.absolute()).replace("/", "\\")


@dataclass(frozen=True)
class Wine:
    prefix: Path
    display: str

    @property
    def environment(self) -> dict[str, str]:
        inherited = {k: v for k, v in os.environ.items() if not k.startswith(_LINUX_ONLY)}
        return inherited | {
            "WINEPREFIX": str(self.prefix),
            "WINEDEBUG": "-all",
            "WINEDLLOVERRIDES": _OVERRIDES,
            "DISPLAY": self.display,
            "LC_ALL": "C.UTF-8",  # Wine reads file names in this encoding.
        }

    def run(
        self,
        command: Sequence[str | Path],
        cwd: Path | None = None,
        extra: Mapping[str, str] | None = None,
    ) -> int:
        """Run a program, relaying its output through a pipe because it cannot write to a Linux
        file.
        """
        with subprocess.Popen(
            ["wine", *command],
            env={**self.environment, **(extra or {})},
            cwd=cwd,
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
        ) as process:
            assert process.stdin and process.stdout
            process.stdin.close()
            while chunk := os.read(process.stdout.fileno(), 1 << 16):
                sys.stdout.buffer.write(chunk)
                sys.stdout.buffer.flush()
        return process.returncode

    def install_libraries(self, python_folder: Path) -> None:
        """Add two libraries that every Windows has, and that the game's dependencies need."""
        system = self.prefix / "drive_c/windows/system32"
        # NumPy fails with Wine's own C library, so this is Microsoft's.
        shutil.copy(python_folder / "ucrtbase.dll", system)
        # Rust libraries need a function for random numbers that Wine 8 has under an older name.
        if not (library := system / "bcryptprimitives.dll").exists():
            exports = self.prefix / "bcryptprimitives.def"
            exports.write_text("EXPORTS\nProcessPrng = advapi32.SystemFunction036\n")
            link = ["ld", "-m", "i386pep", "--shared", "--entry", "0"]
            subprocess.run([*link, exports, "-o", library], check=True)

    def quietly(self, *command: str | Path) -> int:
        return subprocess.run(
            command,
            env=self.environment,
            stdin=subprocess.DEVNULL,
            stdout=subprocess.DEVNULL,
            stderr=subprocess.DEVNULL,
        ).returncode


def keep_to_prefix(prefix: Path) -> None:
    """Replace Wine's links to the user's real Desktop, Documents and so on with empty folders."""
    for path in list(prefix.glob("drive_c/users/*/*")):
        if path.is_symlink():
            path.unlink()
            path.mkdir()


@contextmanager
def running_wine(prefix: Path, screen: str = "1920x1080") -> Iterator[Wine]:
    """Start Wine, making the prefix if needed, and stop all its programs at the end."""
    prefix.parent.mkdir(parents=True, exist_ok=True)
    # Runs take turns, since the end of one would stop the other.
    with FileLock(prefix.with_suffix(".lock")), virtual_display(screen) as display:
        wine, ready = Wine(prefix, display), prefix / "ready"
        if not ready.exists():
            print("Making a Wine prefix.", flush=True)
            shutil.rmtree(prefix, ignore_errors=True)
        prefix.mkdir(parents=True, exist_ok=True)
        try:
            # Start the services now, or they would inherit a later program's pipes and hold them
            # open.
            wine.quietly("wineserver", "--persistent")
            if wine.quietly("wine", "wineboot"):
                raise SystemExit("Wine does not start. Run `wineboot` to see why.")
            if not ready.exists():
                wine.quietly("wine", "winecfg", "-v", "win10")
                keep_to_prefix(prefix)
                ready.touch()
            yield wine
        finally:
            wine.quietly("wineserver", "--kill")
