import json
import re
from dataclasses import replace

import pytest

from game.base.messages import ProblemError
from game.histories.hand_file import each_hand
from game.host.messages import ToAct
from game.narration.timing import suspense_time
from game.poker.cards import card_codes
from game.poker.moments import Moment
from game.storage.settings import Person
from game.ui.core.launch_options import Hosting
from game.ui.night.phones.page_content import QUESTIONS
from game.ui.table.questions import odds_answer
from game.words.naming import card_name, hand_name
from tests.rigs.night_rig import NightRig, call, shove
from tests.rigs.staging import staged_mode

THREE = ("Anna", "Ben", "Cleo")


def night(home, *names, bots=0, **settings):
    return NightRig(home, **{"typed": True, **settings}).host(*(names or THREE), bots=bots)


def record(rig):
    return rig.record


def name_of(guest):
    return guest.state["seats"][0]["name"]


def hand(rig):
    return rig.table.view.table.hand_number


def restart(rig, home, asked):
    """Runs ``earshot host`` again, or chooses Continue, and the same phones come back."""
    again = NightRig(home, typed=True, game=rig.settings.game)
    again.games.nights.host(asked) if asked else again.app.press("enter")
    again.guests = {name: again.connect(token=guest.token) for name, guest in rig.guests.items()}
    return again


def as_host(rig, *labels):
    rig.app.press("esc")
    for label in ("Poker night", *labels):
        rig.pick(label)
    while rig.app.top is not rig.table:
        rig.app.press("esc")


def test_a_tournament_ends_with_standings_awards_statistics_and_only_shown_cards(home):
    rig = night(home, bots=1)
    rig.play(lambda guest: guest.choose("fold"), until=lambda: hand(rig) > 1)
    rig.play(shove)
    assert rig.app.top.page.title.endswith("wins the night")
    for name, guest in rig.guests.items():
        assert guest.state["people"][0]["note"] == "first place"
        assert guest.state["awards"][0].startswith("Pot of the night")
        assert rig.files.profiles.find(name, pytest.fail).tournaments == 1
    first = next(each_hand(next(home.glob("histories/*"))))["actions"]
    assert sum("????" in action for action in first) == 4
    rig.choose("Play again")
    assert {guest.state["view"] for guest in rig.guests.values()} == {"lobby"}
    rig.pick("Deal")
    assert rig.next_turn().decision["name"].startswith("2.1.")


def test_what_a_guest_is_sent_does_not_depend_on_hidden_cards(tmp_path, monkeypatch):
    def sent(others):
        def dealt(record, memories):
            order = [(record.standing.positions.button + step) % 3 for step in (1, 2, 3)]
            hands = iter(others.split())
            cards = "".join("AhKh" if seat == 0 else next(hands) for seat in order)
            return staged_mode(record, f"{cards}Qh7c2s9d5c", {})

        monkeypatch.setattr("game.ui.lobby.seating.mode_of", dealt)
        rig = night(tmp_path / others)
        anna, laptop = rig.guests["Anna"], rig.log

        def ask_all_and_call(guest):
            for question in QUESTIONS:
                anna.say("ask", question=question.value)
            rig.pass_frames()
            call(guest)

        rig.play(ask_all_and_call, until=lambda: len(rig.table.view.table.history) == 11)
        assert len(anna.state["board"]) == 5
        told = [entry.text for entry in laptop if "The code is" not in entry.text]
        return [text for text in anna.sent_to_it if "token" not in json.loads(text)], told

    assert sent("QsQd 3c4c") == sent("8s6d JcJs")


def test_a_page_is_never_ahead_of_the_laptop(home):
    rig = night(home, typed=False, spoken=True)
    seen = set()
    while rig.app.top is rig.table:
        rig.app.update(0.1)
        moment = rig.table.moment
        is_being_peeled = rig.table.pacer.elapsed < suspense_time(moment)
        table = (moment.before if is_being_peeled else moment.after).table
        for guest in rig.guests.values():
            if guest.state["view"] == "table":
                assert "".join(guest.state["board"]) == card_codes(table.board)
                assert sum(bool(s["cards"]) for s in guest.state["seats"]) <= len(table.shown)
            if guest.decision:
                shove(guest)
        seen.add(len(table.board))
    assert seen == {0, 3, 4, 5}


