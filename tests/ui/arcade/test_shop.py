"""The shop's screen and the doors, by their keys."""

import re

import pytest

from game.arcade.charms import CHARMS, usual_step
from game.arcade.run import Offer
from game.arcade.shop import new_charm
from game.ui.commands import Command
from game.ui.models.targets import RunCommand
from game.words.arcade import items
from game.words.catalogue import Words
from tests.rigs.rig import Rig
from tests.rigs.staging_arcade import SCORERS, set_run

STOCK = Offer("charm", "fox"), Offer("level", "", 2), Offer("mark", "fire", 13)


def in_the_shop(home, **run):
    rig = Rig(home, typed=True)
    set_run(rig, **{"stage": "shop", "stock": STOCK, "coins": 10, "charms": ["match"], **run})
    rig.settle()
    return rig


def saved(rig):
    [record] = map(rig.files.read_save, rig.files.saves.names())
    return record.mode_state


def names(rig):
    return [held.name for held in saved(rig).charms]


def test_each_offer_is_one_sentence_with_its_price(home):
    rig = in_the_shop(home)
    assert rig.said[-1].startswith("Shop. 10 coins.")
    assert "Fox: 6 coins. Adds 3 heat, and grows by 1 whenever everyone folds." in rig.said[-1]
    assert rig.press("down")[0].startswith(
        "Two pair, level 2: 3 coins. It pays 500 points, up from"
    )
    assert rig.press("down")[0].startswith(
        "Fire kings: 3 coins. Times 1.5 for each one in your best five cards."
    )


def test_a_purchase_is_saved_and_the_focus_moves_on_until_it_reaches_the_way_out(home):
    rig = in_the_shop(home)
    assert rig.press("enter")[0].startswith("Bought Fox. 4 coins left. Two pair")
    assert names(rig) == ["match", "fox"]
    assert "1 coin left. Go on." in rig.press("enter")[0]
    assert rig.press("home", "enter")[-1] == "That costs 3, and you have 1 coin."
    rig.press("end", "enter")
    assert saved(rig).stage == "door"


def test_quitting_changes_no_offer(home):
    rig = in_the_shop(home)
    rig.choose("New charms")
    offered = [item.label for item in rig.app.top.page.items]
    rig.app.close()
    again = Rig(home, typed=True)
    again.choose("Continue")
    assert [item.label for item in again.app.top.page.items] == offered
    assert saved(again).coins == 8


def test_a_sixth_charm_is_bought_by_selling_one(home):
    rig = in_the_shop(home, charms=SCORERS, coins=3)
    rig.press("home")
    does = rig.app.top.model().wares[0].does
    assert rig.press("enter")[-1].startswith("Sell which, to make room for Fox? Rose: 4 coins.")
    assert rig.app.top.model().hint == f"Fox: {does}"
    assert rig.press("esc")[0].startswith("Shop. Fox")
    rig.press("enter", "enter")
    assert (names(rig), saved(rig).coins) == ([*SCORERS[:4], "fox"], 1)


def test_my_charms_can_be_moved_and_sold(home):
    rig = in_the_shop(home, charms=["rose", "match"])
    assert rig.choose("Your Match", "Move left")[-1].startswith(
        "Order: Match and Rose. Your Match."
    )
    assert names(rig) == ["match", "rose"]
    assert rig.choose("Your Rose", "Sell")[-1].startswith("Sold Rose. 14 coins.")
    assert names(rig) == ["match"]


def test_the_runs_keys_answer_at_any_time(home):
    rig = in_the_shop(home, charms=["fox", "feather"], table=1)
    assert "waits at table 3." in rig.said[-1]
    assert rig.press("q")[0].startswith("10 coins. Heat 1. 3 lives left.")
    assert rig.press("8") == [
        "Fox: 3 heat. Feather: Adds 500 points if everyone folds. Sleeve: ten of diamonds."
    ]
    [route] = rig.press("b")
    assert route.startswith("Table 2:") and "Table 6: Vera" in route and "to sleep" in route


def test_a_boss_makes_an_entrance_with_their_rule(home):
    rig = in_the_shop(home, stage="door", table=5)
    assert "The Palace falls silent." in rig.said[-1] and "puts a charm to sleep" in rig.said[-1]
    assert "twists/vera" in [entry.text for entry in rig.log]
    rig.press("enter")
    assert [each.name for each in rig.record.setup.players[1:]] == ["Vera"]


def test_a_shop_left_by_mistake_is_not_lost(home):
    rig = in_the_shop(home)
    rig.press("end", "enter", "esc")
    assert (saved(rig).stage, saved(rig).stock) == ("shop", STOCK)
    missed = in_the_shop(home, cleared=1, misses=1)
    assert missed.press("end", "enter")[-1] == "You still have 10 coins. Choose again to go on."
    missed.press("enter")
    assert missed.table.turn


def test_a_purchase_does_not_describe_again_what_has_just_been_described(home):
    rig = in_the_shop(home)
    rig.press("down", "up")
    assert rig.press("enter") == ["Bought Fox. 4 coins left. Two pair, level 2: 3 coins."]
    assert rig.press("down", "up")[-1].endswith("It pays 500 points, up from 200.")


@pytest.mark.parametrize(
    ("held", "order"),
    [
        (["match", "socks", "rose"], ["match", "fox", "socks", "rose"]),
        (["socks", "parrot"], ["socks", "parrot", "fox"]),
    ],
)
def test_a_charm_that_adds_heat_is_put_before_those_that_multiply(home, held, order):
    rig = in_the_shop(home, charms=held)
    rig.press("enter")
    assert names(rig) == order


def test_the_number_on_a_ware_is_the_one_in_its_description():
    words = Words("en")
    for held in map(new_charm, CHARMS):
        if step := usual_step(held):
            does = items.charm_does(words, held).replace("a coin", "1 coin")
            assert str(step.amount) in re.findall(r"\d+(?:\.\d+)?", does), held.name


def test_the_coach_names_a_purchase_or_says_to_go_on(home):
    assert in_the_shop(home, stock=STOCK[:1]).press("k") == ["Best buy: Fox."]
    assert in_the_shop(home, coins=0).press("k") == ["Keep your coins, and go on."]


def test_the_purse_answers_a_click_even_if_its_command_has_no_key(home, monkeypatch):
    rig = in_the_shop(home)
    monkeypatch.setattr(type(rig.ui.prefs.keymap), "keys_for", lambda *_: ())
    rig.app.click(RunCommand(Command.SCORE))
    assert rig.said[-1].startswith("10 coins. Heat 1.")
