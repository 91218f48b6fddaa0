"""Reads and writes settings.toml. People may edit it, so a bad value loses only that setting."""

from collections.abc import Collection, Mapping
from contextlib import suppress
from dataclasses import asdict, dataclass, field, replace
from functools import partial
from pathlib import Path
from typing import Any, get_args

import tomli_w

from game.base.messages import Message, ProblemError
from game.base.plain_text import one_line
from game.poker.limits import MAX_SEATS, CardDelivery
from game.storage.backlog import Write
from game.storage.edited_toml import parse_edited
from game.storage.files import (
    MAX_BYTES,
    name_for_damaged,
    read_text,
    read_text_if_there,
    write_atomically,
)
from game.storage.home import Home
from game.storage.migrations import upgrade_settings
from game.storage.own_levels import parse_levels
from game.storage.settings import CHOICES, MAX_NAME_LENGTH, RANGES, Person, Settings, same_name

VERSION = 5
_LINES_NAMED = 5
# This line tells a file that was cut off from one whose last setting was deleted on purpose.
_LAST_LINE = "\n# End of settings.\n"

Keys = Mapping[str, tuple[str, ...]]


@dataclass(slots=True)
class _Reading:
    values: dict[str, Any] = field(default_factory=dict)
    problems: list[Message] = field(default_factory=list)
    is_damaged: bool = False  # Nothing in it could be used.
    is_cut_off: bool = False
    is_incomplete: bool = False  # Some line could not be understood, so any setting may be missing.
    refused: set[str] = field(default_factory=set)  # These settings had a bad value.


class SettingsFile:
    def __init__(self, home: Home, languages: Collection[str]) -> None:
        self._home, self._path = home, home.path / "settings.toml"
        self._last_good = home.path / "settings.previous"
        self._choices = {**CHOICES, "language": ("auto", *languages)}
        self._known = Settings()  # This copy of the game last read or wrote these.
        self._may_write = True

    def read(self) -> tuple[Settings, list[Message]]:
        """Return the settings, and what the player should be told about them."""
        try:
            reading = self._read_mended()
        except ProblemError as problem:
            self._may_write = problem.message.key != "file-too-new"
            values = self._read_last_good() if self._may_write else {}
            self._known = replace(Settings(), **values)
            notices = [] if self._may_write else [Message("settings-not-kept")]
            return self._known, [problem.message, *notices]
        self._known = replace(Settings(), **reading.values)
        if reading.is_damaged or reading.is_cut_off:
            with suppress(ProblemError):  # The next write sets the file aside, if this cannot.
                aside = name_for_damaged(self._path)
                self._write_changes(self._known)
                good = len(reading.values)
                reading.problems.append(Message("settings-kept-aside", file=aside.name, good=good))
        return self._known, reading.problems

    def peek_language(self) -> str:
        """Read only the language, without reporting a problem or moving a damaged file."""
        try:
            return str(self._read_mended().values.get("language", "auto"))
        except ProblemError:
            return "auto"

    def write(self, settings: Settings) -> None:
        if self._may_write:
            self._home.backlog.write(self._path, Write(partial(self._write_changes, settings)))

    def _write_changes(self, settings: Settings) -> None:
        """Write only the changed settings, since an editor or another copy may have set others."""
        self._home.claim()
        reading = self._read_mended()
        stored = replace(Settings(), **reading.values) if reading.values else self._known
        changes = {
            name: getattr(settings, name)
            for name in Settings.__annotations__
            if getattr(settings, name) != getattr(self._known, name)
        }
        changes["keys"] = _with_changed_keys(stored.keys, self._known.keys, settings.keys)
        text = (
            tomli_w.dumps({"version": VERSION, **asdict(replace(stored, **changes))}) + _LAST_LINE
        )
        # The last good copy holds only what the game wrote, never a hand-edited file.
        write_atomically(self._last_good, text)
        aside = name_for_damaged(self._path) if reading.problems else None
        write_atomically(self._path, text, keep_last_as=aside)
        self._home.remember(self._path, text)
        self._known = settings

    def _read_mended(self) -> _Reading:
        """Read the file, and take whatever it has lost from the last good copy."""
        text = read_text_if_there(self._path, MAX_BYTES)
        if text is None:  # Deleting the file is the way back to the standard settings.
            return _Reading()
        whole = None
        with suppress(ProblemError):
            whole = _completed(text, read_text(self._last_good, MAX_BYTES))
        last_good = self._read_last_good()
        reading = self._parse(whole or text, self._path, last_good)
        if whole:
            reading.is_cut_off = True
            reading.problems.insert(0, Message("settings-cut-off"))
        if reading.problems:
            self._fill_gaps(reading, last_good)
        return reading

    def _fill_gaps(self, reading: _Reading, last_good: dict[str, Any]) -> None:
        is_any_missing = reading.is_damaged or reading.is_incomplete
        for name, value in last_good.items():
            if name == "keys" and (is_any_missing or name in reading.refused):
                reading.values[name] = value | reading.values.get(name, {})
            elif is_any_missing or name in reading.refused:
                reading.values.setdefault(name, value)

    def _read_last_good(self) -> dict[str, Any]:
        try:
            text = read_text(self._last_good, MAX_BYTES)
            return self._parse(text, self._last_good, {}).values
        except ProblemError:
            return {}

    def _parse(self, text: str, path: Path, last_good: dict[str, Any]) -> _Reading:
        """Parse and check the text. Raises ProblemError only for a file from a newer release."""
        try:
            found, bad_lines = parse_edited(text, path, asdict(Settings()) | last_good)
        except ProblemError as problem:
            return _Reading(problems=[problem.message], is_damaged=True)
        document = {_setting_name(key): value for key, value in found.items()}
        version = document.pop("version", VERSION)
        if isinstance(version, int) and version > VERSION:
            raise ProblemError("file-too-new", file=path.name)
        if isinstance(version, int):
            document = upgrade_settings(document, version)
        reading = _Reading(is_incomplete=bool(bad_lines))
        reading.problems = [Message("setting-line", line=at) for at in bad_lines[:_LINES_NAMED]]
        document |= self._take_misplaced(document)
        for name, value in document.items():
            if name == "keys" and isinstance(value, dict):
                value = _keep_key_lists(value, reading)
            try:
                reading.values[name] = self._checked(name, value)
            except ProblemError as problem:
                reading.problems.append(problem.message)
                reading.refused.add(name)
        if "people" in reading.values:
            reading.values["people"], twice = _without_repeats(reading.values["people"])
            reading.problems += [Message("setting-person-twice", name=each.name) for each in twice]
        return reading

    def _take_misplaced(self, document: dict[str, Any]) -> dict[str, Any]:
        """Remove and return the settings that were added at the end, under the last heading."""
        keys, people = document.get("keys"), document.get("people")
        last_person = people[-1] if isinstance(people, list) and people else None
        misplaced = {}
        if isinstance(last_person, dict):
            for key in [key for key in last_person if key.lower() not in ("name", "cards")]:
                misplaced[_setting_name(key)] = last_person.pop(key)
        if isinstance(keys, dict):
            for key in [key for key, value in keys.items() if self._is_setting(key, value)]:
                misplaced[_setting_name(key)] = keys.pop(key)
        return misplaced

    def _is_setting(self, key: str, value: object) -> bool:
        """Whether an entry under [keys] is a setting. Some commands share a setting's name."""
        name = _setting_name(key)
        if name not in Settings.__annotations__:
            return "_" in key  # No command has an underscore, so this is a misspelt setting.
        try:
            self._checked(name, value)
        except ProblemError:
            return not _is_key_list(value)
        return True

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
        if key == "own_levels" and isinstance(value, str):
            parse_levels(value)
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


