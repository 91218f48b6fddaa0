"""The ``replay`` command where nobody is watching: a line for each hand."""

import json
from collections.abc import Iterator, Sequence

from game.base.messages import Message, ProblemError
from game.base.plain_text import one_line
from game.histories.phh import parse_history
from game.histories.playback import finishing_stacks
from game.words.catalogue import Words


def _results(hands: Sequence[object]) -> Iterator[list[int | float | None] | Message]:
    for fields in hands:
        try:
            yield finishing_stacks(parse_history(fields))
        except ProblemError as problem:
            yield problem.message


def status(hands: Sequence[object]) -> int:
    return int(any(isinstance(result, Message) for result in _results(hands)))


def print_results(hands: Sequence[object], as_json: bool, words: Words) -> int:
    refused = False
    for number, result in enumerate(_results(hands), 1):
        if isinstance(result, Message):
            refused, reason = True, one_line(words.say(result))
            line = json.dumps({"error": reason}) if as_json else reason
        else:
            listed = ", ".join("?" if chips is None else str(chips) for chips in result)
            line = json.dumps({"finishing_stacks": result}) if as_json else listed
        print(line if as_json else words("replay-line", number=number, result=line))
    return int(refused)
