"""Tells PyInstaller what to build. PyInstaller runs this through earshot.spec."""

import sys
from pathlib import Path
from typing import Any

from PyInstaller.building.api import COLLECT, EXE, PYZ
from PyInstaller.building.build_main import Analysis

from game import __version__
from game.base import cpp_runtime
from game.frontends.manual.site import write_manual
from game.words.catalogue import available_languages
from tools.package import checks, contents, names
from tools.package.notices import NOTICES, notices, packages_of
from tools.package.resources import version_resource, write_icon

_SYSTEM = names.this_system()
_WORK = names.work_folder(_SYSTEM)


def build() -> None:
    found = _analyse()
    modules = PYZ(found.pure)

    def program(name: str, has_console: bool) -> Any:
        is_windows = sys.platform == "win32"
        return EXE(
            modules,
            found.scripts,
            exclude_binaries=True,
            name=name,
            console=has_console,
            icon=str(write_icon(_WORK / "earshot.ico")) if is_windows else None,
            version=version_resource(f"{name}.exe") if is_windows else None,
        )

    # On macOS the one program serves both the Finder and the Terminal.
    programs = [program(names.PROGRAM, has_console=sys.platform != "darwin")]
    if sys.platform == "win32":
        programs.append(program(names.WINDOWED_PROGRAM, has_console=False))
    folder = COLLECT(*programs, found.binaries, found.datas, name=names.build_name(_SYSTEM))
    if sys.platform == "darwin":
        _bundle(folder)


def _analyse() -> Any:
    write_manual(manual := _WORK / "manual", NOTICES)
    modes = dict.fromkeys(contents.WITH_SOURCE, "pyz+py")
    if sys.platform == "win32":
        modes |= dict.fromkeys(contents.OUTSIDE_THE_ARCHIVE, "pyc")
    found = Analysis(
        [str(names.SOURCES / "entry.py")],
        pathex=[str(names.ROOT)],
        datas=[(str(path), place) for path, place in [*contents.data(), (manual, "manual")]],
        hiddenimports=list(contents.HIDDEN_IMPORTS),
        excludes=list(contents.LEFT_OUT),
        module_collection_mode=modes,
    )
    for files in (found.binaries, found.datas):
        files[:] = [entry for entry in files if _is_carried(*entry)]
    if sys.platform == "win32":
        _replace_cpp_runtime(found.binaries)
    everything = [*found.scripts, *found.pure, *found.binaries, *found.datas]
    sources = [Path(source) for _, source, kind in everything if source and kind != "SYMLINK"]
    if sys.platform == "darwin":
        checks.verify_oldest_macos(packages_of(sources))
    libraries = [Path(name).name for name, _, kind in everything if kind == "BINARY"]
    # The byte order mark tells a browser or Notepad that the file is UTF-8.
    (_WORK / NOTICES).write_text(notices(sources, libraries), encoding="utf-8-sig")
    found.datas.append((f"manual/{NOTICES}", str(_WORK / NOTICES), "DATA"))
    return found


def _replace_cpp_runtime(binaries: list[tuple[str, str, str]]) -> None:
    """Use the newest C++ runtime. PyInstaller takes the first on the PATH, which may be old."""
    others = [entry for entry in binaries if Path(entry[0]).name.lower() not in cpp_runtime.FILES]
    runtime = checks.cpp_runtime_for(Path(source) for _, source, _ in others)
    binaries[:] = [*others, *((path.name, str(path), "BINARY") for path in runtime)]


def _is_carried(name: str, source: str, kind: str) -> bool:
    is_from_system = kind == "BINARY" and "site-packages" not in Path(source).parts
    return contents.is_carried(name, is_from_system)


def _bundle(folder: Any) -> None:
    from PyInstaller.building.osx import BUNDLE

    BUNDLE(
        folder,
        name=f"{names.GAME}.app",
        icon=str(write_icon(_WORK / "earshot.icns")),
        bundle_identifier="earshot.holdem",
        version=__version__,
        info_plist={
            "CFBundleVersion": __version__,
            # Without these, macOS would report English whatever the player's language.
            "CFBundleLocalizations": available_languages(),
            "LSApplicationCategoryType": "public.app-category.card-games",
            "LSMinimumSystemVersion": f"{names.OLDEST_MACOS}.0",
            "NSHighResolutionCapable": True,
            "NSAppleEventsUsageDescription": f"{names.GAME} speaks through VoiceOver.",
        },
    )
