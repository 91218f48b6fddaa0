"""What a guest's page is offered and told in a home game."""

import json

import pytest

from game.narration.cues import Cue
from game.ui.core.launch_options import Hosting
from game.ui.night.admission import WRONG_FROM_ONE
from tests.rigs.night_rig import NightRig, call, shove

THREE = ("Anna", "Ben", "Carla")


def table(home, *names, **settings):
    rig = NightRig(home, typed=True, **settings).host(*(names or THREE))
    rig.next_turn()
    return rig


def hand(rig):
    return rig.table.view.table.hand_number


def fold(guest):
    guest.choose("fold")


def play_hands(rig, count, decide=fold):
    last = hand(rig) + count
    rig.play(decide, until=lambda: hand(rig) >= last)


def say(rig, guest, kind, **fields):
    guest.say(kind, **fields)
    rig.pass_frames()


def seat_of(rig, name):
    return next(seat for seat in rig.table.view.table.seats if seat.player.name == name)


def states(guest):
    sent = map(json.loads, guest.sent_to_it)
    return [each["state"] for each in sent if "seats" in each.get("state", {})]


def test_a_result_stays_into_the_next_hand_until_i_act(home):
    rig = table(home)
    play_hands(rig, 1, call)
    first = rig.next_turn()
    result = first.state["result"]
    assert result["title"] == "Hand 1" and " with " in result["lines"][0]
    assert len(result["cards"]) == 5 and not first.state["winning"]
    call(first)
    assert "result" in rig.next_turn().state and "result" not in first.state


def test_a_result_has_every_pot_of_both_boards_and_the_straddle_is_marked(home):
    rig = table(home, game="cash", straddle=True, run_twice=True)
    anna = rig.guests["Anna"]
    assert "Straddle 40" in [seat["note"] for seat in anna.state["seats"]]
    rig.play(shove, until=lambda: anna.state["firstBoard"] or hand(rig) > 1)
    paid = [state for state in states(anna) if state["firstBoard"]][-1]
    assert len({*paid["firstBoard"], *paid["board"]}) == 10 and paid["pot"] == "6000"
    assert [line[:8] for line in paid["result"]["lines"]] == ["Board 1:", "Board 2:"]
    won = [int(seat["shortNote"]) for seat in paid["seats"] if seat["tone"] == "win"]
    assert sum(won) == 6000


def test_an_empty_code_is_not_a_guess(home):
    rig = NightRig(home, typed=True).host()
    guest = rig.connect()
    for _ in range(2 * WRONG_FROM_ONE):
        say(rig, guest, "join", code="", name="Anna")
    assert guest.refusal.startswith("Type the table's code.")
    assert rig.join("Anna").state["view"] == "lobby"


def test_a_long_absence_is_summed_up_and_a_latecomer_is_not_called_back(home):
    rig = table(home, game="cash")
    anna = rig.guests["Anna"]
    seen = anna.state["at"]
    play_hands(rig, 4, call)
    summary = rig.connect(token=anna.token, seen=seen).heard[0]
    assert summary.startswith("While you were away, 4 hands ended. Hand 4: ")
    assert "So far you are" in summary
    assert rig.join("Dora").heard[0].startswith("This is hand 5.")


@pytest.mark.parametrize("seen", ["1.", "1.x.3", "1.².1", "9.1.1", "1." + "9" * 90])
def test_a_page_that_quotes_nonsense_hears_how_things_stand(home, seen):
    rig = table(home)
    assert "pot 30" in rig.connect(token=rig.guests["Anna"].token, seen=seen).heard[0].lower()


def test_a_ping_is_answered(home):
    rig = NightRig(home, typed=True).host()
    say(rig, guest := rig.connect(), "ping")
    assert json.loads(guest.sent_to_it[-1]) == {"pong": True}


def test_the_laptop_calls_a_guest_to_act_even_when_it_plays_by_eye(home):
    rig = NightRig(home, spoken=True, play_by="eye").host(*THREE)
    cues = []
    rig.ui.announcer.cue = lambda cue, *_, **__: cues.append(cue)
    name = rig.next_turn().state["seats"][0]["name"]
    rig.wait(5)
    assert Cue.MY_TURN in cues and rig.said[-1] == f"{name}: 20 to call."


