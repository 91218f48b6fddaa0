"""A guest's copy against a stand-in host, and what a real host lets out."""

import base64
import json
import random
import re
import threading
import zlib
from contextlib import contextmanager, suppress
from dataclasses import replace
from functools import cache
from http import HTTPStatus
from pathlib import Path
from tempfile import TemporaryDirectory

import pytest
from msgspec import structs
from websockets.exceptions import ConnectionClosed
from websockets.sync.server import serve

from game.host import messages
from game.network import checks, links, wire
from game.network.internet import Internet
from game.network.links import Network, Opened
from game.poker.actions import CALL, FOLD, raise_to
from game.poker.cards import stacked_deck
from game.ui.lobby.title import TitleMenu
from game.ui.table.questions import QUERIES
from game.ui.table.screen import TableScreen
from tests.rigs.camera import Camera
from tests.rigs.joined_rig import Evening, FakeLink
from tests.rigs.rig import Rig
from tests.support import wait_for

NONSENSE = "sent something that is not part of a game"
ODD_VALUES = [
    *(-1, 0, 1, 2, 3, 7, 51, 52, 10**12, 10**30, 0.5, 1e308, None, True, False),
    *("", "x", "x" * 40, "x" * 5000, "\x1b[2J", "a\nb", "{ $who }", "../..", "<speak>"),
    *([], [0], [0, 0], [5, 9], [[0, 0]], [0] * 2000, {}),
]


@cache
def real_batches():
    """Return what a real host sends one guest in two hands, of which the second is all-in."""
    with TemporaryDirectory() as folder:
        evening = Evening(Path(folder), game="cash", run_twice=True, tells=True, level="easy")
        evening.open(guests=2, bots=1)
        evening.join("Ann"), evening.join("Bo")
        evening.call_until(lambda: evening.hand_number == 2)
        while evening.hand_number == 2 and not evening.host.table_host._live.game.hand_is_over:
            rig = evening.next_turn()
            rig.app.submit_line("say hello", "")
            view = rig.table.view
            shove = raise_to(view.options.max_raise_to) if view.options.can_raise else CALL
            rig.table.act(view.seat, shove)
            evening.run(1)
        evening.run(20)
        return evening.network.links[0].expanded()


class StandInHost(Network):
    def __init__(self, rig):
        self.link, self._packer, rig.ui.front.network = FakeLink(), wire.Packer(), self
        rig.games.joining.join("192.168.1.20/12345", "Ann", is_from_command=True)
        self.link.report(Opened())
        self.link.report(wire.greeting())

    def dial(self, host, port):
        return self.link

    def send(self, data):
        self.link.report(self._packer.compress(data))


def places_in(value):
    """Yield each container in some JSON, with each of its keys."""
    keys = value if isinstance(value, dict) else range(len(value)) if type(value) is list else ()
    for key in keys:
        yield value, key
        yield from places_in(value[key])


def spoil(batch, rng):
    """Change one field: in one place, or else everywhere, so that the views still agree."""
    places = list(places_in(batch))
    name = rng.choice(sorted({str(key) for _, key in places}))
    named = [(holder, key) for holder, key in places if str(key) == name]
    holder, key = rng.choice(named)
    same_kind = [each for each in ODD_VALUES if type(each) is type(holder[key])]
    value = rng.choice(same_kind if same_kind and rng.random() < 0.85 else ODD_VALUES)
    for other, its_key in named if not name.isdigit() and rng.random() < 0.5 else [(holder, key)]:
        other[its_key] = value


def sit_through(home, seed, draws):
    """Play a guest's copy through a real stream with one spoilt batch. Return the rig."""
    rng, batches = random.Random(seed), [*map(json.loads, real_batches())]
    rig = Rig(home, play_by=rng.choice(("ear", "eye")), verbosity=rng.choice(("normal", "full")))
    host, camera = StandInHost(rig), Camera(rig, (640, 360)) if draws else None
    spoilt = rng.choices(range(len(batches)), [len(data) ** 0.5 for data in real_batches()])[0]
    spoil(batches[spoilt], rng)
    keys = [rig.ui.prefs.keymap.keys_for(command)[0] for command in QUERIES] + ["o", "k", "1", "2"]
    for at, batch in enumerate(batches[: spoilt + 2]):
        host.send(json.dumps(batch).encode())
        for _ in range(80):
            rig.app.update(5.0)
            if at >= spoilt and isinstance(rig.app.top, TableScreen):
                if camera:
                    camera.draw()
                for key in rng.sample(keys, 6):
                    rig.app.press(key)
            if not (isinstance(rig.app.top, TableScreen) and rig.table.pacer.has_more):
                break
    rig.app.press("c")
    assert not re.search("[\x00-\x1f]", "".join(rig.said))
    return rig


