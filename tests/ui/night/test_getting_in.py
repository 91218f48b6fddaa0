import json
import sys

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from game.base.messages import ProblemError
from game.network.transport import Address, Moved
from game.storage.settings import Person
from game.ui.core.launch_options import Hosting
from game.ui.night import admission
from tests.rigs.night_rig import NightRig, call


@pytest.fixture
def rig(home):
    rig = NightRig(home, typed=True)
    rig.choose_under_more("Poker night")
    return rig


def wrong_code(rig):
    return f"{(int(rig.party.record.code) + 1) % 100_000:05}"


def test_the_lobby_says_spells_and_copies_the_way_in(home):
    rig, copied = NightRig(home), []
    rig.ui.front.copy = lambda text: copied.append(text) or True
    said, code = rig.choose_under_more("Poker night")[0], rig.party.record.code
    assert f"192 dot 168 dot 1 dot 20, colon 8 6 4 2. The code is {' '.join(code)}." in said
    assert rig.press("s")[0].endswith(f"2, 0, colon, 8, 6, 4, 2, slash, {', '.join(code)}.")
    rig.press("c")
    assert copied == [f"http://192.168.1.20:8642/{code}"]


def test_the_door_is_open_only_while_the_night_is(rig, home):
    assert rig.transport.is_open
    rig.press("esc")
    assert not rig.transport.is_open
    assert list(home.glob("nights/*")) == []


def test_the_lobby_says_what_usually_stops_guests(rig):
    rig.wall_time = 50
    rig.pass_frames()
    assert "firewall" in rig.said[-1]


@pytest.mark.parametrize(
    ("system", "remedy"),
    [
        ("win32", "both its Private and its Public box"),
        ("darwin", "Allow incoming connections"),
        ("linux", "TCP port 8642"),
    ],
)
def test_the_lobby_gives_the_firewall_remedy_of_this_system(rig, monkeypatch, system, remedy):
    with monkeypatch.context() as patch:
        patch.setattr(sys, "platform", system)
        rig.pick("If nobody can connect")
    assert remedy in rig.app.top.page.items[-1].label


def test_the_host_switches_to_another_address_which_a_restart_keeps(rig, home):
    anna = rig.join("Anna")
    rig.transport.adapters["10.0.0.7"] = "Ethernet"
    rig.pick("Change the address", "10.0.0.7")
    assert "open 10 dot 0 dot 0 dot 7, colon 8 6 4 2" in rig.said[-1]
    assert "10.0.0.7:8642" in anna.heard[-1]
    assert rig.party.link.startswith("http://10.0.0.7:8642/")
    assert rig.app.top.page.figure.address == "10.0.0.7:8642"
    again, binds = NightRig(home, typed=True), []
    again.ui.front.open_transport = lambda bind, port: binds.append(bind) or again.transport
    again.games.nights.host(Hosting())
    assert binds == ["10.0.0.7"]


def test_an_address_that_cannot_be_used_is_named_and_the_old_one_stays(rig):
    def move_to(host):
        raise ProblemError("night-not-our-address", address=host)

    rig.transport.adapters["10.0.0.7"], rig.transport.move_to = "Ethernet", move_to
    rig.pick("Change the address", "10.0.0.7")
    assert rig.said[-1] == "10.0.0.7 is not an address of this computer."
    assert rig.party.address.host == "192.168.1.20"


def test_joining_needs_the_code_and_the_host_hears_of_it(rig):
    assert "not this table's code" in rig.join("Anna", wrong_code(rig)).refusal
    assert rig.party.record.guests == ()
    assert rig.join("Anna", " ".join(rig.party.record.code)).state["view"] == "lobby"
    assert rig.said[-1] == "Anna has joined."
    assert "Anna" in [item.label for item in rig.app.top.page.items]


def test_wrong_codes_are_slowed_for_each_address_and_in_all(rig):
    for _ in range(admission.WRONG_FROM_ONE):
        rig.join("Eve", wrong_code(rig), "10.0.0.1")
    assert "Try again in 60 seconds" in rig.join("Eve", source="10.0.0.1").refusal
    assert rig.join("Anna", source="10.0.0.2").token
    for number in range(admission.WRONG_FROM_ALL):
        rig.join("Eve", wrong_code(rig), f"10.0.1.{number}")
    assert "Try again" in rig.join("Ben", source="10.0.0.3").refusal
    rig.wall_time = 61
    assert rig.join("Ben", source="10.0.0.3").token


def test_the_host_can_close_the_door_on_all_but_those_inside(rig):
    anna = rig.join("Anna")
    rig.choose("Door")
    assert rig.join("Ben").refusal == "The host has closed the door."
    assert rig.connect(token=anna.token).state["view"] == "lobby"


@pytest.mark.parametrize(
    ("name", "reason"),
    [
        ("Anna.", "is taken"),
        ("Anna\ufe0f", "is taken"),
        ("Ana", "is taken"),
        ("\u3164", "letter"),
        ("", "1 to 14"),
        ("x" * 15, "1 to 14"),
        ("You", "You"),
        ("?!", "letter"),
    ],
)
def test_a_name_must_be_free_short_and_sayable(rig, name, reason):
    rig.join("Anna")
    assert reason in rig.join(name).refusal
    assert len(rig.party.record.guests) == 1


