import pytest

from game.base.workers import InlineWorker, Workers
from game.ui.core.waiting import Waiting
from game.ui.replay.loading import open_replay
from tests.histories.sites.site_hands import CASH, RUSH, TWICE
from tests.histories.test_playback import HAND
from tests.rigs.camera import Camera
from tests.rigs.rig import Rig, SteppedWorker


def replaying(home, text, **options):
    rig = Rig(home, **options)
    (home / "hands.txt").write_text(text, encoding="utf-8")
    open_replay(rig.ui, rig.app.jobs, home / "hands.txt")
    rig.settle()
    return rig


def test_a_sites_hand_is_told_as_my_own_with_its_title_and_its_rake(home):
    late = CASH.replace("*** HOLE", "Zoë [x]: posts big blind €0.10\n*** HOLE")
    rig = replaying(home, late.replace("16.30", "16.40"))
    assert rig.said[2].startswith("Hand 1 of 1. Ace of spades, ace of diamonds: an all-in, up 790.")
    told = " ".join(rig.press("space"))
    assert "Zoë [x] posts 10 to join the game." in told
    assert "You win 1640 with a pair of aces." in told
    assert "The house took 75 from the pot, as rake. End of the hand." in told


def test_tab_goes_from_one_big_pot_to_the_next_past_refused_hands(home):
    text = RUSH + CASH + RUSH + CASH[:300] + CASH + RUSH
    rig = replaying(home, text.replace("21:31", "21:30"))
    assert rig.press("shift+tab") == ["There is no earlier big pot or all-in."]
    assert [rig.press(key)[0][:6] for key in ("tab", "tab", "shift+tab")] == [
        "Hand 2",
        "Hand 5",
        "Hand 2",
    ]
    assert rig.press("tab", "tab")[-1] == "There is no later big pot or all-in."


def test_the_list_has_the_largest_first_and_anyones_where_no_seat_is_mine(home):
    rig = replaying(home, f"[1]{HAND}[2]{HAND.replace('500', '900')}")
    assert "Player 3 takes a pot of 1820 after an all-in: hand 2." in rig.press("shift+enter")[0]
    assert rig.press("enter")[0].startswith("Hand 2 of 2. Player 3 takes a pot of 1820")


def test_a_search_is_a_job_that_escape_cancels(home):
    rig = replaying(home, RUSH + CASH)
    rig.app.jobs.workers = Workers(InlineWorker(), SteppedWorker(), SteppedWorker())
    rig.app.press("tab")
    assert isinstance(rig.app.top, Waiting)
    rig.app.press("esc")
    assert rig.press("down")[0].startswith("Hand 2 of 2.")


@pytest.mark.usefixtures("display")
def test_a_second_board_is_told_and_drawn(home):
    rig = replaying(home, TWICE)
    camera = Camera(rig, (320, 180))
    for _ in range(rig.app.top.last_step):
        rig.press("right")
        camera.shoot()
    told = " ".join(rig.said)
    assert "You win 815 with a pair of aces." in told.partition("The hand is run again")[0]
    assert "Al: folds wins 815 with three kings." in told.partition("The hand is run again")[2]
