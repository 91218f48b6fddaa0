"""The screen that asks questions: first some teaching, then each question and its answer."""

from game.narration.cues import Cue, FamilySound
from game.school.drills import DrillScore
from game.school.questions import Question, Showdown
from game.ui.commands import PAD_BUTTONS, Command
from game.ui.core.global_commands import run_anywhere
from game.ui.core.menu import Item, Menu, Page, escape_button, key_button
from game.ui.core.screen import DOUBLE_CLICK_SECONDS, Screen, Ui
from game.ui.models.pages import QuizModel
from game.ui.models.targets import Button, Choose, Reveal, RunCommand, Target, Tone
from game.ui.pages.learn import ranking_page
from game.ui.school.cards import (
    about_example,
    about_ranking,
    answer_to,
    card_groups,
    ranking_groups,
    winning_cards,
)
from game.ui.school.courses import QuestionSource, key_names
from game.words import school
from game.words.catalogue import sentences
from game.words.holdings import either

_STEPS = {"right": 1, "down": 1, "tab": 1, "left": -1, "up": -1, "shift+tab": -1}
# While no answer has the focus, each of these keys moves it to the answer at this index.
_FIRST_MOVES = {"left": 0, "up": 1, "right": -1, "down": 0, "tab": 0, "shift+tab": -1}
_FIRST_MOVES |= {"home": 0, "end": -1}
# These answers can be given at once with the table's key for that action.
_ACTION_KEYS = {
    "fold": Command.FOLD,
    "check": Command.CALL,
    "call": Command.CALL,
    "bet": Command.RAISE,
    "raise": Command.RAISE,
    "bluff": Command.RAISE,
    "all-in": Command.ALL_IN,
}
_TONES: dict[Command | None, Tone] = {
    Command.FOLD: "fold",
    Command.CALL: "call",
    Command.RAISE: "raise",
    Command.ALL_IN: "all-in",
}
# These gamepad buttons give commands. The others work as in a menu.
_PAD_QUERIES = {
    "pad-up": Command.BOARD,
    "pad-down": Command.MY_CARDS,
    "pad-lb": Command.MY_HAND,
    "pad-y": Command.OPPONENTS,
    "pad-x": Command.SKIP,
    "pad-rb": Command.RANKING,
}
_HIGHEST_NOTE = 9
_LINES_EASILY_KEPT = 3


