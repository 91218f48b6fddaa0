import pytest

from game.draw.kit.canvas import Mouse
from game.host.messages import ToAct
from game.poker.actions import CALL
from game.storage.settings import Person
from game.ui.commands import Command
from game.ui.models.targets import RunCommand
from game.ui.table.questions import odds_answer
from tests.host.tables import moments_in
from tests.rigs.camera import Camera
from tests.rigs.rig import Rig
from tests.rigs.staging import SIX, lively, set_hand


def at_table(home, **settings):
    rig = Rig(home, **settings)
    set_hand(rig, [1500] * 6, SIX, lively)
    rig.settle()
    return rig


def open_panels(rig):
    model = rig.table.model()
    return bool(model.odds), bool(model.advice)


def test_a_panel_that_is_asked_for_stays_until_it_is_hidden_and_shows_what_was_said(home):
    rig = at_table(home)
    assert open_panels(rig) == (False, False)
    rig.press("o", "k", "c")
    odds, advice = rig.press("o", "k")
    model = rig.table.model()
    assert f"About {round(100 * model.odds.chance)} percent" in odds
    assert f"is {round(100 * model.odds.price)} percent" in odds
    assert advice.lower() == f"{model.advice.action}: {model.advice.reason}".lower()
    rig.press("f")
    assert open_panels(rig) == (True, True)
    rig.app.click(model.advice.switch.target)
    assert open_panels(rig) == (True, False)
    assert not rig.settings.odds_panel


def test_a_kept_panel_outlasts_the_game_and_speaks_at_each_turn(home):
    at_table(home).press("shift+o", "shift+k")
    rig = at_table(home)
    assert open_panels(rig) == (True, True)
    assert rig.said[-3] == "40 to call." and rig.said[-2].startswith("Raise to")
    rig.press("shift+k")
    assert "percent to win" in rig.press("c")[-1]
    assert open_panels(rig) == (True, False)


def test_the_first_game_has_hints_without_changing_the_settings(home):
    rig = Rig(home)
    rig.games.start_with_hints()
    rig.settle()
    assert open_panels(rig) == (True, True)
    assert (rig.table.options.level, rig.settings.level, rig.settings.coach_panel) == (
        "easy",
        "normal",
        False,
    )
    resumed = Rig(home)
    resumed.press("enter")
    assert open_panels(resumed) == (True, True)
    resumed.press("shift+k")
    assert open_panels(resumed) == (True, False)
    again = Rig(home)
    again.press("enter")
    assert again.said[-1].endswith(" to call.")


@pytest.mark.parametrize(
    "terms", [{"odds": False, "coach": False}, {"people": (Person("A"), Person("B"))}]
)
def test_no_panel_opens_where_it_is_not_allowed(home, terms):
    rig = Rig(home, odds_panel=True, coach_panel=True)
    set_hand(rig, [1500] * 3, SIX, lambda _: CALL, **terms)
    rig.press("enter", "o", "k", "shift+o")
    assert open_panels(rig) == (False, False)
    assert not [line for line in rig.said if "percent" in line]


@pytest.mark.usefixtures("display")
def test_the_pot_is_drawn_before_the_flop_and_the_table_answers_the_mouse(home):
    rig = at_table(home)
    camera = Camera(rig, (1366, 768))

    def labels(over=None):
        camera.renderer.draw(camera.surface, *rig.app.frame(), Mouse(over))
        return [label.text for label in camera.renderer.scene.labels]

    assert "Pot 110" in labels() and rig.press("p") == ["Pot 110."]
    pointed_at = {spot.target for spot in camera.renderer.hotspots}
    assert {
        RunCommand(Command.POT),
        RunCommand(Command.BOARD),
        RunCommand(Command.SEAT_5),
        RunCommand(Command.MY_SEAT),
    } <= pointed_at
    card = set(labels(RunCommand(Command.SEAT_3))) - set(labels())
    assert {"1460 chips, 40 bet.", "Before the flop: raised to 40."} <= card


def test_the_odds_give_away_no_card_that_is_yet_to_be_announced(home):
    rig, asked_early = Rig(home, typed=True, seed=2), 0
    rig.press("enter")
    for _ in range(6):
        table, told = rig.table, rig.table.moment
        table.act(told.after.seat, CALL)
        table.pacer.extend(moments_in(table.client.take_updates()))
        wait = table.client.wait
        if isinstance(wait, ToAct) and wait.view.table.board != told.after.table.board:
            asked_early += 1
            assert table.ask(Command.ODDS) == odds_answer(
                rig.words, told, None, table.options.level
            )
            assert table.ask(Command.COACH) == rig.words("coach-thinking")
        rig.run_until(lambda: rig.app.awaits_player)
    assert asked_early
