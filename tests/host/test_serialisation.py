"""Messages as JSON, and real table screens that are sent nothing else."""

import json

import pytest

from game.base.messages import Message
from game.host.host import Host
from game.host.messages import Act, Problem
from game.host.serialisation import BadMessageError, decode_request, decode_update, encode
from game.poker.actions import CALL
from game.poker.events import ModeEvent
from game.poker.record import first_record
from game.poker.setup import Setup
from game.storage.profiles import Profile
from tests.host.tables import NIGHT, PLAYERS, connect, guest, host_of
from tests.rigs.json_connection import JsonConnection
from tests.rigs.rig import Rig, is_ready
from tests.rigs.run_player import RunPlayer


def test_two_screens_in_different_languages_play_a_tournament_at_one_host(tmp_path):
    setup = Setup(PLAYERS[:2], 200, hands_per_level=1, is_shared=True)
    host = host_of(first_record(setup, 3, mode_state=NIGHT.mode_state))
    rigs = [Rig(tmp_path / "a", typed=True), Rig(tmp_path / "b", spoken=True, language="it")]
    finished = set()
    for client, rig in zip((connect(host, 0), guest(host, "Ben")), rigs, strict=True):
        rig.games.seating.open_table(client, Profile(""), finished.add)
    for _ in range(5000):
        if finished and not rigs[1].table.pacer.has_more:
            break
        for rig in rigs:
            rig.app.update(0.25)
            if is_ready(rig.table):
                rig.app.press("c")
    english, italian = rigs
    assert finished and host.record.standing.hand_number > 2
    assert english.table.view.table == italian.table.view.table
    assert {seat.place for seat in english.table.view.table.seats} == {1, 2}
    assert english.table.view.cards != italian.table.view.cards
    assert any(line.startswith("Ben calls") for line in english.said)
    assert any(line.startswith("Anna chiama") for line in italian.said)
    assert not any("Anna chiama" in line for line in english.said)


def test_a_guests_screen_says_a_refusal(home):
    host, rig = host_of(NIGHT), Rig(home, spoken=True)
    connect(host, 0)
    rig.games.seating.open_table(guest(host, "Ben"), Profile(""), print)
    rig.table.client.buy(1, 50)
    rig.wait(20)
    assert rig.words("guest-too-late") in rig.said


@pytest.fixture
def received(monkeypatch):
    """Serialise the messages of every game that the lobby opens, and list the updates."""
    connections, real = [], Host.connect

    def connect_by_json(host, *seats, **options):
        connection = JsonConnection(real(host, *seats, **options))
        connections.append(connection)
        monkeypatch.setattr(Rig, "table_host", host)
        return connection

    monkeypatch.setattr(Host, "connect", connect_by_json)
    return lambda: [decode_update(data) for each in connections for data in each.received]


def test_an_arcade_run_is_played_through_json(home, received):
    rig = Rig(home, typed=True)
    rig.choose(rig.words("arcade-title"), rig.words("run-start"))
    RunPlayer(rig).play()
    moments = [moment for update in received() for moment in getattr(update, "moments", ())]
    kinds = {type(each.event).__name__ for each in moments if isinstance(each.event, ModeEvent)}
    assert kinds >= {"HandBegan", "TurnedOver", "CountingUp", "Scored", "TableEnded"}


def test_the_career_arrives_through_json(home, received):
    rig = Rig(home, typed=True, seats=2, stack=200)
    rig.press("enter")
    while rig.app.top is rig.table:
        rig.press("c")
    client = rig.table.client
    assert client.outcome.earned.career
    assert client.outcome in received()


def test_a_problem_keeps_its_values():
    problem = Problem(Message("a", count=2, why=Message("b", name="Anna")))
    assert repr(decode_update(encode(problem))) == repr(problem)


def request(**changes):
    return json.dumps(json.loads(encode(Act("1.0.0", 0, CALL))) | changes).encode()


@pytest.mark.parametrize(
    "data",
    [
        b"",
        b"\xff",
        b"[]",
        b'{"type": "Act", "action": ' + b"[" * 100_000,
        request(type="Happened"),
        request(seat="0"),
        request(action={"kind": "cheat"}),
        request(extra=1),
    ],
    ids=range(8),
)
def test_bytes_that_are_not_a_request_are_refused(data):
    assert decode_request(request()) == Act("1.0.0", 0, CALL)
    with pytest.raises(BadMessageError):
        decode_request(data)
