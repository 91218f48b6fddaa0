"""Reads the requirements files, in which the comment ``# optional`` marks a library to try."""

import re
from pathlib import Path
from typing import NamedTuple

PLAYING, DEVELOPING = "requirements.txt", "requirements-dev.txt"
WITH_VOICES = "requirements-voices.txt"


class Requirement(NamedTuple):
    line: str  # as pip takes it
    is_optional: bool = False

    @property
    def name(self) -> str:
        return package_name(self.line)


def package_name(text: str) -> str:
    """The name that begins a requirement, spelt as an index spells it."""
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
