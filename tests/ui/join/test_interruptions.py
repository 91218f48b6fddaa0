"""What happens at a joined table while a guest's link is down, and when they come and go."""

import os
import time
from dataclasses import replace

import pytest

from game.base.extras import INVITATIONS
from game.histories.hand_file import open_hands
from game.histories.writing import history_files
from game.host import messages
from game.network import visit, wire
from game.network.remote_table import UnconfirmedRequests
from game.poker.actions import CALL
from game.storage.slots import table_to_rejoin
from game.storage.visits import Visits
from game.ui.commands import Command
from game.ui.join.visiting import VisitScreen
from game.ui.lobby.title import TitleMenu
from game.words import table_talk
from tests.rigs.joined_rig import Evening
from tests.ui.join.test_joining import both_ways, enter, heard, pick, two_guests


@pytest.fixture
def evening(tmp_path, monkeypatch):
    monkeypatch.setattr(INVITATIONS, "is_installed", lambda: True)
    return Evening(tmp_path, game="cash", coach=False, odds=False, level="easy")


def cut(evening, link=0):
    evening.network.is_down = True
    evening.network.links[link].close()
    evening.run(1)


def mend(evening):
    evening.network.is_down = False
    evening.run(10)


def visits(rig):
    return Visits(rig.files.home).recent()


def test_a_tournament_that_ends_during_a_drop_reaches_the_guests_files(tmp_path):
    evening = Evening(tmp_path, coach=False, odds=False).open(guests=2, bots=0)
    rigs = [evening.join("Ann"), evening.join("Bo")]
    first = evening.next_turn()
    first.app.submit_line("a", "a")
    first.app.press("enter")
    cut(evening, rigs.index(first))
    second = evening.next_turn()
    second.app.submit_line("a", "a")
    second.app.press("enter")
    evening.run_until(lambda: isinstance(second.app.top, VisitScreen))
    assert first.files.profile_to_show("").hands == 0
    mend(evening)
    profiles = [rig.files.profile_to_show("") for rig in rigs]
    assert [(each.hands, each.tournaments) for each in profiles] == [(1, 1), (1, 1)]
    assert sum(each.tournaments_won for each in profiles) == 1
    assert len(history_files(first.files.home)) == 1


def test_hands_that_a_dying_link_lost_come_once_even_after_a_game_at_home(evening):
    ann, _ = two_guests(evening)
    evening.host.party.change(clock=1)
    evening.call_until(lambda: evening.hand_number == 2)
    evening.network.links[0].loses_received = True
    evening.call_until(lambda: evening.hand_number == 4)
    evening.host.party.change(clock=0)
    cut(evening)
    mend(evening)
    (path,) = history_files(ann.files.home)
    assert ann.files.profile_to_show("").hands == open_hands(path).count == 3
    assert b"".join(evening.network.links[-1].expanded()).count(b"HandHistory") == 2
    evening.network.links[-1].close()
    ann = evening.start("Ann", typed=True)
    ann.games.start_quick()
    ann.settle()
    while ann.files.profile_to_show("").hands == 3:
        ann.press("c")
    hands = ann.files.profile_to_show("").hands
    assert evening.join("Ann").files.profile_to_show("").hands == hands


@pytest.mark.parametrize("is_noticed", [True, False])
def test_sitting_out_during_a_drop_reaches_the_host(evening, is_noticed):
    ann, _ = two_guests(evening)
    evening.next_turn()
    evening.network.links[0].loses_sent = True
    if is_noticed:
        cut(evening)
    ann.app.press("u")
    ann.app.press("enter")
    cut(evening)
    mend(evening)
    assert ann.table.client.own.requests == ((ann.table.view.seat, "sit-out"),)


def test_chat_is_said_once_or_refused_aloud(evening):
    ann, _ = two_guests(evening)
    evening.next_turn()
    evening.network.links[0].loses_received = True
    ann.app.submit_line("say first", "")
    cut(evening)
    ann.app.submit_line("say second", "")
    assert ann.said[-1].startswith("That was not sent")
    mend(evening)
    evening.run(20)
    assert (heard(evening.host).count("first"), heard(evening.host).count("second")) == (1, 0)


