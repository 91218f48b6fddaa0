"""A tournament: bots take every re-buy, and each finish counts in the statistics."""

from dataclasses import replace

from game.modes.mode import Finish, Mode, shuffled_decks
from game.poker.game import Game
from game.poker.setup import Trade
from game.storage.profiles import Profile


def tournament(seed: int) -> Mode:
    return Mode(shuffled_decks(seed), refill=_rebuy, settle=_count_tournament)


def _rebuy(game: Game, seat: int) -> Trade:
    return Trade(seat, game.buyable(seat)[-1])


def _count_tournament(profile: Profile, finish: Finish) -> Profile:
    return replace(
        profile,
        tournaments=profile.tournaments + 1,
        tournaments_won=profile.tournaments_won + (finish.place == 1),
    )
