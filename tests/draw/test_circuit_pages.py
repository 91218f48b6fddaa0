"""The title, and the Circuit's map, cutscenes, closing credits and portraits."""

from concurrent.futures import Future
from itertools import combinations

import pygame
import pytest

from game.base.workers import InlineWorker
from game.bots.characters import CAST
from game.draw.art.circuit_map import stops
from game.draw.renderer import Renderer
from game.modes.circuit import story
from game.modes.circuit.rooms import ROOMS
from game.storage.profiles import Profile
from game.ui.circuit.cutscenes import HostSpeaks
from game.ui.commands import Command
from game.ui.models.pages import MenuModel
from game.ui.models.targets import Choose, RunCommand
from game.ui.pages.whos_who import whos_who_page
from tests.rigs.camera import Camera
from tests.rigs.rig import Rig
from tests.rigs.staging_circuit import at_the_map, circuit_states, traveller

pytestmark = pytest.mark.usefixtures("display")
LOOKS = [{}, {"language": "it", "text_size": 125}, {"theme": "contrast"}, {"text_size": 200}]


def shoot(rig, size=(960, 540)):
    camera = Camera(rig, size)
    camera.shoot()
    return camera


def pixels(rig):
    return pygame.image.tobytes(shoot(rig).surface, "RGB")


def target_at(camera, point):
    spots = reversed(camera.renderer.hotspots)
    return next(spot.target for spot in spots if spot.rect.collidepoint(point))


def test_the_map_has_the_circuits_rooms_in_order():
    assert list(stops()) == list(ROOMS)


@pytest.mark.parametrize("size", [(1024, 600), (1280, 800)])
@pytest.mark.parametrize("look", LOOKS, ids=str)
@pytest.mark.slow
def test_every_item_of_a_picture_page_is_in_sight_and_its_name_can_be_clicked(home, size, look):
    checked = set()
    for name, rig in circuit_states(home, reduced_motion=True, **look):
        menu = rig.app.top.model()
        if not isinstance(menu, MenuModel) or menu.look == "list":
            continue
        camera = shoot(rig, size)
        scene = camera.renderer.scene
        if menu.look == "map" and scene.art.look.is_plain:  # a list, which scrolls
            continue
        labels = scene.labels[:-1]  # without the caption
        for index, row in enumerate(menu.rows):
            names = (row.label, f"{row.label}: {row.value}")
            # A name may be drawn twice, since Continue says which game it is.
            places = [each.rect for each in labels if each.text in names]
            (place,) = (at for at in places if target_at(camera, at.center) == Choose(index))
            assert not place.colliderect(scene.stage.caption), (name, row.label)
        checked.add(name)
    assert {"title, with a saved game", "the last scene", "the roll"} <= checked


def test_the_map_tells_locked_open_starred_and_won_apart(home):
    pictures = set()
    for rooms_won in range(len(ROOMS) + 1):
        rig = at_the_map(home / str(rooms_won), traveller(rooms_won), reduced_motion=True)
        rig.press("home")
        pictures.add(pixels(rig))
    assert len(pictures) == len(ROOMS) + 1


@pytest.mark.parametrize("text_size", [100, 125, 200])
@pytest.mark.parametrize("language", ["en", "it"])
def test_every_scene_shows_all_its_paragraphs_large(home, language, text_size):
    rig = Rig(home, language=language, text_size=text_size)
    camera = Camera(rig, (1024, 600))
    for scene, season in ((scene, season) for scene in story.CUTSCENES for season in (1, 2)):
        rig.ui.screens.open(HostSpeaks(rig.ui, scene, season, rig.ui.screens.close))
        camera.shoot()
        drawn, paragraphs = camera.renderer.scene, rig.app.top.page.intro.splitlines()
        labels = [label for label in drawn.labels if label.text in paragraphs]
        assert [label.text for label in labels] == paragraphs
        assert min(label.size for label in labels) >= drawn.stage.text_px(20), scene.name
        assert not any(a.rect.colliderect(b.rect) for a, b in combinations(drawn.labels, 2))
        rig.press("esc")


def test_the_roll_comes_up_line_by_line_and_then_rests(home):
    rig = at_the_map(home, traveller(len(ROOMS), finale_seen=False))
    rig.app.press("enter")
    camera, lines, counts = Camera(rig, (960, 540)), rig.app.top.page.intro.splitlines(), []
    for _ in range(8):
        camera.shoot()
        counts.append(sum(label.text in lines for label in camera.renderer.scene.labels))
        rig.wait(0.3)
    assert counts[0] == 0 < counts[1] < counts[-1] == len(lines) == 10
    assert not camera.draw()


