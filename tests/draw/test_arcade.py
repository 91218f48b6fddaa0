import pygame
import pytest

from game.arcade.charms import CHARMS
from game.arcade.feats import FEATS
from game.arcade.run import LARGEST, CountingUp, Mark, Offer, Scored, TableEnded, Tally, TurnedOver
from game.arcade.twists import TWISTS
from game.base.resources import ASSETS
from game.draw.kit.fonts import TIMES
from game.draw.table.celebration import AWARD_BEGINS
from game.draw.table.context import TableContext
from game.modes.awards import everything_of
from game.narration.timing import METER_FILLS, count_up_times, tier_of, total_times
from game.poker import events
from game.poker.cards import parse_cards
from game.ui.commands import Command
from game.ui.models.targets import Choose, RunCommand
from tests.rigs.camera import Camera
from tests.rigs.rig import Rig
from tests.rigs.staging import SIX, lively, reach, set_hand
from tests.rigs.staging_arcade import WINNING, big_hand, reach_a, set_run, use_charm

pytestmark = pytest.mark.usefixtures("display")
SIZE = (960, 540)


def pixels(camera):
    return pygame.image.tobytes(camera.shoot(), "RGB")


def scene_of(rig):
    camera = Camera(rig, SIZE)
    camera.portrait()
    return camera.renderer.scene


def texts(rig):
    return [label.text for label in scene_of(rig).labels]


def test_everything_that_can_be_named_has_a_picture():
    wanted = {
        "charms": CHARMS,
        "twists": TWISTS,
        "feats": FEATS,
        "avatars": set(everything_of("face")) - {""},
        "backs": set(everything_of("card_back")) - {"house"},
    }
    for folder, names in wanted.items():
        assert set(names) <= {path.stem for path in (ASSETS / "art" / folder).iterdir()}


def test_patching_a_count_up_gives_the_same_picture_as_drawing_it_afresh(home):
    rig = Rig(home)
    big_hand(rig)
    reach_a(rig, TurnedOver, then=0)
    patched, fresh = Camera(rig, SIZE), Camera(rig, SIZE)
    while not isinstance(rig.table.pacer.moment.event, TableEnded) or rig.table.pacer.elapsed < 1:
        rig.wait(0.05)
        fresh.renderer.invalidate()
        assert pixels(patched) == pixels(fresh)


def test_each_step_appears_with_its_sound(home):
    rig = Rig(home)
    big_hand(rig)
    reach_a(rig, CountingUp)
    pacer, camera = rig.table.pacer, Camera(rig, SIZE)
    for at in count_up_times(pacer.moment.event.tally)[1:-1]:
        pacer.elapsed = at - 0.001
        before = pixels(camera)
        pacer.elapsed = at + 0.05
        assert pixels(camera) != before


def test_with_reduced_motion_the_stills_tell_the_sum(home):
    rig = Rig(home, reduced_motion=True)
    big_hand(rig)
    reach_a(rig, CountingUp, then=0)
    tally, number, shown = rig.table.pacer.moment.event.tally, rig.words.score, texts(rig)
    added = {f"+{number(step.amount)}" for step in tally.steps if step.effect != "times"}
    assert added | {number(tally.points), number(tally.heat)} <= set(shown)
    reach_a(rig, Scored, then=0)
    points = rig.table.pacer.moment.event.run.points
    expected = {number(tally.points), f"{TIMES}{tally.heat}", f"+{number(tally.total)}"}
    assert expected | {number(points)} <= set(texts(rig))


def test_each_tier_of_score_is_drawn_larger_than_the_last(home):
    sizes = {}
    for heat in (1, 5, 40, 400):
        rig = Rig(home, reduced_motion=True)
        big_hand(rig, charms=(), heat=heat)
        reach_a(rig, Scored, then=0)
        total = rig.table.pacer.moment.event.tally.total
        text = f"+{rig.words.score(total)}"
        sizes[tier_of(total)] = next(e.size for e in scene_of(rig).labels if e.text == text)
    assert sizes[0] < sizes[1] < sizes[2] < sizes[3]


