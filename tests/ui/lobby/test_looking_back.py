from game.poker.actions import CALL
from game.poker.cards import card_codes
from game.storage.profiles import Curve
from tests.rigs.rig import Rig
from tests.rigs.staging import set_hand


def won_hand(home):
    rig = Rig(home, typed=True)
    set_hand(
        rig,
        [1500, 500, 1500],
        "KsKh 7c2d AsAh  AdQdQh 3s Jd",
        lambda _: CALL,
        slot="20260314-213000-abcdef",
    )
    rig.settle()
    rig.app.submit_line("r 500", "r")
    rig.press("c", "c", "c", "esc")
    rig.choose("Leave for the title menu")
    rig.choose("Look back")
    return rig


def test_the_statistics_count_what_was_played(home):
    rig = won_hand(home)
    rig.choose("Statistics")
    assert {item.label: item.value for item in rig.app.top.page.items} == {
        "Winnings, in big blinds": "up 50",
        "Hands played": "1",
        "Hands won": "1, or 100 percent",
        "Best hand": "a full house, aces full of queens",
        "Biggest pot": "1500",
        "Tournaments won": "0 of 0",
        "Knockouts": "1",
        "Luck in all-ins": "none yet",
    }
    assert card_codes(rig.app.top.page.items[3].figure.cards) == "AdAsAhQdQh"
    rig.choose("Winnings, in big blinds")
    assert rig.press("down")[-1] == "After 1 hand: up 50. 2 of 2."


def test_our_own_hands_are_replayed_from_the_menu(home):
    rig = won_hand(home)
    assert (
        "Tournament for 3, 1 hand, 2500 chips: 14 March 2026, 21:30."
        in rig.choose("Replay your hands")[0]
    )
    assert any(line.startswith("You win 1500") for line in rig.press("enter", "end"))
    assert rig.press("esc")[0].startswith("Replay your hands.")


def test_a_path_that_is_wrong_is_named(home):
    rig = Rig(home)
    rig.choose("Look back")
    rig.choose("Replay a hand history file")
    rig.app.submit_line('"no such.phh"', "")
    rig.settle()
    assert rig.said[-1] == "Cannot read no such.phh: there is no such file or folder."


def test_a_curve_stays_small_and_true():
    curve = Curve()
    for count in range(1, 10_001):
        curve = curve.then(count % 777)
    assert len(curve.samples) <= 121
    assert all(value == count % 777 for count, value in curve.samples)
    assert (curve.samples[-1][0], curve.highest) == (10_000, 776)


def test_an_empty_list_of_replays_says_that_arcade_hands_are_not_kept(home):
    assert "Arcade hands are not kept" in Rig(home).choose("Look back", "Replay your hands")[0]
