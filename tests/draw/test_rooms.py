"""Tests of the rooms' scenery and the opponents' figures."""

from dataclasses import replace
from itertools import combinations

import numpy as np
import pygame
import pytest

from game.bots.characters import CAST
from game.draw.art.characters import cast, whole_figure
from game.draw.art.rooms import places
from game.draw.kit.animation import GESTURE_SECONDS
from game.draw.kit.canvas import Mouse
from game.draw.kit.layout import stage_for, table_layout
from game.draw.kit.small_table import layout_for
from game.draw.kit.sprites import SpriteSettings
from game.draw.kit.theme import load_theme
from game.draw.table.context import TableContext
from game.draw.table.speech_bubble import bubble_for
from game.modes.circuit.rooms import ROOMS
from game.ui.models.table import SpeechBubble
from tests.rigs.camera import Camera
from tests.rigs.rig import Rig
from tests.rigs.staging import TEN, lively, set_hand
from tests.rigs.staging_circuit import Chatter, longest_remark

pytestmark = pytest.mark.usefixtures("display")
SIZE = (960, 540)


def on_the_flop(home, seats, room="cellar", **settings):
    rig = Rig(home, **settings)
    set_hand(rig, [1500] * seats, TEN, lively, room=room)
    rig.press("c")
    rig.wait(3)
    return rig


def outlines(picture):
    """Return the picture's edges, which do not depend on its colour or brightness."""
    grey = pygame.surfarray.array3d(picture).mean(axis=2)
    return np.hypot(*np.gradient(np.log(grey + 8))) > 0.12


def least_difference(home, seats, **settings):
    """Two rooms are compared by the share of the picture that has an edge in only one."""
    rigs = (on_the_flop(home / room, seats, room, **settings) for room in ROOMS)
    drawn = [outlines(Camera(rig, SIZE).shoot()) for rig in rigs]
    return min((first != second).mean() for first, second in combinations(drawn, 2))


def test_every_room_is_drawn_with_scenery_of_its_own(home):
    assert set(places()) == {*ROOMS, "house"}
    rigs = [on_the_flop(home / room, 2, room) for room in places()]
    # Only the top of the picture is compared, where there is scenery and no table.
    tops = [outlines(Camera(rig, SIZE).shoot())[:, : SIZE[1] // 3] for rig in rigs]
    assert min((first != second).mean() for first, second in combinations(tops, 2)) > 0.02


def test_every_character_is_drawn_with_a_figure_of_their_own():
    assert set(cast()) == set(CAST)
    figures = [whole_figure(name, 0.5) for name in CAST]
    for figure in figures:
        assert (pygame.surfarray.array_alpha(figure) == 255).mean() > 0.15
    assert len({pygame.image.tobytes(figure, "RGBA") for figure in figures}) == len(CAST)


@pytest.mark.parametrize("seats", [2, 6])
def test_rooms_differ_in_their_shapes_and_not_only_in_colour(home, seats):
    assert least_difference(home, seats) > 0.05


@pytest.mark.parametrize(("seats", "settings"), [(10, {}), (4, {"text_size": 150})])
def test_ten_seats_and_large_text_have_no_scenery(home, seats, settings):
    assert least_difference(home, seats, **settings) < 0.01


@pytest.mark.parametrize("size", [(1024, 600), (1024, 768), (1920, 1080), (2560, 1080)])
def test_at_a_small_table_opponents_are_twice_a_portraits_size(size):
    stage = stage_for(size, 100)
    for seats in range(2, 7):
        figure = (
            layout_for(SpriteSettings(stage, load_theme("night"), False), seats).seats[1].figure
        )
        portrait = table_layout(stage, seats).seats[1].portrait
        assert figure.w >= 2 * portrait.w
        assert figure.h >= 2 * portrait.h
        assert not layout_for(SpriteSettings(stage, load_theme("contrast"), False), seats).is_seated


def changes(rig, camera, is_attended, seconds=2):
    count = 0
    for _ in range(seconds * 10):
        frame, when = rig.app.frame()
        when = replace(when, is_attended=is_attended)
        count += camera.renderer.draw(camera.surface, frame, when, Mouse())
        rig.wait(0.1)
    return count


@pytest.mark.parametrize("room", places())
def test_a_room_lives_while_it_is_attended_and_then_rests(home, room):
    rig = on_the_flop(home, 3, room if room in ROOMS else "")
    camera = Camera(rig, SIZE)
    assert changes(rig, camera, is_attended=True) > 5
    assert camera.renderer.is_lively
    assert changes(rig, camera, is_attended=False) <= 1
    assert not camera.renderer.is_lively


def test_under_reduced_motion_a_room_is_always_at_rest(home):
    rig = on_the_flop(home, 3, reduced_motion=True)
    assert changes(rig, Camera(rig, SIZE), is_attended=True) == 1


@pytest.mark.parametrize("reduced", [False, True])
@pytest.mark.parametrize("seats", [3, 10])
def test_a_tell_moves_and_then_stays_as_a_sign(home, seats, reduced):
    rig = on_the_flop(home, seats, reduced_motion=reduced)
    camera = Camera(rig, SIZE)
    without = pygame.image.tobytes(camera.shoot(), "RGB")
    rig.table.addons.append(Chatter(None, (1,)))
    moved = changes(rig, camera, is_attended=False)
    assert moved == 1 if reduced else moved >= 10 * GESTURE_SECONDS - 2
    assert changes(rig, camera, is_attended=False) == 0
    assert pygame.image.tobytes(camera.shoot(), "RGB") != without


@pytest.mark.parametrize("text_size", [100, 200])
@pytest.mark.parametrize("seats", [2, 4, 6, 8])
def test_a_bubble_hides_nothing_in_play_and_its_speaker_is_plain(home, seats, text_size):
    rig = on_the_flop(home, seats, language="it", text_size=text_size, reduced_motion=True)
    camera = Camera(rig, (1024, 600))
    for seat in range(1, seats):
        rig.table.addons.append(Chatter(SpeechBubble(seat, longest_remark(rig))))
        camera.shoot()
        scene, model = camera.renderer.scene, rig.table.model()
        bubble, layout = bubble_for(scene, model), TableContext.of(scene, model.moment).layout
        in_play = [*layout.board, layout.pots, layout.actions]
        in_play += [rect for each in layout.seats for rect in (*each.cards, each.plate, each.bet)]
        assert bubble.rect.collidelist(in_play) == -1
        assert bubble.text in [label.text for label in scene.labels]
        name = model.moment.after.table.seats[seat].player.name
        assert bubble.text.startswith(name) or bubble.is_within(scene.px(40))
