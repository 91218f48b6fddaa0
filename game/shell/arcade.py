"""The ``arcade --bot`` command: a bot plays whole runs, with the charms of a new player."""

import json
import math
from collections.abc import Sequence
from statistics import fmean, median

from game.arcade.bot import Choices, RunReport, Trial
from game.arcade.route import has_won
from game.modes.awards import open_to
from game.shell.process_pool import play_with_progress, verify_bots
from game.storage.profiles import Profile
from game.words.catalogue import Words

_RUNS_IN_A_PART = 10
_NINETY_FIVE_PERCENT = 1.96  # Standard errors.


def trials(
    bot: str, runs: int, seed: int, grade: int = 1, choices: Choices = "random"
) -> list[Trial]:
    pool = open_to(Profile(""), "charm")
    return [
        Trial(bot, seed, range(at, min(at + _RUNS_IN_A_PART, runs)), pool, grade, choices)
        for at in range(0, runs, _RUNS_IN_A_PART)
    ]


def share_interval(hits: int, tries: int) -> tuple[float, float]:
    """Return Wilson's 95% interval for a proportion, which holds even when there are no hits."""
    z = _NINETY_FIVE_PERCENT
    spread = z * math.sqrt(hits * (tries - hits) / tries + z * z / 4)
    low, high = ((hits + z * z / 2 + way * spread) / (tries + z * z) for way in (-1, 1))
    return max(0.0, low), min(high, 1.0)


def summary(reports: Sequence[RunReport]) -> dict[str, float]:
    runs, hands = [each.run for each in reports], sum(each.hands for each in reports)
    cleared = sum(run.cleared for run in runs)
    return {
        "runs": len(runs),
        "won": round(fmean(map(has_won, runs)), 4),
        "tables": round(cleared / len(runs), 2),
        "median_score": round(median(run.score for run in runs)),
        "hands_won": round(sum(each.hands_won for each in reports) / hands, 4),
        "gave_up": round(sum(each.gave_up for each in reports) / hands, 4),
        "one_hand_tables": round(
            sum(each.one_hand_tables for each in reports) / max(cleared, 1), 4
        ),
    }


def try_bot(parts: list[Trial], as_json: bool, words: Words) -> int:
    bot, count = parts[0].bot, sum(len(part.numbers) for part in parts)
    verify_bots([bot])
    reports = play_with_progress(parts, count, 1, as_json)
    figures, runs = summary(reports), [each.run for each in reports]
    if as_json:
        print(json.dumps(figures))
        return 0
    shares = (figures["won"], *share_interval(sum(map(has_won, runs)), count))
    won, low, high = (words.decimal(100 * share, 1) for share in shares)
    tables, score = words.decimal(figures["tables"], 1), round(figures["median_score"])
    values = {"won": won, "low": low, "high": high, "tables": tables}
    print(words("arcade-bot-result", bot=bot, runs=count, score=score, **values))
    return 0
