"""A folder of versioned JSON files, each with its last good copy beside it."""

import json
import os
from collections.abc import Callable
from contextlib import suppress
from dataclasses import asdict
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, Any, ClassVar, Generic, TypeVar

from game.base.messages import Message, ProblemError
from game.poker.actions import IllegalActionError
from game.storage.backlog import Write
from game.storage.files import MAX_BYTES, failure, keep_aside, read_text_if_there, write_atomically
from game.storage.home import Home

if TYPE_CHECKING:
    from _typeshed import DataclassInstance

Content = TypeVar("Content", bound="DataclassInstance")
Notify = Callable[[Message], object]

DAMAGE = (ArithmeticError, LookupError, RecursionError, TypeError, ValueError, IllegalActionError)
_CLOCK_STEP = 2_000_000_000  # Some disks keep a file's time only to this many nanoseconds.


class Documents(Generic[Content]):
    """One folder of files. A write or deletion that fails waits in the home's backlog."""

    folder_name: ClassVar[str]
    version: ClassVar[int]

    def __init__(self, home: Home) -> None:
        self._home, self.folder = home, home.path / self.folder_name

    def _encode(self, content: Content) -> dict[str, Any]:
        return asdict(content)

    def _upgrade(self, fields: dict[str, Any], version: int) -> dict[str, Any]:
        """Convert the fields of a file of any version to today's. See ``migrations``."""
        return fields

    def _decode(self, fields: dict[str, Any]) -> Content:
        raise NotImplementedError

    def _paths(self, name: str) -> tuple[Path, Path]:
        return self.folder / f"{name}.json", self.folder / f"{name}.previous"

    def _text_of(self, content: Content) -> str:
        return json.dumps({"version": self.version, **self._encode(content)})

    def names(self) -> list[str]:
        return names_in(self._home, self.folder)

    def write(self, name: str, content: Content) -> None:
        text = self._text_of(content)
        write = Write(partial(self._write_as_newest, name, text), text)
        self._home.backlog.write(self._paths(name)[0], write)

    def write_problem(self, name: str) -> Message | None:
        """Return why the latest change to this document is not on the disk, if it is not."""
        return self._home.backlog.problems.get(self._paths(name)[0])

    def _write_as_newest(self, name: str, text: str) -> None:
        """Date the file after all the others, even if the computer's clock has been set back."""
        newest_name, earliest_time = self._home.newest.get(self.folder, ("", 0))
        if name != newest_name:
            others = _dated(self.folder, "*.json", "*.previous")
            times = [time for time, path in others if path.stem != name]
            earliest_time = max(times, default=0) + 1
            self._home.newest[self.folder] = name, earliest_time
        self._write_now(name, text, earliest_time)

    def _write_now(self, name: str, text: str, earliest_time: int = 0) -> None:
        self._home.claim()
        current, previous = self._paths(name)
        write_atomically(current, text, keep_last_as=previous)
        self._home.remember(current, text)
        # The text is safe by now, so a disk that cannot set a file's time costs only the order.
        with suppress(OSError):
            if current.stat().st_mtime_ns < earliest_time:
                os.utime(current, ns=(earliest_time + _CLOCK_STEP,) * 2)

    def read(self, name: str, notify: Notify) -> Content | None:
        """Return None if there is no good copy. ``notify`` is told if a copy was damaged."""
        path, backlog = self._paths(name)[0], self._home.backlog
        if backlog.is_deleted(path):
            return None
        if write := backlog.waiting(path):
            return self._parse(write.text, path)
        return self._read_from_disk(name, notify)

    def _read_from_disk(self, name: str, notify: Notify) -> Content | None:
        damaged, content = [], None
        for path in self._paths(name):
            try:
                content = self._read_copy(path)
            except DAMAGE:
                self._home.claim()
                damaged.append(keep_aside(path).name)
                self._home.remember(path, None)
            if content is not None:
                break
        if content is None and not damaged and (text := self._home.recall(self._paths(name)[0])):
            with suppress(*DAMAGE):  # The file has been removed while the game was running.
                content = self._parse(text, self._paths(name)[0])
        for file in damaged[:1]:
            notify(Message("file-lost" if content is None else "file-damaged", file=file))
        return content

    def _read_copy(self, path: Path) -> Content | None:
        text = self._text_in(path)
        if text is None:
            return None
        content = self._parse(text, path)
        self._home.remember(path.with_suffix(".json"), text)
        return content

    def _text_in(self, path: Path) -> str | None:
        try:
            return read_text_if_there(path, MAX_BYTES)
        except ProblemError as problem:
            # Another program, such as a backup, may be holding the file for a moment.
            text = self._home.recall(path.with_suffix(".json"))
            if text is None or problem.message.key != "file-unreadable":
                raise
            return text

    def _parse(self, text: str, path: Path) -> Content:
        fields = dict(json.loads(text))
        version = fields.pop("version")
        if version > self.version:
            raise ProblemError("file-too-new", file=path.name)
        return self._decode(self._upgrade(fields, version))

    def delete(self, name: str) -> None:
        self._home.backlog.delete(self._paths(name)[0], partial(self._delete_now, name))

    def _delete_now(self, name: str) -> None:
        self._home.claim()
        for path in reversed(self._paths(name)):
            try:
                path.unlink(missing_ok=True)
            except OSError as error:
                raise failure("file-unwritable", path, error) from error
            self._home.remember(path, None)


def _dated(folder: Path, *patterns: str) -> list[tuple[int, Path]]:
    dated = []
    try:
        for path in (path for pattern in patterns for path in folder.glob(pattern)):
            try:
                dated.append((path.stat().st_mtime_ns, path))
            except FileNotFoundError:  # The file is being replaced at this moment.
                continue
    except OSError:
        return []
    return dated


def newest_first(folder: Path, *patterns: str) -> list[Path]:
    return [path for _, path in sorted(_dated(folder, *patterns), reverse=True)]


def names_in(home: Home, folder: Path) -> list[str]:
    """Return the names of the documents in a folder, the most recently changed first."""
    paths = [*home.backlog.waiting_in(folder)[::-1], *newest_first(folder, "*.json", "*.previous")]
    names = dict.fromkeys(path.stem for path in paths)
    return [name for name in names if not home.backlog.is_deleted(folder / f"{name}.json")]
