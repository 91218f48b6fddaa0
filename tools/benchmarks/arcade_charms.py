"""What each charm adds to a real build: the same table, played with the charm and without it."""

from dataclasses import dataclass, replace
from functools import cache
from unittest.mock import patch

import numpy as np

from game.arcade import bot, progression, shop
from game.arcade.bot import ArcadeBot, RunReport, Trial
from game.arcade.charms import CHARMS
from game.arcade.kits import KITS
from game.arcade.powers import chance_with
from game.arcade.route import doors_to
from game.arcade.run import HeldCharm, RunRecord
from game.bots import policy
from game.shell.process_pool import play_all

SEED = 20_270_302  # This seed was never used for tuning.
_TABLES, _IN_A_PART = 60, 10
_FAR_SHORT = -(10**12)  # Starting from these points, no table ends early by reaching its target.
_COINS_A_SHOP = 10


def _built(number: int) -> RunRecord:
    """Return a run at the door of table 2, 4 or 5, with up to four charms bought at random."""
    kit = sorted(KITS)[number // 3 % len(KITS)]
    record = Trial("expert", SEED, range(0), list(CHARMS), kit=kit).first_record(number)
    run, cleared = record.mode_state, (1, 3, 4)[number % 3]
    for table in range(1, cleared + 1):
        run = replace(run, table=table, cleared=table, coins=run.coins + _COINS_A_SHOP)
        run = ArcadeBot("expert").shop(shop.opened(run, record.seed), record.seed)
    run = replace(run, charms=run.charms[:4], heat=2 * cleared, coins=run.coins + number % 8)
    return replace(record, mode_state=run)


def _played(record: RunRecord, player: ArcadeBot, more: tuple[HeldCharm, ...]) -> tuple[int, int]:
    """Return the points that the next table scores, and the coins that are held after it."""
    run = replace(record.mode_state, charms=record.mode_state.charms + more)
    door = replace(doors_to(record.seed, run.cleared + 1)[0], twist="", reward="")
    seated = progression.open_door(replace(record, mode_state=run), door)
    seated = replace(seated, mode_state=replace(seated.mode_state, points=_FAR_SHORT))
    after = player.play_table(seated, RunReport()).mode_state
    return after.score, after.coins


@dataclass(frozen=True, slots=True)
class _Tables:
    numbers: range

    def play(self) -> list[list[tuple[float, float]]]:
        return [self._compare(_built(number)) for number in self.numbers]

    @staticmethod
    def _compare(record: RunRecord) -> list[tuple[float, float]]:
        """Return each charm's logarithmic gain and its coins, or NaN where it would not be sold."""
        decide = cache(policy.decide_in_character)  # Most hands go the same way with any charm.
        player = ArcadeBot("expert", lambda view: decide(view, record.seed, "expert"))
        run, results = record.mode_state, []
        with (
            patch.object(policy, "decide_in_character", decide),
            patch.object(bot, "chance_with", cache(chance_with)),
        ):
            points, coins = _played(record, player, ())
            for name, charm in CHARMS.items():
                if not points or any(held.name == name for held in run.charms):
                    results.append((np.nan, np.nan))
                    continue
                more, richer = _played(record, player, (shop.new_charm(name),))
                is_sold = charm.is_useful(run) and more
                results.append(
                    (np.log(more / points), richer - coins) if is_sold else (np.nan,) * 2
                )
        return results


def report(tables: int = _TABLES) -> None:
    parts = [_Tables(range(at, at + _IN_A_PART)) for at in range(0, tables, _IN_A_PART)]
    results = np.array([row for part in play_all(parts) for row in part])
    gains = results[:, :, 0]
    for at, (name, charm) in enumerate(CHARMS.items()):
        is_sold = ~np.isnan(gains[:, at])
        own, others = gains[is_sold, at], gains[is_sold]
        margin = 1.96 * own.std() / np.sqrt(len(own))
        # This is the chance that it beats two other charms that are drawn at random.
        best = np.mean(((others < own[:, None]).sum(axis=1) / (~np.isnan(others)).sum(axis=1)) ** 2)
        points = f"points {np.expm1(own.mean()):+.0%} ± {margin:.0%}"
        coins = f"coins {results[is_sold, at, 1].mean():+.1f}"
        print(f"{name} ({charm.rarity.name.lower()}): {points}, {coins},", end=" ")
        print(f"the best of three on {best:.0%} of {len(own)} tables")
