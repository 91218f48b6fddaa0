"""The screen that steps through recorded hands, forwards and backwards."""

from dataclasses import dataclass, replace
from functools import partial

from game.base.messages import ProblemError
from game.histories.hand_file import HandFile
from game.narration.cues import Cue
from game.poker.advice import Advice
from game.poker.moments import Moment
from game.poker.view import View
from game.ui.commands import ACTIONS, Command
from game.ui.core.entries import number_entry
from game.ui.core.jobs import Job, Jobs
from game.ui.core.menu import key_button, show_help
from game.ui.core.screen import Ui
from game.ui.models.table import ReplayButtons, TableModel
from game.ui.models.targets import Button, Key, RunCommand
from game.ui.replay.big_pots import BigPots, hand_title
from game.ui.replay.questions import ReplayAnswerer, advice_at, decision_made, think_ahead
from game.ui.replay.steps import ReplayHand, read_hand, step_words
from game.ui.table.base_screen import BaseTableScreen
from game.ui.table.buttons import command_button
from game.ui.table.questions import ASSISTANCE, COACHED
from game.words import replaying
from game.words.catalogue import sentences

_SEEK_KEYS = {"tab": 1, "shift+tab": -1}
_LIST_KEY = "shift+enter"


@dataclass(frozen=True, slots=True)
class _PendingQuestion:
    """A question that is answered when the coach has finished thinking about its moment."""

    job: Job[object]
    command: Command
    moment: Moment