def test_the_longest_count_up_ends_before_the_picture_stops_moving():
    tally = Tally()
    for _ in range(40):
        tally = tally.then("feat", "chips", "points", 10)
    assert count_up_times(tally)[-1] < AWARD_BEGINS - 0.1
    assert total_times(LARGEST).arrives + METER_FILLS < AWARD_BEGINS - 0.1


def spot_at(rig, point):
    return next(each for each in reversed(scene_of(rig).hotspots) if each.rect.collidepoint(point))


def click_on(rig, text):
    """Click where this text is drawn."""
    label = next(each for each in scene_of(rig).labels if each.text == text)
    rig.app.click(spot_at(rig, label.rect.center).target)


@pytest.mark.parametrize("index", [0, 1])
def test_one_click_on_a_card_swaps_that_card(home, index):
    rig = Rig(home, play_by="eye")
    set_run(rig, sleeve="Qc")
    rig.settle()
    cards, scene = list(rig.table.view.cards), scene_of(rig)
    layout = TableContext.of(scene, rig.table.pacer.moment).layout
    spot = spot_at(rig, layout.seats[0].cards[index].center)
    assert "pair of queens" in spot.label
    rig.app.click(spot.target)
    rig.settle()
    cards[index] = parse_cards("Qc")[0]
    assert list(rig.table.view.cards) == cards


def test_one_click_uses_a_charm_that_is_ready(home):
    rig = Rig(home, play_by="eye")
    set_run(rig, charms=("mask", "compass"))
    rig.settle()
    click_on(rig, "Use")
    rig.settle()
    assert rig.app.top is rig.table
    assert [held.is_spent for held in rig.record.mode_state.charms] == [False, True]


def test_a_mark_shows_only_on_cards_of_its_rank(home):
    def picture(*marks):
        rig = Rig(home, reduced_motion=True)
        set_run(rig, marks=marks, sleeve="Td")
        rig.settle()
        return pixels(Camera(rig, SIZE))

    plain = picture()
    assert picture(Mark("gold", 9)) == plain  # Only an opponent holds nines.
    assert all(picture(Mark("gold", rank)) != plain for rank in (14, 7, 10))


def test_the_mouse_buys_reorders_sells_and_leaves_the_shop(home):
    rig = Rig(home, play_by="eye")
    set_run(rig, stage="shop", table=1, coins=30, charms=("ladder",))
    shop = rig.app.top
    first, second = (ware.name for ware in shop.model().wares[:2])
    before = {each.text: each.rect.centerx for each in scene_of(rig).labels}
    bought = shop.run.stock[0].name
    click_on(rig, first)
    after = {each.text: each.rect.centerx for each in scene_of(rig).labels}
    assert (after["Sold"], after[second]) == (pytest.approx(before[first], abs=2), before[second])
    click_on(rig, "+90")
    click_on(rig, "Move right")
    assert [held.name for held in shop.run.charms] == [bought, "ladder"]
    click_on(rig, "+90")
    click_on(rig, "Sell: 2 coins")
    assert [held.name for held in shop.run.charms] == [bought]
    click_on(rig, rig.words("shop-reroll"))
    assert "Sold" not in texts(rig)
    click_on(rig, "Go on")
    door = shop.run.route[1][1]
    click_on(rig, rig.words(f"twist-{door.twist}"))
    assert rig.record.mode_state.door == door


def test_a_late_click_on_the_tables_buttons_changes_nothing_in_the_shop(home):
    rig = Rig(home, play_by="eye")
    set_run(rig)
    rig.settle()
    actions = TableContext.of(scene_of(rig), rig.table.pacer.moment).layout.actions
    set_run(rig, stage="shop", table=1, coins=30)
    choices = [spot.rect for spot in scene_of(rig).hotspots if isinstance(spot.target, Choose)]
    assert choices and actions.collidelist(choices) == -1


@pytest.mark.parametrize(("held", "coins", "can_pay"), [(4, 3, False), (5, 3, True), (5, 1, False)])
def test_a_price_is_locked_unless_my_coins_and_a_needed_sale_pay_it(home, held, coins, can_pay):
    rig = Rig(home)
    commons = [name for name, charm in CHARMS.items() if charm.rarity == 4]
    stock = (Offer("charm", commons[-1]),)
    set_run(rig, stage="shop", table=1, coins=coins, charms=commons[:held], stock=stock)
    assert rig.app.top.model().wares[0].is_affordable == can_pay


