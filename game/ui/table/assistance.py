"""The odds and the coach, where the game allows them."""

from game.bots import coach
from game.odds.outs import outs
from game.poker.decision import Advice
from game.poker.moments import Moment
from game.poker.setup import Setup
from game.words import coaching
from game.words.catalogue import Words
from game.words.naming import percent


def odds(words: Words, moment: Moment, setup: Setup) -> str:
    view = moment.after
    if not setup.odds:
        return words("odds-off")
    if not view.cards:
        return words("answer-not-dealt")
    if not view.me.live:
        return words("answer-not-in-hand")
    if moment.chances:
        return words("odds-exact", percent=percent(dict(moment.chances)[view.seat]))
    if len(view.table.live) < 2 or view.table.shown or not view.table.total_pot:
        return words("odds-decided")
    improving = len(outs(view.cards, view.table.board, view.table.rules))
    chance, price = coach.chance_of_winning(view), coach.price_of_calling(view)
    return coaching.odds(words, view, chance, improving, price)


def advice(words: Words, moment: Moment, setup: Setup, given: Advice | None) -> str:
    """``given`` is the advice for the player's next decision, which may not have been told yet."""
    if not setup.coach:
        return words("coach-off")
    if not (moment.after.options and given):
        return words("coach-later")
    return coaching.advice_line(words, given)
