"""No update gives away the deck, the seed or another seat's hidden cards."""

import random
import re
from dataclasses import replace

import pytest

from game.host.messages import ToAct, Waiting
from game.modes.registry import mode_of
from game.poker import events
from game.poker.actions import CALL, FOLD, raise_to
from game.poker.cards import stacked_deck
from game.poker.setup import Standing
from game.poker.stakes import Positions
from tests.host.tables import NIGHT, RECORD, begin, connect, guest, host_of, moments_in, play_hand
from tests.poker.test_random_play import cards_in
from tests.rigs.rig import Rig
from tests.support import random_action

_TIME = re.compile(rb"\\n(year|month|day|time) = [0-9:]+")  # A guest's hand history holds the time.


def test_each_client_is_sent_its_own_cards_and_never_the_others():
    host, rng, hidden_hands = host_of(NIGHT), random.Random(1), 0
    clients = [connect(host, 0), guest(host, "Ben"), guest(host, "")]
    begin(*clients)

    def choose(view):
        action = random_action(view.options, rng)
        return CALL if action.to > 200 else action

    for _ in range(30):
        streams = play_hand(clients, choose)
        deck, order = host.record.deck, moments_in(streams[0])[-1].after.table.order
        holes = {seat: deck[2 * at : 2 * at + 2] for at, seat in enumerate(order)}
        for client, stream in zip(clients, streams, strict=True):
            mine = {card for seat in client.info.seats for card in holes[seat]}
            public, held = set(), set()
            for update in stream:
                for moment in moments_in([update]):
                    turned = moment.of_kind(events.Showed) + moment.of_kind(events.BoardDealt)
                    public |= {card for event in turned for card in event.cards}
                    held |= cards_in(moment.after) | cards_in(moment.events)
                if isinstance(update, Waiting) and isinstance(update.wait, ToAct):
                    held |= cards_in(update.wait.view) | cards_in(update.wait.advice)
                assert held <= mine | public
            assert mine <= held
            hidden_hands += sum(not held & set(cards) for cards in holes.values())
            client.ready()
    assert hidden_hands > 60


def bytes_sent(holes, seed, river_action):
    """Play one hand with the same actions, and return what each client is sent."""
    standing = Standing(1, (500,) * 3, (None,) * 3, Positions(2, 0, 1))
    record = replace(NIGHT, seed=seed, standing=standing)
    mode = mode_of(record)
    rest = list(stacked_deck(f"{holes} 2c7d9h3s4c"))
    rest[11:] = random.Random(seed).sample(rest[11:], len(rest[11:]))
    mode.deck_for = lambda _: tuple(rest)
    mode.scripts = {2: lambda view: FOLD if len(view.table.board) == 5 else CALL}
    host = host_of(record, mode)
    clients = {"Anna": connect(host, 0), "Ben": guest(host, "Ben"), "onlooker": guest(host, "")}
    begin(*clients.values())
    play_hand(
        list(clients.values()),
        lambda view: river_action[view.seat] if len(view.table.board) == 5 else CALL,
    )
    return {
        name: [_TIME.sub(b"", data) for data in client._connection.received]
        for name, client in clients.items()
    }


@pytest.mark.parametrize("winner", [0, 1])
@pytest.mark.parametrize(
    ("name", "other_holes"),
    [("Anna", "AsAh 8c5d JsTh"), ("Ben", "8c5d KsKh JsTh"), ("onlooker", "8c5d JsTh 9s9c")],
)
def test_what_a_seat_is_sent_depends_on_no_hidden_card_and_not_on_the_seed(
    name, other_holes, winner
):
    on_the_river = (raise_to(20), FOLD) if winner == 0 else (FOLD, raise_to(20))
    first = bytes_sent("AsAh KsKh QsQh", 7, on_the_river)
    second = bytes_sent(other_holes, 8, on_the_river)
    assert len(first[name]) > 15
    assert first[name] == second[name]
    assert all(first[other] != second[other] for other in {"Anna", "Ben"} - {name})


@pytest.mark.parametrize("seats", [(0,), (0, 1), ()])
def test_all_that_a_client_is_given_is_frozen(seats):
    host = host_of(RECORD)
    connection = host.connect(*seats)
    begin(connection)
    updates = connection.receive()
    assert len({*updates, host.record}) == len(updates) + 1  # Only frozen values can be hashed.


def test_a_runs_secrets_go_only_to_its_player(home):
    rig = Rig(home, typed=True)
    rig.choose(rig.words("arcade-title"), rig.words("run-start"))
    rig.press("9")
    run = rig.record.mode_state
    sent = [connect(host_of(rig.record), *seats).info.mode_state for seats in [(0,), (), (1,)]]
    assert run.uses and [(each.uses, each.sleeve) for each in sent] == [
        (run.uses, run.sleeve),
        ((), None),
        ((), None),
    ]
