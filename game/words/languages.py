"""Which languages the game has, and which one the system asks for."""

from pathlib import Path

from babel import negotiate_locale

from game.base.resources import ASSETS
from game.base.system_language import system_tags

DEFAULT_LANGUAGE = "en"
OWN_CATALOGUES: dict[str, str] = {}  # the player's, by language


def catalogue_folder(language: str) -> Path:
    return ASSETS / "lang" / language


def catalogue_text(language: str) -> str:
    """All of a language's files as one. A file holds a topic, and may refer to the others."""
    files = sorted(catalogue_folder(language).glob("*.ftl"))
    texts = [path.read_text(encoding="utf-8") for path in files]
    if language in OWN_CATALOGUES:  # it comes last, since a later message replaces an earlier
        texts = [*(texts or [f"language-name = {language}"]), OWN_CATALOGUES[language]]
    return "\n".join(texts)


def available_languages() -> list[str]:
    shipped = (path.name for path in (ASSETS / "lang").iterdir() if path.is_dir())
    return sorted({*shipped, *OWN_CATALOGUES})


def resolve_language(choice: str) -> str:
    """The chosen language or, for "auto", the system's first that the game has."""
    if choice != "auto":
        return choice
    preferred = [tag.partition(".")[0].replace("-", "_").lower() for tag in system_tags()]
    return negotiate_locale(preferred, available_languages(), aliases={}) or DEFAULT_LANGUAGE
