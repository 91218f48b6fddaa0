"""Text mode: prints each sentence, and reads one line whenever the game waits for the player."""

import sys
import time
from collections.abc import Iterable

from game.arguments import Options
from game.fronts.loop import STEP
from game.fronts.opening import open_game
from game.messages import Message
from game.play.app import App
from game.play.ports import Front, InlineExecutor, Sounds, Voice
from game.play.table_screen import TableScreen
from game.transcript import Transcript
from game.words.plain_text import one_line

_LONG_ENOUGH = 60.0  # seconds of game time: every pause is over in one update
_LONGEST_KEY_NAME = 40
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


def run_text(
    options: Options,
    transcript: Transcript,
    notices: Iterable[Message] = (),
    audio: tuple[Voice, Sounds] | None = None,
) -> None:
    """With ``audio`` the sentences are spoken too, for a console that has no display."""

    def log(kind: str, text: str, hand: int) -> Message | None:
        if kind == "speech":
            print(text, flush=True)
        return transcript.write(kind, text, hand)

    voice, sounds = audio or (Voice(), Sounds())
    app = open_game(options, Front(voice, sounds, InlineExecutor(), log, typed=True), notices)
    while not app.has_quit:
        if app.awaits_player:
            _read_line(app)
        if audio:
            time.sleep(STEP)
        app.update(STEP if audio else _LONG_ENOUGH)


def _read_line(app: App) -> None:
    try:
        line = sys.stdin.readline() if sys.stdin else ""
    except KeyboardInterrupt:
        line = ""
    if line:
        line = line.strip().lstrip("\ufeff")
        app.submit_line(line, key_named(line))
    else:
        tables = (screen for screen in app.screens if isinstance(screen, TableScreen))
        app.quit(next((table.farewell() for table in tables), app.words("goodbye")))
