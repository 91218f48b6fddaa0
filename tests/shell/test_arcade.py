import json
import random
import re
import subprocess
import sys

import pytest

from game.shell.arcade import share_interval
from tests.support import ROOT, run_game

KEYS = "c\n\n" * 2000


def final_score(output):
    return re.fullmatch(r".* Final score ([\d,]+)\.", output.splitlines()[-1])[1]


@pytest.mark.slow
def test_a_run_in_text_mode_asks_nothing_and_exits_after_the_score():
    done = run_game("--seed", 8, "--text", "arcade", typed=KEYS)
    assert (done.returncode, done.stderr) == (0, "")
    assert done.stdout.startswith("The Cellar, first of 6 tables,")
    assert final_score(done.stdout)


@pytest.mark.slow
def test_a_daily_run_is_the_same_on_every_computer(tmp_path, monkeypatch):
    def play(name, day):
        monkeypatch.setenv("EARSHOT_HOME", str(tmp_path / name))
        return run_game("arcade", "--daily", day, "--text", "--seed", len(name), typed=KEYS).stdout

    assert play("mine", "2027-01-31") == play("yours", "2027-01-31") != play("mine", "2027-02-01")


@pytest.mark.slow
def test_kills_change_nothing(home, tmp_path, monkeypatch):
    def run_and_kill(arguments, lines):
        command = [sys.executable, ROOT / "main.py", *arguments, "--text"]
        with (
            (tmp_path / "keys").open() as keys,
            subprocess.Popen(command, stdin=keys, stdout=subprocess.PIPE, text=True) as game,
        ):
            said = [game.stdout.readline() for _ in range(lines)]
            game.kill()
            return "".join(said) + game.stdout.read()

    (tmp_path / "keys").write_text(KEYS)
    rng, kills = random.Random(1), 0
    said = run_and_kill(["arcade", "--seed", "8"], 20)
    while list(home.glob("saves/*.json")):
        said, kills = run_and_kill(["--continue"], rng.randint(30, 120)), kills + 1
    [profile] = (json.loads(path.read_text()) for path in home.glob("profiles/*.json"))
    monkeypatch.setenv("EARSHOT_HOME", str(tmp_path / "unbroken"))
    unbroken = run_game("arcade", "--text", "--seed", 8, typed=KEYS).stdout
    [expected] = (json.loads(p.read_text()) for p in tmp_path.glob("unbroken/profiles/*.json"))
    assert kills >= 3 and said
    assert profile["deeds"] == expected["deeds"]
    assert str(profile["arcade"]["best"][0]["score"]) == final_score(unbroken).replace(",", "")


def test_a_bot_plays_whole_runs_and_touches_no_file(home):
    first, second = (
        run_game("arcade", "--bot", "shover", "--runs", 12, "--seed", 1, "--json") for _ in range(2)
    )
    figures = json.loads(first.stdout)
    assert list(figures) == [
        "runs",
        "won",
        "tables",
        "median_score",
        "hands_won",
        "gave_up",
        "one_hand_tables",
    ]
    assert figures["runs"] == 12 and 0 < figures["tables"] < 6 and figures["median_score"] > 0
    assert figures["gave_up"] == 0 < figures["hands_won"] < 1
    assert second.stdout == first.stdout and not home.exists()


def test_the_interval_is_wilsons():
    assert share_interval(0, 100) == pytest.approx((0, 0.037), abs=1e-3)
    assert share_interval(50, 100) == pytest.approx((0.404, 0.596), abs=1e-3)


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ("--daily 2027-02-30", "takes a date"),
        ("--daily 20270131", "takes a date"),
        ("--runs 5", "only with --bot"),
        ("--choices best", "only with --bot"),
        ("--bot easy --choices wise", "--choices"),
        ("--bot nobody", "nobody"),
        ("--bot easy --runs 0", "--runs"),
        ("--bot easy --text", "--text"),
    ],
)
def test_a_mistake_is_named(arguments, cause):
    done = run_game("arcade", *arguments.split())
    assert (done.returncode, done.stdout) == (2, "")
    assert cause in done.stderr and done.stderr.count("\n") == 1
