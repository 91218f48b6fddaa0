"""A seat and a profile belong to a device's token, or to whomever the owner has approved."""

import json
import random
from dataclasses import replace

import pytest

from game.network.transport import Address
from game.storage.profiles import Profile
from game.storage.settings import Person
from game.ui.commands import Command
from game.ui.core.launch_options import Hosting
from game.ui.models.targets import Choose
from game.ui.night import admission
from tests.rigs.night_rig import NightRig, call, shove


@pytest.fixture
def rig(home):
    """Anna and Ben are in the middle of a hand."""
    rig = NightRig(home, typed=True).host("Anna", "Ben")
    rig.next_turn()
    return rig


def number_on(page):
    return int("".join(filter(str.isdigit, page.state["number"])))


def has_seen_the_game(page):
    return any("cards" in json.loads(text).get("state", {}) for text in page.sent_to_it)


def open_request(rig, page, name="Anna"):
    rig.app.press("esc")
    rig.pick("Requests", f"{name}'s seat, device {number_on(page)}")


def restart(home, port=8642, **settings):
    again = NightRig(home, typed=True, **settings)
    again.transport.address = Address("192.168.1.20", port)
    again.games.nights.host(Hosting())
    return again


def play_hands(rig, count):
    last = rig.table.view.table.hand_number + count
    rig.play(call, until=lambda: rig.table.view.table.hand_number >= last)


@pytest.mark.parametrize("port", [8642, 9000])
def test_after_a_restart_a_name_gets_only_a_waiting_page(rig, home, port):
    again = restart(home, port)
    stranger = again.join("anna")
    stranger.say("ask", question="my-cards")
    stranger.say("choose", decision="1.1.0.0", choice="fold")
    stranger.say("choose", decision="1.1.0.1", choice="fold")
    again.wait(10)
    assert not has_seen_the_game(stranger)
    assert stranger.state["heading"] == "Waiting for the host"
    assert [line.startswith("Waiting for the host.") for line in stranger.heard] == [True]
    assert again.record.actions == ()
    assert again.connect(token=stranger.token).state["view"] == "request"
    assert again.connect(token=rig.guests["Anna"].token).state["cards"]


def test_the_host_tells_two_devices_apart_and_only_the_approved_one_gets_the_seat(rig):
    old, stranger, new = rig.guests["Anna"], rig.join("Anna"), rig.join("Anna")
    rig.wait(10)
    asks = f"Device {number_on(new)} asks for Anna's seat."
    assert f"{asks} To answer, press Escape and choose Requests." in rig.said
    assert number_on(new) != number_on(stranger)
    assert rig.table.model().top_buttons[-1].label == "Requests: 2"
    open_request(rig, new)
    assert "Anna is still connected on another device." in rig.said[-1]
    rig.pick(f"Give the seat to device {number_on(new)}")
    assert new.state["cards"] == old.state["cards"] != []
    assert old.farewell == "The host has moved your seat to another device."
    assert stranger.state["heading"] == "The host said no" and not has_seen_the_game(stranger)
    assert rig.connect(token=old.token).state["view"] == "join"
    assert rig.connect(token=new.token).state["view"] == "table"


@pytest.mark.parametrize(("answer", "view"), [("Refuse", "request"), ("Give the seat", "table")])
def test_a_phone_that_slept_while_it_waited_learns_the_answer(rig, answer, view):
    asking = rig.join("Anna")
    rig.transport.lose(asking)
    open_request(rig, asking)
    rig.pick(next(item.label for item in rig.app.top.page.items if answer in item.label))
    woken = rig.connect(token=asking.token)
    assert woken.state["view"] == view
    assert woken.heard[0].startswith("The host said no.") == (answer == "Refuse")


def test_a_refused_guest_can_join_under_another_name(rig):
    asking = rig.join("Anna")
    open_request(rig, asking)
    rig.pick("Refuse")
    asking.say("withdraw")
    asking.say("join", code=rig.party.record.code, name="Annabel")
    rig.pass_frames()
    assert rig.party.record.names == ["Anna", "Ben", "Annabel"]
    assert asking.state["cards"] == []


