"""What a build carries besides the modules that PyInstaller finds, and what it leaves out."""

import re
import sys
from importlib.util import find_spec
from pathlib import Path, PurePath

from game.audio.speech_process import GENERATOR_MODULE
from game.base.resources import ASSETS, SOUNDS
from game.words.catalogue import available_languages, catalogue_text
from game.words.message_sources import CACHE_FOLDER, message_sources

# These are loaded by name, by a user's own bot, or from compiled code.
HIDDEN_IMPORTS = (GENERATOR_MODULE, "game.api", "pyttsx3.drivers.espeak", "_cffi_backend")
LEFT_OUT = (
    # The game has no prompt or Tk window.
    *("readline", "curses", "tkinter"),
    # Nor does it unpack anything, and on Linux these would hide the system's own libraries.
    *("bz2", "_bz2", "lzma", "_lzma", "_uuid", "compression.zstd"),
    # A build's manual is ready made.
    *("game.frontends.manual.site", "markdown_it"),
    # The libraries import these only for their own tests, tools or optional extras.
    *("PIL", "pytest", "unittest", "doctest", "pydoc", "setuptools", "pkg_resources", "distutils"),
    *("rich", "pygments", "yaml", "numpy.f2py", "numpy.testing", "win32ui", "pywin"),
    *("onnx", "onnxruntime.transformers", "onnxruntime.tools", "google", "sympy"),
    # These speed up Magic Wormhole's WebSocket, but need their C source beside them.
    *("autobahn.nvx", "_nvx_utf8validator", "_nvx_xormasker"),
    # Its WebSocket library can use these for another protocol.
    *("cbor2", "msgpack", "ujson"),
)
# The catalogues' cache is checked against the source of these two.
WITH_SOURCE = ("fluent.syntax.parser", "game.words.message_sources")
# Windows has two programs, each with its own archive of modules. These libraries are large and do
# not load at start-up, so they lie beside the programs as files, once.
OUTSIDE_THE_ARCHIVE = (
    *("aiohttp", "autobahn", "click", "cryptography", "idna", "nacl", "OpenSSL"),
    *("pycparser", "segno", "twisted", "wormhole", "zeroconf", "zope"),
)

# Python needs these, and not every Linux has them. Other libraries come from the player's system,
# because an older libstdc++ or X11 library would break its graphics and voices.
_FROM_LINUX = re.compile(r"lib(python|ffi|expat|mpdec|ssl|crypto)")
# ONNX Runtime ships a second copy of itself as a C library, which Python does not use.
_FOR_OTHER_LANGUAGES = re.compile(r"(lib)?onnxruntime\.(so|dll|[\d.]*dylib)")
_PART_OF_WINDOWS = re.compile(r"api-ms-win-|ucrtbase\.dll", re.IGNORECASE)


def package_folder(name: str) -> Path:
    spec = find_spec(name)
    if not (spec and spec.origin):
        raise SystemExit(f"A build must carry the package {name}, which is not installed here.")
    return Path(spec.origin).parent


def data() -> list[tuple[Path, str]]:
    """Return each data file or folder, with its destination folder in the build."""
    package_folder("espeakng_loader")
    for carried in ("onnxruntime", "wormhole", "noise"):
        package_folder(carried)
    import espeakng_loader

    fonts = ("fontpkg_atkinson_hyperlegible", "fontpkg_lilita_one")
    return [
        (ASSETS, "assets"),
        (SOUNDS, "sounds"),
        *((package_folder(font) / "files", f"{font}/files") for font in fonts),
        (package_folder("prism") / "_native", "prism/_native"),
        (Path(espeakng_loader.get_library_path()), "espeakng_loader"),
        (Path(espeakng_loader.get_data_path()), "espeakng_loader/espeak-ng-data"),
        *((cache, "game/words/__pycache__") for cache in _catalogue_caches()),
    ]


def _catalogue_caches() -> list[Path]:
    """Build the catalogue caches and return their paths.

    Without them the game would write into its own folder, and the uninstaller would leave those
    files behind.
    """
    for language in available_languages():
        message_sources(language, catalogue_text(language))
    return [CACHE_FOLDER / f"{language}.ftl.cache" for language in available_languages()]


def is_carried(name: str, is_from_system: bool, system: str = sys.platform) -> bool:
    """Return whether to include a file. ``name`` is its path within the build."""
    path = PurePath(name)
    if path.parent.name == "locale-data" and path.suffix == ".dat":
        return path.stem in ("root", *available_languages())
    if path.parts[:2] == ("pytz", "zoneinfo") or path.suffix == ".lib":
        return False
    if _FOR_OTHER_LANGUAGES.match(path.name):
        return False
    if system == "linux" and is_from_system:
        return bool(_FROM_LINUX.match(path.name))
    return not _PART_OF_WINDOWS.match(path.name)
