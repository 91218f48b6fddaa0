"""What the command line asks of the games in this run."""

from dataclasses import dataclass


@dataclass(frozen=True, slots=True)
class Hosting:
    """Of a poker night."""

    bind: str = ""
    port: int | None = None  # 0 for any that is free
    guests: int = 0  # if any, the deal begins once so many have joined
    bots: int | None = None


@dataclass(frozen=True, slots=True)
class RunOptions:
    seed: int | None = None  # of the first new game; those of later ones follow from it
    hand_limit: int | None = None
    quit_at_result: bool = False

    def last_hand(self, first_hand: int) -> int | None:
        return first_hand + self.hand_limit - 1 if self.hand_limit else None
