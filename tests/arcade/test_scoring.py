"""The rule, and what each charm, mark and boss does to it."""

from dataclasses import replace

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from game.arcade.charms import CHARMS, present_worth
from game.arcade.facts import HandFacts
from game.arcade.run import LARGEST, ME, MOST_SWAPS, SLEEVE, CountingUp, HeldCharm, Mark, UseResult
from game.arcade.scoring import at_stake, score_hand, terms_of
from game.narration.arcade_cues import arcade_cues
from game.narration.timing import count_up_times
from game.poker.cards import parse_cards
from game.poker.events import Street
from game.poker.ranking import Category, best_hand, improves_on
from game.storage.validation import MAX_NUMBER
from game.words.arcade import hands, items
from game.words.catalogue import Words
from tests.arcade.set_tables import CHECKED_DOWN, play, steps, table


def test_a_win_scores_its_pot_plus_its_hand_times_the_heat():
    scored = play("KhQh", "9d8d", "c 20 c  c c  c c", heat=3).scored
    assert (scored.tally.points, scored.tally.heat, scored.tally.total) == (60 + 100, 3, 480)
    assert (scored.run.points, scored.run.score, scored.run.heat) == (480, 480, 4)


@pytest.mark.parametrize(
    ("moves", "heat"),
    [(CHECKED_DOWN, 4), ("20 f", 7), ("c c  c c  c f", 4), ("c f", 4)],
    ids=["lost showdown", "fold", "free fold on the river", "free fold on the flop"],
)
def test_a_hand_that_is_not_won_scores_nothing(moves, heat):
    run = play("8h7d", "KdQd", moves, heat=7, charms=["match", "ladder", "goose"]).scored.run
    assert (run.points, run.heat, run.coins) == (0, heat, table().mode_state.coins)


def test_a_split_pot_scores_its_share():
    assert steps(play("KhQh", "KdQd", "20 c  c c  c c")) == {"chips": 30, "hand": 100}


def test_a_side_pot_is_a_win():
    referee = play("KhQh", "AdAs 9d8d", "90 c c  10 c  c c", twist="wanted")
    assert referee.game.hand.awards[0].shares == ((ME, 20),)
    assert steps(referee)["chips"] == 20


def test_a_bluff_counts_on_whichever_street_the_better_hand_folded():
    assert "bluff" in steps(play("Qh7d", "AdAs 8d6s", "c c 20 f c  c c  c c"))


def test_a_dark_river_is_still_the_river():
    run = {"charms": ["rooster"], "twist": "dark-river"}
    assert "rooster" in steps(play("KhQh", "9d8d", "c c  c 20 f", **run))
    assert "rooster" not in steps(play("KhQh", "9d8d", "c c  c c  c 20 f", **run))


@pytest.mark.parametrize(
    ("mine", "moves", "feats"),
    [
        ("8h7d", "c 20 f", {"bluff": 100}),
        ("KhQh", "c 20 f", {}),
        ("KhQh", "c c  c c  20 c", {"caught-you": 150}),
        ("KhJh", "c c  c c  20 c", {}),
        ("KhQh", "390 c", {"knockout": 2}),
    ],
)
def test_feats_are_bonuses_on_a_pot_won(mine, moves, feats):
    scored = steps(play(mine, "9d8d", moves))
    assert {name: scored[name] for name in scored.keys() - {"chips", "hand"}} == feats


def test_a_level_raises_one_kind_of_hand():
    levels = (Category.PAIR, Category.FLUSH, Category.PAIR)
    assert steps(play("KhQh", "9d8d", CHECKED_DOWN, levels=levels))["hand"] == 100 + 2 * 200


def test_a_mark_counts_for_each_of_its_cards_in_the_winning_five():
    marks = Mark("fire", 13), Mark("ruby", 12), Mark("gold", 11), Mark("gold", 2)
    referee = play("KhQh", "9d8d", CHECKED_DOWN, marks=marks, heat=4)
    assert steps(referee) == {"chips": 20, "hand": 100, "ruby": 250, "gold": 3, "fire": 2.25}
    assert (referee.scored.tally.total, referee.scored.run.coins) == (370 * 9, 6)


