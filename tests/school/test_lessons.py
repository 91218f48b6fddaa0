"""Every lesson's answers, and the facts in its explanations, against the rules and the coach."""

import random
from collections import Counter
from itertools import combinations

import pytest

from game.bots import coach
from game.odds.equity import exact_equity
from game.odds.holdings import outs
from game.poker.cards import parse_cards, rank_of, suit_of
from game.poker.ranking import strength
from game.school.drills import Point, point_of
from game.school.lessons import LESSONS
from game.school.questions import BUTTON_SEAT, Bluff, Draw, Price, SetHand, Showdown
from game.words import school
from game.words.catalogue import Words, available_languages
from tests.school import pupil

QUESTIONS = [question for lesson in LESSONS for question in lesson.questions]
NAMED = {question.name: question for question in QUESTIONS}


def each(kind):
    found = [question for question in QUESTIONS if isinstance(question, kind)]
    return pytest.mark.parametrize("question", found, ids=lambda question: question.name or None)


def as_choice(action, spot):
    """The offered choice that an action amounts to."""
    view = spot.view
    if action.kind != "raise":
        return action.kind if view.call_cost else "check"
    if action.to == view.options.all_in_to:
        return "all-in"
    if "bet-big" in spot.choices:
        return "bet-big" if action.to > view.table.total_pot / 2 else "bet-small"
    return "raise" if view.table.price else "bet"


@each(object)
def test_no_card_is_dealt_twice_and_the_answer_is_on_offer(question):
    cards = question.mine + question.board + question.theirs
    assert len(set(cards)) == len(cards)
    assert question.answer in question.choices


@each(Showdown)
def test_a_showdown_goes_as_the_equity_says(question):
    share = exact_equity([question.mine, question.theirs], question.board)[0]
    assert question.answer == {1: "mine", 0.5: "split", 0: "theirs"}[share]


def test_the_showdowns_turn_on_what_their_lessons_teach():
    points = {
        lesson.name: [point_of(each) for each in lesson.questions if isinstance(each, Showdown)]
        for lesson in LESSONS
    }
    assert points["ranks"] == [Point.KIND] * 4
    assert points["kickers"] == [Point.HIGHER, Point.KICKER, Point.SAME_FIVE]
    assert points["board"] == [Point.BOARD, Point.KIND]


@each(SetHand)
def test_a_spot_is_the_hand_that_it_shows(question):
    view = question.view
    assert (view.cards, view.table.board) == (question.mine, question.board)
    assert view.table.to_act == question.seat
    text = school.asking(Words("en"), question)
    assert ("first to act" in text) == (not view.table.history)
    if "on the button" in text:
        assert view.table.positions.button == question.seat == BUTTON_SEAT
    if "Ada" in text:
        assert len(view.table.live) == 2 or not question.board
        assert ("Ada checks" in text) == (not view.call_cost)


@each(SetHand)
def test_the_coach_and_the_rules_of_thumb_both_give_a_spots_answer(question):
    assert as_choice(coach.estimate(question.view).action, question) == question.answer
    assert as_choice(pupil.play(question.view), question) == question.answer


@pytest.mark.parametrize(
    ("name", "named"),
    [
        ("flush-draw", "2h3h4h6h7h8hThJhQh"),
        ("open-draw", "5c5d5h5sTcTdThTs"),
        ("inside-draw", "7c7d7h7s"),
    ],
)
def test_a_draws_outs_are_the_cards_that_its_explanation_names(name, named):
    question = NAMED[name]
    assert isinstance(question, Draw)
    assert question.completing == parse_cards(named)
    assert set(question.completing) <= set(outs(question.mine, question.board))
    assert abs(100 * len(question.completing) / 47 - 2 * int(question.answer)) < 1.2


@each(Price)
def test_a_price_is_worth_paying_when_the_call_wins_chips(question):
    share = exact_equity([question.mine, question.theirs], question.board)[0]
    gain = share * (question.pot + question.cost) - question.cost
    assert question.answer == ("call" if gain > 0 else "fold")
    assert share == pytest.approx(len(question.outs) / 44)


@each(Bluff)
def test_a_bluff_of_half_the_pot_must_work_one_time_in_three(question):
    assert 2 * question.bet == question.pot
    assert (question.answer == "bluff") == (question.folds / 10 > 1 / 3)
    mine = strength(question.mine + question.board)
    others = [strength(hole + question.board) for hole in combinations(question.unseen, 2)]
    assert sum(mine > other for other in others) < 0.03 * len(others)


def test_what_the_explanations_say_of_their_cards_is_true():
    threat = NAMED["three-hearts"]
    hearts = [card for card in threat.unseen if suit_of(card) == 2]
    assert threat.answer == "FLUSH"
    assert all(
        strength(threat.board + hole) > threat.my_hand.strength for hole in combinations(hearts, 2)
    )
    for name, pick in (("top-pair", max), ("good-pair", max), ("low-pair", min)):
        assert NAMED[name].my_hand.ranks == (pick(map(rank_of, NAMED[name].board)),)
    two_pair = NAMED["two-pair"]
    assert list(two_pair.my_hand.ranks) == sorted(map(rank_of, two_pair.board), reverse=True)[:2]
    pot, bet = NAMED["big-bet"].stakes
    assert pot / (pot - bet) == pytest.approx(2, abs=0.05)
    assert NAMED["short-ace"].stack == 8 * NAMED["short-ace"].view.table.stakes.big_blind
    assert len(NAMED["early-suited"].view.table.waiting) == 1 + 3


@pytest.mark.parametrize("language", available_languages())
def test_every_question_is_short_in_every_language(language):
    words = Words(language)
    for question in QUESTIONS:
        assert 2 < len(school.asking(words, question).split()) < 25
        assert 4 < len(school.explanation(words, question).split()) < 40


@pytest.mark.parametrize("lesson", LESSONS, ids=lambda lesson: lesson.name)
def test_a_retry_makes_the_same_points_and_never_refers_to_a_question_yet_to_come(lesson):
    def points(questions):
        return Counter(point_of(q) if isinstance(q, Showdown) else q.name for q in questions)

    rng = random.Random(1)
    for _ in range(5):
        again = lesson.questions_from(rng, is_retry=True)
        assert points(again) == points(lesson.questions)
        assert "The same" not in school.asking(Words("en"), again[0])


def test_each_lesson_has_a_picture_of_its_own():
    assert len({lesson.picture for lesson in LESSONS}) == len(LESSONS)


def test_a_retry_of_reading_the_board_deals_other_cards():
    lesson, rng = next(each for each in LESSONS if each.name == "board"), random.Random(1)
    for _ in range(12):
        again = {each.name: each for each in lesson.questions_from(rng, is_retry=True)}
        assert not set(again.values()) & set(lesson.questions)
        assert again["three-hearts"].answer == "FLUSH"
