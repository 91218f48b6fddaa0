"""Tables, pay, the shop, the route and the daily run."""

import random
from dataclasses import astuple, replace

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from game.arcade import progression, route, shop
from game.arcade.bot import ArcadeBot, RunReport, Trial
from game.arcade.charms import CHARMS
from game.arcade.dealing import shuffles_of
from game.arcade.grades import GRADES
from game.arcade.kits import KITS
from game.arcade.referee import ArcadeReferee
from game.arcade.run import LARGEST, ME, SLEEVE, HeldCharm, Mark, Offer, Restacked, TurnedOver
from game.arcade.scoring import terms_of
from game.arcade.shopper import build_strength, shop_well
from game.arcade.twists import BOSSES, TWISTS
from game.arcade.validation import is_possible_run
from game.poker import events
from game.poker.actions import CALL, FOLD, Use, raise_to
from game.poker.cards import card_codes
from game.poker.ranking import Category
from game.poker.view import Player
from tests.arcade.set_tables import CHECKED_DOWN, play, table


def new_run(seed=1, **options):
    return progression.new_run(Player("Me"), seed, list(CHARMS), **options)


def in_the_shop(**run):
    return table(**{"stage": "shop", "table": 2, "coins": 20, **run}).mode_state


def test_every_hand_starts_on_the_flop_with_only_antes_in_the_pot():
    snapshot = play("KhQh", "9d8d 7c6c", "").game.snapshot()
    assert (len(snapshot.board), snapshot.total_pot, snapshot.price) == (3, 30, 0)


def test_a_cleared_table_pays_for_the_hands_and_chips_left_and_for_savings():
    ended = play("KhQh", "9d8d", "130 c  c c  c c", share=0.9999, coins=11, hands_played=2).ended
    assert dict(ended.pay) == {"table": 3, "hands": 4, "chips": 4, "interest": 2}
    assert (ended.ending, ended.run.coins, ended.run.stage) == ("cleared", 24, "shop")


@pytest.mark.parametrize(
    ("moves", "run", "ending"), [("20 f", {"is_last_hand": True}, "short"), ("390 c", {}, "broke")]
)
def test_a_miss_costs_a_life_and_leads_through_the_shop_to_the_same_table(moves, run, ending):
    referee = play("8h7d", "KdQd", moves, twist="throne", share=0.5, **run)
    assert (referee.ended.ending, referee.ended.run.lives) == (ending, 2)
    referee.clear_hand()
    again = progression.leave_shop(referee.record())
    state = again.mode_state
    assert (state.stage, state.table, state.door.twist, state.points) == ("table", 5, "throne", 0)
    assert shuffles_of(again)(again.standing.hand_number) != shuffles_of(table())(1)
    assert play("8h7d", "KdQd", moves, lives=1, **run).ended.run.stage == "over"


def test_knocking_everyone_out_short_of_the_target_brings_fresh_stacks():
    referee = play("KhQh", "9d8d", "390 c")
    assert isinstance(referee.table_events[-1].event, Restacked)
    referee.clear_hand()
    assert referee.game.stacks == [400, 400] and referee.run.points > 0


def test_a_fold_ends_the_hand_at_once_and_every_card_is_turned_over():
    referee = play("KhQh", "9d8d 7c6c", "c 20 f c  c c  c c")
    told = [type(each.event) for each in referee.table_events]
    assert told.count(events.BoardDealt) == 1 and events.PotWon not in told
    assert referee.table_events[told.index(TurnedOver)].event.folded_the_best


@pytest.mark.parametrize(
    ("reward", "field", "more"),
    [("coins", "coins", 5), ("heat", "heat", 5), ("swap", "extra_swaps", 1), ("life", "lives", 1)],
)
def test_a_door_pays_its_reward(reward, field, more):
    with_it, without = (
        play("KhQh", "9d8d", CHECKED_DOWN, share=0.9999, reward=each).ended.run
        for each in (reward, "")
    )
    assert getattr(with_it, field) == getattr(without, field) + more


