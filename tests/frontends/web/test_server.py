"""Tests of the game's own web server, on loopback."""

import gzip
import http.client
import json
import socket
import subprocess
import sys
from contextlib import ExitStack, closing, nullcontext, suppress
from types import SimpleNamespace
from unittest.mock import Mock

import pytest
from websockets.exceptions import ConnectionClosed, InvalidStatus
from websockets.sync.client import connect

from game.base.messages import ProblemError
from game.frontends.web import addresses, server, site
from game.frontends.web.server import WebTransport
from game.network.transport import Address, Closed, Moved, Received
from game.ui.core.launch_options import Hosting
from tests.rigs.guests import SocketGuest
from tests.rigs.night_rig import NightRig, call
from tests.support import ROOT, run_game, wait_for


@pytest.fixture
def transport():
    with closing(WebTransport("127.0.0.1", 0)) as transport:
        yield transport


def get(transport, path, method="GET", **headers):
    with closing(http.client.HTTPConnection(str(transport.address), timeout=30)) as connection:
        connection.request(method, path, headers=headers)
        response = connection.getresponse()
        return response.status, response.headers, response.read()


def test_every_file_is_served_under_a_strict_policy(transport):
    for path in ("/", "/12345", *site.paths()):
        status, headers, body = get(transport, path)
        assert status == 200 and body and b"$ink" not in body, path
        assert headers["Content-Security-Policy"].startswith("default-src 'none';")
        assert "unsafe" not in headers["Content-Security-Policy"]
        assert gzip.decompress(get(transport, path, **{"Accept-Encoding": "gzip"})[2]) == body


@pytest.mark.parametrize("path", ["/12345.", "/.", "/12345/.", "/12345),", "/12%20345"])
def test_an_address_that_was_copied_from_a_sentence_opens_the_page(transport, path):
    assert get(transport, path)[2] == site.content("/index.html")


@pytest.mark.parametrize(
    "path",
    [
        "/../themes.toml",
        "/art/../../main.py",
        "/%2e%2e/main.py",
        "/art/cast.toml",
        "/art/",
        "/messages.d.ts",
    ],
)
def test_nothing_else_is_served(transport, path):
    assert get(transport, path)[0] == 404


@pytest.mark.parametrize(
    ("path", "kind", "caching"),
    [
        ("/", "text/html", "no-store"),
        ("/main.js", "/javascript", "no-store"),
        ("/rooms.css", "text/css", "no-store"),
        ("/art/icon.svg", "image/svg+xml", "max-age=3600"),
        ("/bold.ttf", "font/ttf", "max-age=3600"),
        ("/missing", "text/plain", "no-store"),
    ],
)
def test_a_response_has_its_type_and_the_security_headers(transport, path, kind, caching):
    headers = get(transport, path)[1]
    assert headers.get_content_type().endswith(kind) and headers["Cache-Control"] == caching
    assert headers["X-Content-Type-Options"] == "nosniff"
    assert headers["Referrer-Policy"] == "no-referrer"
    assert "aiohttp" not in str(headers)


def test_only_get_is_answered(transport):
    assert get(transport, "/", "POST")[0] == 405


def test_a_bad_request_is_refused_and_not_logged(transport, caplog):
    with socket.create_connection((transport.address.host, transport.address.port), 30) as peer:
        peer.sendall(b"GET / HTTP/1.1\r\nno colon\r\n\r\n")
        assert b" 400 " in peer.recv(1000)
    assert caplog.records == []


def test_another_sites_host_or_origin_is_refused(transport):
    assert get(transport, "/", Host=f"elsewhere.invalid:{transport.address.port}")[0] == 421
    for origin in (None, "null", "http://elsewhere.invalid", "http://127.0.0.1:1"):
        with pytest.raises(InvalidStatus, match="403"):
            connect(f"ws://{transport.address}/table", origin=origin, proxy=None)


def test_it_listens_until_it_is_closed_and_names_a_port_in_use(transport):
    with pytest.raises(ProblemError, match="night-port-in-use"):
        WebTransport("127.0.0.1", transport.address.port)
    transport.close()
    with pytest.raises(ConnectionError):
        get(transport, "/")


def test_the_command_names_a_port_in_use(transport):
    done = run_game("host", "--text", "--bind", "127.0.0.1", "--port", transport.address.port)
    assert done.returncode == 2 and f"Port {transport.address.port} is in use" in done.stderr


def test_an_ordinary_game_loads_no_server():
    script = (
        "import sys; from game.cli import main; main(['--text', '--quick']);"
        "print({'aiohttp', 'segno', 'ifaddr', 'asyncio'} & set(sys.modules))"
    )
    done = subprocess.run(
        [sys.executable, "-c", script], cwd=ROOT, input="", capture_output=True, text=True
    )
    assert done.stdout.endswith("set()\n")


def have_adapters(monkeypatch, default, *adapters):
    monkeypatch.setattr(addresses, "own_addresses", lambda: [("127.0.0.1", "lo"), *adapters])
    monkeypatch.setattr(addresses, "default_address", lambda: default)


