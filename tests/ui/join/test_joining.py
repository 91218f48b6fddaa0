"""A guest's own copy of the game at a poker night, with both ends in rigs."""

from dataclasses import replace

import pytest

from game.base.extras import INVITATIONS
from game.base.messages import ProblemError
from game.histories.formats import read_history
from game.histories.hand_file import open_hands
from game.histories.playback import finishing_stacks
from game.histories.writing import history_files
from game.host.messages import ToAct
from game.network import visit, wire
from game.poker.cards import card_codes
from game.storage.visits import Visits
from game.ui.core.entries import TextEntry
from game.ui.join.visiting import VisitScreen
from game.ui.lobby.title import TitleMenu
from game.ui.pages.results import ResultsPage
from game.ui.table.prompts import Confirmation
from game.ui.table.screen import TableScreen
from tests.rigs.joined_rig import Evening


@pytest.fixture(autouse=True)
def wormhole_is_there(monkeypatch):
    monkeypatch.setattr(INVITATIONS, "is_installed", lambda: True)


@pytest.fixture
def evening(tmp_path):
    return Evening(tmp_path, game="cash", coach=False, odds=False)


def pick(evening, rig, *labels):
    for label in labels:
        menu = rig.app.top
        menu.index = [item.label for item in menu.page.items].index(label)
        rig.app.press("enter")
        evening.run(0.5)


def enter(evening, rig, text):
    assert isinstance(rig.app.top, TextEntry)
    rig.app.submit_line(text, text)
    evening.run(1)


def heard(rig):
    return " ".join(rig.said)


def two_guests(evening, invited=False):
    evening.open(guests=2, bots=1, invitations=2 * invited)
    addresses = evening.invitations or ["", ""]
    return [evening.join(name, at) for name, at in zip(("Ann", "Bo"), addresses, strict=True)]


both_ways = pytest.mark.parametrize("invited", [False, True], ids=["nearby", "invited"])


def test_phones_copies_friends_and_bots_play_at_one_table(evening):
    evening.open(guests=3, bots=1, invitations=1)
    evening.host.join("Pia")
    ann = evening.join("Ann", language="it")
    bo = evening.join("Bo", evening.invitations[0].upper().replace("-", "  "), language="fr")
    evening.call_until(lambda: evening.hand_number == 4)
    rig = evening.next_turn()
    assert "Bui: " in heard(ann) and "Blindes" in heard(bo)
    assert [seat.stack for seat in rig.table.view.table.seats] == [
        seat.stack for seat in evening.host.table_host._live.game.snapshot().seats
    ]


def test_nearby_guests_hear_the_game_begin_and_nothing_reaches_the_internet(evening):
    ann, _ = two_guests(evening)
    evening.call_until(lambda: evening.hand_number == 2)
    assert "Blinds 10 and 20" in heard(ann) and "Back at hand" not in heard(ann)
    assert evening.network.uses_of_the_internet == 0


def test_a_question_is_answered_with_no_word_to_the_host(evening):
    two_guests(evening)
    rig = evening.next_turn()
    sent = sum(len(link.sent) for link in evening.network.links)
    rig.app.press("p")
    assert "pot" in rig.said[-1].lower()
    assert sum(len(link.sent) for link in evening.network.links) == sent


def test_the_menu_finds_a_table_by_name_and_asks_for_its_code_and_a_name(tmp_path):
    evening = Evening(tmp_path, name="Hal").open()
    rig = evening.start("guest")
    rig.ui.screens.open(rig.games.joining.menu(rig.ui))
    evening.run(0.5)
    assert rig.said[-1] == "Found: Hal's table."
    pick(evening, rig, "Hal's table")
    enter(evening, rig, f"{(int(evening.host.party.record.code) + 1) % 10**5:05}")
    enter(evening, rig, "Ann")
    assert rig.said[-1].startswith("That is not this table's code.")
    enter(evening, rig, evening.host.party.record.code)
    assert rig.said[-1].startswith("Welcome, Ann. Here so far: Ann. The host will deal")
    assert evening.host.party.record.names == ["Ann"]
    rig.app.press("esc")
    pick(evening, rig, "Leave this poker night")
    assert (evening.host.party.record.names, evening.host.said[-1]) == ([], "Ann has left.")


