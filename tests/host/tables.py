"""A host for two people and a bot, with clients whose messages are all serialised."""

from dataclasses import replace

from game.bots.characters import player_for
from game.host.client import Client
from game.host.host import Host
from game.host.messages import FIRST_TICKET, HandEnded, Happened, Ready, ToAct
from game.host.store import Store
from game.modes.registry import mode_of
from game.poker.record import first_record
from game.poker.setup import Setup
from game.poker.stakes import CashLimits
from game.poker.view import Player
from game.storage.mode_states import HotSeatState, NightState
from tests.rigs.json_connection import JsonConnection
from tests.rigs.rig import inline_workers

PLAYERS = (Player("Anna"), Player("Ben"), player_for("ada"))
SETUP = Setup(PLAYERS, 10**6, cash=CashLimits(5, 1, 10**6), is_shared=True)
RECORD = first_record(SETUP, 7, mode_state=HotSeatState(("both",) * 3))
NIGHT = replace(RECORD, mode_state=NightState(("both",) * 3, guests=(1,)))


def host_of(record=RECORD, mode=None, **options):
    return Host(record, mode or mode_of(record), Store(), inline_workers(), **options)


def connect(host, *seats, **options):
    return Client(JsonConnection(host.connect(*seats, **options)))


def guest(host, name, **options):
    return Client(JsonConnection(host.connect_guest(name, **options)))


def begin(*clients):
    for client in clients:
        client.send(Ready(FIRST_TICKET))


def play_hand(clients, choose):
    """Play to the end of the hand, and return each client's updates."""
    streams = [[] for _ in clients]
    while True:
        for stream, client in zip(streams, clients, strict=True):
            stream += client.take_updates()
        if isinstance(clients[0].wait, HandEnded):
            return streams
        [client] = [each for each in clients if isinstance(each.wait, ToAct) and each.wait.view]
        client.act(client.wait.seat, choose(client.wait.view))


def moments_in(updates):
    return [moment for each in updates if isinstance(each, Happened) for moment in each.moments]
