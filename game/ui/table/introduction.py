"""What is said on sitting down at a table."""

from game.poker.view import View
from game.ui.commands import ACTIONS, Command
from game.ui.core.preferences import Preferences
from game.words import summaries


def introduction(prefs: Preferences, view: View, room: str, is_new: bool) -> list[str]:
    words = prefs.words
    lines = [f"{words(f'room-{room}')}."] if room else []
    if not is_new:
        return [*lines, *summaries.where_things_stand(words, view)]
    return [*lines, *summaries.new_table(words, view), keys_hint(prefs)]


def keys_hint(prefs: Preferences) -> str:
    keys = {command.name.lower(): prefs.key_for(command) for command in (*ACTIONS, Command.HELP)}
    return prefs.words("table-keys", **keys)
