"""Rivers from real hands: how near an equilibrium the solver comes, and how soon."""

import random
import time
from collections.abc import Iterator
from itertools import count, islice

import numpy as np

from game.bots.arena import bot_named, fixed_setup
from game.bots.champion.heads_up import HeadsUpHand
from game.bots.champion.solving import ranges_after
from game.odds.bulk_ranking import key_of, strengths
from game.odds.combos import COMBO_KEYS, Weights
from game.poker.game import Game
from game.solver.cfr import Round
from game.solver.groups import Groups, groups_on
from game.solver.subgame import Ranges, Subgame, solved_round


def exploitability(subgame: Subgame, played: Round, groups: Groups, ranges: Ranges) -> float:
    """Return the mean gain of the two players' best responses, as a share of the pot."""
    tree, pot, strength = (
        played.tree,
        subgame.betting.pot,
        strengths(COMBO_KEYS | key_of(subgame.board)),
    )
    meets = (COMBO_KEYS[:, None] & COMBO_KEYS == 0).astype("f4")
    edge = np.sign(strength[:, None] - strength).astype("f4") * meets

    def best(player: int, row: int, reach: Weights, actor: int) -> Weights:
        if folded := tree.folds.get(row):
            lost = pot / 2 + folded.bets[folded.actor]
            return np.asarray(meets @ reach * (-lost if folded.actor == player else lost))
        if called := tree.ends.get(row):
            return np.asarray(edge @ reach * (pot / 2 + called.price))
        after = tree.moves[row].values()
        if actor == player:
            return np.asarray(
                np.max([best(player, each, reach, 1 - actor) for each in after], axis=0)
            )
        reaches = {each: reach * played.chance(each)[groups.of] for each in after}
        return np.asarray(sum(best(player, each, reaches[each], 1 - actor) for each in after))

    first = subgame.betting.actor
    won = sum(ranges[player] @ best(player, 0, ranges[1 - player], first) for player in (0, 1))
    return float(won / (ranges[0] @ meets @ ranges[1]) / 2 / pot)


_RIVERS = 100


def rivers(first_seed: int) -> Iterator[Subgame]:
    """Yield the first decision on each river that two champions reach."""
    for seed in count(first_seed):
        game, bot = (
            Game(fixed_setup(["bot"] * 2), seed=seed),
            bot_named("champion", random.Random(seed)),
        )
        game.start_hand()
        while (seat := game.hand.to_act) is not None and len(game.hand.board) < 5:
            game.act(seat, bot(game.view(seat)))
        if seat is not None and (heads_up := HeadsUpHand.of(game.view(seat))):
            done = len(heads_up.history)
            yield Subgame(
                heads_up.board,
                ranges_after(heads_up, done),
                heads_up.betting(done),
                heads_up.limits,
            )


def report() -> None:
    shares, seconds = [], []
    for subgame in islice(rivers(9001), _RIVERS):
        groups_on.cache_clear()
        start = time.process_time()
        played, groups, ranges = solved_round(subgame)
        seconds.append(time.process_time() - start)
        shares.append(exploitability(subgame, played, groups, ranges))
    print(f"{_RIVERS} rivers: median {np.median(shares):.2%} of the pot, worst {max(shares):.2%}")
    print(f"in a median {np.median(seconds):.3f} s, and at most {max(seconds):.3f} s")
