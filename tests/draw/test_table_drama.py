"""Stacks, heaps, the table by eye, and the suspense of an all-in."""

import pygame
import pytest

from game.draw.art.characters import people, portraits_at, whole_figure
from game.draw.art.chips import TALLEST_STACK, heap_size, stack_height
from game.draw.kit.canvas import Mouse
from game.draw.kit.scene import Scene
from game.draw.table.cards import _winning_cards, card_place
from game.draw.table.context import CardEffects, TableContext
from game.draw.table.table import draw_table
from game.modes.awards import FACES
from game.narration.cues import Cue
from game.narration.moment_cues import cues_for
from game.narration.timing import suspense_time
from game.odds.all_in import outs_of
from game.poker import events
from game.poker.cards import parse_cards
from game.poker.view import Player
from game.ui.commands import AHEAD, Command
from game.ui.models.targets import RunCommand, ToggleLog
from game.ui.table.addon import AddOn
from tests.rigs.camera import Camera
from tests.rigs.rig import Rig
from tests.rigs.staging import SIX, all_in_on_a_draw, lively, reach, reach_board, set_hand, shove

pytestmark = pytest.mark.usefixtures("display")
SIZE = (960, 540)


def scene_of(rig):
    camera = Camera(rig, SIZE)
    camera.shoot()
    return camera.renderer.scene


def texts(rig):
    return [label.text for label in scene_of(rig).labels]


def pixels(rig):
    return pygame.image.tobytes(Camera(rig, SIZE).shoot(), "RGB")


def test_stacks_and_heaps_grow_with_their_chips():
    heights = [stack_height(chips, 8000, 1500) for chips in (0, 1, 500, 1500, 4000, 8000)]
    assert heights == sorted(set(heights))
    assert (heights[0], heights[-1]) == (0, TALLEST_STACK)
    sizes = [heap_size(amount, 20) for amount in (30, 200, 1000, 3000)]
    assert sizes == sorted(set(sizes))


def test_every_face_has_a_figure_and_no_two_people_are_given_the_same():
    assert set(people()) == {"person", *FACES[1:]}
    figures = {pygame.image.tobytes(whole_figure(name, 0.5), "RGBA") for name in people()}
    assert len(figures) == len(FACES)
    for faces in ((), ("",) * 10, ("", "curls", "", "fox", *[""] * 6)):
        assert len(set(portraits_at((Player("A"),) * 10, faces))) == 10
    assert portraits_at((Player("Ada", "ada"), Player("")), ()) == ["ada", "person"]


@pytest.mark.parametrize(("play_by", "is_shown"), [("ear", True), ("eye", False)])
def test_dead_buttons_and_the_log_are_on_the_table_only_by_ear(home, play_by, is_shown):
    rig = Rig(home, play_by=play_by)
    set_hand(rig, [1500] * 6, SIX, lively)
    rig.settle()
    assert {"Fold", "Raise"} <= set(texts(rig))
    reach(rig, lambda event: isinstance(event, events.BoardDealt))
    shown = texts(rig)
    assert ("All-in" in shown) == is_shown
    assert any(line in shown for line in rig.table.model().log[1:]) == is_shown


def test_by_eye_a_click_opens_and_closes_the_log(home):
    rig = Rig(home, play_by="eye")
    set_hand(rig, [1500] * 6, SIX, lively)
    rig.press("c")
    assert ToggleLog() in [spot.target for spot in scene_of(rig).hotspots]
    for is_open in (True, False):
        rig.app.click(ToggleLog())
        assert ("Cleo bets 80." in texts(rig)) == is_open


def test_a_mode_can_make_one_card_jump_and_mark_it(home):
    rig, marked = Rig(home), {}
    set_hand(rig, [1500] * 6, SIX, lively)
    rig.press("c")
    ace, queen = parse_cards("AhQh")

    class Effects(CardEffects):
        def jump(self, scene, card):
            return float(card == ace)

        def mark(self, scene, card, rect):
            marked[card] = rect

    drawn = scene_of(rig)
    scene = Scene(drawn.frame, drawn.art, Mouse())
    scene.clock.elapsed = 9.0
    draw_table(scene, drawn.frame.screen, Effects())
    context = TableContext.of(scene, drawn.frame.screen.moment)
    assert len(marked) == 5
    assert marked[queen] == card_place(context, queen) == context.layout.board[0]
    assert marked[ace].y < card_place(context, ace).y


def test_the_outs_are_counted_drawn_and_said(home):
    rig = all_in_on_a_draw(home)
    reach_board(rig, 4, then=2)
    # The two and the three of hearts would fill Ada's house.
    assert set(outs_of(rig.table.view).cards) == set(parse_cards("JhTh9h8h6h5h4h"))
    assert {"7 outs for you", "Ada  84%"} <= set(texts(rig))
    rig.app.press("o")
    rig.wait(30)
    assert "7 outs for you: jack of hearts, ten of hearts" in " ".join(rig.said)


