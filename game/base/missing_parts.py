"""What to do when a module will not load. Each piece of advice is given only while it can help."""

import os
import sys
from contextlib import suppress
from pathlib import Path

from game.base.resources import ASSETS
from game.base.set_up_words import PYTHON_COMMAND, SetUpWords

# run.py names its environment in this variable. The game may leave the first file there, and
# run.py answers with the second.
ENVIRONMENT_VARIABLE = "EARSHOT_ENVIRONMENT"
REBUILD_WANTED, REBUILT_FOR = "rebuild-wanted", "rebuilt-for"


def ask_for_repair(error: ImportError) -> str:
    """Have run.py rebuild its environment if that may help. Gives the key of the advice."""
    package = (error.name or "").partition(".")[0]
    if package in sys.stdlib_module_names:
        return "set-up-python-incomplete"
    if package == "game" or not (ASSETS.parent / "run.py").exists():
        return "set-up-reinstall"
    if not (environment := os.environ.get(ENVIRONMENT_VARIABLE)):
        return "set-up-run"
    with suppress(OSError):
        if Path(environment, REBUILT_FOR).read_text("ascii") == ascii(error):
            return "set-up-rebuilt-in-vain"
    try:
        Path(environment, REBUILD_WANTED).write_text(ascii(error), "ascii")
    except OSError:
        return "set-up-read-only"
    return "set-up-run-to-repair"


def explain(error: ImportError, words: SetUpWords) -> str:
    cause = words("set-up-cannot-load", detail=str(error).strip().rpartition("\n")[2])
    command = f'{PYTHON_COMMAND} "{ASSETS.parent / "run.py"}"'
    return f"{cause}\n{words(ask_for_repair(error), command=command, folder=ASSETS.parent)}"
