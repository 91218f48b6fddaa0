"""Whatever is drawn can be heard, unasked or by a key: every word, number and face-up card."""

import random
import re
import sys

import pytest

from game.draw.art import cards as card_art
from game.draw.kit.canvas import Mouse
from game.narration.line_filter import lines_for
from game.odds.starting_hands import STARTING_HANDS
from game.poker import events
from game.poker.actions import CALL, FOLD
from game.storage.settings import Settings
from game.ui.arcade.between_tables import BetweenTables
from game.ui.commands import SEATS, Command
from game.ui.core.menu import Menu
from game.ui.models.between_tables import ShopModel
from game.ui.models.charts import ChartModel
from game.ui.models.figures import LineGraph
from game.ui.models.pages import QuizModel
from game.ui.models.table import TableModel
from game.ui.models.targets import RunCommand
from game.ui.table.questions import ASSISTANCE, QUERIES
from game.ui.table.raise_entry import RaiseEntry
from game.ui.training.charts import ChartScreen
from game.ui.training.mistakes import MistakeList
from game.words.catalogue import Words
from game.words.holdings import starting_name
from game.words.naming import card_name
from tests.draw.kit.test_layout import every_state
from tests.rigs.camera import Camera
from tests.rigs.rig import Rig
from tests.rigs.staging import SIX, lively, set_hand

pytestmark = pytest.mark.usefixtures("display")

QUESTIONS = [*QUERIES, *ASSISTANCE, *[Command.OPPONENTS] * 9, Command.COACH, Command.LAST_HAND]
QUESTIONS += [Command.SCORE, Command.SUM]
# A picture's short labels, and the word that says the same.
SAID_AS = {"Target missed": "short", "Shown": "uncalled", "need": "call", "You hold": ""}
SAID_AS |= {"Use": "ready", "Sold": "bought", "see Coach": "but"}
# The title's motto and its fan of cards tell nothing. A chart is heard by its points.
DECORATED = {"title", "title, with a saved game", "title, with questions due"}
# Here a player in a shared game has asked for their cards on the screen and not aloud.
SILENT_BY_CHOICE = {"a look at the cards"}
RANKS = "two|three|four|five|six|seven|eight|nine|ten|jack|queen|king|ace"
HANDS_SAID = {hand.name: starting_name(Words("en"), hand.cards()) for hand in STARTING_HANDS}


def tokens(text):
    """Return the numbers and word stems in a text, leaving out short grammatical words."""
    text = re.sub(r"(?<=\d),(?=\d{3})", "", text.lower())
    return {word if word.isdigit() else word[:4] for word in re.findall(r"\d+|[^\W\d]{3,}", text)}


class Eye:
    def __init__(self, monkeypatch):
        self._faces, make = set(), card_art.card_face

        def note(art, card, *size):
            self._faces.add(card)
            return make(art, card, *size)

        for name, module in list(sys.modules.items()):
            if name.startswith("game.draw") and getattr(module, "card_face", None) is make:
                monkeypatch.setattr(module, "card_face", note)

    def sees(self, rig, camera, over=None):
        """Collect the texts and cards drawn. Help names each button, so only its amount counts."""
        camera.shoot()
        self._faces.clear()
        camera.renderer.invalidate()
        camera.renderer.draw(camera.surface, *rig.app.frame(), Mouse(over))
        scene, texts = camera.renderer.scene, []
        buttons = [spot.rect for spot in scene.hotspots if spot.is_button]
        has_chart = isinstance(getattr(scene.frame.screen, "figure", None), LineGraph)
        for label in scene.labels:
            if label.rect.collidelist(buttons) >= 0:
                texts += re.findall(r"(?<= )\d[\d,]+", label.text)
            elif not (has_chart and label.colour == scene.theme.quiet):
                texts.append(label.text)
        # A shop's or a chart's cards are only examples of a hand or a rank, which it names.
        are_examples = isinstance(scene.frame.screen, ShopModel | ChartModel)
        return texts, set() if are_examples else set(self._faces)


def answers(rig, questions=QUESTIONS):
    """Collect what is said for every key that leaves the player on the same screen."""
    top, start = rig.app.top, len(rig.log)
    keys = ["tab"] * len(top.page.items) if isinstance(top, Menu) else []
    if isinstance(top, BetweenTables):
        keys = [*["tab", "q"] * len(keys), "8", "b"]
    elif isinstance(top, ChartScreen):  # This visits the settings, and then every cell.
        keys = ["space", *(["enter"] if top.is_on_grid else []), *["down"] * 4, "enter"]
        keys += [*["up"] * 12, *["home", *["right"] * 12, "down"] * 13]
    elif isinstance(top, MistakeList):
        keys = ["d", "e", "tab"] * (len(keys) - 1) + ["d", "e"]
    elif isinstance(top.model(), QuizModel):
        keys = ["d", "e", "i", "q"]
    elif isinstance(top.model(), TableModel):
        keys = [command.default_keys[0] for command in questions]
        keys = [key for key in keys if not (key.isdigit() and isinstance(top, RaiseEntry))]
        if (board := top.model().scoreboard) and board.charms and top is rig.table:
            keys += ["8", *["tab"] * (len(board.charms) + 2), "esc"]
    for key in keys:
        rig.app.press(key)
    assert rig.app.top is top
    return [entry.text for entry in rig.log[start:] if entry.kind in ("speech", "secret")]