def test_a_name_that_has_a_seat_needs_the_owners_approval(evening):
    evening.open()
    evening.host.join("Ann")
    rig = evening.join("Ann")
    (request,) = evening.host.party.entrance.seat_requests
    assert f"Your number is {request.number}." in rig.said[-1]
    evening.host.party.entrance.refuse(request)
    evening.run(1)
    enter(evening, rig, "Bea")
    assert evening.host.party.record.names == ["Ann", "Bea"]


@both_ways
@pytest.mark.parametrize("lost", ["loses_sent", "loses_received"])
def test_an_action_made_as_the_link_fails_is_taken_exactly_once(evening, invited, lost):
    two_guests(evening, invited)
    rig = evening.next_turn()
    actions, cards = evening.host.record.actions, rig.table.view.cards
    link = evening.network.links[[*evening.copies.values()].index(rig)]
    setattr(link, lost, True)
    rig.app.press("c")
    evening.run(1)
    link.close()
    evening.run_until(lambda: "The link is back." in rig.said)
    evening.run(10)
    seat = rig.table.view.seat
    history = evening.host.table_host._live.game.hand.history[len(actions) :]
    assert [act.seat for act in history if act.street == 0].count(seat) == 1
    assert rig.table.view.cards == cards and "too late" not in heard(rig)


@both_ways
def test_a_restarted_guest_and_a_restarted_host_need_no_new_code(evening, invited):
    two_guests(evening, invited)
    addresses = evening.invitations or ["", ""]
    rig = evening.next_turn()
    view = rig.table.view
    name = view.me.player.name
    evening.network.links[["Ann", "Bo"].index(name)].close()
    del evening.copies[name]
    evening.run(2)
    rig = evening.join(name, addresses[["Ann", "Bo"].index(name)])
    assert evening.next_turn() is rig and rig.table.view == view
    for link in evening.network.links:
        link.close()
    evening.open(guests=2, bots=1)
    evening.run_until(lambda: "The link is back." in rig.said)
    assert evening.next_turn() is rig and rig.table.view == view
    evening.call_until(lambda: evening.hand_number == 2)


def test_a_guest_gives_up_on_a_table_that_stays_away(evening):
    ann, _ = two_guests(evening)
    evening.network.is_down = True
    evening.network.links[0].close()
    evening.run(visit.SECONDS_TO_GIVE_UP + 10, step=2)
    assert isinstance(ann.app.top, TitleMenu)
    assert heard(ann).count("The link to the table is lost") == 1
    assert "out of reach for ten minutes" in heard(ann)


def test_the_laptop_says_that_a_guest_is_not_connected(evening):
    evening.open(guests=2)
    evening.join("Ann")
    evening.copies.pop("Ann").app.close()
    evening.join("Bo")
    evening.call_until(lambda: "Ann is not connected." in heard(evening.host), seconds=60)


def test_a_friend_who_floods_the_host_is_cut_off(evening):
    two_guests(evening, invited=True)
    link = evening.network.links[0]
    for _ in range(300):
        link.send(wire.from_guest(wire.CatchUp()))
    evening.run(0.5, step=0.02)
    assert link.is_lost and not evening.network.links[1].is_lost


def test_a_removed_friend_cannot_come_back(evening):
    ann, _ = two_guests(evening, invited=True)
    evening.host.party.remove("Ann")
    evening.run(2)
    assert "The host has removed you from the table." in ann.said
    assert len(evening.host.party.record.friends) == 1
    again = evening.join("Ann", evening.invitations[0])
    assert "Nobody is waiting" in heard(again) and evening.host.party.record.names == ["Bo"]


def test_a_guest_keeps_their_own_history_and_statistics(evening):
    ann, bo = two_guests(evening)
    cards = card_codes(evening.next_turn() and ann.table.view.cards)
    evening.call_until(lambda: evening.hand_number == 3)
    evening.network.links[0].close()
    evening.call_until(lambda: evening.hand_number == 5)
    (path,) = history_files(ann.files.home)
    hands = open_hands(path)
    first = read_history(hands.hand(0))
    assert f"d dh p{first.own_seat + 1} {cards}" in first.actions
    assert finishing_stacks(first) == first.fields["finishing_stacks"]
    assert ann.files.profile_to_show("").hands == hands.count == 4
    assert bo.files.profile_to_show("").hands > 0


