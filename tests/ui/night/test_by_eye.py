"""A poker night whose laptop is played by eye."""

from tests.rigs.night_rig import NightRig, call, shove


def test_phones_play_to_the_end_while_the_laptop_says_less(home):
    words = {}
    for play_by in ("ear", "eye"):
        rig = NightRig(home / play_by, play_by=play_by, seed=1).host("Anna", "Ben", "Cy")
        rig.play(call, until=lambda rig=rig: rig.table.view.table.hand_number > 2)
        assert rig.table.view.table.hand_number == 3
        rig.play(shove)
        assert rig.app.top.page.summary.standings[0].name in rig.guests
        words[play_by] = len(" ".join(rig.said).split())
    assert words["eye"] < words["ear"] * 0.7
