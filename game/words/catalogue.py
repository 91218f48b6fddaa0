"""Loads a language's sentences from its Fluent files, and chooses the language."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from functools import cache, lru_cache
from pathlib import Path

from babel import localedata, negotiate_locale
from babel.numbers import format_decimal
from fluent.runtime import FluentBundle
from fluent.runtime.types import fluent_number
from fluent.syntax import FluentParser

from game.base.installation import system_tags
from game.base.messages import Message
from game.base.resources import ASSETS
from game.words.message_sources import message_sources

DEFAULT_LANGUAGE = "en"
OWN_CATALOGUES: dict[str, str] = {}  # These are the player's own catalogues, by language.


def catalogue_folder(language: str) -> Path:
    return ASSETS / "lang" / language


def catalogue_text(language: str) -> str:
    """Return all of a language's files joined, since their messages may refer to each other."""
    files = sorted(catalogue_folder(language).glob("*.ftl"))
    texts = [path.read_text(encoding="utf-8") for path in files]
    # The player's text comes last, since a later message replaces an earlier one.
    if language in OWN_CATALOGUES:
        texts = [*(texts or [f"language-name = {language}"]), OWN_CATALOGUES[language]]
    return "\n".join(texts)


def available_languages() -> list[str]:
    shipped = (path.name for path in (ASSETS / "lang").iterdir() if path.is_dir())
    return sorted({*shipped, *OWN_CATALOGUES})


def resolve_language(choice: str) -> str:
    """Return the chosen language or, for "auto", the system's first one that the game has."""
    if choice != "auto":
        return choice
    preferred = [tag.partition(".")[0].replace("-", "_").lower() for tag in system_tags()]
    return negotiate_locale(preferred, available_languages(), aliases={}) or DEFAULT_LANGUAGE


_GROUP_DIGITS_FROM = 10_000
_SENTENCES_CACHED = 4000
_LEVELS = {"terse": ("terse", "brief")}  # the attributes to try, in order


class _Catalogue:
    """The messages of one language. A language with no file has none."""

    def __init__(self, language: str) -> None:
        text = catalogue_text(language)
        self.language = language
        self.locale = language if localedata.exists(language) else DEFAULT_LANGUAGE
        self.sources = message_sources(language, text) if text else {}
        self._bundle = FluentBundle([self.locale], use_isolating=False)
        self._parsed: set[str] = set()

    def format(self, key: str, verbosity: str, values: Mapping[str, int | str]) -> str:
        """Format a message. Raise LookupError if it, or anything that it needs, is missing."""
        if key not in self.sources:
            raise LookupError(f"{self.language}: {key}: no such message")
        if key not in self._parsed:
            self._bundle.add_resource(FluentParser(with_spans=False).parse(self.sources[key]))
            self._parsed.add(key)
        message = self._bundle.get_message(key)
        levels = (
            level for level in _LEVELS.get(verbosity, (verbosity,)) if level in message.attributes
        )
        pattern = message.attributes.get(next(levels, ""), message.value)
        if pattern is None:
            raise LookupError(f"{self.language}: {key}: no text at verbosity {verbosity}")
        arguments = {
            name: fluent_number(value, useGrouping=False)
            if isinstance(value, int) and abs(value) < _GROUP_DIGITS_FROM
            else value
            for name, value in values.items()
        }
        text, errors = self._bundle.format_pattern(pattern, arguments)
        if errors:
            raise LookupError(f"{self.language}: {key}: {errors[0]}")
        # eSpeak would misread this French separator of thousands.
        return str(text).replace("\u202f", " ")


_catalogue_for = cache(_Catalogue)


@lru_cache(maxsize=_SENTENCES_CACHED)
def _sentence(language: str, verbosity: str, key: str, /, **values: int | str) -> str:
    # Fluent's own fallback, FluentLocalization, reads no attributes and ignores format errors.
    try:
        return _catalogue_for(language).format(key, verbosity, values)
    except LookupError:
        if language == DEFAULT_LANGUAGE:
            raise
        return _catalogue_for(DEFAULT_LANGUAGE).format(key, verbosity, values)


