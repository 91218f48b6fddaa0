"""The interface through which screens speak, play cues, refuse keys and report problems."""

from collections.abc import Callable

from game.base.clock import Clock
from game.base.messages import Message
from game.base.plain_text import one_line
from game.narration.cues import Cue, Sound
from game.narration.devices import FrontEnd, Listener, LogKind
from game.narration.narrator import Line, Narrator


class Announcer:
    def __init__(
        self, front: FrontEnd, listener: Listener, clock: Clock, log: Callable[[LogKind, str], None]
    ) -> None:
        self.narrator = Narrator(front.voice, log, clock, lambda: listener.settings.by_eye)
        self._front, self._listener, self._log = front, listener, log
        self._reported: set[str] = set()

    def say(self, text: str) -> None:
        self.narrator.answer(text)

    def read_out(self, text: str) -> None:
        """Say what the screen already shows. By eye, that is said for a key but not for a mouse."""
        if self._listener.settings.by_eye and self._front.uses_mouse:
            self.narrator.end_answers()
            self.narrator.caption = ""
        else:
            self.narrator.answer(text, is_drawn=True)

    def say_next(self, text: str) -> None:
        self.narrator.answer_next(text)

    def say_progress(self, text: str) -> None:
        """Report on long work. This never interrupts, since a later report will do as well."""
        if self._front.show_progress:
            self._front.show_progress(text)
        elif self.narrator.is_idle:
            self.say(text)

    def cue(self, cue: Sound, pan: float = 0.0) -> None:
        self._log("cue", cue.value)
        self._front.sounds.play(cue.value, pan)

    def answer_with_cue(self, cue: Sound, pan: float = 0.0) -> None:
        """Play a cue as the answer to a key, cutting off any earlier answer."""
        self.narrator.end_answers()
        self.cue(cue, pan)

    def refuse(self, text: str) -> None:
        self.cue(Cue.REFUSAL)
        self.say(text)

    def explain(self, message: Message) -> str:
        return one_line(self._listener.words.say(message))

    def refuse_because(self, problem: Message) -> None:
        """Refuse with a reason that is still spoken if the screen closes."""
        self.answer_with_cue(Cue.REFUSAL)
        self.narrator.notify(self.explain(problem))

    def report(self, problem: Message) -> Line | None:
        """Report a problem once, however often it recurs."""
        text = self.explain(problem)
        if text in self._reported:
            return None
        self._reported.add(text)
        self._front.warn(text)
        return self.narrator.notify(text)

    def forget_problems(self) -> None:
        """Allow problems that were already reported to be reported again."""
        self._reported.clear()


_FIRST_AFTER, _THEN_EVERY = 1.0, 3.0  # seconds


class ProgressReminder:
    """A timer that says when the progress of long work should next be spoken."""

    def __init__(self, clock: Clock) -> None:
        self._clock = clock
        self._due_at = clock.wall() + _FIRST_AFTER

    def take_if_due(self) -> bool:
        now = self._clock.wall()
        if now < self._due_at:
            return False
        self._due_at = now + _THEN_EVERY
        return True
