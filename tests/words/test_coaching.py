"""Thousands of spots from real games: the coach's sentences are read back, and checked."""

import random
import re
from collections import Counter
from dataclasses import replace
from functools import cache

import pytest

from game.bots import policy
from game.bots.characters import draw_opponents
from game.bots.coach import advise, estimate
from game.bots.coach_odds import odds
from game.poker.game import Game
from game.poker.habits import Habits
from game.poker.setup import Setup
from game.words import coaching, holdings
from game.words.catalogue import Words, available_languages

WORDS = Words("en")


@cache
def spots():
    found = []
    for seed in range(10):
        players = tuple(draw_opponents(2 + seed % 5, random.Random(seed)))
        game = Game(Setup(players, 1500), watched=False, seed=seed)
        while game.standing.hand_number <= 45:
            game.start_hand()
            while not game.hand_is_over:
                view = game.view(game.hand.to_act)
                found.append((view, (estimate if len(found) % 16 else advise)(view)))
                game.act(
                    view.seat, policy.decide_in_character(view, seed, ("easy", "normal")[seed % 2])
                )
            if 1 in game.places:
                break
            game.clear_hand()
    return found


def number(pattern, text):
    found = re.search(pattern.replace("#", r"(\d+)"), text)
    return found and int(found[1])


def assert_the_numbers_argue_for_it(action, said, is_solved):
    chance, price = number("you win about # percent", said), number("call needs (?:only )?#", said)
    if price is not None and action == "fold" and chance > price:
        assert " But " in said and (number("down to about #", said) or 0) <= price
    if price is not None and action == "call" and chance < price:
        assert " But " in said and (
            price - chance <= (15 if is_solved else 8) or "price is small" in said
        )
    if "needs only" in said:
        assert action == "call" and chance >= price
    if "Make worse hands pay" in said:
        assert action == "raise" and number("# percent when called", said) >= 50
    if "probably ahead" in said:
        assert action == "raise" and chance >= 50
    if (works := number("and would work #", said)) is not None:
        assert action == "call" and works <= number("need to work #", said)
    if "Keep the pot small" in said:
        assert number("only # against", said) <= 50


def assert_the_table_is_as_said(view, said):
    table, others = view.table, [seat for seat in view.table.live if seat != view.seat]
    if (behind := number("# players? still to act", said)) is not None:
        assert behind == len(table.waiting) - 1
    if (blinds := number("only # big blinds", said)) is not None:
        most = max(table.seats[seat].stack + table.seats[seat].bet for seat in others)
        assert blinds == round(min(most, view.me.stack + view.me.bet) / table.stakes.big_blind)
    if "yet to act" in said:
        assert len(table.waiting) > 1
    if re.search("act before them|do not act last", said):
        assert table.live[-1] != view.seat
    if re.search("(Acting|act) after them", said):
        later = table.live[table.live.index(view.seat) + 1 :]
        later = [seat for seat in later if not table.seats[seat].all_in]
        has_paid = {act.seat for act in table.history if act.paid}
        assert not (later if table.board else has_paid.intersection(later))
    if re.search("next card|More bets|more bets|rounds to come|semi-bluff", said):
        assert len(table.board) < 5
    if "takes the pot at once" in said:
        assert not any(table.seats[seat].all_in for seat in others)
    for name, count, chances in re.findall(
        r"(\w+) (?:gives up easily|hates|bets freely|seldom)\D*(\d+) of (\d+)", said
    ):
        [seat] = [table.seats[at] for at in others if table.seats[at].player.name == name]
        counted = {(n, f + c + r) for f, c, r in seat.habits.counts for n in (f, r, c + r)}
        assert (int(count), int(chances)) in counted


@pytest.mark.slow
def test_every_stated_fact_is_true_and_the_numbers_argue_for_the_advice():
    reasons, reads = Counter(), 0
    for view, advice in spots():
        board, action = view.table.board, advice.action.kind
        said = coaching.advice_line(WORDS, advice, view.cards, board)
        deeper = coaching.in_depth(WORDS, advice, view)
        assert advice.facts.edge or holdings.short_name(WORDS, view.cards, board, True) in said
        assert_the_numbers_argue_for_it(action, said, advice.facts.is_solved)
        assert_the_table_is_as_said(view, said)
        assert_the_table_is_as_said(view, deeper)

        worths = {
            doing: {"gains": 1, "loses": -1}.get(way, 0) * int(chips.replace(",", "") or 0)
            for doing, way, chips in re.findall(
                r"(\w+ing)[\w -]*? (gains|loses|breaks) \w+ ?([\d,]*\d|)", deeper
            )
        }
        if worths:
            # A bet is measured against a free check, and anything else against a fold.
            advised = {"fold": [0], "call": [worths.get("calling") if view.call_cost else 0]}
            gain = advised.get(action, list(worths.values()))[0]
            assert gain >= max(0, *worths.values()) - 1, (said, deeper)
        reasons[advice.reason] += 1
        reads += advice.facts.read is not None
    assert reasons.total() > 3000 and len(reasons) >= 16 and reads > 30


@pytest.mark.slow
def test_the_odds_never_point_against_the_advice_without_saying_why():
    explained = 0
    for view, advice in spots():
        said = coaching.odds(WORDS, view, odds(view, "", advice), advice)
        chance, price = number("About # percent", said), number("price is # percent", said)
        if price and {"fold": chance > price, "call": chance < price}.get(advice.action.kind):
            [why] = re.findall(r"But [^.]*\.", said)
            line = coaching.advice_line(WORDS, advice, view.cards, view.table.board)
            assert why in line or "you win about" not in line
            explained += 1
    assert explained > 100


@pytest.mark.slow
def test_a_habit_is_given_as_the_reason_only_when_it_changed_the_advice():
    for view, advice in spots():
        if advice.facts.read:
            seats = tuple(replace(seat, habits=Habits()) for seat in view.table.seats)
            advisor = advise if advice.facts.is_solved else estimate
            among_strangers = advisor(replace(view, table=replace(view.table, seats=seats)))
            assert among_strangers.action.kind != advice.action.kind


@pytest.mark.parametrize("language", available_languages())
@pytest.mark.slow
def test_the_coach_seldom_repeats_itself(language):
    words = Words(language)
    lines = [
        coaching.advice_line(words, a, view.cards, view.table.board)
        for view, a in spots()
        if view.table.board
    ]
    assert len({re.sub(r"\d+", "", line) for line in lines}) > 250


@pytest.mark.parametrize("language", ["it", "es", "fr"])
def test_position_is_put_in_words_that_fit_a_single_opponent(language):
    words = Words(language)
    lines = [words("caveat-position"), words("hint-trap", hand="")]
    for last in (0, 1):
        lines += [
            words("tipped-by-position", last=last),
            words("deep-position", last=last),
        ]
    plural = r"\b(loro|indurli|eux|leurs?|les|autres|otros|hacen|animarlos)\b"
    assert not re.search(plural, " ".join(lines))
