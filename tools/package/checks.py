"""Checks that stop a build which is too large, or would fail on a player's computer."""

import os
import re
import struct
import subprocess
import tempfile
from collections.abc import Iterable, Sequence
from contextlib import closing
from importlib.metadata import Distribution
from pathlib import Path

from game import __version__
from game.audio.speech_link import SpeechLink, SpeechProcessError
from game.audio.wav import is_silent
from game.base import cpp_runtime
from tools.package import names

_HEADER_OFFSET_AT, _LINKER_VERSION_AT = 0x3C, 26


def _linker_version(library: bytes) -> tuple[int, ...]:
    """Return the version of the tools that built a DLL."""
    at = struct.unpack_from("<I", library, _HEADER_OFFSET_AT)[0] + _LINKER_VERSION_AT
    return tuple(library[at : at + 2])


def cpp_runtime_for(libraries: Iterable[Path]) -> list[Path]:
    """Return the files of a C++ runtime that is as new as every library that uses it."""
    users = (each for each in map(Path.read_bytes, libraries) if b"msvcp140.dll" in each.lower())
    needed = max(map(_linker_version, users), default=(14, 0))
    folder = cpp_runtime.newest_folder()
    if cpp_runtime.version_in(folder) < needed:
        version = ".".join(map(str, needed))
        raise SystemExit(f"Install Microsoft's Visual C++ Redistributable, {version} or later.")
    return [folder / name for name in cpp_runtime.FILES]


def verify_oldest_macos(packages: Iterable[Distribution]) -> None:
    """Fail if a wheel needs a newer macOS than the app promises. pip picks the newest wheel that
    the building computer can run.
    """
    for package in packages:
        tags = re.findall(r"macosx_(\d+)_", package.read_text("WHEEL") or "")
        if (needed := min(map(int, tags), default=0)) > names.OLDEST_MACOS:
            raise SystemExit(
                f"{package.name} needs macOS {needed}, but the app promises {names.OLDEST_MACOS}."
            )


def verify_it_starts(program: Path) -> None:
    answer = subprocess.run([program, "--version"], capture_output=True, text=True, input="")
    if answer.stdout.split() != [names.PROGRAM, __version__]:
        raise SystemExit(f"The build does not start:\n{answer.stderr}")


def verify_it_speaks(command: Sequence[str]) -> None:
    """Make the build's own eSpeak NG say a word, and load its engine for natural voices."""
    with closing(SpeechLink([*command, "--speech-worker"])) as link:
        link.choose(bundled=True)
        try:
            if is_silent(link.synthesise("Flop", "en", "", 200)):
                raise SystemExit("The build's eSpeak NG is silent.")
            state = link.order({"cache": "", "models": [], "pieces": [], "urgent": 0})
        except SpeechProcessError as error:
            raise SystemExit("The build's speech process fails.") from error
    if state != "ready":
        raise SystemExit("The build's engine for natural voices does not load.")


def verify_it_takes_invitations(command: Sequence[str]) -> None:
    """Make the build load Magic Wormhole, and try a server on this computer that is not there."""
    with tempfile.TemporaryDirectory() as home:
        servers = {"EARSHOT_MAILBOX": "ws://127.0.0.1:1/v1", "EARSHOT_RELAY": "tcp:127.0.0.1:1"}
        answer = subprocess.run(
            [*command, "join", "1-scavenger-acme", "--name=A", "--text", "--lang=en"],
            env=os.environ | servers | {"EARSHOT_HOME": home},
            capture_output=True,
            text=True,
            input="",
            timeout=60,
        )
    if "cannot be reached" not in answer.stdout:
        raise SystemExit(f"The build cannot use invitations:\n{answer.stdout}{answer.stderr}")


_MOST_MEGABYTES = 95


def report_size(packed: Path) -> None:
    megabytes = packed.stat().st_size / 1e6
    print(f"{packed}: {megabytes:.1f} MB", flush=True)
    if megabytes >= _MOST_MEGABYTES:
        raise SystemExit(f"That is over the limit of {_MOST_MEGABYTES} MB.")
