"""These tests report any text, picture or sound that a charm, twist or feat lacks."""

from collections import Counter

import pytest
from game.arcade.feats import FEATS

from game.arcade.charms import CHARMS, WHEN
from game.arcade.progression import GRADES, HOTTEST, REWARDS
from game.arcade.twists import TWISTS
from game.base.resources import ASSETS, SOUNDS
from game.words.catalogue import Words, available_languages

FAMILIES = {"charms": CHARMS, "twists": TWISTS, "feats": FEATS}


def test_there_is_enough_of_each():
    families = Counter(charm.family for charm in CHARMS.values())
    assert len(CHARMS) >= 30 and len(TWISTS) >= 10
    assert len(families) == 3 and min(families.values()) >= 5


@pytest.mark.parametrize("folder", FAMILIES)
def test_each_has_its_own_picture_and_sound(folder):
    pictures = {(ASSETS / "art" / folder / f"{name}.svg").read_text() for name in FAMILIES[folder]}
    sounds = {(SOUNDS / folder / f"{name}-1.wav").read_bytes() for name in FAMILIES[folder]}
    assert len(pictures) == len(sounds) == len(FAMILIES[folder])


def test_every_heat_has_a_sound():
    assert all((SOUNDS / "heat" / f"{heat}-1.wav").exists() for heat in range(1, HOTTEST + 1))


@pytest.mark.parametrize("language", available_languages())
def test_each_has_its_words(language):
    words = Words(language)
    keys = [
        *(f"charm-{name}{end}" for name in CHARMS for end in ("", "-does")),
        *(f"charm-{n}-fires" for n, charm in CHARMS.items() if charm.saves_heat or charm.refunds),
        *(f"charm-when-{when}" for when in WHEN),
        *(f"twist-{name}{end}" for name in TWISTS for end in ("", "-does")),
        *(f"feat-{name}{end}" for name in FEATS for end in ("", "-for", "-pays")),
        *(f"reward-{name}" for name in REWARDS),
        *(f"grade-{grade}-does" for grade in GRADES),
    ]
    assert [key for key in keys if not words.has(key)] == []
    names = [words(f"{kind[:-1]}-{name}") for kind, each in FAMILIES.items() for name in each]
    assert len(set(names)) == len(names)
