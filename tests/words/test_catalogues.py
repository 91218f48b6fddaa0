import re
import shutil
from dataclasses import FrozenInstanceError

import pytest
from fluent.syntax import FluentParser, ast

from game.narration.cues import Cue
from game.poker.actions import Rule
from game.poker.cards import parse_cards
from game.poker.ranking import best_hand
from game.ui.commands import Command
from game.words import catalogue, message_sources
from game.words.catalogue import (
    Words,
    available_languages,
    catalogue_folder,
    catalogue_text,
    resolve_language,
)
from game.words.naming import hand_name
from tests.support import ROOT

OTHER_LANGUAGES = [language for language in available_languages() if language != "en"]
# Poker's and computing's international words, file keywords, and words that only look English.
SHARED_WORDS = ROOT / "tests" / "words" / "shared_words"
# Values that the code passes beside another, and that English may have no use for.
GIVEN_WITH = {
    "name": {"who"},
    "move": {"who"},
    "one": {"rank"},
    "many": {"rank"},
    "last": {"initial"},
    "callers": {"caller"},
}


def messages(language):
    body = FluentParser(with_spans=False).parse(catalogue_text(language)).body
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
    """Return a language's messages, less the helpers that only its other messages use."""
    entries = messages(language)
    referenced = {r.id.name for e in entries.values() for r in nodes(e, ast.MessageReference)}
    source = "".join(path.read_text("utf-8") for path in (ROOT / "game").rglob("*.py"))
    asked = set(re.findall(r'(?:words\(\s*|key = )"([\w-]+)"', source))
    optional = {key for key in entries if key.startswith("respell")}
    return {k: e for k, e in entries.items() if k in asked or k not in referenced | optional}


def vocabulary(entries):
    texts = (t.value for e in entries for t in nodes(e, ast.TextElement))
    return set(re.findall(r"[^\W\d]+", " ".join(texts).lower()))


def variables(entries, key):
    """The values that a message needs, with those of the messages that it refers to."""
    used = {r.id.name for r in nodes(entries[key], ast.MessageReference)} & entries.keys()
    own = {v.id.name for v in nodes(entries[key], ast.VariableReference)}
    return own.union(*(variables(entries, other) for other in used))


@pytest.mark.parametrize("language", available_languages())
def test_every_reference_leads_somewhere(language):
    """This covers every branch of a message, which formatting it once does not."""
    resource = FluentParser().parse(catalogue_text(language))
    for defining, referring in ((ast.Message, ast.MessageReference), (ast.Term, ast.TermReference)):
        entries = nodes(resource, defining)
        defined = [(e.id.name, None) for e in entries]
        assert len(defined) == len(set(defined))
        defined += [(e.id.name, attribute.id.name) for e in entries for attribute in e.attributes]
        used = {(r.id.name, r.attribute and r.attribute.name) for r in nodes(resource, referring)}
        assert used - set(defined) == set()


@pytest.mark.parametrize("language", OTHER_LANGUAGES)
def test_a_translation_uses_only_the_values_that_it_is_given(language):
    english, translated = messages("en"), messages(language)
    for key in public(language).keys() & english.keys():
        given = variables(english, key)
        given |= {extra for name in given for extra in GIVEN_WITH.get(name, ())}
        assert variables(translated, key) - given == set(), key


@pytest.mark.parametrize("language", OTHER_LANGUAGES)
def test_no_message_is_missing(language):
    assert public(language).keys() - messages("en").keys() == set()
    assert public("en").keys() - messages(language).keys() == set()


@pytest.mark.parametrize("language", OTHER_LANGUAGES)
def test_no_english_is_left_over(language):
    def spoken(code):
        return vocabulary(e for key, e in messages(code).items() if not key.startswith("respell"))

    shared = (SHARED_WORDS / f"{language}.txt").read_text("utf-8").split()
    left_over = (spoken(language) & spoken("en")) - set(shared)
    assert sorted(left_over) == []