def test_the_stand_in_host_can_give_a_whole_game(home):
    rig = Rig(home)
    host = StandInHost(rig)
    for data in real_batches():
        host.send(data)
        rig.wait(1)
    rig.run_until(lambda: not rig.table.pacer.has_more, step=1)
    assert rig.table.view.table.hand_number >= 2 and NONSENSE not in "".join(rig.said)


@pytest.mark.parametrize(
    ("seeds", "draws"),
    [(range(25), False), pytest.param(range(25, 75), True, marks=pytest.mark.slow)],
)
def test_a_spoilt_message_is_harmless_or_ends_the_visit_with_a_sentence(
    tmp_path, display, seeds, draws
):
    rigs = (sit_through(tmp_path / str(seed), seed, draws) for seed in seeds)
    was_refused = [NONSENSE in "".join(rig.said) for rig in rigs]
    assert any(was_refused) and not all(was_refused)


def packed(data):
    compressor = zlib.compressobj()
    return base64.b64encode(
        compressor.compress(data) + compressor.flush(zlib.Z_SYNC_FLUSH)
    ).decode()


def update(message):
    return wire.Packer().pack([message])[0]


BAD_MESSAGES = {
    "not base 64": lambda: "{not even}",
    "not compressed": lambda: "AAAA",
    "not JSON": lambda: packed(b"\xff\xfe"),
    "too deep": lambda: packed(b"[" * 100_000),
    "a bomb": lambda: packed(b"[" + b" " * 50_000_000 + b"]"),
    "too long": lambda: "A" * (4 * links.MOST_BYTES),
    "binary": lambda: b"\x00\x01",
    "an escape code": lambda: update(wire.Note("\x1b]0;owned\x07")),
    "an update before any table": lambda: update(messages.TimeUp()),
    "the owner's own update": lambda: update(messages.ResultsSoFar()),
}


@contextmanager
def stand_in_server(handle, **options):
    with serve(handle, "127.0.0.1", 0, compression=None, **options) as server:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        yield f"127.0.0.1:{server.socket.getsockname()[1]}/12345"


def last_words_at(home, address):
    """Join over a real socket, and return why the visit ended."""
    rig = Rig(home)
    rig.ui.front.network = Internet()
    rig.games.joining.join(address, "Ann")
    wait_for(lambda: rig.app.update(0.1) or isinstance(rig.app.top, TitleMenu))
    rig.settle()
    return " ".join(rig.said)


@pytest.mark.parametrize("name", BAD_MESSAGES)
def test_a_malformed_or_oversized_message_ends_the_visit_with_a_sentence(home, name):
    def handle(socket):
        socket.send(wire.greeting())
        socket.send(BAD_MESSAGES[name]())
        with suppress(ConnectionClosed):
            list(socket)

    with stand_in_server(handle) as address:
        assert NONSENSE in last_words_at(home, address)


def test_a_release_from_before_joining_is_told_to_update(home):
    with stand_in_server(lambda socket: socket.recv()) as address:
        assert "the host must update" in last_words_at(home, address)


def test_a_redirect_is_not_followed(home):
    paths = []

    def redirect(connection, request):
        paths.append(request.path)
        response = connection.respond(HTTPStatus.FOUND, "")
        response.headers["Location"] = "/elsewhere"
        return response

    with stand_in_server(None, process_request=redirect) as address:
        assert "is not a table" in last_words_at(home, address)
    assert paths == ["/table"]


