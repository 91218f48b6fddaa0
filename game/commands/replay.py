"""The ``replay`` command where nobody is watching: a line for each hand."""

import json
from pathlib import Path

from game.messages import ProblemError
from game.storage.phh import parse_history, read_hands
from game.storage.playback import finishing_stacks
from game.words.catalogue import Words
from game.words.plain_text import one_line


def replay(path: Path, as_json: bool, words: Words) -> int:
    status = 0
    for number, fields in enumerate(read_hands(path), 1):
        try:
            stacks = finishing_stacks(parse_history(fields))
        except ProblemError as problem:
            status, reason = 1, one_line(words.say(problem.message))
            line = json.dumps({"error": reason}) if as_json else reason
        else:
            listed = ", ".join("?" if chips is None else str(chips) for chips in stacks)
            line = json.dumps({"finishing_stacks": stacks}) if as_json else listed
        print(line if as_json else words("replay-line", number=number, result=line))
    return status