def test_a_tournament_ends_in_standings_and_a_second_game_follows(tmp_path):
    evening = Evening(tmp_path, coach=False, odds=False).open(guests=2, bots=0)
    ann, bo = evening.join("Ann"), evening.join("Bo")

    def shove():
        if rig := evening.deciding():
            rig.app.submit_line("a", "a")
            rig.app.press("enter")
        return all(isinstance(each.app.top, VisitScreen) for each in (ann, bo))

    evening.next_turn()
    evening.run_until(shove)
    assert "wins the night" in ann.app.top.page.title and "wins the night" in heard(bo)
    summary = ann.app.top.model().summary
    assert [each.expression for each in summary.standings] == ["pleased", "stung"]
    assert len(summary.hand) == 5
    profiles = [rig.files.profile_to_show("") for rig in (ann, bo)]
    assert sorted((each.tournaments, each.tournaments_won) for each in profiles) == [(1, 0), (1, 1)]
    evening.host.pick("Play again", "Deal")
    assert evening.next_turn().table.view.table.hand_number == 1
    evening.host.app.close()
    evening.run_until(lambda: isinstance(ann.app.top, TitleMenu))
    assert "The host has closed the table." in ann.said


def test_a_latecomer_is_dealt_in_and_can_chat_and_sit_out(evening):
    ann, _ = two_guests(evening)
    evening.next_turn()
    cy = evening.join("Cy")
    evening.run(10)
    assert cy.table.view.onlooker and "You arrive at hand 1." in heard(cy)
    evening.call_until(lambda: cy.table.view.cards)
    evening.next_turn()
    cy.app.submit_line("say hello <b>all</b>", "")
    evening.run_until(lambda: "hello <b>all</b>" in heard(ann))
    cy.app.press("u")
    cy.app.press("enter")
    seat = cy.table.view.seat
    evening.call_until(lambda: ann.table.view.table.seats[seat].is_away)


def test_someone_who_is_muted_stays_muted_after_a_lost_link(evening):
    ann, bo = two_guests(evening)
    evening.next_turn()
    ann.app.press("shift+t")
    pick(evening, ann, ann.words("chat-from", name="Bo"))
    evening.network.links[0].close()
    evening.run(30)
    bo.app.submit_line("say boo", "")
    evening.run(30)
    assert "boo" in heard(evening.host) and "boo" not in heard(ann)


def test_a_slow_guest_is_warned_and_then_loses_the_turn(evening):
    evening.open()
    evening.host.party.change(clock=15)
    ann, bo = evening.join("Ann"), evening.join("Bo")
    evening.host.pick("Deal")
    rig = evening.next_turn()
    evening.run_until(lambda: "Time is up." in rig.said)
    other = bo if rig is ann else ann
    assert "10 seconds left." in rig.said and rig.table.turn is None
    assert f"Waiting for {rig.table.view.me.player.name}." in other.said


def test_a_guest_in_a_menu_is_called_to_their_turn(evening):
    ann, bo = two_guests(evening)
    first = evening.next_turn()
    other = bo if first is ann else ann
    other.app.press("esc")
    first.app.press("c")
    evening.run_until(lambda: "Your turn." in other.said)
    other.app.press("esc")
    evening.run(0.25)
    assert not other.table.pacer.has_more  # What they missed is summed up, and not told in full.
    assert evening.next_turn() is other


def test_a_guest_who_returns_after_a_slow_solve_gets_its_advice(tmp_path):
    evening = Evening(tmp_path).open(guests=2)
    ann, _ = evening.join("Ann"), evening.join("Bo")
    evening.call_until(lambda: ann.table.turn and ann.table.view.table.board)
    live = evening.host.table_host._live
    advice, live.wait = live.wait.advice, ToAct(live.wait.seat, live.wait.view, awaits_advice=True)
    live.advise(live.wait, advice)
    evening.network.links[0].close()
    evening.run(10)
    assert ann.app.awaits_player and ann.table.advice == advice


