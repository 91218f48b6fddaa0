"""How often each way of playing and of shopping wins a run, with 95% intervals."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from functools import partial
from statistics import median

import numpy as np

from game.arcade.bot import ArcadeBot, Choices, RunReport, Trial
from game.arcade.charms import CHARMS, Family
from game.arcade.grades import GRADES
from game.arcade.kits import KITS
from game.arcade.route import has_won
from game.arcade.run import Run
from game.arcade.shopper import shop_well
from game.shell.arcade import share_interval, trials
from game.shell.process_pool import play_all
from tools.benchmarks import mindless

SEED = 20_270_301  # This seed was never used for tuning.
# Each build is a family of charms, with the kit that leads to it.
_BUILDS: dict[Family, str] = {
    "steal": "bandit",
    "showdown": "daredevil",
    "sleeve": "conjuror",
    "suits": "sweetheart",
    "ranks": "newcomer",
    "heat": "newcomer",
    "money": "banker",
}


def _loyalty(family: Family, run: Run) -> float:
    """Return a penalty so large that the shopper never buys a charm of another family."""
    bought = (held.name for held in run.charms if held.name != KITS[run.kit].charm)
    return -10.0 * sum(CHARMS[name].family != family for name in bought)


@dataclass(frozen=True, slots=True)
class _BuildTrial:
    trial: Trial
    family: Family

    def play(self) -> list[RunReport]:
        player = ArcadeBot(self.trial.bot)
        player.shop = partial(shop_well, liking=partial(_loyalty, self.family))
        return [player.play_run(self.trial.first_record(number)) for number in self.trial.numbers]


def _play(
    bot: str, count: int, choices: Choices = "random", grade: int = 1, swaps: bool = False
) -> list[RunReport]:
    parts = [replace(each, swaps=swaps) for each in trials(bot, count, SEED, grade, choices)]
    return [report for part in play_all(parts) for report in part]


def _share(hits: Sequence[bool]) -> str:
    low, high = share_interval(sum(hits), len(hits))
    return f"{sum(hits) / len(hits):.0%} ({low:.0%} to {high:.0%})"


def _won(reports: list[RunReport]) -> str:
    return f"won {_share([has_won(each.run) for each in reports])} of {len(reports)} runs"


def _rate(
    reports: list[RunReport], hits: Callable[[RunReport], int], tries: Callable[[RunReport], int]
) -> str:
    """Return a share of hands or tables. Its interval treats each run as one sample."""
    counts = np.array([(hits(each), tries(each)) for each in reports], float)
    rate = counts[:, 0].sum() / counts[:, 1].sum()
    spread = (counts[:, 0] - rate * counts[:, 1]).std(ddof=1) / counts[:, 1].mean()
    return f"{rate:.1%} ± {1.96 * spread / np.sqrt(len(reports)):.1%}"


def expert(count: int) -> None:
    shopping: tuple[Choices, ...] = ("random", "best")
    for choices in shopping:
        reports = _play("expert", count, choices)
        won = [each for each in reports if has_won(each.run)]
        print(f"expert, shopping {choices}: {_won(reports)}")
        print("  hands won", _rate(reports, lambda r: r.hands_won, lambda r: r.hands))
        print("  gave up", _rate(reports, lambda r: r.gave_up, lambda r: r.hands))
        print(
            "  one-hand tables",
            _rate(reports, lambda r: r.one_hand_tables, lambda r: r.run.cleared),
        )
        growth = median(each.run.best_hand / each.first_tables_best for each in won)
        print(f"  a won run: {median(each.hands for each in won)} hands,", end=" ")
        print(f"its best {growth:.0f} times the first table's", flush=True)


def grades(count: int) -> None:
    for grade in list(GRADES)[1:]:
        reports = _play("expert", count, grade=grade)
        tables = _rate(reports, lambda r: r.run.cleared, lambda r: 6)
        print(f"expert at grade {grade}: {_won(reports)}, and {tables} of the tables", flush=True)
    reports = _play("easy", count)
    print(f"easy reaches the first boss in {_share([r.run.cleared >= 2 for r in reports])}")


def builds(count: int) -> None:
    for family, kit in _BUILDS.items():
        parts = [
            replace(each, kit=kit, pool=list(CHARMS)) for each in trials("expert", count, SEED + 1)
        ]
        played = play_all([_BuildTrial(each, family) for each in parts])
        print(
            f"only {family} charms: {_won([each for part in played for each in part])}", flush=True
        )


def styles(count: int) -> None:
    for name in mindless.NAMES:
        plain, swapping = (_won(_play(name, count, swaps=each)) for each in (False, True))
        print(f"{name.rpartition(':')[2]}: {plain}; swapping, {swapping}", flush=True)


def report() -> None:
    expert(120)
    builds(24)
    styles(50)
    grades(50)
