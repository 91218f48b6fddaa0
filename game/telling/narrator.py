"""Decides what the voice says next: answers interrupt, events queue, and no event is lost."""

from collections import deque
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from enum import Enum, auto

from game.telling.ports import Persona, Voice, VoiceState

HISTORY_LENGTH = 1000
_READING_SECONDS_PER_WORD = 0.25


class _Kind(Enum):
    ANSWER = auto()  # forgotten if cut off
    NOTICE = auto()  # said again if cut off, on any screen
    EVENT = auto()  # said again if cut off, at the table
    PROMPT = auto()  # like an event, until the player shows that they have heard it


@dataclass(slots=True)
class _Line:
    text: str
    kind: _Kind
    on_start: Callable[[], None] | None = None
    lingers: bool = False  # with no voice to time it, it stays long enough to be read
    persona: Persona | None = None
    secret: bool = False  # it leaves no trace: no caption, no repeat, no history
    started: bool = False


class Narrator:
    def __init__(
        self, voice: Voice, log: Callable[[str, str], None], clock: Callable[[], float]
    ) -> None:
        self.history: deque[str] = deque(maxlen=HISTORY_LENGTH)
        self.lines_remembered = 0
        self.last_line = self.caption = ""
        self.holding_events = False
        self._voice, self._log, self._clock = voice, log, clock
        self._begun_at = self._read_by = -1.0
        self._events: deque[_Line] = deque()
        self._asides: deque[_Line] = deque()
        self._current: _Line | None = None
        self._sounding = False
        self._cursor: int | None = None

    @property
    def is_speaking(self) -> bool:
        return self._current is not None and self._sounding

    @property
    def is_preparing(self) -> bool:
        return self._current is not None and not self._sounding

    @property
    def is_idle(self) -> bool:
        return not (self._current or self._asides or (self._events and not self.holding_events))

    def announce(self, texts: Iterable[str], lingering: bool = False) -> None:
        self._events.extend(_Line(text, _Kind.EVENT, lingers=lingering) for text in texts)
        self.update()

    def quote(self, text: str, persona: Persona) -> None:
        self._events.append(_Line(text, _Kind.EVENT, persona=persona))
        self.update()

    def prompt(self, text: str, on_start: Callable[[], None]) -> None:
        self._events.append(_Line(text, _Kind.PROMPT, on_start))
        self.update()

    def notify(self, text: str) -> None:
        self._asides.append(_Line(text, _Kind.NOTICE, lingers=True))
        self.update()

    def answer(self, text: str, on_start: Callable[[], None] | None = None) -> None:
        self._interrupt_with(_Line(text, _Kind.ANSWER, on_start))

    def confide(self, text: str, persona: Persona | None) -> None:
        self._interrupt_with(_Line(text, _Kind.ANSWER, persona=persona, secret=True))

    def _interrupt_with(self, answer: _Line) -> None:
        self._put_back_current()
        self._asides = deque(line for line in self._asides if line.kind is _Kind.NOTICE)
        self._begin(answer, interrupt=True)
        self.update()

    def answer_next(self, text: str) -> None:
        """An answer that waits for the line in progress."""
        self._asides.append(_Line(text, _Kind.ANSWER))
        self.update()

    def _put_back_current(self) -> None:
        line, self._current = self._current, None
        seen = line and line.started and not self._voice.is_audible
        if line and line.kind is not _Kind.ANSWER and not seen:
            (self._asides if line.kind is _Kind.NOTICE else self._events).appendleft(line)

    def hush(self) -> None:
        """Stop talking. Events that it cuts short stay in the history; one held back is kept."""
        answering = self._current is not None and self._current.kind is _Kind.ANSWER
        self._drop(_Kind.ANSWER, _Kind.NOTICE)
        if not answering and not self.holding_events:
            self.drop_events()

    def drop_answers(self) -> None:
        self._drop(_Kind.ANSWER)

    def drop_prompt(self) -> None:
        self._drop(_Kind.PROMPT)

    def drop_events(self) -> None:
        self._drop(_Kind.EVENT, _Kind.PROMPT)

    def _drop(self, *kinds: _Kind) -> None:
        dropped = [line for line in (*self._asides, *self._events) if line.kind in kinds]
        if self._current and self._current.kind in kinds:
            self._voice.stop()
            dropped.insert(0, self._current)
            self._current = None
        self._asides = deque(line for line in self._asides if line.kind not in kinds)
        self._events = deque(line for line in self._events if line.kind not in kinds)
        self.remember(
            line.text for line in dropped if line.kind is not _Kind.ANSWER and not line.started
        )

    def remember(self, texts: Iterable[str]) -> None:
        for text in texts:
            if self._cursor and len(self.history) == HISTORY_LENGTH:
                self._cursor -= 1
            self.history.append(text)
            self.lines_remembered += 1

    def update(self) -> None:
        while True:
            if line := self._current:
                state = self._voice.poll()
                if state is not VoiceState.PREPARING and not self._sounding:
                    self._mark_started(line)
                if state is not VoiceState.IDLE or self._clock() < self._read_by:
                    return
                self._current = None
            if self.is_idle:
                return
            self._begin((self._asides or self._events).popleft())

    def _begin(self, line: _Line, interrupt: bool = False) -> None:
        now, silent = self._clock(), not self._voice.is_audible
        # Unspoken lines take no time, so those that come together share the caption.
        together = silent and now == self._begun_at and not interrupt
        if not line.secret:
            self.caption = f"{self.caption} {line.text}" if together else line.text
            self.last_line, self._begun_at = line.text, now
        reading = _READING_SECONDS_PER_WORD * len(line.text.split())
        self._read_by = now + (reading if silent and line.lingers else 0)
        self._current, self._sounding = line, False
        self._voice.speak(line.text, interrupt, line.persona)

    def _mark_started(self, line: _Line) -> None:
        self._sounding = True
        self._log("secret" if line.secret else "speech", line.text)
        if not line.started:
            line.started = True
            if line.kind is not _Kind.ANSWER:
                self.remember([line.text])
            if line.on_start:
                line.on_start()

    def browse(self, step: int) -> tuple[str, bool]:
        """Move through the history. Gives the line, and whether an end stopped the move."""
        if not self.history:
            return "", True
        just_heard = self.history[-1] == self.last_line  # then one step back is the line before
        wanted = step + (len(self.history) - just_heard if self._cursor is None else self._cursor)
        self._cursor = max(0, min(wanted, len(self.history) - 1))
        return self.history[self._cursor], wanted != self._cursor

    def stop_browsing(self) -> None:
        self._cursor = None
