"""Catalogues that a player has put in their folder, as lang/CODE/*.ftl."""

import re
from contextlib import suppress
from pathlib import Path

from game.base.messages import ProblemError
from game.storage.files import read_text

_CODE = re.compile("[a-z]{2,3}")
_LARGEST_FILE, _MOST_FILES = 1 << 20, 100


def own_catalogues(home: Path) -> dict[str, str]:
    """By language, all its text. What cannot be read is left out, and so is said in English."""
    texts: dict[str, list[str]] = {}
    with suppress(OSError):
        for path in sorted((home / "lang").glob("*/*.ftl"))[:_MOST_FILES]:
            if _CODE.fullmatch(code := path.parent.name.lower()):
                with suppress(ProblemError):
                    texts.setdefault(code, []).append(read_text(path, _LARGEST_FILE))
    return {code: "\n".join(parts) for code, parts in texts.items()}
