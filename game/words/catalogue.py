"""One language's sentences, read from its Fluent file."""

import re
from collections.abc import Iterable, Sequence
from functools import cache

from fluent.runtime import FluentBundle, FluentResource
from fluent.runtime.types import fluent_number

from game.base.messages import Message
from game.words.languages import catalogue_path

_ENTRY = re.compile(r"^([a-z][\w-]*) *=.*(?:\n[ }].*)*", re.MULTILINE)
_REFERENCE = re.compile(r"\{ ([a-z][\w-]*)")
_GROUP_DIGITS_FROM = 10_000
_CACHE_SIZE = 4000


class _Catalogue:
    """Parsing the whole file would delay the first word, so each message waits to be needed."""

    def __init__(self, language: str) -> None:
        source = catalogue_path(language).read_text(encoding="utf-8")
        self.sources = {entry[1]: entry[0] for entry in _ENTRY.finditer(source)}
        self.bundle = FluentBundle([language], use_isolating=False)

    def load(self, key: str) -> None:
        if not self.bundle.has_message(key):
            self.bundle.add_resource(FluentResource(self.sources[key]))
            for reference in _REFERENCE.findall(self.sources[key]):
                self.load(reference)


_catalogue_for = cache(_Catalogue)


class Words:
    """Called with a key and values. A message's ``.brief`` or ``.full`` wins at that verbosity."""

    def __init__(self, language: str, verbosity: str = "normal") -> None:
        self.language = language
        self.verbosity = verbosity
        self._catalogue = _catalogue_for(language)
        self._cache: dict[tuple[object, ...], str] = {}

    def __call__(self, key: str, /, **values: int | str) -> str:
        signature = (key, *values.items())
        if signature not in self._cache:
            if len(self._cache) > _CACHE_SIZE:
                self._cache.clear()
            self._cache[signature] = self._format(key, values)
        return self._cache[signature]

    def _format(self, key: str, values: dict[str, int | str]) -> str:
        self._catalogue.load(key)
        bundle = self._catalogue.bundle
        message = bundle.get_message(key)
        pattern = message.attributes.get(self.verbosity, message.value)
        assert pattern is not None
        arguments = {
            name: fluent_number(value, useGrouping=False)
            if isinstance(value, int) and abs(value) < _GROUP_DIGITS_FROM
            else value
            for name, value in values.items()
        }
        text, errors = bundle.format_pattern(pattern, arguments)
        if errors:
            raise LookupError(f"{self.language}: {key}: {errors[0]}")
        return str(text)

    def say(self, message: Message) -> str:
        values = message.values.items()
        return self(
            message.key, **{n: self.say(v) if isinstance(v, Message) else v for n, v in values}
        )

    def number(self, value: int) -> str:
        return self("number", value=value)

    def decimal(self, value: float, places: int) -> str:
        return f"{value:.{places}f}".replace(".", self("decimal-mark"))

    def has(self, key: str) -> bool:
        return key in self._catalogue.sources

    def join(self, items: Sequence[str]) -> str:
        if len(items) < 2:
            return "".join(items)
        return self("list", most=", ".join(items[:-1]), last=items[-1])

    def respellings(self, engine: str) -> list[tuple[str, str]]:
        """Pairs of a written word and what to give this speech engine instead."""
        if not self.has(f"respell-{engine}"):
            return []
        pairs = (line.partition(" > ") for line in self(f"respell-{engine}").splitlines())
        return [(written, spoken) for written, _, spoken in pairs]


def capitalised(text: str) -> str:
    return text[:1].upper() + text[1:]


def sentences(parts: Iterable[str]) -> str:
    return " ".join(capitalised(part) for part in parts if part)
