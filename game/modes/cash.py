"""A cash table: a bot that goes broke makes way for a newcomer, and nobody wins or is placed."""

from game.bots.characters import draw_newcomer
from game.bots.style import LEVELS
from game.modes.mode import Finish, Mode, shuffled_decks
from game.poker.game import Game
from game.poker.setup import Trade, random_stream
from game.storage.profiles import Profile


def cash(seed: int) -> Mode:
    return Mode(shuffled_decks(seed), refill=_seat_newcomer, settle=_count_profit, top_ups=_top_ups)


def _top_ups(game: Game) -> list[Trade]:
    """A bot that is down to half of the largest buy-in fills up again, unless it is a beginner."""
    limits = game.setup.cash
    assert limits
    return [
        Trade(seat, game.buyable(seat)[-1])
        for seat, sitter in enumerate(game.sitters)
        if not (sitter.player.is_person or LEVELS[game.setup.level].muddled)
        and 0 < game.stacks[seat] < limits.most / 2
    ]


def _count_profit(profile: Profile, finish: Finish) -> Profile:
    return profile.having_done({"cash-profits": finish.profit > 0})


def _seat_newcomer(game: Game, seat: int) -> Trade:
    rng = random_stream(game.setup.seed, "newcomer", game.standing.hand_number, seat)
    seated = [sitter.player for sitter in game.sitters]
    return Trade(seat, game.buyable(seat)[-1], draw_newcomer(rng, seated, game.setup.players))
