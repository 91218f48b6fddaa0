from collections import Counter
from dataclasses import replace
from typing import get_args

import pytest

from game.base.resources import ASSETS, SOUNDS
from game.draw.kit.theme import load_theme
from game.modes.awards import AWARDS, FACES, Kind, awards_won, everything_of, open_to
from game.poker.actions import CALL, FOLD
from game.poker.stakes import CashLimits
from game.storage.profiles import Profile
from game.storage.settings import Person
from game.words.arcade.items import prize_name
from game.words.catalogue import Words, available_languages
from tests.rigs.rig import Rig
from tests.rigs.staging import set_hand

NEWCOMER = Profile("")
FLUSH = "9c9d AhKh  Qh7h2c 4h Js"


def test_there_are_enough_and_as_many_for_the_ear_as_for_the_eye():
    kinds = Counter(award.kind for award in AWARDS.values())
    assert len(AWARDS) >= 30 and kinds.keys() == set(get_args(Kind))
    assert kinds["chip_sound"] + kinds["tune"] >= kinds["face"] + kinds["card_back"] + kinds["felt"]
    assert len(open_to(NEWCOMER, "face")) >= 12 and awards_won(NEWCOMER) == []


@pytest.mark.parametrize("kind", get_args(Kind))
def test_each_opens_its_own_real_thing(kind):
    opened = [award.opens for award in AWARDS.values() if award.kind == kind]
    assert sorted([*opened, *open_to(NEWCOMER, kind)]) == sorted(everything_of(kind))
    for words in map(Words, available_languages()):
        names = {prize_name(words, kind, name) for name in everything_of(kind)}
        assert len(names) == len(everything_of(kind))


def test_every_prize_has_its_files():
    assert all((ASSETS / "art" / "avatars" / f"{face}.svg").exists() for face in FACES[1:])
    assert all(
        (ASSETS / "art" / "backs" / f"{n}.svg").exists() for n in everything_of("card_back")[1:]
    )
    assert all((SOUNDS / "tunes" / f"{n}.ogg").exists() for n in everything_of("tune")[1:])
    assert all((SOUNDS / "chips" / name).is_dir() for name in everything_of("chip_sound")[1:])
    felts = {load_theme("night", "", name).felt for name in everything_of("felt")}
    assert len(felts) == len(everything_of("felt"))


def test_an_award_is_told_once_in_an_ordinary_game_and_opens_its_prize(home):
    rig = Rig(home, typed=True)
    for slot in ("first", "second"):
        set_hand(rig, [1500, 1500], FLUSH, lambda _: CALL, slot=slot)
        rig.press(*"cccc")
    assert [line for line in rig.said if line.startswith("Award")] == [
        "Award: Well suited! You have earned a new sound for chips, glass."
    ]
    rig.ui.screens.back_to_title()
    for label in ("Settings", "Your look and sound", "Chip sound"):
        rig.choose(label)
    assert rig.settings.chip_sound == "glass"
    assert rig.press("right") == ["Chip sound: clay."]


def test_a_hand_that_is_wholly_the_boards_wins_no_award(home):
    rig = Rig(home, typed=True)
    set_hand(rig, [1500, 1500], "7c5d 7h6s  8c8d8h 2s 2d", lambda _: CALL, slot="split")
    rig.press(*"cccc")
    profile = rig.files.find_profile("")
    assert (profile.hands_won, awards_won(profile)) == (1, [])


def test_hidden_cards_win_no_award_in_a_shared_game(home):
    rig = Rig(home, typed=True)
    people = (Person("Anna"), Person("Ben"))
    set_hand(rig, [1500, 1500], "9c9d 7h2s", lambda _: FOLD, people=people, slot="shared")
    rig.press("enter", "r", "enter", "enter", "f")
    assert rig.files.find_profile("Anna").deeds["pots"] == 1
    assert awards_won(rig.files.find_profile("Anna")) == []


def test_leaving_a_cash_table_ahead(home):
    rig = Rig(home, typed=True)
    set_hand(rig, [1500] * 2, FLUSH, lambda _: FOLD, cash=CashLimits(10, 400, 2000), slot="cash")
    rig.press("u", "r", "enter")
    rig.choose("Leave the table")
    assert [award.name for award in awards_won(rig.files.find_profile(""))] == ["quit-while-ahead"]
    assert any("Quit while ahead" in line for line in rig.said)


def test_a_face_is_chosen_kept_and_shown(home):
    rig = Rig(home)
    for label in ("Arcade", "Your look and sound"):
        rig.choose(label)
    assert rig.press("left") == ["Face: pirate."]
    again = Rig(home)
    again.games.start_quick()
    assert again.app.frame()[0].backdrop.faces[:2] == ("pirate", "")


def test_the_circuit_and_tournaments_count_from_before_there_were_awards():
    veteran = replace(NEWCOMER, tournaments_won=1)
    veteran = replace(veteran, career=replace(veteran.career, wins={"cellar": 2}))
    assert [award.name for award in awards_won(veteran)] == ["last-one-sitting", "underground"]
