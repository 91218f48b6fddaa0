"""Converts a saved run from the arcade's first rules, which had no sleeve and no shop.

The run keeps its hand, table, lives, score and charms. It gets the coins and hand levels that it
might have earned by now, because the new targets assume them.
"""

from dataclasses import asdict, replace
from typing import Any

from game.arcade import route, shop
from game.arcade.charms import CHARMS
from game.arcade.dealing import first_sleeve
from game.arcade.kits import FIRST_KIT
from game.arcade.run import Daily, Door, Run
from game.arcade.scoring import terms_of
from game.poker.cards import parse_cards
from game.poker.ranking import Category
from game.storage.validation import decode

Fields = dict[str, Any]

_HEIRS = {
    "keyhole": "mirror",
    "abacus": "compass",
    "stethoscope": "compass",
    "periscope": "telescope",
    "sleeve": "cufflink",
}
# These were the charms that an award had to open.
_LOCKED = "clover feather piggy mirror cherries top-hat bellows bell owl magnet mouse glove"
_REWARDS = {"points": "coins", "pick": "coins", "hand": "swap"}
_ROOMS = ("cellar", "harbour", "express", "rooftop", "palace", "palace")
_TARGETS = (200, 1500, 4500, 8000, 10_000, 11_000)
_ANTE = 20  # This suits the old stacks of 800.
_COINS_A_TABLE = 8
_LAST_TABLE = 60


def upgrade_run(old: Fields, seed: int, deck: str) -> Fields:
    table, cleared = old["table"], old["cleared"]
    if not 0 <= cleared <= table <= _LAST_TABLE:
        raise ValueError("the run is at no table")
    locked = set(_LOCKED.split()) - set(old["pool"])
    names = dict.fromkeys(_HEIRS.get(held["name"], held["name"]) for held in old["charms"])
    spent = {_HEIRS.get(held["name"], held["name"]) for held in old["charms"] if held["is_spent"]}
    run = Run(
        grade=old["grade"],
        kit=FIRST_KIT,
        daily=decode(Daily, old["daily"]) if old["daily"] else None,
        pool=tuple(name for name in CHARMS if name not in locked),
        stage=old["stage"],
        **{name: old[name] for name in ("table", "cleared", "lives", "score", "best_hand")},
        **{name: old[name] for name in ("heat", "misses", "hands_played")},
        coins=_COINS_A_TABLE * cleared,
        charms=tuple(replace(shop.new_charm(name), is_spent=name in spent) for name in names),
        levels=(Category.PAIR, Category.TWO_PAIR) * max(0, cleared - 1),
    )
    run = _at_its_table(route.with_route_ahead(run, seed), old)
    # The bottom card of a deck is never dealt.
    run = replace(run, sleeve=parse_cards(deck)[-1] if deck else first_sleeve(run, seed))
    if old["stage"] == "charm":
        run = shop.opened(run, seed)
    last_cards = old["last"]["turned_over"] if old["last"] else []
    uses = [_use(secret) for secret in old["secrets"] if secret["kind"] not in ("chance", "kinds")]
    return asdict(run) | {"uses": uses, "last_cards": last_cards}


def _at_its_table(run: Run, old: Fields) -> Run:
    """Seat the run behind its old door, with the same share of the target already scored."""
    at, door = run.table - 1, old["door"]
    reward = _REWARDS.get(door["reward"], door["reward"])
    door = Door(_ROOMS[at % len(_ROOMS)], tuple(door["opponents"]), door["twist"], reward, _ANTE)
    run = replace(run, route=(*run.route[:at], (door,), *run.route[at + 1 :]))
    share, terms = min(old["points"] / _TARGETS[min(at, len(_TARGETS) - 1)], 0.9), terms_of(run)
    return replace(
        run,
        points=round(share * route.target_of(run)),
        hands=max(terms.hands, run.hands_played + 1),
        swaps=terms.swaps,
    )


def _use(secret: Fields) -> Fields:
    return {
        "name": _HEIRS.get(secret["charm"], secret["charm"]),
        "place": secret["values"][0] if secret["values"] else 0,
        **{key: secret[key] for key in ("kind", "seats", "cards", "hole_before", "board_before")},
    }