class Quiz(Screen):
    # A double click must not answer an unread question, or skip the explanation.
    guard_seconds = DOUBLE_CLICK_SECONDS

    def __init__(self, ui: Ui, source: QuestionSource, skips_teaching: bool = False) -> None:
        super().__init__(ui)
        self.source, self.tally = source, DrillScore()
        # There is no question during the teaching.
        self.question = source.question(self.tally) if skips_teaching else None
        self._line_read = -1  # The arrows read the teaching one line at a time.
        # Nothing has the focus at first, so that pressing Enter twice does not give an answer.
        self.focus: int | None = None
        self.given: str | None = None
        self._news = ""

    @property
    def is_unanswered(self) -> bool:
        return self.question is not None and self.given is None

    def enter(self) -> None:
        words, title = self.words, self.source.title
        if not title.endswith("?"):
            title += "."
        if self.question is None:
            teaching = self.source.teaching.splitlines()
            is_hard_to_keep = (
                len(teaching) > _LINES_EASILY_KEPT and not self.ui.prefs.settings.by_eye
            )
            reread = words("school-reread") if is_hard_to_keep else ""
            self.ui.announcer.read_out(sentences([title, *teaching, reread, words("school-begin")]))
        else:
            self._say_again(self.question)

    def _say_again(self, question: Question) -> None:
        words = self.words
        if self.is_unanswered:
            lines = [school.cards_line(words, question), school.asking(words, question)]
            if self.source.explains_keys and not self.tally.asked:
                lines.append(self._how_to_answer())
        else:
            lines = [self._verdict(question), school.explanation(words, question), self._news]
            if self.source.explains_keys and self.tally.asked == 1:
                lines.append(words("school-go-on"))
        self.ui.announcer.read_out(sentences(lines))

    def _read_teaching(self, step: int) -> None:
        lines = [*self.source.teaching.splitlines(), self.words("school-begin")]
        self._line_read = max(0, min(self._line_read + step, len(lines) - 1))
        self.ui.announcer.cue(Cue.MENU_MOVE)
        self.ui.announcer.read_out(lines[self._line_read])

    def _verdict(self, question: Question) -> str:
        is_right = self.given == question.answer
        return school.verdict(self.words, question, is_right, self.tally.streak)

    def _how_to_answer(self) -> str:
        prefs, words = self.ui.prefs, self.words
        if self.ui.front.uses_pad:
            return words("school-how-pad")
        again = prefs.key_for(Command.SKIP)
        choices = self.question.choices if self.question else ()
        if self.ui.front.typed and self.question:
            labels = [school.choice_label(words, self.question, choice) for choice in choices]
            return words("school-how-typed", answers=either(words, labels), again=again)
        if choices and all(choice in _ACTION_KEYS for choice in choices):
            keys = [prefs.key_for(_ACTION_KEYS[choice]) for choice in choices]
            return words("school-how-keys", keys=words("either").join(keys), again=again)
        if isinstance(self.question, Showdown):
            return words("school-how-winner", again=again)
        return words("school-how-arrows", again=again)

    def _go_on(self) -> None:
        if (question := self.source.question(self.tally)) is None:
            self.source.end(self.tally)
            return
        self.question, self.focus, self.given = question, None, None
        self.changed_at = self.ui.clock.now
        self.ui.announcer.cue(Cue.DEAL)
        self._say_again(question)

    def _answer(self, question: Question, choice: str) -> None:
        before, is_right = self.tally, choice == question.answer
        self.given, self.tally = choice, before.after(is_right)
        self._news, self.changed_at = self.source.answered(before, self.tally), self.ui.clock.now
        # The pitch rises with the streak.
        note = FamilySound("heat", min(self.tally.streak, _HIGHEST_NOTE))
        for sound in (Cue.SMALL_TOTAL, note) if is_right else (Cue.POT_LOST,):
            self.ui.announcer.cue(sound)
        self._say_again(question)

    def _move_to(self, question: Question, index: int) -> None:
        count = len(question.choices)
        self.focus = index % count
        label = school.choice_label(self.words, question, question.choices[self.focus])
        self.ui.announcer.cue(Cue.MENU_MOVE)
        self.ui.announcer.read_out(f"{label}.")

    def press(self, key: str) -> None:
        question = self.question if self.is_unanswered else None
        if key in ("esc", "backspace"):
            self.source.end(self.tally)
        elif key == "enter" and question is None:
            self._go_on()
        elif key in _STEPS and self.question is None:
            self._read_teaching(_STEPS[key])
        elif key == "enter" and question and self.focus is not None:
            self._answer(question, question.choices[self.focus])
        elif key in _STEPS and question and self.focus is not None:
            self._move_to(question, self.focus + _STEPS[key])
        elif key in _FIRST_MOVES and question:
            self._move_to(question, _FIRST_MOVES[key])
        else:
            self._run(self.ui.prefs.keymap.command_for(key))

    def press_pad(self, button: str) -> None:
        if button in _PAD_QUERIES:
            self._run(_PAD_QUERIES[button])
        elif button == "pad-back":
            self._run(Command.HELP)
        else:
            self.press(PAD_BUTTONS[button][1])

    def _run(self, command: Command | None) -> None:
        ui, question = self.ui, self.question
        choices = question.choices if question and self.is_unanswered else ()
        keyed = [choice for choice in choices if command and _ACTION_KEYS.get(choice) is command]
        if question and keyed:
            self._answer(question, keyed[0])
        elif answer := self._about_the_cards(command):
            ui.announcer.say(answer)
        elif command is Command.SKIP:
            self.enter()
        elif command is Command.SCORE:
            ui.announcer.say(f"{self.source.status(self.tally, self.is_unanswered)}.")
        elif command is Command.RANKING:
            ui.screens.open(Menu(ui, lambda: ranking_page(ui.prefs)))
        elif command is Command.HELP:
            ui.screens.open(Menu(ui, self._help_page))
        elif not run_anywhere(ui, command):
            waiting = self.words("school-go-on" if question else "school-begin")
            ui.announcer.refuse(self._how_to_answer() if self.is_unanswered else waiting)

    def _about_the_cards(self, command: Command | None) -> str:
        if self.question:
            return answer_to(self.words, command, self.question, self.is_unanswered)
        if self.source.shows_ranking:
            return about_ranking(self.words, command)
        example = self.source.example
        return about_example(self.words, command, example) if example else ""

    def _help_page(self) -> Page:
        title, *lines = self.words("help-school", **key_names(self.ui.prefs)).splitlines()
        return Page(title, [*map(Item, lines)], look="prose")

    def submit_line(self, line: str) -> bool:
        """Accept a typed answer in text mode: its whole label, or any word that only it has."""
        question, typed = self.question, line.casefold().strip()
        # The instructions use this name for the key.
        if typed == self.ui.prefs.key_for(Command.SKIP).casefold():
            self.enter()
            return True
        if question is None or not self.is_unanswered:
            return False
        labels = {
            choice: school.choice_label(self.words, question, choice).casefold()
            for choice in question.choices
        }
        found = [choice for choice, label in labels.items() if f" {typed} " in f" {label} "]
        if len(found) == 1:
            self._answer(question, found[0])
        return len(found) == 1

    def hover(self, target: Target) -> Target | None:
        return Reveal(target.index) if isinstance(target, Choose) and self.is_unanswered else None

    def click(self, target: Target) -> None:
        question = self.question if self.is_unanswered else None
        match target:
            case RunCommand(command):
                self._run(command)
            case Reveal(index) if question and index < len(question.choices):
                if self.ui.announcer.narrator.is_idle:
                    self._move_to(question, index)
                else:  # A stray mouse movement must not interrupt the question.
                    self.focus = index
            case Choose(index) if question and index < len(question.choices):
                self._answer(question, question.choices[index])

    def model(self) -> QuizModel:
        words, source, question = self.words, self.source, self.question
        step = 2 * self.tally.asked + int(self.is_unanswered)
        head = (step, source.title, source.status(self.tally, self.is_unanswered))
        back = escape_button(words, "label-stop")
        onward = (key_button(words, words("label-next"), "enter", "call"),)
        if question is None:
            example = card_groups(words, source.example, True) if source.example else ()
            ranking = ranking_groups(words) if source.shows_ranking else ()
            return QuizModel(
                *head,
                back,
                source.teaching,
                onward,
                None,
                example,
                is_teaching=True,
                ranking=ranking,
            )
        groups = card_groups(words, question, self.is_unanswered)
        if self.is_unanswered:
            buttons = tuple(self._button(question, at) for at in range(len(question.choices)))
            return QuizModel(
                *head, back, school.asking(words, question), buttons, self.focus, groups
            )
        return QuizModel(
            *head,
            back,
            school.explanation(words, question),
            onward,
            None,
            groups,
            winning_cards(question),
            self._verdict(question),
            self.given == question.answer,
        )

    def _button(self, question: Question, index: int) -> Button:
        choice = question.choices[index]
        command = _ACTION_KEYS.get(choice)
        return Button(
            school.choice_label(self.words, question, choice),
            Choose(index),
            _TONES.get(command, "plain"),
            self.ui.prefs.key_cap(command) if command else "",
        )