def test_charms_fire_from_left_to_right():
    def heat(*charms):
        return play("KhQh", "9d8d", CHECKED_DOWN, charms=charms).scored.tally.heat

    assert (heat("match", "handcuffs"), heat("handcuffs", "match")) == ((1 + 4) * 2, 1 * 2 + 4)


def facts(cards="KhQh", board="Kc9s4h2dJc", **fields):
    cards, board = parse_cards(cards), parse_cards(board)
    made = best_hand(board + cards)
    known = HandFacts(
        "won",
        100,
        cards,
        board,
        Street(len(board) - 2),
        made.cards,
        made.category,
        improves_on(board, cards),
    )
    return replace(known, **{"is_showdown": True, **fields})


def scored_with(charms, hand=None, **run):
    return score_hand(table(charms=charms, **run).mode_state, hand or facts())


SWAPPED = (UseResult(SLEEVE, "hole"),) * 2
STEAL = {"is_showdown": False}
# Each row has a charm, a hand and a run that suit it, and how many times its amount then applies.
# The usual five are K♥ K♣ Q♥ J♣ 9♠.
FIRING = [
    ("feather", STEAL, {}, "points", 1),
    ("rooster", {"board": "Kc9s4h2d", **STEAL}, {}, "times", 1),
    ("drum", {"big_bets": 2}, {}, "heat", 2),
    ("mask", {"is_bluff": True}, {}, "times", 1),
    ("lantern", {}, {}, "points", 1),
    ("net", {"has_called": True}, {}, "heat", 1),
    ("turtle", {"checks": 3}, {}, "heat", 3),
    ("dice", {}, {}, "points", 100),
    ("honey", {"was_called": True}, {}, "times", 1),
    ("glove", {"is_all_in": True}, {}, "times", 1),
    ("rabbit", {}, {"uses": SWAPPED}, "heat", 1),
    ("thimble", {}, {"swaps": 2}, "heat", 2),
    ("magpie", {}, {"sleeve": "As"}, "points", 14),
    ("handcuffs", {}, {}, "times", 1),
    ("wand", {}, {"uses": SWAPPED}, "times", 2),
    ("locket", {}, {}, "points", 2),
    ("shovel", {}, {}, "heat", 1),
    ("ring", {"cards": "KdQd"}, {}, "coins", 2),
    ("socks", {}, {}, "times", 1),
    ("rainbow", {"cards": "KhQd"}, {}, "times", 1),
    ("rose", {}, {}, "times", 2),
    ("acorn", {}, {}, "points", 1),
    ("cherries", {"cards": "KhJh"}, {}, "heat", 1),
    ("crown", {}, {}, "points", 4),
    ("mouse", {"cards": "9h8h"}, {}, "heat", 2),
    ("rocket", {"cards": "AhAd"}, {}, "times", 2),
    ("trident", {"cards": "KhKd"}, {}, "times", 1),
    ("abacus", {}, {"levels": (Category.FLUSH,) * 2}, "heat", 2),
    ("match", {}, {}, "heat", 1),
    ("kettle", {}, {"heat": 6}, "points", 6),
    ("bell", {}, {"hands_played": 4}, "times", 1),
    ("cannon", {}, {}, "times", 1),
    ("dragon", {}, {}, "times", 1),
    ("goose", {}, {}, "coins", 1),
    ("piggy", {}, {"coins": 7}, "points", 7),
    ("receipt", {}, {"spent": 30}, "points", 30),
    ("vault", {}, {"coins": 7}, "heat", 7),
    ("bat", {}, {"coins": 1}, "times", 1),
]


@pytest.mark.parametrize(("name", "hand", "run", "effect", "times"), FIRING)
def test_what_each_charm_pays(name, hand, run, effect, times):
    step, amount = scored_with([name], facts(**hand), **run).tally.steps[-1], CHARMS[name].amount
    expected = amount**times if effect == "times" else amount * times
    assert (step.name, step.effect, step.amount) == (name, effect, expected)


