"""The rules that a table may change. Each is off unless it is asked for."""

from dataclasses import asdict, dataclass


@dataclass(frozen=True, slots=True)
class HouseRules:
    double: bool = False  # a raise at least doubles the standing bet
    hole_kicker: bool = False  # hole cards, not the best five, part equal combinations

    @property
    def names(self) -> list[str]:
        """Of those that are on, as histories and catalogues spell them."""
        return [name.replace("_", "-") for name, on in asdict(self).items() if on]


STANDARD = HouseRules()
