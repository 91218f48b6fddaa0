"""Coming and going, sitting out, the blinds' clock and acting ahead, through messages."""

import random
from collections import Counter

import pytest

from game.bots.characters import player_for
from game.host import messages as m
from game.host.client import Client
from game.poker import events
from game.poker.actions import CALL, FOLD, raise_to
from game.poker.house_rules import HouseRules
from game.poker.record import first_record
from game.poker.setup import Options, Setup
from game.poker.stakes import CashLimits, Stakes
from game.poker.view import LEFT, Player
from game.storage.home import Home
from game.storage.mode_states import NightState
from game.storage.saves import Saves
from tests.host.tables import connect, host_of, moments_in
from tests.rigs.json_connection import JsonConnection
from tests.support import random_action

CASH = CashLimits(10, 400, 2000)


class Night:
    """A laptop at which nobody plays, and a client for each guest."""

    def __init__(self, names=("Anna", "Ben", "Cleo"), bots=(), seed=1, **terms):
        players = (*map(Player, names), *map(player_for, bots))
        setup = Setup(players, 1000, is_shared=True, **terms)
        state = NightState(("both",) * len(players), tuple(range(len(names))))
        self.now, self.heard = 0.0, {}
        self.open(first_record(setup, seed, Options("easy", False, False), state), names)

    def open(self, record, names):
        self.host = host_of(record, now=lambda: self.now)
        self.laptop, self.guests = connect(self.host), {}
        self.table = self.laptop.info.view.table
        for name in names:
            self.join(name)
        self.laptop.begin()
        self.follow()

    def join(self, name):
        self.guests[name] = client = Client(JsonConnection(self.host.connect_guest(name)))
        return client

    def follow(self):
        for name, client in {"": self.laptop, **self.guests}.items():
            updates = client.take_updates()
            self.heard.setdefault(name, []).extend(updates)
            if client is self.laptop and (moments := moments_in(updates)):
                self.table = moments[-1].after.table

    def send(self, name, request):
        self.guests[name].send(request)
        self.follow()

    def ask(self, name, what, is_on=True):
        self.send(name, m.RequestAhead(self.guests[name].info.seats[0], what, is_on))

    def step(self, choose=lambda view: FOLD):
        """Let the laptop finish telling, or else let the guest who is called on decide."""
        if not (wait := self.laptop.called):
            self.laptop.ready()
        elif isinstance(wait, m.ToBuy):
            self.client_at(wait.seat).buy(wait.seat, wait.buyable[0])
        else:
            client = self.client_at(wait.seat)
            client.act(wait.seat, choose(client.wait.view))
        self.follow()

    def client_at(self, seat):
        [client] = [each for each in self.guests.values() if each.info.seats == (seat,)]
        return client

    def next_hand(self, choose=lambda view: FOLD):
        """Play on until the next deal, and return whether there was one."""
        number = self.table.hand_number
        for _ in range(200):
            self.step(choose)
            if self.table.hand_number > number:
                return True
        return False

    def got(self, name, kind):
        return [each for each in self.heard[name] if isinstance(each, kind)]

    def happened(self, kind):
        return [e for moment in moments_in(self.heard[""]) for e in moment.of_kind(kind)]


def test_a_latecomer_watches_this_hand_and_is_dealt_into_the_next():
    night = Night(cash=CASH)
    late = night.join("Dora")
    night.send("Dora", m.SitDown(500))
    assert (late.info.seats, late.info.view.cards, late.own.place_in_queue) == ((), (), 1)
    night.next_hand()
    view = moments_in(night.heard["Dora"])[-1].after
    assert (late.info.seats, len(view.cards), view.me.bought) == ((3,), 2, 500)
    assert night.happened(events.SatDown) == [events.SatDown(3, 500, "")]
    assert late.own == m.OwnStatus()


@pytest.mark.parametrize("chips", [-1, 399, 2001])
def test_a_buy_in_outside_the_limits_is_refused(chips):
    night = Night(cash=CASH)
    late = night.join("Dora")
    night.send("Dora", m.SitDown(chips))
    assert night.got("Dora", m.Refused) and not late.own.place_in_queue


def test_at_a_full_table_the_queue_gets_the_seat_that_is_left_and_its_cards_alone():
    night = Night([f"P{at}" for at in range(10)], cash=CASH)
    for name in ("Dora", "Eve"):
        night.join(name)
        night.send(name, m.SitDown())
    night.next_hand()
    assert [night.guests[name].own.place_in_queue for name in ("Dora", "Eve")] == [1, 2]
    night.ask("P4", "leave")
    night.next_hand()
    assert (night.guests["Dora"].info.seats, night.guests["P4"].info.seats) == ((4,), ())
    assert night.guests["Eve"].own.place_in_queue == 1
    assert not moments_in(night.heard["P4"])[-1].after.cards
    assert [each.player.name for each in night.table.departed] == ["P4"]


