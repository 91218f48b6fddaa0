"""The trial of the Windows zip and installer, in a new Wine prefix with no Python in it."""

import os
import shutil
import zipfile
from pathlib import Path

from game import __version__
from tools.package import names
from tools.package.installer import make_installer
from tools.prerequisites import require
from tools.trial import playing
from tools.trial.computer import (
    AWKWARD_NAME,
    Computer,
    Copy,
    check,
    contents,
    players_folder,
    required,
    wait_for,
)
from tools.trial.playing import compare_start_times
from tools.trial.terminal import use_terminal
from tools.windows.python import WindowsPython
from tools.windows.wine import running_wine, windows_path

_STALE = "_internal/only-in-the-older-build.txt"
_UNINSTALLER = "Uninstall Earshot.exe"
_KEY = r"HKCU\Software\Microsoft\Windows\CurrentVersion\Uninstall\earshot-holdem"
_GAME_WINDOW = f"^{names.GAME}$"
_MENU_ENTRIES = 4
_DOUBLE_CLICK = ("wine", "start", "/wait", "/unix")
_WINDOWED_SUBSYSTEM, _CONSOLE_SUBSYSTEM = 2, 3


def try_windows_builds() -> None:
    require("xdotool", "makensis")
    archive = required(names.archive_path(names.WINDOWS), "windows package")
    installer = required(names.installer_path(names.WINDOWS), "windows package")
    python = WindowsPython.ready()
    # The recordings are compared with speech from this engine.
    os.environ["EARSHOT_ESPEAK"] = "bundled"
    with players_folder() as folder, running_wine(folder / "wine", "1366x768") as wine:
        drive = wine.prefix / "drive_c"
        wine.install_libraries(python.folder)
        user = next(path for path in (drive / "users").iterdir() if path.name != "Public")
        saves = user / "AppData" / "Local" / "earshot-holdem"
        environment = wine.environment | {"SDL_VIDEODRIVER": "windows", "EARSHOT_ESPEAK": ""}
        computer = Computer(names.WINDOWS, folder, saves, environment)
        # A new prefix has no program for web pages. This one hands them to xdg-open.
        computer.run("wine", "reg", "add", r"HKCR\.html", "/ve", "/d", "htmlfile", "/f")
        # With no window manager, only this lets the keyboard go from one program to another.
        driver = r"HKCU\Software\Wine\X11 Driver"
        computer.run("wine", "reg", "add", driver, "/v", "UseTakeFocus", "/d", "N", "/f")
        portable = _copy_in(folder / "Earshot")
        _try_zip(computer, archive, portable)
        _try_installer(computer, installer, portable.folder, user)
        checkout = [*_DOUBLE_CLICK, str(python.folder / "pythonw.exe"), str(names.ROOT / "main.py")]
        compare_start_times(computer, portable.from_desktop, checkout, python.environment)


def _copy_in(folder: Path) -> Copy:
    windowed, console = folder / f"{names.WINDOWED_PROGRAM}.exe", folder / f"{names.PROGRAM}.exe"
    return Copy(folder, [*_DOUBLE_CLICK, str(windowed)], ["wine", str(console)])


def _subsystem(program: str) -> int:
    """Return the header field that tells Windows whether to open a console for a program."""
    with open(program, "rb") as file:
        header = file.read(1024)
    return header[int.from_bytes(header[60:64], "little") + 92]


def _try_zip(computer: Computer, archive: Path, copy: Copy) -> None:
    with zipfile.ZipFile(archive) as packed:
        packed.extractall(copy.folder)
    unpacked = contents(copy.folder)
    check(_subsystem(copy.from_desktop[-1]) == _WINDOWED_SUBSYSTEM, "a double click has no console")
    check(_subsystem(copy.from_terminal[-1]) == _CONSOLE_SUBSYSTEM, "a terminal waits for earshot")
    cards = playing.begin_tournament(computer, copy)
    playing.finish_tournament(computer, copy, cards, "zip")
    use_terminal(computer, copy)
    playing.check_failure_is_shown(computer, copy)
    check(contents(copy.folder) == unpacked, "the game wrote nothing into its own folder")


