"""Checks for the programs and libraries that a tool needs, which say how to get a missing one."""

import shutil
import sys
from collections.abc import Iterator
from contextlib import contextmanager

from game.base.installation import PYTHON_COMMAND

_HOW_TO_GET = {
    "wine": "sudo apt install wine wine64",
    "wineserver": "sudo apt install wine wine64",
    "ld": "sudo apt install binutils",
    "Xvfb": "sudo apt install xvfb",
    "xdotool": "sudo apt install xdotool",
    "xmessage": "sudo apt install x11-utils",
    "makensis": "sudo apt install nsis, or on Windows: winget install NSIS.NSIS",
    "micromamba": "install Micromamba, from the Mamba project, and put it on the PATH",
}


def require(*names: str) -> None:
    """Exit if any of these programs is missing, and say how to get each one."""
    lines = [f"  {name}: {_HOW_TO_GET[name]}" for name in names if not shutil.which(name)]
    if lines:
        raise SystemExit("\n".join(["These programs are missing:", *lines]))


@contextmanager
def needed_by(tool: str) -> Iterator[None]:
    """Wrap an import, and exit with the command to run if the library is missing."""
    try:
        yield
    except ModuleNotFoundError as error:
        sys.exit(
            f"This tool needs {error.name}, which playing does not install.\n"
            f"To install it and run the tool: {PYTHON_COMMAND} run.py tool {tool}"
        )
