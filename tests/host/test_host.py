"""The host's checks on requests, and how it waits for its clients."""

import random
from dataclasses import replace

import pytest

from game.base.clock import Clock
from game.host import messages as m
from game.modes.registry import mode_of
from game.poker import events
from game.poker.actions import CALL, FOLD, Action, Rule, Use, raise_to
from game.poker.events import Street
from game.poker.record import first_record
from game.poker.setup import Setup
from tests.host.tables import (
    NIGHT,
    PLAYERS,
    RECORD,
    begin,
    connect,
    guest,
    host_of,
    moments_in,
    play_hand,
)


def ticket_in(updates):
    return [each.ticket for each in updates if isinstance(each, m.Waiting)][-1]


def refusals(client):
    return [each.reason for each in client.take_updates() if isinstance(each, m.Refused)]


def test_a_repeated_late_or_borrowed_answer_does_nothing():
    host = host_of()
    client = connect(host, 0, 1)
    begin(client)
    while True:
        ticket, wait, before = ticket_in(client.take_updates()), client.wait, host.record
        if isinstance(wait, m.HandEnded):
            break
        client.send(m.Act(ticket, 1 - wait.seat, CALL))
        client.send(m.Ready(ticket))
        assert host.record == before
        client.send(m.Act(ticket, wait.seat, CALL))
        after = host.record
        for seat in (0, 1):
            client.send(m.Act(ticket, seat, FOLD))
        assert host.record == after != before
    for _ in range(2):
        client.send(m.Ready(ticket))
    moments = moments_in(client.take_updates())
    assert sum(isinstance(each.event, events.HandStarted) for each in moments) == 1


def test_a_client_acts_only_for_its_own_seat_and_only_within_the_rules():
    host = host_of(NIGHT)
    clients = [connect(host, 0), guest(host, "Ben")]
    begin(*clients)
    ticket, _ = (ticket_in(client.take_updates()) for client in clients)
    seat, before = clients[0].wait.seat, host.record
    own, other = clients[seat], clients[1 - seat]
    other.send(m.Act(ticket, seat, FOLD))
    assert refusals(other) == ["not-allowed"]
    own.act(seat, raise_to(11))
    [refusal] = own.take_updates()
    assert (refusal.reason, refusal.rule) == ("illegal", Rule.TOO_SMALL)
    assert host.record == before and own.wait.seat == seat
    own.act(seat, CALL)
    assert host.record != before


@pytest.mark.parametrize(
    "request_", [m.Pause(True), m.SetGuestRules(15), m.Stop(), m.StopHints(), m.OwnerPace(99)]
)
def test_only_the_owner_runs_the_table(request_):
    host = host_of(NIGHT)
    owner, other = connect(host, 0), guest(host, "Ben")
    begin(owner, other)
    play_hand([owner, other], lambda _: CALL)
    other.send(request_)
    assert (refusals(other), owner.take_updates()) == (["not-allowed"], [])


def test_the_next_hand_waits_for_the_owner_and_for_no_guest():
    host = host_of(NIGHT)
    owner, other = connect(host, 0), guest(host, "Ben")
    begin(other)
    assert owner.take_updates() == []
    begin(owner)
    play_hand([owner, other], lambda _: CALL)
    other.ready()
    assert host.record.standing.hand_number == 1
    owner.ready()
    assert host.record.standing.hand_number == 2


def test_a_table_that_the_owner_has_closed_refuses_every_request():
    host = host_of(NIGHT)
    owner, other = connect(host, 0), guest(host, "Ben")
    begin(owner)
    play_hand([owner, other], lambda _: FOLD)
    owner.close()
    before = host.record
    other.buy(1, 0)
    assert other.take_updates() == [m.Refused("wrong-moment")]
    assert host.record == before


def test_two_clients_trade_at_one_hands_end_but_neither_twice():
    host = host_of(first_record(replace(RECORD.setup, stack=200), 7, mode_state=NIGHT.mode_state))
    clients = [connect(host, 0), guest(host, "Ben")]
    begin(*clients)
    ticket = ticket_in(play_hand(clients, lambda _: FOLD)[0])
    for seat in (0, 1, 0, 1):
        clients[seat].send(m.Buy(ticket, seat, 50))
    assert [trade.seat for trade in host.record.trades if trade.chips == 50] == [0, 1]
    assert [refusals(client) for client in clients] == [["wrong-moment"]] * 2


