"""A home game at the laptop, on the phones and on a guest's own copy of the game."""

import time
from contextlib import closing

import pytest

from game.base.messages import ProblemError
from game.host import messages
from game.host.client import Client
from game.modes.new_games import night_game
from game.poker.blind_levels import schedule_at
from game.shell.arguments import parse
from game.storage.profiles import Profile
from game.storage.settings import Person, Settings
from game.words import table_talk
from game.words.catalogue import Words
from tests.rigs.browser import Host
from tests.rigs.guests import SocketGuest
from tests.rigs.json_connection import JsonConnection
from tests.rigs.night_rig import NightRig, call, shove
from tests.rigs.rig import Rig


def hand_number(rig):
    return rig.table.view.table.hand_number


def play_hands(rig, count, decide=call):
    last = hand_number(rig) + count
    rig.play(decide, until=lambda: hand_number(rig) >= last)


def client_for(rig, name):
    return Client(JsonConnection(rig.party.connect_guest(name)))


def own_copy(rig, folder, name, **options):
    copy = Rig(folder / name, **options)
    copy.games.seating.open_table(client_for(rig, name), Profile(""), print)
    return copy


def run_both(rig, copy, frames=40):
    for _ in range(frames):
        rig.app.update(0.25)
        copy.app.update(0.25)


def choose(rig, *labels):
    for label in labels:
        menu = rig.app.top
        menu.index = [item.label for item in menu.page.items].index(label)
        rig.app.press("enter")


@pytest.fixture
def cash(home):
    rig = NightRig(home, spoken=True, game="cash").host("Anna", "Ben", "Carla")
    rig.next_turn()
    return rig


def test_a_latecomer_is_dealt_in_leaves_sits_down_again_and_is_counted_throughout(cash):
    dora = cash.join("Dora")
    assert "You get the next free seat, between hands." in dora.heard
    play_hands(cash, 1)
    assert "Dora sits down with 2000 chips." in cash.said and dora.state["cards"]
    dora.say("request", name="leave", is_on=True)
    play_hands(cash, 1)
    assert not dora.state["cards"]
    dora.say("request", name="back", is_on=True)
    play_hands(cash, 2)
    assert dora.state["cards"] and cash.games.nights.files.find_profile("Dora").hands == 2


def test_a_guests_own_copy_sits_out_comes_back_and_corrects_its_name(cash, tmp_path):
    copy = own_copy(cash, tmp_path, "Ben", spoken=True)
    run_both(cash, copy)
    copy.app.press("u")
    choose(copy, "Sit out after this hand")
    play_hands(cash, 1)
    run_both(cash, copy, 200)
    assert "Ben is sitting out." in cash.said and "You are sitting out." in copy.said
    assert not copy.table.turn and "Ben folds." not in cash.said
    again = own_copy(cash, tmp_path / "again", "Ben", typed=True)
    run_both(cash, again)
    assert {"You are sitting out.", "To come back, press U."} <= set(again.said)
    for name in ("Anna", "Benno"):
        copy.app.press("u")
        choose(copy, "Correct my name")
        copy.app.submit_line(name, "")
        run_both(cash, copy)
    assert copy.said.count(copy.words("home-bad-name")) == 1
    copy.app.press("u")
    choose(copy, "I am back")
    play_hands(cash, 2)
    assert {"Ben is now called Benno.", "Benno is back in."} <= set(cash.said)
    assert cash.party.record.names == ["Anna", "Benno", "Carla"]
    assert cash.guests["Ben"].state["cards"]


def test_a_new_name_does_not_bring_that_players_profile(home):
    rig = NightRig(home, spoken=True, game="cash", name="Host").host("Anna", "Ben")
    rig.next_turn()
    client_for(rig, "Ben").send(messages.Rename("Host"))
    play_hands(rig, 2)
    assert rig.party.profiles.requests == ["Host"]


def test_a_long_line_of_chat_gives_way_to_the_game_and_is_said_after_the_hand(cash):
    cash.wait(10)
    line, first = "word " * 27 + "end", cash.next_turn()
    cash.guests["Anna"].say("chat", text=line)
    cash.pass_frames()
    assert cash.table.model().remark.text == line
    call(first)
    began = cash.ui.clock.now
    assert cash.next_turn() and cash.ui.clock.now - began < 5
    play_hands(cash, 1)
    assert cash.said.count(f"Anna says: {line}") == 2