def test_a_bot_makes_room_at_a_full_cash_table():
    night = Night([f"P{at}" for at in range(9)], bots=["ada"], cash=CASH)
    night.join("Dora")
    night.send("Dora", m.SitDown())
    night.next_hand()
    assert night.happened(events.SatDown) == [events.SatDown(9, 1000, "Ada")]


def test_a_tournament_takes_latecomers_only_during_its_re_buy_levels():
    night = Night(rebuys=1, rebuy_levels=1, hands_per_level=2)
    night.ask("Cleo", "leave")
    night.join("Dora")
    night.send("Dora", m.SitDown())
    night.next_hand()
    assert [seat.place for seat in night.table.seats] == [None, None, 4, None]
    for name in ("Eve", "Cleo"):
        night.join(name)
        night.send(name, m.SitDown())
        assert night.got(name, m.Refused) == [m.Refused("no-seat")]


def test_sitting_out_costs_nothing_and_the_deal_waits_for_two():
    night = Night(cash=CASH)
    night.ask("Ben", "sit-out")
    night.next_hand()
    chips = night.table.seats[1].stack
    for _ in range(4):
        assert night.table.seats[1].is_away and night.table.order in ((0, 2), (2, 0))
        night.next_hand()
    assert night.table.seats[1].stack == chips
    night.ask("Cleo", "sit-out")
    assert not night.next_hand() and night.laptop.status.needs_players
    night.ask("Ben", "sit-out", False)
    assert sorted(night.table.order) == [0, 1] and not night.laptop.status.needs_players
    assert night.happened(events.CameBack) == [events.CameBack(1)]


def test_a_guest_who_reconnects_in_mid_turn_has_the_same_cards_and_acts_once():
    night = Night(cash=CASH)
    night.step()
    wait, ticket = night.laptop.called, night.laptop.status.called
    old = night.client_at(wait.seat)
    old.close()
    new = night.join(old.info.guest)
    night.follow()
    assert new.wait == old.wait and new.info.view.cards == old.wait.view.cards
    for _ in range(2):
        night.send(new.info.guest, m.Act(ticket, wait.seat, CALL))
    assert len(night.table.history) == 1
    assert night.got(new.info.guest, m.Refused) == [m.Refused("wrong-moment", ticket=ticket)]


@pytest.mark.parametrize(
    ("choice", "action", "move"),
    [
        ("fold", raise_to(60), "fold"),
        ("call", raise_to(60), "call"),
        ("call", raise_to(1000), None),
        ("check", raise_to(60), None),
        ("check", CALL, "check"),
        ("fold", CALL, "check"),
    ],
)
def test_the_big_blind_acts_ahead(choice, action, move):
    night = Night(("Anna", "Ben"), cash=CASH)
    seat = night.table.positions.big_blind
    name = night.table.seats[seat].player.name
    night.send(name, m.ActAhead(seat, choice, (1, events.Street.PREFLOP)))
    assert night.guests[name].own.action_ahead == choice
    for _ in range(3):
        night.step(lambda view: action)
    assert [act.move.value for act in night.table.history[1:]] == ([move] if move else [])
    assert bool(night.got(name, m.ActAheadDropped)) == (move is None)
    other = night.table.seats[1 - seat].player.name
    assert not night.got(other, m.OwnStatus) and not night.guests[name].own.action_ahead


def test_a_top_up_on_a_full_stack_lapses_and_an_automatic_one_stands():
    night = Night(cash=CashLimits(100, 400, 1000))
    button = night.table.seats[night.table.positions.button].player.name
    night.ask(button, "top-up")
    for _ in range(3):
        night.next_hand()
    assert not night.happened(events.BoughtIn)
    for name in night.guests:
        night.ask(name, "auto-top-up")
    for _ in range(6):
        night.next_hand(lambda view: CALL)
        assert min(seat.stack + seat.bet for seat in night.table.seats) >= 750
    assert len(night.happened(events.BoughtIn)) > 1


def test_blinds_rise_by_the_time_played_which_leaves_out_pauses_and_breaks():
    levels = (Stakes(1, 2), Stakes(3, 6))
    night = Night(seconds_per_level=600, levels=levels, breaks=((1, 5),))
    night.now += 500
    night.laptop.send(m.Pause(True))
    night.now += 9000
    night.laptop.send(m.Pause(False))
    night.next_hand()
    assert (night.table.stakes, night.table.schedule.minutes_to_rise) == (levels[0], 2)
    night.now += 100
    assert not night.next_hand() and night.laptop.status.break_minutes == 5
    night.now += 300
    assert night.next_hand()
    assert (night.table.stakes, night.table.schedule.minutes_to_rise) == (levels[1], 10)
    assert [each.blinds_rose for each in night.happened(events.HandStarted)] == [False, False, True]
    night.open(night.host.record, night.guests)
    night.now += 600
    night.next_hand()
    assert night.table.stakes == Stakes(6, 12)