def test_an_answer_to_a_withdrawn_request_approves_no_other(rig):
    first = rig.join("Anna")
    give = f"Give the seat to device {number_on(first)}"
    open_request(rig, first)
    first.say("withdraw")
    second = rig.join("Anna")
    rig.pick(give)
    assert "nothing has changed" in rig.said[-1]
    assert not has_seen_the_game(first) and not has_seen_the_game(second)


@pytest.mark.parametrize("is_question_open", [False, True])
def test_drumming_on_a_table_key_approves_nothing(rig, is_question_open):
    asking = rig.join("Anna")
    keys = {key for command in Command for key in command.default_keys} | {"enter", "space"}
    for key in sorted(keys):
        rig.ui.screens.return_to(rig.table)
        if is_question_open:
            open_request(rig, asking)
        for _ in range(6):
            rig.app.press(key)
        rig.pass_frames()
        assert asking.state["heading"] == "Waiting for the host", key


def test_table_letters_mixed_with_enter_approve_nothing(rig):
    asking, rng = rig.join("Anna"), random.Random(1)
    for letter in "abcdefghijklmnopqrstuvwxyz":
        rig.ui.screens.return_to(rig.table)
        open_request(rig, asking)
        for key in [letter] * rng.randint(1, 3) + ["enter"]:
            rig.app.press(key)
    rig.pass_frames()
    assert asking.state["heading"] == "Waiting for the host"


def test_the_mouse_approves_but_not_with_the_double_click_that_opened_the_question(rig):
    asking = rig.join("Anna")
    rig.app.click(rig.table.model().top_buttons[-1].target)
    rig.app.click(Choose(1))
    rig.app.click(Choose(0))
    assert rig.app.top.refuses_click()
    rig.wait(1)
    assert not rig.app.top.refuses_click()
    rig.app.click(Choose(2))
    rig.pass_frames()
    assert asking.state["cards"]


def test_a_closed_door_or_a_wrong_code_makes_no_request(rig):
    assert "not this table's code" in rig.join("Anna", "0").refusal
    rig.party.change(is_door_open=False)
    assert rig.join("Anna").refusal == "The host has closed the door."
    assert rig.party.entrance.seat_requests == []


def test_requests_are_limited_for_each_address_and_in_all(rig):
    refusals = [rig.join("Anna", source="10.0.0.1").refusal for _ in range(6)]
    assert [bool(each) for each in refusals] == [False] * admission.WRONG_FROM_ONE + [True]
    for number in range(30):
        rig.wall_time += 61
        last = rig.join("Anna", source=f"10.0.1.{number}")
    assert "too many requests" in last.refusal
    assert (
        len({each.number for each in rig.party.entrance.seat_requests}) == admission.MOST_REQUESTS
    )


@pytest.mark.parametrize("is_restarted", [False, True])
def test_nobody_inherits_the_seat_of_a_removed_guest(rig, home, is_restarted):
    token, asking = rig.guests["Anna"].token, rig.join("Anna")
    rig.party.remove("Anna")
    rig.pass_frames()
    assert asking.state["heading"] == "The host said no"
    rig = restart(home) if is_restarted else rig
    for name in ("Anna", "ANNA", "Anna."):
        stranger = rig.join(name)
        assert "is taken" in stranger.refusal and not has_seen_the_game(stranger)
    assert rig.connect(token=token).state["view"] == "join"


@pytest.mark.parametrize("way", ["removed", "replaced"])
def test_the_spare_copy_of_a_damaged_night_does_not_revive_an_old_token(rig, home, way):
    token = rig.guests["Anna"].token
    if way == "removed":
        rig.party.remove("Anna")
    else:
        rig.join("Anna")
        rig.party.entrance.approve(rig.party.entrance.seat_requests[0])
    next(home.glob("nights/*.json")).write_text("{")
    again = restart(home)
    assert again.connect(token=token).state["view"] == "join"
    assert again.connect(token=rig.guests["Ben"].token).state["view"] == "table"