def test_the_guests_play_on_while_the_laptop_types(cash):
    cash.app.press("shift+t")
    choose(cash, "Type something")
    for _ in range(4):
        call(next(guest for guest in cash.guests.values() if guest.decision))
        cash.wait(1)
    assert len(cash.table.view.table.history) == 4
    cash.app.submit_line("Pizza!", "")
    cash.wait(20)
    assert "The host says: Pizza!" in cash.guests["Anna"].heard


def test_a_remark_reaches_a_phone_in_its_own_language(home):
    rig = NightRig(home, spoken=True).host("Anna", bots=1)
    italian = rig.join("Ben", language="it")
    rig.next_turn()
    seat = next(at for at, s in enumerate(rig.table.view.table.seats) if s.player.character)
    player = rig.table.view.table.seats[seat].player
    talk, *_ = table_talk.remarks(Words("it"), player, seat, "win")
    rig.table.client.send(messages.Remark(seat, talk.name))
    rig.pass_frames()
    assert italian.heard[-1] == f"{player.name}: {talk.lines[0][1]}"
    assert rig.guests["Anna"].heard[-1] not in ("", italian.heard[-1])


def test_a_straddle_and_two_boards_are_told(home):
    rig = NightRig(home, spoken=True, game="cash", straddle=True, run_twice=True)
    rig.host("Anna", "Ben", "Carla")
    rig.play(shove, until=lambda: any("second board" in line for line in rig.said))
    assert any(line.endswith("straddles 40.") for line in rig.said)
    assert rig.said.count("The first board, for half.") == 1


def test_the_flags_give_timed_blinds_and_a_break_that_the_host_can_end(home):
    overrides = parse(["host", "--level-minutes", "1", "--blinds", "1/2,pausa5,4/8"]).overrides
    rig = NightRig(home, spoken=True, **overrides).host("Anna", "Ben")
    rig.next_turn()
    rig.wait(70)
    rig.guests["Anna" if rig.guests["Anna"].decision else "Ben"].choose("fold")
    rig.wait(30)
    assert "A break of 5 minutes." in rig.said
    assert (
        rig.table.model().status == rig.guests["Anna"].state["waiting"] == "Break: 5 minutes left"
    )
    rig.app.press("esc")
    rig.pick("End the break")
    rig.next_turn()
    assert rig.table.view.table.stakes.big_blind == 8


def test_somebody_at_the_laptop_sits_out_and_hears_the_results(home):
    rig = NightRig(home, spoken=True, game="cash").host()
    rig.party.change(people=(Person("Host"),))
    for name in ("Anna", "Ben"):
        rig.join(name)
    rig.pick("Deal")
    rig.app.press("esc")
    rig.pick("My seat", "Sit out after this hand")
    for _ in range(40):
        if hand_number(rig) < 3:
            call(guest) if (guest := rig.next_turn()) else rig.app.press("c")
    assert "Host is sitting out." in rig.said and hand_number(rig) == 3
    rig.app.press("shift+p")
    assert rig.said[-1].startswith("Host is ") and "Ben is " in rig.said[-1]


@pytest.mark.parametrize(
    ("flags", "key"),
    [
        ("--straddle --minutes 60", "cli-clash"),
        ("--game cash --rebuys 1", "cli-clash"),
        ("--game cash --stack 100000", "cli-clash"),
        ("--minutes 60 --level-minutes 5", "cli-clash"),
        ("--blinds 20/10", "levels-out-of-order"),
        ("--break 61", "cli-range"),
    ],
)
def test_flags_that_make_no_game_are_refused(flags, key):
    with pytest.raises(ProblemError) as error:
        parse(["host", *flags.split()])
    assert error.value.message.key == key


@pytest.mark.parametrize(("minutes", "bots"), [(30, 1), (90, 5), (240, 9)])
def test_a_game_of_so_many_minutes_comes_down_to_twenty_big_blinds_in_its_last_level(minutes, bots):
    setup = night_game(Settings(game_minutes=minutes), 1, [], ["Anna"], bots).setup
    last_level = 60 * minutes - setup.seconds_per_level // 2
    before, last = (
        setup.stack * (bots + 1) / schedule_at(setup, 1, seconds).stakes.big_blind
        for seconds in (last_level - setup.seconds_per_level, last_level)
    )
    assert last <= 20 < before


