"""The tutorial's three set hands, and how its two opponents play them.

At each of the player's decisions, the coach advises what the lesson orders.
"""

from game.bots.characters import player_for
from game.modes.mode import Mode
from game.poker.actions import CALL, FOLD, Action, raise_to
from game.poker.cards import stacked_deck
from game.poker.events import Street
from game.poker.record import GameRecord
from game.poker.setup import Options, Setup, Standing
from game.poker.stakes import Positions
from game.poker.view import Player, View
from game.storage.mode_states import TutorialState
from game.storage.profiles import Profile

_ADA, _BRUNO = 1, 2
_STACK = 500  # This is short enough for a re-raise to be worth an all-in.
FIRST_RAISE = 40  # The lesson asks for this raise with the aces.

_DEALS = {
    1: "Jd8c Kh9c 7d4s  Qs9h2c Ad 3s",
    2: "7c2d Tc4h AdQc  Ah8s5d Kc 3h",
    3: "8d3c KdQd AsAh  Kc9s4h 2d Ac",
}
# These are the totals to bet, by hand, street and seat. Anywhere else they check or call.
_BETS = {
    (1, Street.PREFLOP, _BRUNO): 50,
    (1, Street.FLOP, _BRUNO): 50,
    (2, Street.PREFLOP, _BRUNO): 120,
}
_FOLDS = {(1, Street.PREFLOP, _ADA), (2, Street.PREFLOP, _ADA), (3, Street.PREFLOP, _ADA)}
_RE_RAISE = (3, Street.PREFLOP, _BRUNO)  # Its size depends on the player's raise.


def tutorial_record(name: str) -> GameRecord:
    players = (Player(name), player_for("ada"), player_for("bruno"))
    standing = Standing(1, (_STACK,) * 3, (None,) * 3, Positions(_ADA, _BRUNO, 0))
    return GameRecord(Setup(players, _STACK), Options(), TutorialState(), 0, standing)


class TutorialMode(Mode):
    last_hand = len(_DEALS)
    coach_solves = False  # A lesson teaches one play, where the solver may mix two.

    def __init__(self, record: GameRecord, memories: Profile | None = None) -> None:
        super().__init__(record, memories)
        self.deck_for = lambda hand_number: stacked_deck(_DEALS[hand_number])
        self.scripts = dict.fromkeys((_ADA, _BRUNO), _scripted_action)


def _scripted_action(view: View) -> Action:
    spot = (view.table.hand_number, view.table.street, view.seat)
    total = 4 * view.table.price if spot == _RE_RAISE else _BETS.get(spot)
    if total and view.options and view.options.can_raise:
        return raise_to(view.options.nearest_raise(total))
    return FOLD if spot in _FOLDS else CALL
