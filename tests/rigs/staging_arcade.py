"""Prepared runs that put the arcade into each state that is hard to draw."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from pathlib import Path
from tempfile import mkdtemp
from typing import Any

from game.arcade.feats import FEATS

from game.arcade import progression
from game.arcade.charms import CHARMS
from game.arcade.run import (
    CharmUsed,
    CountingUp,
    Door,
    HeldCharm,
    Run,
    Scored,
    ScoreStep,
    TableEnded,
    Tally,
    TurnedOver,
)
from game.modes.mode import Decide
from game.poker import events
from game.poker.actions import CALL, FOLD, Action, Use, raise_to
from game.poker.habits import Habits
from game.poker.setup import Options
from game.poker.view import Player, View
from game.storage.profiles import Profile
from game.storage.slots import new_slot
from game.ui.commands import Command
from tests.rigs.rig import Rig
from tests.rigs.staging import TEN, reach, set_hand, shove, staged_mode

# Each deal has two cards for each of four seats, the player's first, and then the board.
WINNING = "AhKh QsQd 9c9d 7s2d  Qh7h2c 4h Js"
LOSING = "9c9d AhKh QsQd 7s2d  Qh7h2c 4h Js"
SCORERS = ("locket", "crown", "lantern", "rooster")
_DRESSED: dict[str, Any] = {"card_back": "peacock", "felt": "plum"}
_THREE = ("dante", "cleo", "mina")


def set_run(
    rig: Rig,
    cards: str = WINNING,
    script: Decide = lambda _: CALL,
    *,
    charms: Sequence[str] = (),
    twist: str = "",
    opponents: tuple[str, ...] = _THREE,
    share: float = 0.0,
    is_last_hand: bool = False,
    **fields: Any,
) -> None:
    """Start a prepared run, with the player on the button and holding ``share`` of the target.

    ``fields`` replace fields of the ``Run``.
    """
    run = Run(pool=tuple(CHARMS), door=Door(opponents, twist), charms=tuple(map(HeldCharm, charms)))
    run = replace(run, **{"table": 2, "cleared": 1, "score": 4820, **fields})
    played = progression.hands_of(run) - 1 if is_last_hand else run.hands_played
    run = replace(run, points=round(share * progression.target_of(run)), hands_played=played)
    record = progression.seated(Player(rig.settings.name), 1, Options(), run, played + 1, Habits())
    scripts = dict.fromkeys(range(1, len(opponents) + 1), script)
    mode = staged_mode(record, cards, scripts)
    rig.games.runs.resume(record, new_slot(), mode)


def bets_after_the_flop(view: View) -> Action:
    """Seat 1 bets, and seat 3 gives up."""
    if not (view.table.board and view.options):
        return CALL
    if view.seat == 1 and not view.table.price:
        return raise_to(view.options.nearest_raise(view.pot_sized_raise(0.5)))
    return FOLD if view.seat == 3 else CALL


def reach_a(rig: Rig, kind: type[events.Event], then: float = 3.0) -> None:
    reach(rig, lambda event: isinstance(event, kind), then)


def big_hand(rig: Rig) -> None:
    """Stage a flush that triggers four charms, at a heat of four."""
    set_run(
        rig,
        WINNING,
        bets_after_the_flop,
        charms=SCORERS,
        twist="throne",
        heat=4,
        patience=2,
        share=0.6,
        table=4,
    )


def longest_sum(rig: Rig) -> None:
    """Stage a count-up with more steps than a real deal is likely to give."""
    set_run(
        rig, charms=SCORERS, twist="seven-deuce", heat=progression.HOTTEST, lives=5, score=1_234_567
    )
    reach_a(rig, CountingUp)
    steps = [ScoreStep("feat", name, 1600) for name in FEATS]
    steps += [
        ScoreStep("twist", "seven-deuce", 1500),
        *(ScoreStep("charm", n, 800) for n in SCORERS[:3]),
    ]
    steps.append(ScoreStep("charm", SCORERS[3], sum(step.points for step in steps), doubles=True))
    pacer = rig.table.pacer
    pacer.moment = replace(
        pacer.moment, events=(CountingUp(Tally(tuple(steps), progression.HOTTEST)),)
    )


def use_charm(rig: Rig, name: str, then: float = 3.0) -> None:
    rig.settle()
    rig.table.use(Use(name))
    rig.run_until(lambda: isinstance(rig.table.pacer.moment.event, CharmUsed))
    rig.table.pacer.elapsed = then


def _hands(rig: Rig) -> Iterator[str]:
    set_run(rig, opponents=("ada", "bruno"), table=1, score=0)
    rig.settle()
    yield "first table"

    knowing = ("keyhole", "stethoscope", "telescope", "sleeve")
    set_run(
        rig,
        charms=knowing,
        twist="wanted",
        heat=3,
        share=0.6,
        is_last_hand=True,
        table=3,
        patience=5,
    )
    rig.press("c")
    for name in knowing[:3]:
        use_charm(rig, name)
    rig.settle()
    rig.table.pacer.elapsed = 3.0
    yield "secrets"
    rig.press(rig.ui.prefs.keymap.keys_for(Command.CHARMS)[0])
    yield "held charms"
    rig.press("enter")
    yield "which card"

    set_run(rig, twist="open-card", opponents=_THREE[:2], charms=("mirror",), table=4, heat=2)
    rig.press("c")
    yield "open card"

    set_run(rig, twist="dark-river", opponents=_THREE[:1], table=5, heat=5)
    rig.press("c", "c", "c")
    yield "dark river"

    set_run(rig, "QsQd AhKh 9c9d 7s2d  Qh7c2c", bets_after_the_flop, twist="bomb")
    rig.settle()
    rig.app.press("f")
    reach_a(rig, TurnedOver)
    yield "folded the best"


def _scores(rig: Rig) -> Iterator[str]:
    set_run(rig, "7s2d QsQd 9c9d AhKh  Qh7h2c 4h Js", heat=3, patience=1)
    rig.settle()
    rig.app.press("f")
    reach_a(rig, Scored)
    yield "patience"

    big_hand(rig)
    reach_a(rig, CountingUp)
    yield "count-up"
    reach_a(rig, Scored)
    yield "total"
    reach_a(rig, TableEnded)
    yield "cleared"

    longest_sum(rig)
    yield "longest sum"

    set_run(rig, LOSING, bets_after_the_flop, heat=4, is_last_hand=True)
    reach_a(rig, Scored)
    yield "heat lost"
    reach_a(rig, TableEnded)
    yield "target missed"

    set_run(rig, LOSING, shove, heat=4, charms=("ember", "umbrella"), opponents=_THREE[:2])
    reach_a(rig, Scored)
    yield "rescued"

    set_run(rig, LOSING, shove, lives=1, charms=SCORERS, table=4, cleared=3)
    reach_a(rig, TableEnded)
    yield "run over"
    rig.settle()
    yield "result"


def _choices(rig: Rig) -> Iterator[str]:
    set_run(rig, stage="charm", picks=1, charms=("honey",))
    rig.press("down")
    yield "charm offer"
    set_run(rig, stage="charm", picks=1, charms=("piggy", "ladder", "mirror", "glove"))
    rig.settle()
    yield "offer with no room"
    rig.press("enter")
    yield "exchange"
    set_run(rig, stage="door", charms=SCORERS)
    rig.settle()
    yield "doors"
    set_run(rig, stage="won", table=6, cleared=6, score=48_250, charms=SCORERS)
    rig.press("down")
    yield "run won"


def _pages(rig: Rig) -> Iterator[str]:
    paths = {
        "arcade menu": [],
        "arcade scores": ["scores-title", "grade-name"],
        "awards": ["awards-title"],
        "look and sound": ["wardrobe-title"],
        "guide to charms": ["guide-title", "charms-title"],
        "guide to feats": ["guide-title", "guide-feats"],
    }
    for name, path in paths.items():
        rig.ui.screens.back_to_title()
        for key in ("arcade-title", *path):
            rig.choose(rig.words(key, grade=1))
        yield name


def _award(rig: Rig) -> Iterator[str]:
    set_hand(rig, [1500] * 10, TEN, lambda _: CALL, slot="20260314-213000-000000")
    reach(rig, lambda _: getattr(rig.app.top.model(), "award", ""), then=3.0)
    yield "award, ten seats"


def _cabinet(rig: Rig) -> Iterator[str]:
    """Stage the title's demonstration game, which does not run with reduced motion."""
    if not rig.settings.reduced_motion:
        rig.settle()
        rig.wall_time += 31
        rig.wait(14)
        yield "cabinet"


def arcade_states(home: Path, **settings: Any) -> Iterator[tuple[str, Rig]]:
    home.mkdir(parents=True, exist_ok=True)
    for stage in (_hands, _scores, _choices, _pages, _award, _cabinet):
        dressed = _DRESSED if stage in (_pages, _award) else {}
        rig = Rig(Path(mkdtemp(dir=home)), **(settings | dressed))
        rig.files.profiles.keep(Profile("", face="fox"))
        for name in stage(rig):
            yield name, rig
