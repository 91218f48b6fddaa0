import pytest

from game.arcade.charms import CHARMS
from game.arcade.course import HOTTEST
from game.arcade.feats import FEATS
from game.arcade.run import Held
from game.arcade.twists import TWISTS
from tests.arcade.set_tables import CHECKED_DOWN, play, steps

BLUFF = ("7h6h", "9d8d", "c c  c 30 f")
PAID_OFF = ("KsQh", "9d8d", "c c  c 30 c  c c  c c")
CAUGHT = ("9d8d", "7h6h", "c c  c c  c c  40 c")
GOOD_FOLD = ("9d8d", "KsQh", "c c  30 f")
ALL_IN_AHEAD = ("AsAh", "QdQh", "800 c")
ALL_IN_BEHIND = ("QdQh", "AsAh", "800 c")
PATIENT = ("7h2s", "9d8d", "f")
LOST_SHOWDOWN = ("9d8d", "KsQh", "c c  60 c  c c  c c")

HANDS = {
    "a bluff": (BLUFF, {"chips", "bluff"}),
    "a worse hand folding is no bluff": (("KsQh", "9d8d", "c c  c 30 f"), {"chips", "hand"}),
    "nor is a wild all-in": (("7h6h", "9d8d", "c c  c 780 f"), {"chips"}),
    "nor a steal before the flop": (("7h6h", "9d8d", "60 f"), {"chips"}),
    "paid off": (PAID_OFF, {"chips", "hand", "paid-off"}),
    "a token bet is not": (("KsQh", "9d8d", "100 c  c 20 c  c c  c c"), {"chips", "hand"}),
    "paid off, and outdrawn": (("KsQh", "JdJh", "c c  c 30 c  c c  c c"), {"paid-off"}),
    "a better hand calling is not": (("9d8d", "KsQh", "c c  c 30 c  c c  c c"), set()),
    "caught you": (CAUGHT, {"chips", "hand", "caught-you"}),
    "a big hand is no catch": (("9d9h", "7h6h", "c c  c c  c c  40 c"), {"chips", "hand"}),
    "a good fold": (GOOD_FOLD, {"good-fold"}),
    "folding nothing is no feat": (("7h6h", "KsQh", "c c  30 f"), set()),
    "in good, and a knockout": (ALL_IN_AHEAD, {"chips", "hand", "in-good", "knockout"}),
    "in good, whatever came": (("AsAh", "JdJh", "800 c"), {"in-good"}),
    "a lucky all-in is not": (("JdJh", "AsAh", "800 c"), {"chips", "hand", "knockout"}),
    "patience": (PATIENT, {"patience"}),
    "a good start is not": (("AsKh", "9d8d", "f"), set()),
    "a split pot": (("7h6h", "7d6d", CHECKED_DOWN), set()),
}


@pytest.mark.parametrize("name", HANDS)
def test_feats(name):
    hand, feats = HANDS[name]
    assert steps(play(*hand)).keys() == feats


def test_every_feat_has_a_case():
    assert set().union(*(feats for _, feats in HANDS.values())) == FEATS.keys()


def test_a_pair_on_the_board_is_not_my_hand():
    assert steps(play("AsQh", "7h6h", CHECKED_DOWN, board="KcKs4h 2d Jc")) == {"chips": 20}


def test_points_are_chips_plus_feats_times_the_heat_before_it_rises():
    scored = play(*BLUFF, heat=4, points=100, score=1000).scored
    total = (20 + FEATS["bluff"].points) * 4
    assert (scored.tally.total, scored.run.points, scored.run.score) == (
        total,
        100 + total,
        1000 + total,
    )
    assert scored.run.heat == 5
    assert play(*BLUFF, heat=HOTTEST).scored.run.heat == HOTTEST


@pytest.mark.parametrize(
    ("hand", "slip"),
    [
        (LOST_SHOWDOWN, "showdown"),
        (("9d8d", "KsQh", CHECKED_DOWN), None),
        (("AsAh", "JdJh", "800 c"), None),
        (("AsKh", "9d8d", "f"), "good-start"),
        (("AsKh", "9d8d", "c 200 f"), None),
        (("KsQh", "7h6h", "c c  30 f"), "bluffed"),
        (("Qs8h", "7h6h", "c c  30 f"), None),
    ],
)
def test_a_slip_puts_the_heat_out(hand, slip):
    scored = play(*hand, heat=6).scored
    assert (scored.slip, scored.run.heat == 1) == (slip, slip is not None)


