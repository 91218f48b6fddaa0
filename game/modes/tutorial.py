"""The tutorial's three set hands, and how its two opponents play them."""

from dataclasses import replace

from game.bots.characters import player_for
from game.modes.mode import Mode, stacked_deck
from game.poker.actions import CALL, FOLD, Action, raise_to
from game.poker.blinds import Positions
from game.poker.events import Street
from game.poker.setup import GameRecord, Setup, Standing
from game.poker.view import Player, View

_ADA, _BRUNO = 1, 2
_STACK = 1000

_DEALS = {
    1: "Jd8c Qs7d Kh9c  Ks7h2c 4d 3s",
    2: "Th9h 7c2d AdQc  Ah8s5d Kc 3h",
    3: "AsAh 8d3c KdQd  Kc9s4h 2d Ac",
}
# By hand, street and seat. Anywhere else they check or call.
_BETS = {
    (1, Street.FLOP, _BRUNO): raise_to(40),
    (2, Street.PREFLOP, _ADA): raise_to(100),
    (2, Street.FLOP, _ADA): raise_to(120),
}
_FOLDS_TO_A_BET = {(1, Street.FLOP, _ADA), (2, Street.FLOP, _BRUNO), (3, Street.PREFLOP, _ADA)}


def tutorial_record(name: str) -> GameRecord:
    players = (Player(name), player_for("ada"), player_for("bruno"))
    standing = Standing(1, (_STACK,) * 3, (None,) * 3, Positions(0, _ADA, _BRUNO))
    return GameRecord(Setup(players, _STACK, seed=0), standing)


def tutorial(base: Mode) -> Mode:
    return replace(
        base,
        deck_for=lambda hand_number: stacked_deck(_DEALS[hand_number]),
        scripts=dict.fromkeys((_ADA, _BRUNO), _play_the_part),
        last_hand=len(_DEALS),
    )


def _play_the_part(view: View) -> Action:
    spot = (view.table.hand_number, view.table.street, view.seat)
    return FOLD if view.call_cost and spot in _FOLDS_TO_A_BET else _BETS.get(spot, CALL)
