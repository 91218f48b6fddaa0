import os
from pathlib import Path

import pytest
from hypothesis import settings

from tests.changed import changed_files, choose_tests

os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
os.environ.update(SDL_VIDEODRIVER="dummy", SDL_AUDIODRIVER="dummy", LANGUAGE="", LC_ALL="C.UTF-8")
# Only a test that has made a private network may multicast, or reach a server for invitations.
os.environ.update(
    EARSHOT_DISCOVERY="off", EARSHOT_MAILBOX="ws://127.0.0.1:1/v1", EARSHOT_RELAY="tcp:127.0.0.1:1"
)

settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")


def pytest_addoption(parser):
    parser.addoption("--changed", action="store_true", help="run the tests of the edited files")


def pytest_configure(config):
    if config.getoption("--changed"):
        chosen = choose_tests(changed_files(config.rootpath), config.rootpath)
        config.args = sorted(str(path) for path in chosen if path.exists())
        if not config.args:
            pytest.exit("No file with tests has changed since the last commit.", returncode=0)


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    folder = tmp_path / "home"
    monkeypatch.setenv("EARSHOT_HOME", str(folder))
    return folder


@pytest.fixture(autouse=True)
def no_waiting_for_the_disk(monkeypatch):
    """Skip fsync, which matters only in a power cut. The real program still calls it."""
    monkeypatch.setattr("os.fsync", lambda _: None)


@pytest.fixture(autouse=True)
def rough_solutions(request, monkeypatch):
    """Cut the solver's iterations, except in tests of the bots, the solver and the coach."""
    from game.bots.champion import solving
    from game.solver import subgame

    solving.solved.cache_clear()
    if request.path.parent.name not in ("bots", "solver") and "coaching" not in request.path.name:
        monkeypatch.setattr(subgame, "STEPS", [12, 4, 4, 8])


@pytest.fixture
def shared_hands():
    folder = Path(__file__).resolve().parents[2] / "shared" / "hands"
    if not folder.is_dir():
        pytest.skip("the recorded hands are not in ../shared/hands")
    return folder


@pytest.fixture
def display():
    from tests.rigs.camera import open_hidden_display

    open_hidden_display()
