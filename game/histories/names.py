"""Shortens the machine-made names that anonymous tables give their players."""

import re
from itertools import count

_KEPT = 3  # A voice spells this many characters in under a second.
_HEXADECIMAL = re.compile(r"(?=.*[0-9])[0-9a-f-]{7,}", re.IGNORECASE)
_ENCODED = re.compile(r"[A-Za-z0-9+/=_-]{12,}")
_RUNS = re.compile(r"[A-Z]?[a-z]{2,}|[a-z]|[A-Z]+|[0-9]+")


def _is_code(name: str) -> bool:
    """Return whether a name looks machine-made: hexadecimal, or many short runs of characters."""
    if _ENCODED.fullmatch(name) and len(_RUNS.findall(name)) > max(7, len(name) // 3):
        return True
    return bool(_HEXADECIMAL.fullmatch(name)) and not re.fullmatch(
        r"[A-Z]?[a-z]{3,}[0-9]{1,4}", name
    )


def short_names(names: list[str]) -> list[str]:
    """Cut each machine-made name to its first few characters, keeping the names distinct."""
    shortened = list(names)
    for at, name in enumerate(names):
        if _is_code(name):
            start = re.sub(r"[\W_]", "", name)[:_KEPT].upper()
            taken = {other.casefold() for other in shortened}
            forms = (start if number == 1 else f"{start} {number}" for number in count(1))
            shortened[at] = next(form for form in forms if form.casefold() not in taken)
    return shortened
