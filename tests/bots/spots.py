"""Seeded decisions from tournaments, cash games and arcade runs, for checking the coach."""

import random
from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import count, islice

from game.arcade import progression
from game.arcade.charms import CHARMS
from game.arcade.dealing import shuffles_of
from game.arcade.referee import ArcadeReferee
from game.arcade.run import ME, SLEEVE, HeldCharm
from game.bots import coach, policy
from game.bots.characters import draw_opponents
from game.poker.actions import Action, Use
from game.poker.advice import Advice
from game.poker.game import Game
from game.poker.house_rules import HouseRules
from game.poker.setup import Setup, Standing
from game.poker.stakes import CashLimits, Prizes, positions_for
from game.poker.view import Player, View
from tests.support import random_action

_HANDS_A_TABLE = 3
_SOLVED_ONE_IN = 2  # The other tables are `easy`, where the coach never solves.
_RULES = (
    *[HouseRules()] * 5,
    HouseRules(pot_limit=True),
    HouseRules(dark_river=True),
    HouseRules(open_card=True),
)


@dataclass(frozen=True)
class Spot:
    view: View
    level: str
    kind: str

    @cached_property
    def advice(self) -> Advice:
        return coach.advise(self.view, self.level)


def spots(seed: int, how_many: int) -> list[Spot]:
    tables = (_table(random.Random(f"{seed}:{number}")) for number in count())
    return list(islice((spot for table in tables for spot in table), how_many))


def _table(rng: random.Random) -> Iterator[Spot]:
    level = "normal" if rng.randrange(_SOLVED_ONE_IN) == 0 else "easy"
    kind = rng.choice(["tournament", "cash", "arcade"])
    return _arcade(rng, level) if kind == "arcade" else _plain(rng, level, kind)


def _action(view: View, rng: random.Random) -> Action:
    if rng.random() < 0.15:
        return random_action(view.options, rng)
    return policy.decide_in_character(view, rng.randrange(1000), rng.choice(["easy", "normal"]))


def _plain(rng: random.Random, level: str, kind: str) -> Iterator[Spot]:
    seats = rng.choice([2, 2, 3, 3, 4, 5, 6, 7, 8, 9, 10])
    players = tuple(draw_opponents(seats, rng))
    if rng.random() < 0.5:  # The level's reputation is not applied to people.
        players = tuple(Player(player.name) for player in players)
    terms = {"cash": CashLimits(10, 400, 2000)}
    if kind == "tournament":
        terms = {"prizes": rng.choice([None, Prizes((50, 30, 20)), Prizes((100,), bounty=20)])}
    seed = rng.randrange(10**6)
    setup = Setup(players, 1000, rules=rng.choice(_RULES), **terms)
    for _ in range(_HANDS_A_TABLE):
        deepest = rng.choice([300, 1000, 5000])
        stacks = tuple(rng.randint(15, deepest) for _ in players)
        positions = positions_for(rng.randrange(seats), stacks)
        standing = Standing(rng.randint(1, 8), stacks, (None,) * seats, positions, (), stacks)
        game = Game(setup, standing, watched=False, seed=seed)
        game.start_hand()
        while not game.hand_is_over:
            view = game.view(game.hand.to_act)
            if view.table.board or rng.random() < 2 / seats:
                yield Spot(view, level, kind)
            game.act(view.seat, _action(view, rng))


def _arcade(rng: random.Random, level: str) -> Iterator[Spot]:
    record = progression.new_run(Player("Me"), rng.randrange(10**6), list(CHARMS))
    referee = ArcadeReferee(record, shuffles_of(record), watched=False)
    powers = [name for name, charm in CHARMS.items() if charm.power]
    while not referee.is_over:
        referee.deal()
        charms = tuple(HeldCharm(name) for name in rng.sample(powers, 3))
        referee.run = replace(referee.run, charms=charms)
        while (seat := referee.game.hand.to_act) is not None:
            if seat == ME:
                referee.use(Use(rng.choice([SLEEVE, *(held.name for held in charms)])))
                yield Spot(referee.view(ME), level, "arcade")
            referee.act(seat, _action(referee.game.view(seat), rng))
