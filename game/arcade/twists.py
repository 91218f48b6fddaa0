"""The twists and the bosses, each of which changes the rules of one table.

Each has ``twist-NAME`` and ``twist-NAME-does`` in the catalogues, a picture in assets/art/twists
and a sound in sounds/twists. A boss's entry has the name of its character.
"""

from dataclasses import KW_ONLY, dataclass, replace
from typing import Any

from game.arcade.rules import Aftermath, Rule, Terms
from game.arcade.run import Door, Run, halved
from game.bots.characters import CHAMPION
from game.poker.cards import rank_of
from game.poker.house_rules import HouseRules

_USUAL_DEPTH = 40
WANTED_SEAT = 1
_FROM_THE_FLOP = HouseRules(bomb_pot=True)


@dataclass(frozen=True, slots=True)
class Twist(Rule):
    name: str
    _: KW_ONLY
    rules: HouseRules = _FROM_THE_FLOP
    ante_times: int = 1
    ante_rises: bool = False  # The ante grows by its first amount after every hand.
    depth: int = _USUAL_DEPTH  # everyone's stack, in the door's antes
    wanted_depth: int | None = None  # the same for the opponent in WANTED_SEAT
    opponents: int = 2
    level: str | None = None  # If set, this replaces the opponents' usual level.
    keeps_button: bool = False
    target: float = 1.0  # This multiplies the table's target, so that neither door is the easy one.
    room: str = ""  # Only a boss has a room of their own.


PLAIN = Twist("")
_TWISTS = (
    Twist("bomb", ante_times=3, target=1.1),
    Twist("open-card", rules=replace(_FROM_THE_FLOP, open_card=True)),
    Twist("dark-river", rules=replace(_FROM_THE_FLOP, dark_river=True), target=0.9),
    Twist("pot-limit", rules=replace(_FROM_THE_FLOP, pot_limit=True)),
    Twist(
        "seven-deuce",
        amount=2,
        scores=lambda c: c.multiply(
            tuple(card for card in c.hand.cards if rank_of(card) in (2, 7))
        ),
        target=1.2,
    ),
    Twist("doubling", ante_rises=True, target=1.1),
    Twist(
        "wanted",
        amount=3,
        scores=lambda c: c.multiply(c.hand.knockouts > 0),
        wanted_depth=10,
        target=1.3,
    ),
    Twist("deep", depth=3 * _USUAL_DEPTH, target=1.1),
    Twist("duel", opponents=1, target=1.2),
    Twist("sprint", terms=Terms(hands=-3), target=0.55),
    Twist("throne", keeps_button=True, target=1.1),
    Twist("masquerade", amount=3, scores=lambda c: c.multiply(c.hand.is_bluff), target=1.2),
    Twist("happy-hour", level="easy", target=1.2),
)


def _sleep_or_wake(after: Aftermath) -> Run:
    """A pot lost puts the leftmost waking charm to sleep. A pot won wakes the last to doze off."""
    charms, is_won = list(after.run.charms), after.hand.is_won
    places = [at for at, held in enumerate(charms) if held.is_asleep == is_won]
    if places:
        at = places[-1] if is_won else places[0]
        charms[at] = replace(charms[at], is_asleep=not is_won)
    return after.with_charms(charms)


def _boss(name: str, room: str, **rule: Any) -> Twist:
    # A boss has enough chips to lose an all-in and play on, which the player cannot do.
    return Twist(name, room=room, opponents=1, ante_times=2, wanted_depth=3 * _USUAL_DEPTH, **rule)


_BOSSES = (
    _boss("rocco", "cellar", amount=0.25, scores=lambda c: c.multiply(c.hand.is_steal)),
    _boss("olga", "harbour", terms=Terms(swaps=-2)),
    _boss("ivo", "express", amount=0.5, scores=lambda c: c.multiply(c.hand.kind in c.run.wins)),
    _boss(
        "teo",
        "rooftop",
        after_hand=lambda a: a.with_heat(halved(a.run.heat), a.hand.outcome == "folded"),
    ),
    _boss(CHAMPION, "palace", after_hand=_sleep_or_wake),
)
TWISTS = {twist.name: twist for twist in _TWISTS}
BOSSES = {boss.name: boss for boss in _BOSSES}


def twist_named(name: str) -> Twist:
    return BOSSES.get(name) or TWISTS.get(name, PLAIN)


def twist_of(run: Run) -> Twist:
    return twist_named(run.door.twist)


def is_boss(door: Door) -> bool:
    return door.twist in BOSSES
