"""Pages that teach: the rules, the ranking of hands, the keys and the sounds."""

from collections.abc import Callable
from functools import partial

from game.poker.cards import parse_cards
from game.telling.cues import Cue
from game.ui.commands import PAD_BUTTONS, Command
from game.ui.core.app import App
from game.ui.core.menu import Item, Page, open_menu, prose_page
from game.words.key_names import key_name

RANKING_EXAMPLES = {
    "royal": "AsKsQsJsTs",
    "straight-flush": "9h8h7h6h5h",
    "quads": "QcQdQhQs4d",
    "full-house": "ThTsTd6c6h",
    "flush": "KdJd8d5d2d",
    "straight": "8s7h6d5c4s",
    "trips": "7c7d7sKh2c",
    "two-pair": "AhAc8d8s3h",
    "pair": "JsJhAd9c4s",
    "high-card": "AcQd9s5h3c",
}


def learn_page(app: App) -> Page:
    words = app.words
    items = [
        Item(words("learn-rules"), choose=open_menu(app, partial(prose_page, key="rules"))),
        Item(words("ranking-title"), choose=open_menu(app, ranking_page)),
        Item(words("keys-title"), choose=open_menu(app, _keys_page)),
        Item(words("pad-title"), choose=open_menu(app, _pad_page)),
        Item(words("sounds-title"), choose=open_menu(app, _sounds_page)),
    ]
    return Page(words("learn-title"), items)


def ranking_page(app: App) -> Page:
    words = app.words
    items = []
    for name, example in RANKING_EXAMPLES.items():
        heading, *lines = words(f"ranking-{name}").splitlines()
        items += [Item(heading, heading=True, cards=parse_cards(example)), *map(Item, lines)]
    return Page(words("ranking-title"), items, words("ranking-intro"), "prose")


def command_item(app: App, command: Command, choose: Callable[[], None] | None = None) -> Item:
    names = [key_name(app.words, key) for key in app.keymap.keys_for(command)]
    keys = app.words("either").join(names) or app.words("no-key")
    return Item(app.words(f"command-{command.value}"), keys, choose)


def _keys_page(app: App) -> Page:
    return Page(app.words("keys-title"), [command_item(app, command) for command in Command])


def _pad_page(app: App) -> Page:
    words = app.words
    items = [
        Item(words(f"command-{command.value}"), key_name(words, button))
        for button, (command, _) in PAD_BUTTONS.items()
    ]
    return Page(words("pad-title"), items, words("pad-intro"))


def _sounds_page(app: App) -> Page:
    words = app.words

    def demonstration(key: str, cue: Cue, pan: float = 0.0) -> Item:
        return Item(words(key), demonstrate=lambda: app.cue(cue, pan))

    items = [demonstration(f"cue-{cue.value}", cue) for cue in Cue]
    items += [
        demonstration("cue-left", Cue.KNOCK, -0.95),
        demonstration("cue-right", Cue.KNOCK, 0.95),
    ]
    return Page(words("sounds-title"), items, words("sounds-intro"))
