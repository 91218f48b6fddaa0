"""Keeps a player's files out of the private folder of the Microsoft Store's Python.

What that Python writes under %LOCALAPPDATA% really goes into its own package's folder. No other
program finds it at the path that we would name, and it is deleted when that Python is.
"""

import os
import shutil
from pathlib import Path

_PACKAGE = "PythonSoftwareFoundation.Python."


def lasting_folder(usual: Path, user_folder: Path, python_prefix: str) -> Path:
    """Once the folder in Saved Games exists, every Python and the stand-alone game use it."""
    lasting = user_folder / "Saved Games" / usual.name
    is_redirected = _PACKAGE.lower() in python_prefix.lower()
    if os.path.isdir(lasting):
        return lasting
    if os.path.isdir(usual):  # the Store's Python sees its private files here too
        return _copied(usual, lasting) if is_redirected else usual
    if private := list(usual.parent.glob(f"Packages/{_PACKAGE}*/LocalCache/Local/{usual.name}")):
        return _copied(max(private, key=os.path.getmtime), lasting)
    return lasting if is_redirected else usual


def _copied(source: Path, target: Path) -> Path:
    """The source is left as it is, and stays in use if the copy cannot be made whole."""
    draft = target.with_name(f"{target.name}.new-{os.getpid()}")
    try:
        shutil.copytree(source, draft, ignore=shutil.ignore_patterns("lock"), dirs_exist_ok=True)
        return draft.rename(target)
    except OSError:
        shutil.rmtree(draft, ignore_errors=True)
        return target if os.path.isdir(target) else source
