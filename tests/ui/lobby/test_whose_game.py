"""A saved game belongs to whoever began it."""

import pytest

from game.storage.home import Home
from game.storage.slots import game_to_continue, used_slots
from tests.modes.test_circuit import sit
from tests.support import run_game
from tools.rig import Rig


def playing_as(home, name, **settings):
    rig = Rig(home, typed=True, seed=3, **settings)
    rig.ui.prefs.change(name=name)
    rig.app.top.refresh()
    return rig


def labels(rig):
    return [item.label for item in rig.app.top.page.items]


@pytest.fixture
def annas_game(home):
    rig = playing_as(home, "Anna")
    rig.choose("Circuit")
    sit(rig)
    return used_slots(Home(home))[0]


def test_another_player_can_neither_continue_it_nor_give_it_up(home, annas_game):
    rig = playing_as(home, "Bea")
    assert "Continue" not in labels(rig)
    assert (
        "Anna's game: The Cellar, hand 1, 4 players, 1500 chips."
        in rig.choose_under_more("Saved games")[0]
    )
    rig.press("enter")
    assert labels(rig) == ["Change player to Anna, and continue"]
    rig.press("enter")
    assert rig.settings.name == rig.table.setup.players[0].name == "Anna"


def test_it_is_named_in_italian_too(home, annas_game):
    said = playing_as(home, "Bea", language="it").choose_under_more("Partite salvate")
    assert "Partita di Anna: La Cantina" in said[0]


def test_continue_finds_each_players_own_game(home, annas_game):
    playing_as(home, "Bea").choose("Quick game")
    for typed, seated in (("ANNA", "Anna"), ("Bea", "Bea")):
        rig = playing_as(home, typed)
        rig.choose("Continue")
        assert rig.table.setup.players[0].name == seated


def test_someone_with_no_name_is_told_whose_it_is(home, annas_game):
    item = playing_as(home, "").app.top.page.items[0]
    assert (item.label, item.value) == ("Continue", "Anna's game")


def test_the_flag_does_not_seat_another_player(home, annas_game):
    playing_as(home, "Bea")
    said = run_game("--text", "--continue").stdout
    assert "You have no saved game to continue." in said
    assert "The Cellar" not in said


def test_a_damaged_save_keeps_its_owner(home, annas_game):
    (home / "saves" / f"{annas_game}.json").write_text('{"setup": 3}')
    assert game_to_continue(Home(home), "Bea") is None
    assert game_to_continue(Home(home), "Anna").slot == annas_game


def test_a_game_begun_with_no_name_goes_to_the_first_name_given(home):
    rig = Rig(home, typed=True, seed=3)
    rig.press("enter", "f")
    rig.files.create_profile("Anna")
    assert game_to_continue(Home(home), "Anna")
    assert game_to_continue(Home(home), "Bea") is None


def test_so_does_a_daily_run_in_which_no_hand_has_been_counted(home):
    rig = Rig(home, typed=True, seed=3)
    rig.choose("Arcade")
    rig.choose("Daily run")
    rig.files.create_profile("Anna")
    assert game_to_continue(Home(home), "Anna")
    assert game_to_continue(Home(home), "Bea") is None
