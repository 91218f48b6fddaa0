"""These tests report any text, picture or sound that a charm, kit, mark, twist or boss lacks."""

import pytest

from game.arcade.charms import CHARMS
from game.arcade.feats import FEATS, MARKS
from game.arcade.grades import GRADES
from game.arcade.kits import KITS
from game.arcade.powers import WHEN
from game.arcade.route import REWARDS
from game.arcade.shop import new_charm
from game.arcade.twists import BOSSES, TWISTS
from game.base.resources import ASSETS, SOUNDS
from game.narration.arcade_cues import HEAT_SOUNDS
from game.words.arcade import items
from game.words.catalogue import Words, available_languages

FOLDERS = {
    "charms": CHARMS,
    "twists": TWISTS | BOSSES,
    "feats": FEATS,
    "kits": KITS,
    "marks": MARKS,
}
OCCASIONS = ("enters", "greets", "bluffed", "wins", "folds", "loses", "beaten", "triumphs")


def test_there_is_enough_of_each():
    combining = [c for c in CHARMS.values() if c.family == "teamwork" or c.grows]
    assert len(CHARMS) >= 60 and len(combining) >= 20
    assert (len(KITS), len(BOSSES)) == (6, 5) and len(TWISTS) >= 10


@pytest.mark.parametrize("folder", FOLDERS)
def test_each_has_its_own_picture_and_sound(folder):
    pictures = {(ASSETS / "art" / folder / f"{name}.svg").read_text() for name in FOLDERS[folder]}
    sounds = {(SOUNDS / folder / f"{name}-1.wav").read_bytes() for name in FOLDERS[folder]}
    assert len(pictures) == len(sounds) == len(FOLDERS[folder])
    assert len(list((ASSETS / "art" / folder).iterdir())) == len(pictures)


def test_every_heat_has_a_sound():
    assert all((SOUNDS / "heat" / f"{heat}-1.wav").exists() for heat in range(1, HEAT_SOUNDS + 1))


@pytest.mark.parametrize("language", available_languages())
def test_each_has_its_words(language):
    words = Words(language)
    named = [f"{folder[:-1]}-{name}" for folder, each in FOLDERS.items() for name in each]
    keys = [
        *named,
        *(f"{key}-does" for key in named),
        *(f"boss-{name}-{occasion}" for name in BOSSES for occasion in OCCASIONS),
        *(f"family-{charm.family}" for charm in CHARMS.values()),
        *(f"charm-when-{when}" for when in WHEN),
        *(f"reward-{name}" for name in REWARDS),
        *(f"grade-{grade}-does" for grade in GRADES),
    ]
    assert [key for key in keys if not words.has(key)] == []
    assert len(set(map(words, named))) == len(named)


@pytest.mark.parametrize("language", available_languages())
def test_a_charm_is_one_sentence(language):
    for name in CHARMS:
        said = items.charm_does(Words(language), new_charm(name))
        assert said.endswith(".") and ". " not in said, name