@pytest.mark.parametrize(("name", "hand", "run"), [row[:3] for row in FIRING if any(row[1:3])])
def test_a_charm_is_silent_without_its_condition(name, hand, run):
    nothing = {"coins": 0, "swaps": 0}
    fired = [step.amount for step in scored_with([name], **nothing).tally.steps[2:]]
    suited = scored_with([name], facts(**hand), **run).tally.steps[-1].amount
    assert fired == [] or (name in ("magpie", "kettle") and fired < [suited])


GROWING = [
    ("fox", STEAL, {}, 1),
    ("ghost", {"cards": "Ah3h"}, {}, 1),
    ("umbrella", {"outcome": "lost"}, {}, 1),
    ("scales", {}, {}, 1),
    ("whale", {"chips": 200}, {}, 1),
    ("dove", {"outcome": "folded"}, {"uses": SWAPPED}, 2),
    ("horseshoe", {"cards": "7h7d"}, {}, 2),
    ("oak", {}, {}, 2),
    ("stethoscope", {}, {}, 1),
    ("chameleon", {}, {"wins": (Category.FLUSH,)}, 1),
    ("quill", {}, {"marks": (Mark("gold", 13),)}, 2),
    ("ladder", {}, {}, 1),
    ("candle", {}, {}, -1),
    ("snowball", {}, {}, 1),
    ("snowball", {"outcome": "lost"}, {}, -3),
]


@pytest.mark.parametrize(("name", "hand", "run", "change"), GROWING)
def test_what_makes_each_charm_grow(name, hand, run, change):
    scored = scored_with([HeldCharm(name, 6)], facts(**hand), **run)
    assert scored.run.charms[0].count == 6 + change
    assert scored_with([HeldCharm(name, 6)], facts(outcome="folded")).run.charms[0].count == 6
    # The sentence that describes the charm gives the number that the next win pays.
    words, paid = Words("en"), score_hand(scored.run, facts()).tally.steps[-1]
    said = items.charm_does(words, scored.run.charms[0])
    assert said.split()[1].rstrip(",") == str(items.amount(words, paid.amount))
    assert present_worth(scored.run, 0).amount == paid.amount


@pytest.mark.parametrize(
    ("charms", "run", "last"),
    [
        (["match", "feather", "lantern", "owl"], {}, ("heat", 2 * CHARMS["owl"].amount)),
        (["match", "feather", "nightcap"], {}, ("points", CHARMS["nightcap"].amount)),
        (
            ["locket", "shovel", "match", "flag"],
            {},
            ("times", round(CHARMS["flag"].amount ** 2, 2)),
        ),
        (["lantern", "match", "magnifier"], {}, ("points", 2 * CHARMS["lantern"].amount)),
        (["match", HeldCharm("ladder", 4), "parrot"], {}, ("points", 4 * CHARMS["ladder"].amount)),
        (["lantern", "magnifier", "parrot"], {}, ("points", 2 * CHARMS["lantern"].amount)),
        (["prism"], {"marks": (Mark("fire", 13),)}, ("times", 2.25)),
    ],
)
def test_charms_that_act_on_others(charms, run, last):
    step = scored_with(charms, **run).tally.steps[-1]
    assert (step.name, step.effect, step.amount) == (charms[-1], *last)


@pytest.mark.parametrize(
    ("name", "outcome", "heat"),
    [("bellows", "won", 10), ("ember", "lost", 8), ("dragon", "lost", 1), ("anchor", "lost", 6)],
)
def test_charms_that_change_the_lasting_heat(name, outcome, heat):
    assert scored_with([name], facts(outcome=outcome), heat=8).run.heat == heat


def test_charms_that_change_the_run():
    assert scored_with([HeldCharm("ladder"), "watering-can"]).run.charms[0].count == 2
    assert scored_with([HeldCharm("candle", 5), "watering-can"]).run.charms[0].count == 4
    assert not scored_with([HeldCharm("mirror", is_spent=True), "key"]).run.charms[0].is_spent
    assert scored_with(["book"]).run.levels == (Category.PAIR,)
    assert scored_with(["book"], facts(outcome="lost")).run.levels == ()
    assert scored_with(["bat"], coins=2).run.coins == 1
    terms = terms_of(table(charms=["cufflink", "handcuffs", "hourglass", "cannon"]).mode_state)
    assert (terms.swaps, terms.hands) == (3 + 4 - 1, 7 + 3 - 3)


