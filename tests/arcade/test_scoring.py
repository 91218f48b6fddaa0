import pytest
from game.arcade.feats import FEATS, MOST_PATIENCE

from game.arcade.charms import CHARMS
from game.arcade.progression import HOTTEST
from game.arcade.run import HeldCharm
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
    "a fold alone scores nothing": (PATIENT, set()),
    "a split pot": (("7h6h", "7d6d", CHECKED_DOWN), set()),
}


@pytest.mark.parametrize("name", HANDS)
def test_feats(name):
    hand, feats = HANDS[name]
    assert steps(play(*hand)).keys() == feats


def test_every_feat_has_a_case():
    assert (
        set().union(*(feats for _, feats in HANDS.values()), {"patience", "charmed"})
        == FEATS.keys()
    )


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
        (("AsKh", "9d8d", "f"), "fold"),
        (("AsKh", "9d9h", "f"), None),
        (("Js7h", "9d8d", "f"), None),
        (("9d8d", "KsQh", "c c  60 c  c c  c f"), "showdown"),
        (("KsQh", "7h6h", "c c  30 f"), "fold"),
        (("Qs8h", "7h6h", "c c  30 f"), None),
    ],
)
def test_a_slip_halves_the_heat_and_loses_the_patience(hand, slip):
    scored = play(*hand, heat=6, patience=2).scored
    is_lost = not scored.run.patience and "patience" not in scored.tally.feats
    assert (scored.slip, scored.run.heat == 3, is_lost) == (slip, bool(slip), bool(slip))


def test_a_lost_all_in_puts_the_heat_out():
    assert play(*ALL_IN_BEHIND, heat=6).scored.run.heat == 1


def test_patience_is_saved_by_a_fold_and_paid_with_the_next_score():
    run = play(*PATIENT, patience=1, heat=3).scored.run
    assert (run.patience, run.heat, run.points) == (2, 4, 0)
    assert play(*PATIENT, patience=MOST_PATIENCE).scored.run.patience == MOST_PATIENCE
    assert play("9d8d", "KsQh", CHECKED_DOWN, patience=2).scored.run.patience == 2
    paid = play(*BLUFF, patience=2)
    assert (steps(paid)["patience"], paid.scored.run.patience) == (2 * FEATS["patience"].points, 0)


def test_a_wild_bet_collects_patience_only_if_it_is_called():
    def left(moves):
        return play("AsAh", "9d8d", moves, patience=2).scored.run.patience

    assert (left("60 f"), left("800 f"), left("800 c")) == (0, 2, 0)


@pytest.mark.parametrize("hand", [("As2h", "AdKd", "f"), ("7h2s", "9d8d", "60 200 f")])
def test_a_good_start_or_a_raise_is_not_patience(hand):
    assert not play(*hand).scored.was_patient


def test_nor_is_folding_when_a_check_is_free():
    assert not play("7h2s", "9d8d", "c c  c f").scored.was_patient


def test_a_knockout_counts_on_a_dark_river():
    referee = play("AsKh", "QdQh", "800 c", board="9s4h3h 2d Ac", twist="dark-river")
    assert "knockout" in steps(referee)


def test_in_good_is_judged_against_everyone_in_at_the_all_in():
    def feats(mine):
        return steps(play(mine, "8d3h KsKh", "240 c c  c c  c c  c c", twist="wanted"))

    assert "in-good" in feats("AsAh") and "in-good" not in feats("QsQh")


def test_a_card_that_a_charm_brings_does_not_rewrite_the_earlier_rounds():
    moves = "c c  c 30 c  c c  c top-hat c"
    referee = play("7h6h", "9d8d", moves, board="Ac9s4h 2d Jc", charms=["top-hat"])
    assert steps(referee).keys() == {"chips", "hand", "charmed"}


# For each charm that pays: a hand in which it fires, and one in which it does not.
PAYING = {
    "mask": (BLUFF, PAID_OFF),
    "honey": (PAID_OFF, BLUFF),
    "glove": (ALL_IN_AHEAD, PAID_OFF),
    "dice": (BLUFF, PATIENT),
    "anchor": (("7h6h", "KsQh", "c c  30 f"), ("KsQh", "7h6h", "c c  30 f")),
    "net": (CAUGHT, PAID_OFF),
    "locket": (BLUFF, PATIENT),
    "acorn": (PAID_OFF, BLUFF),
    "crown": (PAID_OFF, ("AsAh", "QdQh", "800 c")),
    "mouse": (BLUFF, PAID_OFF),
    "feather": (BLUFF, PAID_OFF),
    "lantern": (PAID_OFF, BLUFF),
    "cherries": (ALL_IN_AHEAD, PAID_OFF),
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
    referee = play(*PAID_OFF, charms=[HeldCharm("ladder", count=3)])
    assert (steps(referee)["ladder"], referee.scored.run.charms[0].count) == (
        3 * CHARMS["ladder"].amount,
        5,
    )
    assert "owl" not in steps(play(*BLUFF, charms=["owl", "compass"]))
    assert "owl" in steps(play("7h2s", "9d8d", "compass 60 f", charms=["owl", "compass"]))
    assert steps(play(*BLUFF, charms=["piggy"], patience=1))["piggy"] == FEATS["patience"].points


def test_the_ember_saves_the_heat_once_and_the_bellows_raise_it_faster():
    saved = play(*LOST_SHOWDOWN, charms=["ember"], heat=6).scored
    assert (saved.run.heat, saved.rescues) == (6, ("ember",))
    assert play(*LOST_SHOWDOWN, charms=saved.run.charms, heat=6).scored.run.heat == 3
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
