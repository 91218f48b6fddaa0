"""Teaches the keys: the tutorial's lessons, and a hint on a newcomer's first turn.

By eye there is no need to ask about the table, so each lesson is one tip that points at a button.
"""

from dataclasses import replace

from game.modes.tutorial import FIRST_RAISE
from game.narration.narrator import Line
from game.poker.events import BoardDealt, HoleCardsDealt
from game.poker.moments import Moment
from game.poker.view import View
from game.ui.commands import ACTIONS, Command
from game.ui.models.frame import Tip
from game.ui.models.table import LessonButton, TableModel
from game.ui.models.targets import RunCommand
from game.ui.table.addon import AddOn, AddOnOrder, Table
from game.ui.table.buttons import command_button
from game.ui.table.turn import Turn
from game.words.catalogue import key_name, sentences
from game.words.coaching import chance_and_price

_STAND_IN_BUTTON = "pad-a"  # This asks any question that has no button on a pad.

# For each hand and each of the player's decisions in it, these are the commands to press, in order.
# The lesson's text is lesson-HAND-DECISION-COMMAND in the catalogues.
LESSONS = {
    (1, 1): (Command.MY_CARDS, Command.CALL),
    (1, 2): (Command.BOARD, Command.MY_HAND, Command.ODDS, Command.CALL),
    (1, 3): (Command.EARLIER, Command.CALL),
    (1, 4): (Command.RANKING, Command.CALL),
    (2, 1): (Command.COACH, Command.FOLD),
    (3, 1): (Command.RAISE,),
    (3, 2): (Command.ALL_IN,),
}


def _decision(view: View) -> tuple[int, int]:
    """Return the hand's number, and the number of the player's next decision in it."""
    return view.table.hand_number, 1 + sum(each.seat == view.seat for each in view.table.history)


def _first_seen_in(moment: Moment) -> tuple[Command, ...]:
    """Return the things that this moment puts on the table, as the commands that ask about them."""
    match moment.event:
        case HoleCardsDealt():
            return (Command.MY_CARDS,)
        case BoardDealt(cards=(_, _, _)):
            return Command.BOARD, Command.POT
    return ()


class Lessons(AddOn):
    """The tutorial's lessons, which make the player press each key in turn."""

    order = AddOnOrder.MODE

    def __init__(self, table: Table) -> None:
        self.to_press: list[Command] = []  # These commands remain in the latest lesson.
        self._table, self._prefs = table, table.ui.prefs
        self._narrator = table.ui.announcer.narrator
        self._lesson_line: Line | None = None

    def introduction(self, lines: list[str]) -> list[str]:
        if self._prefs.settings.by_eye:
            return []
        pause = self._table.ui.key_or_button_for(Command.PAUSE)
        return [self._prefs.words("tutorial-welcome", pause=pause)]

    def on_moment(self, moment: Moment, was_told: bool) -> None:
        if not was_told or moment.after.table.hand_number != 1:
            return
        if self._prefs.settings.by_eye:
            for subject in _first_seen_in(moment):
                text = self._prefs.words(f"pointer-{subject.value}")
                self._table.show_tip(Tip(text, RunCommand(subject)))
        elif moment.of_kind(HoleCardsDealt):
            rules = self._prefs.words("tutorial-rules").splitlines()
            self._narrator.announce(rules, lingering=True)

    def on_turn(self, turn: Turn) -> None:
        self.to_press = list(LESSONS[_decision(turn.view)])
        self._tell_lesson()

    def on_resume(self) -> None:
        if self._table.turn:
            self._narrator.withdraw(self._lesson_line)
            self._tell_lesson()

    def _tell_lesson(self) -> None:
        self._lesson_line = self._table.show_tip(Tip(self._lesson(), RunCommand(self._due)))

    @property
    def _due(self) -> Command:
        return self.to_press[-1 if self._prefs.settings.by_eye else 0]

    def _lesson(self) -> str:
        (hand, decision), command = _decision(self._table.view), self._due
        ui = self._table.ui
        if self._prefs.settings.by_eye:
            return self._prefs.words(f"pointer-{hand}-{decision}")
        back = "pad-b" if ui.front.uses_pad else "esc"
        return self._prefs.words(
            f"lesson-{hand}-{decision}-{command.value}",
            key=ui.key_or_button_for(command, _STAND_IN_BUTTON),
            skip=ui.key_or_button_for(Command.SKIP),
            back=key_name(self._prefs.words, back),
            total=FIRST_RAISE,
        )

    def _refusal(self) -> str:
        if self._prefs.settings.by_eye:
            return self._lesson()
        return sentences([self._prefs.words("lesson-not-yet"), self._lesson()])

    @property
    def _question_due(self) -> Command | None:
        """The question that the player must ask before acting, if there is one."""
        if self._table.turn and self._due not in ACTIONS:
            return self._due
        return None

    def handle_command(self, command: Command) -> bool:
        turn = self._table.turn
        if turn is None or not (command in ACTIONS or command is self._question_due):
            return False
        turn.take_price_as_heard()
        self._narrator.withdraw(self._lesson_line)
        if command is not self._due:
            self._table.ui.announcer.refuse(self._refusal())
            return True
        if command in ACTIONS:
            return False
        del self.to_press[0]
        if command is Command.ODDS and (advice := self._table.advice):
            # The usual answer goes on to outs and draws, which the school teaches later.
            self._table.ui.announcer.say(
                chance_and_price(self._prefs.words, advice.chance, advice.price)
            )
        else:
            self._table.run(command)  # It is no longer due, so it gets its usual answer.
        # The ranking opens a page, and the next lesson waits until that closes.
        if command is not Command.RANKING:
            self._tell_lesson()
        return True

    def handle_key(self, key: str) -> bool:
        question = self._question_due
        return key == _STAND_IN_BUTTON and question is not None and self.handle_command(question)

    def amend_model(self, model: TableModel) -> TableModel:
        if (question := self._question_due) is None:
            return model
        label = self._prefs.words(f"command-{question.value}")
        return replace(
            model, controls=LessonButton(command_button(self._prefs, label, question, "raise"))
        )


HANDS_TO_LEARN_THE_KEYS = 100


class KeysHint(AddOn):
    """Names the action keys on the first turn, where they do not hold up the deal."""

    order = AddOnOrder.HINTS

    def __init__(self, table: Table) -> None:
        self._table, self._is_due = table, table.client.info.is_new

    def on_turn(self, turn: Turn) -> None:
        if self._is_due and not self._table.ui.front.uses_mouse:
            self._is_due, ui = False, self._table.ui
            keys = {
                each.name.lower(): ui.key_or_button_for(each) for each in (*ACTIONS, Command.HELP)
            }
            if hint := ui.prefs.words("table-keys", **keys):
                turn.add_line(hint)
