import random

import pytest

from game.bots.characters import STYLES, TIMBRES, draw_opponents
from game.modes.circuit.rooms import ROOMS
from game.poker.actions import CALL, FOLD, raise_to
from game.poker.house_rules import HouseRules
from game.words.catalogue import Words, available_languages
from tests.rigs.rig import Rig
from tests.rigs.staging import set_hand


def flush_draw(home, their_cards):
    rig = Rig(home)
    set_hand(
        rig,
        [900, 900],
        f"{their_cards} 5h4h  Kh9hQs",
        lambda v: raise_to(20) if v.table.board else CALL,
    )
    rig.press("c")
    return rig.press("o", "k")


def test_odds_and_advice_use_only_what_i_may_know(home):
    odds, advice = flush_draw(home, "KsKd")
    assert [odds, advice] == flush_draw(home, "7c2d")
    assert odds.partition(" percent to win. ")[2] == (
        "The price is 25 percent: you need to win that often. "
        "9 outs: a flush, with any heart. "
        "A four or a five helps, but probably not enough. "
        "Against you, the board allows a straight. Any pair beats you."
    )
    assert 35 < int(odds.split()[1]) < 55
    assert not advice.startswith("Fold")


def test_odds_and_coach_can_be_switched_off_for_a_game(home):
    rig = Rig(home, seats=2, stack=100, odds=False, coach=False)
    rig.press("enter")
    assert all("switched off for this game" in line for line in rig.press("o", "k"))
    while rig.app.top is rig.table:
        rig.press("a", "enter")
    assert not [line for line in rig.said if "percent" in line]


def call_down(rig, until):
    rig.settle()
    while rig.table.turn and not until():
        rig.press("c")


def test_key_i_steps_through_the_opponents_with_a_count_for_each_claim(home):
    rig = Rig(home, typed=True)
    set_hand(rig, [1000, 1000, 1000], "", lambda v: FOLD if v.seat == 2 and v.call_cost else CALL)
    assert rig.press("i") == ["Ada. Too early to tell: 0 of 8 hands seen."]
    call_down(rig, lambda: rig.table.view.table.hand_number == 13)
    ada = "Ada. Plays many hands: 8 of 12. Rarely bets: 0 of 36 chances."
    bruno = "Bruno. Plays few hands: 0 of 12. Rarely bets: 0 of 12 chances."
    assert rig.press("i", "i", "i") == [ada, bruno, ada]


def test_a_second_press_goes_deeper_and_a_third_starts_again(home):
    rig = Rig(home, typed=True)
    set_hand(
        rig, [900, 900], "2c2d 7c4d  6s5h7d", lambda v: raise_to(20) if v.table.board else CALL
    )
    rig.press("c")
    first, second, third = rig.press("k", "k", "k")
    assert "top pair, weak kicker and an open-ended straight draw" in first
    assert second.startswith("Compared with folding, calling gains") and "outs" not in second
    assert third == first


@pytest.mark.parametrize("language", available_languages())
def test_each_character_has_a_voice_and_something_to_say(language):
    words = Words(language)
    house = [player.character for player in draw_opponents(10, random.Random(1))]
    for table in (house, *(room.regulars for room in ROOMS.values())):
        assert len({TIMBRES[name] for name in table}) == len(table)
    assert all(words.has(f"talk-{name}-{when}") for name in STYLES for when in ("win", "out"))


@pytest.mark.slow
def test_table_talk_is_rare_and_can_be_turned_off(home):
    def talk(**settings):
        remarks = hands = 0
        for seed in range(3):
            rig = Rig(home, seed=seed, typed=True, **settings)
            rig.games.start_quick()
            rig.settle()
            while rig.app.top is rig.table:
                rig.press("f" if rig.table.view.call_cost else "c")
            remarks += sum(line.partition(":")[0].lower() in STYLES for line in rig.said)
            hands += rig.table.view.table.hand_number
        return remarks / hands

    assert 0 < talk() < 0.3
    assert talk(table_talk=False) == 0


def test_a_card_that_lies_face_up_is_no_out_and_a_straight_flush_is_a_danger(home):
    rig = Rig(home, typed=True)
    set_hand(
        rig, [900] * 3, "2h3c 5h6c AhKh  Qh7h2s", lambda _: CALL, rules=HouseRules(open_card=True)
    )
    assert "7 for a flush" in rig.press("c", "o")[-1]
    set_hand(rig, [900] * 2, "2c3c Ah2h  9h8h7h", lambda _: CALL)
    assert rig.press("c", "o")[-1].endswith("the board allows a straight flush.")
