import os
import signal
import sqlite3
import subprocess
import sys
import time
import zipfile
from concurrent.futures import CancelledError
from contextlib import closing
from pathlib import Path

import pytest

from game.base.messages import ProblemError
from game.training import judging
from game.training.progress import progress_of
from game.training.reviewing import BATCH, Review
from game.training.store import VERSION, store_for
from tests.rigs.staging_training import TODAY, folds_to_any_bet, write_history
from tests.support import ROOT

HANDS = 2 * BATCH + 4


@pytest.fixture(scope="module")
def history(tmp_path_factory):
    return write_history(tmp_path_factory.mktemp("hands") / "game-1.phhs", HANDS, folds_to_any_bet)


def review(home, *imports, own=(), player="", report=lambda _: None):
    return Review(store_for(home, player), player, lambda: own, imports, TODAY, 0).run(report)


def contents(home):
    store = store_for(home, "")
    return store.totals(), store.leaks(), [each[1:] for each in store.mistakes(None, 0, 999)]


def test_a_hand_counts_once_whatever_file_it_comes_in(home, history, tmp_path):
    [first] = review(home, history)
    before = contents(home)
    folder = tmp_path / "folder"
    folder.mkdir()
    (folder / "wide.phhs").write_text(history.read_text(), encoding="utf-16")
    with zipfile.ZipFile(folder / "export.zip", "w") as archive:
        archive.write(history, "renamed.phhs")
    again, both = review(home, history, folder, own=[history])
    assert [(each.new, each.known) for each in (first, again, both)] == [
        (HANDS, 0),
        (0, HANDS),
        (0, 2 * HANDS),
    ]
    assert contents(home) == before and before[2]
    sources = store_for(home, "").sources()
    assert {(each.hands, each.mistakes) for each in sources} == {(HANDS, len(before[2]))}


def test_a_stopped_review_goes_on_where_it_was(home, history, tmp_path, monkeypatch):
    def stop_after_a_batch(share):
        if share > 0:
            raise CancelledError

    with pytest.raises(CancelledError):
        review(home, history, report=stop_after_a_batch)
    [source] = store_for(home, "").sources()
    assert (source.done, source.length) == (BATCH, HANDS)
    [rest] = review(home, history)
    assert (rest.new, rest.known) == (HANDS - BATCH, 0)
    review(tmp_path / "in one go", history)
    assert contents(home) == contents(tmp_path / "in one go")


def test_an_own_history_is_followed_as_it_grows(home, history, tmp_path):
    growing, text = tmp_path / "game-1.phhs", history.read_text()
    for end in (text.index("[6]"), text.index("[9]") - 200, len(text)):
        growing.write_text(text[:end])
        review(home, own=[growing])
    assert progress_of(store_for(home, "")).overall.mine.hands == HANDS


def test_each_player_has_their_own_hands_and_the_first_inherits(home, history, tmp_path):
    own = [history, write_history(tmp_path / "bob.phhs", 3, folds_to_any_bet, "Bob")]
    review(home, own=own)
    for player in ("Anna", "bob"):
        review(home, own=own, player=player)
    counts = [progress_of(store_for(home, each)).overall.mine.hands for each in ("Anna", "Bob", "")]
    assert counts == [HANDS, 3, 0]


def test_a_bad_hand_or_path_is_named_and_the_rest_are_kept(home, history, tmp_path, monkeypatch):
    path = tmp_path / "spoilt.phhs"
    path.write_text(history.read_text().replace('"NT"', '"FT"', 1))
    real = judging.judge_turns
    monkeypatch.setattr(
        judging, "judge_turns", lambda read, *rest: 1 / 0 if read.number == 2 else real(read, *rest)
    )
    missing, spoilt = review(home, path, tmp_path / "missing")
    assert (missing.source, missing.problem.key) == (None, "file-unreadable")
    assert (spoilt.new, spoilt.skipped, spoilt.problem.key) == (HANDS - 2, 2, "phh-variant")


def test_a_newer_store_is_refused_and_left_alone(home, history):
    review(home, history)
    store = store_for(home, "")
    with closing(sqlite3.connect(store.path)) as db:
        db.execute(f"PRAGMA user_version = {VERSION + 1}")
    before = store.path.read_bytes()
    with pytest.raises(ProblemError, match="file-too-new"):
        review(home, history)
    assert store.path.read_bytes() == before


def test_a_damaged_store_is_kept_aside_and_built_again(home, history):
    review(home, own=[history])
    before, path = contents(home), store_for(home, "").path
    path.write_bytes(b"not a database" * 100)
    with pytest.raises(ProblemError, match="training-damaged"):
        review(home, own=[history])
    review(home, own=[history])
    assert contents(home) == before
    assert Path(f"{path}.damaged-1").read_bytes().startswith(b"not a")


def children_of(pid):
    tasks = Path(f"/proc/{pid}/task").glob("*/children")
    return [int(child) for task in tasks for child in task.read_text().split()]


def is_running(pid):
    try:
        return Path(f"/proc/{pid}/stat").read_text().split()[2] != "Z"
    except OSError:
        return False


def wait_until(condition):
    for _ in range(3000):
        if condition():
            return
        time.sleep(0.05)
    pytest.fail("it never happened")


@pytest.mark.skipif(sys.platform != "linux", reason="it reads /proc")
@pytest.mark.parametrize("how", [signal.SIGINT, getattr(signal, "SIGKILL", None)])
def test_the_processes_are_low_and_end_with_the_game_and_nothing_is_lost(
    home, history, tmp_path, how
):
    folder, text = tmp_path / "many", history.read_text()
    folder.mkdir()
    for year in range(1900, 2000):
        (folder / f"{year}.phhs").write_text(text.replace("year = 2026", f"year = {year}"))
    command = [sys.executable, ROOT / "main.py", "review", folder, "--text"]
    pipes = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.PIPE)
    store = store_for(home, "")
    with subprocess.Popen(command, **pipes) as game:
        try:
            wait_until(lambda: any(each.done for each in store.sources()))
            children = children_of(game.pid)
            assert 19 in [os.getpriority(os.PRIO_PROCESS, child) for child in children]
        finally:
            game.send_signal(how)
        assert b"Traceback" not in game.communicate()[1]
    wait_until(lambda: not any(map(is_running, children)))
    [source] = store.sources()
    assert 0 < source.done == source.hands == progress_of(store).overall.mine.hands < source.length
    with store.connected() as db:
        assert db.execute("PRAGMA integrity_check").fetchall() == [("ok",)]
