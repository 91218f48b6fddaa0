"""Tries text mode and the subcommands through pipes. Each must answer as the checkout does."""

import os
import subprocess
from contextlib import closing
from http import HTTPStatus
from http.client import HTTPConnection

from game.frontends.web import site
from tests.rigs.guests import SocketGuest
from tests.rigs.live import GAME
from tests.rigs.staging_training import write_history
from tools.trial.computer import Computer, Copy, check

_OWN_BOT = """from game.api import CALL

def play(view):
    return CALL
"""
# A bot's file runs inside the build. This one imports the optional libraries, whose absence the
# game itself would not report.
_LOADING_BOT = """import sys
import prism
import game.audio.natural.generator, game.storage.download
from mine import play

prism.Context()
if sys.platform == "win32":
    # comtypes cannot wrap Wine's SAPI, so another library is wrapped instead.
    import importlib.util, comtypes.client, pythoncom

    assert importlib.util.find_spec("pyttsx3.drivers.sapi5")
    comtypes.client.GetModule("stdole2.tlb")
    from comtypes.gen import stdole
"""
_MISTAKE = ("odds", "no-such-cards", "--lang", "en")
_COMMANDS = (
    ("--version",),
    ("--text", "--quick", "--seats", "2", "--seed", "3", "--hands", "2", "--lang", "it"),
    ("odds", "AsKs", "QhQd", "--board", "2s7s9d", "--json"),
    ("arena", "mine:play", "easy", "--hands", "400", "--seed", "1", "--json"),
    ("arcade", "--bot", "caller", "--runs", "12", "--seed", "1", "--json"),
    ("chart", "--position", "button"),
    # These two judge the hands in other processes, and the second keeps them in SQLite.
    ("review", "hands.phhs", "--json"),
    ("review", "hands.phhs", "--text", "--lang", "en"),
    _MISTAKE,
)
_TYPED = "c\n" * 20


def use_terminal(computer: Computer, copy: Copy) -> None:
    (computer.folder / "mine.py").write_text(_OWN_BOT, encoding="utf-8")
    write_history(computer.folder / "hands.phhs", 12)
    for arguments in _COMMANDS:
        computer.start_afresh()
        expected = subprocess.run(
            [*GAME, *arguments],
            input=_TYPED,
            capture_output=True,
            encoding="utf-8",
            cwd=computer.folder,
            env={**os.environ, "EARSHOT_HOME": str(computer.saves)},
        )
        computer.start_afresh()
        done = computer.run(*copy.from_terminal, *arguments, typed=_TYPED)
        status = 2 if arguments is _MISTAKE else 0
        is_same = (done.returncode, done.stdout) == (status, expected.stdout)
        claim = f"earshot {' '.join(arguments)} answers as the checkout does"
        check(is_same, claim, f"{done}\n{expected}")
    (computer.folder / "loading.py").write_text(_LOADING_BOT, encoding="utf-8")
    done = computer.run(*copy.from_terminal, "arena", "loading:play", "caller", "--hands", "2")
    check(done.returncode == 0, "the libraries for screen readers and voices load", done)
    report = computer.run(*copy.from_terminal, "doctor", "--text").stdout
    check("Voice:" in report.partition("What works")[2], "the doctor finds a voice", report)
    _host_a_night(computer, copy)


def _host_a_night(computer: Computer, copy: Copy) -> None:
    computer.start_afresh()
    arguments = ("host", "--text", "--bind", "127.0.0.1", "--port", "0", "--guests", "1")
    pipe = subprocess.PIPE
    with subprocess.Popen(
        [*copy.from_terminal, *arguments, "--hands", "1"],
        stdin=pipe,
        stdout=pipe,
        stderr=subprocess.DEVNULL,  # Our stderr may be a Linux file, which Wine cannot write to.
        env=computer.environment,
        cwd=computer.folder,
    ) as host:
        try:
            assert host.stdout
            address, code = host.stdout.readline().decode().strip().split("/")[-2:]
            for path in site.paths():
                with closing(HTTPConnection(address, timeout=60)) as connection:
                    connection.request("GET", path)
                    if (status := connection.getresponse().status) != HTTPStatus.OK:
                        check(False, f"a poker night serves {path}", status)
            guest = SocketGuest(address)
            guest.say("join", code=code, name="Anna")
            while guest.listen(60):
                if guest.decision:
                    guest.choose("fold")
            was_dealt = any('"cards":["' in text for text in guest.sent_to_it)
            check(was_dealt and host.wait(60) == 0, "a poker night deals a guest in", guest.heard)
        finally:
            host.kill()
