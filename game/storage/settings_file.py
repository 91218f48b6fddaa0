"""settings.toml, which people may edit: a bad value costs only that setting."""

from collections.abc import Collection
from dataclasses import asdict, replace
from pathlib import Path
from typing import Any

from game.messages import Message, ProblemError
from game.storage.files import keep_aside, read_toml, write_atomically
from game.storage.settings import CHOICES, MAX_NAME_LENGTH, RANGES, Settings

VERSION = 1
_MAX_BYTES = 1 << 20


class SettingsFile:
    def __init__(self, home: Path, languages: Collection[str]) -> None:
        self._path = home / "settings.toml"
        self._choices = {**CHOICES, "language": ("auto", *languages)}
        self._may_write = True

    def read(self) -> tuple[Settings, list[Message]]:
        """The settings, and what the player should be told about them."""
        try:
            document = self._read_document()
        except ProblemError as problem:
            return Settings(), [problem.message, *self._protect(problem)]
        good, notices = {}, []
        for key, value in document.items():
            try:
                good[key] = self._checked(key, value)
            except ProblemError as problem:
                notices.append(problem.message)
        return replace(Settings(), **good), notices

    def peek_language(self) -> str:
        """Without reporting or moving anything."""
        try:
            return str(self._checked("language", self._read_document().get("language")))
        except ProblemError:
            return "auto"

    def _read_document(self) -> dict[str, Any]:
        try:
            found = read_toml(self._path, _MAX_BYTES)
        except ProblemError as problem:
            if isinstance(problem.__cause__, FileNotFoundError | NotADirectoryError):
                return {}
            raise
        document = {key.lower().replace("-", "_"): value for key, value in found.items()}
        version = document.pop("version", VERSION)
        if isinstance(version, int) and version > VERSION:
            raise ProblemError("file-too-new", file=self._path.name)
        return document

    def _protect(self, problem: ProblemError) -> list[Message]:
        """Never write over a file that could not be understood."""
        if problem.message.key == "file-not-toml":
            try:
                return [Message("settings-kept-aside", file=keep_aside(self._path).name)]
            except ProblemError:
                pass
        self._may_write = False
        return [Message("settings-not-kept")]

    def _checked(self, key: str, value: object) -> Any:
        if key not in Settings.__annotations__:
            raise ProblemError("setting-unknown", key=key[:40])
        if key in RANGES:
            if type(value) is int and value in RANGES[key]:
                return value
            raise ProblemError("setting-range", key=key, least=RANGES[key][0], most=RANGES[key][-1])
        if key in self._choices:
            if isinstance(value, str) and value.strip().lower() in self._choices[key]:
                return value.strip().lower()
            raise ProblemError("setting-choice", key=key, allowed=", ".join(self._choices[key]))
        if key == "keys":
            return _checked_keys(value)
        if isinstance(getattr(Settings(), key), bool):
            if isinstance(value, bool):
                return value
            raise ProblemError("setting-choice", key=key, allowed="true, false")
        most = MAX_NAME_LENGTH if key == "name" else 500
        if isinstance(value, str) and len(value) <= most:
            return value
        raise ProblemError("setting-text", key=key, most=most)

    def write(self, settings: Settings) -> None:
        import tomli_w

        if self._may_write:
            write_atomically(self._path, tomli_w.dumps({"version": VERSION, **asdict(settings)}))


def _checked_keys(value: object) -> dict[str, tuple[str, ...]]:
    if isinstance(value, dict):
        lists = {name: [keys] if isinstance(keys, str) else keys for name, keys in value.items()}
        if all(isinstance(v, list) and all(isinstance(k, str) for k in v) for v in lists.values()):
            return {name.lower(): tuple(key.lower() for key in v) for name, v in lists.items()}
    raise ProblemError("setting-keys")
