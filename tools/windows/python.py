"""Windows' CPython from conda-forge, with the wheels that Windows would install."""

import os
import shutil
import subprocess
import sys
import tempfile
from collections import defaultdict
from collections.abc import Iterable, Iterator
from importlib.metadata import distributions
from pathlib import Path

from packaging.requirements import Requirement
from packaging.utils import canonicalize_name
from platformdirs import user_cache_path

from tests.rigs.live import ROOT
from tools.prerequisites import require
from tools.windows.wine import windows_path

_VERSION = "3.11"  # The platform module of 3.12 calls a function that Wine 8 lacks.
_WINDOWS = {
    "os_name": "nt",
    "sys_platform": "win32",
    "platform_system": "Windows",
    "platform_machine": "AMD64",
    "python_version": _VERSION,
    "python_full_version": f"{_VERSION}.0",
}


def for_windows(lines: Iterable[str], extras: Iterable[str] = ()) -> set[str]:
    """Return the requirements that apply on Windows, to a package that has these ``extras``.

    Their markers are removed, because pip would evaluate them for Linux.
    """
    wanted = set()
    settings = [_WINDOWS | {"extra": extra} for extra in ("", *extras)]
    for requirement in map(Requirement, lines):
        if not requirement.marker or any(map(requirement.marker.evaluate, settings)):
            requirement.marker = None
            wanted.add(str(requirement))
    return wanted


def _listed() -> Iterator[str]:
    for path in ROOT.glob("requirements*.txt"):
        for line in path.read_text(encoding="utf-8").splitlines():
            if (line := line.partition("#")[0].strip()) and not line.startswith("-"):
                yield line


def cache_folder() -> Path:
    """Return a subfolder of the user's chosen folder, since its contents are sometimes deleted."""
    return Path(os.environ.get("EARSHOT_WINE") or user_cache_path(), "earshot-wine").absolute()


class WindowsPython:
    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self.program = folder / "python.exe"
        self._packages = folder / "Lib" / "site-packages"

    @staticmethod
    def ready() -> "WindowsPython":
        require("wine", "wineserver", "Xvfb", "ld")
        python = WindowsPython(cache_folder() / "python")
        python.set_up()
        return python

    @property
    def environment(self) -> dict[str, str]:
        libraries = (self.folder, self.folder / "Library" / "bin")
        return {"WINEPATH": ";".join(map(windows_path, libraries))}

    def set_up(self) -> None:
        wanted, stamp = for_windows(_listed()), self.folder / "installed.txt"
        if stamp.exists() and set(stamp.read_text().splitlines()) == wanted:
            return
        require("micromamba")
        print(f"Installing Windows' Python and its packages in {self.folder}.", flush=True)
        shutil.rmtree(self.folder, ignore_errors=True)
        create = ["micromamba", "create", "--quiet", "--yes", "--platform", "win-64"]
        source = ["--override-channels", "--channel", "conda-forge", f"python={_VERSION}"]
        environment = {**os.environ, "CONDA_OVERRIDE_WIN": "10"}
        subprocess.run([*create, "--prefix", self.folder, *source], env=environment, check=True)
        # Pure packages land in a Linux layout, whose "lib" Wine would confuse with "Lib".
        shutil.rmtree(self.folder / "lib", ignore_errors=True)
        self._install(wanted)
        stamp.write_text("\n".join(sorted(wanted)))

    def _install(self, wanted: set[str]) -> None:
        with tempfile.TemporaryDirectory() as folder:
            wheels = _download(wanted, Path(folder))
            _pip("install", "--no-compile", "--target", str(self._packages), *wheels)


def _download(wanted: set[str], folder: Path) -> list[str]:
    """Download wheels and their dependencies, evaluating markers as Windows would."""
    wheels: list[str] = []
    extras: defaultdict[str, set[str]] = defaultdict(set)  # These have been asked for, by package.
    while wanted:
        for each in wanted:
            extras[_name(each)] |= Requirement(each).extras
        _pip("download", "--dest", str(folder), *sorted(wanted))
        wheels = sorted(map(str, folder.glob("*.whl")))
        fetched = list(distributions(path=wheels))
        have = {_name(each.name) for each in fetched}
        needs = (for_windows(each.requires or [], extras[_name(each.name)]) for each in fetched)
        wanted = {
            need
            for need in set().union(*needs)
            if _name(need) not in have or Requirement(need).extras - extras[_name(need)]
        }
    return wheels


def _pip(verb: str, *arguments: str) -> None:
    target = ["--platform", "win_amd64", "--python-version", _VERSION, "--only-binary", ":all:"]
    command = [sys.executable, "-m", "pip", verb, "--quiet", "--no-deps", *target, *arguments]
    subprocess.run(command, check=True)


def _name(requirement: str) -> str:
    return canonicalize_name(Requirement(requirement).name)
