"""The glossary. Its entries are the lines of one message, so each language has its own terms."""

import unicodedata

from game.ui.core.page import Item, Page
from game.ui.models.figures import Term
from game.words.catalogue import Words, capitalised


def entries(words: Words) -> list[tuple[str, str]]:
    """Each term and its meaning, in alphabetical order."""
    lines = (line.partition(": ") for line in words("glossary").splitlines())
    found = [(term, capitalised(meaning)) for term, _, meaning in lines]
    return sorted(found, key=lambda entry: _letters(entry[0]))


def _letters(term: str) -> str:
    """A dictionary takes no notice of accents, spaces or hyphens."""
    return "".join(filter(str.isalpha, unicodedata.normalize("NFD", term.casefold())))


def glossary_page(words: Words) -> Page:
    items = [Item(term, detail=meaning, figure=Term(term)) for term, meaning in entries(words)]
    return Page(words("glossary-title"), items, words("glossary-intro"))