@pytest.mark.parametrize("verbosity", ["terse", "normal", "full"])
@pytest.mark.parametrize("headphones", [False, True])
def test_cards_are_said_unasked_only_through_headphones(home, verbosity, headphones):
    rig = NightRig(home, typed=True)
    rig.games.nights.host(Hosting(guests=2))
    anna = rig.join("Anna", headphones=headphones, verbosity=verbosity)
    rig.join("Ben")
    rig.play(call, until=lambda: len(anna.state["board"]) == 5)
    words, cards = rig.words, rig.record.deck[:4]
    mine = [card for card in cards if card_codes([card]) in anna.state["cards"]]
    deal = next(line for line in anna.heard[3:] if not line.startswith(("Blinds", "Hand")))
    rank = card_name(words, mine[0]).split()[0]
    assert (rank in deal.lower()) == headphones
    made = hand_name(words, rig.table.view.table.best_hand(tuple(mine)))
    assert (made in " ".join(anna.heard).lower()) == (headphones and verbosity == "full")
    assert {"text": deal, "kind": "secret" if headphones else "event"} in anna.lines
    anna.say("ask", question="my-cards")
    rig.pass_frames()
    if verbosity == "terse":
        assert anna.heard[-1] == "King queen diamonds."
    else:
        assert card_name(words, mine[1]) in anna.heard[-1]
    assert not any(card_name(words, card) in " ".join(rig.said).lower() for card in cards)


def test_each_guest_has_their_own_language_and_may_keep_only_private_lines(home):
    rig = NightRig(home, typed=True)
    rig.games.nights.host(Hosting(guests=2))
    anna, ben = rig.join("Anna", language="it-IT"), rig.join("Ben", private_only=True)
    rig.play(call, until=lambda: anna.state["board"])
    assert any(line.startswith("Tocca a te.") for line in anna.heard)
    assert any(line.startswith("Your turn.") for line in ben.heard)
    assert [line["kind"] for line in ben.lines if line["text"].startswith("Flop")] == ["quiet"]


def test_a_double_tap_a_late_one_and_an_illegal_one_do_nothing(home):
    rig = night(home, "Anna", "Ben")
    first = rig.next_turn()
    old = first.decision["name"]
    first.choose("raise", 21)
    rig.pass_frames()
    assert "40" in first.heard[-1] and record(rig).actions == ()
    first.choose("call")
    first.choose("call")
    call(rig.next_turn())
    call(rig.next_turn())
    assert rig.next_turn() is first
    first.say("choose", decision=old, choice="fold")
    rig.pass_frames()
    assert [action.kind for action in record(rig).actions] == ["call"] * 3
    assert first.heard[-1] == "That came too late, and did nothing."


def test_a_second_tab_takes_the_seat_and_the_first_can_no_longer_act(home):
    rig = night(home)
    first = rig.next_turn()
    second = rig.connect(token=first.token)
    assert (first.farewell, first.is_connected) == ("Your seat is now open in another tab.", False)
    assert second.decision == first.decision


def test_a_phone_that_slept_is_told_in_one_line_what_it_missed(home):
    rig = night(home)
    sleeper = rig.next_turn()
    sleeper.choose("fold")
    rig.next_turn()
    rig.transport.lose(sleeper)
    rig.play(call, until=lambda: hand(rig) == 2)
    woken = rig.connect(token=sleeper.token, seen=sleeper.state["at"])
    assert woken.heard[0].startswith("While you were away:") and " with " in woken.heard[0]
    assert name_of(woken) == name_of(sleeper)