def test_a_win_pays_for_each_life_and_play_goes_on_with_bosses_ahead():
    referee = play("KhQh", "9d8d", CHECKED_DOWN, twist="vera", table=6, share=0.9999)
    ended = referee.ended
    assert ended.run.stage == "won"
    assert ended.run.score - ended.before.score == 3 * route.target_of(ended.run)
    referee.clear_hand()
    run = progression.play_on(referee.record()).mode_state
    assert run.stock and route.next_boss(run)[0] == 9


@pytest.mark.parametrize("seed", range(20))
def test_the_whole_route_is_known_from_the_start(seed):
    doors = new_run(seed).mode_state.route
    assert [len(each) for each in doors] == [1, 2, 1, 2, 2, 1]
    assert doors[2][0].twist in set(BOSSES) - {"vera"} and doors[5][0].opponents == ("vera",)
    twists = [door.twist for each in doors for door in each]
    assert len(set(twists)) == len(twists)


def test_each_grade_changes_a_rule_and_keeps_those_before_it():
    runs = [new_run(grade=grade).mode_state for grade in GRADES]
    assert [route.level_of(run) for run in runs[:2]] == ["easy", "normal"]
    assert [(terms_of(run).markup, run.swaps, run.lives) for run in runs[2:]] == [
        (0, 3, 3),
        (1, 3, 3),
        (1, 2, 3),
        (1, 2, 2),
    ]
    heats = [
        play("KhQh", "9d8d", CHECKED_DOWN, share=0.9999, heat=9, grade=grade).ended.run.heat
        for grade in (2, 3)
    ]
    assert heats == [10, 5]


def test_buying_selling_moving_and_rerolling():
    stock = Offer("charm", "rose"), Offer("level", "", 1), Offer("mark", "fire", 13)
    run = in_the_shop(stock=stock, charms=["match"])
    for offer in stock:
        run = shop.bought(run, offer)
    assert (run.coins, run.spent, run.stock) == (20 - 8 - 3 - 3, 14, ())
    assert (run.levels, run.marks) == ((Category.PAIR,), (Mark("fire", 13),))
    run = shop.sold(shop.moved(run, 1, 0), 0)
    assert (run.charms, run.coins) == ((HeldCharm("match"),), 10)
    run = shop.rerolled(shop.rerolled(run, 1), 1)
    assert (run.coins, len(run.stock)) == (10 - 2 - 3, 3)


def test_what_stands_in_the_way_of_a_purchase():
    rose, full = Offer("charm", "rose"), ["match", "fox", "net", "dice", "owl"]
    assert shop.obstacle_to(rose, in_the_shop(coins=7)) == "coins"
    assert shop.obstacle_to(rose, in_the_shop(charms=full)) == "room"
    assert shop.obstacle_to(Offer("level", "", 1), in_the_shop(charms=full)) is None


def test_nothing_is_offered_that_would_be_worth_nothing():
    marks = tuple(Mark("ruby", rank) for rank in range(7, 14))
    run = in_the_shop(table=5, charms=["match"], marks=marks)
    offers = {each for seed in range(300) for each in shop.opened(run, seed).stock}
    unoffered = set(CHARMS) - {offer.name for offer in offers}
    assert unoffered == {"match", "abacus", "key", "magnifier", "watering-can", "goose", "ring"}
    assert {each[1:] for each in map(astuple, offers) if each[0] == "mark"} == {
        ("ruby", 14),
        ("fire", 14),
    }


@pytest.mark.parametrize("kit", KITS)
def test_the_first_charm_on_sale_suits_the_kit(kit):
    run = new_run(kit=kit).mode_state
    families = {CHARMS[shop.opened(run, seed).stock[0].name].family for seed in range(10)}
    assert families == {CHARMS[run.charms[0].name].family}


def test_a_new_charm_changes_a_days_offers_only_where_it_is_offered():
    run = in_the_shop()
    earlier = replace(run, pool=tuple(name for name in run.pool if name != "fox"))
    for seed in range(60):
        now, then = (set(shop.opened(each, seed).stock) for each in (run, earlier))
        assert now - then <= {Offer("charm", "fox")}


