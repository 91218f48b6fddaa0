"""Names of keys and pad buttons."""

from game.words.catalogue import Words


def key_name(words: Words, key: str) -> str:
    *modifiers, base = key.split("+") if len(key) > 1 else [key]
    named = (*modifiers, "question" if base == "?" else base)
    parts = (words("key-name", key=part, plain=part.upper()) for part in named)
    return " ".join(parts)
