"""The results of each kind of game, the collection and the high scores."""

from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path
from tempfile import mkdtemp
from typing import Any

from game.modes.circuit import careers
from game.modes.circuit.rooms import ROOMS, RoomEvent
from game.modes.new_games import circuit_game
from game.poker.actions import CALL
from game.storage.profiles import ArcadeRecords, Career, Profile, RunScore
from game.storage.slots import new_slot
from game.ui.pages.results import ResultsScreen
from tests.rigs.rig import Rig
from tests.rigs.staging import TEN, seasoned_profile, set_hand, shove, staged_mode
from tests.rigs.staging_arcade import SCORERS, WINNING, big_hand

_DEEDS = {"hands": 640, "pots": 131, "tables-cleared": 9, "furthest-table": 5, "bluff": 4}
_DEEDS |= {"swaps": 31, "steals": 9, "bosses-beaten": 3, "highest-heat": 6, "knockouts": 23}
_DEEDS |= {"won-with-flush": 2, "won-with-full-house": 1, "won-with-straight": 3}
_DEEDS |= {"daily-streak": 3, "grade-won": 1, "arcade-hands": 210, "arcade-wins": 88}


def collector() -> Profile:
    """Return a profile that has won about half of everything."""
    runs = (
        RunScore("a", 1, 1_248_250, 6, SCORERS),
        RunScore("b", 1, 88_400, 4, ("owl", "dice", "cherries")),
        RunScore("c", 1, 12_950, 2, ("fox", "kettle")),
        RunScore("d", 1, 640, 0, ("ladder",)),
    )
    days = {f"2026-03-{day:02}": replace(runs[day % 4], slot=str(day)) for day in range(1, 14)}
    arcade = ArcadeRecords(runs, days, classic_best=(RunScore("e", 1, 48_400, 5),))
    return replace(seasoned_profile("Anna"), face="fox", deeds=_DEEDS, arcade=arcade)


def shove_to_the_result(rig: Rig) -> None:
    """Play on until the results open, and leave their staging at its start."""

    def arrived() -> bool:
        top = rig.app.top
        if isinstance(top, ResultsScreen):
            return True
        if top is not rig.table:
            rig.app.press("enter")
        elif (turn := rig.table.turn) and not turn.is_guarded:
            rig.table.act(turn.view.seat, shove(turn.view))
        return False

    rig.run_until(arrived, step=0.25)


def win_a_duel(rig: Rig) -> None:
    """Beat the Cellar's host, which wins a star, two trophies, an award and the next room."""
    rig.ui.prefs.change(name="Anna")
    room, slot = ROOMS["cellar"], new_slot()
    duel = RoomEvent(room, room.duel)
    career = careers.entered(Career(stars=("cellar-friday", "cellar-turbo")), duel, slot)
    career = replace(career, curve=career.curve.then(600), quickest={"cellar": 9})
    deeds = {"won-with-flush": 1}
    rig.files.profiles.keep(
        Profile("Anna", 0, tournaments_won=1, career=career, face="braids", deeds=deeds)
    )
    record = circuit_game(rig.settings, 1, duel)
    cards = "QsQd AhKh  Qh7h2c 4h Js" if record.standing.positions.button == 0 else WINNING
    rig.games.seating.sit_down(record, slot, staged_mode(record, cards, {1: lambda _: CALL}))
    shove_to_the_result(rig)


def win_a_run(rig: Rig) -> None:
    rig.files.profiles.keep(Profile("", face="fox", deeds=_DEEDS | {"grade-won": 0}))
    big_hand(rig, twist="vera", table=6, share=0.99, score=1_248_250, best_hand=410_000)
    shove_to_the_result(rig)


def _results(rig: Rig) -> Iterator[str]:
    set_hand(rig, [1500] * 10, TEN, lambda _: CALL, slot=new_slot())
    shove_to_the_result(rig)
    yield "a tournament won"
    set_hand(rig, [1500] * 10, TEN, lambda _: CALL, long_names=True)
    shove_to_the_result(rig)
    rig.press("end", "up", "up", "up")
    yield "the standings in focus"


def _duel(rig: Rig) -> Iterator[str]:
    win_a_duel(rig)
    yield "a duel won"


def _run(rig: Rig) -> Iterator[str]:
    win_a_run(rig)
    yield "a run won"
    rig.wait(1)
    rig.press("enter")
    yield "a won run's result"
    rig.files.profiles.keep(Profile(""))
    big_hand(rig, twist="vera", table=6, share=0.99, score=1_248_250, heat=9, coins=30)
    shove_to_the_result(rig)
    yield "a run with many prizes"


def _pages(rig: Rig) -> Iterator[str]:
    words = rig.words
    rig.ui.prefs.change(name="Anna")
    rig.files.profiles.keep(collector())
    rig.choose(words("look-back-title"), words("collection-title"))
    for name in ("awards", "trophies", "charms", "kits", "records"):
        rig.press("down", "right")
        yield f"collection of {name}"
        rig.press("pagedown")
    rig.press("esc")
    rig.choose(words("scores-title"))
    rig.press("down")
    yield "scores at a grade"
    rig.press("right", "right", "right")
    yield "scores of my days"
    rig.press("esc")
    rig.choose(words("statistics-title"), words("arcade-title"))
    yield "arcade statistics"


def reward_states(home: Path, **settings: Any) -> Iterator[tuple[str, Rig]]:
    home.mkdir(parents=True, exist_ok=True)
    for stage in (_results, _duel, _run, _pages):
        rig = Rig(Path(mkdtemp(dir=home)), **settings)
        for name in stage(rig):
            yield name, rig