WI_FI = ("192.168.178.40", "Intel(R) Wi-Fi 6 AX201 160MHz")


@pytest.mark.parametrize("default", ["the Wi-Fi", "the other", "none"])
@pytest.mark.parametrize(
    "other",
    [
        ("192.168.100.2", "NordLynx Tunnel"),
        ("192.168.100.2", "WireGuard Tunnel"),
        ("192.168.100.2", "ZeroTier Virtual Port"),
        ("192.168.100.2", "TAP-Windows Adapter V9"),
        ("192.168.100.2", "utun3"),
        ("203.0.113.5", "eth0"),
    ],
)
def test_a_tunnels_or_a_public_address_is_never_chosen(monkeypatch, other, default):
    route = {"the Wi-Fi": WI_FI[0], "the other": other[0], "none": None}[default]
    have_adapters(monkeypatch, route, other, WI_FI)
    assert addresses.on_the_local_network() == [WI_FI[0]]


@pytest.mark.parametrize(
    ("other", "needs_the_route"),
    [
        (("192.168.137.1", "Microsoft Wi-Fi Direct Virtual Adapter #2"), False),
        (("192.168.105.1", "bridge100"), False),
        (("192.168.100.1", "vboxnet0"), False),
        (("192.168.0.5", "Realtek PCIe GbE Family Controller"), True),
    ],
)
def test_the_default_routes_address_comes_first(monkeypatch, other, needs_the_route):
    have_adapters(monkeypatch, WI_FI[0], other, WI_FI)
    assert addresses.on_the_local_network()[0] == WI_FI[0]
    have_adapters(monkeypatch, other[0], other, WI_FI)
    assert addresses.on_the_local_network()[0] == other[0]
    have_adapters(monkeypatch, None, other, WI_FI)
    assert addresses.on_the_local_network()[0] == (other if needs_the_route else WI_FI)[0]


def test_with_no_local_network_there_is_nowhere_to_listen(monkeypatch):
    have_adapters(monkeypatch, None, ("172.17.0.1", "docker0"), ("10.5.0.2", "nordlynx"))
    with pytest.raises(ProblemError, match="night-no-network"):
        WebTransport("", 0)


def test_the_default_route_is_looked_up_without_sending(monkeypatch):
    probe = Mock(spec=["connect", "getsockname"], **{"getsockname.return_value": ("10.1.2.3", 1)})
    make = Mock(return_value=nullcontext(probe))
    stand_in = SimpleNamespace(socket=make, AF_INET="IPv4", SOCK_DGRAM="UDP")
    monkeypatch.setattr(addresses, "socket", stand_in)
    assert addresses.default_address() == "10.1.2.3"
    make.assert_called_once_with("IPv4", "UDP")
    probe.connect.side_effect = OSError("Network is unreachable")
    assert addresses.default_address() is None


def have_networks(monkeypatch, hosts):
    """Loopback addresses stand in for those of the local network."""
    monkeypatch.setattr(addresses, "on_the_local_network", lambda: list(hosts))
    monkeypatch.setattr(addresses, "private_addresses", lambda: dict.fromkeys(hosts, "lo"))
    monkeypatch.setattr(server, "SECONDS_BETWEEN_ADDRESS_CHECKS", 0.02)


def test_it_follows_the_network_away_and_back(monkeypatch):
    local, events = ["127.0.0.1"], []
    have_networks(monkeypatch, local)
    with closing(WebTransport("", 0)) as transport:
        local.clear()
        wait_for(lambda: events.extend(transport.take_events()) or events)
        local.append("127.0.0.1")
        wait_for(lambda: events.extend(transport.take_events()) or len(events) == 2)
        assert events == [Moved(None), Moved(Address("127.0.0.1", transport.address.port))]
        assert get(transport, "/")[0] == 200


@pytest.mark.skipif(sys.platform == "darwin", reason="macOS has only one loopback address")
def test_it_moves_to_the_chosen_address_and_keeps_the_pages_that_are_connected(monkeypatch):
    have_networks(monkeypatch, ["127.0.0.1", "127.0.0.2"])
    with closing(WebTransport("", 0)) as transport:
        guest = SocketGuest(str(transport.address))
        assert list(transport.choices()) == ["127.0.0.1", "127.0.0.2"]
        moved = SimpleNamespace(address=transport.move_to("127.0.0.2"))
        assert get(moved, "/")[0] == 200
        with pytest.raises(ConnectionError):
            get(transport, "/")
        transport.send(1, '{"farewell": "still here"}')
        assert guest.listen(30) and guest.farewell == "still here"
        guest.socket.close_socket()


def test_a_table_bound_to_loopback_offers_no_other_address(transport, monkeypatch):
    have_adapters(monkeypatch, None, WI_FI)
    assert transport.choices() == {}


