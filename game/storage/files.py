"""Reads text files, and writes files so that a crash loses nothing."""

import errno
import hashlib
import os
import re
import sys
import time
import tomllib
from collections.abc import Callable
from contextlib import suppress
from itertools import accumulate
from pathlib import Path
from typing import Any

from game.base.decoding import decode
from game.base.messages import ProblemError

MAX_NESTING = 32
STRINGS_AND_COMMENTS = (
    r'"""(?:[^"\\]++|\\.|"(?!""))*+"{0,5}|"(?:[^"\\\n]++|\\.)*+"?|#[^\n]*+'
    r"|'{3}(?:[^']++|'(?!''))*+'{0,5}|'[^'\n]*+'?"
)
_BARE_VALUE = r"""^([ \t]*+[\w-]++[ \t]*+=[ \t]*+)([^][{}"'#\n\x00-\x08]*+)(?=#|$)"""
_NUMBER_OR_TIME = r"[+-]?(0|[1-9]\d*(_\d+)*)(\.\d+)?|\d\d:\d\d:\d\d|inf"

MAX_BYTES = 1 << 20  # None of a player's settings, saves or profiles may be larger.


def failure(key: str, path: Path, error: OSError) -> ProblemError:
    """Describe a failed read or write by its error code, which the catalogues translate."""
    code = errno.errorcode.get(error.errno or 0, "other")
    return ProblemError(key, file=str(path), code=code, detail=error.strerror or str(error))


def read_text(path: Path, max_bytes: int) -> str:
    try:
        with path.open("rb") as file:
            data = file.read(max_bytes + 1)
    except OSError as error:
        raise failure("file-unreadable", path, error) from error
    if len(data) > max_bytes:
        raise ProblemError("file-too-large", file=str(path), megabytes=max_bytes >> 20)
    return decode(data)


def read_text_if_there(path: Path, max_bytes: int) -> str | None:
    try:
        return read_text(path, max_bytes)
    except ProblemError as problem:
        if isinstance(problem.__cause__, FileNotFoundError | NotADirectoryError):
            return None
        raise


def parse_toml(
    text: str, path: Path, parse_float: Callable[[str], object] = float, first_line: int = 1
) -> dict[str, Any]:
    """Parse TOML, forgiving a few slips. ``path`` and ``first_line`` are for error messages."""
    if is_too_deep(text):
        raise ProblemError("file-too-deep", file=str(path), most=MAX_NESTING)
    with suppress(ArithmeticError, ValueError):
        return tomllib.loads(text, parse_float=parse_float)
    try:
        mended = re.sub(_BARE_VALUE, _mended, text.replace("\xa0", " "), flags=re.MULTILINE)
        return tomllib.loads(mended, parse_float=parse_float)
    except (ArithmeticError, ValueError) as error:
        where = str(error).partition("(at line ")[2].partition(",")[0]
        line = int(where) if where.isdigit() else text.count("\n") + 1
        raise ProblemError("file-not-toml", file=str(path), line=first_line + line - 1) from error


def _mended(line: re.Match[str]) -> str:
    """Correct a line that has True for true, or a word with no quotes round it."""
    key, value = line[1], line[2].strip()
    if value.lower() in ("true", "false"):
        return key + value.lower()
    return line[0] if re.fullmatch(_NUMBER_OR_TIME, value) else f"{key}'{value}'"


def is_too_deep(toml: str) -> bool:
    """Whether the text is nested so deeply that parsing it would be slow or overflow the stack."""
    bare = re.sub(STRINGS_AND_COMMENTS, "", toml, flags=re.DOTALL)
    depths = accumulate(1 if mark in "[{" else -1 for mark in re.sub(r"[^][{}]+", "", bare))
    long_key = re.search(rf"\.(?:[^.\n=,]*+\.){{{MAX_NESTING - 1}}}", bare)
    return bool(long_key) or any(depth > MAX_NESTING for depth in depths)


def write_atomically(path: Path, text: str, keep_last_as: Path | None = None) -> None:
    draft = path.with_name(f"{path.name}.new")
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        with draft.open("w", encoding="utf-8", newline="\n") as file:
            file.write(text)
            file.flush()
            os.fsync(file.fileno())
        if keep_last_as and path.exists():
            _replace(path, keep_last_as)
        _replace(draft, path)
    except OSError as error:
        with suppress(OSError):
            draft.unlink()
        raise failure("file-unwritable", path, error) from error


def _replace(source: Path, target: Path) -> None:
    if sys.platform == "win32":
        # A virus scanner or an indexer may hold the file open for a moment.
        for _ in range(10):
            try:
                source.replace(target)
                return
            except PermissionError:
                time.sleep(0.02)
    source.replace(target)


def name_for_damaged(path: Path) -> Path:
    number = 1
    while os.path.lexists(aside := path.with_name(f"{path.name}.damaged-{number}")):
        number += 1
    return aside


def keep_aside(path: Path) -> Path:
    """Rename a damaged file, so that nothing overwrites it."""
    aside = name_for_damaged(path)
    try:
        return path.rename(aside)
    except OSError as error:
        raise failure("file-unwritable", aside, error) from error


def digest(text: str) -> str:
    """Return a short digest of any text, which is safe in a file's name."""
    return hashlib.sha256(text.encode(errors="replace")).hexdigest()[:16]
