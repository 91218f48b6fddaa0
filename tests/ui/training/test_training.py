import string
from dataclasses import replace
from datetime import timedelta

import pytest

from game.histories.writing import history_path
from game.training.store import store_for
from game.ui.commands import PAD_BUTTONS, RESERVED_KEYS, Command
from game.ui.models.targets import Choose, RunCommand
from game.ui.replay.loading import open_replay
from game.ui.training.menu import TrainingMenu
from game.ui.training.mistakes import MistakeList
from game.ui.training.question import QuestionScreen
from game.words import answers
from game.words.catalogue import available_languages
from tests.rigs.camera import Camera
from tests.rigs.rig import Rig, SteppedWorker, inline_workers
from tests.rigs.staging import set_hand, shove
from tests.rigs.staging_training import (
    TODAY,
    add_made_up_weeks,
    answer,
    folds_to_any_bet,
    open_training,
    training_rig,
    write_history,
)

SLOT = "20260314-213000-000000"


def bad_call(home, **settings):
    """The player completes the small blind with seven-deuce, and calls Ada's all-in."""
    rig = Rig(home, typed=True, **settings)
    rig.ui.clock.today = lambda: TODAY
    set_hand(rig, [500, 500], "AsAh 7c2d  Qd9h4c 3s Jd", shove, slot=SLOT)
    rig.press("c", "c")
    return rig


def asked_again(home):
    rig = bad_call(home)
    rig.choose("Review this game")
    return rig, " ".join(rig.press("enter"))


def test_someone_who_ignores_it_hears_nothing_of_it(home):
    rig = bad_call(home)
    rig.press("esc")
    open_training(rig)
    rig.ui.screens.back_to_title()
    before_training = rig.said[: rig.said.index("Training: mend your mistakes. 3 of 10.")]
    assert not [line for line in before_training if "eview" in line or "mistake" in line]
    assert "Practice" not in [item.label for item in rig.app.top.page.items]


def test_a_mistake_is_asked_from_what_i_knew_before_it_is_answered(home):
    rig, question = asked_again(home)
    assert "You have seven of clubs, two of diamonds." in question and "480 to call" in question
    heard = rig.press("d", "p", "s", "e", "o", "i", "right", "end", "home", "space")
    assert "Make your choice first. K asks the coach." in heard
    assert "ace of" not in " ".join([question, *heard]) and not rig.app.top.moment.known
    assert rig.app.top.turn and rig.app.top.answer is None
    said = rig.press("f")[0]
    assert said.startswith("Yes: fold. ") and not said.startswith("Yes: fold. In big")
    assert "In big blinds of 20 chips: calling loses " in said
    assert "In the real hand the choice was to call" in said
    assert rig.press("right")[0].startswith("You call all-in")


def test_a_wrong_answer_gets_the_better_one_with_each_actions_worth(home):
    rig, _ = asked_again(home)
    assert rig.press("c")[0].startswith("There is better: fold.")
    fold, call = rig.app.top.model().answer.worths
    assert (fold.amount, fold.is_advised, call.is_chosen) == (0, True, True)
    [mistake] = rig.games.training.reviewer.store.mistakes(None, 0, 1)
    assert call.amount == pytest.approx(-mistake.cost, rel=0.05)


@pytest.mark.parametrize(("keys", "times_right"), [((), 1), (("k",), 0), (("shift+h",), 0)])
def test_only_an_unaided_answer_counts_as_right(home, keys, times_right):
    rig, _ = asked_again(home)
    rig.press(*keys, "f", "esc")
    assert rig.games.training.reviewer.store.mistakes(None, 0, 1)[0].times_right == times_right


def test_a_replay_of_my_own_hand_shows_other_cards_only_when_i_ask(home):
    rig = bad_call(home)
    open_replay(rig.ui, rig.app.jobs, history_path(rig.app.home, SLOT, 1))
    assert "ace of" not in " ".join(rig.press("right", "right", "d", "g", "o"))
    assert rig.press("shift+h") == ["Ada has ace of spades, ace of hearts."]
    assert rig.app.top.moment.known
    assert rig.press("shift+h", "d")[-1] == "You have seven of clubs, two of diamonds."