@pytest.mark.parametrize("way", ["host", "continue"])
def test_after_a_kill_the_same_phones_get_their_seats_back(home, way):
    rig = night(home, bots=1)
    rig.play(call, until=lambda: len(rig.table.view.table.board) == 3)
    again = restart(rig, home, Hosting(guests=3, bots=1) if way == "host" else None)
    again.next_turn()
    for name, guest in rig.guests.items():
        for part in ("seats", "cards", "board", "pot"):
            assert again.guests[name].state[part] == guest.state[part]


def test_a_restart_keeps_what_guests_asked_for_ahead(home):
    rig = night(home, game="cash", buy_in=40)
    rig.next_turn()
    for name, request in zip(THREE, ("leave", "top-up", "show"), strict=True):
        rig.guests[name].say("request", name=request, is_on=True)
    rig.pass_frames()
    again = restart(rig, home, Hosting(guests=3, bots=0))
    again.next_turn()
    assert again.guests["Cleo"].state["requests"]["show"]
    again.play(call, until=lambda: hand(again) == 2)
    anna, ben, _ = again.table.view.table.seats
    assert anna.place is not None and ben.bought > 800
    assert not any(any(guest.state["requests"].values()) for guest in again.guests.values())


def test_a_restart_keeps_the_last_hand_but_the_next_game_does_not(home):
    rig = night(home, game="cash")
    rig.next_turn()
    as_host(rig, "End the game after this hand")
    again = restart(rig, home, Hosting(guests=3, bots=0))
    again.play(call, until=lambda: hand(again) == 2)
    assert again.guests["Anna"].state["view"] == "end"
    assert "This is the last hand." in set(again.said) & set(again.guests["Anna"].heard)
    again.choose("Play again")
    again.pick("Deal")
    again.play(call, until=lambda: hand(again) == 2)
    assert again.guests["Anna"].state["view"] == "table"


@pytest.mark.parametrize(("guests", "goes_on"), [(2, True), (3, True), (0, True), (4, False)])
def test_the_same_command_goes_on_with_a_night_whose_table_has_changed(home, guests, goes_on):
    rig = night(home, "Anna", "Ben")
    rig.join("Cleo")
    rig.play(shove)
    rig.choose("Play again")
    rig.pick("Computer players", "Deal")
    rig.next_turn()
    again = restart(rig, home, Hosting(guests=guests, bots=0))
    views = {guest.state["view"] for guest in again.guests.values()}
    assert views == {"table" if goes_on else "join"}


def test_a_guest_who_is_out_is_told_of_no_re_buy(home):
    rig = night(home, rebuys=2)
    rig.next_turn().choose("fold")
    rig.play(shove, until=lambda: any("purchases" in g.decision for g in rig.guests.values()))
    (out := rig.next_turn()).choose("decline")
    rig.next_turn()
    out.say("ask", question="blinds")
    rig.pass_frames()
    assert "No re-buys left." in out.heard[-1]


def test_nobody_is_asked_to_buy_in_after_the_last_hand(home):
    rig = night(home, game="cash")
    rig.next_turn()
    as_host(rig, "End the game after this hand")
    rig.play(shove)
    assert any(seat.profit == -2000 for seat in rig.table.view.table.seats)
    assert not any("buy in again" in line for g in rig.guests.values() for line in g.heard)


def test_the_host_sits_a_guest_out_gives_the_seat_to_a_bot_and_gives_it_back(home):
    rig = night(home, "Anna", "Ben", "Carla", game="cash")
    anna = rig.guests["Anna"]
    rig.next_turn()

    def moves_of_anna(hands):
        start, last = len(rig.said), hand(rig) + hands
        rig.play(
            lambda guest: pytest.fail() if guest is anna else call(guest), lambda: hand(rig) >= last
        )
        return {line.split()[1].strip(".") for line in rig.said[start:] if line.startswith("Anna ")}

    as_host(rig, "Anna", "Sit out")
    rig.wait(0.5)
    assert not moves_of_anna(3) & {"calls", "bets", "raises"}
    as_host(rig, "Anna", "Let the computer play this seat")
    assert moves_of_anna(5) & {"calls", "bets", "raises"}
    anna.say("request", name="back", is_on=True)
    rig.play(call, until=lambda: anna.decision)
    assert "Anna is back." in rig.said


