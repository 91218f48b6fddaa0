"""Text mode: prints each sentence, and reads one line whenever the game waits for the player."""

import io
import os
import sys
import time
from collections.abc import Iterable, Iterator
from concurrent.futures import Future
from contextlib import closing, suppress

from game.base.clock import STEP
from game.base.decoding import read_lines
from game.base.messages import Message
from game.base.plain_text import one_line
from game.base.streams import has_no_encoding_of_its_own
from game.base.workers import ParallelWorker
from game.frontends.invocation import Invocation
from game.frontends.recovery import Recovery
from game.frontends.startup import open_game
from game.narration.devices import FrontEnd, LogKind, Sounds, Voice
from game.storage.logs import Transcript
from game.ui.app import App
from game.ui.commands import CHAT_PREFIX

_LONG_ENOUGH = 60.0  # One update of this many seconds gets past every pause.
_POLL = 0.001  # Seconds between checks on a busy worker.
_LONGEST_KEY_NAME = 40
_ALTERNATE_SCREEN, _MAIN_SCREEN = "\x1b[?1049h\x1b[H", "\x1b[H\x1b[J\x1b[?1049l"
_SPELLINGS = {
    "": "enter",
    "return": "enter",
    "escape": "esc",
    "control": "ctrl",
    ",": "comma",
    ".": "period",
    "<": "shift+comma",
    ">": "shift+period",
    "-": "minus",
    "=": "equals",
    "+": "equals",
    "pgup": "pageup",
    "pgdn": "pagedown",
    "page up": "pageup",
    "page down": "pagedown",
}


def key_named(line: str) -> str:
    name = one_line(line[: 2 * _LONGEST_KEY_NAME]).lower()[:_LONGEST_KEY_NAME]
    shift, base = ("shift+", name[6:]) if name.startswith("shift+") else ("", name)
    return shift + _SPELLINGS.get(base, base)


class _Printer:
    """Prints each sentence.

    In a terminal, one person's cards in a shared game go on the alternate screen, which leaves no
    trace when it closes.
    """

    def __init__(self, transcript: Transcript) -> None:
        self._transcript = transcript
        self._showing_secret = False

    def log(self, kind: LogKind, text: str, hand: int) -> Message | None:
        if kind == "secret" and sys.stdout.isatty():
            if sys.platform == "win32":
                os.system("")  # Starting a shell switches the console's escape codes on.
            self._showing_secret, text = True, _ALTERNATE_SCREEN + text
        if kind in ("speech", "secret"):
            print(text, flush=True)
        return self._transcript.write(kind, text, hand)

    def hide_secret(self) -> None:
        if self._showing_secret:
            self._showing_secret = False
            print(_MAIN_SCREEN, end="", flush=True)


class _TypedLines:
    def __init__(self) -> None:
        self._lines = _input_lines()
        # If Python closed the stream at exit while a thread was still reading it, it would abort.
        self._kept_open = sys.stdin
        self._awaited: Future[str | None] | None = None

    def has_line(self) -> bool:
        """Whether ``read`` would return at once. This starts to wait for a line, on a thread."""
        self._awaited = self._awaited or ParallelWorker("typing").submit(self._read)
        return self._awaited.done()

    def has_chat(self) -> bool:
        """Whether the next line has come, and is a line of chat."""
        line = self._awaited.result() if self.has_line() and self._awaited else None
        return bool(line and line.lower().startswith(CHAT_PREFIX))

    def read(self) -> str | None:
        """Return the next line, trimmed, or None at the end of input."""
        awaited, self._awaited = self._awaited, None
        return awaited.result() if awaited else self._read()

    def _read(self) -> str | None:
        try:
            return next(self._lines).strip()
        except (StopIteration, KeyboardInterrupt, OSError):
            return None


def _input_lines() -> Iterator[str]:
    stream = sys.stdin
    if isinstance(stream, io.TextIOWrapper) and isinstance(stream.buffer, io.BufferedReader):
        if has_no_encoding_of_its_own(stream):
            return read_lines(stream.buffer)
        # A stream cannot be reconfigured if the calling program has already read from it.
        with suppress(io.UnsupportedOperation):
            stream.reconfigure(errors="replace")
    return iter(stream or ())


def run_text(
    invocation: Invocation,
    notices: Iterable[Message] = (),
    audio: tuple[Voice, Sounds] | None = None,
) -> int:
    """Play in text mode. With ``audio`` the sentences are spoken too, for want of a display."""
    printer, typed = _Printer(invocation.transcript), _TypedLines()
    voice, sounds = audio or (Voice(), Sounds())
    front = FrontEnd(voice, sounds, printer.log, typed=True)
    if not audio:  # Progress depends on the machine's speed, so it stays out of standard output.
        front.show_progress = lambda progress: print(progress, file=sys.stderr)
    with closing(open_game(invocation, front, notices)) as app:
        app.is_scripted = not (sys.stdin and sys.stdin.isatty())
        recovery = Recovery(app, invocation.command_line)
        while not app.has_quit:
            try:
                if app.has_remote_players:
                    _step_with_guests(app, printer, typed)
                    continue
                if app.awaits_player:
                    _take_line(app, printer, typed.read())
                elif audio or app.awaits_worker:
                    time.sleep(STEP if audio else _POLL)
                app.update(STEP if audio else _LONG_ENOUGH)
            except KeyboardInterrupt:
                if not app.has_remote_players or app.ui.screens.is_quitting:
                    raise
                app.quit()  # Ctrl+C does the same while a line is awaited.
            except BrokenPipeError:  # Whoever was reading has gone.
                raise
            except Exception as error:
                recovery.recover(error)
    return int(recovery.errors > 0) or front.exit_status


def _step_with_guests(app: App, printer: _Printer, typed: _TypedLines) -> None:
    """Run one step in real time, for guests.

    A person may type meanwhile. A script must wait for its player's turn, unless it is chatting.
    """
    is_listening = app.awaits_player or (sys.stdin and sys.stdin.isatty())
    is_invited = any(screen.invites_input for screen in app.ui.screens)
    if (
        (is_listening or is_invited or typed.has_chat())
        and not app.ui.screens.is_quitting
        and typed.has_line()
    ):
        line = typed.read()
        # The end of input is ignored if the player was only invited to answer, so the game goes on.
        if is_listening or line is not None:
            _take_line(app, printer, line)
    time.sleep(STEP - time.monotonic() % STEP)  # A frame's own work must not delay the next.
    app.update(STEP)


def _take_line(app: App, printer: _Printer, line: str | None) -> None:
    printer.hide_secret()
    if line is None:
        app.quit()
    else:
        app.submit_line(line, key_named(line))
