"""Decides what the voice says next, and keeps a history of what it has said.

A line is one of three kinds. An answer replies to a key and interrupts. An event describes the game
and waits in a queue. A notice reports a problem, on whichever screen is open.

Every line but a notice has an owner: the screen, or the turn within a screen, that was innermost
when the line was given. The line ends when its owner does.

By eye, an event does not wait for the voice. It goes straight to the history and the caption, and
is also spoken only if it is a ``KeyLine``.
"""

from collections import deque
from collections.abc import Callable, Iterable
from dataclasses import dataclass, replace
from enum import Enum, auto

from game.base.clock import Clock
from game.narration.devices import LogKind, Persona, Voice, VoiceState

HISTORY_LENGTH = 1000


class SpokenHistory:
    def __init__(self) -> None:
        self.lines: deque[str] = deque(maxlen=HISTORY_LENGTH)
        self.count = 0  # This counts every line ever added.
        self._cursor: int | None = None

    def add(self, texts: Iterable[str]) -> None:
        for text in texts:
            if self._cursor and len(self.lines) == HISTORY_LENGTH:
                self._cursor -= 1
            self.lines.append(text)
            self.count += 1

    def browse(self, step: int, last_heard: str) -> tuple[str, bool]:
        """Move through the lines. Return the one reached, and whether an end stopped the move."""
        if not self.lines:
            return "", True
        if self._cursor is not None:
            wanted = self._cursor + step
        elif self.lines[-1] == last_heard:  # The first step back skips the line just heard.
            wanted = len(self.lines) - 1 + step
        else:
            wanted = len(self.lines) + step
        self._cursor = max(0, min(wanted, len(self.lines) - 1))
        return self.lines[self._cursor], wanted != self._cursor

    def stop_browsing(self) -> None:
        self._cursor = None


_READING_SECONDS_PER_WORD = 0.25
_GLANCE = 2.5  # By eye, it takes this many seconds to notice a line and take it in.
_STALE_AFTER = 3.0  # A key announcement that has waited this long gives way to a newer one.
_ROLLING_CAPTION = 80  # By eye, the latest events share a caption of up to this many characters.


class KeyLine(str):
    """A key announcement: an event that is spoken by eye too, as ``short`` if that is given."""

    short: str

    def __new__(cls, text: str, short: str = "") -> "KeyLine":
        line = super().__new__(cls, text)
        line.short = short or str(text)
        return line


class Recap(str):
    """A summary of lines that are already in the history, so the drawn log leaves it out."""


def _reading_time(text: str) -> float:
    return _READING_SECONDS_PER_WORD * len(text.split())


class _Kind(Enum):
    ANSWER = auto()  # It is forgotten if it is cut off.
    NOTICE = auto()  # If it is cut off, it is said again on any screen.
    EVENT = auto()  # If it is cut off, it is said again once its screen is on top.
    SHOWN = auto()  # This is an event by eye, which is shown without waiting for the voice.
    ECHO = auto()  # This speaks a key announcement that was shown. It is forgotten if cut off.


@dataclass(slots=True, eq=False)
class Line:
    text: str
    kind: _Kind
    owner: object = None
    on_start: Callable[[], None] | None = None
    lingers: bool = False  # With no voice to time it, the caption stays long enough to be read.
    persona: Persona | None = None
    secret: bool = False  # The line is not captioned, repeated or kept in the history.
    # While this returns true, the line and the events after it wait.
    is_held: Callable[[], bool] | None = None
    is_drawn: bool = False  # The screen already shows it, so by eye it needs no caption.
    started: bool = False
    shown_at: float = 0.0
    echo_of: "Line | None" = None