def test_a_host_that_says_nothing_is_given_up(home):
    rig = Rig(home)
    StandInHost(rig)
    rig.wait(1)
    rig.wall_time += 21
    rig.wait(1)
    assert "its game does not answer" in "".join(rig.said)


def test_a_flood_is_cut_off_before_it_fills_the_memory():
    link = FakeLink()
    for _ in range(100):
        link.report("x" * links.MOST_BYTES)
    events = link.take_events()
    assert link.is_lost and len(events) <= 17 and events[-1].problem.key == "join-nonsense"


def test_a_guest_cannot_do_what_only_the_owner_may(tmp_path):
    evening = Evening(tmp_path).open(guests=2)
    evening.join("Ann"), evening.join("Bo")
    deciding = evening.next_turn()
    other = evening.network.links[deciding is evening.copies["Ann"]]
    seat, ticket = deciding.table.view.seat, deciding.table.client._ticket
    other.send(wire.from_guest(messages.Pause(True)))
    other.send(wire.from_guest(messages.Act(ticket, seat, FOLD)))
    evening.run(1)
    assert not deciding.table.client.status.is_paused and evening.host.record.actions == ()
    other.send("[" * 1000)
    evening.run(0.5)
    assert other.is_lost and deciding.table.turn


def bytes_to_ann(folder, monkeypatch, holes, seed):
    """Play one hand that Ann wins uncalled on the river, with a reconnection in it."""
    deck = list(stacked_deck(f"{holes} 2c7d9h3s4c"))
    deck[9:] = random.Random(seed).sample(deck[9:], len(deck[9:]))
    monkeypatch.setattr("game.modes.mode.seeded_deck", lambda *_: tuple(deck))
    monkeypatch.setattr("game.ui.night.hosting.new_slot", lambda: "20260101-120000-abcdef")
    evening = Evening(folder).open(guests=2)
    ann, _ = evening.join("Ann"), evening.join("Bo")
    evening.call_until(lambda: len(ann.table.view.table.board) == 4)
    evening.network.links[0].close()
    evening.run(5)
    evening.call_until(lambda: len(ann.table.view.table.board) == 5)
    while evening.next_turn() is not ann:
        evening.deciding().app.press("c")
    ann.app.submit_line("r 20", "r")
    evening.next_turn().app.press("f")
    evening.run_until(lambda: evening.host.table_host._live.game.hand_is_over)
    evening.run(0.25)
    own_links = [evening.network.links[at] for at in (0, 2)]
    sent = b"\n".join(data for link in own_links for data in link.expanded())
    return re.sub(rb"\\n(year|month|day|time) = [0-9:]+", b"", sent), ann.table.view.cards


def test_no_byte_sent_to_a_guest_depends_on_a_hidden_card(tmp_path, monkeypatch):
    deals = ("AsAh KsKh", "AsAh 8c5d", "8c5d KsKh")
    (first, cards), *others = (
        bytes_to_ann(tmp_path / str(at), monkeypatch, holes, at) for at, holes in enumerate(deals)
    )
    assert b"HandHistory" in first and first.count(b"TableInfo") == 2
    assert sorted((sent == first, its == cards) for sent, its in others) == [
        (False, False),
        (True, True),
    ]


@pytest.mark.parametrize("odd", [-0.01, float("nan"), float("inf")])
def test_an_odd_number_in_the_coachs_advice_costs_a_guest_only_that_advice(
    tmp_path, monkeypatch, odd
):
    real = checks.without_odd_advice

    def spoilt(update):
        if isinstance(update, messages.Advised):
            update = messages.Advised(replace(update.advice, chance=odd))
        elif isinstance(update, messages.Waiting) and getattr(update.wait, "advice", None):
            advice = replace(update.wait.advice, chance=odd)
            update = structs.replace(update, wait=structs.replace(update.wait, advice=advice))
        return real(update)

    monkeypatch.setattr("game.ui.night.copies.remote_guest.without_odd_advice", spoilt)
    evening = Evening(tmp_path, coach=True).open(guests=2)
    evening.join("Ann"), evening.join("Bo")
    rig = evening.next_turn()
    assert rig.table.advice is None and rig.table.awaits_player
    assert NONSENSE not in "".join(rig.said)