def test_a_night_holds_twenty_guests_and_those_with_no_seat_watch(rig):
    rig.party.change(people=(Person("Host"),))
    refusals = [rig.join(f"Guest {number}").refusal for number in range(21)]
    assert refusals == [""] * 20 + ["The table is full."]
    rig.pick("Deal")
    rig.wait(5)
    assert len(rig.table.view.table.seats) == 10
    assert rig.guests["Guest 9"].state["waiting"] == rig.words("guest-watching")


def test_a_token_is_long_and_reaches_no_file_log_or_other_guest(home):
    rig = NightRig(home, typed=True).host("Anna", "Ben")
    anna, ben = rig.guests.values()
    rig.play(call, until=lambda: rig.table.view.table.hand_number > 2)
    kept = "".join(path.read_text() for path in home.rglob("*.*"))
    assert len(anna.token) >= 40 and anna.token != ben.token
    assert "Anna" in kept and anna.token not in f"{kept}{rig.log}{ben.sent_to_it}"


def test_only_the_whole_token_gives_a_seat_and_it_is_compared_in_constant_time(rig, monkeypatch):
    anna, compared = rig.join("Anna"), []
    real = admission.hmac.compare_digest
    monkeypatch.setattr("hmac.compare_digest", lambda *pair: compared.append(pair) or real(*pair))
    for token in ("", anna.token[:-1], rig.party.record.guests[0].digest):
        assert rig.connect(token=token).state["view"] == "join"
    assert len(compared) == 3


def test_at_a_new_address_the_host_is_told_and_a_name_alone_gives_no_seat(home):
    rig = NightRig(home, typed=True).host("Anna", "Ben")
    rig.next_turn()
    for address, words in ((None, "network has gone"), (Address("10.0.0.7", 8642), "0 dot 7")):
        rig.transport.events.append(Moved(address))
        rig.run_until(lambda words=words: any(words in line for line in rig.said), step=0.25)
    assert rig.connect(token=rig.guests["Ben"].token).state["view"] == "table"
    assert rig.join("anna").state["view"] == "request"


def test_a_removed_guest_no_longer_knows_the_code(rig):
    code = rig.party.record.code
    rig.join("Eve")
    rig.party.remove("Eve")
    assert "not this table's code" in rig.join("Eve", code).refusal
    assert rig.join("Ben").token


def test_coming_back_is_news_only_from_a_guest_who_was_away(rig):
    anna = rig.join("Anna")
    rig.party.change_guest("Anna", playing="bot")
    for _ in range(3):
        anna.say("request", name="back", is_on=True)
    rig.wait(10)
    assert rig.said.count("Anna is back.") == 1


def test_a_tab_that_lost_its_seat_cannot_take_it_back_with_what_it_had_sent(rig):
    old = rig.join("Anna")
    new = rig.transport.connect("127.0.0.1")
    for tab in (new, old):
        tab.say("hello", token=old.token)
    rig.pass_frames()
    assert new.is_connected and new.state["view"] == "lobby"


VALUES = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats() | st.text(max_size=8)
    | st.sampled_from(["raise", "buy", "decline", "show", "leave", "back", "odds"])
    | st.sampled_from(["1.1.0.0", "1.1.0.1", "1.1.0.2"]),
    lambda inner: st.lists(inner, max_size=2),
    max_leaves=2,
)  # fmt: skip
FIELDS = {
    "hello": ("language", "verbosity", "headphones", "token", "seen"),
    "join": ("code", "name", "face"),
    "choose": ("decision", "choice", "amount"),
    "ask": ("question",),
    "request": ("name", "is_on"),
}
WELL_TYPED = {"amount": st.integers(0, 10**16), "is_on": st.booleans(), "headphones": st.booleans()}
MESSAGES = st.text(max_size=30) | st.one_of(
    st.fixed_dictionaries(
        {"say": st.just(kind)} | {name: WELL_TYPED.get(name, VALUES) | VALUES for name in names}
    ).map(json.dumps)
    for kind, names in FIELDS.items()
)


def test_no_message_harms_the_game_or_acts_for_another(home):
    rig = NightRig(home, typed=True).host("Anna", "Ben", "Cleo")
    acting = rig.next_turn()
    idle = next(guest for guest in rig.guests.values() if guest is not acting)
    record = rig.record

    @settings(max_examples=250, suppress_health_check=list(HealthCheck))
    @given(st.lists(MESSAGES, min_size=1, max_size=4), st.sampled_from(["", idle.token]))
    def send(texts, token):
        guest = rig.connect(token=token)
        for text in texts:
            guest.send_text(text)
        guest.say("choose", decision=acting.decision["name"], choice="fold")
        rig.pass_frames()
        assert rig.record == record
        if guest.is_connected:
            rig.transport.lose(guest)

    send()
    call(acting)
    rig.pass_frames()
    assert len(rig.record.actions) == 1
