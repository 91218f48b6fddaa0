import random

from game.ui.models.targets import Adjust, PickHand
from tests.rigs.staging_training import open_training, training_rig


def at_the_charts(home):
    rig = training_rig(home, 0)
    return rig, " ".join(open_training(rig, "charts-title"))


def test_the_chart_is_read_out_and_the_arrows_walk_it(home):
    rig, said = at_the_charts(home)
    assert "Button, first in, with 6 players and 100 big blinds." in said and "Any pair." in said
    assert rig.press("right") == ["Ace-king suited: raise."]
    assert rig.press("up") == ["Ace-king suited: raise."]
    assert rig.press("left", "down")[-1] == "Ace-king offsuit: raise."
    rig.app.submit_line("72o", "72o")
    assert rig.press("down") == ["Seven-two offsuit: fold."]


def test_the_big_blind_always_faces_a_raise(home):
    rig, _ = at_the_charts(home)
    rig.press("pagedown")
    said = " ".join(rig.press("pagedown"))
    assert said.startswith("My seat: big blind. Situation: against a raise from the button. Play")


def test_the_mouse_picks_a_hand_and_a_chart(home):
    rig, _ = at_the_charts(home)
    rig.app.click(PickHand(14))
    assert rig.app.top.model().about_cell == "A pair of kings: raise."
    rig.app.click(Adjust(2, 1))
    assert rig.app.top.chart.seats == 7


def test_every_chart_that_the_settings_reach_can_be_read(home):
    rig, _ = at_the_charts(home)
    rng, screen, seen = random.Random(1), rig.app.top, set()
    for _ in range(150):
        rig.app.click(Adjust(rng.randrange(4), rng.choice((-1, 1))))
        assert "percent of hands" in screen.model().summary
        seen.add(screen.chart)
    assert len(seen) > 60
