import pytest

from game.base import extras
from game.base.extras import VOICE_ENGINE
from game.base.messages import ProblemError


def test_run_py_is_asked_for_the_engine_and_a_failure_is_told(tmp_path, monkeypatch):
    script = "import sys, time; time.sleep(0.3); open(__file__ + '.' + sys.argv[1], 'w')"
    (tmp_path / "run.py").write_text(script)
    monkeypatch.setattr(extras, "ASSETS", tmp_path / "assets")
    monkeypatch.setattr(VOICE_ENGINE, "is_installed", (tmp_path / "run.py.voices").exists)
    shares = []
    VOICE_ENGINE.add(shares.append)
    assert 0 <= shares[0] < shares[-1] < 1
    monkeypatch.setattr(VOICE_ENGINE, "is_installed", lambda: False)
    with pytest.raises(ProblemError, match="natural-engine-not-added"):
        VOICE_ENGINE.add(shares.append)
