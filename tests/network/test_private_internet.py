"""The real program and Magic Wormhole's real servers, each on a computer of its own.

The computers are network namespaces, and those in different houses have no route to each other.
"""

import importlib.util
import json
import subprocess
import sys
from contextlib import ExitStack, closing

import pytest

from tests.rigs.internet import PrivateInternet, why_unavailable
from tests.rigs.terminal_game import TerminalGame

pytestmark = pytest.mark.slow
PROMPT = r"to call\.$|^Check or"


@pytest.fixture
def internet():
    if not all(map(importlib.util.find_spec, ("wormhole", "wormhole_transit_relay"))):
        pytest.skip("Magic Wormhole and its servers are not installed")
    if reason := why_unavailable():
        pytest.skip(reason)
    with closing(PrivateInternet()) as made:
        yield made


@pytest.fixture
def start(tmp_path, internet):
    with ExitStack() as cleanup:

        def start_game(computer, person, *arguments):
            game = TerminalGame(computer, tmp_path / person, *arguments)
            cleanup.callback(game.kill)
            return game

        yield start_game


def seat_of(guest):
    """Ask for the guest's cards and chips, which also shows that it is their turn."""
    guest.type("d", "s")
    return guest.expect(r"^\w+ of \w+, \w+ of \w+\.$")[0], guest.expect(r"\d+ chips")[0]


def saved_actions(folder):
    (path,) = folder.glob("saves/*.json")
    return len(json.loads(path.read_text())["actions"])


def test_a_game_through_the_relay_survives_every_failure(internet, start, tmp_path):
    internet.start_servers()
    here, there = internet.add("10.1.0.2", 0.02, 0.01), internet.add("10.2.0.2", 0.02, 0.01)
    next_door = internet.add("10.1.0.3")
    hosting = ("host", "--guests", 2, "--bots", 0, "--seed", 1)
    host = start(here, "host", *hosting, "--invite", 1)
    link, code = host.expect("http://.*")[0], host.expect("Invitation: (.*)")[1]
    neighbour = start(next_door, "neighbour", "join", link, "--name", "Bo")
    neighbour.type(*"c" * 9)
    host.expect("Bo has joined")
    shut_out = start(there, "shut-out", "join", link, "--name", "Eve")
    joining = ("join", *code.upper().split("-"), "--name", "Ann")
    guest = start(there, "guest", *joining)
    guest.expect(PROMPT)
    cards, _ = seat_of(guest)
    assert shut_out.ending()[1].startswith("No table answers at 10.1.0.2")

    # The link is cut just as the guest acts. The action arrives later, and only once.
    before, there.is_cut_off = saved_actions(tmp_path / "host"), True
    guest.type("c")
    guest.expect("The link to the table is lost")
    assert saved_actions(tmp_path / "host") == before
    there.is_cut_off = False
    guest.expect("The link is back")
    guest.expect("^Flop")
    guest.expect(PROMPT)
    seat, actions = seat_of(guest), saved_actions(tmp_path / "host")
    assert seat[0] == cards
    assert sum(line.startswith(("Ann calls", "Ann checks")) for line in host.lines) == 1

    guest.kill()
    guest = start(there, "guest", *joining)
    guest.expect(PROMPT)
    assert seat_of(guest) == seat

    internet.kill_servers()
    host.expect("The server for invitations, .* cannot be reached")
    internet.start_servers()
    guest.expect("The link is back")
    guest.expect(PROMPT)
    assert seat_of(guest) == seat

    host.kill()
    host = start(here, "host", *hosting)
    guest.expect("The link is back")
    guest.expect(PROMPT)
    assert (seat_of(guest), saved_actions(tmp_path / "host")) == (seat, actions)
    assert not any("Invitation" in line for line in host.lines)

    guest.type("c", "c", "c")
    host.expect(" wins? | split")


def test_each_failure_to_join_gets_one_sentence(internet, start, tmp_path):
    here, there = internet.add("10.1.0.2"), internet.add("10.2.0.2")

    def join(person, code):
        return start(there, person, "join", code, "--name", "Ann")

    def failure_of(guest):
        status, sentence = guest.ending()
        assert (status, guest.lines[:-1]) == (2, ["Looking for the table."])
        return sentence

    assert "cannot be reached" in failure_of(join("early", "6 scavenger showgirl"))
    internet.start_servers()
    host = start(here, "host", "host", "--invite", 2)
    codes = [host.expect("Invitation: (.*)")[1] for _ in range(2)]
    number, first, _ = codes[1].split("-")
    wrong_word = "scavenger" if first != "scavenger" else "pacific"
    mistaken, friend = join("mistaken", f"{number} {wrong_word} acme"), join("friend", codes[0])
    friend.expect("Welcome, Ann")
    assert failure_of(mistaken).startswith("Those were the wrong words")
    assert host.expect("Invitation: (.*)")[1] not in codes
    assert any(f"The invitation {number} {first}" in line for line in host.lines) or host.expect(
        f"The invitation {number} {first}"
    )

    second_user = join("second-user", codes[0])
    friend.kill()
    host.kill()
    stood_up = join("friend", codes[0])
    assert failure_of(second_user).startswith("Nobody is waiting with that invitation")
    assert failure_of(stood_up).startswith("Your friend's table is not open")


SEARCH = """
import sys, time
from game.network.internet import Internet
search, deadline = Internet().search(), time.monotonic() + float(sys.argv[1])
while not search.tables and time.monotonic() < deadline:
    time.sleep(0.05)
print(*(f"{each.name} at {each.host}:{each.port}" for each in search.tables))
"""


def test_a_table_is_found_by_name_only_on_its_own_network(internet, start, tmp_path):
    (tmp_path / "host").mkdir()
    (tmp_path / "host" / "settings.toml").write_text('name = "Zoë"', "utf-8")
    here, next_door, far = map(internet.add, ("10.1.0.2", "10.1.0.3", "10.2.0.2"))
    start(here, "host", "host").expect("http://")
    searches = [
        computer.start(sys.executable, "-c", SEARCH, seconds, stdout=subprocess.PIPE)
        for computer, seconds in ((next_door, 20), (far, 3))
    ]
    found = [search.communicate()[0].decode().strip() for search in searches]
    assert found == ["Zoë at 10.1.0.2:8642", ""]
    assert here.packets_to_servers == 0
