import numpy as np
import pytest

from game.bots import coach, review
from game.bots.policy import likeliest, plan
from game.bots.preflop import charts
from game.bots.preflop.situations import BIG_BLIND, BUTTON, SMALL_BLIND, Betting, Play
from game.bots.preflop.table import ANTES, FILE, STACKS, row
from game.bots.style import LEVELS
from game.odds.combos import CLASS_OF, COMBOS
from game.odds.starting_hands import HAND_NAMED
from game.poker.actions import CALL, FOLD, raise_to
from game.poker.cards import DECK, parse_cards
from game.poker.game import Game
from game.poker.habits import Habits
from game.poker.setup import Setup, Standing
from game.poker.stakes import CashLimits, Prizes, positions_for
from game.poker.view import Player
from tools.preflop.flops import SHARE_OF_DECK, FlopModel
from tools.preflop.solving import Solver
from tools.preflop.storing import ladders
from tools.preflop.tree import Tree


def view_after(actions, cards="AsAh", seats=6, stack=100, habits=(), prizes=None):
    """The next player's view, with blinds of 10 and 20 and these cards."""
    players = tuple(Player(f"P{at}") for at in range(seats))
    cash = None if prizes else CashLimits(10, 20, 10**4)
    stacks = (round(20 * stack),) * seats
    standing = Standing(1, stacks, (None,) * seats, positions_for(1, stacks), habits)
    game = Game(Setup(players, 1000, cash=cash, prizes=prizes), standing, watched=False)
    game.replay(DECK, actions)
    view = game.view(game.hand.to_act)
    return type(view)(view.table, view.seat, parse_cards(cards) if cards else ())


def share(chances):
    return float(chances @ SHARE_OF_DECK)


def test_the_table_is_a_megabyte_or_two():
    assert FILE.stat().st_size < 2_500_000


def test_the_hands_are_named_and_numbered_by_their_classes():
    for name, cards in {"AKs": "AsKs", "72o": "7c2d", "99": "9h9d"}.items():
        assert (
            HAND_NAMED[name].number == CLASS_OF[COMBOS.tolist().index(sorted(parse_cards(cards)))]
        )
    assert len(HAND_NAMED) == 169


def unopened(seats, position, stack, antes=0):
    return row(seats == 2, Betting(seats == 2).situation(position), stack, antes)


@pytest.mark.parametrize("seats", range(2, 11))
def test_every_seat_has_a_chart_with_no_gap_at_any_depth(seats):
    better, worse = np.array(ladders()).T
    for position in charts.position_names(seats).values():
        for stack in (1, 3, 9, 11.5, 20, 57, 100, 500):
            first_in = unopened(seats, position, stack, antes=0.4)
            defence = charts.Chart(seats, BIG_BLIND, stack, raiser=position).row
            for chart in (first_in, defence):
                folding = chart.chances[Play.FOLD]
                assert chart.chances.sum(axis=0) == pytest.approx(1)
                assert (folding[better] <= folding[worse] + 1e-6).all()
                assert folding[HAND_NAMED["AA"].number] == 0


def test_every_unraised_pot_has_a_row():
    for stack in STACKS:
        for antes in ANTES:
            for position in range(10):
                for limpers in range(min(4, 10 - position)):
                    situation = Betting(False, limpers=limpers).situation(position)
                    assert row(False, situation, stack, antes)


def test_later_seats_and_antes_open_more_hands():
    def opens(position, antes=0):
        return 1 - share(unopened(10, position, 100, antes).chances[Play.FOLD])

    assert opens(9) < opens(5) < opens(4) < opens(3) < opens(BUTTON) < opens(BUTTON, antes=1)
    assert (opens(5), opens(BUTTON)) == pytest.approx((0.18, 0.43), abs=0.04)


def test_push_or_fold_matches_the_known_equilibrium():
    pushes = unopened(2, SMALL_BLIND, 10).chances[Play.ALL_IN]
    calls = charts.Chart(2, BIG_BLIND, 10, raiser=SMALL_BLIND).row.chances[Play.CALL]
    assert (share(pushes), share(calls)) == pytest.approx((0.58, 0.37), abs=0.03)


def test_the_solver_comes_close_to_its_own_best_response():
    solver = Solver(Tree(3, 20, 0), FlopModel.stored())
    before = solver.best_response_gains().max()
    solver.solve(100)
    assert solver.best_response_gains().max() < 0.03 < before / 10


@pytest.mark.parametrize("stack", [8, 25, 100])
def test_expert_champion_coach_and_review_all_follow_the_chart(stack):
    for folds, position in enumerate(charts.position_names(6).values()):
        chart = unopened(6, position, stack).chances
        for level in ("expert", "champion"):
            choices = plan(view_after([FOLD] * folds, "", stack=stack), LEVELS[level])
            folding = next(each.chance for each in choices if each.action == FOLD)
            assert folding == pytest.approx(chart[Play.FOLD, CLASS_OF], abs=1e-5)
        for name, cards in (("K9o", "Ks9d"), ("A2o", "As2d"), ("54s", "5s4s"), ("22", "2s2d")):
            view = view_after([FOLD] * folds, cards, stack=stack)
            folding = chart[Play.FOLD, HAND_NAMED[name].number]
            if folding in (0, 1):
                assert (coach.advise(view).action == FOLD) == folding
            if folding == 1:
                assert review.judge(view, FOLD, "").cost == 0


