"""A folder of versioned JSON files, each with its last good copy beside it."""

import json
from collections.abc import Callable
from contextlib import suppress
from dataclasses import asdict
from pathlib import Path
from typing import TYPE_CHECKING, Any, ClassVar, Generic, TypeVar

from game.base.messages import Message, ProblemError
from game.poker.actions import IllegalActionError
from game.storage.files import failure, is_missing_file, keep_aside, read_text, write_atomically
from game.storage.home import Home

if TYPE_CHECKING:
    from _typeshed import DataclassInstance

Content = TypeVar("Content", bound="DataclassInstance")
_MAX_BYTES = 1 << 20
_DAMAGE = (ArithmeticError, LookupError, RecursionError, TypeError, ValueError, IllegalActionError)


class Documents(Generic[Content]):
    folder_name: ClassVar[str]
    version: ClassVar[int]

    def __init__(self, home: Home) -> None:
        self._home, self.folder = home, home.path / self.folder_name

    def _encode(self, content: Content) -> dict[str, Any]:
        return asdict(content)

    def _decode(self, fields: dict[str, Any]) -> Content:
        """Build the content from a file of this version or any earlier one."""
        raise NotImplementedError

    def _paths(self, name: str) -> tuple[Path, Path]:
        return self.folder / f"{name}.json", self.folder / f"{name}.previous"

    def names(self) -> list[str]:
        return names_in(self.folder)

    def write(self, name: str, content: Content) -> None:
        self._home.claim()
        current, previous = self._paths(name)
        text = json.dumps({"version": self.version, **self._encode(content)})
        write_atomically(current, text, keep_last_as=previous)
        self._home.remember(current, text)

    def read(self, name: str, notify: Callable[[Message], object]) -> Content | None:
        """Return None if there is no good copy. ``notify`` is told if a copy was damaged."""
        damaged, content = [], None
        for path in self._paths(name):
            try:
                content = self._read_copy(path)
            except _DAMAGE:
                self._home.claim()
                damaged.append(keep_aside(path).name)
                self._home.remember(path, None)
            if content is not None:
                break
        if content is None and not damaged and (text := self._home.recall(self._paths(name)[0])):
            with suppress(*_DAMAGE):  # the file has been removed while the game was running
                content = self._parse(text, self._paths(name)[0])
        for file in damaged[:1]:
            notify(Message("file-lost" if content is None else "file-damaged", file=file))
        return content

    def _read_copy(self, path: Path) -> Content | None:
        try:
            text = read_text(path, _MAX_BYTES)
        except ProblemError as problem:
            if is_missing_file(problem):
                return None
            raise
        content = self._parse(text, path)
        self._home.remember(path.with_suffix(".json"), text)
        return content

    def _parse(self, text: str, path: Path) -> Content:
        fields = dict(json.loads(text))
        if fields.pop("version") > self.version:
            raise ProblemError("file-too-new", file=path.name)
        return self._decode(fields)

    def delete(self, name: str) -> None:
        self._home.claim()
        for path in reversed(self._paths(name)):
            try:
                path.unlink(missing_ok=True)
            except OSError as error:
                raise failure("file-unwritable", path, error) from error
            self._home.remember(path, None)


def newest_first(folder: Path, *patterns: str) -> list[Path]:
    dated = []
    try:
        for path in (path for pattern in patterns for path in folder.glob(pattern)):
            try:
                dated.append((path.stat().st_mtime_ns, path))
            except FileNotFoundError:  # the file is being replaced at this moment
                continue
    except OSError:
        return []
    return [path for _, path in sorted(dated, reverse=True)]


def names_in(folder: Path) -> list[str]:
    """The names of the documents in a folder, the most recently written first."""
    return list(dict.fromkeys(path.stem for path in newest_first(folder, "*.json", "*.previous")))
