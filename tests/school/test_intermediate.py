import random
from collections import Counter
from itertools import groupby

import pytest

from game.bots import review
from game.bots.preflop.charts import Chart
from game.bots.preflop.situations import BUTTON, Play
from game.odds.starting_hands import STARTING_HANDS, StartingHand
from game.poker.actions import CALL, raise_to
from game.school import intermediate, taught
from game.words import school
from game.words.catalogue import Words, available_languages
from tests.rigs.rig import Rig
from tests.rigs.staging_school import open_school

KEYS = {"fold": "f", "call": "c", "check": "c", "raise": "r", "bet": "r", "all-in": "a"}


@pytest.mark.parametrize("drill", intermediate.DRILLS, ids=lambda drill: drill.name)
def test_every_answer_comes_up_and_is_the_charts(drill):
    rng = random.Random(1)
    dealt = [drill.deal(rng, at % 4) for at in range(120)]
    answers = Counter(question.answer for question in dealt)
    assert set(answers) == set(dealt[0].choices) and max(answers.values()) < 80
    assert len({question.mine for question in dealt}) > 70
    for question in dealt:
        assert len(set(question.mine + question.board)) == len(question.mine + question.board)
        if isinstance(question, intermediate.ChartHand):
            play = Play[question.answer.upper().replace("-", "_")]
            assert question.chart.chances(StartingHand.of(question.mine))[play] > 0.9
    for words in map(Words, available_languages()):
        for question in dealt[:12]:
            assert len(school.asking(words, question).split()) < 25
            assert len(school.explanation(words, question).split()) < 30


def test_the_review_finds_no_fault_with_a_flops_answer():
    """If the solver has changed and this fails, run ``python -m tools.make_flop_drill``."""
    rng = random.Random(2)
    for question in (intermediate.deal_flop(rng, 3) for _ in range(6)):
        actions = [CALL] if question.answer == "check" else [raise_to(50), raise_to(100)]
        assert any(review.judge(question.view, each, "").verdict == "right" for each in actions)


def test_what_the_lessons_say_of_the_charts_is_true():
    assert Chart(6, 5, 100).share == pytest.approx(1 / 5, abs=0.025)
    assert Chart(6, BUTTON, 100).share == pytest.approx(2 / 5, abs=0.03)
    for seat in (5, BUTTON):
        shares = [Chart(6, seat, stack).share for stack in (10, 8, 6, 4)]
        assert shares == sorted(set(shares))


RULES = {
    "seats": taught.opening,
    "big-blind": taught.defence,
    "re-raise": taught.re_raise,
    "push": taught.push,
}


@pytest.mark.parametrize("lesson", intermediate.LESSONS, ids=lambda lesson: lesson.name)
def test_what_a_lesson_teaches_answers_all_that_it_asks(lesson):
    rng, text = random.Random(3), Words("en")(f"school-{lesson.name}").lower()
    asked = [question for _ in range(30) for question in lesson.questions_from(rng)]
    assert {question.answer for question in asked} == set(asked[0].choices)
    if lesson.name == "flop":
        assert all(taught.flop(each.mine, each.board) == each.answer for each in asked)
        return
    for chart, question in {each.chart: each for each in asked}.items():
        seat = chart.position if chart.raiser is None else chart.raiser
        assert Words("en")("chart-position", position=chart.name_of(seat)) in text
        rule = {hand: RULES[lesson.name](hand, seat == BUTTON) for hand in STARTING_HANDS}
        # The rule is true of every hand that it covers, whether or not that hand is asked.
        assert not [hand for hand in rule if rule[hand] not in (None, question.kind_of(hand))]
        for each in (each for each in asked if each.chart == chart):
            assert rule[StartingHand.of(each.mine)] == each.answer


def test_the_course_is_played_through_and_a_retried_lesson_has_new_questions(home):
    def sit():
        asked = []
        for _ in range(5):
            rig.press("enter")
            asked.append(rig.app.top.question)
            rig.press(KEYS[asked[-1].answer])
        assert rig.press("enter")[0].startswith("Full marks!")
        return asked

    rig = Rig(home, seed=1)
    open_school(rig)
    rig.choose("Intermediate course")
    for _ in intermediate.LESSONS:
        rig.press("enter")
        first = sit()
    rig.choose("This lesson again")
    assert sit() != first
    rig.press("esc")
    assert rig.app.top.page.intro == "Lessons done: 5 of 5."


def test_a_flop_is_given_with_its_suits():
    rng = random.Random(1)
    for _ in range(20):
        assert school.cards_line(Words("en"), intermediate.deal_flop(rng, 0)).count(" of ") == 5


def test_the_flop_drill_never_deals_one_kind_of_hand_three_times_running():
    rng, asked = random.Random(1), []
    [drill] = (each for each in intermediate.DRILLS if each.name == "flop")
    for _ in range(200):
        asked.append(drill.after(asked, rng, 0))
    assert max(len([*run]) for _, run in groupby(each.name for each in asked)) == 2
