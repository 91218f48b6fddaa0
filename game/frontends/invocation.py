"""What every frontend is given: the command line's choices, and the open files and threads."""

from collections.abc import Mapping
from dataclasses import dataclass
from datetime import date
from pathlib import Path
from typing import TYPE_CHECKING, Any

from game.base.workers import Workers
from game.storage.home import Home
from game.storage.logs import Transcript
from game.ui.core.launch_options import Hosting, JoinRequest

if TYPE_CHECKING:
    from game.histories.hand_file import HandFile


@dataclass(frozen=True, slots=True)
class Invocation:
    home: Home
    transcript: Transcript
    workers: Workers
    command_line: list[str]  # It is kept for error logs.
    overrides: Mapping[str, Any]  # These settings apply only until the program ends.
    audio_only: bool
    quick: bool
    resuming: bool
    check_up: bool
    arcade: bool
    daily: date | None  # The date of the arcade's daily run.
    seed: int | None
    hand_limit: int | None
    to_replay: "HandFile | None"  # These hands are shown instead of the title menu.
    hosting: Hosting | None = None
    joining: JoinRequest | None = None
    to_review: Path | None = None
    practice: bool = False