def test_an_offer_to_show_is_not_repeated_in_a_later_hand():
    sent = []
    requests = UnconfirmedRequests(sent.append)
    for name in ("show", "top-up"):
        requests.send(messages.RequestAhead(0, name, True))
    requests.note_hand(2)
    requests.send_again()
    assert [wire.request_in(each).name for each in sent] == ["show", "top-up", "top-up"]


def test_a_refused_side_request_leaves_a_decision_standing(evening):
    two_guests(evening)
    rig = evening.next_turn()
    link, seat = evening.network.links[rig is evening.copies["Bo"]], rig.table.view.seat
    link.loses_sent = True
    rig.table.act(seat, CALL)
    link.loses_sent = False
    rig.table.client.send(messages.SitDown(chips=1))
    evening.run(5)
    assert rig.table.turn is None
    actions = len(evening.host.record.actions)
    link.close()
    evening.run(5)
    assert len(evening.host.record.actions) > actions


@both_ways
@pytest.mark.parametrize("state", ["up", "dying", "down"])
def test_a_visit_is_forgotten_only_when_the_host_has_freed_the_seat(evening, invited, state):
    evening.open(invitations=int(invited))
    ann = evening.join("Ann", *evening.invitations)
    evening.network.links[0].loses_sent = state == "dying"
    if state == "down":
        cut(evening)
    pick(evening, ann, "Leave this poker night")
    mend(evening)
    is_kept = state != "up"
    assert isinstance(ann.app.top, TitleMenu)
    assert len(visits(ann)) == len(evening.host.party.record.guests) == is_kept
    assert ("could not be told" in heard(ann)) == is_kept


def test_leaving_as_the_host_deals_keeps_the_guest_in_the_game(evening):
    evening.open()
    ann, _ = evening.join("Ann"), evening.join("Bo")
    evening.host.pick("Deal")
    pick(evening, ann, "Leave this poker night")
    evening.run(10)
    assert "dealt before you could leave" in heard(ann) and visits(ann) and ann.table.view.cards


@both_ways
def test_a_guest_who_was_removed_during_a_drop_is_told_so(evening, invited):
    ann, _ = two_guests(evening, invited)
    cut(evening)
    evening.host.party.remove("Ann")
    mend(evening)
    assert "The host has removed you from the table." in ann.said and not visits(ann)
    assert evening.host.party.record.names == ["Bo"]
    evening.run(visit.SECONDS_TO_GIVE_UP, step=20)
    assert len(evening.host.party.record.friends) == invited


def test_an_invitation_that_led_to_no_seat_can_be_withdrawn(evening):
    evening.open(invitations=1)
    evening.host.party.change(is_door_open=False)
    evening.join("Ann", *evening.invitations)
    pick(evening, evening.host, "Invitation used, with no seat yet", "Withdraw it")
    evening.host.party.change(is_door_open=True)
    assert "table is not open" in heard(evening.join("Ann", *evening.invitations))
    assert evening.host.party.record.friends == ()


def test_wrong_codes_nearby_do_not_lock_out_an_invited_friend(evening, monkeypatch):
    monkeypatch.setattr("game.ui.night.admission.RateLimiter.seconds_to_wait", lambda *_: 60)
    evening.open(invitations=1)
    evening.join("Ann"), evening.join("Bo", *evening.invitations)
    assert evening.host.party.record.names == ["Bo"]


def test_another_night_at_the_same_address_gets_neither_token_nor_code(evening, tmp_path):
    ann = evening.open().join("Ann")
    (before,) = visits(ann)
    token = wire.read_from_guest(evening.network.links[0].sent[1]).token
    other = Evening(tmp_path / "other").open()
    ann = other.start("Ann")
    Visits(ann.files.home).keep(replace(before, typed=before.key))
    ann.games.joining.join(before.key)
    other.run(1)
    sit = wire.read_from_guest(other.network.links[0].sent[1])
    assert sit.code == "" and sit.token not in (token, before.token)
    enter(other, ann, other.host.party.record.code)
    assert other.host.party.record.names == ["Ann"]


