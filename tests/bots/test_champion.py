import random
import re
from dataclasses import replace

import pytest

from game.base.workers import InlineWorker, Workers
from game.bots import coach, review
from game.bots.champion import solving
from game.bots.champion.biases import biases_of
from game.bots.champion.heads_up import HeadsUpHand
from game.bots.icm import bubble_factor
from game.bots.policy import decide, plan
from game.bots.style import EXPERT, SOLVING
from game.poker.actions import CALL, FOLD, raise_to
from game.poker.cards import DECK, parse_cards
from game.poker.habits import Habits, Spot
from game.poker.house_rules import HouseRules
from game.poker.setup import Standing
from game.poker.stakes import Positions, Prizes
from game.solver import subgame
from game.training.records import mark_out_of_100
from game.words import coaching
from game.words.catalogue import Words
from tests.rigs.rig import Rig, SteppedWorker, is_ready
from tests.rigs.staging import set_hand
from tests.support import game_of, random_action

TO_THE_RIVER = [CALL] * 6


def heads_up(cards, actions, stacks=(2000, 2000), **setup):
    """Seat 0 has the button and the first two cards."""
    game = game_of(2, Standing(1, stacks, (None, None), Positions(0, 0, 1)), **setup)
    dealt = parse_cards(cards.replace(" ", ""))
    game.replay(
        dealt[2:4] + dealt[:2] + dealt[4:] + tuple(c for c in DECK if c not in dealt), actions
    )
    return game.view(game.hand.to_act)


def chance_of(kind, view):
    return sum(float(each.chance[0]) for each in plan(view, SOLVING) if each.action.kind == kind)


@pytest.fixture
def hasty(monkeypatch):
    monkeypatch.setattr(subgame, "STEPS", [3] * 4)


@pytest.mark.parametrize(
    "rules",
    [HouseRules(), HouseRules(pot_limit=True), HouseRules(double=True, hole_kicker=True)],
)
def test_it_keeps_to_the_rules_at_any_table(hasty, rules):
    rng, solved = random.Random(3), 0
    for seed in range(40):
        stacks = tuple(rng.choice((7, 35, 180, 900, 4000)) for _ in range(rng.randint(3, 4)))
        standing = Standing(1, stacks, (None,) * len(stacks), Positions(0, 1, 2))
        prizes = Prizes((70, 30), 10) if seed % 3 else None
        game = game_of(
            len(stacks), standing, seed=seed, antes=seed % 2 == 0, rules=rules, prizes=prizes
        )
        game.start_hand()
        while (seat := game.hand.to_act) is not None:
            view = game.view(seat)
            solved += HeadsUpHand.of(view) is not None
            for choice in plan(view, SOLVING):
                view.options.verify(choice.action)
            is_wild = rng.random() < 0.4
            game.act(
                seat, random_action(view.options, rng) if is_wild else decide(view, rng, SOLVING)
            )
    assert solved > 30


def test_it_falls_back_where_it_cannot_solve():
    game = game_of(3)
    game.start_hand()
    dark = heads_up("AsKs 7c2d Kd9h4c 3s Jd", [CALL] * 4, rules=HouseRules(dark_river=True))
    for view in (game.view(game.hand.to_act), dark):
        assert HeadsUpHand.of(view) is None
        assert decide(view, random.Random(1), SOLVING) == decide(view, random.Random(1), EXPERT)


def test_its_play_does_not_depend_on_cards_that_it_cannot_see():
    def chances(cards):
        solving.solved.cache_clear()
        view = heads_up(cards, [CALL, CALL, raise_to(30)])
        return [(each.action, float(each.chance[0])) for each in plan(view, SOLVING)]

    assert chances("9s8s 7c2d Kd9h4c 3s Jd") == chances("9s8s KsKh Kd9h4c 9d 9c")


def test_it_never_folds_the_nuts_nor_calls_with_nothing():
    actions = [*TO_THE_RIVER, raise_to(40)]
    assert chance_of("raise", heads_up("QsTs 7c2d Kd9h4c 3s Jd", actions)) == pytest.approx(1)
    assert chance_of("call", heads_up("5s2h 7c2d Kd9h4c 3s Jd", actions)) == 0


def test_a_habit_counts_only_on_good_evidence():
    def bias(counts):
        rows = tuple(counts if spot is Spot.MAY_BET else (0, 0, 0) for spot in Spot)
        return biases_of(1, replace(Habits(), counts=rows), 2).chances[Spot.MAY_BET][2]

    assert bias((0, 0, 2)) == bias((0, 55, 45)) == 0
    assert bias((0, 0, 100)) > 0.5


def test_a_rare_large_bet_is_not_put_down_to_a_habit_of_betting():
    def staying(sizes):
        view = heads_up("4d2c 7c2d Kd9h4c 3s Jd", [*TO_THE_RIVER, raise_to(44)])
        counts = tuple((0, 0, 100 * (spot is Spot.MAY_BET_LATE)) for spot in Spot)
        bettor = replace(view.table.seats[1], habits=Habits(counts=counts, ordinary_sizes=sizes))
        seats = view.table.seats[0], bettor
        return 1 - chance_of("fold", replace(view, table=replace(view.table, seats=seats)))

    assert staying((0, 0, 100)) > 0.95 > staying((80, 0, 20))


def with_counts(view, counts):
    """Return the view with these counts, by spot, for the opponent."""
    habits = Habits(counts=tuple(counts.get(spot, (0, 0, 0)) for spot in Spot))
    seats = [replace(each, habits=habits) for each in view.table.seats]
    seats[view.seat] = view.me
    return replace(view, table=replace(view.table, seats=tuple(seats)))


