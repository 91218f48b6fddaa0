"""The names of saved games, which can be listed without loading the rules."""

import os
import time

from game.storage.documents import names_in
from game.storage.home import Home

FOLDER = "saves"


def new_slot() -> str:
    return f"{time.strftime('%Y%m%d-%H%M%S')}-{os.urandom(3).hex()}"


def used_slots(home: Home) -> list[str]:
    return names_in(home.path / FOLDER)
