from itertools import chain, combinations, product

import numpy as np
import pygame
import pytest

from game.draw.arcade.layout import run_layout
from game.draw.kit.layout import stage_for
from game.draw.kit.small_table import layout_for
from game.draw.kit.sprites import SpriteSettings
from game.draw.kit.theme import load_theme
from game.modes.circuit.rooms import ROOMS, RoomEvent
from game.storage.settings import CHOICES
from tests.rigs.camera import Camera
from tests.rigs.staging import coach_states, menu_states, mode_states, table_states
from tests.rigs.staging_arcade import arcade_states
from tests.rigs.staging_circuit import circuit_states, room_states
from tests.rigs.staging_night import night_states
from tests.rigs.staging_rewards import reward_states
from tests.rigs.staging_school import school_states
from tests.rigs.staging_training import training_states

SIZES = [(1024, 600), (1024, 768), (1366, 768), (1920, 1080), (2560, 1080), (3840, 2160)]
MOST_ON_THE_CIRCUIT = 1 + max(
    len(RoomEvent(room, event).opponents) for room in ROOMS.values() for event in room.events
)
pytestmark = pytest.mark.usefixtures("display")


def every_state(home, **settings):
    kinds = (table_states, coach_states, menu_states, mode_states, arcade_states, school_states)
    return chain(
        *(
            states(home, **settings)
            for states in (
                *kinds,
                circuit_states,
                room_states,
                night_states,
                reward_states,
                training_states,
            )
        )
    )


def places(layout, stage):
    named = {
        name: getattr(layout, name)
        for name in ("status", "top_buttons", "pots", "my_hand", "log", "actions", "odds")
    }
    named |= {f"board {at}": rect for at, rect in enumerate(layout.board)}
    for at, seat in enumerate(layout.seats):
        parts = {
            name: getattr(seat, name) for name in ("portrait", "plate", "tag", "bet", "button")
        }
        if layout.is_seated:  # At a crowded table, a stack is drawn on its plate.
            parts["stack"] = seat.stack
        named |= {f"{name} {at}": rect for name, rect in parts.items() if rect}
        named |= {f"card {number} {at}": rect for number, rect in enumerate(seat.cards)}
    if len(layout.seats) <= MOST_ON_THE_CIRCUIT:
        named["goal"] = layout.goal
    named |= {name: rect for name in ("deck", "sleeve", "stake") if (rect := getattr(layout, name))}
    return named | ({"caption": stage.caption} if stage.has_caption else {})


@pytest.mark.parametrize("size", SIZES)
@pytest.mark.parametrize("text_size", range(100, 201, 25))
@pytest.mark.parametrize("has_caption", [True, False])
def test_no_two_places_overlap_or_leave_the_window(size, text_size, has_caption):
    stage = stage_for(size, text_size, has_caption)
    for seats, theme in product(range(2, 11), CHOICES["theme"]):
        layout = layout_for(SpriteSettings(stage, load_theme(theme), four_colours=False), seats)
        named = places(layout, stage)
        assert [
            n for n, rect in named.items() if not pygame.Rect((0, 0), size).contains(rect)
        ] == []
        assert [
            (seats, a, b) for a, b in combinations(named, 2) if named[a].colliderect(named[b])
        ] == []
        assert layout.seats[0].cards[0].w > layout.board[0].w > layout.seats[1].cards[0].w
        across = [seat.plate.centerx for seat in layout.seats[1:]]
        assert across == sorted(across)  # as they are heard, left to right


@pytest.mark.parametrize("size", SIZES)
@pytest.mark.parametrize("text_size", range(100, 201, 25))
def test_a_run_takes_only_room_that_the_table_leaves_free(size, text_size):
    stage = stage_for(size, text_size)
    for seats in (2, 3, 4):
        look = SpriteSettings(stage, load_theme("night"), four_colours=False)
        layout = layout_for(look, seats, is_run=True)
        table, run = places(layout, stage), run_layout(look, seats)
        stake = table.pop("stake")
        del table["goal"]
        assert stake.collidelist(list(table.values())) == -1
        gone = ("pots", "deck", "stack", "bet", "button", "odds", *["tag"] * layout.is_seated)
        swept = {n: r for n, r in table.items() if not n.startswith(gone)}
        for others, names in (
            (table, ["secret"]),
            (swept, ["marquee", "pot", "bonus"]),
        ):
            named = others | {n: getattr(run, n) for n in ("score", "charms", "twist", *names)}
            pairs = combinations(named, 2)
            assert [(seats, a, b) for a, b in pairs if named[a].colliderect(named[b])] == []


@pytest.mark.parametrize(
    ("size", "language", "text_size"),
    [
        ((1920, 1080), "en", 100),
        ((1920, 1080), "it", 200),
        ((1024, 600), "it", 200),
        ((1366, 768), "it", 125),
        ((1366, 768), "fr", 125),
        ((1024, 600), "es", 200),
        ((1024, 600), "fr", 200),
        ((2560, 1080), "en", 150),
    ],
)
@pytest.mark.slow
def test_no_text_overlaps_leaves_the_window_or_is_too_small(home, size, language, text_size):
    settings = {"language": language, "text_size": text_size}
    for name, rig in every_state(home, **settings):
        camera = Camera(rig, size)
        camera.portrait()
        scene, window = camera.renderer.scene, camera.surface.get_rect()
        for label in scene.labels:
            assert window.contains(label.rect), (name, label)
            assert label.size >= int(18 * scene.stage.unit), (name, label)
        for first, second in combinations(camera.labels_in_view(), 2):
            assert not first.rect.colliderect(second.rect), (name, first, second)
        assert all(window.contains(spot.rect) for spot in scene.hotspots if spot.rect)


def luminance(rgb):
    channels = np.asarray(rgb) / 255
    linear = np.where(channels <= 0.04045, channels / 12.92, ((channels + 0.055) / 1.055) ** 2.4)
    return linear @ (0.2126, 0.7152, 0.0722)


def contrast(colour, behind):
    ink, paper = luminance(pygame.Color(colour)[:3]) + 0.05, luminance(behind) + 0.05
    return np.maximum(ink / paper, paper / ink)


@pytest.mark.parametrize(("theme", "least"), [("night", 4.5), ("contrast", 7)])
@pytest.mark.slow
def test_every_label_stands_out_from_the_pixels_behind_it(home, theme, least, monkeypatch):
    from game.draw.kit import fonts

    render = fonts.render_lines
    blank = lambda *style: pygame.Surface(render(*style).size, pygame.SRCALPHA)  # noqa: E731
    monkeypatch.setattr(fonts, "render_lines", blank)
    settings = {"theme": theme, "reduced_motion": True}
    for name, rig in every_state(home, **settings):
        camera = Camera(rig, (1366, 768))
        picture = camera.portrait()
        for label in camera.labels_in_view():
            letters = label.rect.inflate(0, -label.rect.h // 3)
            behind = pygame.surfarray.array3d(picture.subsurface(letters))
            assert contrast(label.colour, behind).min() >= least, (name, label)


@pytest.mark.parametrize("name", CHOICES["theme"])
def test_every_suit_stands_out_from_the_card(name):
    theme = load_theme(name)
    inks = {theme.suit_ink(suit, four_colours=True) for suit in range(4)}
    assert len(inks) == 4
    assert min(contrast(ink, pygame.Color(theme.card)[:3]) for ink in inks) >= 4.5
