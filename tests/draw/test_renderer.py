import pygame
import pytest

from game.base.resources import ASSETS
from game.base.workers import InlineWorker
from game.bots.characters import STYLES
from game.draw.art.cards import PIPS
from game.draw.art.chips import chips_for
from game.draw.renderer import Renderer
from game.poker import events
from game.poker.actions import CALL
from game.ui.arcade.shop import Shop
from game.ui.pages.collection import Collection
from tests.rigs.camera import Camera
from tests.rigs.rig import Rig, is_ready
from tests.rigs.staging import SIX, lively, reach, set_hand
from tests.rigs.staging_arcade import big_hand
from tests.rigs.staging_rewards import collector

pytestmark = pytest.mark.usefixtures("display")


def pixels(surface):
    return pygame.image.tobytes(surface, "RGB")


def test_repainting_only_what_changed_gives_the_same_picture_as_painting_it_all(home):
    rig = Rig(home, game_speed=300)
    set_hand(rig, [1500] * 6, SIX, lively)
    patched, whole = Camera(rig, (960, 540)), Camera(rig, (960, 540))
    frames = 0
    while rig.table.view.table.hand_number == 1:
        if rig.table.turn and not rig.table.turn.is_guarded:
            rig.app.press("c")
        rig.wait(0.05)
        whole.renderer.invalidate()
        assert pixels(patched.shoot()) == pixels(whole.shoot())
        frames += 1
    assert frames > 100


def test_nothing_is_drawn_while_nothing_moves(home):
    rig = Rig(home)
    set_hand(rig, [1500] * 6, SIX, lively)
    rig.settle()
    camera = Camera(rig, (960, 540))
    camera.shoot()
    rig.wait(3)
    assert not camera.draw()


def test_a_resize_mid_animation_gives_the_picture_of_the_new_size(home):
    rig = Rig(home)
    set_hand(rig, [1500] * 6, SIX, lively)
    reach(rig, lambda event: isinstance(event, events.HoleCardsDealt), then=0.3)
    resized, fresh = Camera(rig, (960, 540)), Camera(rig, (1024, 768))
    resized.shoot()
    resized.surface = pygame.Surface((1024, 768)).convert()
    assert pixels(resized.shoot()) == pixels(fresh.shoot())


@pytest.mark.parametrize("reduced", [False, True])
def test_reduced_motion_shows_each_moment_at_rest(home, reduced):
    rig = Rig(home, reduced_motion=reduced)
    set_hand(rig, [1500] * 6, SIX, lively)
    camera, frames = Camera(rig, (960, 540)), set()
    for seconds in (0.1, 0.3):
        reach(rig, lambda event: isinstance(event, events.BoardDealt), then=seconds)
        frames.add(pixels(camera.shoot()))
    assert len(frames) == (1 if reduced else 2)


def test_the_picture_does_not_depend_on_hidden_cards(home):
    pictures = set()
    for cards in (SIX, SIX.replace("9c9d 7s2d KdQd", "AsAd 6s3d 8d8h")):
        rig = Rig(home)
        set_hand(rig, [1500] * 6, cards, lively)
        rig.press("c")
        pictures.add(pixels(Camera(rig, (960, 540)).shoot()))
    assert len(pictures) == 1


def test_pips_chips_and_portraits():
    assert {rank: len(set(pips)) for rank, pips in PIPS.items()} == {n: n for n in range(2, 11)}
    heights = [len(chips_for(amount, 20)) for amount in range(1, 3000)]
    assert heights == sorted(heights)
    assert heights[-1] > 3 * heights[19]
    assert {path.stem for path in (ASSETS / "art" / "portraits").iterdir()} == set(STYLES)


def test_a_machine_too_slow_for_a_frames_new_sprites_still_gets_the_picture(home):
    rig = Rig(home, reduced_motion=True)
    slow, usual = Camera(rig, (960, 540)), Camera(rig, (960, 540))
    slow.renderer = Renderer(InlineWorker(), sprite_seconds=-1)
    drawn = [slow.draw() for _ in range(13)]
    assert drawn == [False] * 12 + [True]
    assert pixels(slow.surface) == pixels(usual.shoot())


@pytest.mark.parametrize(("cards", "falls"), [("9c9d AhKh", True), ("AhKh 9c9d", False)])
def test_confetti_falls_on_my_flush_but_not_on_the_one_that_beats_me(
    home, monkeypatch, cards, falls
):
    thrown, rig = [], Rig(home)
    monkeypatch.setattr("game.draw.table.celebration.confetti", lambda *_: thrown.append(1))
    set_hand(rig, [1500] * 2, f"{cards} Qh7h3s 2h 5c", lambda _: CALL)
    reach(rig, lambda event: isinstance(event, events.PotWon), then=0.3)
    Camera(rig, (960, 540)).portrait()
    assert bool(thrown) == falls


def test_kept_and_rehearsed_layers_give_the_same_picture_as_new_ones(home, monkeypatch):
    monkeypatch.setattr("game.draw.renderer._SPARE_BEFORE", 60)
    monkeypatch.setattr("game.draw.renderer._REHEARSAL_SECONDS", 60)
    rig = Rig(home, play_by="eye")
    big_hand(rig, share=0.99)
    kept, fresh = Camera(rig, (640, 360)), Camera(rig, (640, 360))
    kept.renderer = Renderer(InlineWorker(), sprite_seconds=60)

    def watch(frames):
        for _ in range(frames):
            rig.wait(0.15)
            fresh.renderer.invalidate()
            assert pixels(kept.shoot()) == pixels(fresh.shoot())

    while not isinstance(rig.app.top, Shop):
        if is_ready(rig.table):
            rig.app.press("c")
        watch(1)
    for key in ("right", "right", "enter", "esc"):
        watch(3)
        rig.app.press(key)
    rig.ui.screens.open(Collection(rig.ui, collector()))
    for key in ("right", "down", "pagedown", "left"):
        rig.app.press(key)
        watch(2)


def test_a_sprite_that_is_still_in_use_is_not_made_again(home):
    camera = Camera(Rig(home), (480, 270))
    camera.shoot()
    art = camera.renderer.scene.art
    held = art.sprite("held", lambda: pygame.Surface((8, 8)))
    art.sprite("unused", lambda: pygame.Surface((8, 8)))
    art.sprite("filling the cache", lambda: pygame.Surface((960, 540)))
    assert art.sprite("held", lambda: pygame.Surface((9, 9))) is held
    assert art.sprite("unused", lambda: pygame.Surface((9, 9))).size == (9, 9)