class Narrator:
    def __init__(
        self,
        voice: Voice,
        log: Callable[[LogKind, str], None],
        clock: Clock,
        is_by_eye: Callable[[], bool] = lambda: False,
    ) -> None:
        self.history = SpokenHistory()
        self.last_line = self.caption = ""
        self._voice, self._log, self._clock = voice, log, clock
        self._begun_at = self._read_by = -1.0
        # This is the stack of screens. Each entry holds the screen and then its turns.
        self._screens: list[list[object]] = [[None]]
        self._events: deque[Line] = deque()
        self._notices_and_answers: deque[Line] = deque()
        self._current: Line | None = None
        self._sounding = False
        self._is_by_eye = is_by_eye
        self._to_show: deque[Line] = deque()
        self._rolling: list[str] = []  # These events make up the caption.
        self._to_read: Line | None = None  # This is the latest line that no picture tells.
        self._lingering: Line | None = None  # Later events wait until this has been read.

    @property
    def needed_caption(self) -> str:
        """The caption for a player who has none: a recent line that the picture does not tell."""
        line = self._to_read
        if self._lingering and self._is_lingering:
            return "" if self._lingering.is_drawn else self._lingering.text
        if line and self._clock.now < line.shown_at + _reading_time(line.text) + _GLANCE:
            return line.text
        return ""

    @property
    def is_being_read(self) -> bool:
        """Whether an event by eye is yet to be shown, or lingers so that it can be read."""
        return self._is_lingering or any(map(self._is_due, self._to_show))

    @property
    def _is_lingering(self) -> bool:
        line = self._lingering
        if line is None:
            return False
        return self._clock.now < line.shown_at + max(_reading_time(line.text), _GLANCE)

    @property
    def is_speaking(self) -> bool:
        return self._current is not None and self._sounding

    @property
    def is_preparing(self) -> bool:
        return self._current is not None and not self._sounding

    @property
    def is_idle(self) -> bool:
        return self._current is None and self._next_line() is None and not self.is_being_read

    @property
    def has_news(self) -> bool:
        """Whether anything but answers is being said, or is waiting to be."""
        lines = (self._current, *self._notices_and_answers, *filter(self._is_due, self._events))
        return any(line and line.kind is not _Kind.ANSWER for line in lines)

    def begin_screen(self, screen: object) -> None:
        """Open a screen. The answers of the screen below end, and its events wait."""
        self.end_answers()
        self._screens.append([screen])

    def begin_turn(self, turn: object) -> None:
        self._screens[-1].append(turn)

    def end(self, owner: object) -> None:
        """Close a screen or a turn, and everything that was begun within it."""
        self.silence(owner)
        while owner not in self._screens[-1]:
            self._screens.pop()
        owners = self._screens[-1]
        del owners[owners.index(owner) :]
        if not owners:
            self._screens.pop()

    def silence(self, owner: object) -> None:
        """Drop the lines of an owner, and of everything within it, without closing it."""
        owners = [each for screen in self._screens for each in screen]
        ending = owners[owners.index(owner) :]
        self._drop(lambda line: line.owner in ending)

    def end_answers(self) -> None:
        self._drop(lambda line: line.kind is _Kind.ANSWER)

    def is_saying(self, line: Line) -> bool:
        """Return whether the line is being said, or is still waiting to be."""
        return line is self._current or line in self._queue_of(line)

    def withdraw(self, overtaken: Line | None) -> None:
        self._drop(lambda line: overtaken is not None and overtaken in (line, line.echo_of))

    def hush(self) -> None:
        """Stop talking. Events are dropped into the history, unless an answer was being spoken."""
        answering = self._current is not None and self._current.kind is _Kind.ANSWER
        self._drop(lambda line: line.kind is not _Kind.EVENT)
        if not answering:
            self._drop(self._is_due)

    def announce(
        self,
        texts: Iterable[str],
        lingering: bool = False,
        is_held: Callable[[], bool] | None = None,
    ) -> None:
        """Queue events in order. They do not start while ``is_held`` returns true."""
        for text in texts:
            line = Line(text, self._event_kind, self._owner, lingers=lingering, is_held=is_held)
            self._queue_of(line).append(line)
        self.update()

    def tell(
        self,
        text: str,
        on_start: Callable[[], None] | None = None,
        persona: Persona | None = None,
        lingering: bool = False,
        is_drawn: bool = False,
    ) -> Line:
        """Queue one event, and return its line so that it can be withdrawn."""
        line = Line(
            text, self._event_kind, self._owner, on_start, lingering, persona, is_drawn=is_drawn
        )
        self._queue_of(line).append(line)
        self.update()
        return line

    def notify(self, text: str) -> Line:
        self._notices_and_answers.append(line := Line(text, _Kind.NOTICE, lingers=True))
        self.update()
        return line

    def answer(
        self, text: str, on_start: Callable[[], None] | None = None, is_drawn: bool = False
    ) -> None:
        self._interrupt_with(Line(text, _Kind.ANSWER, self._owner, on_start, is_drawn=is_drawn))

    def answer_secretly(self, text: str, persona: Persona | None) -> None:
        self._interrupt_with(Line(text, _Kind.ANSWER, self._owner, persona=persona, secret=True))

    def answer_next(
        self,
        text: str,
        persona: Persona | None = None,
        is_secret: bool = False,
        is_drawn: bool = False,
    ) -> None:
        """Queue an answer that waits for the line in progress."""
        line = Line(
            text, _Kind.ANSWER, self._owner, persona=persona, secret=is_secret, is_drawn=is_drawn
        )
        self._notices_and_answers.append(line)
        self.update()

    def update(self) -> None:
        """Check on the voice, and start the next line once it is free."""
        self._show_events()
        while True:
            if line := self._current:
                state = self._voice.poll()
                if state is not VoiceState.PREPARING and not self._sounding:
                    self._mark_started(line)
                if state is not VoiceState.IDLE or self._clock.now < self._read_by:
                    return
                self._current = None
            line = self._next_line()
            if line is None or (line.is_held and line.is_held()):
                return
            self._queue_of(line).remove(line)
            self._begin(line)

    def _show_events(self) -> None:
        while self._to_show and not self._is_lingering:
            line = next(filter(self._is_due, self._to_show), None)
            if line is None or (line.is_held and line.is_held()):
                return
            self._to_show.remove(line)
            self._show(line)

    def _show(self, line: Line) -> None:
        line.started, line.shown_at = True, self._clock.now
        self.history.add([line.text])
        self._rolling.append(line.text)
        while len(self._rolling) > 1 and len(" ".join(self._rolling)) > _ROLLING_CAPTION:
            del self._rolling[0]
        self.last_line, self.caption = line.text, " ".join(self._rolling)
        if line.lingers:
            self._to_read, self._lingering = None, line
        if isinstance(line.text, KeyLine):
            self._events = deque(
                each for each in self._events if line.shown_at - each.shown_at < _STALE_AFTER
            )
            echo = replace(line, text=line.text.short, kind=_Kind.ECHO, lingers=False, echo_of=line)
            self._events.append(echo)
        if line.on_start:
            line.on_start()

    @property
    def _event_kind(self) -> _Kind:
        return _Kind.SHOWN if self._is_by_eye() else _Kind.EVENT

    @property
    def _owner(self) -> object:
        return self._screens[-1][-1]

    def _is_due(self, event: Line) -> bool:
        return event.owner in self._screens[-1]

    def _next_line(self) -> Line | None:
        return (
            self._notices_and_answers[0]
            if self._notices_and_answers
            else next(filter(self._is_due, self._events), None)
        )

    def _queue_of(self, line: Line) -> deque[Line]:
        if line.kind is _Kind.SHOWN:
            return self._to_show
        is_event = line.kind in (_Kind.EVENT, _Kind.ECHO)
        return self._events if is_event else self._notices_and_answers

    def _interrupt_with(self, answer: Line) -> None:
        cut_off = self._current
        was_read = cut_off and cut_off.started and not self._voice.is_audible
        if cut_off and not was_read and cut_off.kind is not _Kind.ECHO:
            self._queue_of(cut_off).appendleft(cut_off)
        self._notices_and_answers = deque(
            line for line in self._notices_and_answers if line.kind is _Kind.NOTICE
        )
        self._begin(answer, interrupt=True)
        self.update()

    def _drop(self, is_over: Callable[[Line], bool]) -> None:
        if self._to_read and is_over(self._to_read):
            self._to_read = None
        if self._lingering and is_over(self._lingering):
            self._lingering = None
        dropped = list(filter(is_over, (*self._notices_and_answers, *self._events, *self._to_show)))
        for line in dropped:
            self._queue_of(line).remove(line)
        if self._current and is_over(self._current):
            self._voice.stop()
            dropped.insert(0, self._current)
            self._current = None
        self.history.add(
            line.text for line in dropped if line.kind is not _Kind.ANSWER and not line.started
        )

    def _begin(self, line: Line, interrupt: bool = False) -> None:
        now, silent = self._clock.now, not self._voice.is_audible
        # Unspoken lines take no time, so those that come together share the caption.
        together = silent and now == self._begun_at and not interrupt
        if not line.secret and line.kind is not _Kind.ECHO:
            self.caption = f"{self.caption} {line.text}" if together else line.text
            self.last_line, self._begun_at = line.text, now
            self._rolling.clear()
            if line.kind is not _Kind.EVENT and not line.is_drawn:
                self._to_read, line.shown_at = line, now
        self._read_by = now + (_reading_time(line.text) if silent and line.lingers else 0)
        self._current, self._sounding = line, False
        self._voice.speak(line.text, interrupt, line.persona)

    def _mark_started(self, line: Line) -> None:
        self._sounding = True
        self._log("secret" if line.secret else "speech", line.text)
        if not line.started:
            line.started = True
            if line.kind is not _Kind.ANSWER:
                self.history.add([line.text])
            if line.on_start:
                line.on_start()
