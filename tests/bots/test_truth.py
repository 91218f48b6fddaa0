"""The coach's answers agree with each other and with the table, over seeded spots of every kind.

Each check returns None where it does not apply, and otherwise whatever it found to be false.
"""

import re
from collections import Counter
from dataclasses import replace

import pytest

from game.bots import coach, coach_odds, review
from game.odds.combos import COMBOS
from game.odds.pot_odds import effective_stack
from game.odds.range_groups import group_of
from game.odds.starting_hands import STARTING_HANDS, StartingHand
from game.poker.actions import CALL, raise_to
from game.poker.events import Move, Street
from game.poker.moments import Moment
from game.school.questions import SMALL_BLIND_SEAT, SetHand
from game.ui.table import questions
from game.words import coaching
from game.words.catalogue import Words, available_languages
from tests.bots.spots import Spot, spots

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
    for advised in filter(None, [advice.action, advice.facts.also]):
        for action in same_chips(view, advised):
            decision = review.judge(view, action, spot.level)
            if decision.verdict != "right" or decision.cost:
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


def first_answer(spot):
    return questions.coach_answer(WORDS, Moment.still(spot.view), spot.advice, in_depth=False)


def kickers_named(said, family):
    """Reads back the run of hands that the advice names, and whether they are to be folded."""
    ranks = {WORDS(key, rank=rank): rank for rank in range(2, 15) for key in ("rank", "ranks")}
    verbs = ", raise|call with|go in with|go all-in with|, fold|second card:|higher pair:"
    verb, phrase = re.search(rf"({verbs}) (.*)", said).groups()
    named = [ranks[word] for word in re.findall(r"\w+", phrase.split(",")[0]) if word in ranks]
    if family[0].is_pair:
        assert "pair" in phrase
    else:
        assert named[0] == family[0].high and ("suited" in phrase) == family[0].is_suited
        named = named[1::2]
    if phrase.startswith("any"):
        return verb, [hand.low for hand in family]
    is_a_span = re.search(r"(-\w+|from \w+) to ", phrase)
    highest = family[-1].low if re.search(r" up\b", phrase) else named[1 if is_a_span else 0]
    return verb, range(named[0], highest + 1)


def names_hands_that_get_other_advice(spot):
    """Asks the coach again with each hand that it names, and with those just beyond them."""
    view = spot.view
    if not spot.advice.facts.edge or spot.advice.reason in ("value", "crowd"):
        return None
    said, family = first_answer(spot), StartingHand.of(view.cards).family
    verb, kickers = kickers_named(said, family)

    def kind_of(action):
        return "all-in" if action.to >= effective_stack(view) else action.kind

    wanted = {
        "second card:": {"all-in", "raise", "call"},
        "higher pair:": {"all-in", "raise", "call"},
        ", fold": {"fold"},
        "call with": {"call"},
        ", raise": {"raise"},
        "go all-in with": {"all-in"},
        "go in with": {kind_of(spot.advice.action)},
    }[verb]
    for hand in family:
        if kickers[0] - 1 <= hand.low <= kickers[-1] + 1:
            advice = coach.estimate(replace(view, cards=hand.cards()), spot.level)
            kind = "call" if advice.reason in ("value", "crowd") else kind_of(advice.action)
            if (kind in wanted) != (hand.low in kickers):
                return f"{said} With {hand}: {kind}"
    return ""


def misplaces_the_player(spot):
    table, seat, said = spot.view.table, spot.view.seat, first_answer(spot)
    if not spot.advice.facts.edge or spot.advice.reason in ("value", "crowd"):
        return None
    callers = sum(act.move is Move.CALL for act in table.history)
    after = table.order[(table.order.index(seat) + 1) % len(table.order)]
    facts = {
        "the button": seat == table.positions.button,
        "the small blind": seat == table.positions.small_blind,
        "the big blind": seat == table.positions.big_blind,
        "the cutoff": after == table.positions.button or table.positions.button not in table.order,
        "one caller": callers == 1,
        "callers": f"after {callers} callers" in said,
        "still to act": f"with {len(table.waiting) - 1} player" in said,
    }
    is_false = any(claim in said and not is_so for claim, is_so in facts.items())
    return said if is_false or bool(callers) != ("caller" in said) else ""


def credits_the_pot_odds_for_the_tables_choice(spot):
    facts, said = spot.advice.facts, first_answer(spot)
    if not facts.is_charted:
        return None
    is_false = ("worth a call" in said and facts.call_gain < 0) or (
        "does not win back" in said and facts.call_gain > 0
    )
    return said if is_false or "call needs" in said else ""


def goes_all_in_for_being_ahead(spot):
    if spot.advice.action.to < most_at_stake(spot.view):
        return None
    return said if "probably ahead" in (said := everything_said(spot)) else ""


def passes_over_the_call_between(spot):
    advice, said = spot.advice, first_answer(spot)
    if not advice.facts.also or CALL in (advice.action, advice.facts.also):
        return None
    loss = re.search(r"Calling loses about ([\d,]*\d)", said)
    claimed = int(loss[1].replace(",", "")) if loss else 0
    is_true = abs(claimed + min(0, advice.facts.call_gain)) <= 0.5
    return "" if "Calling" in said and is_true else said


