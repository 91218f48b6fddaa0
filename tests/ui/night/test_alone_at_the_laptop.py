"""The owner at a poker night: playing with the laptop to themselves, or only watching."""

import pytest

from game.storage.settings import Person
from game.words.naming import card_name
from tests.rigs.joined_rig import Evening
from tests.rigs.night_rig import NightRig, call


def secrets(rig):
    return [entry.text.lower() for entry in rig.log if entry.kind == "secret"]


def dealt(home, delivery):
    rig = NightRig(home, spoken=True, game="cash").host()
    rig.party.change(people=(Person("Reg", delivery),))
    rig.join("Anna"), rig.join("Ben")
    rig.pick("Deal")
    return rig


@pytest.mark.parametrize(("delivery", "deals_said"), [("voice", 1), ("both", 0), ("screen", 0)])
def test_only_someone_who_just_listens_hears_their_cards_unasked(home, delivery, deals_said):
    rig = dealt(home, delivery)
    rig.play(call)
    cards = [card_name(rig.words, card) for card in rig.table.client.held[0]]
    assert [all(card in line for card in cards) for line in secrets(rig)] == [True] * deals_said
    assert not any(cards[0] in line.lower() for line in rig.ui.announcer.narrator.history.lines)
    assert rig.app.top is rig.table and rig.table.turn  # Nothing is handed over.


def test_my_cards_can_be_asked_for_on_a_guests_turn(home):
    rig = dealt(home, "both")
    while not rig.next_turn():
        rig.wait(1)
        rig.app.press("c")
    rig.app.press("d")
    rig.pass_frames()
    assert card_name(rig.words, rig.table.client.held[0][0]) in secrets(rig)[-1]


@pytest.mark.parametrize("name", ["Reg", ""])
def test_the_owner_sits_down_under_their_own_name(home, name):
    rig = NightRig(home, typed=True, name=name).host()
    rig.pick("Play at the laptop myself")
    if not name:
        rig.app.submit_line("Reg", "")
    rig.pick("By voice only")
    assert rig.party.record.people == (Person("Reg", "voice"),)
    assert rig.ui.prefs.settings.name == "Reg"
    assert "Play at the laptop myself" not in [item.label for item in rig.app.top.page.items]


def test_an_owner_with_no_seat_is_told_that_they_are_watching(home):
    rig = NightRig(home, typed=True).host("Anna", "Ben")
    rig.next_turn()
    rig.app.press("c")
    assert rig.said[-1] == "You are watching."


def test_a_guests_turn_cannot_be_taken_for_the_laptops(tmp_path):
    evening = Evening(tmp_path, verbosity="terse").open(guests=2)
    evening.host.join("Anna"), evening.join("Bea")
    evening.call_until(lambda: evening.hand_number == 2)
    questions = [line for line in evening.host.said if line.endswith("?")]
    assert questions and all(line.startswith("Anna: ") for line in questions)
    assert "Waiting for Bea." in evening.host.said