class ReplayScreen(BaseTableScreen):
    """Replays the hands of ``file``, or only ``hand`` if it comes straight from the table."""

    def __init__(
        self,
        ui: Ui,
        jobs: Jobs,
        file: HandFile | None,
        hand: ReplayHand,
        room: str = "",
    ) -> None:
        words = step_words(ui.prefs.words)
        self._answerer = ReplayAnswerer()
        super().__init__(
            ui, hand.steps[0][0].after, partial(replaying.lines, words), self._answerer
        )
        self.step, self.room = 0, room
        self.answerer.level = hand.level
        self._shows_all = False  # The player has asked for the cards that they could not see.
        self._count = file.count if file else 1
        self._big_pots = BigPots(ui, jobs, file, self._go_to_big_pot) if file else None
        self._jobs = jobs
        self._pending: _PendingQuestion | None = None
        self._file, self._hand = file, hand
        # Up and Down move on from this index, even if the hand there could not be read.
        self._index = hand.index
        self._is_playing, self._scale_told = False, 1

    @property
    def last_step(self) -> int:
        return len(self._hand.steps) - 1

    @property
    def awaits_player(self) -> bool:
        return not (self._is_playing or self.pacer.has_more or self._pending)

    @property
    def awaits_worker(self) -> bool:
        return self._pending is not None

    def enter(self) -> None:
        self._go_to_step(0)
        key = "replay-keys" if self._file else "replay-keys-one-hand"
        self.ui.announcer.say_next(self.words(key, help=self.ui.prefs.key_for(Command.HELP)))

    def _moments_of(self, step: int) -> list[Moment]:
        """Return a step's moments. The player's own hand has only the cards that they saw."""
        moments = self._hand.steps[step]
        if self._shows_all or moments[0].after.onlooker:
            return list(moments)
        return [replace(moment, known=()) for moment in moments]

    def _stand_at_step(self) -> None:
        """Show how things are at the end of the current step, without telling it."""
        last = self._moments_of(self.step)[-1]
        self.pacer.show(replace(Moment.still(last.after), known=last.known))

    @property
    def _has_hidden_cards(self) -> bool:
        """Whether the history knows cards that the player did not see when they were dealt."""
        first = self._hand.steps[0][0]
        others = (cards for seat, cards in enumerate(first.known) if seat != first.after.seat)
        return not first.after.onlooker and any(others)

    def _show_or_hide_cards(self) -> None:
        announcer = self.ui.announcer
        if not self._has_hidden_cards:
            announcer.refuse(self.words("replay-nothing-hidden"))
            return
        self._shows_all, self._is_playing = not self._shows_all, False
        self._stand_at_step()
        announcer.cue(Cue.CARD_TURN)
        if not self._shows_all:
            announcer.say(self.words("replay-hidden"))
        elif self.view.table.cards_dealt:
            seats = [at for at in self.view.table.order if at != self.view.seat]
            announcer.read_out(replaying.known_cards(self.words, self.moment, False, seats))
        else:
            announcer.say(self.words("replay-shown"))

    def _heading(self) -> str:
        if self._file:
            return self.words("replay-heading", number=self.hand_number, count=self._count)
        return self.words("replay-heading-alone", number=self.hand_number)

    def resume(self) -> None:
        self._go_to_step(self.step)

    def update(self, seconds: float) -> None:
        self._answer_pending()
        self.pacer.advance(seconds)
        if self.pacer.is_ready and self.pacer.has_more:
            self.pacer.release()
            self.pacer.tell()
        elif self.pacer.is_ready and self._is_playing:
            self._go_to_step(self.step + 1)

    def _go_to_step(self, step: int, is_titled: bool = False) -> None:
        """Show and tell a step. With ``is_titled``, even another player's hand is summed up."""
        announcer, hand = self.ui.announcer, self._hand
        self.step, self._index = max(0, min(step, self.last_step)), hand.index
        self.hand_number = hand.index + 1 if self._file else self.view.table.hand_number
        announcer.narrator.silence(self)
        if step != self.step:
            announcer.cue(Cue.REFUSAL)
        moments = self._moments_of(self.step)
        if self.step == 0:
            self.pacer.show(moments[0])
            heading = self._heading()
            if hand.outcome and (is_titled or hand.outcome.is_own):
                heading += f" {hand_title(self.words, hand.outcome)}."
            new_scale = 1 if hand.scale == self._scale_told else hand.scale
            opening = replaying.opening(self.words, heading, self.view, new_scale)
            added = self.words("replay-added", amount=hand.added) if hand.added else ""
            announcer.say(sentences([opening, added]))
            self._scale_told = hand.scale
        elif step == self.step:
            self.pacer.show(moments[0])
            self.pacer.extend(moments)
            self.pacer.release()
            self.pacer.tell()
        if self.step == self.last_step:
            self._is_playing = False
            self._tell_ending()

    def _tell_ending(self) -> None:
        announcer, hand = self.ui.announcer, self._hand
        ending = announcer.explain(hand.problem) if hand.problem else self.words("replay-end")
        offer = ""
        if self._has_hidden_cards and not self._shows_all:
            offer = self.words("replay-show-key", key=self.ui.prefs.key_for(Command.SHOW))
        announcer.narrator.tell(sentences([*map(announcer.explain, hand.notes), ending, offer]))

    def _go_to_hand(self, at: int, is_titled: bool = False) -> None:
        announcer = self.ui.announcer
        if self._file is None:
            announcer.refuse(self.words("replay-only-hand"))
            return
        if at not in range(self._count):
            announcer.refuse(self.words("replay-no-earlier" if at < 0 else "replay-no-later"))
            return
        try:
            self._hand = read_hand(partial(self._file.hand, at), at, self.words)
        except ProblemError as problem:
            self._index = at
            announcer.refuse(announcer.explain(problem.message))
        else:
            self.answerer.level, self._shows_all = self._hand.level, False
            self._go_to_step(0, is_titled)

    def _go_to_big_pot(self, at: int) -> None:
        self.ui.screens.return_to(self)
        self._go_to_hand(at, is_titled=True)

    def _jump(self, number: int) -> None:
        self.ui.screens.return_to(self)
        self._go_to_hand(number - 1)

    def press(self, key: str) -> None:
        steps = {"right": self.step + 1, "left": self.step - 1, "home": 0, "end": self.last_step}
        hands = {"down": self._index + 1, "up": self._index - 1}
        in_the_file = ("enter", _LIST_KEY, *_SEEK_KEYS)
        if key in (*steps, *hands, *in_the_file):
            self._is_playing = False
        if key in steps:
            self._go_to_step(steps[key])
        elif key in hands:
            self._go_to_hand(hands[key])
        elif key in in_the_file:
            self._look_through_file(key)
        else:
            super().press(key)

    def _look_through_file(self, key: str) -> None:
        if self._big_pots is None:
            self.ui.announcer.refuse(self.words("replay-only-hand"))
        elif key in _SEEK_KEYS:
            self._big_pots.seek(self._index, _SEEK_KEYS[key])
        elif key == _LIST_KEY:
            self._big_pots.open_list()
        else:
            title, numbers = self.words("replay-go-to"), range(1, self._count + 1)
            self.ui.screens.open(number_entry(self.ui, title, numbers, self._jump))

    @property
    def advice(self) -> Advice | None:
        return advice_at(self.moment, self._hand.level)

    def ask(self, question: Command, private_view: View | None = None) -> str:
        answer = super().ask(question, private_view)
        if question is Command.BLINDS:
            return sentences([answer, f"{self._step_label()}."])
        return answer

    def run(self, command: Command) -> None:
        ui = self.ui
        if command is Command.SKIP:
            self._play_or_stop()
        elif command is Command.PAUSE and self is ui.screens.bottom:
            ui.quit()
        elif command is Command.PAUSE:
            ui.screens.close()
        elif command is Command.HELP:
            show_help(ui, "help-replay")
        elif command is Command.SHOW:
            self._show_or_hide_cards()
        elif command in (*ACTIONS, Command.CASHIER):
            ui.announcer.refuse(self.words("replay-not-here"))
        elif command in COACHED:
            self._ask_the_coach(command)
        else:
            super().run(command)

    def _ask_the_coach(self, command: Command) -> None:
        """Start the coach thinking. If several keys come meanwhile, only the last is answered."""
        moment, self._is_playing = self.moment, False
        level, made = self._hand.level, decision_made(self._moments_of(self.step))
        self._answerer.made = made if command is Command.COACH else None
        if self._pending and (self._pending.moment, self._pending.command) == (moment, command):
            job = self._pending.job
        else:
            job = self._jobs.start(partial(think_ahead, moment, self._answerer.made, level))
        self._pending = _PendingQuestion(job, command, moment)
        self._answer_pending()

    def _answer_pending(self) -> None:
        if self._pending and self._pending.job.outcome.done():
            pending, self._pending = self._pending, None
            pending.job.outcome.result()  # This raises any error from the worker.
            if pending.moment is self.moment:
                super().run(pending.command)

    def _play_or_stop(self) -> None:
        self._is_playing = not self._is_playing
        if self._is_playing:
            self._go_to_step((self.step + 1) % (self.last_step + 1))
        else:
            self.ui.announcer.narrator.silence(self)
            self.ui.announcer.say(self.words("replay-stopped"))

    def _show_button(self) -> Button | None:
        label = self.words("label-hide-cards" if self._shows_all else "label-show-cards")
        return Button(label, RunCommand(Command.SHOW)) if self._has_hidden_cards else None

    def _questions(self) -> tuple[Button, ...]:
        prefs, words = self.ui.prefs, self.words
        return tuple(
            command_button(prefs, words(f"label-{each.value}"), each) for each in ASSISTANCE
        )

    def _step_label(self) -> str:
        return self.words("label-step", count=self.step, all=self.last_step)

    def model(self) -> TableModel:
        prefs, words = self.ui.prefs, self.words
        play = words("label-stop" if self._is_playing else "label-play")
        top_buttons = (
            # This key's name is too long for its button. The help gives it.
            Button(words("label-big-pots"), Key(_LIST_KEY), enabled=bool(self._file)),
            key_button(words, words("label-go-to"), "enter", enabled=bool(self._file)),
            command_button(prefs, play, Command.SKIP),
            command_button(prefs, words("label-help"), Command.HELP),
            command_button(prefs, words("label-close"), Command.PAUSE),
        )
        has_later_hand = self._index + 1 < self._count
        buttons = (
            key_button(words, words("label-step-back"), "left", "fold", self.step > 0),
            key_button(words, words("label-step-on"), "right", "call", self.step < self.last_step),
            key_button(words, words("label-hand-back"), "up", enabled=self._index > 0),
            key_button(words, words("label-hand-on"), "down", enabled=has_later_hand),
        )
        model = self._model_with(
            self.hand_number, self._step_label(), top_buttons, ReplayButtons(buttons)
        )
        return replace(model, questions=(*self._questions(), *filter(None, [self._show_button()])))
