"""Setting up a table."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from game.play.app import App
from game.play.entries import TextEntry
from game.play.menu import Item, Page
from game.play.raise_entry import parse_amount
from game.play.setting_items import choice, stepped, switch
from game.storage.settings import RANGES

_STACKS = (200, 500, 1000, 1500, 2000, 3000, 5000, 10_000, 50_000, 100_000, 1_000_000)
_LEVEL_LENGTHS = (3, 5, 8, 12, 20, 30)


def setup_page(app: App, start: Callable[[], None]) -> Page:
    words = app.words
    items = [
        Item(words("setup-start"), choose=start),
        stepped(app, "seats", RANGES["seats"], words.number),
        replace(stepped(app, "stack", _STACKS, words.number), choose=partial(_ask_stack, app)),
        stepped(app, "hands_per_level", _LEVEL_LENGTHS, lambda n: words("every-hands", hands=n)),
        switch(app, "antes"),
        choice(app, "level"),
        switch(app, "odds"),
        switch(app, "coach"),
    ]
    return Page(words("setup-title"), items)


def _ask_stack(app: App) -> None:
    allowed = RANGES["stack"]
    limits = app.words("stack-instructions", least=allowed[0], most=allowed[-1])

    def accept(text: str) -> str | None:
        chips = parse_amount(text) if text else app.settings.stack
        if chips is None or chips not in allowed:
            return limits
        app.change(stack=chips)
        return None

    app.open(TextEntry(app, app.words("setting-stack"), limits, 12, accept))