def portraits(rig):
    rig.choose(rig.words("who-title"))
    camera = Camera(rig, (960, 540))
    for _ in CAST:
        camera.shoot()
        largest = max(camera.renderer.scene.sprites, key=lambda sprite: min(sprite.surface.size))
        yield largest.surface
        rig.press("down")


def test_everyone_has_a_portrait_and_a_stranger_only_an_outline(home):
    met = list(portraits(at_the_map(home / "all", traveller(len(ROOMS)))))
    assert len({pygame.image.tobytes(each, "RGB") for each in met}) == len(CAST)
    first_met = len(ROOMS["cellar"].regulars)
    for at, picture in enumerate(portraits(at_the_map(home / "few", traveller(0)))):
        face = picture.get_rect().scale_by(0.1).move(0, -picture.height // 10)
        colours = pygame.surfarray.array3d(picture.subsurface(face)).reshape(-1, 3)
        assert (len(set(map(tuple, colours))) > 1) == (at < first_met)


class HeldPainter(InlineWorker):
    """An executor that stops running jobs once it is held."""

    is_held = False

    def submit(self, work, /, *arguments):
        return Future() if self.is_held else super().submit(work, *arguments)


def test_a_slow_portrait_holds_the_page_only_for_a_few_frames(home):
    rig = at_the_map(home, traveller(1), reduced_motion=True)
    rig.choose(rig.words("who-title"))
    camera, painter = Camera(rig, (960, 540)), HeldPainter()
    camera.renderer = Renderer(painter, sprite_seconds=60)
    assert camera.draw()
    painter.is_held = True
    rig.press("down")
    assert [camera.draw() for _ in range(13)] == [False] * 12 + [True]


def test_the_goal_is_drawn_and_a_click_says_it(home):
    rig = next(rig for name, rig in circuit_states(home) if name == "a goal")
    camera, goal = shoot(rig), rig.table.model().goal
    (label,) = (each for each in camera.renderer.scene.labels if each.text == goal)
    assert target_at(camera, label.rect.center) == RunCommand(Command.SCORE)
    rig.app.click(RunCommand(Command.SCORE))
    assert rig.said[-1] == goal


@pytest.mark.parametrize("room", ROOMS)
def test_each_game_of_a_room_is_a_card_with_its_goal(home, room):
    rig = at_the_map(home, traveller(len(ROOMS)), play_by="eye")
    rig.choose(rig.words(f"room-{room}"))
    model, camera = rig.app.top.model(), shoot(rig)
    assert len(model.cards) == len(model.menu.rows) == len(ROOMS[room].events) + 1
    wanted = {card.goal for card in model.cards[:-1]}
    goals = [label for label in camera.renderer.scene.labels if label.text in wanted]
    assert [target_at(camera, each.rect.center) for each in goals] == [
        Choose(at) for at in range(len(ROOMS[room].events))
    ]


def test_the_circuits_cash_table_gives_no_finishing_place(home):
    rig = at_the_map(home, traveller(1), typed=True)
    rig.choose("The Cellar", "Kitchen table")
    table = rig.table
    while rig.app.top is table:
        rig.press("a" if table.turn.options.can_raise else "c")
    assert "You are out." in rig.said and not any(" place" in line for line in rig.said[-8:])


def test_a_star_that_is_won_takes_the_goals_place(home):
    rig = at_the_map(home, traveller(1))
    room = ROOMS["cellar"]
    event = next(each for each in room.events[1:] if each.goal and each.kind != "duel")
    rig.choose("The Cellar", rig.words(f"event-cellar-{event.name}"))
    model = rig.table.model()
    assert (model.goal, model.has_star) == ("You have this star.", True)


def test_no_caption_repeats_a_hosts_welcome(home):
    rig = at_the_map(home, traveller(0), play_by="eye")
    rig.choose("The Cellar")
    assert isinstance(rig.app.top, HostSpeaks)
    assert not rig.narrator.needed_caption


def test_a_host_with_no_finished_game_is_given_no_score(home):
    rig = Rig(home)
    assert whos_who_page(rig.ui, Profile(""), ["rocco"]).items[0].value == ""
