"""Tests of the results screen, the collection, the high scores and the arcade's statistics."""

import pytest

from game.draw.art.prizes import prize_picture
from game.frontends.window.mouse import Pointer
from game.modes.awards import AWARDS
from game.modes.circuit.careers import TROPHIES
from game.ui.models.targets import Choose, ShowTab
from game.ui.pages.results import ResultsScreen
from tests.rigs.camera import Camera
from tests.rigs.rig import Rig
from tests.rigs.staging_rewards import collector, win_a_duel, win_a_run
from tests.rigs.staging_school import answer, begin


def cues_during(rig, seconds):
    start = len(rig.log)
    rig.wait(seconds)
    return [entry.text for entry in rig.log[start:] if entry.kind == "cue"]


def at_a_won_duel(home, **settings):
    rig = Rig(home, **settings)
    win_a_duel(rig)
    return rig


def test_a_won_duel_is_said_best_news_first(home):
    news = next(line for line in at_a_won_duel(home).said if line.startswith("You have beaten"))
    parts = ["prize is 200", "New room: The Harbour Bar", "Cellar key", "New star", "bankroll"]
    places = [news.index(part) for part in parts]
    assert places == sorted(places)


def test_by_eye_only_the_headline_is_said_and_the_rest_can_be_asked_for(home):
    rig = at_a_won_duel(home, play_by="eye")
    assert rig.said[-1] == "You have beaten Rocco. Prize: 200. Hear what Rocco has to say."
    assert "New room: The Harbour Bar." in rig.choose("Result")[-1]


def test_each_part_of_a_result_has_its_sound_in_turn(home):
    rig = at_a_won_duel(home)
    sounds = ["total-big", "level-up", "card-turn", "door", "high-score", "chips-many", "award"]
    assert cues_during(rig, 8) == [*["coin"] * 6, *sounds]
    assert not rig.app.top.is_staging


@pytest.mark.parametrize("key", ["space", "c", "f", "r", "a"])
def test_a_key_meant_for_the_table_only_skips_the_staging(home, key):
    rig = at_a_won_duel(home)
    results = rig.app.top
    rig.wait(0.6)
    rig.app.press(key)
    assert (rig.app.top, results.index, results.is_staging) == (results, 0, False)
    assert cues_during(rig, 5) == []


def test_any_other_key_skips_the_staging_and_does_its_job(home):
    rig = at_a_won_duel(home)
    rig.app.press("end")
    assert (rig.app.top.item.label, rig.app.top.is_staging) == ("Quit", False)


def test_enter_chooses_unless_it_was_pressed_before_the_result_could_be_seen(home):
    early, late = at_a_won_duel(home / "early"), at_a_won_duel(home / "late")
    late.wait(0.6)
    for rig in (early, late):
        rig.app.press("enter")
    assert isinstance(early.app.top, ResultsScreen)
    assert not isinstance(late.app.top, ResultsScreen)


def test_the_standings_and_the_best_hand_can_be_heard(home):
    rig = at_a_won_duel(home)
    assert "You: first place. Rocco: second place." in rig.choose("Standings")[-1]
    assert "flush, ace high. Ace of hearts" in rig.choose("Best hand")[-1]


def test_the_prize_is_counted_up(home, display):
    rig = at_a_won_duel(home)
    camera, seen = Camera(rig, (960, 540)), []
    for _ in range(8):
        camera.shoot()
        seen += [int(each.text) for each in camera.renderer.scene.labels if each.text.isdigit()]
        rig.wait(0.3)
    assert seen == sorted(seen) and (seen[0], seen[-1]) == (0, 200) and len(set(seen)) > 3


def test_a_won_run_shows_what_it_opened_and_whom_it_beat(home):
    rig = Rig(home)
    win_a_run(rig)
    summary = rig.app.top.page.summary
    assert [each.name for each in summary.standings[:2]] == ["You", "Vera"]
    assert {"grades/2", "faces/astronaut"} <= {each.picture for each in summary.prizes}
    assert len(summary.charms) == len(summary.hand) == 5


def at(home, *path):
    rig = Rig(home)
    rig.ui.prefs.change(name="Anna")
    rig.files.profiles.keep(collector())
    rig.choose("Look back", *path)
    return rig