def test_a_top_up_on_a_full_stack_does_not_fire_later(home):
    rig = table(home, game="cash")
    folder = rig.next_turn()
    name = folder.state["seats"][0]["name"]
    say(rig, folder, "request", name="top-up", is_on=True)
    play_hands(rig, 3)
    assert seat_of(rig, name).bought == 2000 and not folder.state["requests"]["top-up"]


def test_an_automatic_top_up_stays_on(home):
    rig = table(home, game="cash", buy_in=40)
    say(rig, anna := rig.guests["Anna"], "request", name="auto-top-up", is_on=True)
    play_hands(rig, 1)
    assert seat_of(rig, "Anna").bought > 800 and anna.state["requests"]["auto-top-up"]
    assert anna.state["standing"].startswith("So far you are")


@pytest.mark.parametrize("game", ["cash", "tournament"])
def test_i_sit_out_and_come_back_and_am_told_so(home, game):
    rig = table(home, game=game)
    say(rig, anna := rig.guests["Anna"], "request", name="sit-out", is_on=True)
    assert anna.heard[-1] == "You will sit out after this hand."
    assert anna.state["requests"]["sit-out"]
    deciders = []
    play_hands(rig, 1, lambda guest: (deciders.append(guest), call(guest)))
    assert deciders.count(anna) == 4 and anna.heard.count("You are sitting out.") == 1
    play_hands(rig, 2, lambda guest: pytest.fail() if guest is anna else call(guest))
    assert anna.state["ahead"] == [] and "sit-out" not in anna.state["requests"]
    assert (anna.state["seats"][0]["note"] == "Sitting out") == (game == "cash")
    say(rig, anna, "request", name="back", is_on=True)
    assert "You are playing again." in anna.heard
    rig.play(call, until=lambda: anna.decision)
    assert anna.decision


def test_leaving_while_sitting_out_is_not_announced_as_coming_back(home):
    rig = table(home, game="cash")
    for name in ("sit-out", "leave"):
        say(rig, anna := rig.guests["Anna"], "request", name=name, is_on=True)
    play_hands(rig, 2)
    assert anna.state["buyIns"] and "You are playing again." not in anna.heard


def test_i_leave_a_tournament_watch_and_am_told_of_the_next_game(home):
    rig = table(home)
    say(rig, anna := rig.guests["Anna"], "request", name="leave", is_on=True)
    assert "cannot come back" in anna.state["leaveWarning"]
    play_hands(rig, 1)
    assert seat_of(rig, "Anna").place == 3 and "You are watching." in anna.heard
    assert anna.state["requests"] == {} and "my-cards" in anna.state["uselessQuestions"]
    rig.play(shove)
    assert anna.heard[-1].startswith("If the host deals another game")


def test_a_guest_who_was_removed_while_asleep_is_told(home):
    rig = table(home)
    rig.transport.lose(anna := rig.guests["Anna"])
    rig.pass_frames()
    rig.party.remove("Anna")
    assert rig.connect(token=anna.token).heard == ["The host has removed you from the table."]


def test_an_action_chosen_ahead_is_taken_and_a_late_one_is_not(home):
    rig = table(home)
    first = rig.next_turn()
    waiting = [guest for guest in rig.guests.values() if guest is not first]
    assert first.state["ahead"] == []
    small, big = sorted(waiting, key=lambda guest: len(guest.state["ahead"]))
    assert [each["label"] for each in small.state["ahead"]] == ["Fold next", "Call any"]
    preflop = small.state["round"]
    say(rig, small, "ahead", round=preflop, choice="call")
    say(rig, big, "ahead", round=preflop, choice="check")
    assert [each["isOn"] for each in small.state["ahead"]] == [False, True]
    first.choose("raise", 60)
    assert rig.next_turn() is big and "The price has changed, so your choice is off." in big.heard
    call(big)
    rig.next_turn()
    say(rig, first, "ahead", round=preflop, choice="fold")
    assert first.heard[-1] == "That came too late, and did nothing."
    assert [action.kind for action in rig.record.actions] == ["raise", "call", "call"]