@pytest.mark.parametrize("guests", [0, 2], ids=["in the lobby", "with a saved game"])
def test_a_closed_table_is_remembered_only_if_it_can_go_on(evening, guests):
    evening.open(guests=guests)
    ann, _ = evening.join("Ann"), evening.join("Bo")
    evening.run(5)
    evening.host.app.close()
    evening.run_until(lambda: isinstance(ann.app.top, TitleMenu))
    assert bool(visits(ann)) == bool(guests)


def test_a_corrected_name_is_remembered(evening):
    ann, _ = two_guests(evening)
    evening.next_turn()
    ann.table.client.send(messages.Rename("Annabel"))
    evening.call_until(lambda: evening.hand_number == 2)
    evening.run(1)
    assert [each.name for each in visits(ann)] == ["Annabel"]


def test_a_reconnection_keeps_an_action_chosen_ahead_and_repeats_no_hints(evening):
    ann, bo = two_guests(evening)
    first = evening.next_turn()
    other = bo if first is ann else ann
    evening.run(10)
    other.table.run(Command.FOLD_AHEAD)
    cut(evening, other is bo)
    mend(evening)
    hint = other.words("home-key", key="U")
    assert "Back at hand 1" in heard(other) and heard(other).count(hint) == 1
    actions = len(evening.host.record.actions)
    first.app.submit_line("r 200", "r")
    evening.run(30)
    assert len(evening.host.record.actions) > actions + 1 and not other.table.view.me.live


def test_a_guest_hears_the_hosts_remarks_in_their_own_language(evening):
    evening.open(guests=2, bots=1)
    ann, bo = evening.join("Ann", language="it"), evening.join("Bo", table_talk=False)
    evening.next_turn()
    seat, bot = next(
        (at, each) for at, each in enumerate(ann.table.setup.players) if each.character
    )
    name = table_talk.remarks(ann.words, bot, seat, "win")[0].name
    evening.host.table.client.send(messages.Remark(seat, name))
    evening.run(30)
    assert heard(ann).count(table_talk.line_of(ann.words, name, 0)) == 1
    assert table_talk.line_of(bo.words, name, 0) not in heard(bo)


def test_a_key_as_soon_as_the_link_is_back_is_not_called_too_early(evening):
    two_guests(evening)
    rig = evening.next_turn()
    before = rig.table
    evening.network.links[rig is evening.copies["Bo"]].close()
    evening.run_until(lambda: rig.table is not before)
    rig.app.press("c")
    assert rig.table.turn and "Not your turn" not in heard(rig)


@both_ways
def test_continue_takes_a_restarted_guest_back_to_their_seat(evening, invited):
    ann, _ = two_guests(evening, invited)
    evening.next_turn()
    cards = ann.table.view.cards
    evening.network.links[0].close()
    ann = evening.start("Ann")
    evening.run(2)
    assert (ann.app.top.item.label, ann.app.top.item.value) == ("Continue", "a friend's table")
    ann.app.press("enter")
    evening.run(5)
    assert ann.table.view.cards == cards


def test_continue_offers_a_friends_table_only_tonight_and_until_another_game(evening):
    ann, _ = two_guests(evening, False)
    home = ann.files.home
    [visit_file] = home.path.glob("visits/*.json")
    assert table_to_rejoin(home)
    os.utime(visit_file, (time.time() - 13 * 3600,) * 2)
    assert not table_to_rejoin(home)
    os.utime(visit_file, (time.time() - 60,) * 2)
    assert table_to_rejoin(home)
    evening.start("Ann").choose("Quick game")
    assert not table_to_rejoin(home)
