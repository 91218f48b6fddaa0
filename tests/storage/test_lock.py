import errno
import subprocess
import sys
from contextlib import closing

import pytest

from game.base.messages import ProblemError
from game.storage.home import LockedHome
from tests.support import ROOT, wait_for

# Each script locks the folder that it is given, says so, and waits for its input to end.
THIS_RELEASE = """
import pathlib, sys
from game.storage.home import LockedHome
LockedHome(pathlib.Path(sys.argv[1])).claim()
print("locked", flush=True)
sys.stdin.read()
"""
FIRST_RELEASE = """
import os, sys
file = os.open(os.path.join(sys.argv[1], "lock"), os.O_RDWR | os.O_CREAT)
if sys.platform == "win32":
    import msvcrt
    msvcrt.locking(file, msvcrt.LK_NBLCK, 1)
else:
    import fcntl
    fcntl.flock(file, fcntl.LOCK_EX | fcntl.LOCK_NB)
print("locked", flush=True)
sys.stdin.read()
"""
either_release = pytest.mark.parametrize(
    "script", [THIS_RELEASE, FIRST_RELEASE], ids=["this release", "first release"]
)


def other_copy(script, home):
    pipes = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.PIPE)
    return subprocess.Popen([sys.executable, "-c", script, home], cwd=ROOT, text=True, **pipes)


def can_claim(home):
    with closing(LockedHome(home)) as locked:
        try:
            locked.claim()
        except ProblemError:
            return False
        return True


@either_release
def test_another_copy_holds_the_lock_until_it_is_killed(home, script):
    home.mkdir()
    with other_copy(script, home) as other:
        assert other.stdout.readline() == "locked\n"
        assert not can_claim(home)
        other.kill()
    wait_for(lambda: can_claim(home))


@either_release
def test_another_copy_is_kept_out_until_the_home_is_closed(home, script):
    with closing(LockedHome(home)) as locked:
        locked.claim()
        assert other_copy(script, home).communicate()[0] == ""
    assert other_copy(script, home).communicate()[0] == "locked\n"


@pytest.mark.skipif(sys.platform == "win32", reason="Windows has no flock")
@pytest.mark.parametrize("code", [errno.ENOLCK, errno.ENOSYS, errno.EOPNOTSUPP])
def test_a_drive_with_no_locks_is_played_on(home, monkeypatch, code):
    def refuse(*_):
        raise OSError(code, "no locks here")

    monkeypatch.setattr("fcntl.flock", refuse)
    assert can_claim(home)
