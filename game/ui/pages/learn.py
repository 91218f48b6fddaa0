"""Pages that teach: the rules, the ranking of hands, the glossary and the manual."""

from game.base.messages import Message, ProblemError
from game.narration.cues import Cue
from game.poker.cards import parse_cards
from game.ui.core.jobs import Jobs
from game.ui.core.menu import Item, Page, prose_page, submenu
from game.ui.core.preferences import Preferences
from game.ui.core.screen import Screen, Ui
from game.ui.core.waiting import Waiting
from game.ui.models.figures import Term
from game.ui.pages.keys import keys_page, pad_page
from game.words.catalogue import Words
from game.words.glossary import entries
from game.words.naming import card_names


def glossary_page(words: Words) -> Page:
    items = [Item(term, detail=meaning, figure=Term(term)) for term, meaning in entries(words)]
    return Page(words("glossary-title"), items, words("glossary-intro"))


def manual_item(ui: Ui, jobs: Jobs) -> Item:
    words = ui.prefs.words

    def tell(outcome: Message | ProblemError) -> None:
        ui.screens.dismiss()
        message = outcome.message if isinstance(outcome, ProblemError) else outcome
        ui.announcer.say(ui.announcer.explain(message))

    def wait(ui: Ui) -> Screen:
        job = jobs.start(lambda _: ui.front.open_manual(words.language))
        return Waiting(ui, words("manual-opening"), job, tell)

    return Item(words("manual-item"), opens=wait, icon="arcade/book")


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
    """Return the Learn menu.

    ``first`` holds the tutorial and the school, which start games and so are not offered at a
    table.
    """
    prefs, words = ui.prefs, ui.prefs.words
    items = [
        *first,
        Item(words("learn-rules"), opens=submenu(prose_page, words, "rules"), icon="charms/scales"),
        Item(words("ranking-title"), opens=submenu(ranking_page, prefs), icon="feats/hand"),
        Item(words("glossary-title"), opens=submenu(glossary_page, words), icon="charms/magnifier"),
        Item(words("keys-title"), opens=submenu(keys_page, prefs), icon="menus/keyboard"),
        Item(words("pad-title"), opens=submenu(pad_page, prefs), icon="menus/pad"),
        Item(words("sounds-title"), opens=submenu(_sounds_page, prefs), icon="arcade/speaker"),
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
