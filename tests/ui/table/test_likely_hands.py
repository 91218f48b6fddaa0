import re

from tests.rigs.rig import Rig
from tests.rigs.staging_training import open_training, training_rig


def shares(line):
    return sum(map(int, re.findall(r"\d+", line)))


def test_the_key_goes_round_the_opponents_who_are_still_in(home):
    rig = Rig(home, seed=3)
    rig.press("enter")
    view = rig.table.view
    names = {view.table.seats[at].player.name for at in view.table.live if at != view.seat}
    lines = [rig.press("shift+i")[0] for _ in range(len(names) + 1)]
    assert {line.partition(",")[0] for line in lines} == names and lines[0] == lines[-1]
    assert set(map(shares, lines)) == {100}


def test_it_answers_in_practice_and_at_every_step_of_the_replay(home):
    rig = training_rig(home, 2)
    open_training(rig, "practice-title")
    assert shares(rig.press("shift+i")[0]) == 100
    for _ in range(rig.app.top.step):
        rig.press("left")
        [line] = rig.press("shift+i")
        assert shares(line) == 100 or line == rig.words("answer-not-dealt")