@pytest.mark.parametrize("language", available_languages())
def test_every_key_that_the_code_names_exists(language):
    source = "".join(path.read_text("utf-8") for path in (ROOT / "game").rglob("*.py"))
    named = set(re.findall(r'(?:words|Message|ProblemError|failure)\(\s*"([\w-]+)"', source))
    named |= {f"command-{command.value}" for command in Command}
    named |= {f"cue-{cue.value}" for cue in Cue} | {rule.value for rule in Rule}
    assert len(named) > 200
    assert named - messages(language).keys() == set()


@pytest.mark.parametrize("language", available_languages())
@pytest.mark.slow
def test_every_message_formats_at_every_verbosity(language):
    entries = messages(language)
    names = {v.id.name for e in entries.values() for v in nodes(e, ast.VariableReference)}
    without_fallback = catalogue._Catalogue(language)
    for verbosity in ("brief", "normal", "full"):
        for key in entries:
            assert "{" not in without_fallback.format(key, verbosity, dict.fromkeys(names, 3))


def test_italian_avoids_what_is_ambiguous_or_misread():
    spoken = vocabulary(messages("it").values())
    assert not spoken & {"passa", "fiches", "raise", "eliminato", "eliminata"}


@pytest.mark.parametrize(
    ("cards", "english", "italian"),
    [
        ("9cTdJhQsKd", "a straight to the king", "scala al re"),
        ("8cTdJhQs9d", "a straight to the queen", "scala alla donna"),
        ("AcTdJhQsKd", "a straight to the ace", "scala all'asso"),
        ("4c5d6h7s8d", "a straight to the eight", "scala all'otto"),
        ("Ac2d3h4s5d", "a straight to the five", "scala al cinque"),
        ("AcAd8h8s5d", "two pair, aces and eights", "doppia coppia, assi e otto"),
        ("QcQdQh8s5d", "three queens", "tris di donne"),
        ("TcTdTh6s6d", "a full house, tens full of sixes", "full di dieci e sei"),
        ("AcAdAhAs6d", "four aces", "poker d'assi"),
        ("AsKsQsJsTs", "a royal flush", "scala reale"),
    ],
)
def test_hand_names(cards, english, italian):
    hand = best_hand(parse_cards(cards))
    assert [hand_name(Words(code), hand) for code in ("en", "it")] == [english, italian]


@pytest.mark.parametrize(
    ("tag", "language"),
    [
        *((tag, "it") for tag in ("it_IT.UTF-8", "it_CH@euro", "it-IT", "IT", "it.UTF-8")),
        *((tag, "en") for tag in ("de_DE", "C", "", "_", "italian")),
    ],
)
def test_the_language_follows_the_system(tag, language, monkeypatch):
    monkeypatch.setattr("sys.platform", "linux")
    monkeypatch.setenv("LC_ALL", tag)
    assert resolve_language("auto") == language


@pytest.fixture
def edit_italian(tmp_path, monkeypatch):
    """Replaces a pattern in a private copy of the Italian catalogue, which has its own cache."""
    shutil.copytree(catalogue_folder("it").parent, tmp_path / "lang")
    monkeypatch.setattr("game.words.catalogue.ASSETS", tmp_path)
    monkeypatch.setattr(message_sources, "CACHE_FOLDER", tmp_path / "cache")

    def forget():
        catalogue._catalogue_for.cache_clear()
        catalogue._sentence.cache_clear()

    def edit(pattern, replacement):
        before = catalogue_text("it")
        for path in catalogue_folder("it").glob("*.ftl"):
            text = re.sub(pattern, replacement, path.read_text("utf-8"), flags=re.MULTILINE)
            path.write_text(text, "utf-8")
        assert catalogue_text("it") != before
        forget()

    yield edit
    forget()


