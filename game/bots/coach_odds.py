"""The odds of a person's hand, against the ranges that the coach gives their opponents."""

from dataclasses import replace
from functools import lru_cache
from statistics import fmean

from game.bots.champion import solving
from game.bots.champion.heads_up import HeadsUpHand
from game.bots.expected_value import (
    main_opponents,
    share_of_pots,
    winning_chance,
)
from game.bots.hand_reading import HandReading
from game.bots.opponent_model import with_reputation
from game.bots.style import COACH, EXPERT
from game.bots.tuning import SHIPPED
from game.odds.combos import Weights, without
from game.odds.crowd_equity import crowd_equity
from game.odds.outs import outs_against
from game.odds.pot_odds import pot_odds, pots_at_stake
from game.poker.advice import Advice, Odds
from game.poker.habits import Spot
from game.poker.view import View


def coach_view(view: View, level: str) -> View:
    """Return the view with the level's reputation, and opponents' known cards out of the deck."""
    others = (at for at in view.table.order if at != view.seat)
    gone = {card for at in others for card in view.cards_known(at)}.union(view.deck.gone)
    return replace(with_reputation(view, level), deck=replace(view.deck, gone=tuple(sorted(gone))))


@lru_cache(maxsize=4)
def coach_reading(view: View) -> HandReading:
    return HandReading.of(view, COACH, SHIPPED)


@lru_cache(maxsize=4)
def chance_of_winning(seen: View, level: str = "") -> float:
    """Return the seat's equity against the ranges that the betting suggests."""
    view = coach_view(seen, level)
    reading = coach_reading(view)
    against = opponents_to_beat(view, reading)
    if view.known_board or len(against) < 2:
        return float(share_of_pots(view, reading, SHIPPED, against)[0])
    # The bots' quick formula gives a weak hand only about half of its real chance in a crowd.
    rules, gone, pots = view.table.rules, view.deck.gone, pots_at_stake(view, against)
    chances = [
        crowd_equity(view.cards, [reading.ranges[at] for at in seats], rules, gone)
        for _, seats in pots
    ]
    return fmean(chances, [chips for chips, _ in pots])


@lru_cache(maxsize=4)
def chance_against_the_field(view: View) -> float:
    """Return the equity in the main pot. Until somebody enters, it is against every opponent."""
    reading = HandReading.of(view, EXPERT, SHIPPED)
    against = _with_big_blind(view, reading, main_opponents(view, reading))
    return float(winning_chance(view, reading, SHIPPED, against)[0])


def opponents_to_beat(view: View, reading: HandReading) -> list[int]:
    """Return the opponents whose chips are in the pot, so that equity and pot odds compare.

    Before the flop those who have yet to enter are left out, since most of them will fold.
    """
    table, against = view.table, main_opponents(view, reading)
    if reading.spot is not Spot.UNRAISED:
        return against
    are_in = [at for at in against if at in reading.involved or table.seats[at].all_in]
    return _with_big_blind(view, reading, are_in) or against


def _with_big_blind(view: View, reading: HandReading, against: list[int]) -> list[int]:
    """Add the big blind to the opponents while nobody has raised, since it can stay in for free."""
    big_blind = view.table.last_blind
    is_in_free = reading.spot is Spot.UNRAISED and big_blind in view.table.live
    if is_in_free and big_blind not in (view.seat, *against):
        return [*against, big_blind]
    return against


def opponent_ranges(seen: View, level: str, advice: Advice | None) -> dict[int, Weights]:
    """Return the range that the coach gives each opponent, by seat.

    Any ``advice`` must be for this same view. If it came from the solver, so does the range.
    """
    is_solved = advice and advice.facts.is_solved
    if is_solved and (heads_up := HeadsUpHand.of(seen)):
        other = 1 - heads_up.me
        ranges = {heads_up.start.seats[other]: solving.solved(heads_up).ranges[other]}
    else:
        ranges = coach_reading(coach_view(seen, level)).ranges
    return {seat: weights * without(seen.cards) for seat, weights in ranges.items()}


@lru_cache(maxsize=4)
def odds(seen: View, level: str = "", advice: Advice | None = None) -> Odds:
    """Return the equity, the pot odds and the outs. Any ``advice`` must be for this same view."""
    view, by_seat = coach_view(seen, level), opponent_ranges(seen, level, advice)
    against = opponents_to_beat(view, coach_reading(view))
    ranges = [by_seat[at] for at in against]
    return Odds(
        chance=advice.chance if advice else chance_of_winning(seen, level),
        price=pot_odds(view),
        rivals=len(against),
        has_side_pot=len(pots_at_stake(view, against)) > 1,
        outs=outs_against(view.cards, view.known_board, view.table.rules, ranges, view.deck.gone),
    )