def test_a_guest_who_stays_in_a_menu_comes_back_to_the_present(evening, monkeypatch):
    monkeypatch.setattr("game.ui.join.visiting._MOST_UNTOLD", 100)
    ann, _ = two_guests(evening)
    evening.host.party.change_guest("Ann", playing="sitting-out")
    ann.app.press("esc")
    evening.call_until(lambda: evening.hand_number == 6)
    ann.ui.screens.return_to(ann.table)
    evening.next_turn()
    evening.run(30)
    assert ann.table.view.table.hand_number == evening.hand_number


@pytest.mark.parametrize(
    ("change", "guest_hears", "host_hears"),
    [(1, "the host must update", "you must update"), (-1, "you must update", "they must update")],
)
def test_two_releases_say_which_must_update(evening, change, guest_hears, host_hears):
    evening.open()
    rig = evening.start("Ann")
    rig.games.joining.join(evening.host.party.link, "Ann")
    (link,) = evening.network.links
    deliver, take = link.deliver, link.report

    def shifted(by):
        return f'{{"earshot": {wire.PROTOCOL + by}, "release": "9.9", "more": []}}'

    link.deliver = lambda _: deliver(shifted(change))
    link.report = lambda event: take(shifted(-change) if isinstance(event, str) else event)
    evening.run(1)
    assert guest_hears in heard(rig) and host_hears in heard(evening.host)
    assert isinstance(rig.app.top, TitleMenu)


def test_the_notice_comes_once_before_the_public_servers_are_used(evening, monkeypatch):
    monkeypatch.delenv("EARSHOT_RELAY")  # The rig's network is not a real one.
    host = evening.open().host
    pick(evening, host, "Invite a friend elsewhere")
    assert "two public servers" in heard(host)
    pick(evening, host, "Not now")
    assert evening.network.uses_of_the_internet == 0
    pick(evening, host, "Invite a friend elsewhere", "Go on", "Invite a friend elsewhere")
    assert len(evening.invitations) == 2
    pick(evening, host, "1 scavenger showgirl", "Withdraw it")
    ann = evening.join("Ann", evening.invitations[0])
    evening.run_until(lambda: "Nobody is waiting" in heard(ann))
    assert "two public servers" in heard(ann)


def test_a_missing_library_is_added_if_it_can_be_and_is_explained_if_not(evening, monkeypatch):
    added = []
    monkeypatch.setattr(INVITATIONS, "is_installed", lambda: bool(added))
    monkeypatch.setattr(INVITATIONS, "add", added.append)
    monkeypatch.setattr(INVITATIONS, "can_be_added", lambda: False)
    host = evening.open().host
    pick(evening, host, "Invite a friend elsewhere")
    assert "Invitations need Magic Wormhole" in heard(host) and not evening.invitations
    monkeypatch.setattr(INVITATIONS, "can_be_added", lambda: True)
    pick(evening, host, "Invite a friend elsewhere")
    assert "12 MB" in host.said[-1] and not added
    pick(evening, host, "Go on")
    assert added and len(evening.invitations) == 1


def test_only_the_latest_visits_are_kept(evening):
    rig = evening.open().join("Ann")
    visits = Visits(rig.files.home)
    (first,) = visits.recent()
    for number in range(8):
        visits.keep(replace(first, key=str(number)))
    assert [each.key for each in visits.recent()] == list("76543")


def test_a_command_that_fails_in_text_mode_ends_the_program(evening):
    rig = evening.open().start("Ann", typed=True)
    with pytest.raises(ProblemError, match="join-not-an-address"):
        rig.games.joining.join("what?", "Ann", is_from_command=True)
    evening.network.is_down = True
    rig = evening.join("Ann", typed=True)
    assert rig.app.has_quit and rig.ui.front.exit_status == 2
    assert not isinstance(rig.app.top, TableScreen) and "No table answers" in rig.said[-1]


def test_a_guests_award_is_said_once_and_has_its_card(tmp_path):
    evening = Evening(tmp_path, stack=100).open(guests=2)
    ann, _ = evening.join("Ann"), evening.join("Bo")
    cards = set()

    def is_over():
        for rig in evening.copies.values():
            if isinstance(rig.app.top, Confirmation):
                rig.app.press("enter")
        cards.add(getattr(ann.app.top.model(), "award", ""))
        return isinstance(getattr(ann.app.top, "page", None), ResultsPage)

    evening.call_until(is_over)
    assert heard(ann).count("Good company") == 1 and "good-company" in cards
