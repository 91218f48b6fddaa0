"""The commands that work on every screen: those about the voice, and fullscreen."""

from game.storage.settings import RANGES
from game.telling.cues import Cue
from game.telling.narrator import HISTORY_LENGTH
from game.ui.commands import Command
from game.ui.core.app import App

RATE_STEP = 20
_RATE_CHANGES = {Command.SLOWER: -RATE_STEP, Command.FASTER: RATE_STEP}
_HISTORY_STEPS = {
    Command.EARLIER: -1,
    Command.LATER: 1,
    Command.FIRST_SAID: -2 * HISTORY_LENGTH,
    Command.LAST_SAID: 2 * HISTORY_LENGTH,
}


def run_anywhere(app: App, command: Command | None) -> bool:
    """False if the command is not one of these."""
    if command is Command.HUSH:
        app.narrator.hush()
        if app.front.typed:
            app.say(app.words("hushed"))
    elif command is Command.REPEAT:
        app.say(app.narrator.last_line)
    elif command in _HISTORY_STEPS:
        _browse(app, command)
    elif command in _RATE_CHANGES:
        _set_rate(app, app.settings.speech_rate + _RATE_CHANGES[command])
    elif command is Command.FULLSCREEN:
        _toggle_fullscreen(app)
    else:
        return False
    return True


def _browse(app: App, command: Command) -> None:
    line, stopped = app.narrator.browse(_HISTORY_STEPS[command])
    if stopped and command in (Command.EARLIER, Command.LATER):
        app.cue(Cue.REFUSAL)
        line = app.words(f"history-no-{command.value}", line=line).strip()
    app.say(line or app.words("history-empty"))


def _set_rate(app: App, wanted: int) -> None:
    allowed = RANGES["speech_rate"]
    rate = max(allowed[0], min(wanted, allowed[-1]))
    app.change(speech_rate=rate)
    app.say(app.words("rate-now" if rate == wanted else "rate-limit", rate=rate))


def _toggle_fullscreen(app: App) -> None:
    if app.front.animated:
        app.change(fullscreen=not app.settings.fullscreen)
        app.say(app.words("fullscreen-on" if app.settings.fullscreen else "fullscreen-off"))
    else:
        app.refuse(app.words("fullscreen-no-picture"))
