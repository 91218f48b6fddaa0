"""What every front is given: the arguments, and the files that are open for this run."""

from collections.abc import Sequence
from dataclasses import dataclass

from game.shell.arguments import Arguments
from game.storage.home import Home
from game.storage.transcript import Transcript


@dataclass(frozen=True, slots=True)
class Invocation:
    options: Arguments
    home: Home
    transcript: Transcript
    hands: Sequence[object]  # to replay, in place of the game