def test_the_list_is_by_cost_and_tab_goes_through_every_mistake(home):
    rig = training_rig(home, typed=True)
    open_training(rig, "review-title")
    mistakes = rig.games.training.reviewer.store.mistakes(None, 0, 99)
    assert len(mistakes) > 6 and sorted(mistakes, key=lambda each: -each.cost) == mistakes
    assert rig.press("up")[0].endswith(f"{len(mistakes)} of {len(mistakes)}.")
    rig.press("down", "enter")
    again = [
        each for at, each in enumerate(mistakes) if each.hand in [m.hand for m in mistakes[:at]]
    ]
    for mistake in [each for each in mistakes if each not in again] + again:
        assert len(rig.app.top.view.table.history) == mistake.turn
        said = rig.press("tab")
    assert said[0].startswith("That was the last one.") and isinstance(rig.app.top, MistakeList)


def test_a_days_practice_and_the_title_afterwards(home):
    rig = training_rig(home, typed=True)
    open_training(rig, "practice-title")
    for number in range(10):
        answer(rig, rightly=number > 0)
        said = rig.press("enter")
    assert isinstance(rig.app.top, TrainingMenu)
    assert said[0].startswith("9 of 10 right. To work on: ") and said[0].count("9 of 10") == 1
    assert "Training. Practice: done for today." in said[0] and "tomorrow" in said[0]
    title = rig.ui.screens.bottom
    rig.ui.screens.back_to_title()
    assert "Practice" not in [item.label for item in title.page.items]
    rig.ui.clock.today = lambda: TODAY + timedelta(7)
    title.enter()
    assert "Practice: 8 due." in rig.said[-1]  # Each of the eight hands gives one question.
    assert rig.choose("Practice")[0].startswith("Question 1 of 10.")


def test_with_no_hands_practice_deals_new_spots(home):
    rig = training_rig(home, hands=0, typed=True)
    assert open_training(rig, "practice-title")[0].startswith("Question 1 of 10, a fresh spot.")
    assert answer(rig, rightly=True)[0].startswith("Yes: ")
    assert rig.press("right") == ["The question stops here. Enter goes on."]


def test_an_import_runs_behind_the_menu_and_can_be_stopped(home, tmp_path):
    path = write_history(tmp_path / "site.phhs", 12, folds_to_any_bet)
    reading = SteppedWorker()
    rig = Rig(home, typed=True, workers=replace(inline_workers(), reading=reading))
    rig.games.training.open()
    reading.catch_up()
    for ending in ("stop", "finish", "finish"):
        rig.choose("Import hands")
        rig.app.submit_line(str(path), "")
        assert rig.said[-1].startswith("Reviewing in the background.")
        if ending == "stop":
            assert rig.press("enter") == ["Stopped. What is done is kept."]
        reading.catch_up()
        rig.wait(0.1)
    assert [line.split(" Last import")[0] for line in rig.said if line.startswith("Reviewed")] == [
        "Reviewed site.phhs: 12 new hands.",
        "Reviewed site.phhs: no new hands. You already had 12.",
    ]


def test_an_unfinished_import_is_offered_again(home, tmp_path):
    path, rig = write_history(tmp_path / "site.phhs", 3, folds_to_any_bet), Rig(home, typed=True)
    rig.games.training.reviewer.store.note_source(str(path), False, 0, 3, 1)
    assert open_training(rig, "reviewing-resume")[-1].startswith("Reviewed site.phhs: 2 new hands.")
    assert "Go on reviewing" not in [item.label for item in rig.app.top.page.items]


def test_progress_is_exported(home):
    rig = training_rig(home, typed=True)
    said = open_training(rig, "progress-title", "progress-export")
    [path] = (home / "exports").iterdir()
    assert said == [f"Saved as {path}."]
    assert path.read_text("utf-8-sig").startswith("player,week,")


