"""Which languages the game has, and which one the system asks for."""

from pathlib import Path

from babel import negotiate_locale

from game.base.resources import ASSETS
from game.base.system_language import system_tags

DEFAULT_LANGUAGE = "en"


def catalogue_folder(language: str) -> Path:
    return ASSETS / "lang" / language


def catalogue_text(language: str) -> str:
    """All of a language's files as one. A file holds a topic, and may refer to the others."""
    files = sorted(catalogue_folder(language).glob("*.ftl"))
    return "\n".join(path.read_text(encoding="utf-8") for path in files)


def available_languages() -> list[str]:
    return sorted(path.name for path in (ASSETS / "lang").iterdir() if path.is_dir())


def resolve_language(choice: str) -> str:
    """The chosen language or, for "auto", the system's first that the game has."""
    if choice != "auto":
        return choice
    preferred = [tag.partition(".")[0].replace("-", "_").lower() for tag in system_tags()]
    return negotiate_locale(preferred, available_languages(), aliases={}) or DEFAULT_LANGUAGE