def test_someone_removed_leaves_a_cash_table_and_cannot_walk_back_in(home):
    rig = night(home, game="cash")
    anna, code = rig.guests["Anna"], rig.party.record.code
    rig.next_turn()
    as_host(rig, "Anna", "Remove from the table", "Remove from the table")
    assert any(" ".join(rig.party.record.code) in line for line in rig.said[-6:])
    rig.play(call, until=lambda: hand(rig) == 2)
    assert anna.farewell and rig.table.view.table.players_left == 2
    assert rig.connect(token=anna.token).state["view"] == "join"
    assert "not this table's code" in rig.join("Anna", code).refusal


def test_the_turn_clock_is_off_until_it_is_set_and_stops_under_a_menu(home):
    rig = night(home)
    slow = rig.next_turn()
    rig.wait(20)
    as_host(rig, "Turn clock")
    rig.wait(6)
    assert slow.heard[-1] == "10 seconds left."
    rig.app.press("esc")
    rig.wait(20)
    rig.app.press("esc")
    rig.wait(5)
    assert record(rig).actions == ()
    rig.wait(5)
    assert record(rig).actions[0].kind == "fold" and "Time is up." in slow.heard


def test_the_turn_clock_buys_nothing(home):
    rig = night(home, game="cash", buy_in=40)
    rig.play(shove, until=lambda: any("purchases" in g.decision for g in rig.guests.values()))
    broke = rig.next_turn()
    rig.party.change(clock=15)
    rig.wait(16)
    assert "Time is up." in broke.heard and not any("buys" in line for line in rig.said)


def test_guests_overhear_the_table_talk(home):
    rig = night(home, "Anna", bots=5, game="cash")
    rig.play(call, until=lambda: hand(rig) > 15)
    remarks = [line for line in rig.said if re.match(r"(?!Anna|Flop|Turn|River)\w+: ", line)]
    assert set(remarks) & set(rig.guests["Anna"].heard)


def test_a_night_goes_on_elsewhere_once_the_address_that_it_began_on_has_gone(home):
    rig = NightRig(home, typed=True)
    rig.games.nights.host(Hosting(guests=1, bind="10.0.0.7"))
    rig.join("Anna")
    rig.next_turn()
    again = NightRig(home, typed=True)

    def open_transport(bind, port):
        if bind:
            raise ProblemError("night-not-our-address", address=bind)
        return again.transport

    again.ui.front.open_transport = open_transport
    again.games.nights.host(Hosting())
    assert again.party.record.guests[0].name == "Anna"


def test_a_guest_buys_in_again_tops_up_and_the_host_ends_a_cash_game(home):
    rig = night(home, game="cash", buy_in=40)
    rig.play(shove, until=lambda: any("purchases" in g.decision for g in rig.guests.values()))
    broke = rig.next_turn()
    broke.choose("buy", 1)
    broke.choose("buy", 800)
    broke.say("request", name="top-up", is_on=True)
    rig.play(
        lambda guest: guest.choose("buy", 800) if "purchases" in guest.decision else call(guest),
        lambda: hand(rig) == 2,
    )
    seat = next(each for each in rig.table.view.table.seats if each.player.name == name_of(broke))
    assert seat.bought == 800 + 2000
    as_host(rig, "End the game after this hand")
    rig.play(call)
    assert broke.state["view"] == "end"
    assert sum(seat.profit for seat in rig.table.view.table.seats) == 0


def test_a_guest_can_show_an_uncalled_hand(home):
    rig = night(home, "Anna", "Ben")
    bluffer = rig.next_turn()
    bluffer.say("request", name="show", is_on=True)
    shove(bluffer)
    rig.next_turn().choose("fold")
    rig.next_turn()
    assert any(line.startswith(f"{name_of(bluffer)} shows") for line in rig.said)


