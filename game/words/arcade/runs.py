"""The sentences about a run as a whole: its name, its route, its tables and its result."""

from datetime import date

from game.arcade import route
from game.arcade.progression import stakes_of
from game.arcade.route import STOPS, target_behind, target_of
from game.arcade.run import Door, Run
from game.arcade.twists import is_boss
from game.bots.characters import player_for
from game.poker.view import Player
from game.words.arcade.items import charm_does, charm_name, twist_does
from game.words.catalogue import Words, sentences
from game.words.naming import card_name


def daily_date(words: Words, day: str) -> str:
    parsed = date.fromisoformat(day)
    return words("day", year=str(parsed.year), month=parsed.month, day=parsed.day)


def run_name(words: Words, run: Run) -> str:
    if run.daily is None:
        return words("run-name", grade=run.grade)
    key = "daily-name" if run.daily.is_first_try else "daily-practice-name"
    return words(key, day=daily_date(words, run.daily.date))


def saved_run(words: Words, run: Run) -> str:
    return words("save-run", name=run_name(words, run), table=run.table, score=run.score)


def door_name(words: Words, door: Door) -> str:
    if is_boss(door):
        return player_for(door.twist).name
    return words(f"twist-{door.twist}" if door.twist else f"room-{door.room}")


def named_rule(words: Words, twist: str) -> str:
    return words.labelled(words(f"twist-{twist}"), twist_does(words, twist))


def door_detail(words: Words, door: Door) -> str:
    rule = twist_does(words, door.twist) if door.twist else ""
    reward = words("door-reward", reward=words(f"reward-{door.reward}")) if door.reward else ""
    return sentences([rule, reward])


def boss_ahead(words: Words, run: Run) -> str:
    """Say who the next boss is, at which table, and their rule."""
    if (boss := route.next_boss(run)) is None:
        return ""
    number, door = boss
    name = door_name(words, door)
    return sentences([words("boss-ahead", name=name, table=number), twist_does(words, door.twist)])


def stop_line(words: Words, run: Run, number: int) -> str:
    """Describe one table of the route, with each of its doors and their targets."""
    doors = run.route[number - 1]
    choices = [
        words(
            "route-door", name=door_name(words, door), target=target_behind(door, number, run.grade)
        )
        for door in doors
    ]
    line = words("route-stop", table=number, count=len(doors), first=choices[0], second=choices[-1])
    return sentences([line, twist_does(words, doors[0].twist) if is_boss(doors[0]) else ""])


def route_ahead(words: Words, run: Run) -> str:
    numbers = range(run.cleared + 1, len(run.route) + 1)
    return sentences(stop_line(words, run, number) for number in numbers)


def sleeve_card(words: Words, run: Run) -> str:
    return "" if run.sleeve is None else words("sleeve-card", card=card_name(words, run.sleeve))


def sleeve_line(words: Words, run: Run) -> str:
    if run.sleeve is None:
        return ""
    return words("sleeve-holds", card=card_name(words, run.sleeve), swaps=run.swaps)


def table_intro(words: Words, run: Run, players: tuple[Player, ...]) -> list[str]:
    goal = words("table-goal", target=target_of(run), hands=run.hands)
    if run.table > 1 and not run.misses:
        goal = sentences([goal, f"{words('label-ante', ante=stakes_of(run).ante)}."])
    if run.misses:
        return [sentences([words("table-again"), goal, sleeve_line(words, run)])]
    if is_boss(run.door):
        return [sentences([goal, sleeve_line(words, run)])]
    room, names = words(f"room-{run.door.room}"), words.join([each.name for each in players[1:]])
    place = words(
        "arcade-first-table" if run.table == 1 else "arcade-table",
        room=room,
        names=names,
        tables=len(STOPS),
    )
    if run.table == 1:
        charms = (
            words("starting-charm", name=charm_name(words, h.name), does=charm_does(words, h))
            for h in run.charms
        )
        goal = sentences([goal, *charms])
    if run.is_at_set_hand:  # The first run's tips introduce the sleeve when it is first of use.
        return [sentences([place, goal])]
    return [sentences([place, goal, sleeve_line(words, run)])]


def outcome(words: Words, run: Run) -> str:
    return words("run-outcome", cleared=run.cleared, best=run.best_hand, score=run.score)


def line_to_share(words: Words, day: str, score: int, cleared: int, streak: int) -> str:
    return words("daily-line", date=day, score=score, cleared=cleared, streak=streak)