def test_chat_is_sent_limited_and_muted_even_after_a_new_name(home):
    rig = table(home, game="cash")
    anna, ben, carla = rig.guests.values()
    say(rig, anna, "chat", text="<b>hi</b>")
    assert ben.lines[-1] == {"text": "Anna says: <b>hi</b>", "kind": "chat"}
    say(rig, anna, "chat", text="x" * 141)
    assert "140" in anna.heard[-1]
    say(rig, ben, "mute", name="Anna", is_on=True)
    say(rig, anna, "rename", name="Carla")
    assert "is taken" in anna.heard[-1]
    say(rig, anna, "rename", name="Joanne")
    assert anna.heard[-1] == "You will be Joanne from the next hand."
    play_hands(rig, 1)
    assert "You are playing again." not in anna.heard
    say(rig, anna, "chat", quick="thanks")
    assert carla.heard[-1] == "Joanne says: Thank you!" and carla.heard[-1] not in ben.heard
    assert [each["label"] for each in ben.state["speakers"] if each["isMuted"]] == ["Joanne"]


def test_in_the_lobby_i_correct_my_name_and_leave(home):
    rig = NightRig(home, typed=True).host()
    say(rig, anna := rig.join("Ana"), "rename", name="Anna")
    assert anna.state["heading"] == "Welcome, Anna" and anna.heard[-1] == "You are now Anna."
    say(rig, anna, "request", name="leave", is_on=True)
    assert anna.farewell == "You have left the poker night." and not rig.party.record.guests


def test_at_a_full_table_i_queue_step_out_and_sit_down_with_the_chips_that_i_choose(home):
    rig = NightRig(home, typed=True, game="cash")
    rig.games.nights.host(Hosting(guests=10, bots=0))
    for name in (*THREE, "Dora", "Emil", "Fritz", "Gus", "Hilde", "Igor", "Jun"):
        rig.join(name)
    rig.next_turn()
    late = rig.join("Klaus")
    assert late.state["requests"] == {"queue": True}
    say(rig, late, "request", name="queue", is_on=False)
    assert late.state["waiting"] == "You are watching."
    least = min(each["amount"] for each in late.state["buyIns"])
    say(rig, late, "request", name="back", is_on=True, chips=least)
    say(rig, rig.guests["Anna"], "request", name="leave", is_on=True)
    play_hands(rig, 1)
    assert seat_of(rig, "Klaus").bought == least < 2000 and late.state["cards"]


def test_the_page_shows_the_blinds_clock(home):
    rig = table(home, level_minutes=5)
    assert rig.guests["Anna"].state["status"] == "Blinds 10 and 20\nup in 5 minutes"


@pytest.mark.parametrize(("total", "is_called"), [(700, True), (800, False)])
def test_call_any_stops_at_half_my_chips(home, total, is_called):
    rig = table(home, stack=1500)
    first = rig.next_turn()
    small = next(guest for guest in rig.guests.values() if len(guest.state["ahead"]) == 2)
    say(rig, small, "ahead", round=small.state["round"], choice="call")
    first.choose("raise", total)
    assert (rig.next_turn() is not small) == is_called
    assert any("half your chips or more" in line for line in small.heard) != is_called


def test_i_hear_my_cards_unseen_and_an_opponents_likely_hands(home):
    rig = table(home, coach=True)
    guest = rig.next_turn()
    say(rig, guest, "ask", question="my-cards", is_secret=True)
    assert guest.lines[-1]["kind"] == "secret" and " of " in guest.lines[-1]["text"]
    say(rig, guest, "ask", question="likely-hands")
    assert guest.lines[-1]["kind"] == "answer" and "pair" in guest.lines[-1]["text"]


def test_the_others_hear_who_is_deciding_on_a_re_buy(home):
    rig = table(home, rebuys=1)
    while "purchases" not in (guest := rig.next_turn()).decision:
        shove(guest)
    for other in rig.guests.values():
        assert other.heard[-1].endswith("may buy in again.") == (other is not guest)