def test_outs_that_are_whole_ranks_are_named_aloud(home):
    rig = all_in_on_a_draw(home, cards="QsQd AhKh  9c7d2s 3c 5h")
    reach_board(rig, 5)
    assert "6 outs for you: an ace or a king." in rig.said


@pytest.mark.parametrize("reduced_motion", [False, True])
@pytest.mark.parametrize("play_by", ["ear", "eye"])
def test_nothing_gives_the_river_away_before_it_is_peeled(home, play_by, reduced_motion):
    seen = []
    for river in ("5h", "5c"):
        settings = {"play_by": play_by, "reduced_motion": reduced_motion, "captions": True}
        rig = all_in_on_a_draw(home / river, river, **settings)
        reach_board(rig, 5, then=0)
        shown_at, start = suspense_time(rig.table.moment), len(rig.log)
        rig.run_until(lambda rig=rig: rig.table.pacer.elapsed > 0.45)
        picture = pixels(rig)
        rig.run_until(lambda rig=rig, at=shown_at: rig.table.pacer.elapsed > at - 0.1)
        heard = [(entry.kind, entry.text) for entry in rig.log[start:]]
        assert ("cue", "heartbeat") in heard
        seen.append((picture, texts(rig), heard))
        rig.wait(0.5)
        assert ("ahead" if river == "5h" else "behind") in [entry.text for entry in rig.log[start:]]
    assert seen[0] == seen[1]


def test_a_river_that_cannot_matter_is_dealt_at_once(home):
    rig = all_in_on_a_draw(home, cards="QsQd AhKh  QcQh2s 3c 5d")
    reach_board(rig, 5)
    assert suspense_time(rig.table.moment) == 0
    assert [timed.cue for timed in cues_for(rig.table.moment)] == [Cue.CARD_TURN]


@pytest.mark.parametrize("key", ["", "space"])
def test_add_ons_such_as_the_phones_learn_the_river_only_once_it_is_shown(home, key):
    rig, boards = all_in_on_a_draw(home), []

    class Watcher(AddOn):
        def on_moment(self, moment, was_told):
            if isinstance(moment.event, events.BoardDealt):
                boards.append(len(moment.after.table.board))

    rig.table.addons.append(Watcher())
    reach_board(rig, 5, then=0)
    rig.wait(1)
    assert boards == [3, 4]
    if key:
        rig.app.press(key)
    rig.wait(2)
    assert boards == [3, 4, 5]


def test_by_eye_no_choice_ahead_lies_where_all_in_will_appear(home):
    rig = Rig(home, play_by="eye")
    set_hand(rig, [1500] * 6, SIX, lively)
    rig.settle()
    places = {spot.target: spot.rect for spot in scene_of(rig).hotspots}
    reach_board(rig, 3)
    ahead = [spot.rect for spot in scene_of(rig).hotspots if spot.target in map(RunCommand, AHEAD)]
    assert len(ahead) == 3
    assert places[RunCommand(Command.ALL_IN)].collidelist(ahead) == -1


@pytest.mark.parametrize(
    ("cards", "outs"),
    [
        ("QcJc Td8h  2sKhKd Ac 5h", "3 outs for you: an eight. 3 cards to split."),
        ("KcTc JdTh  3s3hAd 7c 5h", "3 outs for you: a jack. 2 cards to split."),
    ],
)
def test_cards_that_only_split_are_not_called_outs(home, cards, outs):
    rig = all_in_on_a_draw(home, cards=cards)
    reach_board(rig, 5)
    assert outs in " ".join(rig.said)


def test_the_all_in_banner_does_not_stay(home):
    rig = Rig(home, play_by="eye")
    set_hand(rig, [1500] * 6, SIX, shove)
    reach(rig, lambda event: isinstance(event, events.Acted) and event.all_in)
    at_first = texts(rig).count("All-in")
    rig.table.pacer.elapsed = 5.0
    assert texts(rig).count("All-in") == at_first - 1


def test_no_hand_is_dimmed_while_it_may_still_win_a_pot(home):
    rig = Rig(home)
    set_hand(rig, [300, 1500, 1500], "9c9d KdQd AhJh  Qh7hKs 2h 5c", shove)

    def lit():
        return _winning_cards(TableContext.of(scene_of(rig), rig.table.pacer.moment))

    reach(rig, lambda event: isinstance(event, events.PotWon))
    assert rig.table.view.table.pots and not lit()
    reach(rig, lambda event: isinstance(event, events.PotWon) and not rig.table.view.table.pots)
    assert set(parse_cards("AhJh")) <= lit()


def test_by_eye_a_click_on_odds_opens_the_meter_and_a_second_adds_the_words(home):
    rig = Rig(home, play_by="eye")
    rig.ui.front.uses_mouse = True
    set_hand(rig, [1500] * 6, SIX, lively)
    rig.settle()
    said = len(rig.said)
    rig.app.click(RunCommand(Command.ODDS))
    assert rig.table.model().odds and len(rig.said) == said
    rig.app.click(RunCommand(Command.ODDS))
    assert "percent" in rig.said[-1]
