import io
import json

import pygame
import pytest

from game.bots import policy
from game.cli import main
from game.draw.pages import title
from game.draw.table import seats
from game.frontends.recovery import Recovery
from game.frontends.window.game_window import GameWindow
from game.ui.commands import Command
from game.ui.models.targets import Choose, RunCommand
from game.ui.table import questions
from tests.rigs.rig import Rig

pytestmark = pytest.mark.usefixtures("display")


class PlantedError(Exception):
    pass


def plant(*arguments):
    raise PlantedError(repr(arguments[-1])[:3000])


def log_of(rig, misstep):
    with pytest.raises(PlantedError) as first:
        misstep()
    Recovery(rig.app, []).recover(first.value)
    rig.settle()
    [log] = rig.files.home.path.glob("logs/*.json")
    return json.loads(log.read_text())


def test_an_error_at_the_table_saves_says_so_and_logs_the_save(home, monkeypatch):
    rig = Rig(home, spoken=True, seed=3)
    cards = rig.press("enter", "c", "d")[-1]
    rig.press("r", "up")
    monkeypatch.setitem(questions.QUERIES, Command.POSITION, plant)
    monkeypatch.setattr(
        "game.ui.table.prefetch.SpeechPrefetcher.prepare_one_answer", lambda _: None
    )
    log = log_of(rig, lambda: rig.app.click(RunCommand(Command.POSITION)))
    assert "PlantedError" in log["error"][-1]
    assert log["save"] == json.loads(next(home.glob("saves/*.json")).read_text())
    assert rig.said[-2].startswith("Sorry, something went wrong. Your game is saved. A log")
    assert rig.said[-1] == "Earshot Hold'em. Continue: Tournament. 1 of 10."
    assert rig.press("enter", "d")[-1] == cards


def test_an_error_in_a_bot_is_logged(home, monkeypatch):
    rig = Rig(home, seed=3)
    rig.press("enter")
    decide = policy.decide
    monkeypatch.setattr(
        policy,
        "decide",
        lambda view, *more: plant(view) if view.table.board else decide(view, *more),
    )
    assert "PlantedError" in log_of(rig, lambda: rig.press("c", "c", "c"))["error"][-1]


def test_a_log_holds_nothing_that_was_typed(home):
    rig = Rig(home, typed=True, seed=3)
    rig.press("enter")
    rig.app.submit_line("my password", "my password")
    log = log_of(rig, lambda: plant(0))
    assert "password" not in json.dumps(log)


def test_an_error_in_a_menu_speaks_of_no_save(home, monkeypatch):
    rig = Rig(home)
    monkeypatch.setattr(
        "game.ui.pages.settings._speech_page", lambda ui, *_: plant(ui.prefs.settings)
    )
    rig.choose("Settings")
    rig.press("end", "right")
    assert log_of(rig, lambda: rig.app.click(Choose(0)))["save"] is None
    assert "Your game is saved" not in " ".join(rig.said)


def test_a_picture_that_keeps_failing_ends_the_game_after_saying_so(home, monkeypatch):
    rig = Rig(home, spoken=True)
    rig.ui.front.voice.speak = lambda *_: None
    for module, name in ((seats, "_draw_seat"), (title, "draw_tile")):
        monkeypatch.setattr(module, name, plant)
    recovery = Recovery(rig.app, [])
    GameWindow(rig.app, pygame.Window(size=(320, 200))).run(recovery)
    assert recovery.errors == 3
    assert rig.said[-1].startswith("Sorry, something went wrong.")


def test_a_script_is_told_and_gets_a_failing_status(home, monkeypatch, capsys):
    monkeypatch.setitem(questions.QUERIES, Command.POSITION, plant)
    monkeypatch.setattr("sys.stdin", io.StringIO("z\nc\n"))
    assert main(["--text", "--quick", "--seed", "3", "--lang", "it"]) == 1
    assert "La partita è salvata. Il rapporto" in capsys.readouterr().out.splitlines()[-1]


def test_an_error_before_the_game_opens_leaves_a_log(home, monkeypatch, capsys):
    monkeypatch.setattr("game.frontends.text.open_game", plant)
    assert main(["--text"]) == 1
    assert capsys.readouterr().err.startswith("earshot: Sorry, something went wrong.")
    assert "PlantedError" in next(home.glob("logs/*")).read_text()
