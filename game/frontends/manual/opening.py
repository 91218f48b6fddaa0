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

# A page is named by its path in docs/. The contents of the manual and of the reference list them.
CONTENTS = "manual/README.md"
REFERENCE = "reference/README.md"
# Each of these languages has the whole manual on one page, where its players start.
_GUIDES = {"es": "manual/es/guia.md", "fr": "manual/fr/guide-fr.md", "it": "manual/it/guida.md"}
# A section whose heading begins with one of these is left out, with the pages that it lists.
SECTIONS_FOR_DEVELOPERS = ("For developers", "Retuning", "Writing a bot", "The arena")
COLUMN_FOR_DEVELOPERS = "Name in `settings.toml`"


def language_of(page: str) -> str:
    return next((language for language, guide in _GUIDES.items() if guide == page), "en")


def html_name(page: str) -> str:
    """Return the name of a page's HTML file. They all lie in one folder."""
    if page in (CONTENTS, REFERENCE):
        return "index.html" if page == CONTENTS else "reference.html"
    prefix = "" if page.startswith("manual/") else "reference-"
    return f"{prefix}{Path(page).stem}.html"


def first_page(language: str) -> str:
    return html_name(_GUIDES.get(language, CONTENTS))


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
