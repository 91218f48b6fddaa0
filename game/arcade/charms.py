"""The charms. Each has ``charm-NAME`` and ``charm-NAME-does`` in the catalogues, a picture in
assets/art/charms and a sound in sounds/charms."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import Literal

from game.arcade import powers
from game.arcade.feats import folded_the_worse_hand
from game.arcade.played import Played
from game.arcade.powers import Power
from game.arcade.run import ME
from game.poker.cards import ACE, JACK, SUIT_LETTERS, TEN, suit_of
from game.poker.ranking import Category

Family = Literal["score", "knowledge", "luck"]


@dataclass(frozen=True, slots=True)
class Sum:
    """What a charm or a twist is shown of a finished hand."""

    played: Played
    feats: Mapping[str, int]  # the points of each
    count: int = 0  # the charm's own


@dataclass(frozen=True, slots=True)
class Charm:
    name: str
    family: Family
    amount: int = 0  # the number in its sentence
    pays: Callable[[Sum], int] | None = None  # how many times it pays its amount
    multiplies: tuple[str, ...] = ()  # feats that pay ``amount`` times as much
    doubles: Callable[[Sum], bool] | None = None
    grows: Callable[[Sum], int] | None = None  # its count after any hand
    power: Power | None = None
    saves_heat: bool = False  # once a table
    refunds: float = 0.0  # this share of a lost all-in, once a table
    least_heat: int = 1  # at the start of a table
    extra_rise: int = 0  # of the heat, with each feat
    extra_hands: int = 0

    @property
    def is_once_a_table(self) -> bool:
        return bool(self.power or self.saves_heat or self.refunds)


def _hearts(sum_: Sum) -> int:
    played = sum_.played
    seen = (
        played.hand.board_at(played.folded_on)
        if played.folded_on is not None
        else played.hand.board
    )
    return sum(SUIT_LETTERS[suit_of(card)] == "h" for card in played.cards + seen)


def _won_by_calling(sum_: Sum) -> bool:
    return sum_.played.is_won and any(act.seat == ME for act, _ in sum_.played.answers())


def _feats_earned(sum_: Sum) -> int:
    return len(sum_.feats.keys() - {"chips"})


def _pictures(sum_: Sum) -> int:
    return sum(JACK <= rank < ACE for rank in sum_.played.ranks)


def _if_scoring(times: Callable[[Sum], int]) -> Callable[[Sum], int]:
    return lambda sum_: times(sum_) if sum_.feats else 0


_ALL = (
    Charm("mask", "score", 5, multiplies=("bluff",)),
    Charm("honey", "score", 3, multiplies=("paid-off",)),
    Charm("glove", "score", 5, multiplies=("in-good", "knockout")),
    Charm("dice", "score", 2, multiplies=("chips",)),
    Charm("piggy", "score", 2, multiplies=("patience",)),
    Charm("anchor", "score", 400, pays=lambda s: folded_the_worse_hand(s.played)),
    Charm("net", "score", 600, pays=_won_by_calling),
    Charm("locket", "score", 60, pays=_if_scoring(_hearts)),
    Charm("acorn", "score", 450, pays=lambda s: s.played.winning_kind is Category.PAIR),
    Charm("crown", "score", 120, pays=_if_scoring(_pictures)),
    Charm("mouse", "score", 900, pays=lambda s: s.played.is_won and max(s.played.ranks) < TEN),
    Charm("feather", "score", 400, pays=lambda s: s.played.is_won and not s.played.is_showdown),
    Charm("lantern", "score", 300, pays=lambda s: s.played.is_won and s.played.is_showdown),
    Charm(
        "ladder",
        "score",
        10,
        pays=_if_scoring(lambda s: s.count),
        grows=lambda s: s.count + _feats_earned(s),
    ),
    Charm("bell", "score", doubles=lambda s: s.played.hands_after < 2),
    Charm("rooster", "score", doubles=lambda s: s.played.hands_before < 2),
    Charm("cherries", "score", 2, doubles=lambda s: _feats_earned(s) >= 2),
    Charm("owl", "score", doubles=lambda s: s.played.used_a_charm),
    Charm("ember", "score", saves_heat=True),
    Charm("match", "score", 6, least_heat=6),
    Charm("bellows", "score", extra_rise=1),
    Charm("keyhole", "knowledge", power=Power(powers.peek_at_everyone, "always")),
    Charm("mirror", "knowledge", power=Power(powers.see_one_hand, "after-flop")),
    Charm("compass", "knowledge", power=Power(powers.ask_who_leads, "always")),
    Charm("abacus", "knowledge", power=Power(powers.ask_true_chance, "always")),
    Charm("stethoscope", "knowledge", power=Power(powers.ask_kinds, "after-flop")),
    Charm("periscope", "knowledge", power=Power(powers.foresee(0, 3), "before-flop")),
    Charm("telescope", "knowledge", power=Power(powers.foresee(3, 2), "before-river")),
    Charm("sleeve", "luck", power=Power(powers.swap_card, "always", chooses_card=True)),
    Charm("top-hat", "luck", power=Power(powers.swap_for_ace, "always", chooses_card=True)),
    Charm("broom", "luck", power=Power(powers.swap_both, "always")),
    Charm("clover", "luck", power=Power(powers.pair_up, "before-flop")),
    Charm("boomerang", "luck", power=Power(powers.deal_again, "turn-or-river")),
    Charm("magnet", "luck", power=Power(powers.attract, "flop-or-turn", chooses_card=True)),
    Charm("umbrella", "luck", refunds=0.5),
    Charm("hourglass", "luck", 2, extra_hands=2),
)
CHARMS = {charm.name: charm for charm in _ALL}
