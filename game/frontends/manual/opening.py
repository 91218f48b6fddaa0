"""Chooses the manual's pages, and opens it in the browser.

A stand-alone build carries the manual ready made. Anywhere else it is made from docs/.
"""

import ctypes
import os
import subprocess
import sys
from pathlib import Path

from game.base.messages import Message
from game.base.resources import DOCS, ROOT

INDEX = "index"
_READING_ORDER = (
    *("playing", "keys", "arcade", "ways-to-play", "poker-night", "joining", "school", "coach"),
    *("study", "accessibility", "rules", "opponents", "command-line", "files"),
)
# Each of these languages has a page of its own, where its players start.
_GUIDES = {"es": "guia", "fr": "guide-fr", "it": "guida"}
_FOR_DEVELOPERS = {"building", "contributing", "licences", "performance"}
# A section whose heading begins with one of these is left out.
SECTIONS_FOR_DEVELOPERS = (
    *("Retuning", "Adding to it", "Writing a bot", "The arena", "How they are checked"),
    *(".venv", "saves/NAME", "profiles/DIGEST", "histories/NAME", "nights/NAME", "logs/error"),
    "Drawing a room",
)
COLUMN_FOR_DEVELOPERS = "Name in `settings.toml`"


def page_names() -> list[str]:
    """Return the players' pages in reading order. Any that are not listed come last."""
    found = {path.stem for path in DOCS.glob("*.md")} - _FOR_DEVELOPERS
    listed = [name for name in _READING_ORDER if name in found]
    return [*listed, *sorted(found - {*listed}, key=lambda name: (name in _GUIDES.values(), name))]


def language_of(name: str) -> str:
    return next((language for language, guide in _GUIDES.items() if guide == name), "en")


def first_page(language: str) -> str:
    return f"{_GUIDES.get(language, INDEX)}.html"


_SECONDS_TO_FAIL = 3.0


def show_in_browser(page: Path) -> bool:
    """Open a file and return whether that worked, which Python's webbrowser cannot tell."""
    try:
        return _show(page)
    except OSError:
        return False


if sys.platform == "win32":

    def _show(page: Path) -> bool:
        # A browser would inherit a stand-alone build's folder of libraries, and keep them in use.
        kernel, libraries = ctypes.windll.kernel32, getattr(sys, "_MEIPASS", None)
        kernel.SetDllDirectoryW(None)
        try:
            os.startfile(page)
        finally:
            kernel.SetDllDirectoryW(libraries)
        return True

else:

    def _show(page: Path) -> bool:
        opener = subprocess.Popen(
            ["open" if sys.platform == "darwin" else "xdg-open", page],
            stdin=subprocess.DEVNULL,
            stdout=subprocess.DEVNULL,
            stderr=subprocess.DEVNULL,
            start_new_session=True,  # This keeps it off text mode's terminal.
        )
        try:
            return opener.wait(_SECONDS_TO_FAIL) == 0
        except subprocess.TimeoutExpired:  # On some desktops it runs as long as the browser does.
            return True


_READY_MADE = ROOT / "manual"


def open_manual(home: Path, language: str) -> Message:
    """Open the manual, and return what to tell the player."""
    folder = _READY_MADE if _READY_MADE.is_dir() else _make(home)
    if folder is None:
        return Message("manual-not-made", folder=str(DOCS))
    page = folder / first_page(language)
    if show_in_browser(page):
        return Message("manual-opened")
    return Message("manual-no-browser", file=str(page))


def _make(home: Path) -> Path | None:
    try:
        from game.frontends.manual.site import write_manual  # noqa: PLC0415 - Markdown may be missing
    except ImportError:
        return None
    # A checkout's own folder is tried first, since Ubuntu's browsers may not read a hidden home.
    in_checkout = [ROOT / "build" / "manual"] if (ROOT / "run.py").exists() else []
    for folder in (*in_checkout, home / "manual"):
        try:
            write_manual(folder)
        except OSError:
            continue
        return folder
    return None
