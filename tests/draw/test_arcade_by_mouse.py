"""What someone who plays the arcade by eye, with a mouse alone, is shown."""

import pytest

from game.arcade.run import Mark, Scored, TableEnded
from game.draw.arcade.layout import run_layout
from game.frontends.window.mouse import Pointer
from game.poker.ranking import Category
from game.storage.profiles import Profile
from game.ui.commands import Command
from game.ui.models.targets import Choose, Explain, RunCommand
from tests.rigs.camera import Camera
from tests.rigs.rig import Rig, is_ready
from tests.rigs.staging_arcade import SCORERS, big_hand, reach_a, set_run
from tests.rigs.staging_rewards import collector

pytestmark = pytest.mark.usefixtures("display")


@pytest.fixture
def rig(home):
    return Rig(home, play_by="eye", reduced_motion=True)


def scene_of(rig):
    camera = Camera(rig, (960, 540))
    camera.portrait()
    return camera.renderer.scene


def times_drawn(rig, text):
    return sum(text.lower() in label.text.lower() for label in scene_of(rig).labels)


def test_an_answer_keeps_clear_of_the_score_and_the_charms(rig):
    big_hand(rig)
    rig.settle()
    rig.app.click(RunCommand(Command.ODDS))
    scene = scene_of(rig)
    caption = next(label for label in scene.labels if label.text == rig.narrator.caption)
    places = run_layout(scene.art.look, 3)
    assert caption.rect.collidelist([places.score, places.charms, places.twist]) == -1


def test_the_coachs_reason_is_drawn_once(rig):
    big_hand(rig)
    rig.settle()
    rig.app.click(RunCommand(Command.COACH))
    reason = rig.table.model().advice.reason.split(".")[0]
    assert reason.lower() in rig.narrator.needed_caption.lower()
    assert times_drawn(rig, reason) == 1


def test_a_bosss_last_line_and_an_award_are_drawn_once(rig):
    big_hand(rig, twist="rocco", table=3, share=0.99)
    reach_a(rig, TableEnded)
    rig.run_until(lambda: rig.narrator.needed_caption.startswith("Rocco"))
    assert times_drawn(rig, rig.table.model().remark.text) == 1
    rig.run_until(lambda: rig.table.model().award and "Award" in rig.narrator.last_line)
    model = rig.table.model()
    assert times_drawn(rig, rig.words(f"award-{model.award}")) == 1
    assert times_drawn(rig, model.award_prize) == 1


def test_the_stake_is_multiplied_out(rig):
    big_hand(rig)
    rig.settle()
    assert times_drawn(rig, rig.words.score(rig.table.model().scoreboard.stake.total)) == 1


def test_after_a_click_buys_nothing_is_lit_until_it_is_pointed_at(rig):
    set_run(rig, stage="shop", table=1, coins=30)
    shop = rig.app.top
    rig.wait(1)
    rig.app.click(Choose(0))
    assert shop.run.coins < 30 and shop.model().focus is None
    rig.app.click(shop.hover(Choose(shop.index)))
    assert shop.model().focus == Choose(shop.index)


@pytest.mark.parametrize(("to", "order"), [(2, [1, 2, 0, 3, 4]), (-1, [0, 1, 2, 3, 4])])
def test_a_charm_can_be_dragged_along_the_shelf_but_not_off_it(rig, to, order):
    set_run(rig, stage="shop", table=1, charms=SCORERS)
    shop, pointer = rig.app.top, Pointer(rig.app)
    pointer.hotspots = scene_of(rig).hotspots
    places = {spot.target: spot.rect.center for spot in pointer.hotspots}
    first = shop.model().charm_targets[0]
    pointer.press(places[first])
    for act in (pointer.move, pointer.release):
        act(places[Choose(first.index + to)])
    assert [held.name for held in shop.run.charms] == [SCORERS[at] for at in order]


def test_a_bought_level_or_mark_says_what_it_does(rig):
    set_run(rig, stage="shop", table=1, marks=(Mark("fire", 14),), levels=(Category.FLUSH,))
    labels = {spot.label for spot in scene_of(rig).hotspots}
    assert "Flush, level 2: It pays 1500 points." in labels
    assert "Fire aces: Times 1.5 for each one in your best five cards." in labels


def test_statistics_lead_with_the_arcade_for_someone_who_has_played_nothing_else(rig):
    rig.files.profiles.keep(Profile("", deeds={"arcade-hands": 23}))
    rig.choose("Look back", "Statistics")
    assert {item.label: item.value for item in rig.app.top.page.items}["Hands played"] == "23"
    camera = Camera(rig, (640, 360))
    for _ in rig.app.top.page.items:
        rig.press("down")
        assert camera.draw()


