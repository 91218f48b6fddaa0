"""How a run begins, sits down at each table, is paid for it and moves on."""

from collections.abc import Sequence
from dataclasses import replace

from game.arcade import route, shop
from game.arcade.dealing import first_sleeve
from game.arcade.grades import grades_up_to
from game.arcade.kits import FIRST_KIT, KITS
from game.arcade.route import REWARDS, STOPS, target_of
from game.arcade.run import (
    LARGEST,
    ME,
    MOST_SWAPS,
    Daily,
    Door,
    Ending,
    Run,
    RunRecord,
    TableEnded,
    halved,
)
from game.arcade.scoring import terms_of
from game.arcade.twists import WANTED_SEAT, is_boss, twist_of
from game.bots.characters import player_beside
from game.poker.habits import Habits
from game.poker.record import GameRecord
from game.poker.setup import DEFAULT_OPTIONS, Options, Setup, Standing, random_stream
from game.poker.stakes import Positions, Stakes, positions_for
from game.poker.view import Player

_TABLE_PAY, _BOSS_PAY, _CONSOLATION = 3, 6, 3
COINS_FOR_INTEREST = 5  # Every this many coins saved earn one more.
_COINS_FOR_A_STACK = 3  # A starting stack of chips is worth this many coins.
_MOST_COINS_FOR_CHIPS = 6
_FEWEST_HANDS = 2


def daily_seed(date: str) -> int:
    return random_stream(0, "daily", date).getrandbits(64)


def daily_kit(date: str) -> str:
    return random_stream(0, "daily kit", date).choice(sorted(KITS))


def new_run(
    player: Player,
    seed: int,
    pool: Sequence[str],
    grade: int = 1,
    kit: str = FIRST_KIT,
    daily: Daily | None = None,
    is_first: bool = False,
    options: Options = DEFAULT_OPTIONS,
) -> RunRecord:
    """Start a run. ``options`` says whether odds and the coach are allowed."""
    start = KITS[kit]
    run = Run(grade, kit, daily, tuple(pool), is_first, coins=start.coins, marks=start.marks)
    run = replace(run, charms=(shop.new_charm(start.charm),), lives=terms_of(run).lives)
    run = replace(run, sleeve=first_sleeve(run, seed))
    run = at_fresh_table(route.with_route_ahead(run, seed))
    return seated(player, seed, options, run, 1, Habits())


def at_fresh_table(run: Run) -> Run:
    terms = terms_of(run) + twist_of(run).terms
    return replace(
        run,
        stage="table",
        points=0,
        hands=max(_FEWEST_HANDS, terms.hands),
        hands_played=0,
        swaps=max(0, min(terms.swaps, MOST_SWAPS)),
        wins=(),
        stock=(),
    )


def seated(
    me: Player, seed: int, options: Options, run: Run, hand_number: int, habits: Habits
) -> RunRecord:
    """Return the record of the run's current table, with fresh stacks.

    The player's ``habits`` carry over, so new opponents know how they have played.
    """
    twist = twist_of(run)
    players: tuple[Player, ...] = (me, *(player_beside(name, me) for name in run.door.opponents))
    depths = [twist.depth] * len(players)
    depths[WANTED_SEAT] = twist.wanted_depth or twist.depth
    stacks = tuple(depth * run.door.ante for depth in depths)
    setup = Setup(players, stacks[ME], rules=twist.rules, stakes=stakes_of(run))
    options = replace(options, level=route.level_of(run))
    everyones = (habits, *[Habits()] * len(run.door.opponents))
    positions = with_my_button(stacks)
    standing = Standing(hand_number, stacks, (None,) * len(players), positions, everyones, stacks)
    return GameRecord(setup, options, run, seed, standing)


def with_my_button(stacks: Sequence[int]) -> Positions:
    others = [seat for seat, chips in enumerate(stacks) if chips and seat != ME]
    return positions_for(others[:2][-1], stacks)


