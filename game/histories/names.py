"""Short forms for the codes that some histories hold in place of names."""

import re
from itertools import count

_KEPT = 3  # characters, which a voice spells in under a second
_HEXADECIMAL = re.compile(r"(?=.*[0-9])[0-9a-f-]{7,}", re.IGNORECASE)
_ENCODED = re.compile(r"[A-Za-z0-9+/=_-]{12,}")
_RUNS = re.compile(r"[A-Z]?[a-z]{2,}|[a-z]|[A-Z]+|[0-9]+")


def _is_code(name: str) -> bool:
    """A chosen name is a few words and numbers, but a code is many short runs of each."""
    if _ENCODED.fullmatch(name) and len(_RUNS.findall(name)) > max(7, len(name) // 3):
        return True
    return bool(_HEXADECIMAL.fullmatch(name)) and not re.fullmatch(
        r"[A-Z]?[a-z]{3,}[0-9]{1,4}", name
    )


def short_names(names: list[str]) -> list[str]:
    """A code is cut to its first few characters, so it is the same from hand to hand."""
    shortened = list(names)
    for at, name in enumerate(names):
        if _is_code(name):
            start = re.sub(r"[\W_]", "", name)[:_KEPT].upper()
            taken = {other.casefold() for other in shortened}
            forms = (start if number == 1 else f"{start} {number}" for number in count(1))
            shortened[at] = next(form for form in forms if form.casefold() not in taken)
    return shortened