def _setting_name(key: str) -> str:
    return key.lower().replace("-", "_")


def _completed(text: str, last_good: str) -> str | None:
    """If the text stops part of the way through the last good copy's lines, supply the rest."""
    text = text.rstrip("\0")
    *lines, last_line = text.split("\n") if text.strip() else [""]
    good_lines = last_good.split("\n")
    rest = "\n".join(good_lines[len(lines) :])
    names, good_names = (
        [line.partition("=")[0] for line in each[: len(lines)]] for each in (lines, good_lines)
    )
    if names == good_names and rest.startswith(last_line) and rest.strip() != last_line.strip():
        return "\n".join([*lines, rest])
    return None


def _with_changed_keys(stored: Keys, before: Keys, after: Keys) -> Keys:
    kept = {name: keys for name, keys in stored.items() if name in after or name not in before}
    return kept | {name: keys for name, keys in after.items() if keys != before.get(name)}


def _is_key_list(value: object) -> bool:
    keys = value if isinstance(value, list) else [value]
    return all(isinstance(key, str) for key in keys)


def _keep_key_lists(table: dict[str, Any], reading: _Reading) -> dict[str, Any]:
    """Remove and report each bad entry under [keys], and return the rest."""
    for name in [name for name, value in table.items() if not _is_key_list(value)]:
        reading.problems.append(Message("setting-bad-key", name=name[:40]))
        reading.refused.add("keys")
        del table[name]
    return table


def _tidy_name(name: str) -> str:
    """Normalise a name as if it were typed in the game, unless that makes it too long."""
    tidy = one_line(name)
    return tidy if len(tidy) <= MAX_NAME_LENGTH else name


def _without_repeats(people: tuple[Person, ...]) -> tuple[tuple[Person, ...], list[Person]]:
    """Return the people with different names, and those who repeat a name."""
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


def _checked_keys(value: object) -> Keys:
    if not isinstance(value, dict):
        raise ProblemError("setting-keys")
    lists = {name: [keys] if isinstance(keys, str) else keys for name, keys in value.items()}
    return {name.lower(): tuple(key.lower() for key in keys) for name, keys in lists.items()}
