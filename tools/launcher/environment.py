"""The .venv folder, the requirements files, and a quick check that the one matches the other."""

import json
import os
import re
import sys
from pathlib import Path
from typing import Any, NamedTuple

from game.base.installation import REBUILD_WANTED

PLAYING, DEVELOPING = "requirements.txt", "requirements-dev.txt"
WITH_VOICES, WITH_INVITATIONS = "requirements-voices.txt", "requirements-invitations.txt"


class Extra(NamedTuple):
    """Something that ``run.py NAME`` adds, and that every later set-up keeps."""

    listing: str
    package: str
    folder: str  # The package installs this folder.


EXTRAS = {
    "voices": Extra(WITH_VOICES, "onnxruntime", "onnxruntime"),
    "invitations": Extra(WITH_INVITATIONS, "magic-wormhole", "wormhole"),
}


class Requirement(NamedTuple):
    line: str
    is_optional: bool  # The line has the comment "# optional", so the game can do without it.

    @property
    def name(self) -> str:
        return package_name(self.line)


def package_name(text: str) -> str:
    """Return the name at the start of a requirement, spelt as a package index spells it."""
    return re.sub(r"[._]", "-", re.split(r"[^\w.-]", text)[0]).lower()


def read_requirements(path: Path) -> list[Requirement]:
    found = []
    for written in path.read_text("utf-8").splitlines():
        line, _, comment = (part.strip() for part in written.partition("#"))
        if line.startswith("-r "):
            found += read_requirements(path.parent / line.removeprefix("-r "))
        elif line:
            found.append(Requirement(line, comment == "optional"))
    return found


class Environment:
    """A virtual environment. Its stamp file records what the last set-up left in it."""

    def __init__(self, root: Path, name: str = ".venv") -> None:
        self.root, self.folder = root, root / name
        python = "Scripts/python.exe" if sys.platform == "win32" else "bin/python"
        self.python = self.folder / python
        self.stamp = self.folder / "stamp.json"
        # Each of these files marks something by existing.
        self.rebuild_wanted = self.folder / REBUILD_WANTED
        self.extras_wanted = {name: self.folder / f"{name}-wanted" for name in EXTRAS}
        self.made_by_player = self.folder / "made-by-player"

    @property
    def packages(self) -> Path:
        return next(self.folder.glob("[Ll]ib/*/site-packages"), self.folder / "Lib/site-packages")

    def extras_for(self, listing: str) -> list[str]:
        """Return the extras that were added earlier, and the one that this listing adds."""
        return [
            name
            for name, extra in EXTRAS.items()
            if extra.listing == listing or self.extras_wanted[name].exists()
        ]

    def requirements(self, listing: str, extras: list[str]) -> list[Requirement]:
        listings = (listing, *(EXTRAS[name].listing for name in extras))
        found = (each for name in listings for each in read_requirements(self.root / name))
        return list(dict.fromkeys(found))

    def is_ready_for(self, listing: str) -> bool:
        """Return whether nothing needs installing for a requirements file. No process is run."""
        stamp = self.read_stamp()
        try:
            wanted = {each.line for each in self.requirements(listing, self.extras_for(listing))}
            return (
                stamp.get("pythons") == self._pythons()
                and wanted <= set(stamp.get("requirements", ()))
                and not self.rebuild_wanted.exists()
                and not self.has_lost_packages()
                and not self.has_moved_for(listing)
            )
        except (OSError, KeyError):
            return False

    def has_lost_packages(self) -> bool:
        names = self.read_stamp().get("packages", ())
        packages = self.packages
        return not all((packages / name).exists() for name in names)

    def has_moved_for(self, listing: str) -> bool:
        """A move does the game no harm, but developers' scripts such as mypy hold the old path."""
        if listing != DEVELOPING:
            return False
        command = self._configuration().get("command")
        return command is not None and not command.endswith(str(self.folder.resolve()))

    def write_stamp(self, lines: list[str]) -> None:
        # A .dist-info folder is named after a version, so a harmless upgrade would replace it.
        names = os.listdir(self.packages)
        packages = [name for name in names if not name.endswith((".dist-info", "__pycache__"))]
        stamp = {"pythons": self._pythons(), "requirements": lines, "packages": packages}
        self.stamp.write_text(json.dumps(stamp), "utf-8")

    def read_stamp(self) -> dict[str, Any]:
        try:
            return dict(json.loads(self.stamp.read_bytes()))
        except (OSError, ValueError, TypeError):
            return {}

    def _configuration(self) -> dict[str, str]:
        lines = (self.folder / "pyvenv.cfg").read_text("utf-8", "replace").splitlines()
        return {key: value for key, _, value in (line.partition(" = ") for line in lines)}

    def _pythons(self) -> list[object]:
        """Return a fingerprint of the running Python and of the environment's."""
        files = [self.python.stat()]
        if sys.platform == "win32":  # There, the environment's Python only starts the real one.
            files.append(Path(self._configuration()["home"], "python.exe").lstat())
        return [sys.version, sys.maxsize, *([file.st_size, int(file.st_mtime)] for file in files)]