def test_a_huge_raise_is_put_down_to_habit_only_from_one_who_never_plays_a_flop():
    view, raising = heads_up("7c2d Kd9s", [raise_to(2000)]), {Spot.UNRAISED: (0, 0, 200)}
    assert chance_of("call", with_counts(view, raising)) == 1
    assert chance_of("call", with_counts(view, raising | {Spot.MAY_BET: (0, 60, 40)})) < 0.1


def on_the_bubble(cards, **setup):
    """The big stack goes all-in from the small blind, while a third player is nearly out."""
    game = game_of(3, Standing(1, (30, 3000, 300), (None,) * 3, Positions(0, 1, 2)), **setup)
    mine = parse_cards(cards)
    rest = tuple(card for card in DECK if card not in mine)
    game.replay(rest[:2] + mine + rest[2:], [FOLD, raise_to(3000)])
    assert game.view(2).cards == mine
    return game.view(2)


@pytest.mark.parametrize(
    "choose",
    [lambda view: coach.advise(view).action, lambda view: decide(view, random.Random(1), EXPERT)],
    ids=["the coach", "a bot"],
)
def test_a_prize_folds_a_hand_that_would_call_for_chips(choose):
    assert choose(on_the_bubble("AsQd")) == CALL
    assert choose(on_the_bubble("AsQd", prizes=Prizes((60, 40)))) == FOLD


def test_prizes_are_shared_out_whole_by_the_independent_chip_model():
    worth = [Prizes((50, 30, 20)).worth((5000, 3000, 2000), player) for player in range(3)]
    assert worth == pytest.approx([38.39, 32.75, 28.86], abs=0.01)


def test_the_coach_costs_a_mistake_and_lets_a_close_choice_be():
    actions = [*TO_THE_RIVER, raise_to(40)]
    view = heads_up("QsTs 7c2d Kd9h4c 3s Jd", actions)
    folded, advised = (
        review.judge(view, each, "expert") for each in (FOLD, coach.advise(view, "expert").action)
    )
    assert (folded.verdict, advised.verdict, advised.cost) == ("wrong", "right", 0)
    assert folded.cost >= view.table.total_pot
    marks = [
        mark_out_of_100(each.cost / view.table.stakes.big_blind, review.weight_of(each, view))
        for each in (folded, advised)
    ]
    assert marks[0] < 5 and marks[1] == 100

    hands = (f"{one}s{other}h" for one in "AKQT9876" for other in "5432" if other != "3")
    views = [heads_up(f"{hand} 7c2d Kd9c4c 3d Jd", [*TO_THE_RIVER, CALL]) for hand in hands]
    both = [(each, also) for each in views if (also := coach.advise(each, "expert").facts.also)]
    assert both
    assert all(review.judge(each, also, "expert").verdict != "wrong" for each, also in both)


@pytest.mark.parametrize("total", [1500, 1900])
def test_aces_are_worth_no_more_than_there_is_to_win(total):
    view = heads_up("7c2d AsAd", [raise_to(total)])
    assert max(float(each.value[0]) for each in plan(view, SOLVING)) < 2020
    assert review.judge(view, raise_to(2000), "expert").verdict == "right"


def test_a_short_stack_who_is_all_in_still_counts_for_the_prizes():
    standing = Standing(1, (30, 3000, 300), (None,) * 3, Positions(0, 1, 2))
    game = game_of(3, standing, prizes=Prizes((60, 40)))
    game.replay(DECK, [raise_to(30), raise_to(3000)])
    assert bubble_factor(game.snapshot(), 2, 1, 3000) > 2


def turn_before_its_advice(home):
    thinking = SteppedWorker()
    rig = Rig(home, workers=Workers(InlineWorker(), thinking, InlineWorker()))
    set_hand(rig, [2000, 2000], "7c2d AsAd", lambda view: raise_to(400))
    thinking.catch_up()
    rig.run_until(lambda: is_ready(rig.table))
    rig.app.press("c")  # The solved table does not cover the huge raise that follows.
    rig.run_until(lambda: is_ready(rig.table) and rig.table.view.call_cost > 20)
    return rig, thinking


def test_advice_that_is_asked_for_early_is_said_when_it_comes(home):
    rig, thinking = turn_before_its_advice(home)
    rig.app.press("k")
    assert rig.said[-1] == "The coach is thinking."
    thinking.catch_up()
    rig.wait(0.1)
    assert "a pair of aces" in rig.said[-1]


def test_an_action_does_not_wait_for_the_advice(home):
    rig, thinking = turn_before_its_advice(home)
    rig.app.press("f")
    rig.wait(1)
    assert "You fold." in rig.said
    thinking.catch_up()
    rig.wait(0.1)
    assert rig.table.turn is None


@pytest.mark.parametrize("language", ["en", "it"])
def test_each_kind_of_action_has_its_own_words_as_the_other_right_one(language):
    view = heads_up("7c2d 9s8s", [raise_to(50)], stacks=(1000, 2000))
    advice, said = coach.advise(view), set()
    for also in (FOLD, CALL, raise_to(150), raise_to(1000), raise_to(2000)):
        both = replace(advice, facts=replace(advice.facts, also=also))
        said.add(re.sub(r"\d", "", coaching.reasoning(Words(language), both, view.cards, ())))
    assert len(said) == 5
