"""Sentences for when no library is installed yet, or Fluent's may be the one that is missing."""

import re
import sys
from collections.abc import Sequence

from game.base.resources import ASSETS
from game.base.system_language import system_tags

PYTHON_COMMAND = "py" if sys.platform == "win32" else "python3"


class SetUpWords:
    """Reads set-up.ftl, whose messages are one line each and hold nothing but variables."""

    def __init__(self, argv: Sequence[str]) -> None:
        self._asked = re.findall(r"--lang[ =](\w+)", " ".join(argv))[-1:]

    def __call__(self, key: str, /, **values: object) -> str:
        codes = [re.split(r"[^a-z]", tag.lower())[0] for tag in (*self._asked, *system_tags())]
        chosen: dict[str, str] = next(filter(None, map(_messages, codes)), {})
        text = chosen.get(key) or _messages("en").get(key, key)
        return re.sub(r"\{ \$(\w+) \}", lambda name: str(values[name[1]]), text)


def _messages(language: str) -> dict[str, str]:
    try:
        text = (ASSETS / "lang" / language / "set-up.ftl").read_text("utf-8")
    except OSError:
        return {}
    return dict(re.findall(r"^([\w-]+) = (.*)$", text, re.MULTILINE))