def test_connections_past_the_limit_are_turned_away(transport, monkeypatch):
    monkeypatch.setattr(server, "MOST_FROM_ONE_ADDRESS", 3)
    place = transport.address.host, transport.address.port
    with ExitStack() as idle:
        for _ in range(3):
            idle.enter_context(socket.create_connection(place))
        with pytest.raises((ConnectionError, http.client.HTTPException)):
            get(transport, "/")

    def is_served():
        try:
            return get(transport, "/")[0] == 200
        except (ConnectionError, http.client.HTTPException):
            return False

    wait_for(is_served)


def events_until_closed(transport):
    events = []
    wait_for(lambda: events.extend(transport.take_events()) or Closed(1) in events)
    return events


def test_a_socket_that_never_finishes_its_request_is_closed(monkeypatch):
    monkeypatch.setattr(server, "SECONDS_FOR_A_REQUEST", 0.2)
    with closing(WebTransport("127.0.0.1", 0)) as transport:
        guest = SocketGuest(str(transport.address))
        with socket.create_connection(("127.0.0.1", transport.address.port), 30) as idle:
            idle.sendall(b"GET / HT")
            assert idle.recv(1) == b""
        transport.send(1, '{"farewell": "still here"}')
        assert guest.listen(30) and guest.farewell == "still here"
        guest.socket.close_socket()


def test_a_page_that_stops_answering_pings_is_closed(transport, monkeypatch):
    monkeypatch.setattr(server, "SECONDS_BETWEEN_PINGS", 0.1)
    handshake = {
        "Origin": f"http://{transport.address}",
        "Connection": "Upgrade",
        "Upgrade": "websocket",
        "Sec-WebSocket-Version": "13",
        "Sec-WebSocket-Key": "A" * 22 + "==",
    }
    with closing(http.client.HTTPConnection(str(transport.address), timeout=30)) as silent:
        silent.request("GET", "/table", headers=handshake)
        assert events_until_closed(transport) == [Closed(1)]


@pytest.mark.parametrize("bad", ["x" * (server.MOST_BYTES + 1), b"binary"], ids=["long", "binary"])
def test_only_text_up_to_the_size_limit_reaches_the_game(transport, bad):
    guest, longest = SocketGuest(str(transport.address)), "x" * server.MOST_BYTES
    guest.send_text(longest)
    guest.send_text(bad)
    assert events_until_closed(transport) == [Received(1, "127.0.0.1", longest), Closed(1)]
    guest.socket.close_socket()


def test_a_page_is_cut_off_when_too_many_of_its_messages_are_unread(transport, monkeypatch):
    monkeypatch.setattr(server, "MOST_UNREAD_FROM_ONE_ADDRESS", 2)
    guest = SocketGuest(str(transport.address))
    for text in "abc":
        guest.send_text(text)
    wait_for(lambda: not guest.listen(0.1) and not guest.is_connected)
    assert [each.text for each in events_until_closed(transport)[:-1]] == ["a", "b"]


@pytest.mark.parametrize("end", [lambda transport: transport.drop(1), WebTransport.close])
def test_a_page_gets_what_was_sent_before_its_connection_is_closed(transport, end):
    guest = SocketGuest(str(transport.address))
    guest.say("hello")
    wait_for(transport.take_events)
    for number in range(20):
        transport.send(1, json.dumps({"token": str(number)}))
    end(transport)
    wait_for(lambda: not guest.listen(0.1) and not guest.is_connected)
    assert [json.loads(text)["token"] for text in guest.sent_to_it] == list(map(str, range(20)))


def flood(guest, transport):
    for _ in range(10 * server.MESSAGES_AT_ONCE):
        guest.say("ask", question="pot")


def huge(guest, transport):
    guest.say("ask", question="x" * (1 << 20))


def stall(guest, transport):
    """Send a guest that never reads far more than any buffer holds."""
    for _ in range(400):
        transport.send(3, json.dumps({"padding": "x" * 100_000}))


@pytest.mark.parametrize("misbehave", [flood, huge, stall])
def test_a_page_that_misbehaves_is_cut_off_while_the_others_play_on(home, transport, misbehave):
    rig, events, take_events = NightRig(home, typed=True), [], transport.take_events
    rig.ui.front.open_transport = lambda *_: transport
    transport.take_events = lambda: events.extend(taken := take_events()) or taken
    rig.games.nights.host(Hosting(guests=2))
    guests = [SocketGuest(str(transport.address)) for _ in range(3)]
    for guest, name in zip(guests[:2], ("Anna", "Ben"), strict=True):
        guest.say("join", code=rig.party.record.code, name=name)
    wait_for(lambda: rig.app.update(0.1) or len(rig.party.record.guests) == 2)
    with suppress(ConnectionClosed):
        misbehave(guests[2], transport)

    def has_played_on():
        rig.app.update(0.5)
        for guest in guests[:2]:
            if guest.listen(0.01) and guest.decision:
                call(guest)
        return rig.table.view.table.hand_number > 1 and Closed(3) in events

    wait_for(has_played_on, 60)
    assert [each for each in events if isinstance(each, Closed)] == [Closed(3)]
    for guest in guests:
        guest.socket.close_socket()
