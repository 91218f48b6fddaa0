from functools import partial

from game.histories.hand_file import open_hands
from game.histories.writing import history_path
from game.ui.replay import questions
from game.ui.replay.loading import open_replay
from game.ui.replay.steps import read_hand
from game.words.catalogue import Words
from tests.rigs.rig import Rig
from tests.rigs.staging import SIX, lively, set_hand


def test_a_replay_answers_o_and_k_as_the_table_did_and_adds_the_truth(home):
    rig = Rig(home, typed=True)
    set_hand(rig, [1500] * 6, SIX, lively, slot="game")
    at_the_table = rig.press("o", "k", "k")
    rig.press("f")
    open_replay(rig.ui, rig.app.jobs, history_path(rig.app.home, "game", 1))
    assert rig.press("o", "k") == ["Not dealt yet.", "Nobody has a decision at this step."]
    assert rig.press("shift+h", "right", "right", "right", "k")[-1].startswith(
        "In Dante's seat. Fold: against this raise, four-three"
    )
    while not rig.app.top.view.options:
        rig.press("right")
    odds, *advice = rig.press("o", "k", "k")
    assert advice == at_the_table[1:]
    known, _, truth = odds.partition(" With every hand face up: ")
    assert (
        known == at_the_table[0] and truth == "you 29, Ada 22, Felix 20, Cleo 18, Bruno 11 percent."
    )


def test_every_step_of_other_peoples_hands_has_an_answer(shared_hands):
    words, advised = Words("en"), 0
    for path in [*sorted((shared_hands / "sites").iterdir()), shared_hands / "tournaments.phhs"]:
        hands = open_hands(path)
        for at in range(0, hands.count, 12):
            for step in read_hand(partial(hands.hand, at), at, words).steps:
                assert questions.replay_odds(words, step[-1]).endswith(".")
                advised += "percent" in questions.replay_advice(
                    words, step[-1], in_depth=at % 24 > 0
                )
    assert advised > 50


def test_the_coach_judges_the_decision_that_i_have_just_heard(home):
    rig = Rig(home, typed=True)
    set_hand(rig, [1500] * 6, SIX, lively, slot="game")
    [advice] = rig.press("k")
    rig.press("f")
    open_replay(rig.ui, rig.app.jobs, history_path(rig.app.home, "game", 1))
    assert any(rig.press("right") == ["You fold."] for _ in range(20))
    action, _, why = advice.lower().partition(": ")
    assert rig.press("k")[0].lower() == f"there is better: {action}. {why}"
    labels = [
        each.label for each in (*rig.app.top.model().top_buttons, *rig.app.top.model().questions)
    ]
    assert {"Help", "All cards"} <= set(labels)
