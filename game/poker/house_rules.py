"""Optional variations of the rules, and the calculations that depend on them."""

from dataclasses import asdict, dataclass

from game.poker.cards import Cards
from game.poker.ranking import MadeHand, best_hand, strength


@dataclass(frozen=True, slots=True)
class HouseRules:
    """The variations that are in force. All are off by default."""

    double: bool = False  # A raise must at least double the standing bet.
    # The hole cards, not the best five, break a tie between equal combinations.
    hole_kicker: bool = False
    pot_limit: bool = False  # No raise may add more than the pot after a call.
    straddle: bool = False  # The player after the big blind posts twice as much, and acts last.
    run_twice: bool = False  # After an all-in, two boards each play for half of every pot.
    # These three change the deal, so PHH cannot record a hand that is played under them.
    bomb_pot: bool = False  # There are antes but no blinds, and no betting before the flop.
    open_card: bool = False  # Each player's first card is face up.
    dark_river: bool = False  # The last round is bet before its card is seen.

    @property
    def names(self) -> list[str]:
        """The rules that are on, as histories and catalogues spell them."""
        return [name.replace("_", "-") for name, on in asdict(self).items() if on]

    @property
    def changes_the_deal(self) -> bool:
        return self.bomb_pot or self.open_card or self.dark_river

    def smallest_increase(self, price: int, last_full_raise: int, min_bet: int) -> int:
        """Return the least that a full raise adds to the standing bet."""
        return max(min_bet, price) if self.double else last_full_raise

    def largest_raise(self, all_in_to: int, pot_sized: int) -> int:
        """Return the largest total that a player may raise to."""
        return min(all_in_to, pot_sized) if self.pot_limit else all_in_to

    def best_hand(self, board: Cards, hole: Cards) -> MadeHand:
        """Return a player's best five cards. Of two equal cards, the board's is chosen."""
        return best_hand(board + hole)

    def strength(self, board: Cards, hole: Cards) -> int:
        """Return the strength of ``best_hand``, without the work of picking out its cards."""
        return strength(board + hole)


STANDARD = HouseRules()
