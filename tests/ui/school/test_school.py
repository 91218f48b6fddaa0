"""The school, played by its keys."""

import pytest

from game.school.drills import DRILLS
from game.school.lessons import LESSONS
from game.ui.commands import Command
from game.ui.models.targets import Choose, Key, RunCommand
from game.ui.school.quiz import Quiz
from game.words import glossary
from game.words.catalogue import Words, available_languages
from tests.rigs.rig import Rig
from tests.rigs.staging_school import answer, begin, open_school
from tests.support import run_game
from tests.ui.test_every_screen import new_rig, silent_keys  # noqa: F401


def asked(rig, name):
    begin(rig, name)
    rig.press("enter")
    return rig


@pytest.mark.parametrize("language", available_languages())
def test_enter_leads_through_every_lesson_to_an_easy_game_with_hints(home, language):
    rig = Rig(home, spoken=True, language=language)
    open_school(rig)
    for lesson in LESSONS:
        rig.press("enter")
        for _ in lesson.questions:
            answer(rig)
        assert rig.press("enter")[0].startswith(rig.words("school-perfect"))
    rig.press("enter")
    setup = rig.table.setup
    assert (rig.table.options.hints, rig.table.options.level, len(setup.players)) == (
        True,
        "easy",
        4,
    )
    assert not any("\n" in line for line in rig.said)


def test_each_player_has_their_own_progress_and_the_list_opens_on_the_next_lesson(home):
    rig = Rig(home, name="Anna")
    for results in ((True, False, True, True), (False,) * 4):
        begin(rig, "ranks")
        for rightly in results:
            answer(rig, rightly)
    again, other = Rig(home, name="Anna"), Rig(home, name="Ben")
    for each in (again, other):
        open_school(each)
    assert again.said[-1] == "School. Lessons done: 1 of 11. Kickers and ties. 2 of 15."
    assert again.press("up") == ["What beats what: done, 3 of 4 right. 1 of 15."]
    assert other.said[-1].endswith("What beats what. 1 of 15.")


def test_a_lesson_left_half_way_is_not_done(home):
    rig = Rig(home)
    begin(rig, "ranks")
    answer(rig)
    assert rig.press("esc") == ["School. What beats what. 1 of 15."]


def test_a_wrong_answer_is_corrected_and_sounds_different(home):
    rig, cues = Rig(home), []
    begin(rig, "ranks")
    for rightly in (True, False):
        said = answer(rig, rightly)
        cues.append([entry.text for entry in rig.log if entry.kind == "cue"][-1])
    assert said.startswith("No, Ada wins. You have three queens. Ada has a straight to the ten.")
    assert cues == ["heat/1", "pot-lost"]


def test_enter_pressed_twice_answers_nothing(home):
    rig = asked(Rig(home), "ranks")
    assert rig.press("enter")[0].startswith("Left for you")
    assert rig.app.top.is_unanswered


def test_the_tables_keys_work_as_the_player_has_set_them(home):
    rig = asked(Rig(home, keys={"my-cards": ("j",), "fold": ("u",)}), "prices")
    question = rig.said[-1]
    assert rig.press("j", "e", "2", "6", "7", "i", "p", "v") == [
        "Six of hearts, five of hearts.",
        "Board: king of hearts, ten of hearts, two of clubs, jack of spades.",
        "Five of hearts.",
        "Jack of spades.",
        "Not dealt yet.",
        "Ada: ace of spades, king of diamonds.",
        "Pot 180.",
        "20 to call.",
    ]
    assert rig.press("space") == rig.press("y", "esc")[1:] == [question]
    assert rig.press("u")[0].startswith("No, the answer is call.")


def test_my_hand_is_told_only_once_it_is_no_longer_the_question(home):
    rig = asked(Rig(home), "ranks")
    assert rig.press("g") == [rig.words("school-work-it-out")]
    answer(rig)
    assert rig.press("g") == ["Two pair, kings and nines: king, king, nine, nine, six."]


def test_a_pad_is_enough(home):
    rig = Rig(home)
    begin(rig, "ranks")
    assert "bottom button" in rig.press("pad-a")[0]
    assert rig.press("pad-down") == ["King of hearts, nine of clubs."]
    assert rig.press("pad-left", "pad-a")[-1].startswith("Right!")


def test_a_mouse_is_enough_and_a_double_click_is_one_click(home):
    rig = Rig(home)
    begin(rig, "ranks")
    quiz = rig.app.top
    for target in (Key("enter"), Choose(0)):
        assert target in [button.target for button in quiz.model().buttons]
        assert not quiz.refuses_click()
        rig.app.click(target)
        assert quiz.refuses_click()
        rig.settle()
    assert quiz.model().is_right
    assert [group.target for group in quiz.model().groups][1] == RunCommand(Command.BOARD)


