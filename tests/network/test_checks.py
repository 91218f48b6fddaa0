"""The checks on a host's messages must pass every real game, and stop whatever would do harm."""

import random

import pytest
from msgspec.structs import replace

from game.host import messages
from game.host.client import Client
from game.host.host import Host
from game.host.store import Store
from game.modes.new_games import night_game
from game.modes.registry import mode_of
from game.network import wire
from game.network.checks import Checker
from game.network.guest_files import GuestFiles
from game.poker.events import RunAgain, SatDown
from game.storage.home import Home
from game.storage.profile_store import Profiles
from game.storage.settings import Settings
from tests.rigs.rig import inline_workers
from tests.support import random_action

NAMES = ["Ann", "Bo", "Zoë 🦊", "\u0639\u0644\u06cc\u200c\u0631", "Eve", "Fay", "Gus", "Hal", "Ida"]


class CheckedConnection:
    """Passes a guest's updates through the wire and the checks, which raise if they object."""

    def __init__(self, inner):
        self.send, self.close, self._inner = inner.send, inner.close, inner
        self._packer, self._unpacker, self._checker = wire.Packer(), wire.Unpacker(), Checker()
        self._checker.checked(wire.GameBegins("game"))
        self.seen = []

    def receive(self):
        updates = self._inner.receive()
        kept = messages.HandHistory | messages.FinalResult
        sent = [wire.Played("game", True, each) for each in updates if isinstance(each, kept)]
        sent += [each for each in updates if isinstance(each, wire.UpdateForGuests)]
        came = [each for text in self._packer.pack(sent) for each in self._unpacker.unpack(text)]
        assert came == sent
        self.seen += came
        return [each for each in map(self._checker.checked, came) if type(each) is not wire.Played]


def play(seed, steps):
    """Play a night at random, with guests who come, go and reconnect. Return all connections."""
    rng = random.Random(seed)
    switches = ("antes", "double", "hole_kicker", "pot_limit", "tells", "straddle", "run_twice")
    settings = Settings(
        game=("cash", "tournament")[seed % 2],
        level="easy",
        coach=seed % 4 == 0,
        odds=seed % 4 == 0,
        rebuys=rng.choice((0, 2)),
        hands_per_level=2,
        **{name: rng.random() < 0.5 for name in switches},
    )
    names = NAMES[: rng.choice((2, 3, 6))]
    record = night_game(settings, seed, (), names, rng.choice((0, 1, 2)))
    host, made = Host(record, mode_of(record, None), Store(), inline_workers()), []

    def connect(name):
        made.append(CheckedConnection(host.connect_guest(name)))
        return Client(made[-1])

    owner = Client(host.connect(is_public=True))
    guests = {name: connect(name) for name in names}
    owner.begin()
    for _ in range(steps):
        owner.take_updates()
        owner.ready()
        for client in guests.values():
            client.take_updates()
            wait = client.wait
            if isinstance(wait, messages.ToAct) and wait.view:
                client.act(wait.seat, random_action(wait.view.options, rng))
            elif isinstance(wait, messages.ToBuy) and wait.seat in client.info.seats:
                client.buy(wait.seat, rng.choice((0, wait.buyable[0], wait.buyable[-1])))
        name, luck = rng.choice(NAMES), rng.random()
        if luck < 0.2:
            if name in guests:
                guests[name].close()
            guests[name] = connect(name)
            guests[name].send(messages.SitDown())
        elif luck < 0.4 and name in guests and (seats := guests[name].info.seats):
            wish = rng.choice(("show", "top-up", "leave", "sit-out", "auto-top-up"))
            guests[name].send(messages.RequestAhead(seats[0], wish, rng.random() < 0.5))
    return made


def kinds_in(connections):
    updates = [each for connection in connections for each in connection.seen]
    moments = [m for each in updates if isinstance(each, messages.Happened) for m in each.moments]
    return {type(each) for each in updates} | {type(moment.event) for moment in moments}


def test_real_games_pass_the_checks():
    kinds = kinds_in([each for seed in range(6) for each in play(seed, steps=25)])
    assert {wire.Played, RunAgain, SatDown} <= kinds


@pytest.mark.slow
@pytest.mark.parametrize("seed", range(6, 11))
def test_long_real_games_pass_the_checks(seed):
    assert messages.Happened in kinds_in(play(seed, steps=80))


def hands_in(seed):
    played = [each.entry for each in play(seed, 25)[0].seen if isinstance(each, wire.Played)]
    return [each for each in played if isinstance(each, messages.HandHistory)]


@pytest.mark.parametrize("seed", range(4))
def test_every_real_hand_is_counted_once(home, seed):
    home.mkdir()
    sent, files = hands_in(seed), GuestFiles(Home(home), "Me")
    for each in sent * 2:
        files.add(wire.Played("20260101-120000-abcdef", True, each))
    numbers = {each.text.partition("]")[0] for each in sent}
    assert Profiles(Home(home)).find("Me", print).hands == len(numbers) > 0


@pytest.mark.parametrize(
    "spoil",
    [
        lambda text: text.replace("min_bet = ", "min_bet = -"),
        lambda text: text.replace('"p', '"p9'),
        lambda text: text.replace('"Ann"', r'"\u001b[2J"'),
        lambda text: text + "[2]\nhand = 2",
        lambda text: text + "deep = " + "[" * 5000,
        lambda text: "hand = 1",
    ],
)
def test_a_hand_that_the_rules_refuse_leaves_no_trace(home, spoil):
    home.mkdir()
    sent, files = hands_in(1)[0], GuestFiles(Home(home), "Me")
    files.add(wire.Played("../../elsewhere", True, replace(sent, text=spoil(sent.text))))
    assert list(home.rglob("*")) == []
    files.add(wire.Played("../../elsewhere", True, sent))
    assert [path.name[:7] for path in home.glob("histories/*")] == ["joined-"]
