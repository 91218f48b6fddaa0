"""The coach's answers agree with each other and with the table, over seeded spots of every kind.

Each check returns None where it does not apply, and otherwise whatever it found to be false.
"""

import re
from collections import Counter

import pytest

from game.bots import review
from game.poker.actions import raise_to
from game.poker.advice import Marks
from game.poker.events import Street
from game.poker.moments import Moment
from game.ui.table import questions
from game.words import coaching
from game.words.catalogue import Words
from tests.bots.spots import spots

WORDS = Words("en")
LATER_ROUNDS = (
    r"later|next card|free card|rounds to come|still to come|more bets|bets again|next bet"
    r"|the flop|cheap flop"
)
LATER_CARDS = r"draw|\bouts?\b|so far|semi-bluff|helps|when this hand hits"


def odds_said(spot):
    return questions.odds_answer(WORDS, Moment.still(spot.view), spot.advice, spot.level)


def everything_said(spot):
    view, advice = spot.view, spot.advice
    asked = [
        questions.coach_answer(WORDS, Moment.still(view), advice, deep) for deep in (False, True)
    ]
    hint = coaching.hint(WORDS, advice, view.cards, view.table.board)
    return " ".join([*asked, hint, odds_said(spot)])


def most_at_stake(view):
    seats = view.table.seats
    others = max(seats[at].stack + seats[at].bet for at in view.table.live if at != view.seat)
    return min(others, view.me.stack + view.me.bet)


def same_chips(view, action):
    """Returns the action, with other legal raises that put exactly the same chips at stake."""
    options, most = view.options, most_at_stake(view)
    if action.kind != "raise" or action.to < most:
        return {action}
    totals = (most, most + 1, (most + options.max_raise_to) // 2, options.max_raise_to)
    return {action, *(raise_to(options.nearest_raise(total)) for total in totals)}


def advice_is_faulted(spot):
    view, advice = spot.view, spot.advice
    for advised in filter(None, [advice.action, advice.grounds.also]):
        for action in same_chips(view, advised):
            decision = review.judge(view, action, spot.level)
            if (
                decision.verdict != "right"
                or review.add_to_marks(Marks(), decision, view).big_blinds_lost
            ):
                return f"{action} is {decision.verdict}, at a cost of {decision.cost}"
    return ""


def odds_point_the_other_way(spot):
    said = odds_said(spot)
    if not (price := re.search(r"price is (\d+)", said)):
        return None
    edge = int(re.search(r"About (\d+)", said)[1]) - int(price[1])
    is_opposite = edge > 0 if spot.advice.action.kind == "fold" else edge < 0
    return said if is_opposite and " But " not in said else ""


def speaks_of_a_street_that_is_not_to_come(spot):
    view, table, said = spot.view, spot.view.table, everything_said(spot)
    call_ends_it = table.price >= most_at_stake(view)
    if not (table.street is Street.RIVER or call_ends_it):
        return None
    if not table.board:  # What two cards may make of the flop is true of an all-in too.
        said = re.sub(r"A (big|small) pair [^.]*\.", "", said)
    is_false = re.search(LATER_ROUNDS, said) or (
        table.is_board_complete and re.search(LATER_CARDS, said)
    )
    nobody_can_bet = call_ends_it or len(table.waiting) == 1
    return said if is_false or (nobody_can_bet and "tempt them" in said) else ""


def counts_outs_that_do_not_win(spot):
    """With one card to come, each out wins more than half the time that it is dealt."""
    said = odds_said(spot)
    count = re.search(r"(\d+) outs?:", said)
    if not count or len(spot.view.table.board) != 4:
        return None
    chance = int(re.search(r"About (\d+)", said)[1])
    return said if chance + 1 < 50 * int(count[1]) / 46 else ""


def promises_a_fold_from_a_player_who_is_all_in(spot):
    table = spot.view.table
    if not any(table.seats[at].all_in for at in table.live):
        return None
    said = everything_said(spot)
    return said if re.search("pot at once|may (well )?fold|scare|being raised", said) else ""


CHECKS = (
    advice_is_faulted,
    odds_point_the_other_way,
    speaks_of_a_street_that_is_not_to_come,
    counts_outs_that_do_not_win,
    promises_a_fold_from_a_player_who_is_all_in,
)


def run_checks(sample):
    """Returns how often each check applied, and what each one found."""
    applied, faults = Counter(), {}
    for spot in sample:
        for check in CHECKS:
            found = check(spot)
            applied[check.__name__] += found is not None
            if found:
                faults.setdefault(check.__name__, []).append(found)
    return applied, faults


def test_a_sample_of_the_coachs_answers_is_true():
    applied, faults = run_checks(spots(0, 200))
    assert faults == {}
    assert min(applied.values()) >= 10


@pytest.mark.slow
@pytest.mark.parametrize("seed", range(1, 13))
def test_thousands_of_the_coachs_answers_are_true(seed):
    sample = spots(seed, 500)
    applied, faults = run_checks(sample)
    assert faults == {}
    assert min(applied.values()) >= 25
    assert {spot.kind for spot in sample} == {"tournament", "cash", "arcade"}
    assert sum(spot.advice.grounds.is_solved for spot in sample) >= 5
    depths = [spot.advice.grounds.big_blinds for spot in sample]
    assert min(depths) < 5 and max(depths) > 100


@pytest.mark.slow
def test_those_spots_cover_every_size_of_table():
    sizes = {len(spot.view.table.order) for seed in range(1, 13) for spot in spots(seed, 500)}
    assert sizes == set(range(2, 11))
