"""A run outside its hands: tables, charms, doors, awards and results."""

from datetime import date

from game.arcade import course
from game.arcade.charms import CHARMS
from game.arcade.course import TABLES
from game.arcade.run import Run
from game.arcade.twists import WANTED_SEAT
from game.poker.view import Player, View
from game.words.catalogue import Words, sentences
from game.words.naming import forced_bets


def day_name(words: Words, day: str) -> str:
    parsed = date.fromisoformat(day)
    return words("day", year=str(parsed.year), month=parsed.month, day=parsed.day)


def run_name(words: Words, run: Run) -> str:
    if run.daily is None:
        return words("run-name", grade=run.grade)
    key = "daily-name" if run.daily.is_first_try else "daily-practice-name"
    return words(key, day=day_name(words, run.daily.date))


def saved_run(words: Words, run: Run) -> str:
    return words("save-run", name=run_name(words, run), table=run.table, score=run.score)


def charm_does(words: Words, name: str) -> str:
    return words(f"charm-{name}-does", amount=CHARMS[name].amount)


def twist_does(words: Words, run: Run, players: tuple[Player, ...]) -> str:
    twist = course.twist_of(run)
    return words(f"twist-{twist.name}-does", amount=twist.amount, name=players[WANTED_SEAT].name)


def blinds_and_twist(words: Words, run: Run, view: View) -> str:
    table = view.table
    blinds = words("answer-blinds-fixed", now=forced_bets(words, table))
    twist = twist_does(words, run, tuple(seat.player for seat in table.seats))
    name = f"{words(f'twist-{run.door.twist}')}."
    return sentences([blinds, name, twist])


def door_detail(words: Words, behind: Run, players: tuple[Player, ...]) -> str:
    names = words.join([player.name for player in players[1:]])
    target = course.target_of(behind)
    reward = words(f"reward-{behind.door.reward}", points=target)
    terms = words("door-terms", names=names, reward=reward)
    return sentences([twist_does(words, behind, players), terms])


def table_intro(words: Words, run: Run, players: tuple[Player, ...]) -> list[str]:
    """A door has named its table's opponents already, from left to right."""
    target, hands = course.target_of(run), course.hands_of(run)
    is_usual = hands == course.HANDS and run.table > 1
    goal = words("table-target" if is_usual else "table-goal", target=target, hands=hands)
    if run.misses:
        return [sentences([words("table-again"), goal])]
    room = words(f"room-{course.table_at(run.table).room}")
    if run.table > 1:
        return [sentences([f"{room}.", goal])]
    names = words.join([player.name for player in players[1:]])
    return [
        sentences([words("arcade-table", room=room, tables=len(TABLES)), goal]),
        words("table-opponents", count=len(players) - 1, names=names),
    ]


def outcome(words: Words, run: Run) -> str:
    return words("run-outcome", cleared=run.cleared, best=run.best_hand, score=run.score)


def line_to_share(words: Words, day: str, score: int, cleared: int, streak: int) -> str:
    return words("daily-line", date=day, score=score, cleared=cleared, streak=streak)


def prize_name(words: Words, kind: str, name: str) -> str:
    """A charm, a face or a setting's value, by itself."""
    if kind == "charm":
        return words(f"charm-{name}")
    return words(f"value-{kind.replace('_', '-')}", value=name or "plain")


def prize(words: Words, kind: str, name: str) -> str:
    return words(f"prize-{kind.replace('_', '-')}", name=prize_name(words, kind, name))
