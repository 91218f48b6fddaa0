"""Menu items that each change one setting."""

from collections.abc import Callable, Sequence
from typing import Any

from game.storage.settings import CHOICES
from game.ui.core.menu import Item, next_value
from game.ui.core.preferences import Preferences


def stepped(
    prefs: Preferences,
    name: str,
    values: Sequence[Any],
    describe: Callable[[Any], str],
    with_it: Callable[[Any], dict[str, Any]] = lambda _: {},
) -> Item:
    """Return an item that steps the setting ``name`` through ``values``.

    ``with_it`` returns any other settings that must change to suit a new value.
    """
    current = getattr(prefs.settings, name)

    def adjust(direction: int) -> None:
        if type(current) is int:  # A value from the file may lie between two steps.
            higher = next((v for v in values if v > current), current if direction else values[0])
            lower = next((v for v in reversed(values) if v < current), current)
            chosen = lower if direction < 0 else higher
        else:
            chosen = next_value(values, current, direction)
        prefs.change(**{**with_it(chosen), name: chosen})

    return Item(prefs.words(f"setting-{name.replace('_', '-')}"), describe(current), adjust=adjust)


def switch(prefs: Preferences, name: str) -> Item:
    return stepped(prefs, name, (False, True), lambda on: prefs.words("on" if on else "off"))


def choice(prefs: Preferences, name: str) -> Item:
    key = f"value-{name.replace('_', '-')}"
    return stepped(prefs, name, CHOICES[name], lambda value: prefs.words(key, value=value))


def percentage(prefs: Preferences, name: str, values: Sequence[int]) -> Item:
    return stepped(prefs, name, values, lambda value: prefs.words("percent", value=value))