def test_a_long_hand_skips_no_level():
    levels = (Stakes(1, 2), Stakes(3, 6), Stakes(50, 100))
    night = Night(seconds_per_level=60, levels=levels, rebuys=1, rebuy_levels=2)
    night.now += 300
    night.next_hand()
    assert (night.table.stakes, night.table.schedule.allows_rebuys) == (levels[1], True)
    night.now += 59
    night.next_hand()
    assert night.table.stakes == levels[1]


def test_only_the_owner_ends_a_break_early():
    night = Night(hands_per_level=1, breaks=((1, 5),))
    assert not night.next_hand()
    night.send("Anna", m.EndBreak())
    assert not night.next_hand()
    night.laptop.send(m.EndBreak())
    assert night.next_hand()


def wins_by_name(moments):
    """Add up each name's winnings from the bets and the pots alone."""
    wins = Counter()
    for moment in moments:
        names = [seat.player.name for seat in moment.after.table.seats]
        for event in moment.events:
            match event:
                case events.BlindsPosted():
                    changes = [(seat, -chips) for seat, chips in event.payments]
                case events.Acted():
                    changes = [(event.seat, -event.paid)]
                case events.BetReturned():
                    changes = [(event.seat, event.amount)]
                case events.PotWon():
                    changes = event.shares
                case _:
                    changes = []
            for seat, chips in changes:
                wins[names[seat]] += chips
    return wins


def check_results(night):
    table = night.table
    if table.schedule.cash:
        results = {each.player.name: each.profit for each in (*table.seats, *table.departed)}
        assert len(results) == len(table.seats) + len(table.departed)
        assert Counter(results) == wins_by_name(moments_in(night.heard[""]))
    else:
        out = [seat.place for seat in table.seats if seat.place not in (None, 1)]
        assert all(len(table.seats) - len(out) < place <= len(table.seats) for place in out)
    assert sum(each.profit for each in (*table.seats, *table.departed)) == 0


@pytest.mark.parametrize("is_cash", [True, False])
def test_chips_and_standings_stay_right_through_comings_goings_and_restarts(home, is_cash):
    saves, seen = Saves(Home(home)), Counter()
    everyone = [f"P{at}" for at in range(13)]
    for seed in range(4):
        rng, rules = random.Random(seed), HouseRules(straddle=is_cash, run_twice=is_cash)
        terms = {"cash": CASH} if is_cash else {"rebuys": 1, "rebuy_levels": 2}
        night = Night(everyone[: 3 + 2 * seed], seed=seed, rules=rules, **terms)
        for _ in range(250):
            name, roll = rng.choice(everyone), rng.random()
            if isinstance(night.laptop.wait, m.Stopped):
                break
            if roll < 0.15:
                client = night.guests.get(name) or night.join(name)
                if client.info.seats and night.table.seats[client.info.seats[0]].place != LEFT:
                    what = rng.choice(["leave", "sit-out", "sit-out", "top-up", "auto-top-up"])
                    night.ask(name, what, rng.random() < 0.6)
                else:
                    night.send(name, m.SitDown(rng.choice([0, 400])))
            elif roll < 0.18 and night.laptop.called and night.table.total_pot:
                before = night.table, {n: each.own for n, each in night.guests.items()}
                saves.write("game", night.host.record)
                night.open(saves.read("game", pytest.fail), [*night.guests])
                assert (night.table, {n: each.own for n, each in night.guests.items()}) == before
                seen["restarts"] += 1
            else:
                night.step(lambda view, rng=rng: random_action(view.options, rng))
            if isinstance(night.laptop.wait, m.HandEnded):
                check_results(night)
        for name, updates in night.heard.items():
            views = [moment.after for moment in moments_in(updates) if moment.after.cards]
            assert all(view.me.player.name == name for view in views)
        seen.update(type(each).__name__ for each in night.happened(object))
        seen["departed"] += len(night.table.departed)
    wanted = ["SatOut", "CameBack", "RunAgain", "departed"] if is_cash else ["PlayerOut"]
    assert all(seen[each] for each in ("restarts", "SatDown", "LeftTable", *wanted)), seen


def test_a_corrected_name_keeps_its_seat_and_its_client():
    night = Night(cash=CASH)
    night.laptop.send(m.SetGuestRules(names=(("Ben", "Benno"),)))
    night.next_hand()
    assert (night.guests["Ben"].info.guest, night.guests["Ben"].info.seats) == ("Benno", (1,))
    assert night.happened(events.Renamed) == [events.Renamed(1, "Ben")]
    assert night.join("Ben").info.seats == ()