def test_a_store_that_cannot_be_used_is_explained(home):
    rig = training_rig(home, hands=2, typed=True)
    (home / "training").write_text("")
    assert "Cannot write" in open_training(rig)[0]
    assert isinstance(rig.app.top, TrainingMenu)


@pytest.mark.slow
@pytest.mark.parametrize("language", available_languages())
def test_no_key_is_silent_on_any_of_its_screens(home, language):
    keys = sorted({*string.ascii_lowercase, *RESERVED_KEYS, *PAD_BUTTONS} - {"ctrl"})
    rig = training_rig(home, language=language, spoken=True)
    for opening in ("review-title", "progress-title", "question", "answer"):
        for key in keys:
            open_training(rig, opening if opening.endswith("title") else "review-title")
            if not opening.endswith("title"):
                rig.press("enter", *(["f"] if opening == "answer" else []))
                assert isinstance(rig.app.top, QuestionScreen)
            start = len(rig.log)
            rig.app.press(key)
            rig.wait(0.2)
            assert [each for each in rig.log[start:] if each.kind != "key"], (opening, key)


def test_by_mouse_the_question_makes_way_for_its_answer(home, display):
    rig = training_rig(home, hands=2, play_by="eye")
    open_training(rig)
    camera = Camera(rig, (640, 360))
    for target in (Choose(1), Choose(0), RunCommand(Command.CALL)):
        camera.portrait()
        assert target in [spot.target for spot in camera.renderer.hotspots]
        asked = rig.app.frame()[0].caption
        rig.app.click(target)
        rig.settle()
    assert asked.endswith("What would you do?") and rig.app.frame()[0].caption == ""
    camera.shoot()
    assert rig.app.top.answer.verdict in [label.text for label in camera.labels_in_view()]


def test_a_game_is_reviewed_unasked_only_once_training_has_been_used(home, monkeypatch):
    rig = Rig(home, workers=replace(inline_workers(), uses_processes=True))
    reviewer, started = rig.app.top.lobby.games.training.reviewer, []
    monkeypatch.setattr(reviewer, "start", lambda: started.append(True))
    reviewer.after_game()
    assert not started
    with reviewer.store.connected():
        pass
    reviewer.after_game()
    assert started


def test_a_question_says_my_position_when_asked(home):
    rig, _ = asked_again(home)
    assert rig.press("z") == [answers.my_position(rig.words, rig.app.top.view)]


def test_progress_quotes_no_rate_from_a_few_hands(home):
    rig = training_rig(home, typed=True)
    said = " ".join(open_training(rig, "progress-title"))
    assert "A big blind is the larger forced bet. Costly calls: " in said
    assert "per 100" not in said and rig.app.top.tabs == ("What to work on",)
    said = " ".join(rig.press("esc"))
    assert "To work on: costly calls. Play 92 more hands to see your trends." in said


def test_a_week_of_a_few_hands_has_no_rate_beside_the_weeks_that_do(home):
    add_made_up_weeks(store_for(home, ""), weeks=2, hands=150)
    rig = training_rig(home, typed=True)
    open_training(rig, "progress-title")
    values = [item.value for item in rig.app.top.page.items]
    assert "8 hands" in values and sum("per 100 hands" in value for value in values) == 2


def test_a_missing_import_is_refused_at_once(home, tmp_path):
    reading = SteppedWorker()
    rig = Rig(home, typed=True, workers=replace(inline_workers(), reading=reading))
    rig.games.training.open()
    reading.catch_up()
    rig.choose("Import hands")
    rig.app.submit_line(str(tmp_path / "nope.txt"), "")
    assert "no such file" in rig.said[-1] and not rig.games.training.reviewer.status


def test_the_first_page_of_a_review_has_each_hand_once(home):
    rig = training_rig(home, 12, typed=True)
    open_training(rig, "review-title")
    cards = rig.app.top.model().board.cards
    assert len({each.cards for each in cards}) == len(cards) == 6
