"""Runs pip, and tells its progress in whole lines, which a screen reader reads once each."""

import os
import queue
import re
import subprocess
import sys
import tempfile
import threading
from collections.abc import Callable, Iterable, Sequence
from pathlib import Path

from tools.launcher.causes import SetUpError
from tools.launcher.requirements import DEVELOPING, Requirement, package_name

Say = Callable[..., None]  # takes a message's key and its values

_LONGEST_SILENCE = 20.0
# Only at -vv does pip say why it could not read an index. It then also lists every file there.
_OPTIONS = (
    *("-vv", "--progress-bar=off", "--no-color", "--no-input", "--disable-pip-version-check"),
    *("--no-warn-conflicts", "--no-warn-script-location", "--retries=2"),
)
_CHATTER = ("Skipping link", "Found link", "Link requires")


class Installer:
    def __init__(self, python: Path, listing: str, say: Say) -> None:
        self._python, self._say = python, say
        # A player has no compiler, so trying to build a library would only hide the cause.
        self._wheels = "--prefer-binary" if listing == DEVELOPING else "--only-binary=:all:"

    def install(self, wanted: Sequence[Requirement], system: str = sys.platform) -> None:
        # On macOS pyttsx3 asks for the whole of PyObjC. Its driver imports only the Cocoa part,
        # which requirements.txt lists.
        alone = [each for each in wanted if system == "darwin" and each.name == "pyttsx3"]
        together = [each for each in wanted if each not in alone]
        names = [each.name for each in together if ";" not in each.line]
        fetched: list[str] = []

        def tell_progress(line: str) -> None:
            name = _package_in(line)
            if name in names and name not in fetched:
                fetched.append(name)
                if not line.startswith("Requirement"):
                    self._say("set-up-fetching", name=name, number=len(fetched), count=len(names))
            elif line.startswith("Installing collected"):
                self._say("set-up-installing")

        self._pip([self._wheels, *(each.line for each in together)], tell_progress)
        for each in alone:
            self._pip([self._wheels, "--no-deps", each.line])

    def install_optional(self, wanted: Requirement) -> None:
        def tell_progress(line: str) -> None:
            if line.startswith("Installing collected"):
                self._say("set-up-extra", name=wanted.name)

        self._pip(["--only-binary=:all:", wanted.line], tell_progress)

    def add_pip(self) -> None:
        """Debian and Ubuntu ship a Python with neither pip nor the means to add it."""
        if succeeds(self._python, "-m", "pip", "--version"):
            return
        if succeeds(self._python, "-m", "ensurepip"):
            return
        if succeeds(sys.executable, "-m", "pip", "--python", self._python, "install", "pip"):
            return
        from tools.launcher.pip_download import download_pip

        with tempfile.TemporaryDirectory() as folder:
            wheel = download_pip(Path(folder))
            self._run([wheel / "pip", "install", *_OPTIONS, wheel])

    def _pip(self, arguments: list[str], watch: Callable[[str], None] = lambda _: None) -> None:
        self._run(["-m", "pip", "install", *_OPTIONS, *arguments], watch)

    def _run(
        self, arguments: Sequence[str | Path], watch: Callable[[str], None] = lambda _: None
    ) -> None:
        printed: list[str] = []
        lines: queue.SimpleQueue[str | None] = queue.SimpleQueue()
        with subprocess.Popen(
            [self._python, *arguments],
            stdin=subprocess.DEVNULL,
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            encoding="utf-8",
            errors="replace",
            env=_variables(),
        ) as process:
            reader = threading.Thread(target=_pass_on, args=(process.stdout, lines), daemon=True)
            reader.start()
            try:
                while (line := self._next(lines)) is not None:
                    printed.append(line)
                    watch(line)
            except BaseException:
                process.kill()
                raise
        if process.returncode:
            raise SetUpError("".join(printed))

    def _next(self, lines: queue.SimpleQueue[str | None]) -> str | None:
        while True:
            # In short spells, because on Windows Ctrl+C does not interrupt a wait.
            for _ in range(round(_LONGEST_SILENCE / 0.2)):
                try:
                    return lines.get(timeout=0.2)
                except queue.Empty:
                    continue
            self._say("set-up-still-working")


def _package_in(line: str) -> str:
    """The library that pip has turned to, in an index or in a folder, if this line says so."""
    found = re.match(r"(?:Collecting|Requirement already satisfied:) (\S+)", line)
    found = found or re.match(r"Processing .*[/\\](\w+)-\S+\.whl", line)
    return package_name(found[1]) if found else ""


def _pass_on(output: Iterable[str], lines: queue.SimpleQueue[str | None]) -> None:
    for line in output:
        if not line.lstrip().startswith(_CHATTER):
            lines.put(line)
    lines.put(None)


def _variables() -> dict[str, str]:
    """With PYTHONPATH pip would count another folder's libraries, and PIP_USER it would refuse."""
    kept = {name: value for name, value in os.environ.items() if name != "PYTHONPATH"}
    return {**kept, "PIP_USER": "0", "PYTHONIOENCODING": "utf-8", "PYTHONUNBUFFERED": "1"}


def output_of(*command: str | Path) -> bytes | None:
    """None if it fails."""
    try:
        done = subprocess.run(
            command, stdin=subprocess.DEVNULL, capture_output=True, env=_variables()
        )
    except OSError:
        return None
    return None if done.returncode else done.stdout


def succeeds(*command: str | Path) -> bool:
    return output_of(*command) is not None
