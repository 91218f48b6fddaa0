"""Pages that teach: the rules, the ranking of hands, the glossary, the keys and the sounds."""

from game.poker.cards import parse_cards
from game.telling.cues import Cue
from game.ui.core.jobs import Jobs
from game.ui.core.menu import submenu
from game.ui.core.page import Item, Page, prose_page
from game.ui.core.preferences import Preferences
from game.ui.core.screen import Ui
from game.ui.pages.glossary import glossary_page
from game.ui.pages.keys import keys_page, pad_page
from game.ui.pages.manual import manual_item
from game.words.naming import card_names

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


def learn_page(ui: Ui, jobs: Jobs, *first: Item) -> Page:
    """The tutorial and the school come ``first`` only away from a table, as they start games."""
    prefs, words = ui.prefs, ui.prefs.words
    items = [
        *first,
        Item(words("learn-rules"), opens=submenu(prose_page, words, "rules")),
        Item(words("ranking-title"), opens=submenu(ranking_page, prefs)),
        Item(words("glossary-title"), opens=submenu(glossary_page, words)),
        Item(words("keys-title"), opens=submenu(keys_page, prefs)),
        Item(words("pad-title"), opens=submenu(pad_page, prefs)),
        Item(words("sounds-title"), opens=submenu(_sounds_page, prefs)),
        manual_item(ui, jobs),
    ]
    return Page(words("learn-title"), items)


def ranking_page(prefs: Preferences) -> Page:
    words = prefs.words
    items = []
    for name, example in RANKING_EXAMPLES.items():
        heading, *lines = words(f"ranking-{name}").splitlines()
        cards = parse_cards(example)
        such_as = words("ranking-example", cards=card_names(words, cards))
        items += [Item(heading, heading=True, cards=cards, detail=such_as), *map(Item, lines)]
    return Page(words("ranking-title"), items, words("ranking-intro"), "prose")


def _sounds_page(prefs: Preferences) -> Page:
    words = prefs.words

    def demonstration(key: str, cue: Cue, pan: float = 0.0) -> Item:
        return Item(words(key), sound=(cue, pan))

    items = [demonstration(f"cue-{cue.value}", cue) for cue in Cue]
    items += [
        demonstration("cue-left", Cue.KNOCK, -0.95),
        demonstration("cue-right", Cue.KNOCK, 0.95),
    ]
    return Page(words("sounds-title"), items, words("sounds-intro"))