def test_the_set_up_menu_keeps_a_bad_list_of_blinds_to_be_corrected(home):
    rig = NightRig(home, spoken=True).host()
    rig.pick("Set up a table", "Blinds by the clock", "A break each hour", "My own blinds")
    rig.app.submit_line("5/10, 2", "")
    assert "2 is neither a level nor a break." in rig.said[-1]
    for letter in "0/40":
        rig.app.type_text(letter)
    rig.app.press("enter")
    setup = night_game(rig.ui.prefs.settings, 1, [], ["Anna"], 1).setup
    assert [each.big_blind for each in setup.levels] == [10, 40]
    assert (setup.seconds_per_level, setup.breaks[0]) == (180, (20, 5))


def test_a_host_with_a_pipe_for_its_input_reads_chat_and_esc(home):
    with closing(Host(home, "--guests", "1", has_input=True)) as host:

        def wait_for(text):
            deadline = time.monotonic() + 60
            while not any(text in line for line in host.said):
                assert time.monotonic() < deadline, host.said
                anna.listen(0.05)

        address, code = host.link.rpartition("//")[2].split("/")
        anna = SocketGuest(address)
        anna.say("hello")
        anna.say("join", code=code, name="Anna")
        wait_for("Anna: ")
        host.type("say Hello!")
        wait_for("The host says: Hello!")
        host.type("esc")
        wait_for(Words("en")("pause-title"))
        anna.socket.close()


def test_a_script_is_read_at_once_while_its_guest_watches_or_sits_out(cash, tmp_path):
    assert own_copy(cash, tmp_path, "Dora", typed=True).table.invites_input
    copy = own_copy(cash, tmp_path, "Ben", typed=True)
    copy.table.client.send(messages.RequestAhead(1, "sit-out", True))
    run_both(cash, copy)
    assert not copy.table.invites_input
    play_hands(cash, 1)
    run_both(cash, copy)
    assert copy.table.invites_input
    copy.table.client.send(messages.RequestAhead(1, "sit-out", False))
    run_both(cash, copy)
    assert not copy.table.invites_input


def test_a_reload_and_a_rejoin_each_get_one_short_line(home, tmp_path):
    rig = NightRig(home, spoken=True, game="cash", straddle=True, run_twice=True)
    rig.host("Anna", "Ben", "Carla").next_turn()
    anna = rig.guests["Anna"]
    line = rig.connect(token=anna.token, seen=anna.state["at"], is_fresh=True).heard[0]
    assert line.startswith("Back at hand 1. Before the flop. 3 in, pot 70, you have ")
    copy = own_copy(rig, tmp_path, "Ben", typed=True)
    run_both(rig, copy)
    said = " ".join(copy.said)
    assert "Back at hand 1." in said and "pot 70" in said and "House rule" not in said


def test_everyone_hears_that_a_guest_has_dropped_on_their_turn_and_is_back(cash):
    first = cash.next_turn()
    name = next(name for name, guest in cash.guests.items() if guest is first)
    other = next(guest for guest in cash.guests.values() if guest is not first)
    cash.transport.lose(first)
    cash.wait(20)
    cash.connect(token=first.token)
    cash.wait(5)
    news = [f"{name}'s phone is asleep.", f"{name} is back."]
    assert cash.said[-2:] == other.heard[-2:] == news


def test_guests_hear_only_of_a_long_pause_on_the_laptops_own_turn(home):
    rig = NightRig(home, spoken=True, game="cash").host()
    rig.party.change(people=(Person("Host", "voice"),))
    anna = rig.join("Anna")
    rig.pick("Deal")
    rig.play(call)
    assert rig.table.turn
    rig.app.press("shift+p")
    assert rig.said[-1].startswith("So far you are")
    rig.app.press("esc")
    rig.wait(5)
    assert "The host has paused the game." not in anna.heard
    rig.wait(6)
    assert anna.heard[-1] == "The host has paused the game."


def test_the_lobby_names_the_terms(home):
    rig = NightRig(home, typed=True, game="cash").host()
    anna = rig.join("Anna")
    assert anna.state["terms"] == "Cash table, 2000 chips. Blinds 10 and 20."
    rig.ui.prefs.change(straddle=True)
    rig.pass_frames()
    assert "straddles" in anna.state["terms"]
    rig.ui.prefs.change(game="tournament", rebuys=1, game_minutes=10)
    rig.pass_frames()
    assert anna.state["terms"].endswith("Re-buys: 1. Length of the game: about 10 minutes.")