def second_answer_is_long_or_repeats_the_odds(spot):
    moment = Moment.still(spot.view)
    for words in map(Words, available_languages()):
        said = questions.coach_answer(words, moment, spot.advice, in_depth=True)
        if not 0 < len(said.split()) <= 40:
            return said
    said = questions.coach_answer(WORDS, moment, spot.advice, in_depth=True)
    said = said.removeprefix(coaching.foresight(WORDS, spot.view)).strip()
    return said if set(said.rstrip(".").split(". ")) & set(odds_said(spot)[:-1].split(". ")) else ""


def misstates_what_an_action_is_worth(spot):
    facts = spot.advice.facts
    if facts.call_gain is None:
        return None
    said = coaching.in_depth(WORDS, spot.advice, spot.view)
    pattern = r"(\w+ing) (?:them |to )?(?:all-in |[\d,]+ )?(gains|loses|breaks) \w+ ?([\d,]*\d|)"
    worths = re.findall(pattern, said)
    for doing, way, chips in worths:
        gain = facts.call_gain if doing in ("calling", "checking") else facts.bet.gain
        gain -= facts.call_gain if "Compared with checking" in said else 0
        claimed = int(chips.replace(",", "") or 0) * (-1 if way == "loses" else 1)
        if abs(claimed - gain) > 0.5:
            return said
    if facts.bet and not facts.call_cost and "folding" in said:
        return said
    return "" if worths or "adds too little" in said else said


def misstates_the_likely_hands(spot):
    """Counts the coach's range again, hand by hand. That is slow, so one spot in four has it."""
    view, board = spot.view, spot.view.table.board
    said = questions.likely_hands(WORDS, view, spot.advice, spot.level, told=0)
    name, _, listed = said.partition(", in percent: ")
    shares = {group: int(share) for group, share in re.findall(r"(\w[\w ]*) (\d+)", listed)}
    [seat] = [at for at in view.table.live if view.table.seats[at].player.name == name]
    if sum(shares.values()) != 100:
        return said
    if sum(view.cards) % 4:
        return ""
    counted = Counter()
    weights = coach_odds.opponent_ranges(view, spot.level, spot.advice)[seat]
    for cards, weight in zip(map(tuple, COMBOS.tolist()), weights, strict=True):
        if weight and not set(cards) & {*board, *view.cards}:
            counted[WORDS("likely-group", group=group_of(cards, board))] += float(weight)
    errors = [shares.get(group, 0) - 100 * counted[group] / counted.total() for group in counted]
    return said if max(map(abs, errors)) >= 1 else ""


CHECKS = (
    names_hands_that_get_other_advice,
    misplaces_the_player,
    second_answer_is_long_or_repeats_the_odds,
    misstates_what_an_action_is_worth,
    misstates_the_likely_hands,
    advice_is_faulted,
    odds_point_the_other_way,
    speaks_of_a_street_that_is_not_to_come,
    counts_outs_that_do_not_win,
    promises_a_fold_from_a_player_who_is_all_in,
)


# These apply too seldom to be counted in every sample.
RARE_CHECKS = (
    goes_all_in_for_being_ahead,
    passes_over_the_call_between,
    credits_the_pot_odds_for_the_tables_choice,
)


def run_checks(sample):
    """Returns how often each check applied, and what each one found."""
    applied, faults = Counter(), {}
    for spot in sample:
        for check in (*CHECKS, *RARE_CHECKS):
            found = check(spot)
            applied[check.__name__] += found is not None
            if found:
                faults.setdefault(check.__name__, []).append(found)
    return applied, faults


def test_a_sample_of_the_coachs_answers_is_true():
    applied, faults = run_checks(spots(0, 200))
    assert faults == {}
    assert min(applied[check.__name__] for check in CHECKS) >= 10


@pytest.mark.slow
@pytest.mark.parametrize("seed", range(1, 13))
def test_thousands_of_the_coachs_answers_are_true(seed):
    sample = spots(seed, 500)
    applied, faults = run_checks(sample)
    assert faults == {}
    assert min(applied[check.__name__] for check in CHECKS) >= 25
    assert {spot.kind for spot in sample} == {"tournament", "cash", "arcade"}
    assert sum(spot.advice.facts.is_solved for spot in sample) >= 5
    depths = [spot.advice.facts.big_blinds for spot in sample]
    assert min(depths) < 5 and max(depths) > 100


@pytest.mark.slow
def test_those_spots_cover_every_size_of_table():
    sizes = {len(spot.view.table.order) for seed in range(1, 13) for spot in spots(seed, 500)}
    assert sizes == set(range(2, 11))


@pytest.mark.parametrize("stack", [400, 1000])
def test_the_rare_checks_hold_for_the_small_blinds_hands_against_a_raise(stack):
    """There a hand often goes all-in, or mixes a fold with a raise."""
    terms = {"seat": SMALL_BLIND_SEAT, "before": "f 45", "among": (), "best": "", "stack": stack}
    sample = [Spot(SetHand(hand.cards(), **terms).view, "", "cash") for hand in STARTING_HANDS[:91]]
    found = {check: set(map(check, sample)) - {None} for check in RARE_CHECKS}
    assert set().union(*found.values()) == {""}
    assert found[goes_all_in_for_being_ahead if stack == 400 else passes_over_the_call_between]
