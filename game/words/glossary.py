"""Reads the glossary, and finds in a sentence the terms that a beginner needs explained."""

import unicodedata
from collections.abc import Container

from game.words.catalogue import Words, capitalised


def entries(words: Words) -> list[tuple[str, str]]:
    """Return each glossary term and its meaning, in alphabetical order."""
    lines = (line.partition(": ") for line in words("glossary").splitlines())
    found = [(term, capitalised(meaning)) for term, _, meaning in lines]
    return sorted(found, key=lambda entry: _sort_key(entry[0]))


def _sort_key(term: str) -> str:
    """Return a sort key that ignores accents, spaces and hyphens, as a dictionary does."""
    return "".join(filter(str.isalpha, unicodedata.normalize("NFD", term.casefold())))


def jargon(words: Words) -> list[str]:
    return words("glossary-in-hints").split(", ")


def new_term_in(words: Words, text: str, known: Container[str]) -> str | None:
    """Return a term in the text that is not yet known. A longer term hides any that it contains."""
    text = text.casefold()
    for term in sorted(jargon(words), key=len, reverse=True):
        if term.casefold() in text and term not in known:
            return term
        text = text.replace(term.casefold(), "")
    return None


def definition(words: Words, term: str) -> str:
    return next(
        line for line in words("glossary").splitlines() if line.partition(":")[0].strip() == term
    )