@pytest.mark.parametrize("drill", DRILLS, ids=lambda drill: drill.name)
def test_a_drill_keeps_its_best_score_even_if_the_window_is_closed(home, drill):
    rig = Rig(home)
    begin(rig, drill.name)
    assert [answer(rig) for _ in range(3)][-1].endswith("Harder now.")
    rig = Rig(home)
    begin(rig, drill.name)
    answer(rig)
    answer(rig, rightly=False)
    assert rig.press("esc")[0].startswith(
        "Score 1. 1 of 2 right. Longest streak 1. Your best score is 6."
    )
    rig.press("enter")
    assert ["beats your best" in answer(rig) for _ in range(5)] == [False] * 3 + [True, False]
    assert rig.press("esc")[0].startswith("A new best: 15!")
    assert "Best 15, streak 5" in rig.press("esc")[0]


def test_the_seed_decides_a_drills_questions(home):
    first, same, other = (asked(Rig(home, seed=seed), "winner").said[-1] for seed in (1, 1, 2))
    assert first == same != other


def test_answers_can_be_typed_in_text_mode():
    typed = "\n".join(
        ["l", "", "s", "", "", "", "you", "", "Split", "", "nonsense", "you", "", "Ada", ""]
    )
    printed = run_game("--text", "--seed", 1, typed=typed + "\n").stdout
    for line in ("Right! You have two pair", "No, Ada wins.", "Type your answer", "3 of 4 right."):
        assert line in printed


def test_learn_at_the_table_has_the_glossary_and_no_way_to_another_game(home):
    rig = Rig(home)
    rig.press("enter", "esc")
    table = rig.table
    rig.choose("Learn")
    assert "School" not in [item.label for item in rig.app.top.page.items]
    assert rig.choose("Glossary")[0].startswith("Glossary.")
    rig.press("esc", "esc", "esc")
    assert rig.app.top is table and table.turn


@pytest.mark.parametrize("keys", [(), ("enter",), ("enter", "f")], ids=len)
def test_no_key_is_silent(new_rig, keys):  # noqa: F811
    def make():
        rig = new_rig("en")
        rig.choose("Learn")
        rig.press("s", "enter", "s", "enter", *keys)
        assert isinstance(rig.app.top, Quiz)
        return rig

    assert silent_keys(make) == []


def test_a_lessons_example_can_be_heard(home):
    rig = Rig(home)
    begin(rig, "kickers")
    assert [len(group.cards) for group in rig.app.top.model().groups] == [2, 5]
    assert rig.press("d")[0].startswith("You")
    assert "aces" in rig.press("g")[0].lower()


def test_a_retry_skips_the_teaching_and_deals_other_cards(home):
    rig = Rig(home)
    begin(rig, "kickers")
    for _ in range(3):
        answer(rig)
    rig.press("enter")
    said = rig.choose("This lesson again")[-1]
    assert "Who wins" in said and "kicker" not in said
    assert rig.app.top.question not in LESSONS[1].questions


def test_down_reads_the_teaching_a_line_at_a_time(home):
    rig = Rig(home)
    assert "Down reads that again" in begin(rig, "ranks")[-1]
    lines = rig.app.top.source.teaching.splitlines()
    assert rig.press("down", "down", "up") == [lines[0], lines[1], lines[0]]
    assert rig.press(*["down"] * 9)[-1] == "Press Enter."


def test_a_question_that_is_a_label_keeps_its_mark(home):
    rig = Rig(home)
    begin(rig, "winner")
    answer(rig)
    assert "Drill: which hand wins? Best 1, streak 1." in rig.press("esc", "esc")[-1]


@pytest.mark.parametrize("language", available_languages())
def test_the_terms_that_hints_explain_are_in_the_glossary(language):
    words = Words(language)
    for term in glossary.jargon(words):
        assert glossary.definition(words, term).startswith(term)


def test_a_longer_term_is_explained_instead_of_its_part():
    words, hint = Words("en"), "Call: an open-ended straight draw."
    term = glossary.new_term_in(words, hint, ())
    assert term == "Open-ended straight draw"
    assert glossary.new_term_in(words, hint, {term}) is None


def test_a_beginners_hints_explain_each_new_word_once(home):
    rig = Rig(home, seed=5)
    rig.games.start_with_hints()
    for _ in range(12):
        rig.press("c")
    heard = " ".join(rig.said)
    counts = [heard.count(glossary.definition(rig.words, t)) for t in glossary.jargon(rig.words)]
    assert max(counts) == 1 and sum(counts) > 1


def test_the_first_lesson_shows_and_says_a_hand_of_each_kind(home):
    rig = Rig(home)
    begin(rig, "ranks")
    labels = [hand.label for hand in rig.app.top.model().ranking]
    assert (labels[0], labels[-1], len(labels)) == ("High card", "Royal flush", 10)
    assert "Straight: eight of spades, seven of hearts" in rig.press("d")[0]