def test_when_the_nights_file_is_lost_the_host_approves_each_guest_again(rig, home):
    for path in home.glob("nights/*"):
        path.unlink()
    again = NightRig(home, typed=True)
    again.app.press("enter")
    anna = again.join("Anna")
    assert not has_seen_the_game(anna)
    assert again.connect(token="").state["view"] == "join"
    open_request(again, anna)
    again.pick(f"Give the seat to device {number_on(anna)}")
    assert anna.state["cards"] == rig.guests["Anna"].state["cards"]


def test_a_latecomer_cannot_take_a_name_like_that_of_a_computer_player(home):
    rig = NightRig(home, typed=True).host("Anna", bots=1)
    assert "is taken" in rig.join(f"{rig.table.setup.players[1].name}!").refusal


def test_nobody_asks_for_the_seat_of_someone_at_the_laptop(home):
    rig = NightRig(home, typed=True)
    rig.games.open_night()
    rig.party.change(people=(Person("Host"),))
    assert "is taken" in rig.join("host").refusal and rig.party.entrance.seat_requests == []


@pytest.mark.parametrize("owner", ["the host", "another player", "someone yet to play"])
def test_a_guests_hands_stay_out_of_an_existing_profile(home, owner):
    rig = NightRig(home, typed=True, name="Ben" if owner == "another player" else "Anna")
    before = None if owner == "someone yet to play" else Profile("Anna", hands=9)
    if before:
        rig.files.profiles.keep(before)
    rig.host("anna", "Cleo")
    play_hands(rig, 2)
    assert rig.files.find_profile("Anna") == before
    assert rig.files.find_profile("Cleo").hands == 2
    assert any("already has a player called anna" in line for line in rig.said)


@pytest.mark.parametrize(
    ("answer", "hands"), [("Yes, it is the same person", 11), ("No, it is someone else", 9)]
)
def test_the_hosts_answer_about_a_profile_is_kept(home, answer, hands):
    rig = NightRig(home, typed=True)
    rig.files.profiles.keep(Profile("Anna", hands=9))
    rig.host("Anna", "Ben").next_turn()
    rig.app.press("esc")
    rig.pick("Requests", "Anna's statistics", answer)
    again = restart(home)
    again.guests = {name: again.connect(token=page.token) for name, page in rig.guests.items()}
    play_hands(again, 2)
    assert again.files.find_profile("Anna").hands == hands
    assert again.party.request_count == 0


@pytest.mark.parametrize("is_restarted", [False, True])
def test_a_late_yes_leaves_the_same_profile_as_an_early_one(tmp_path, is_restarted):
    def profile_after(hands_before_yes):
        home = tmp_path / str(hands_before_yes)
        rig = NightRig(home, typed=True)
        rig.files.profiles.keep(Profile("Anna", hands=9))
        rig.host("Anna", "Ben")
        play_hands(rig, hands_before_yes)
        if is_restarted:
            pages, rig = rig.guests, restart(home)
            rig.guests = {name: rig.connect(token=page.token) for name, page in pages.items()}
        assert rig.files.find_profile("Anna").hands == 9
        rig.app.press("esc")
        rig.pick("Requests", "Anna's statistics", "Yes, it is the same person")
        assert rig.files.find_profile("Anna").hands == 9 + hands_before_yes
        rig.app.press("esc")
        play_hands(rig, 4 - hands_before_yes)
        assert list(home.glob("guests/*")) == []
        return replace(rig.files.find_profile("Anna"), counted={})

    assert profile_after(3) == profile_after(0)


def test_held_hands_are_added_once_though_a_kill_left_their_file(home):
    rig = NightRig(home, typed=True, name="Anna").host("Anna", "Ben")
    play_hands(rig, 2)
    held = {path: path.read_bytes() for path in home.glob("guests/*")}
    rig.party.profiles.answer("Anna", "own")
    for path, content in held.items():
        path.write_bytes(content)
    play_hands(rig, 1)
    assert held and rig.files.find_profile("Anna").hands == 3


