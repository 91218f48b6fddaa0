import pytest

from game.draw.table import cards
from game.poker import events
from game.poker.actions import CALL
from tests.rigs.camera import Camera
from tests.rigs.rig import Rig, is_ready
from tests.rigs.staging import SIX, reach, set_hand, shove

pytestmark = pytest.mark.usefixtures("display")


@pytest.fixture
def turning(monkeypatch):
    """Collects the cards that are drawn before they have finished turning face up."""
    found, deal, draw = [], cards._deal, cards.draw_card

    def spy_on_deal(scene, context, card, slot, start, lands_in):
        if card is not None and context.clock.elapsed < start + lands_in:
            found.append(card)
        deal(scene, context, card, slot, start, lands_in)

    def spy_on_draw(scene, card, rect, *, turned=1.0, **options):
        if card is not None and turned < 0.99:
            found.append(card)
        draw(scene, card, rect, turned=turned, **options)

    monkeypatch.setattr(cards, "_deal", spy_on_deal)
    monkeypatch.setattr(cards, "draw_card", spy_on_draw)
    return found


def picture_of(rig):
    camera = Camera(rig, (640, 360))
    camera.draw()
    return [label.text for label in camera.labels_in_view()]


def test_with_speech_off_no_caption_comes_while_a_card_is_turning(home, turning):
    rig, kinds = Rig(home), set()
    set_hand(rig, [500, 500], "7c2d AsAh  KdQh9s 4c 3h", shove)
    while not isinstance(rig.table.pacer.moment.event, events.PotWon):
        if is_ready(rig.table) and rig.app.top is rig.table:
            rig.app.press("a")
            rig.app.press("enter")
        told = rig.narrator.history.count
        rig.app.update(0.05)
        if rig.narrator.history.count > told:
            picture_of(rig)
            assert not turning, rig.narrator.caption
            kinds.add(type(rig.table.pacer.moment.event))
    assert kinds >= {events.HoleCardsDealt, events.Showed, events.BoardDealt}


def test_the_chances_wait_for_the_cards_too(home):
    rig = Rig(home)
    set_hand(rig, [500, 500], "7c2d AsAh  KdQh9s 4c 3h", shove)
    for seconds, mine in ((0.3, {"87%"}), (1.5, {"98%"})):
        reach(rig, lambda event: isinstance(event, events.BoardDealt), then=seconds)
        assert {text.split()[-1] for text in picture_of(rig) if text.startswith("You  ")} == mine


def at_the_start_of_the_flop(home, **options):
    rig = Rig(home, **options)
    set_hand(rig, [1500] * 6, SIX, lambda _: CALL)
    reach(rig, lambda event: isinstance(event, events.BoardDealt), then=0)
    return rig


def test_a_question_turns_the_cards_up_and_its_answer_stays(home, turning):
    rig = at_the_start_of_the_flop(home)
    rig.app.press("e")
    answer = rig.narrator.caption
    picture_of(rig)
    rig.wait(0.3)
    assert (turning, rig.narrator.caption) == ([], answer)
    assert rig.narrator.history.lines[-1].startswith("Flop")


@pytest.mark.parametrize("options", [{"spoken": True}, {"reduced_motion": True}])
def test_a_voice_or_a_picture_with_no_motion_does_not_wait(home, options):
    assert at_the_start_of_the_flop(home, **options).narrator.caption.startswith("Flop")
