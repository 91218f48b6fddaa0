import re
import unicodedata

import pytest

from game.arcade.charms import CHARMS
from game.arcade.feats import FEATS
from game.words.catalogue import Words, available_languages, catalogue_folder
from game.words.glossary import entries
from tests.rigs.rig import Rig

# Messages that are nothing but a name for something. The glossary must have each as a term.
NAMES = (
    *("arcade-title", "circuit-title", "daily-title", "grade-title", "hot-seat-title"),
    *("cashier-title", "label-heat", "label-target", "label-award", "label-pot", "label-all-in"),
    *("setting-double", "setting-hole-kicker", "setting-pot-limit", "axis-bankroll"),
)
HANDS = (
    *("royal", "straight-flush", "quads", "full-house", "flush", "straight", "trips"),
    *("two-pair", "pair", "high-card"),
)
# Poker's words, whether or not the game uses them yet. Any that it does use must be explained.
JARGON = """
    ante, backdoor, bad beat, bankroll, barrel, blocker, bluff, board, bomb pot, bottom pair,
    button, buy-in, check-raise, connected, continuation bet, cooler, counterfeit, cutoff,
    draw, early position, equity, flop, flush draw, gutshot, heads-up, hijack, hole card,
    implied odds, kicker, knockout, late blind, late position, leak, limp, main pot, middle pair,
    muck, no-limit, nuts, offsuit, open-ended, overbet, overcard, overpair, pocket pair, pot odds,
    rainbow, rake, range, re-buy, river, semi-bluff, short stack, shove, showdown, side pot,
    slow play, split pot, squeeze, stack, straddle, straight draw, suited, three-bet, tilt,
    top pair, trips, turbo, under the gun, value bet, weak kicker
"""


def terms(language):
    return [term.casefold() for term, _ in entries(Words(language))]


@pytest.mark.parametrize("language", available_languages())
def test_whatever_the_catalogue_names_is_explained(language):
    words = Words(language)
    named = [words(key) for key in (*NAMES, *(f"feat-{name}" for name in FEATS))]
    named += [words(f"ranking-{hand}").splitlines()[0] for hand in HANDS]
    assert [name for name in named if name.casefold() not in terms(language)] == []


def test_no_jargon_is_used_without_being_explained():
    files = [path for path in catalogue_folder("en").glob("*.ftl") if path.stem != "glossary"]
    text = "\n".join(path.read_text("utf-8") for path in files).lower()
    # A charm's name, such as Rainbow or Shovel, is not jargon.
    text = re.sub(rf"(?m)^charm-({'|'.join(CHARMS)}) = .*", "", text)
    spoken = re.sub(r"(?m)^[\w-]+ =|^#.*|\[[\w-]+\]|\{ [$\w-]+", " ", text)
    used = [word for word in map(str.strip, JARGON.split(",")) if re.search(rf"\b{word}", spoken)]
    assert len(used) > 20
    assert [word for word in used if not any(word in term for term in terms("en"))] == []


@pytest.mark.parametrize("language", available_languages())
def test_each_language_has_every_entry_once_in_its_own_order(language):
    found = terms(language)
    assert len(set(found)) == len(found) == len(terms("en"))
    initials = [unicodedata.normalize("NFD", term)[0] for term in found]
    assert initials == sorted(initials)
    assert all(meaning.endswith(".") for _, meaning in entries(Words(language)))


def test_a_letter_jumps_to_its_terms(home):
    rig = Rig(home)
    rig.choose("Learn")
    rig.choose("Glossary")
    said = rig.press("k", "k", "h")
    assert [line.split(".")[0] for line in said] == ["Kicker", "Kit", "Hand"]
    assert "It breaks ties." in said[0]