# For each charm that pays: a hand in which it fires, and one in which it does not.
PAYING = {
    "mask": (BLUFF, PAID_OFF),
    "honey": (PAID_OFF, BLUFF),
    "glove": (ALL_IN_AHEAD, PAID_OFF),
    "dice": (BLUFF, PATIENT),
    "piggy": (PATIENT, GOOD_FOLD),
    "anchor": (("7h6h", "KsQh", "c c  30 f"), ("KsQh", "7h6h", "c c  30 f")),
    "net": (CAUGHT, PAID_OFF),
    "locket": (BLUFF, ("7d2s", "9d8d", "f")),
    "acorn": (PAID_OFF, BLUFF),
    "crown": (PAID_OFF, ("AsAh", "QdQh", "800 c")),
    "mouse": (BLUFF, PAID_OFF),
    "feather": (BLUFF, PAID_OFF),
    "lantern": (PAID_OFF, BLUFF),
    "cherries": (PAID_OFF, BLUFF),
}


@pytest.mark.parametrize("name", PAYING)
def test_a_charm_pays_for_what_it_says_and_nothing_else(name):
    fires, rests = (play(*hand, charms=[name]) for hand in PAYING[name])
    without = play(*PAYING[name][0])
    assert fires.scored.tally.total - without.scored.tally.total == steps(fires)[name] > 0
    assert name not in steps(rests)


def test_charms_combine_and_what_doubles_comes_last():
    referee = play(*BLUFF, charms=["rooster", "mask", "feather"], twist="masquerade")
    bluff = FEATS["bluff"].points
    times = CHARMS["mask"].amount + TWISTS["masquerade"].amount - 1
    assert list(steps(referee)) == ["chips", "bluff", "masquerade", "mask", "feather", "rooster"]
    assert referee.scored.tally.total == 2 * (20 + times * bluff + CHARMS["feather"].amount)


@pytest.mark.parametrize(("name", "hands"), [("rooster", [0, 1]), ("bell", [4, 5])])
def test_a_charm_doubles_its_own_hands(name, hands):
    assert [
        n for n in range(6) if name in steps(play(*BLUFF, charms=[name], hands_played=n))
    ] == hands


def test_the_ladder_grows_and_the_owl_needs_a_charm_used():
    referee = play(*PAID_OFF, charms=[Held("ladder", count=3)])
    assert (steps(referee)["ladder"], referee.scored.run.charms[0].count) == (
        3 * CHARMS["ladder"].amount,
        5,
    )
    assert "owl" not in steps(play(*PATIENT, charms=["owl", "compass"]))
    assert "owl" in steps(play("7h2s", "9d8d", "compass f", charms=["owl", "compass"]))


def test_the_ember_saves_the_heat_once_and_the_bellows_raise_it_faster():
    saved = play(*LOST_SHOWDOWN, charms=["ember"], heat=6).scored
    assert (saved.run.heat, saved.rescues) == (6, ("ember",))
    assert play(*LOST_SHOWDOWN, charms=saved.run.charms, heat=6).scored.run.heat == 1
    assert play(*BLUFF, charms=["bellows"]).scored.run.heat == 3


def test_the_umbrella_keeps_me_at_the_table_with_half():
    assert play(*ALL_IN_BEHIND).ended.ending == "broke"
    referee = play(*ALL_IN_BEHIND, charms=["umbrella"])
    assert referee.ended is None
    referee.clear_hand()
    assert referee.record().standing.stacks == (400, 1600)


@pytest.mark.parametrize(("mine", "times"), [("8h6h", 0), ("7h6h", 1), ("7h7d", 1), ("7h2h", 5)])
def test_seven_deuce(mine, times):
    referee = play(mine, "9d8d", "60 f", twist="seven-deuce")
    assert steps(referee).get("seven-deuce", 0) == times * TWISTS["seven-deuce"].amount


def test_only_the_wanted_opponent_has_a_price():
    assert "wanted" in steps(play("AsAh", "QdQh 8d7d", "800 c f", twist="wanted"))
    assert "wanted" not in steps(play("AsAh", "QdQh 8d7d", "800 f c", twist="wanted"))
