"""A simulated player's computer, with a display, a home folder and a browser, but no Python."""

import os
import shutil
import subprocess
import tempfile
import time
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import closing, contextmanager
from dataclasses import dataclass
from pathlib import Path

from PIL import ImageGrab

from tests.rigs.live import LiveGame
from tools.package import names
from tools.windows.wine import windows_path

AWKWARD_NAME = "Nicolò gioca"
# Only the voice sounds, so that whatever is in a recording is speech.
SETTINGS = """speech_rate = 440
natural_voice_offered = true
play_by_asked = true
cue_volume = 0
music_volume = 0
language = "en"
seats = 2
stack = 600
"""


def check(condition: object, claim: str, detail: object = "") -> None:
    if not condition:
        raise SystemExit(f"FAILED  {claim}\n{detail}")
    print(f"ok  {claim}", flush=True)


def wait_for(condition: Callable[[], object], what: str, seconds: float = 120) -> None:
    deadline = time.monotonic() + seconds
    while not condition():
        if time.monotonic() > deadline:
            raise SystemExit(f"FAILED  waiting for {what}")
        time.sleep(0.1)


def contents(folder: Path) -> dict[str, int]:
    """Return each file's size, by its path."""
    files = (path for path in folder.rglob("*") if path.is_file())
    return {path.relative_to(folder).as_posix(): path.stat().st_size for path in files}


def required(packed: Path, command: str) -> Path:
    if not packed.exists():
        raise SystemExit(f"There is no {packed}. Build it with: python3 run.py {command}")
    return packed


@contextmanager
def players_folder() -> Iterator[Path]:
    with tempfile.TemporaryDirectory(prefix="earshot-") as parent:
        (folder := Path(parent, AWKWARD_NAME)).mkdir()
        yield folder


@dataclass(frozen=True)
class Copy:
    """One copy of the game, and the commands that start it from the desktop and a terminal."""

    folder: Path
    from_desktop: Sequence[str]
    from_terminal: Sequence[str]


class _GameInWine(LiveGame):
    """Under Wine, the window does not belong to the process that was started."""

    def _path_argument(self, path: Path) -> str:
        return windows_path(path)

    def on_window(self, *command: str) -> str:
        return self.xdotool("search", "--sync", "--onlyvisible", "--name", "Hold'em$", *command)


class Computer:
    def __init__(
        self, system: str, folder: Path, saves: Path, environment: Mapping[str, str]
    ) -> None:
        self.folder, self.saves, self.display = folder, saves, environment["DISPLAY"]
        self.evidence = names.work_folder(f"{system}-trial")
        self.browser_log = folder / "browser.txt"
        self.environment = {
            **environment,
            "PATH": str(self._make_path_folder()),
            "EARSHOT_HOME": "",
            "LANGUAGE": "",
        }
        self._kind = _GameInWine if system == names.WINDOWS else LiveGame
        self._launches = 0
        shutil.rmtree(self.evidence, ignore_errors=True)
        self.evidence.mkdir(parents=True)
        self.start_afresh()

    def _make_path_folder(self) -> Path:
        """Make a PATH folder with the system's programs but no Python, and a fake browser.

        The browser records its argument and its library path.
        """
        (programs := self.folder / "bin").mkdir()
        for name in {*os.listdir("/usr/bin"), *os.listdir("/bin")}:
            if not name.startswith(("python", "xdg-open", "zenity", "kdialog", "notify-send")):
                (programs / name).symlink_to(shutil.which(name, path="/usr/bin:/bin") or name)
        browser = programs / "xdg-open"
        note = 'printf "%s\\n%s\\n" "$1" "${LD_LIBRARY_PATH:-}"'
        browser.write_text(f"#!/bin/sh\n{note} > '{self.browser_log}'\n", encoding="utf-8")
        browser.chmod(0o755)
        return programs

    def start_afresh(self) -> None:
        shutil.rmtree(self.saves, ignore_errors=True)
        self.saves.mkdir(parents=True)
        (self.saves / "settings.toml").write_text(SETTINGS, encoding="utf-8")

    @contextmanager
    def playing(self, command: Sequence[str], *arguments: str, **extra: str) -> Iterator[LiveGame]:
        self._launches += 1
        # On Windows, SDL cannot write its recording to a path with an accent.
        folder = self.folder.with_name(f"launch-{self._launches}")
        environment = self.environment | extra
        game = self._kind(self.display, folder, arguments, "", command, **environment)
        with closing(game):
            try:
                yield game
            except BaseException:
                self.photograph("failed")
                shutil.copytree(folder, self.evidence / "failed")
                raise

    def run(self, *command: str | Path, typed: str = "") -> subprocess.CompletedProcess[str]:
        return subprocess.run(
            command,
            input=typed,
            capture_output=True,
            encoding="utf-8",
            errors="replace",
            env=self.environment | {"SDL_AUDIODRIVER": "dummy"},
            cwd=self.folder,
            timeout=300,
        )

    @contextmanager
    def opening(self, *command: str | Path, **extra: str) -> Iterator["subprocess.Popen[bytes]"]:
        """Start a program with a window, as a double click would."""
        quiet = subprocess.DEVNULL
        environment = self.environment | {"SDL_AUDIODRIVER": "dummy"} | extra
        with subprocess.Popen(
            command, env=environment, cwd=self.folder, stdin=quiet, stdout=quiet, stderr=quiet
        ) as process:
            try:
                yield process
            finally:
                process.kill()

    def windows(self, title: str) -> list[str]:
        return self.run("xdotool", "search", "--onlyvisible", "--name", title).stdout.split()

    def answer(self, title: str, picture: str, *keys: str) -> None:
        """Wait for a window, take a screenshot, and press keys in it."""
        wait_for(lambda: self.windows(title), f"the window {title}")
        time.sleep(1.5)
        newest = max(self.windows(title), key=int)
        self.run("xdotool", "windowraise", newest, "windowfocus", newest)
        time.sleep(0.5)
        self.photograph(picture)
        if keys:
            self.run("xdotool", "key", "--delay", "300", *keys)

    def photograph(self, name: str) -> None:
        ImageGrab.grab(xdisplay=self.display).save(self.evidence / f"{name}.png")


def borrowed_files(copy: Copy) -> set[str]:
    """Return the files that the running copy has loaded from another Python or the checkout."""
    loaded: set[str] = set()
    for maps in Path("/proc").glob("[0-9]*/maps"):
        try:
            text = maps.read_text(encoding="utf-8")
        except OSError:
            continue
        if f"{copy.folder}/" in text:
            loaded |= {line[line.index("/") :] for line in text.splitlines() if "/" in line}
    check(loaded, "the running game is this copy")
    foreign = (path for path in loaded if not path.startswith(f"{copy.folder}/"))
    return {p for p in foreign if "python" in p.lower() or p.startswith(f"{names.ROOT}/")}
