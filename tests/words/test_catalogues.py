import re

import pytest
from fluent.syntax import FluentParser, ast

from game.poker.actions import Rule
from game.poker.cards import parse_cards
from game.poker.ranking import best_hand
from game.telling.cues import Cue
from game.ui.commands import Command
from game.words.catalogue import Words
from game.words.languages import available_languages, catalogue_path, resolve_language
from game.words.naming import hand_name
from tests.support import ROOT

OTHER_LANGUAGES = [language for language in available_languages() if language != "en"]
# Poker's and computing's international words, file keywords, and words that only look English.
SHARED_WORDS = {
    "it": {
        *("earshot", "hold", "em", "texas", "ada", "bruno", "all", "in", "flop", "jack", "full"),
        *("poker", "ante", "menu", "tutorial", "tab", "control", "audio", "mono", "volume", "file"),
        *("toml", "phh", "phhs", "json", "keys", "no", "a", "i", "o", "h", "come", "due", "decide"),
        *("re", "m", "so", "fine", "me"),
        *("bot", "asks", "qhqd", "oh", "per", "b", "c", "computer", "t", "d", "½", "¾"),
    }
}


def messages(language):
    body = FluentParser(with_spans=False).parse(catalogue_path(language).read_text("utf-8")).body
    assert not [entry for entry in body if isinstance(entry, ast.Junk)]
    return {entry.id.name: entry for entry in body if isinstance(entry, ast.Message)}


def nodes(entry, kind):
    found = []

    def visit(node):
        if isinstance(node, kind):
            found.append(node)
        for value in vars(node).values() if isinstance(node, ast.BaseNode) else ():
            for child in value if isinstance(value, list) else [value]:
                visit(child)

    visit(entry)
    return found


def public(language):
    """Without a language's own helpers: those that no code asks for."""
    entries = messages(language)
    referenced = {r.id.name for e in entries.values() for r in nodes(e, ast.MessageReference)}
    source = "".join(path.read_text("utf-8") for path in (ROOT / "game").rglob("*.py"))
    asked = set(re.findall(r'(?:words\(\s*|key = )"([\w-]+)"', source))
    optional = {key for key in entries if key.startswith("respell")}
    return {k: e for k, e in entries.items() if k in asked or k not in referenced | optional}


def vocabulary(entries):
    texts = (t.value for e in entries for t in nodes(e, ast.TextElement))
    return set(re.findall(r"[^\W\d]+", " ".join(texts).lower()))


@pytest.mark.parametrize("language", OTHER_LANGUAGES)
def test_no_message_is_missing(language):
    assert public(language).keys() - messages("en").keys() == set()
    assert public("en").keys() - messages(language).keys() == set()


@pytest.mark.parametrize("language", OTHER_LANGUAGES)
def test_no_english_is_left_over(language):
    def spoken(code):
        return vocabulary(e for key, e in messages(code).items() if not key.startswith("respell"))

    assert spoken(language) & spoken("en") <= SHARED_WORDS.get(language, set())


@pytest.mark.parametrize("language", available_languages())
def test_every_key_that_the_code_names_exists(language):
    source = "".join(path.read_text("utf-8") for path in (ROOT / "game").rglob("*.py"))
    named = set(re.findall(r'(?:words|Message|ProblemError|failure)\(\s*"([\w-]+)"', source))
    named |= {f"command-{command.value}" for command in Command}
    named |= {f"cue-{cue.value}" for cue in Cue} | {rule.value for rule in Rule}
    assert len(named) > 200
    assert named - messages(language).keys() == set()


@pytest.mark.parametrize("language", available_languages())
def test_every_message_formats_at_every_verbosity(language):
    entries = messages(language)
    variables = {v.id.name for e in entries.values() for v in nodes(e, ast.VariableReference)}
    for verbosity in ("brief", "normal", "full"):
        words = Words(language, verbosity)
        for key in entries:
            assert "{" not in words(key, **dict.fromkeys(variables, 3))


def test_italian_avoids_what_is_ambiguous_or_misread():
    spoken = vocabulary(messages("it").values())
    assert not spoken & {"passa", "fiches", "raise", "river", "eliminato", "eliminata"}


@pytest.mark.parametrize(
    ("cards", "english", "italian"),
    [
        ("9cTdJhQsKd", "a straight to the king", "scala al re"),
        ("8cTdJhQs9d", "a straight to the queen", "scala alla regina"),
        ("AcTdJhQsKd", "a straight to the ace", "scala all'asso"),
        ("4c5d6h7s8d", "a straight to the eight", "scala all'otto"),
        ("Ac2d3h4s5d", "a straight to the five", "scala al cinque"),
        ("AcAd8h8s5d", "two pair, aces and eights", "doppia coppia, assi e otto"),
        ("QcQdQh8s5d", "three queens", "tris di regine"),
        ("TcTdTh6s6d", "a full house, tens full of sixes", "full di dieci e sei"),
        ("AcAdAhAs6d", "four aces", "poker d'assi"),
        ("AsKsQsJsTs", "a royal flush", "scala reale"),
    ],
)
def test_hand_names(cards, english, italian):
    hand = best_hand(parse_cards(cards))
    assert [hand_name(Words(code), hand) for code in ("en", "it")] == [english, italian]


@pytest.mark.parametrize(("tag", "language"), [("it_IT.UTF-8", "it"), ("de_DE", "en"), ("C", "en")])
def test_the_language_follows_the_system(tag, language, monkeypatch):
    monkeypatch.setattr("sys.platform", "linux")
    monkeypatch.setenv("LC_ALL", tag)
    assert resolve_language("auto") == language