@pytest.mark.parametrize(
    ("replacement", "guard"),
    [
        ("", test_no_message_is_missing),
        (
            "percent = { $valore } per cento",
            test_a_translation_uses_only_the_values_that_it_is_given,
        ),
        ("percent = { $value } { lost-helper }", test_every_reference_leads_somewhere),
        ("percent = { $value } { -lost-term }", test_every_reference_leads_somewhere),
        ("percent = { NOTHING($value) }", test_every_message_formats_at_every_verbosity),
        ("percent = { $value", test_no_message_is_missing),
    ],
)
@pytest.mark.slow
def test_a_broken_message_is_said_in_english_and_fails_a_test(edit_italian, replacement, guard):
    edit_italian(r"^percent = .*", replacement)
    assert Words("it")("percent", value=5) == "5 percent"
    assert Words("it")("language-name") == "Italiano"
    with pytest.raises((AssertionError, LookupError)):
        guard("it")


def test_a_message_that_english_lacks_too_is_an_error():
    with pytest.raises(LookupError, match="no-such-key"):
        Words("it")("no-such-key")


def test_terms_and_blank_lines_work(edit_italian):
    edit_italian(
        r"^percent = .*",
        "# A comment.\n-unit = per {-hundred}\n-hundred = cento\n"
        "percent =\n    {$value}\n\n    {-unit}\n    .brief = {$value}%",
    )
    assert Words("it")("percent", value=5) == "5\n\nper cento"
    assert Words("it", "brief")("percent", value=5) == "5%"


@pytest.mark.parametrize("replacement", ["gone-\\1 =", "\\1 = { lost-helper }"])
def test_table_talk_and_respellings_never_come_from_english(edit_italian, replacement):
    (catalogue_folder("en") / "respellings.ftl").write_text("respell-espeak = pot > pott\n")
    edit_italian(r"^(talk-ada-win|respell-espeak) =", replacement)
    english, italian = Words("en"), Words("it")
    assert english.optional_lines("talk-ada-win") and english.respellings("espeak")
    assert italian.optional_lines("talk-ada-win") == italian.respellings("espeak") == []


@pytest.mark.parametrize("language", ["de", "xx"])
def test_a_language_with_no_file_speaks_english_and_has_nothing_of_its_own(language):
    words = Words(language)
    assert (words("chips", chips=1), words.has("chips")) == ("1 chip", False)


def test_words_are_values():
    assert len({Words("it"), Words("it", "normal"), Words("it", "full"), Words("en")}) == 3
    with pytest.raises(FrozenInstanceError):
        Words("it").language = "en"


@pytest.mark.parametrize("value", [0, -0.04, 0.125, 2.675, 99.999, -12345.65, 1e-9])
@pytest.mark.parametrize("places", [0, 1, 2])
def test_decimals_round_as_python_does(value, places):
    expected = f"{value:.{places}f}"
    assert Words("en").decimal(value, places) == expected
    assert Words("it").decimal(value, places) == expected.replace(".", ",")


def test_the_cache_is_used_only_while_it_is_whole_and_current(tmp_path, monkeypatch):
    path, cache = tmp_path / "xx.ftl", tmp_path / "xx.ftl.cache"
    path.write_text("yes = si")
    monkeypatch.setattr(message_sources, "CACHE_FOLDER", tmp_path)
    parses, split = [], message_sources._split
    monkeypatch.setattr(message_sources, "_split", lambda text: parses.append(text) or split(text))

    def read():
        parses.clear()
        return message_sources.message_sources("xx", path.read_text())["yes"], bool(parses)

    assert [read(), read()] == [("yes = si", True), ("yes = si", False)]
    whole = cache.read_bytes()
    for damaged in (b"", b"\xff\x00", whole[:-3], whole.replace(b"si", b"no")):
        cache.write_bytes(damaged)
        assert [read(), read()] == [("yes = si", True), ("yes = si", False)]
    path.write_text("yes = ja")
    assert read() == ("yes = ja", True)
    monkeypatch.setattr("fluent.syntax.parser.__file__", __file__)  # another version of Fluent
    assert read() == ("yes = ja", True)
    monkeypatch.setattr(message_sources, "CACHE_FOLDER", path / "cannot be made")
    assert [read(), read()] == [("yes = ja", True)] * 2