def test_right_moves_a_visible_focus_through_the_whole_shop(home):
    rig = Rig(home, play_by="eye", reduced_motion=True)
    set_run(rig, stage="shop", table=1, coins=2, charms=("ladder", "mask"))
    camera, count, pictures = Camera(rig, SIZE), len(rig.app.top.page.items), set()
    for _ in range(count):
        rig.press("right")
        pictures.add(pixels(camera))
        assert rig.app.top.model().focus in {spot.target for spot in camera.renderer.hotspots}
    assert len(pictures) == count


@pytest.mark.parametrize("language", ["en", "es", "fr", "it"])
def test_every_charm_is_legible_on_the_counter_with_large_text(home, language):
    rig = Rig(home, language=language, text_size=200, reduced_motion=True)
    camera, offers = Camera(rig, (1024, 600)), [Offer("charm", name) for name in CHARMS]
    for at in range(0, len(offers), 5):
        set_run(rig, stage="shop", table=1, stock=tuple(offers[at : at + 5]))
        camera.shoot()
        scene = camera.renderer.scene
        assert [each.text for each in scene.labels if each.size < int(18 * scene.stage.unit)] == []


def test_an_idle_run_draws_nothing(home):
    rig = Rig(home)
    set_run(rig, charms=("mirror", "mask"), heat=5, twist="wanted")
    rig.settle()
    camera = Camera(rig, SIZE)
    camera.shoot()
    rig.wait(3)
    assert not camera.draw()


@pytest.mark.parametrize(
    ("twist", "charm", "hidden", "known"),
    [
        ("open-card", "", ("Qd", "3d"), ("Qs", "3s")),
        ("", "mirror", ("9c", "3c"), ("Qd", "3d")),
        ("", "telescope", ("Qs", "3s"), ("Js", "3s")),
        ("dark-river", "", ("Js", "3s"), ("4h", "3h")),
    ],
)
def test_the_picture_shows_the_cards_that_i_know_and_no_others(home, twist, charm, hidden, known):
    def picture(cards):
        rig = Rig(home, reduced_motion=True)
        set_run(rig, cards, twist=twist, charms=[charm] if charm else [])
        rig.settle()
        rig.press(*"c" * (2 if twist == "dark-river" else 0))
        if charm:
            use_charm(rig, charm)
        return pixels(Camera(rig, SIZE))

    usual = picture(WINNING)
    assert picture(WINNING.replace(*hidden)) == usual
    assert picture(WINNING.replace(*known)) != usual


def test_the_mouse_reaches_the_score_the_charms_and_each_choice(home):
    rig = Rig(home)
    set_run(rig, charms=("mask",))
    rig.settle()
    assert {RunCommand(Command.SCORE), RunCommand(Command.CHARMS)} <= {
        s.target for s in scene_of(rig).hotspots
    }
    set_run(rig, stage="door", table=1)
    assert {Choose(0), Choose(1)} <= {spot.target for spot in scene_of(rig).hotspots}


def test_an_award_pops_up_by_name_and_then_rests(home):
    rig = Rig(home)
    set_hand(rig, [1500] * 6, SIX, lively, slot="20260314-213000-000000")
    reach(rig, lambda event: isinstance(event, events.PotWon))
    camera = Camera(rig, SIZE)
    camera.shoot()
    rig.run_until(lambda: rig.app.top.model().award)
    first = pixels(camera)
    rig.ui.clock.now += 2
    assert pixels(camera) != first
    assert rig.words("award-well-suited") in [each.text for each in camera.renderer.scene.labels]
    assert not camera.draw()


@pytest.mark.parametrize("choice", [{"felt": "plum"}, {"card_back": "waves"}])
@pytest.mark.parametrize("theme", ["night", "contrast"])
def test_a_chosen_felt_or_back_is_drawn_except_in_high_contrast(home, theme, choice):
    pictures = set()
    for chosen in ({}, choice):
        rig = Rig(home, theme=theme, reduced_motion=True, **chosen)
        set_hand(rig, [1500] * 6, SIX, lively)
        rig.settle()
        pictures.add(pixels(Camera(rig, SIZE)))
    assert len(pictures) == (2 if theme == "night" else 1)