def _try_installer(computer: Computer, installer: Path, build: Path, user: Path) -> None:
    copy = _copy_in(user / AWKWARD_NAME / "Earshot")
    menu = user / "AppData/Roaming/Microsoft/Windows/Start Menu/Programs" / names.GAME
    computer.start_afresh()
    _install_older(computer, build, copy.folder)
    check(len(contents(menu)) == _MENU_ENTRIES, f"the Start menu has {sorted(contents(menu))}")
    _start_from_menu(computer, menu / f"{names.GAME}.lnk")
    cards = playing.begin_tournament(computer, copy)

    _install_while_playing(computer, installer, copy, menu)
    installed = contents(copy.folder)
    del installed[_UNINSTALLER]
    check(installed == contents(build), "a newer build leaves none of the older")
    check(__version__ in computer.run("wine", "reg", "query", _KEY).stdout, "Windows lists it")
    check(list(user.glob("Desktop/*.lnk")), "it is on the desktop")
    playing.finish_tournament(computer, copy, cards, "installed")
    _uninstall(computer, copy, menu, user)


def _uninstall(computer: Computer, copy: Copy, menu: Path, user: Path) -> None:
    computer.run(*copy.from_terminal, "--text", "--quick", typed="c\n")
    saved = contents(computer.saves)
    (copy.folder / "my notes.txt").touch()
    with computer.opening(*_DOUBLE_CLICK, copy.folder / _UNINSTALLER):
        computer.answer("Uninstall", "uninstaller-1-question", "Return")
        wait_for(lambda: not menu.exists(), "the Start menu entries to go")
        computer.answer("Uninstall", "uninstaller-2-finished", "Return")
    left = [path.name for path in copy.folder.rglob("*")]
    check(left == ["my notes.txt"], "the uninstaller leaves only the player's own file", left)
    is_listed = computer.run("wine", "reg", "query", _KEY).returncode == 0
    check(not (is_listed or list(user.glob("Desktop/*.lnk"))), "Windows no longer lists it")
    check("saves/" in str(saved) and contents(computer.saves) == saved, "the saves stay")


def _install_while_playing(computer: Computer, installer: Path, copy: Copy, menu: Path) -> None:
    with computer.playing(copy.from_desktop) as game:
        game.focus()
        with computer.opening(*_DOUBLE_CLICK, installer) as setup:
            computer.answer("Setup", "installer-1-welcome", "Return")
            computer.answer("Setup", "installer-2-folder", "Return")
            wait_for(lambda: len(computer.windows("Setup")) == 2, "the installer's question")
            check((copy.folder / _STALE).exists(), "a running game is not replaced")
            game.focus()
            playing.quit_from_title(game)
            computer.answer("Setup", "installer-3-running", "Return")
            wait_for(lambda: not (copy.folder / _STALE).exists(), "the older build to go")
            wait_for(lambda: not menu.exists(), "its Start menu entries to go")
            wait_for(lambda: len(contents(menu)) == _MENU_ENTRIES, "the new ones")
            computer.answer("Setup", "installer-4-finished", "alt+p", "Return")
            check(setup.wait(60) == 0, "the installer runs by the keyboard alone")


def _start_from_menu(computer: Computer, shortcut: Path) -> None:
    """Start the game from its shortcut. Wine passes it no arguments, so there is no transcript."""
    with computer.opening("wine", "start", "/unix", shortcut):
        computer.answer(_GAME_WINDOW, "from-the-start-menu", "End", "Return")
    wait_for(lambda: not computer.windows(_GAME_WINDOW), "the game to quit")
    check(not (computer.saves / "logs").exists(), "the Start menu starts it")


def _install_older(computer: Computer, build: Path, folder: Path) -> None:
    """Install a pretend older build: the same program with a lower version and an extra file."""
    older = shutil.copytree(build, computer.folder / "older")
    (older / _STALE).touch()
    make_installer(older, setup := computer.folder / "older.exe", "0.0.1", is_compressed=False)
    # NSIS wants the folder unquoted, and Wine would quote an argument with a space in it.
    done = computer.run("wine", setup, "/S", *f"/D={windows_path(folder)}".split(" "))
    check((folder / _STALE).exists(), "an older build installs silently", done)
