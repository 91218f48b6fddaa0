"""Helpers that play prearranged arcade hands without a screen."""

from game.arcade.charms import CHARMS
from game.arcade.referee import ArcadeReferee
from game.arcade.run import SLEEVE
from game.poker.actions import CALL, FOLD, Use, raise_to
from game.poker.cards import stacked_deck
from tests.rigs.staging_arcade import run_record

BOARD = "Kc9s4h 2d Jc"
CHECKED_DOWN = "c c  c c  c c"


def table(**run):
    return run_record(**{"name": "Me", "opponents": ("ada",), "table": 5, "score": 0, **run})


def play(mine, theirs, moves, board=BOARD, **run):
    """Play a hand. A move is f, c, a total to raise to, a charm's name, or swap0 or swap1.

    The player is on the button, and so acts last.
    """
    opponents = ("ada", "bruno", "cleo")[: len(theirs.split())]
    absent = ["3c3d", "5c5d"][len(opponents) - 1 :]
    deck = stacked_deck(" ".join([mine, theirs, *absent, board]))
    referee = ArcadeReferee(table(opponents=opponents, **run), lambda _: deck)
    referee.table_events = referee.deal()
    for move in moves.split():
        if move in CHARMS:
            referee.table_events += referee.use(Use(move))
        elif move.startswith("swap"):
            referee.table_events += referee.use(Use(SLEEVE, int(move[-1])))
        else:
            action = {"f": FOLD, "c": CALL}.get(move) or raise_to(int(move))
            referee.table_events += referee.act(referee.game.hand.to_act, action)
    return referee


def steps(referee):
    return {step.name: step.amount for step in referee.scored.tally.steps}
