"""settings.toml, which people may edit: a bad value costs only that setting."""

from collections.abc import Collection
from contextlib import suppress
from dataclasses import asdict, replace
from pathlib import Path
from typing import Any, get_args

import tomli_w

from game.base.messages import Message, ProblemError
from game.base.plain_text import one_line
from game.poker.limits import MAX_SEATS, CardDelivery
from game.storage.edited_toml import parse_edited
from game.storage.files import is_missing_file, keep_aside, read_text, write_atomically
from game.storage.home import Home
from game.storage.settings import CHOICES, MAX_NAME_LENGTH, RANGES, Person, Settings, same_name

VERSION = 4
_MAX_BYTES = 1 << 20
_LINES_NAMED = 5


class SettingsFile:
    def __init__(self, home: Home, languages: Collection[str]) -> None:
        self._home, self._path = home, home.path / "settings.toml"
        self._last_good = home.path / "settings.previous"
        self._choices = {**CHOICES, "language": ("auto", *languages)}
        self._may_write = True
        self._has_unread_parts = False

    def read(self) -> tuple[Settings, list[Message]]:
        """The settings, and what the player should be told about them."""
        good, notices = {}, []
        try:
            document, bad_lines = _read_document(self._path)
            notices += [Message("setting-line", line=line) for line in bad_lines[:_LINES_NAMED]]
            self._has_unread_parts = bool(bad_lines)
        except ProblemError as problem:
            document, what_now = self._recover(problem)
            notices += [problem.message, what_now]
        for key, value in document.items():
            try:
                good[key] = self._checked(key, value)
            except ProblemError as problem:
                notices.append(problem.message)
        good["people"], twice = _each_once(good.get("people", ()))
        notices += [Message("setting-person-twice", name=person.name) for person in twice]
        return replace(Settings(), **good), notices

    def peek_language(self) -> str:
        """Read only the language, without reporting a problem or moving a damaged file."""
        try:
            return str(self._checked("language", _read_document(self._path)[0].get("language")))
        except ProblemError:
            return "auto"

    def _recover(self, problem: ProblemError) -> tuple[dict[str, Any], Message]:
        """Set an unparsable file aside and use the last good copy, or else stop writing."""
        if problem.message.key in ("file-not-toml", "file-too-deep"):
            with suppress(ProblemError):
                self._home.claim()
                kept = keep_aside(self._path).name
                last_good: dict[str, Any] = {}
                with suppress(ProblemError):
                    last_good, _ = _read_document(self._last_good)
                    write_atomically(self._path, read_text(self._last_good, _MAX_BYTES))
                return last_good, Message("settings-kept-aside", file=kept, good=len(last_good))
        self._may_write = False
        return {}, Message("settings-not-kept")

    def _checked(self, key: str, value: object) -> Any:
        if key not in Settings.__annotations__:
            raise ProblemError("setting-unknown", key=key[:40])
        if key in RANGES:
            if isinstance(value, str) and value.strip().isdecimal() and len(value) < 20:
                value = int(value)
            if type(value) is int and value in RANGES[key]:
                return value
            raise ProblemError("setting-range", key=key, least=RANGES[key][0], most=RANGES[key][-1])
        if key in self._choices:
            if isinstance(value, str) and value.strip().lower() in self._choices[key]:
                return value.strip().lower()
            raise ProblemError("setting-choice", key=key, allowed=", ".join(self._choices[key]))
        if key == "keys":
            return _checked_keys(value)
        if key == "people":
            return _checked_people(value)
        if isinstance(getattr(Settings(), key), bool):
            if isinstance(value, bool):
                return value
            raise ProblemError("setting-choice", key=key, allowed="true, false")
        most = MAX_NAME_LENGTH if key == "name" else 500
        if key == "name" and isinstance(value, str):
            value = _tidy_name(value)
        if isinstance(value, str) and len(value) <= most:
            return value
        raise ProblemError("setting-text", key=key, most=most)

    def write(self, settings: Settings) -> None:
        if self._may_write:
            self._home.claim()
            text = tomli_w.dumps({"version": VERSION, **asdict(settings)})
            if self._has_unread_parts and self._path.exists():
                keep_aside(self._path)
            self._has_unread_parts = False
            # The last good copy holds only what the game wrote, never a hand-edited file.
            for path in (self._path, self._last_good):
                write_atomically(path, text)
            self._home.remember(self._path, text)


def _read_document(path: Path) -> tuple[dict[str, Any], list[int]]:
    """What it says, and the lines that could not be understood."""
    try:
        found, bad_lines = parse_edited(read_text(path, _MAX_BYTES), path)
    except ProblemError as problem:
        if is_missing_file(problem):
            return {}, []
        raise
    document = {key.lower().replace("-", "_"): value for key, value in found.items()}
    version = document.pop("version", VERSION)
    if isinstance(version, int) and version > VERSION:
        raise ProblemError("file-too-new", file=path.name)
    return document, bad_lines


def _tidy_name(name: str) -> str:
    """As it would be if typed in the game, unless normalising it makes it too long to store."""
    tidy = one_line(name)
    return tidy if len(tidy) <= MAX_NAME_LENGTH else name


def _each_once(people: tuple[Person, ...]) -> tuple[tuple[Person, ...], list[Person]]:
    """The people, and those left out because they would share another's profile."""
    first: dict[str, Person] = {}
    twice = [each for each in people if first.setdefault(same_name(each.name), each) is not each]
    return tuple(first.values()), twice


def _checked_people(value: object) -> tuple[Person, ...]:
    with suppress(AttributeError, LookupError, TypeError):
        if isinstance(value, list) and len(value) <= MAX_SEATS:
            tables = [{key.lower(): text.strip() for key, text in each.items()} for each in value]
            people = tuple(
                Person(_tidy_name(t["name"]), t.get("cards", "both").lower()) for t in tables
            )
            if all(
                0 < len(person.name) <= MAX_NAME_LENGTH and person.cards in get_args(CardDelivery)
                for person in people
            ):
                return people
    allowed = ", ".join(get_args(CardDelivery))
    raise ProblemError("setting-people", most=MAX_SEATS, length=MAX_NAME_LENGTH, allowed=allowed)


def _checked_keys(value: object) -> dict[str, tuple[str, ...]]:
    if isinstance(value, dict):
        lists = {name: [keys] if isinstance(keys, str) else keys for name, keys in value.items()}
        if all(isinstance(v, list) and all(isinstance(k, str) for k in v) for v in lists.values()):
            return {name.lower(): tuple(key.lower() for key in v) for name, v in lists.items()}
    raise ProblemError("setting-keys")
