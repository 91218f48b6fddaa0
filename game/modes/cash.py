"""A cash table: a bot that goes broke makes way for a newcomer, and nobody wins or is placed."""

from game.bots.characters import draw_newcomer
from game.modes.mode import Mode, shuffled_decks
from game.poker.game import Game
from game.poker.setup import Trade, random_stream


def cash(seed: int) -> Mode:
    return Mode(shuffled_decks(seed), refill=_seat_newcomer, settle=lambda profile, _: profile)


def _seat_newcomer(game: Game, seat: int) -> Trade:
    rng = random_stream(game.setup.seed, "newcomer", game.standing.hand_number, seat)
    seated = [sitter.player for sitter in game.sitters]
    return Trade(seat, game.buyable(seat)[-1], draw_newcomer(rng, seated, game.setup.players))
