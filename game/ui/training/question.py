"""A replay that stops at one decision, and asks the player to make it before giving the answer."""

from collections.abc import Callable
from dataclasses import dataclass, replace

from game.bots import review
from game.narration.cues import Cue
from game.poker.actions import Action
from game.poker.advice import Decision
from game.training.judging import leak_of
from game.training.records import Leak
from game.training.spots import Question
from game.ui.commands import ACTIONS, Command
from game.ui.core.jobs import Job, Jobs
from game.ui.core.menu import key_button, show_help
from game.ui.core.screen import Ui
from game.ui.models.table import LessonButton, TableModel
from game.ui.models.targets import Button, Key
from game.ui.models.training import ActionValue, AnswerCard
from game.ui.replay.screen import ReplayScreen
from game.ui.replay.steps import replay_of
from game.ui.table.buttons import action_buttons, command_button
from game.ui.table.turn import Turn
from game.words import coaching, training
from game.words.catalogue import capitalised, sentences
from game.words.naming import forced_bets

_Judged = tuple[Decision, dict[Action, float]]
_MOVE_KEYS = {"tab": 1, "down": 1, "shift+tab": -1, "up": -1}


@dataclass(frozen=True, slots=True)
class QuestionContext:
    """Where a question stands among others, and what to do about it."""

    heading: str
    keys: str  # This explains the keys, and is said with the first question only.
    # This is told whether the answer was right and unaided, and returns anything to add.
    answered: Callable[[bool], str]
    move: Callable[[int], None]  # This goes to the next question, or with -1 to the one before.
    leave: Callable[[], None]


