from game.modes.registry import MODES
from game.storage.settings import Person
from tests.rigs.rig import Rig


def test_every_mode_has_its_entry(home):
    assert Rig(home).games.mode_uis.keys() == MODES.keys()


def test_the_pause_menu_lists_later_add_ons_first_and_then_what_every_table_has(home):
    rig = Rig(home, typed=True, people=(Person("Anna"), Person("Ben")), game="cash")
    rig.games.start_hot_seat()
    rig.press("esc")
    keys = ["pause-resume", "whose-cards", "command-cashier", "look-around", "settings-title"]
    assert [item.label for item in rig.app.top.page.items[:5]] == list(map(rig.words, keys))


def test_a_game_is_reviewed_once_though_it_ends_and_is_then_left(home, monkeypatch):
    rig, reviews = Rig(home, seed=3, seats=2, stack=100), []
    monkeypatch.setattr(rig.games.training.reviewer, "after_game", lambda: reviews.append(True))
    rig.games.start_quick()
    rig.settle()
    while rig.app.top is rig.table:
        rig.press("f", "f")
    rig.choose("Title menu")
    assert len(reviews) == 1
