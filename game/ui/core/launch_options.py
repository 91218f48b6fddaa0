"""What the command line asks of the games that are played after this launch."""

from dataclasses import dataclass


@dataclass(frozen=True, slots=True)
class Hosting:
    """How a poker night is to be hosted."""

    bind: str = ""
    port: int | None = None  # 0 means any free port.
    guests: int = 0  # Unless this is 0, the deal begins once this many guests have joined.
    bots: int | None = None
    invitations: int = 0


@dataclass(frozen=True, slots=True)
class JoinRequest:
    address: str  # This is a table's address, or an invitation's code.
    name: str = ""


@dataclass(frozen=True, slots=True)
class LaunchOptions:
    seed: int | None = None  # This is the first new game's seed. Later seeds follow from it.
    hand_limit: int | None = None
    quit_at_result: bool = False

    def last_hand(self, first_hand: int) -> int | None:
        return first_hand + self.hand_limit - 1 if self.hand_limit else None