def test_ending_the_night_first_asks_about_held_hands(home):
    rig = NightRig(home, typed=True, name="Anna").host("Anna", "Ben")
    assert any("Your hands are held" in line for line in rig.guests["Anna"].heard)
    assert not any("Your hands are held" in line for line in rig.guests["Ben"].heard)
    rig.play(shove)
    rig.pick("End the night")
    assert "Some hands are held until you say whose they are." in rig.said[-1]
    rig.pick("Anna's statistics", "No, it is someone else")
    assert rig.guests["Anna"].heard[-1].startswith("Your hands do not count")
    rig.pick("End the night")
    assert rig.app.top is rig.ui.screens.bottom
    assert list(home.glob("guests/*")) == [] and rig.files.find_profile("Anna") is None


@pytest.mark.parametrize("is_same_person", [False, True])
@pytest.mark.parametrize("ending", ["decide later", "removal", "quit", "never resumed"])
def test_undecided_hands_are_asked_about_when_the_guest_next_joins(home, ending, is_same_person):
    rig = NightRig(home, typed=True, name="Anna").host("Anna", "Ben")
    play_hands(rig, 2)
    if ending == "removal":
        rig.party.remove("Anna")
    if ending != "never resumed":
        rig.play(shove)
    [held] = [json.loads(path.read_text())["hands"] for path in home.glob("guests/*.json")]
    if ending == "removal":
        rig.choose("Play again")
    else:
        if ending == "decide later":
            rig.pick("End the night", "End the night")
        elif ending == "quit":
            rig.party.close()
        for path in home.glob("nights/*"):
            path.unlink()
        rig = NightRig(home, typed=True, name="Anna")
        rig.games.open_night()
    rig.join("Anna")
    rig.wait(10)
    assert any("played earlier are still waiting" in line for line in rig.said)
    answers = ["No, it is someone else", "Yes, it is the same person"]
    rig.pick("Requests", "Anna's statistics", answers[not is_same_person])
    rig.pick(f"Anna's {held} earlier hands", answers[is_same_person])
    assert held >= 2 and rig.files.profile_to_show("Anna").hands == held * is_same_person
    assert list(home.glob("guests/*")) == [] and rig.party.request_count == 0


def test_a_host_who_is_in_the_requests_is_not_told_how_to_get_there(rig):
    open_request(rig, rig.join("Anna"))
    second = rig.join("Ben")
    rig.wait(20)
    assert f"Device {number_on(second)} asks for Ben's seat." in rig.said


def test_a_removal_is_not_followed_by_the_removed_guests_menu(rig):
    rig.app.press("esc")
    rig.pick("Poker night", "Ben", "Remove from the table")
    before = len(rig.said)
    rig.pick("Remove from the table")
    said = " ".join(rig.said[before:])
    assert "Ben has been removed" in said and "Remove from the table" not in said


def test_a_profile_made_after_a_guest_joined_is_not_theirs(home):
    rig = NightRig(home, typed=True)
    rig.games.nights.host(Hosting(guests=2))
    rig.join("Anna")
    rig.files.profiles.keep(Profile("Anna", hands=9))
    rig.join("Ben")
    play_hands(rig, 1)
    assert rig.files.find_profile("Anna").hands == 9


def test_the_next_guest_under_a_removed_guests_name_does_not_get_their_profile(rig):
    play_hands(rig, 1)
    rig.party.remove("Anna")
    rig.play(shove)
    rig.choose("Play again")
    rig.join("Anna")
    assert rig.party.profiles.requests == ["Anna"]


def test_a_night_from_the_last_release_keeps_its_tokens_and_asks_about_profiles(rig, home):
    play_hands(rig, 1)
    path = next(home.glob("nights/*.json"))
    night = json.loads(path.read_text()) | {"version": 1}
    for field in ("is_last_hand", "asked_guests", "asked_bots"):
        del night[field]
    for guest in night["guests"]:
        del guest["profile"]
        guest["is_stranded"] = True
    path.write_text(json.dumps(night))
    again = restart(home)
    assert not has_seen_the_game(again.join("Anna"))
    again.guests = {name: again.connect(token=page.token) for name, page in rig.guests.items()}
    play_hands(again, 1)
    assert again.party.profiles.requests == ["Anna", "Ben"]
    assert again.files.find_profile("Anna").hands == 1
    again.party.profiles.answer("Anna", "own")
    assert again.files.find_profile("Anna").hands == 2