def test_arrows_move_through_the_collection_in_two_dimensions(home):
    rig = at(home, "Collection")
    grid = rig.app.top
    rig.press("down", "right")
    assert grid.index == grid.columns + 1
    rig.press("up", "left")
    visited = {rig.app.press("down") or grid.index for _ in AWARDS}
    assert len(visited) == len(AWARDS)


def test_a_locked_thing_says_how_to_open_it_and_how_near_that_is(home):
    rig = at(home, "Collection")
    rig.app.click(ShowTab(3))
    said = rig.choose("Bandit")[-1]
    assert "locked" in said and "To open it" in said and "9 of 15" in said
    exhibit = rig.app.top.model().exhibits[rig.app.top.index]
    assert (exhibit.is_locked, exhibit.progress) == (True, 0.6)


def test_each_tab_keeps_its_focus_and_a_gamepad_reaches_them_all(home):
    rig = at(home, "Collection")
    rig.app.click(Choose(5))
    titles = [rig.press("pad-rb")[-1].partition(".")[0] for _ in range(5)]
    assert titles == ["Trophies", "Charms", "Kits", "Records", "Awards"]
    assert rig.app.top.index == 5


def test_every_award_and_trophy_has_a_picture_of_its_own(home, display):
    camera = Camera(Rig(home), (640, 360))
    camera.shoot()
    names = [*(each.picture for each in AWARDS.values()), *(f"trophies/{t}" for t in TROPHIES)]
    drawn = {prize_picture(camera.renderer.scene.art, n, 48).get_buffer().raw for n in names}
    assert len(drawn) == len(names)


def test_a_high_score_has_its_face_tables_and_charms(home):
    rig = at(home, "High scores")
    assert rig.press("down")[-1].startswith("Anna: 1,248,250. 6 tables cleared. With Locket,")
    line = rig.app.top.model().lines[1]
    assert (line.face, line.cleared, len(line.charms)) == ("fox", 6, 5)


def test_statistics_include_the_arcade(home):
    page = at(home, "Statistics", "Arcade").app.top.page
    values = {item.label: item.value for item in page.items}
    assert (values["Best score"], values["Bosses beaten"]) == ("1,248,250", "3")


def test_the_teacher_looks_different_after_a_right_and_a_wrong_answer(home, display):
    faces = set()
    for is_right in (True, False):
        rig = Rig(home / str(is_right), reduced_motion=True)
        begin(rig, "ranks")
        answer(rig, is_right)
        faces.add(
            Camera(rig, (960, 540)).shoot().subsurface(0, 0, 190, 400).copy().get_buffer().raw
        )
    assert len(faces) == 2


def click_on(rig, camera, text):
    """Click the middle of a drawn text, as a mouse would."""
    camera.shoot()
    point = next(each for each in camera.renderer.scene.labels if each.text == text).rect.center
    pointer = Pointer(rig.app)
    pointer.hotspots = camera.renderer.hotspots
    for act in (pointer.move, pointer.press, pointer.release):
        act(point)
    rig.wait(0.7)


def test_a_mouse_alone_goes_from_a_won_run_to_its_scores_and_its_next_award(home, display):
    rig = Rig(home, play_by="eye")
    win_a_run(rig)
    camera = Camera(rig, (1024, 600))
    rig.wait(0.6)
    for text in ("Finish here", "High scores", "Circuit"):
        click_on(rig, camera, text)
    assert rig.app.top.page.title == "Circuit"
    click_on(rig, camera, "Back")
    award = next(item.label for item in rig.app.top.page.items if "Next award" in item.label)
    click_on(rig, camera, award)
    assert award.endswith(rig.app.top.item.label)
    click_on(rig, camera, "Kits")
    click_on(rig, camera, "Banker")
    assert rig.app.top.item.label == "Banker"


@pytest.mark.parametrize("path", [("Collection",), ("High scores",)])
def test_every_way_of_moving_is_heard(home, path):
    rig = at(home, *path)
    keys = ["up", "down", "left", "right", "pageup", "pagedown", "2", "enter", "pad-lb", "pad-a"]
    assert [key for key in keys if not rig.press(key)] == []