def as_said(text):
    text = HANDS_SAID.get(text, text)
    # An address, a port and a code are said a digit at a time.
    text = re.sub(r"(?<=:)\d{4}|(?<=/)\d{5}|(?<=Code )\d{5}", lambda run: " ".join(run[0]), text)
    return re.sub("|".join(SAID_AS), lambda found: SAID_AS[found[0]], text)


def unheard(rig, seen, heard):
    (texts, cards), heard = seen, " ".join(heard).lower()
    # Two pair on the board is said by its ranks alone, as in "kings and eights, all on the board".
    heard = re.sub(r"\w+s and \w+s, all on the board", r"two pair, \g<0>", heard)
    missing = [text for text in texts if tokens(as_said(text)) - tokens(heard)]
    # A number such as 55 is a pair of fives only on a chart.
    if not isinstance(rig.app.top, ChartScreen):
        missing = [text for text in missing if not (text.isdigit() and text in tokens(heard))]
    names = [card_name(rig.words, card) for card in cards]
    return missing + [name for name in names if not is_card_said(name, heard)]


def is_card_said(name, heard):
    """At terse, two cards of a suit are said as in "queen nine clubs"."""
    rank, suit = name.split(" of ")
    return re.search(rf"\b{rank} (of |({RANKS}) )?{suit}", heard)


@pytest.mark.slow
def test_on_every_screen(home, monkeypatch):
    eye, missed = Eye(monkeypatch), {}
    for name, rig in every_state(home, reduced_motion=True):
        seen = eye.sees(rig, Camera(rig, (960, 540)))
        told = [entry.text for entry in rig.log if entry.kind in ("speech", "secret")]
        is_exempt = name in DECORATED | SILENT_BY_CHOICE
        if not is_exempt and (missing := unheard(rig, seen, told + answers(rig))):
            missed[name] = missing
    assert missed == {}


def moments_of_a_game(home, seed, count):
    """Speech is at its briefest here, so the facts must be available from the keys."""
    quiet = {name: False for name in Settings.__annotations__ if name.startswith("say_")}
    terms = {"seats": 3 + 2 * seed, "stack": 400, "antes": True, "after_fold": "result"}
    rig = Rig(home, seed=seed, verbosity="terse", reduced_motion=True, **quiet, **terms)
    rig.games.start_quick()
    table, rng = rig.table, random.Random(seed)
    for _ in range(count):
        last = table.pacer.moment
        while table.pacer.moment is last and rig.app.top is table:
            if table.turn:
                table.act(0, FOLD if rng.random() < 0.4 and table.view.call_cost else CALL)
            rig.app.update(0.5)
        if rig.app.top is not table:
            return
        table.pacer.elapsed = 5.0
        yield rig


@pytest.mark.parametrize("seed", range(3))
@pytest.mark.slow
def test_at_every_moment_of_a_game_by_the_keys_alone(home, monkeypatch, seed):
    eye, camera, kinds = Eye(monkeypatch), None, set()
    for at, rig in enumerate(moments_of_a_game(home, seed, 130)):
        camera, moment = camera or Camera(rig, (640, 360)), rig.table.pacer.moment
        texts, cards = eye.sees(rig, camera, RunCommand(SEATS[at % len(moment.after.table.seats)]))
        # The log and the caption have been spoken already, so they are not checked.
        log = " ".join([*rig.table.model().log, rig.narrator.caption])
        heard = [*answers(rig), *narrate_now(rig)]
        texts = [text for text in texts if text not in log]
        assert unheard(rig, (texts, cards), heard) == [], moment.event
        kinds.add(type(moment.event))
    assert {events.Showed, events.PotWon, events.BoardDealt, events.Acted} <= kinds


def narrate_now(rig):
    return lines_for(rig.words, rig.table.pacer.moment, rig.settings, hears_cues=True)


def test_a_thing_that_no_key_tells_is_found(home, monkeypatch):
    rig = Rig(home, reduced_motion=True)
    set_hand(rig, [1500] * 6, SIX, lively)
    rig.press("c")
    seen = Eye(monkeypatch).sees(rig, Camera(rig, (640, 360)))
    fewer = answers(rig, [each for each in QUESTIONS if each not in (*SEATS, Command.ALL_CHIPS)])
    assert unheard(rig, seen, [*rig.said, *fewer]) == ["1380", "Bet", "1380"]
    assert unheard(rig, seen, [*rig.said, *answers(rig)]) == []