def test_one_person_at_the_laptop_keeps_their_cards_from_the_room(home):
    rig = NightRig(home, typed=True)
    rig.choose_under_more("Poker night")
    rig.party.change(people=(Person("Host"),))
    rig.join("Anna")
    rig.pick("Deal")
    rig.play(call)
    assert rig.table.turn and rig.table.model().moment.after.cards == ()
    assert not any(
        card_name(rig.words, card) in " ".join(rig.said).lower() for card in record(rig).deck[:4]
    )


def test_a_latecomer_watches_with_no_cards(home):
    rig = night(home)
    rig.next_turn()
    late = rig.join("Dora")
    late.say("ask", question="my-cards")
    rig.pass_frames()
    assert (late.state["cards"], late.state["requests"]) == ([], {})
    assert late.heard[-1].startswith("You are watching")


def test_guests_are_told_of_a_pause_and_of_the_clock(home):
    rig = night(home)
    guest = rig.next_turn()
    other = next(each for each in rig.guests.values() if each is not guest)
    rig.app.press("esc")
    rig.pass_frames()
    assert other.heard[-1] == other.state["waiting"] == "The host has paused the game."
    rig.pick("Poker night")
    rig.pick("Turn clock")
    rig.app.press("esc")
    rig.app.press("esc")
    rig.pass_frames()
    assert guest.heard[-2:] == ["You have 15 seconds for each turn.", "The game goes on."]
    assert guest.state["seconds"] == 15


def test_a_page_that_is_loaded_again_hears_how_things_stand(home):
    rig = night(home)
    rig.next_turn()
    anna = rig.guests["Anna"]
    assert "pot 30" in rig.connect(token=anna.token, seen=anna.state["at"], is_fresh=True).heard[0]


def test_guests_who_pick_no_face_get_different_ones(home):
    rig = night(home)
    assert len({seat["face"] for seat in rig.next_turn().state["seats"]}) == 3


def test_nobody_wins_a_cash_night_without_a_profit(home):
    rig = night(home, "Anna", bots=1, game="cash")
    rig.next_turn()
    as_host(rig, "End the game after this hand")
    rig.play(lambda guest: guest.choose("fold"))
    assert rig.app.top.page.title == "Nobody beat the table tonight"


def test_a_page_shows_the_chances_of_an_all_in_and_its_side_pot(home):
    rig = night(home)
    rig.next_turn().choose("raise", 500)
    call(rig.next_turn())
    rig.next_turn().choose("fold")
    rig.play(call, until=lambda: hand(rig) > 1)
    rig.play(shove, until=lambda: hand(rig) > 2)
    sent = map(json.loads, rig.guests["Anna"].sent_to_it)
    states = [each["state"] for each in sent if "seats" in each.get("state", {})]
    racing = next(state for state in states if state["seats"][0]["note"].endswith("%"))
    chances = [seat["note"].replace("%", "").split(" · ") for seat in racing["seats"]]
    assert sum(int(main) for main, *_ in chances) in (99, 100, 101)
    assert sum(int(each[1].removeprefix("Side ")) for each in chances if len(each) > 1) in (
        99,
        100,
        101,
    )
    assert racing["pot"] == "3000 · Side 960"
    assert not racing["winning"] and max(len(state["winning"]) for state in states) >= 5


def test_a_phones_answers_give_away_no_card_that_is_yet_to_be_announced(home):
    rig, asked_early = night(home, "Anna", bots=1, seed=5), 0

    def odds(guest):
        guest.say("ask", question="odds")
        rig.pass_frames()
        return guest.lines[-1]["text"]

    for _ in range(8):
        guest = rig.next_turn()
        rig.app.press("esc")
        rig.pass_frames()
        told = rig.table.moment
        call(guest)
        rig.pass_frames()
        wait = rig.table_host._live.wait
        if isinstance(wait, ToAct) and wait.view.table.board != told.after.table.board:
            asked_early += 1
            view = replace(wait.view, table=told.after.table)
            assert odds(guest) == odds_answer(
                rig.words, Moment.still(view), None, rig.record.options.level
            )
        rig.app.press("esc")
    assert asked_early
