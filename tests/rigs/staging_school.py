"""Plays the tutorial and the school by their keys, and stages the school's screens."""

from collections.abc import Iterator
from pathlib import Path
from typing import Any

from game.modes.tutorial import FIRST_RAISE
from game.school.drills import DRILLS
from game.school.lessons import LESSONS
from game.ui.addons.teaching import Lessons
from game.ui.commands import Command
from game.ui.school.courses import title_and_teaching
from game.ui.school.quiz import Quiz
from tests.rigs.rig import Rig


def start_tutorial(rig: Rig) -> list[str]:
    return rig.choose(rig.words("learn-title"), rig.words("title-tutorial"))


def tutorial_order(rig: Rig) -> Command:
    return next(addon for addon in rig.table.addons if isinstance(addon, Lessons)).to_press[0]


def obey_tutorial(rig: Rig, raise_to: int = FIRST_RAISE) -> None:
    """Do what the tutorial has just asked for."""
    command = tutorial_order(rig)
    then = {
        Command.RAISE: (*str(raise_to), "enter"),
        Command.ALL_IN: ("enter",),
        Command.RANKING: ("esc",),
    }
    rig.press(rig.ui.prefs.keymap.keys_for(command)[0], *then.get(command, ()))


def open_school(rig: Rig) -> None:
    rig.ui.screens.back_to_title()
    rig.choose(rig.words("learn-title"))
    rig.choose(rig.words("school-title"))


def begin(rig: Rig, name: str) -> list[str]:
    """Open a lesson or a drill at its introduction."""
    open_school(rig)
    subjects = {each.name: title_and_teaching(rig.ui.prefs, each) for each in LESSONS}
    subjects |= {each.name: title_and_teaching(rig.ui.prefs, each) for each in DRILLS}
    return rig.choose(subjects[name][0])


def answer(rig: Rig, rightly: bool = True) -> str:
    """Go to the next question, answer it with the arrows, and return the explanation."""
    quiz = rig.app.top
    assert isinstance(quiz, Quiz)
    if not quiz.is_unanswered:
        rig.press("enter")
    assert quiz.question
    right = quiz.question.choices.index(quiz.question.answer)
    chosen = right if rightly else (right + 1) % len(quiz.question.choices)
    return rig.press(("left", "up", "right")[chosen], "enter")[-1]


def school_states(home: Path, **settings: Any) -> Iterator[tuple[str, Rig]]:
    rig = Rig(home / "school", **settings)
    begin(rig, "ranks")
    yield "teaching", rig
    rig.press("enter", "left")
    yield "which hand wins", rig
    rig.press("enter")
    yield "a right answer", rig
    answer(rig, rightly=False)
    yield "a wrong answer", rig
    answer(rig)
    rig.press("enter")
    yield "lesson done", rig
    rig.press("esc")
    yield "school", rig
    begin(rig, "short")
    rig.press("enter")
    yield "what would you do", rig
    answer(rig)
    answer(rig)
    rig.press("enter")
    yield "last lesson done", rig
    begin(rig, "price")
    yield "a drill begins", rig
    for _ in range(10):
        answer(rig)
    yield "call or fold, explained", rig
    rig.press("esc")
    yield "a drill's score", rig
    open_school(rig)
    rig.choose(rig.words("school-intermediate-title"))
    yield "the intermediate course", rig
    rig.press("enter", "enter", "f")
    yield "a chart's rule", rig
    rig.ui.screens.back_to_title()
    rig.choose(rig.words("learn-title"))
    rig.choose(rig.words("glossary-title"))
    rig.press("b", "down")
    yield "glossary", rig
