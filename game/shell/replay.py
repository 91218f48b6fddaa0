"""The ``replay`` subcommand outside the viewer: a line for each hand, and the exit status."""

import json
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from itertools import islice
from pathlib import Path

from tqdm import tqdm

from game.base.messages import Message, ProblemError
from game.base.plain_text import one_line
from game.base.workers import ReportProgress
from game.histories.formats import read_history
from game.histories.hand_file import HandFile, each_hand, is_not_a_history, open_hands
from game.histories.playback import finishing_stacks
from game.words.catalogue import Words

# This covers one of the game's own histories. More would make quitting slow.
HANDS_CHECKED_AFTER_VIEWING = 1000


@contextmanager
def progress_bar(is_wanted: bool = True) -> Iterator[ReportProgress]:
    """Show a progress bar after a second, and only on a terminal."""
    layout = "{l_bar}{bar}| {remaining}"
    disable = None if is_wanted else True
    with tqdm(total=1.0, delay=1, leave=False, bar_format=layout, disable=disable) as bar:
        yield lambda share: bar.update(share - bar.n)


class Refusals:
    """Prints why hands and files were passed over, and remembers whether any was a failure."""

    def __init__(self, words: Words) -> None:
        self._words, self.has_any = words, False

    def report(self, reason: Message) -> None:
        self.has_any |= not is_not_a_history(reason)
        print(f"earshot: {one_line(self._words.say(reason))}", file=sys.stderr)


def open_with_progress(path: Path) -> HandFile:
    with progress_bar() as report:
        return open_hands(path, report)


def _result(fields: object) -> list[int | float | None] | Message:
    try:
        return finishing_stacks(read_history(fields))
    except ProblemError as problem:
        return problem.message


def status(hands: HandFile) -> int:
    """Return the exit status after viewing: 1 if a hand or a file was refused, or else 0."""
    results = [_result(read()) for read in islice(hands.readers(), HANDS_CHECKED_AFTER_VIEWING)]
    is_refused = any(isinstance(result, Message) for result in results)
    return int(is_refused or not all(map(is_not_a_history, hands.passed_over)))


def print_results(path: Path, as_json: bool, words: Words) -> int:
    refusals = Refusals(words)
    # Lines that scroll past on the terminal are progress enough.
    with progress_bar(is_wanted=not sys.stdout.isatty()) as report:
        for number, result in enumerate(map(_result, each_hand(path, report, refusals.report)), 1):
            if isinstance(result, Message):
                refusals.has_any, reason = True, one_line(words.say(result))
                line = json.dumps({"error": reason}) if as_json else reason
            else:
                listed = ", ".join("?" if chips is None else str(chips) for chips in result)
                line = json.dumps({"finishing_stacks": result}) if as_json else listed
            print(line if as_json else words("replay-line", number=number, result=line), flush=True)
    return int(refusals.has_any)
