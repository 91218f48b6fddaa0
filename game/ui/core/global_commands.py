"""The commands that work on every screen, such as repeating a line or changing the speech rate."""

from game.narration.cues import Cue
from game.narration.narrator import HISTORY_LENGTH
from game.storage.settings import CHOICES
from game.ui.commands import Command
from game.ui.core.screen import Ui

_HISTORY_STEPS = {
    Command.EARLIER: -1,
    Command.LATER: 1,
    Command.FIRST_SAID: -2 * HISTORY_LENGTH,
    Command.LAST_SAID: 2 * HISTORY_LENGTH,
}


def run_anywhere(ui: Ui, command: Command | None) -> bool:
    """Run the command if it works on every screen, and return whether it did."""
    announcer = ui.announcer
    if command is Command.HUSH:
        announcer.narrator.hush()
        if ui.front.typed:
            announcer.say(ui.prefs.words("hushed"))
    elif command is Command.REPEAT:
        announcer.say(announcer.narrator.last_line)
    elif command in _HISTORY_STEPS:
        _browse(ui, command)
    elif command in (Command.SLOWER, Command.FASTER):
        _step_rate(ui, faster=command is Command.FASTER)
    elif command is Command.VERBOSITY:
        _step_verbosity(ui)
    elif command is Command.PLAY_BY:
        _switch_presentation(ui)
    elif command is Command.FULLSCREEN:
        _toggle_fullscreen(ui)
    else:
        return False
    return True


def _browse(ui: Ui, command: Command) -> None:
    words, narrator = ui.prefs.words, ui.announcer.narrator
    line, stopped = narrator.history.browse(_HISTORY_STEPS[command], narrator.last_line)
    if stopped and command in (Command.EARLIER, Command.LATER):
        ui.announcer.cue(Cue.REFUSAL)
        line = words(f"history-no-{command.value}", line=line).strip()
    ui.announcer.say(line or words("history-empty"))


def _step_rate(ui: Ui, faster: bool) -> None:
    prefs, voice = ui.prefs, ui.front.voice
    now, rates = prefs.settings.speech_rate, voice.rates
    if not rates:
        ui.announcer.say(prefs.words("rate-is-the-readers"))
        return
    now = min(now, rates[-1])
    beyond = [rate for rate in rates if (rate > now if faster else rate < now)]
    rate = min(beyond, default=now) if faster else max(beyond, default=now)
    prefs.change(speech_rate=rate)
    key = "rate-for-reader" if voice.is_screen_reader else "rate-now"
    ui.announcer.say(prefs.words(key if beyond else "rate-limit", rate=rate))


def _step_verbosity(ui: Ui) -> None:
    """Step towards fewer words, which is what people usually want, and wrap round at the end."""
    prefs, levels = ui.prefs, CHOICES["verbosity"]
    prefs.change(verbosity=levels[levels.index(prefs.settings.verbosity) - 1])
    level = prefs.words("value-verbosity", value=prefs.settings.verbosity)
    ui.announcer.say(prefs.words.labelled(prefs.words("setting-verbosity"), f"{level}."))


def _switch_presentation(ui: Ui) -> None:
    prefs = ui.prefs
    if not (ui.front.animated or prefs.settings.by_eye):
        ui.announcer.refuse(prefs.words("play-by-no-picture"))
        return
    way = "ear" if prefs.settings.by_eye else "eye"
    ui.announcer.narrator.end_answers()
    ui.announcer.narrator.hush()
    prefs.change(play_by=way, play_by_asked=True)
    ui.announcer.say(prefs.words(f"play-by-{way}-now", key=prefs.key_for(Command.PLAY_BY)))


def _toggle_fullscreen(ui: Ui) -> None:
    prefs = ui.prefs
    if ui.front.animated:
        prefs.change(fullscreen=not prefs.settings.fullscreen)
        ui.announcer.say(
            prefs.words("fullscreen-on" if prefs.settings.fullscreen else "fullscreen-off")
        )
    else:
        ui.announcer.refuse(prefs.words("fullscreen-no-picture"))
