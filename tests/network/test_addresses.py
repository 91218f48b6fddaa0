import sys

import pytest

from game.base.messages import ProblemError
from game.network.addresses import DirectAddress, InvitationCode, check_server, destination_of
from game.network.internet import Internet
from game.network.links import USUAL_MAILBOX, USUAL_RELAY, Servers
from tests.support import wait_for


@pytest.mark.parametrize(
    ("typed", "expected"),
    [
        ("http://192.168.1.20:8642/01234", ("192.168.1.20", 8642, "01234")),
        (" 192.168.1.20:9000/01234. ", ("192.168.1.20", 9000, "01234")),
        ("192.168.1.20", ("192.168.1.20", 8642, "")),
        ("Annas-Laptop.local/", ("annas-laptop.local", 8642, "")),
    ],
)
def test_an_address(typed, expected):
    assert destination_of(typed) == DirectAddress(*expected)


SPELLINGS = [
    "6-scavenger-showgirl",
    "6 Scavenger  SHOWGIRL",
    "6scavengershowgirl",
    "6, scavenger, show girl.",
    "6\u2013scavenger\u2013showgirl",
]


@pytest.mark.parametrize("typed", SPELLINGS)
def test_an_invitation_in_any_case_and_spacing(typed):
    destination = destination_of(typed)
    assert isinstance(destination, InvitationCode) and destination.key == "6scavengershowgirl"
    wormholes = pytest.importorskip("game.network.wormholes")
    assert wormholes.code_from(destination.typed) == "6-scavenger-showgirl"


def test_a_slip_in_a_word_is_mended_and_other_words_cost_no_try():
    wormholes = pytest.importorskip("game.network.wormholes")
    assert wormholes.code_from("6 scavanger shogirl") == "6-scavenger-showgirl"
    assert wormholes.code_from("6 hello world") is None
    assert wormholes.code_from("6 scavenger") is None


@pytest.mark.parametrize(
    "typed", ["", "12345", "a b", "host:0", "host:70000", "me@host", "ftp://host", "x" * 81]
)
def test_anything_else_is_refused(typed):
    with pytest.raises(ProblemError, match="join-not-an-address"):
        destination_of(typed)


def test_the_environment_comes_before_the_settings_and_those_before_the_usual(monkeypatch):
    monkeypatch.delenv("EARSHOT_RELAY")
    assert Servers.chosen("ws://mine/v1", "") == Servers("ws://127.0.0.1:1/v1", USUAL_RELAY)
    assert not Servers.chosen("", "tcp:mine:1").are_public


def test_a_library_that_does_not_load_loses_the_link_with_its_reason(monkeypatch):
    monkeypatch.setitem(sys.modules, "game.network.wormholes", None)
    link = Internet().invite(Servers.chosen("", ""))
    wait_for(lambda: link.is_lost)
    assert link.take_events()[0].problem.key == "invite-cannot-load"


def test_a_server_must_have_the_right_form():
    check_server("mailbox", USUAL_MAILBOX)
    check_server("relay", USUAL_RELAY)
    for kind, address in [("mailbox", USUAL_RELAY), ("relay", "tcp:a"), ("relay", "tcp:a:99999")]:
        with pytest.raises(ProblemError, match=f"invite-bad-{kind}"):
            check_server(kind, address)
