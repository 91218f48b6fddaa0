import pytest

from game.narration.pacer import Pacer
from game.poker.actions import CALL
from game.poker.events import HandStarted, ModeEvent
from game.ui.replay.loading import open_moments, open_replay
from tests.histories.sites.site_hands import RUSH, as_csv, logged
from tests.histories.sites.test_poker_now import BOMB_POT, BOUNTY
from tests.histories.test_sources import EXPORT, as_folder, as_zip
from tests.rigs.camera import Camera
from tests.rigs.rig import Rig
from tests.rigs.run_player import RunPlayer
from tests.rigs.staging import set_hand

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


def opened(home, path):
    rig = Rig(home)
    open_replay(rig.ui, rig.app.jobs, path)
    rig.settle()
    return rig


@pytest.mark.parametrize("pack", [as_zip, as_folder])
def test_a_zip_or_a_folder_opens_at_its_earliest_hand_and_says_what_it_left_out(
    home, tmp_path, pack
):
    rig = opened(home, pack(tmp_path, {**EXPORT, "d.phh": 'variant = "NT"\n[['}))
    said = " ".join(rig.said)
    assert "Hand 1 of 3. Ace of spades, ace of diamonds: an all-in, up 505." in said
    assert "One file could not be read." in said
    assert "2 files, such as summary.txt, were left out" in said
    assert rig.press("down", "down")[-1].startswith("Hand 3 of 3. Seven of clubs")


def test_the_sites_money_is_told_and_is_in_the_pot_from_the_start(home, tmp_path):
    text = RUSH.replace("a1b99f07: posts", "Cash Drop to Pot : total $20\na1b99f07: posts")
    rig = opened(home, as_zip(tmp_path, {"a.txt": text.replace("$9 from", "$29 from")}))
    assert "The site adds 20 to the pot." in " ".join(rig.said)
    assert rig.app.top.view.table.total_pot == 20


def test_a_bomb_pot_and_a_bounty_are_told(home, tmp_path):
    rig = opened(home, as_zip(tmp_path, {"log.csv": as_csv(logged(*BOMB_POT, BOUNTY))}))
    assert "the hand starts on the flop" in " ".join(rig.said)
    assert "Al paid a bounty of 30. You received a bounty of 30." in " ".join(rig.press("end"))


@pytest.mark.parametrize(
    ("changes", "straddle"),
    [
        ([("{C} raises", "{A} posts a straddle of 20\n{C} raises")], "Al straddles 20."),
        (
            [
                ("{A} posts a small blind of 5", "Dead Small Blind"),
                ("{C} raises to 30", "{C} posts a straddle of 20"),
            ],
            "You straddle 20.",
        ),
    ],
    ids=["by the small blind", "with no small blind"],
)
def test_a_straddle_is_never_told_as_a_blind(home, tmp_path, changes, straddle):
    rig = opened(home, as_zip(tmp_path, {"log.csv": as_csv(logged(*changes))}))
    assert "Blinds 5 and 10." in " ".join(rig.said)
    assert straddle in " ".join(rig.press("right"))
