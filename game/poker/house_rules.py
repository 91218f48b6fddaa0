"""The rules that a game may change, and the questions that depend on them."""

from dataclasses import asdict, dataclass

from game.poker.cards import Cards
from game.poker.ranking import MadeHand, best_hand, strength


@dataclass(frozen=True, slots=True)
class HouseRules:
    """Each rule is off unless it is asked for."""

    double: bool = False  # a raise at least doubles the standing bet
    hole_kicker: bool = False  # hole cards, not the best five, decide between equal combinations
    pot_limit: bool = False  # no raise may add more than the pot after a call
    # These three change the deal, so PHH cannot record a hand that is played under them.
    bomb_pot: bool = False  # antes but no blinds, and no betting before the flop
    open_card: bool = False  # each player's first card is face up
    dark_river: bool = False  # the last round is bet before its card is seen

    @property
    def names(self) -> list[str]:
        """The rules that are on, as histories and catalogues spell them."""
        return [name.replace("_", "-") for name, on in asdict(self).items() if on]

    @property
    def changes_the_deal(self) -> bool:
        return self.bomb_pot or self.open_card or self.dark_river

    def smallest_increase(self, price: int, last_full_raise: int, min_bet: int) -> int:
        """The least that a full raise adds to the standing bet."""
        return max(min_bet, price) if self.double else last_full_raise

    def largest_raise(self, all_in_to: int, pot_sized: int) -> int:
        """The largest total that a player may raise to. With no limit, that is all they have."""
        return min(all_in_to, pot_sized) if self.pot_limit else all_in_to

    def best_hand(self, board: Cards, hole: Cards) -> MadeHand:
        """The hand that a player has. Any five of the cards may play, the board's first."""
        return best_hand(board + hole)

    def strength(self, board: Cards, hole: Cards) -> int:
        """The strength of ``best_hand``, without the work of picking out its cards."""
        return strength(board + hole)


STANDARD = HouseRules()
