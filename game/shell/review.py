"""``earshot review --json``: a line for each decision, with nothing kept."""

import json
import sys
from pathlib import Path

from game.base.messages import Message, ProblemError
from game.base.processes import batches, idle_processes, in_order, spare_cores
from game.histories.formats import read_history
from game.histories.hand_file import each_hand
from game.shell.replay import Refusals, progress_bar
from game.training.judging import judge_everyone
from game.training.records import JudgedDecision
from game.training.reviewing import BATCH
from game.words.catalogue import Words


def _judge(batch: list[object]) -> list[list[JudgedDecision] | Message]:
    results: list[list[JudgedDecision] | Message] = []
    for fields in batch:
        try:
            results.append(judge_everyone(read_history(fields)))
        except ProblemError as problem:
            results.append(problem.message)
    return results


def print_decisions(path: Path, words: Words) -> int:
    """Return 1 if a hand or a file was refused. The reasons go to standard error."""
    refusals, number = Refusals(words), 0
    processes = spare_cores() + 1  # No game is being drawn.

    with idle_processes(processes) as pool, progress_bar(not sys.stdout.isatty()) as report:
        for results in in_order(
            pool, 2 * processes, _judge, batches(each_hand(path, report, refusals.report), BATCH)
        ):
            for result in results:
                number += 1
                if isinstance(result, Message):
                    refusals.report(Message("replay-line", number=number, result=result))
                    continue
                for decision in result:
                    cost, is_mistake = round(decision.cost, 2), bool(decision.leak)
                    line = {"hand": number, "action": decision.action, "cost_bb": cost}
                    print(json.dumps({**line, "mistake": is_mistake}))
            sys.stdout.flush()
    return int(refusals.has_any)
