"""Finds Microsoft's C++ runtime, which eSpeak NG and ONNX Runtime need on Windows.

Python from python.org does not bring it, and a new Windows does not have it.
"""

import os
import struct
import sys
from pathlib import Path

FILES = ("msvcp140.dll", "msvcp140_1.dll", "vcruntime140.dll", "vcruntime140_1.dll")
# Libraries built with Visual Studio 17.10 or later crash with an older runtime.
_OLDEST_USABLE = (14, 40)
# This is the signature of a DLL's version record, and the version of the record's own layout.
_VERSION_RECORD = struct.pack("<II", 0xFEEF04BD, 0x10000)


def _file_version(library: Path) -> tuple[int, ...]:
    """Return a DLL's major and minor version, or an empty tuple if it is unreadable."""
    try:
        record = library.read_bytes().partition(_VERSION_RECORD)[2]
        minor, major = struct.unpack_from("<HH", record)
    except (OSError, struct.error):
        return ()
    return major, minor


def version_in(folder: Path) -> tuple[int, ...]:
    """Return the version of the runtime's oldest file, or an empty tuple if one is missing."""
    return min(_file_version(folder / name) for name in FILES)


def newest_folder() -> Path:
    """Return the folder with the newer runtime. Python looks in its own and in Windows' only."""
    system = Path(os.environ.get("SYSTEMROOT", "C:/Windows"), "System32")
    return max(Path(sys.base_prefix), system, key=version_in)


def is_missing() -> bool:
    return sys.platform == "win32" and version_in(newest_folder()) < _OLDEST_USABLE
