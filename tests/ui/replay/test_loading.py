import pytest

from game.histories.writing import history_path
from game.poker.actions import CALL, raise_to
from game.poker.events import HandStarted, ModeEvent
from game.telling.pacer import Pacer
from game.ui.replay.bookmarks import Bookmark
from game.ui.replay.loading import open_moments, open_replay
from tools.camera import Camera
from tools.rig import Rig
from tools.run_player import RunPlayer
from tools.staging import set_hand

SLOT = "20260314-213000-abcdef"


@pytest.fixture
def told(monkeypatch):
    moments, extend = [], Pacer.extend

    def noting(pacer, more):
        moments.extend(more := list(more))
        extend(pacer, more)

    monkeypatch.setattr(Pacer, "extend", noting)
    return moments


def first_hand(moments):
    starts = [at for at, moment in enumerate(moments) if isinstance(moment.event, HandStarted)]
    return moments[starts[0] : starts[1]]


def played(home):
    rig = Rig(home, typed=True)
    set_hand(rig, [1500, 1500, 1500], "KsKh 7c2d AsAh  AdQdQh 3s Jd", lambda _: CALL, slot=SLOT)
    rig.press("c")
    rig.app.submit_line("r 100", "r")
    rig.press("c", "c")
    return rig


def test_a_hand_is_replayed_as_it_was_told_and_escape_goes_back(home, told):
    rig = played(home)
    table = rig.app.top
    open_moments(rig.ui, rig.files.jobs, first_hand(told))
    assert rig.said[-2].startswith("Replay of hand 1. Blinds 10 and 20.")
    assert rig.press("right", "right", "d")[-1] == "You have ace of spades, ace of hearts."
    assert rig.press("down", "enter") == ["This replay has only one hand."] * 2
    assert any(line.startswith("You win 360") for line in rig.press("end"))
    rig.press("esc")
    assert rig.app.top is table


@pytest.mark.usefixtures("display")
def test_an_arcade_hand_is_replayed_without_its_score(home, told):
    rig = Rig(home)
    rig.games.runs.start()
    player = RunPlayer(rig)
    while sum(isinstance(moment.event, HandStarted) for moment in told) < 2:
        assert player.step()
    hand = first_hand(told)
    *_, last_played = (each for each in hand if not isinstance(each.event, ModeEvent))
    assert any(isinstance(moment.event, ModeEvent) for moment in hand)
    open_moments(rig.ui, rig.files.jobs, hand)
    camera = Camera(rig, (320, 180))
    for _ in range(rig.app.top.last_step):
        assert rig.press("right")
        camera.shoot()
    assert rig.app.top.pacer.moment == last_played


def test_a_bookmark_opens_just_before_the_decision(home):
    rig = played(home)
    path = history_path(rig.app.home, SLOT, 1)
    open_replay(rig.ui, rig.app.jobs, path, Bookmark(1, 3, raise_to(100)))
    rig.settle()
    assert "You have ace of spades, ace of hearts." in rig.said[-2]
    assert rig.said[-2].endswith("Your turn, with nothing to call.")
    assert rig.press("right")[0].startswith("You bet 100")


def test_a_bookmark_of_a_hand_that_was_not_recorded_says_so(home):
    rig = played(home)
    open_replay(rig.ui, rig.app.jobs, history_path(rig.app.home, SLOT, 7), Bookmark(7, 0, CALL))
    rig.settle()
    assert "Hand 7 is not in this game's history." in rig.said
