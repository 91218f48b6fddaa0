"""How a run begins: its kit, which the player chooses, and its grade of difficulty."""

from dataclasses import KW_ONLY, dataclass

from game.arcade.rules import NO_CHANGE, Rule, Terms
from game.arcade.run import Mark

_QUEEN = 12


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
    Kit("sweetheart", "locket", marks=(Mark("fire", _QUEEN),)),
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


@dataclass(frozen=True, slots=True)
class Grade:
    """What a grade adds to all the grades below it. The catalogues have ``grade-NUMBER-does``."""

    terms: Terms = NO_CHANGE
    target: float = 1.0  # This multiplies every target.
    sharper: int = 0  # Opponents play this many levels better.
    cools: bool = False  # The heat is halved after each table.


GRADES = {
    1: Grade(),
    2: Grade(sharper=1, target=1.15),
    3: Grade(cools=True, target=1.1),
    4: Grade(Terms(markup=1), target=1.1),
    5: Grade(Terms(swaps=-1), target=1.1),
    6: Grade(Terms(lives=-1), target=1.1),
}


def grades_up_to(number: int) -> list[Grade]:
    return [GRADES[each] for each in range(1, number + 1)]
