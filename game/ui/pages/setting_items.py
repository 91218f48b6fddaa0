"""Menu items that each change one setting."""

from collections.abc import Callable, Sequence
from typing import Any

from game.storage.settings import CHOICES
from game.ui.core.app import App
from game.ui.core.menu import Item


def stepped(
    app: App,
    name: str,
    values: Sequence[Any],
    describe: Callable[[Any], str],
    with_it: Callable[[Any], dict[str, Any]] = lambda _: {},
) -> Item:
    """``with_it`` gives the other settings that must move to make room for a value."""
    current = getattr(app.settings, name)

    def adjust(direction: int) -> None:
        if type(current) is int:  # a value from the file may lie between two steps
            higher = next((v for v in values if v > current), current if direction else values[0])
            lower = next((v for v in reversed(values) if v < current), current)
            chosen = lower if direction < 0 else higher
        else:
            at = values.index(current) if current in values else 0
            chosen = values[(at + (direction or 1)) % len(values)]
        app.change(**{**with_it(chosen), name: chosen})

    return Item(app.words(f"setting-{name.replace('_', '-')}"), describe(current), adjust=adjust)


def switch(app: App, name: str) -> Item:
    return stepped(app, name, (False, True), lambda on: app.words("on" if on else "off"))


def choice(app: App, name: str) -> Item:
    key = f"value-{name.replace('_', '-')}"
    return stepped(app, name, CHOICES[name], lambda value: app.words(key, value=value))


def percentage(app: App, name: str, values: Sequence[int]) -> Item:
    return stepped(app, name, values, lambda value: app.words("percent", value=value))
