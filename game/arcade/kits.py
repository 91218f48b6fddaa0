"""The kits, one of which the player chooses to begin a run with."""

from dataclasses import KW_ONLY, dataclass

from game.arcade.rules import Rule, Terms
from game.arcade.run import Mark
from game.poker.cards import QUEEN


@dataclass(frozen=True, slots=True)
class Kit(Rule):
    """A first charm and a rule. The shop favours that charm's family.

    Each has ``kit-NAME`` and ``kit-NAME-does`` in the catalogues, a picture in assets/art/kits and
    a sound in sounds/kits.
    """

    name: str
    charm: str
    _: KW_ONLY
    coins: int = 0
    marks: tuple[Mark, ...] = ()


_ALL = (
    Kit("newcomer", "ladder", amount=3, coins=3),
    Kit("conjuror", "rabbit", terms=Terms(swaps=2, hands=-1)),
    Kit("bandit", "feather", amount=4, scores=lambda c: c.add_coins(c.hand.is_bluff)),
    Kit("banker", "piggy", amount=20, coins=20, terms=Terms(interest=2, lives=-1)),
    Kit("sweetheart", "locket", marks=(Mark("fire", QUEEN),)),
    Kit(
        "daredevil",
        "lantern",
        amount=2,
        after_hand=lambda a: a.with_heat(a.run.heat + a.amount, a.hand.is_shown_win),
        terms=Terms(swaps=-1),
    ),
)
KITS = {kit.name: kit for kit in _ALL}
FIRST_KIT = _ALL[0].name