def stakes_of(run: Run) -> Stakes:
    """Nobody posts a blind. The big blind is only the smallest bet, which equals the ante."""
    twist = twist_of(run)
    ante = run.door.ante * twist.ante_times * (1 + twist.ante_rises * run.hands_played)
    return Stakes(ante // 2, ante, ante)


def life_bonus(run: Run) -> int:
    """Return the points for each life left when a run is won.

    It is more than a player could score by failing a table on purpose and playing it again.
    """
    return route.target_behind(run.route[len(STOPS) - 1][0], len(STOPS), run.grade)


def end_of_table(run: Run, stacks: Sequence[int], seed: int) -> TableEnded | None:
    """Return the event that ends the table, or None if play goes on."""
    if run.points >= target_of(run):
        pay = _pay(run, stacks[ME])
        return TableEnded("cleared", run, _cleared(_left(run, pay), seed), pay)
    if run.hands_left and stacks[ME]:
        return None
    ending: Ending = "short" if stacks[ME] else "broke"
    if run.lives == 1:
        return TableEnded(ending, run, replace(run, lives=0, stage="over"))
    # The shop opens after a miss too, so that the player can mend what went wrong.
    pay = (("consolation", _CONSOLATION),)
    missed = replace(_left(run, pay), lives=run.lives - 1, misses=run.misses + 1)
    return TableEnded(ending, run, shop.opened(missed, seed), pay)


def _pay(run: Run, chips: int) -> tuple[tuple[str, int], ...]:
    stack = twist_of(run).depth * run.door.ante
    coins = {
        "table": _BOSS_PAY if is_boss(run.door) else _TABLE_PAY,
        "hands": run.hands_left,
        "chips": min(round(_COINS_FOR_A_STACK * chips / stack), _MOST_COINS_FOR_CHIPS),
        "interest": min(run.coins // COINS_FOR_INTEREST, terms_of(run).interest),
    }
    return tuple((reason, count) for reason, count in coins.items() if count)


def _left(run: Run, pay: tuple[tuple[str, int], ...]) -> Run:
    """Return the run once the player has left the table, and been paid."""
    charms = tuple(replace(held, is_spent=False, is_asleep=False) for held in run.charms)
    return replace(run, charms=charms, coins=run.coins + sum(count for _, count in pay))


def _cleared(run: Run, seed: int) -> Run:
    run = route.with_route_ahead(replace(run, cleared=run.table), seed)
    if any(grade.cools for grade in grades_up_to(run.grade)):
        run = replace(run, heat=halved(run.heat))
    if run.door.reward:
        run = REWARDS[run.door.reward](run)
    if run.table == len(STOPS):
        score = min(run.score + run.lives * life_bonus(run), LARGEST)
        return replace(run, stage="won", score=score)
    return shop.opened(run, seed)


def play_on(record: RunRecord) -> RunRecord:
    """Continue a run that has been won, into the endless tables."""
    return replace(record, mode_state=shop.opened(record.mode_state, record.seed))


def leave_shop(record: RunRecord) -> RunRecord:
    """Go to the doors, or straight back to a table that was missed."""
    run = record.mode_state
    if run.cleared < run.table:
        return _sit_down(record, run)
    return replace(record, mode_state=replace(run, stage="door"))


def back_to_shop(record: RunRecord) -> RunRecord:
    return replace(record, mode_state=replace(record.mode_state, stage="shop"))


def doors(run: Run) -> tuple[Door, ...]:
    return run.route[run.cleared]


def open_door(record: RunRecord, door: Door) -> RunRecord:
    run = record.mode_state
    taken = (*run.route[: run.cleared], (door,), *run.route[run.cleared + 1 :])
    return _sit_down(record, replace(run, table=run.cleared + 1, misses=0, route=taken))


def _sit_down(record: RunRecord, run: Run) -> RunRecord:
    me, standing, run = record.setup.players[ME], record.standing, at_fresh_table(run)
    return seated(me, record.seed, record.options, run, standing.hand_number, standing.habits[ME])