def test_everyone_meets_the_same_cards_whatever_they_choose():
    def board(door, sleeve):
        record = progression.open_door(table(stage="door", table=3, sleeve=sleeve), door)
        referee = ArcadeReferee(record, shuffles_of(record))
        referee.deal()
        return card_codes(referee.view(ME).cards + referee.game.hand.board)

    doors = progression.doors(table(stage="door", table=3).mode_state)
    usual = board(doors[0], "2c")
    assert board(doors[1], "2d") == usual
    assert board(doors[0], usual[:2])[2:] == usual[2:] != board(doors[0], usual[:2])[:-2]


def test_a_days_run_never_changes_between_releases():
    day = "2027-01-31"
    record = new_run(progression.daily_seed(day), kit=progression.daily_kit(day))
    run = record.mode_state
    assert (run.kit, run.route[2][0].twist) == ("banker", "rocco")
    assert card_codes((run.sleeve, *shuffles_of(record)(1)[:4])) == "7d2h6s7h8d"


def test_a_first_run_opens_with_a_flush_up_the_sleeve():
    record = new_run(is_first=True)
    referee = ArcadeReferee(record, shuffles_of(record))
    referee.deal()
    while referee.game.hand.to_act != ME:
        referee.act(referee.game.hand.to_act, CALL)
    referee.use(Use(SLEEVE, 1))
    while not referee.scored:
        referee.act(referee.game.hand.to_act, CALL)
    assert (referee.scored.outcome, referee.scored.tally.kind) == ("won", Category.FLUSH)


@settings(max_examples=40, derandomize=True, deadline=None)
@given(
    twist=st.sampled_from(sorted(TWISTS | BOSSES)),
    charms=st.lists(st.sampled_from(sorted(CHARMS)), max_size=5, unique=True),
    seed=st.integers(0, 1000),
)
def test_any_table_ends_and_resumes_the_same_after_any_action(twist, charms, seed):
    record, rng = (
        table(twist=twist, charms=charms, seed=seed, opponents=("ada", "max")),
        random.Random(seed),
    )
    referee = ArcadeReferee(record, shuffles_of(record))
    while not referee.is_over:
        referee.deal()
        while (seat := referee.game.hand.to_act) is not None:
            options = referee.game.hand.options
            if seat == ME and rng.random() < 0.3:
                referee.use(Use(rng.choice([SLEEVE, *charms]), rng.randrange(2)))
            else:
                bet = raise_to(options.nearest_raise(rng.choice((0, 60, 999))))
                referee.act(
                    seat, rng.choice([FOLD, CALL, CALL, bet if options.can_raise else CALL])
                )
            saved = referee.record()
            resumed = ArcadeReferee(saved, shuffles_of(saved))
            resumed.resume(saved)
            assert is_possible_run(saved)
            assert (resumed.view(ME), resumed.scored) == (referee.view(ME), referee.scored)
    referee.clear_hand()
    assert is_possible_run(referee.record())


def test_the_targets_of_endless_play_stay_within_bounds():
    assert route.target_of(table(table=90).mode_state) == LARGEST


def test_a_yardstick_plays_as_written_and_a_level_swaps():
    def swaps_left(name):
        record = Trial(name, 1, range(1), list(CHARMS)).first_record(0)
        return ArcadeBot(name).play_table(record, RunReport()).mode_state.swaps

    assert swaps_left("caller") == 3 > swaps_left("expert")


def test_the_best_shopper_buys_the_stronger_charm_and_puts_it_in_its_place():
    run = in_the_shop(
        table=5,
        coins=4,
        charms=["handcuffs"],
        stock=(Offer("charm", "goose"), Offer("charm", "match")),
    )
    after = shop_well(run, 1)
    assert [held.name for held in after.charms] == ["match", "handcuffs"]
    assert build_strength(after) > build_strength(run)


def test_a_miss_does_not_change_the_shop_after_the_table_is_cleared():
    assert (
        in_the_shop(misses=1).stock == in_the_shop().stock != in_the_shop(misses=1, cleared=1).stock
    )


def test_a_reroll_repeats_no_charm():
    for seed in range(40):
        run = shop.opened(in_the_shop(), seed)
        assert set(run.stock) & set(shop.rerolled(run, seed).stock) == set(run.stock[3:])