@pytest.mark.parametrize("stack", [60, 85, 100, 150])
@pytest.mark.parametrize("level", ["", "easy"])
def test_a_small_reraise_is_not_answered_by_a_huge_all_in_with_a_fair_hand(stack, level):
    for reraise in (70, 100, 180, 300):
        actions = [FOLD] * 3 + [raise_to(45), FOLD, raise_to(reraise)]
        for cards in ("Js9s", "As5s", "7s7d", "KsQd"):
            advice = coach.advise(view_after(actions, cards, stack=stack), level)
            assert advice.action.to < 20 * stack / 2


def defended(raise_total, **table):
    view = view_after([FOLD] * 3 + [raise_to(raise_total), FOLD], "", **table)
    return (
        1 - next(each.chance for each in plan(view, LEVELS["expert"]) if each.action == FOLD).mean()
    )


def test_the_big_blind_defends_less_as_the_price_rises():
    shares = [defended(total) for total in (40, 45, 60, 70, 100, 200)]
    assert shares == sorted(shares, reverse=True)
    assert shares[0] > 0.6 and shares[-1] < 0.2


def test_the_chart_bends_to_a_raisers_habits():
    def against(folds, raises):
        counts = ((folds, 0, raises), *Habits().counts[1:])
        return defended(60, habits=(Habits(counts=counts),) * 6)

    assert against(98, 2) + 0.05 < defended(60) < against(20, 80) - 0.02


def test_prizes_make_a_short_stack_call_less():
    def calls(prizes):
        view = view_after([FOLD, raise_to(160), FOLD], "", seats=4, stack=8, prizes=prizes)
        return next(
            each.chance for each in plan(view, LEVELS["expert"]) if each.action == CALL
        ).mean()

    assert calls(Prizes((34, 33, 33))) < calls(None) / 2


def test_weaker_levels_play_more_hands_and_raise_fewer_of_them():
    def shares(level):
        choices = plan(view_after([], ""), LEVELS[level])
        by_kind = {each.action.kind: each.chance.mean() for each in choices}
        return 1 - by_kind["fold"], by_kind["call"]

    (easy, easy_limps), (normal, normal_limps), (expert, expert_limps) = map(
        shares, ("easy", "normal", "expert")
    )
    assert easy > 0.4 > normal > 0.25 > expert
    assert easy_limps > normal_limps > expert_limps == 0


@pytest.mark.parametrize(
    ("actions", "cards", "action", "verdict"),
    [
        ([], "AsAh", FOLD, "wrong"),
        ([], "7c2d", raise_to(45), "wrong"),
        ([], "7c2d", CALL, "wrong"),
        ([], "Ks9s", CALL, "wrong"),
        ([], "AsKh", raise_to(2000), "wrong"),
        ([], "AsKh", raise_to(60), "right"),
        ([raise_to(45)], "9c4d", CALL, "wrong"),
        ([raise_to(45)], "KsKh", FOLD, "wrong"),
        ([raise_to(45), raise_to(150)], "Kc9d", CALL, "wrong"),
    ],
)
def test_a_mistake_before_the_flop_has_a_cost(actions, cards, action, verdict):
    view = view_after(actions, cards)
    decision = review.judge(view, action, "")
    values = review.action_values(view, "", decision)
    assert (decision.verdict, decision.cost > 0) == (verdict, verdict == "wrong")
    assert max(values.values()) == values[decision.advice.action]
    assert values[decision.advice.action] - values[action] == pytest.approx(decision.cost / 20)


def test_aces_raise_whatever_has_happened():
    for actions in ([], [CALL], [CALL] * 4, [raise_to(45)], [raise_to(45), CALL, CALL]):
        assert likeliest(plan(view_after(actions), LEVELS["expert"])).action.kind == "raise"


def test_limpers_who_play_anything_are_raised_more_often():
    def raised(habits):
        choices = plan(view_after([CALL, CALL], "", habits=habits), LEVELS["expert"])
        return sum(each.chance.mean() for each in choices if each.action.kind == "raise")

    limps_always = Habits(counts=((0, 100, 0), *Habits().counts[1:]))
    assert raised((limps_always,) * 6) > 1.5 * raised(())


@pytest.mark.parametrize(
    ("actions", "table", "cards", "kinds"),
    [
        ([raise_to(60)], {"seats": 9}, "AsKh", {"raise", "call"}),
        ([raise_to(60), CALL, CALL, *[FOLD] * 3], {"seats": 9}, "6s6h", {"call"}),
        ([raise_to(60), CALL, CALL, *[FOLD] * 3], {"seats": 9}, "7s6s", {"call", "fold"}),
        ([CALL] * 3, {}, "2s2h", {"call"}),
        ([CALL] * 3, {}, "AsQh", {"raise"}),
        ([*[FOLD] * 3, raise_to(40), FOLD], {"stack": 12}, "8s8h", {"raise"}),
    ],
)
@pytest.mark.parametrize("level", ["easy", "expert"])
def test_the_coach_plays_standard_spots_as_a_regular_would(actions, table, cards, kinds, level):
    assert coach.advise(view_after(actions, cards, **table), level).action.kind in kinds


@pytest.mark.parametrize("level", LEVELS)
def test_no_level_goes_all_in_over_a_small_raise_with_a_deep_stack(level):
    for actions in ([raise_to(45)], [raise_to(45), CALL, CALL]):
        choices = plan(view_after(actions, "", stack=75), LEVELS[level])
        assert max(each.action.to for each in choices if each.chance.any()) < 500


def test_a_short_stack_goes_all_in_over_limpers_and_does_not_raise_half_its_chips():
    view = view_after([CALL, CALL, FOLD, FOLD], "AsQs", stack=12)
    assert coach.advise(view, "easy").action == raise_to(240)