class QuestionScreen(ReplayScreen):
    def __init__(self, ui: Ui, jobs: Jobs, question: Question, context: QuestionContext) -> None:
        hand = replace(replay_of(question.history, 0, ui.prefs.words), outcome=None)
        super().__init__(ui, jobs, None, hand, ui.prefs.chosen_room)
        self._question, self._context = question, context
        tables = [step[-1].after.table for step in hand.steps]
        self.step = self._decision_step = max(
            at
            for at, table in enumerate(tables)
            if table.options and len(table.history) == question.turn
        )
        self._spot = hand.steps[self.step][-1].after
        self.turn: Turn | None = None
        self._judging: Job[_Judged] | None = None
        self.answer: AnswerCard | None = None
        self._was_helped = False
        self.leak: Leak | None = None  # This is the kind of mistake that a wrong answer was.

    @property
    def last_step(self) -> int:
        """What came after the decision is kept back until it has been made again."""
        return super().last_step if self.answer else self._decision_step

    @property
    def _is_at_decision(self) -> bool:
        return self.step == self._decision_step and not self.pacer.has_more

    @property
    def _is_due(self) -> bool:
        return self._is_at_decision and not (self.turn or self._judging or self.answer)

    @property
    def awaits_player(self) -> bool:
        return super().awaits_player and not (self._judging or self._is_due)

    @property
    def awaits_worker(self) -> bool:
        return super().awaits_worker or self._judging is not None

    def enter(self) -> None:
        self._stand_at_step()
        self.ui.announcer.cue(Cue.DEAL)
        context, is_by_eye = self._context, self.ui.prefs.settings.by_eye
        lines = [f"{context.heading}.", context.keys, training.spot(self.words, self._spot)]
        self._begin_turn("" if is_by_eye else sentences(lines))
        if is_by_eye:  # The table shows the rest.
            earlier = training.earlier_streets(self.words, self._spot)
            self.ui.announcer.say(sentences([*earlier, self.words("question-ask")]))

    def resume(self) -> None:
        if self.turn:
            self.turn.say_price()
        elif self.answer and self._is_at_decision:
            self.ui.announcer.read_out(self.answer.spoken)
        elif not self._judging:
            super().resume()

    def _begin_turn(self, recap: str = "") -> None:
        self.turn = Turn(self.ui, self, self._spot, self._decide, "")
        self.turn.begin(recap)

    def _heading(self) -> str:
        return f"{self._context.heading}."

    def _tell_ending(self) -> None:
        if self.step > self._decision_step:
            super()._tell_ending()

    def _go_to_step(self, step: int, is_titled: bool = False) -> None:
        if step > self.step == self._decision_step == self.last_step:
            self._is_playing = False
            key = "question-stops-here" if self.answer else "question-choose-first"
            self.ui.announcer.refuse(self.words(key, coach=self.ui.prefs.key_for(Command.COACH)))
            return
        if self.turn:
            self.ui.announcer.narrator.end(self.turn)
            self.turn = None
        super()._go_to_step(step, is_titled)

    def update(self, seconds: float) -> None:
        if self._judging and self._judging.outcome.done():
            judged, self._judging = self._judging.outcome.result(), None
            self._give_answer(*judged)
        super().update(seconds)
        if self._is_due and self.pacer.is_ready:
            self._begin_turn()

    def _decide(self, action: Action) -> None:
        view, level = self._spot, self._hand.level

        def judge(_: object) -> _Judged:
            decision = review.judge(view, action, level)
            return decision, review.action_values(view, level, decision)

        self.turn, self._judging = None, self._jobs.start(judge)

    def _give_answer(self, decision: Decision, values: dict[Action, float]) -> None:
        words, view, advice = self.words, self._spot, decision.advice
        is_right = decision.verdict != "wrong"
        if not is_right:
            self.leak = leak_of(view.table, decision.action, advice.action)
        verdict = training.verdict(words, decision)
        reason = sentences([training.why(words, advice, view), self._as_it_was(decision)])
        news = self._context.answered(is_right and not self._was_helped)
        worths = tuple(
            ActionValue(
                capitalised(coaching.doing(words, action, advice)),
                value,
                training.signed(words, value),
                action == advice.action,
                action == decision.action,
            )
            for action, value in values.items()
        )
        figures = training.worths(words, values, advice, view.table.stakes.big_blind)
        spoken = sentences([verdict, reason, figures, news])
        unit, reason = (
            words("question-unit", free=int(not view.call_cost)),
            sentences([reason, news]),
        )
        self.answer = AnswerCard(is_right, verdict, unit, worths, reason, spoken)
        self.ui.announcer.cue(Cue.SMALL_TOTAL if is_right else Cue.CARD_TURN)
        self.ui.announcer.read_out(spoken)
        if self._context.keys and not self.ui.prefs.settings.by_eye:
            has_more = self.last_step > self._decision_step
            self.ui.announcer.say_next(words("question-then", more=int(has_more)))

    def _as_it_was(self, decision: Decision) -> str:
        mistake, played = self._question.mistake, self._question.played
        if not (mistake and played):
            return ""
        return self.words(
            "question-played",
            action=coaching.action_name(self.words, played, decision.advice),
            blinds=training.blinds(self.words, mistake.cost),
        )

    def press(self, key: str) -> None:
        if self._judging and key != "esc":
            self.ui.announcer.refuse(self.words("coach-thinking"))
        elif key in _MOVE_KEYS:
            self._context.move(_MOVE_KEYS[key])
        elif key in ("enter", "shift+enter") and self.answer:
            self._context.move(1)
        elif key in ("enter", "shift+enter"):
            self._return_to_decision()
        else:
            super().press(key)

    def _return_to_decision(self) -> None:
        """Stand at the decision, and say the spot again or, once it is given, the answer."""
        announcer = self.ui.announcer
        if self.turn:
            self.turn.say_price(training.spot(self.words, self._spot))
            return
        self.step, self._is_playing = self._decision_step, False
        announcer.narrator.silence(self)
        self._stand_at_step()
        if self.answer:
            announcer.read_out(self.answer.spoken)
        else:
            self._begin_turn(training.spot(self.words, self._spot))

    def press_pad(self, button: str) -> None:
        if self.turn and self.ui.prefs.keymap.command_for(button) in ACTIONS:
            self.press(button)
        else:
            super().press_pad(button)

    def submit_line(self, line: str) -> bool:
        if not (self.turn and (amount := self.turn.raise_in(line))):
            return False
        self.turn.raise_to_typed(amount)
        return True

    def focus_changed(self) -> None:
        if self.turn:
            self.turn.restart_guard()

    def run(self, command: Command) -> None:
        if command in ACTIONS and self.turn:
            self.turn.request(command)
        elif command in ACTIONS:
            self._return_to_decision()
        elif command is Command.PAUSE:
            self._context.leave()
        elif command is Command.HELP:
            show_help(self.ui, "help-question")
        else:
            is_hint = command is Command.COACH and self._is_at_decision
            self._was_helped |= is_hint or (command is Command.SHOW and self._has_hidden_cards)
            super().run(command)

    def model(self) -> TableModel:
        prefs, words, model = self.ui.prefs, self.words, super().model()
        top_buttons: tuple[Button, ...] = (
            # The names of the arrow keys are too long for the top bar.
            Button(words("label-step-back"), Key("left"), enabled=self.step > 0),
            Button(words("label-step-on"), Key("right"), enabled=self.step < self.last_step),
            *filter(None, [self._show_button()]),
            command_button(prefs, words("label-help"), Command.HELP),
            command_button(prefs, words("label-close"), Command.PAUSE),
        )
        status = f"{self._context.heading}   ·   {forced_bets(words, self._spot.table)}"
        model = replace(model, status=status, top_buttons=top_buttons, questions=self._questions())
        if self.turn or self._judging:
            options = self.turn.options if self.turn else None
            return replace(model, controls=action_buttons(prefs, self._spot.table, options))
        label = words("label-next-question" if self.answer else "label-to-decision")
        onward = LessonButton(key_button(words, label, "enter", "call"))
        return replace(model, controls=onward, answer=self.answer if self._is_at_decision else None)