def test_a_click_on_a_kits_picture_chooses_it(rig):
    rig.files.profiles.keep(collector())
    rig.ui.prefs.change(name="Anna")
    rig.choose("Arcade")
    pointer = Pointer(rig.app)
    for name in ("Sweetheart", "Conjuror"):
        pointer.hotspots = scene_of(rig).hotspots
        place = next(spot.rect.center for spot in pointer.hotspots if spot.label == name)
        pointer.press(place)
        pointer.release(place)
        assert rig.app.top.item.value == name


def test_the_keys_that_look_back_open_the_log_until_another_is_pressed(rig):
    big_hand(rig)
    rig.settle()
    for key, is_open in (("pageup", True), ("comma", True), ("p", False)):
        rig.press(key)
        assert ("Close" in [label.text for label in scene_of(rig).labels]) == is_open


@pytest.mark.parametrize("text_size", [100, 150, 200])
@pytest.mark.parametrize("language", ["en", "it"])
def test_no_tip_of_a_first_run_covers_the_odds_or_the_score(home, text_size, language):
    rig = Rig(home, play_by="eye", reduced_motion=True, text_size=text_size, language=language)
    rig.games.runs.start()
    rig.settle()
    rig.press("shift+o")
    tips = set()
    while len(tips) < 3:
        rig.run_until(lambda: rig.table.tip or is_ready(rig.table))
        if tip := rig.table.tip:
            tips.add(tip.text)
            scene = scene_of(rig)
            bubble = next(label.rect for label in scene.labels if label.text == tip.text)
            needed = [run_layout(scene.art.look, 3).score]
            needed += [s.rect for s in scene.hotspots if s.target == RunCommand(Command.ODDS)]
            assert bubble.collidelist(needed) == -1, tip.text
        if is_ready(rig.table):
            rig.app.press("c")
        rig.wait(0.5)


def test_the_most_that_a_hand_counts_against_a_boss_is_known_before_the_fight(rig):
    limit = "One hand counts for half the target at most."
    set_run(rig, stage="door", table=5)
    assert limit in rig.app.top.introduction()
    assert times_drawn(rig, limit) == 1
    for twist, is_limited in (("rocco", True), ("", False)):
        big_hand(rig, twist=twist, table=3)
        rig.settle()
        assert (limit in [spot.label for spot in scene_of(rig).hotspots]) == is_limited


def test_only_a_charm_is_bought_by_dragging_it_to_an_empty_place(rig):
    set_run(rig, stage="shop", table=1, coins=30)
    shop, pointer = rig.app.top, Pointer(rig.app)
    wanted = shop.run.stock[0].name
    for dragged, held in ((shop.model().reroll.target, []), (Choose(0), [wanted])):
        pointer.hotspots = scene_of(rig).hotspots
        pointer.press(next(s.rect.center for s in pointer.hotspots if s.target == dragged))
        pointer.release(next(s.rect.center for s in pointer.hotspots if s.takes_drop))
        assert [each.name for each in shop.run.charms] == held and not shop.run.rerolls


def test_a_door_in_the_shop_gives_its_rule(rig):
    set_run(rig, stage="shop", table=1)
    rules = {f"{door.name}: {door.rule}" for door in rig.app.top.model().next_doors if door.rule}
    assert rules and rules <= {spot.label for spot in scene_of(rig).hotspots}


def test_a_locked_kit_says_what_unlocks_it(rig):
    rig.choose("Arcade")
    locks = [spot for spot in scene_of(rig).hotspots if isinstance(spot.target, Explain)]
    assert len(locks) == 5
    rig.app.click(locks[0].target)
    assert "It opens" in rig.narrator.last_line


@pytest.mark.parametrize("share", [0.0, 0.5])
def test_what_counts_against_a_boss_is_the_large_number(rig, share):
    big_hand(rig, twist="rocco", table=3, heat=40, share=share)
    rig.settle()
    assert times_drawn(rig, "Max 19,000")
    big_hand(rig, twist="rocco", table=3, heat=40, share=share)
    reach_a(rig, Scored)
    labels = scene_of(rig).labels
    assert max(labels, key=lambda label: label.size).text == "+19,000"
    assert any(label.text.startswith("Capped from") for label in labels)


def test_a_door_further_on_tells_only_its_own_rule(rig):
    set_run(rig, stage="door", table=1)
    rig.settle()
    spots = {spot.label: spot.target for spot in scene_of(rig).hotspots}
    rule = rig.app.top.model().stops[3].doors[0].rule
    assert spots[rule] == Explain(rule)


def test_a_charm_bears_one_number_on_its_card_and_on_the_shelf(rig):
    set_run(rig, stage="shop", table=4, coins=27, charms=("thimble", "acorn", *SCORERS[:3]))
    rig.press("home")
    rig.wait(1)
    rig.press("enter")
    shop = rig.app.top.model()
    on_cards = {ware.picture: ware.step for ware in shop.wares}
    assert on_cards == {f"charms/{badge.name}": badge.worth for badge in shop.charms}
    assert on_cards["charms/acorn"].amount == 700
