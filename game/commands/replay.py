"""The ``replay`` command: recorded hands through the table's own rules."""

import json
from pathlib import Path

from game.messages import ProblemError
from game.poker.actions import IllegalActionError
from game.poker.hand import Hand
from game.poker.history import play_step
from game.storage.phh import History, parse_history, parse_step, read_hands
from game.words.catalogue import Words
from game.words.plain_text import one_line


def replay(path: Path, as_json: bool, words: Words) -> int:
    status = 0
    for number, fields in enumerate(read_hands(path), 1):
        try:
            stacks = finishing_stacks(parse_history(fields), words)
        except ProblemError as problem:
            status, reason = 1, one_line(words.say(problem.message))
            line = (
                json.dumps({"error": reason})
                if as_json
                else words("replay-refused", number=number, reason=reason)
            )
        else:
            line = (
                json.dumps({"finishing_stacks": stacks})
                if as_json
                else words("replay-stacks", number=number, stacks=", ".join(map(str, stacks)))
            )
        print(line)
    return status


def finishing_stacks(history: History, words: Words) -> list[int | float]:
    hand = Hand(history.deal)
    hand.post_forced_bets()
    for number, action in enumerate(history.actions, 1):
        try:
            play_step(hand, parse_step(action, history))
        except (IllegalActionError, ProblemError) as error:
            reason = words.say(
                (
                    _as_problem(error, history) if isinstance(error, IllegalActionError) else error
                ).message
            )
            raise ProblemError(
                "phh-refused-action", number=number, action=action[:60], reason=reason
            ) from error
    try:
        hand.settle()
    except IllegalActionError as error:
        raise _as_problem(error, history) from error
    return [_in_file_units(chips, history) for chips in hand.stacks]


def _in_file_units(chips: int, history: History) -> int | float:
    return chips / history.scale if chips % history.scale else chips // history.scale


def _as_problem(error: IllegalActionError, history: History) -> ProblemError:
    details = dict(error.details)
    for name in ("least", "most"):
        if isinstance(chips := details.get(name), int):
            details[name] = str(_in_file_units(chips, history))
    return ProblemError(error.rule.value, **details)