def test_a_seat_is_played_by_a_person_a_bot_or_a_script():
    def bots_moves(scripts):
        mode = mode_of(RECORD)
        mode.scripts = scripts
        client = connect(host_of(RECORD, mode), 0, 1)
        begin(client)
        [updates] = play_hand([client], lambda _: CALL)
        asked = {e.wait.seat for e in updates if isinstance(e, m.Waiting) and e.wait != client.wait}
        assert asked == {0, 1}
        return [act.move for act in moments_in(updates)[-1].after.table.history if act.seat == 2]

    scripted = bots_moves({2: lambda view: raise_to(view.options.min_raise_to)})
    assert set(scripted) == {events.Move.BET, events.Move.RAISE}
    assert bots_moves({}) not in ([], scripted)


def at_guests_turn(**options):
    host = host_of(NIGHT, **options)
    laptop, phone = connect(host, 0), guest(host, "Ben", answers_early=False)
    begin(laptop)
    while laptop.take_updates() and laptop.wait.seat == 0:
        laptop.act(0, CALL)
    return host, laptop, phone


def test_a_guest_may_act_only_once_the_laptop_has_told_all_that_came_before():
    host, laptop, phone = at_guests_turn()
    phone.take_updates()
    before = host.record
    phone.act(1, FOLD)
    assert (refusals(phone), host.record) == (["wrong-moment"], before)
    laptop.ready()
    phone.act(1, FOLD)
    assert FOLD in host.record.actions[len(before.actions) :]


def test_the_turn_clock_stands_still_during_a_pause():
    clock = Clock()
    host, laptop, phone = at_guests_turn(now=lambda: clock.now)

    def wait(seconds):
        for _ in range(seconds * 4):
            clock.now += 0.25
            laptop.take_updates()
        return phone.take_updates()

    laptop.send(m.SetGuestRules(clock=15))
    laptop.ready()
    wait(6)
    laptop.send(m.Pause(True))
    before = host.record
    wait(30)
    assert (phone.status.seconds_left, phone.status.is_nearly_up) == (9, True)
    assert host.record == before
    laptop.send(m.Pause(False))
    assert m.TimeUp() in wait(10) and host.record != before


def random_request(rng, ticket):
    seat, chips = (
        rng.choice([0, 1, 0, 1, 2, -1, 99]),
        rng.choice([0, 0, -5, 1, 20, 40, 200, 10**18]),
    )
    ticket = rng.choice([ticket] * 5 + ["", "start", "1"])
    action = Action(rng.choice(["fold", "call", "raise"]), chips)
    playing = (("Ben", rng.choice(["self", "self", "sitting-out", "bot", "removed"])),)
    common = [m.Act(ticket, seat, action), m.Ready(ticket), m.Buy(ticket, seat, chips or 200)]
    rare = [
        m.Buy(ticket, seat, chips),
        m.Show(ticket, seat),
        m.UseItem(ticket, Use("peek", seat)),
        m.RequestAhead(
            seat,
            rng.choice(["show", "top-up", "leave", "sit-out", "auto-top-up"]),
            rng.random() < 0.5,
        ),
        m.SetCardDelivery(seat, "voice"),
        m.ActAhead(
            seat, rng.choice(["", "check", "fold", "call"]), (rng.randrange(5), Street.PREFLOP)
        ),
        *(
            m.SitDown(chips, rng.random() < 0.8, seat),
            m.Rename(ticket),
            m.EndBreak(),
        ),
        m.SetGuestRules(rng.choice([0, 1]), rng.random() < 0.05, playing),
        m.Pause(rng.random() < 0.2),
        *(m.Ready(m.FIRST_TICKET), m.PlayOut(), m.StopHints(), m.OwnerPace(chips)),
    ]
    return m.Stop() if rng.random() < 0.002 else rng.choice(common * 8 + rare)


@pytest.mark.parametrize("is_cash", [False, True])
def test_no_sequence_of_requests_crashes_the_host(is_cash):
    hands = 0
    for seed in range(8):
        rng, cash = random.Random(seed), RECORD.setup.cash if is_cash else None
        setup = Setup(PLAYERS, 200, rebuys=1, cash=cash, is_shared=True)
        host = host_of(first_record(setup, seed, mode_state=NIGHT.mode_state))
        connections, ticket = [host.connect(0), host.connect_guest("Ben", bool(seed % 2))], ""
        for _ in range(2000):
            rng.choice(connections).send(random_request(rng, ticket))
            for update in connections[0].receive():  # This raises any error in the host.
                ticket = update.ticket if isinstance(update, m.Waiting) else ticket
        hands += host.record.standing.hand_number
    assert hands > 16  # The games went on beyond their first hands.
