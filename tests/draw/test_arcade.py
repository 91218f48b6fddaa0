import pygame
import pytest

from game.arcade.charms import CHARMS
from game.arcade.hands import FEATS
from game.arcade.run import CountingUp, Scored, TableEnded, TurnedOver
from game.arcade.twists import TWISTS
from game.base.resources import ASSETS
from game.draw.kit.fonts import TIMES
from game.modes.awards import everything_of
from game.narration.timing import count_up_times
from game.poker import events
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


def test_with_reduced_motion_the_still_tells_the_whole_sum(home):
    rig = Rig(home, reduced_motion=True)
    big_hand(rig)
    reach_a(rig, Scored, then=0)
    scored, words, shown = rig.table.pacer.moment.event, rig.words, texts(rig)
    tally = scored.tally
    assert {words(f"{step.source}-{step.name}") for step in tally.steps} <= set(shown)
    assert {words.number(tally.points), words.number(scored.run.score)} <= set(shown)
    assert {f"{TIMES}{tally.heat}", f"+{words.number(tally.total)}"} <= set(shown)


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
        ("", "mirror", ("Qs", "3s"), ("Qd", "3d")),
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