def test_a_charm_that_gives_swaps_or_hands_gives_as_many_as_it_says():
    assert CHARMS["cufflink"].terms.swaps == CHARMS["cufflink"].amount
    assert CHARMS["hourglass"].terms.hands == CHARMS["hourglass"].amount


def test_every_charm_is_tested_here_or_with_the_powers():
    others = "owl nightcap flag magnifier parrot prism bellows ember anchor watering-can key book"
    tested = {row[0] for row in FIRING + GROWING} | {*others.split(), "cufflink", "hourglass"}
    assert tested == {name for name, charm in CHARMS.items() if not charm.power}


def test_each_boss_bends_the_game():
    assert scored_with([], facts(**STEAL), twist="rocco").tally.total == 50
    assert scored_with([], twist="rocco").tally.total == 200
    assert table(twist="olga").mode_state.swaps == 1
    assert scored_with([], twist="ivo", wins=(Category.PAIR,)).tally.total == 100
    assert scored_with([], twist="ivo", wins=(Category.FLUSH,)).tally.total == 200
    heats = [
        scored_with([name], facts(outcome="folded"), twist="teo", heat=7).run.heat
        for name in ("ember", "anchor")
    ]
    assert heats == [4, 6]


def test_a_multiplier_always_adds_something():
    assert scored_with(["feather", "flag"]).tally.heat == 2


def test_vera_puts_charms_to_sleep_from_the_left_and_a_win_wakes_one():
    run, asleep = table(twist="vera", charms=["match", "lantern"]).mode_state, []
    for outcome in ("folded", "lost", "lost", "won", "won"):
        scored = score_hand(run, facts(outcome=outcome))
        run = scored.run
        asleep.append(sum(held.is_asleep << at for at, held in enumerate(run.charms)))
    assert asleep == [0b01, 0b11, 0b11, 0b01, 0b00]
    assert [step.name for step in scored.tally.steps] == ["chips", "hand", "lantern"]


@pytest.mark.parametrize("name", CHARMS)
@pytest.mark.parametrize(
    ("moves", "twist", "last"),
    [
        ("c swap1 20 c  c c  40", "", "c"),
        ("c c  c swap1 20 c  c", "", "c"),
        ("c swap1 c  c c  90", "wanted", "c"),
        ("c swap1 20 c  c c  40", "", "80 f"),
    ],
    ids=["call", "check", "knockout", "they fold"],
)
def test_what_is_at_stake_is_what_the_win_then_scores(name, moves, twist, last):
    run = {"charms": ["lantern", name][name == "lantern" :], "marks": (Mark("fire", 13),)}
    run |= {"heat": 3, "sleeve": "Qh", "twist": twist}
    referee = play("Kh3h", "9d8d", moves, **run)
    promised = at_stake(referee.run, referee.view(ME), is_showdown=last == "c")
    assert promised == play("Kh3h", "9d8d", f"{moves} {last}", **run).scored.tally


@settings(max_examples=60, derandomize=True, deadline=None)
@given(
    names=st.lists(st.sampled_from(sorted(CHARMS)), min_size=5, max_size=5, unique=True),
    size=st.sampled_from([3, 10**4, 10**9]),
)
def test_no_combination_makes_a_number_that_cannot_be_said_or_saved(names, size):
    charms = [HeldCharm(name, size) for name in names]
    marks = Mark("fire", 13), Mark("ruby", 12), Mark("gold", 11)
    swaps = (UseResult(SLEEVE, "hole"),) * min(size, MOST_SWAPS)
    scored = scored_with(charms, heat=size, coins=size, spent=size, marks=marks, uses=swaps)
    run, tally = scored.run, scored.tally
    numbers = [run.score, run.heat, run.coins, *(held.count for held in run.charms)]
    assert max(numbers) <= LARGEST < MAX_NUMBER and 0 < tally.total <= LARGEST
    assert count_up_times(tally)[-1] < 3
    assert max(cue.cue.name for cue in arcade_cues(CountingUp(tally))[1::2]) <= 15
    assert "e+" not in hands.sum_line(Words("en"), tally)
