"""Prepared runs that put the arcade into each state that is hard to draw."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from pathlib import Path
from tempfile import mkdtemp
from typing import Any

from game.arcade import progression, route, shop
from game.arcade.charms import CHARMS
from game.arcade.run import (
    CountingUp,
    Door,
    HeldCharm,
    Mark,
    RunRecord,
    Scored,
    TableEnded,
    TurnedOver,
    Used,
)
from game.arcade.twists import BOSSES
from game.modes.mode import Decide
from game.poker import events
from game.poker.actions import CALL, Action, Use, raise_to
from game.poker.cards import parse_cards
from game.poker.habits import Habits
from game.poker.ranking import Category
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
SCORERS = ("locket", "crown", "match", "lantern", "rose")
MARKS = (Mark("fire", 14), Mark("ruby", 12), Mark("gold", 7))
_DRESSED: dict[str, Any] = {"card_back": "peacock", "felt": "plum"}
_TWO = ("dante", "cleo")


def run_record(
    *,
    name: str = "",
    seed: int = 1,
    charms: Sequence[str | HeldCharm] = (),
    twist: str = "",
    reward: str = "",
    opponents: tuple[str, ...] = _TWO,
    sleeve: str = "Td",
    table: int = 2,
    share: float = 0.0,
    is_last_hand: bool = False,
    **fields: Any,
) -> RunRecord:
    """Return a prepared run, with the player on the button and holding ``share`` of the target.

    ``fields`` replace fields of the ``Run``. Between tables, ``table`` is the one just cleared.
    """
    run = progression.new_run(Player(name), seed, list(CHARMS)).mode_state
    stage = fields.get("stage", "table")
    run = replace(run, table=table, cleared=table - (stage == "table"), score=4820)
    run = route.with_route_ahead(run, seed)
    door = Door(run.door.room, opponents, twist, reward)
    if twist in BOSSES:
        door = Door(BOSSES[twist].room, (twist,), twist)
    taken = tuple((doors[0],) for doors in run.route[: table - 1])
    run = replace(
        run,
        route=(*taken, (door,), *run.route[table:]),
        charms=tuple(shop.new_charm(each) if isinstance(each, str) else each for each in charms),
        sleeve=parse_cards(sleeve)[0],
        extra_swaps=fields.get("extra_swaps", 0),
    )
    run = replace(progression.at_fresh_table(run), **fields)
    played = run.hands - 1 if is_last_hand else run.hands_played
    run = replace(run, points=round(share * route.target_of(run)), hands_played=played)
    if stage == "shop" and not run.stock:
        run = shop.opened(run, seed)
    return progression.seated(Player(name), seed, Options(), run, played + 1, Habits())


def set_run(rig: Rig, cards: str = WINNING, script: Decide = lambda _: CALL, **run: Any) -> None:
    """Start a prepared run. ``run`` is passed to ``run_record``."""
    record = run_record(name=rig.settings.name, **run)
    scripts = dict.fromkeys(range(1, len(record.setup.players)), script)
    rig.games.runs.resume(record, new_slot(), staged_mode(record, cards, scripts))


def bets_after_the_flop(view: View) -> Action:
    """Seat 1 bets half the pot, and the others call."""
    if view.options and view.seat == 1 and not view.table.price:
        return raise_to(view.options.nearest_raise(view.pot_sized_raise(0.5)))
    return CALL


def reach_a(rig: Rig, kind: type[events.Event], then: float = 3.0) -> None:
    reach(rig, lambda event: isinstance(event, kind), then)


def big_hand(rig: Rig, **run: Any) -> None:
    """Stage a flush that triggers five charms, at a heat of four."""
    usual = {"charms": SCORERS, "twist": "throne", "heat": 4, "share": 0.6, "table": 4}
    set_run(rig, WINNING, bets_after_the_flop, **(usual | run))


def longest_sum(rig: Rig) -> None:
    """Stage a count-up with nearly as many steps, and as large a total, as there can be."""
    charms = ("prism", HeldCharm("ladder", 4000), "rose", "parrot", HeldCharm("ghost", 900))
    big_hand(rig, charms=charms, marks=MARKS, heat=99, lives=5, score=123_456_789, table=14)
    reach_a(rig, CountingUp)


def use_charm(rig: Rig, name: str, then: float = 3.0) -> None:
    rig.settle()
    rig.table.use(Use(name))
    rig.run_until(lambda: isinstance(rig.table.pacer.moment.event, Used))
    rig.table.pacer.elapsed = then


def _hands(rig: Rig) -> Iterator[str]:
    rig.games.runs.start()
    rig.settle()
    yield "first table"

    knowing = ("mirror", "compass", "telescope", "top-hat", "fox")
    set_run(rig, charms=knowing, twist="wanted", heat=3, share=0.6, is_last_hand=True, marks=MARKS)
    for name in knowing[:3]:
        use_charm(rig, name)
    rig.settle()
    rig.table.pacer.elapsed = 3.0
    yield "secrets"
    rig.press(rig.ui.prefs.keymap.keys_for(Command.CHARMS)[0])
    yield "held charms"

    set_run(rig, twist="open-card", charms=("mirror",), table=4, heat=2)
    rig.press("c")
    yield "open card"

    set_run(rig, twist="dark-river", opponents=_TWO[:1], table=5, heat=5)
    rig.press("c", "c")
    yield "dark river"

    asleep = (HeldCharm("locket", is_asleep=True), *SCORERS[1:])
    set_run(rig, twist="vera", table=6, heat=11, charms=asleep, hands_played=1)
    rig.settle()
    yield "boss"

    set_run(rig, "QsQd AhKh 9c9d 7s2d  Qh7c2c", bets_after_the_flop, twist="bomb")
    rig.settle()
    rig.app.press("f")
    reach_a(rig, TurnedOver)
    yield "folded the best"


def _scores(rig: Rig) -> Iterator[str]:
    big_hand(rig)
    reach_a(rig, CountingUp)
    yield "count-up"
    reach_a(rig, Scored)
    yield "total"
    reach_a(rig, TableEnded)
    yield "cleared"

    longest_sum(rig)
    yield "longest sum"
    reach_a(rig, Scored)
    yield "largest total"

    big_hand(rig, twist="rocco", table=3, share=0.99, coins=11)
    reach_a(rig, TableEnded)
    yield "boss beaten"

    set_run(rig, LOSING, bets_after_the_flop, heat=4, is_last_hand=True)
    reach_a(rig, Scored)
    yield "heat lost"
    reach_a(rig, TableEnded)
    yield "target missed"

    set_run(rig, LOSING, shove, lives=1, charms=SCORERS, table=4)
    reach_a(rig, TableEnded)
    yield "run over"
    rig.settle()
    yield "result"


def _choices(rig: Rig) -> Iterator[str]:
    set_run(rig, stage="shop", table=1, coins=7, charms=("ladder",))
    rig.press("down")
    yield "shop"
    rig.wait(1)
    rig.press("enter")
    yield "shop after a purchase"
    levels = (Category.PAIR, Category.PAIR, Category.FLUSH)
    set_run(rig, stage="shop", table=4, coins=27, charms=SCORERS, marks=MARKS, levels=levels)
    rig.press("home")
    yield "shop with no room"
    rig.press("enter")
    yield "making room"
    rig.press("esc", "end", "up", "up", "enter")
    yield "own charm"
    set_run(rig, stage="door", table=1, charms=SCORERS)
    rig.settle()
    yield "doors"
    set_run(rig, stage="door", twist="ivo", table=3, charms=SCORERS)
    rig.settle()
    yield "later doors"
    set_run(rig, stage="door", table=5, charms=SCORERS)
    rig.settle()
    yield "boss's entrance"
    set_run(rig, stage="won", twist="vera", table=6, score=1_248_250, charms=SCORERS)
    rig.press("down")
    yield "run won"


def _pages(rig: Rig) -> Iterator[str]:
    paths = {
        "arcade menu": [],
        "arcade scores": ["scores-title"],
        "awards": ["collection-title"],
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
