"""Which answer each query command gives, in the order that they are worth preparing."""

from collections.abc import Callable
from functools import partial

from game.poker.view import View
from game.ui.commands import SEATS, Command
from game.words import answers, opponents
from game.words.catalogue import Words

QUERIES: dict[Command, Callable[[Words, View], str]] = {
    Command.MY_CARDS: answers.my_cards,
    Command.CALL_COST: answers.call_cost,
    Command.BOARD: answers.board,
    Command.MY_HAND: answers.my_hand,
    Command.MY_CHIPS: answers.my_chips,
    Command.POT: answers.pot,
    Command.WHOSE_TURN: answers.whose_turn,
    Command.STILL_IN: answers.still_in,
    Command.ALL_CHIPS: answers.all_chips,
    Command.RAISE_LIMITS: answers.raise_limits,
    Command.BUTTON: answers.button,
    Command.POSITION: answers.my_position,
    Command.BLINDS: answers.blinds,
    **{Command(f"card-{n}"): partial(answers.one_card, number=n) for n in range(1, 8)},
    **{seat: partial(opponents.seat_from_me, steps=steps) for steps, seat in enumerate(SEATS)},
}
ASSISTANCE = (Command.ODDS, Command.COACH)  # answered only where the game allows them
# The commands whose answers would give a hand away.
PRIVATE = {Command.MY_CARDS, Command.MY_HAND, Command.CARD_1, Command.CARD_2, *ASSISTANCE}
# The commands that mean nothing to someone who is only looking on.
PERSONAL = {*PRIVATE, Command.CALL_COST, Command.RAISE_LIMITS, Command.POSITION}