@lru_cache(maxsize=256)
def _grouped(locale: str, value: int) -> str:
    return format_decimal(value, locale=locale).replace("\u202f", " ")


def use_own_catalogues(texts: Mapping[str, str]) -> None:
    """Install the player's catalogues. English is the fallback, so it cannot be replaced."""
    texts = {language: text for language, text in texts.items() if language != DEFAULT_LANGUAGE}
    if texts != OWN_CATALOGUES:
        OWN_CATALOGUES.clear()
        OWN_CATALOGUES.update(texts)
        _catalogue_for.cache_clear()
        _sentence.cache_clear()


@dataclass(frozen=True, slots=True)
class Words:
    """Call it with a message's key and values to get a sentence.

    A message's ``.terse``, ``.brief`` or ``.full`` attribute replaces it at that verbosity, and
    ``.brief`` stands in for a missing ``.terse``. A message that is missing or fails to format is
    taken from English; if that fails too, LookupError is raised.
    """

    language: str
    verbosity: str = "normal"

    def __call__(self, key: str, /, **values: int | str) -> str:
        return _sentence(self.language, self.verbosity, key, **values)

    @property
    def is_brief(self) -> bool:
        return self.verbosity in ("terse", "brief")

    def say(self, message: Message) -> str:
        values = {
            name: self.say(value) if isinstance(value, Message) else value
            for name, value in message.values.items()
        }
        return self(message.key, **values)

    def number(self, value: int) -> str:
        return self("number", value=value)

    def score(self, value: int) -> str:
        """Return a number with its thousands always marked, to stand among larger ones."""
        return _grouped(_catalogue_for(self.language).locale, value)

    def decimal(self, value: float, places: int) -> str:
        # Babel rounds the float's shortest spelling, and round() its exact value, as --json does.
        locale = _catalogue_for(self.language).locale
        return format_decimal(round(value, places), f"0.{'0' * places}".rstrip("."), locale)

    def has(self, key: str) -> bool:
        """Return whether this language has the message, without falling back on English."""
        return key in _catalogue_for(self.language).sources

    def can_say(self, key: str, values: Mapping[str, int | str]) -> bool:
        """Return whether this language alone can format the message at every verbosity."""
        try:
            for verbosity in ("terse", "normal", "full"):
                _catalogue_for(self.language).format(key, verbosity, values)
        except LookupError:
            return False
        return True

    def keys_from(self, prefix: str) -> list[str]:
        """Return the message keys that begin with this prefix."""
        return [key for key in _catalogue_for(DEFAULT_LANGUAGE).sources if key.startswith(prefix)]

    def optional_lines(self, key: str, /, **values: int | str) -> list[str]:
        """Return a message's lines, or none if this language lacks it. English is never used."""
        try:
            text = _catalogue_for(self.language).format(key, self.verbosity, values)
        except LookupError:
            return []
        return [line for line in text.splitlines() if line]

    def join(self, items: Sequence[str]) -> str:
        if len(items) < 2:
            return "".join(items)
        return self(
            "list", most=", ".join(items[:-1]), last=items[-1], initial=items[-1][:1].lower()
        )

    def labelled(self, label: str, value: str) -> str:
        if value and label.endswith(("?", "!")):  # A colon cannot follow these.
            return f"{label} {capitalised(value)}"
        return self("labelled", label=label, value=value) if value else label

    def respellings(self, engine: str) -> list[tuple[str, str]]:
        """Return pairs of a written word and the text to give this speech engine instead."""
        pairs = (line.partition(" > ") for line in self.optional_lines(f"respell-{engine}"))
        return [(written, spoken) for written, _, spoken in pairs]


def capitalised(text: str) -> str:
    return text[:1].upper() + text[1:]


def sentences(parts: Iterable[str]) -> str:
    """Join the parts that are not empty, giving each a capital letter."""
    return " ".join(capitalised(part) for part in parts if part)


def key_name(words: Words, key: str) -> str:
    *modifiers, base = key.split("+") if len(key) > 1 else [key]
    named = (*modifiers, "question" if base == "?" else base)
    parts = (words("key-name", key=part, plain=part.upper()) for part in named)
    return " ".join(parts)
