"""Chooses what to run, sees that its environment is ready, and hands over to it."""

import os
import signal
import sys
from collections.abc import Sequence
from pathlib import Path

from game.base.installation import ENVIRONMENT_VARIABLE, SetUpWords
from tools.launcher.environment import DEVELOPING, EXTRAS, PLAYING, Environment

ROOT = Path(__file__).resolve().parents[2]
_VERBS = {
    "test": ["-m", "pytest", "-n", "auto", "--dist", "worksteal", "-m", "not slow"],
    "package": ["-m", "tools.package"],
    "windows": ["-m", "tools.windows"],
}


def main(argv: Sequence[str], root: Path = ROOT) -> int:
    words, environment = SetUpWords(argv), Environment(root)
    verb, *rest = argv or [""]
    if verb in _VERBS:
        listing, command = DEVELOPING, [*_VERBS[verb], *rest]
    elif verb == "tool":
        if not rest or rest[0] not in _tools(root):
            print(words("set-up-which-tool", names=", ".join(_tools(root))), file=sys.stderr)
            return 2
        listing, command = DEVELOPING, ["-m", f"tools.{rest[0]}", *rest[1:]]
    elif verb in EXTRAS:
        listing, command = EXTRAS[verb].listing, []
    else:
        listing, command = PLAYING, [str(root / "main.py"), *argv]
    try:
        if not environment.is_ready_for(listing):
            from tools.launcher.setting_up import set_up  # An ordinary start need not load it.

            if not set_up(environment, listing, words):
                return 1
    except KeyboardInterrupt:
        print(words("set-up-stopped"), file=sys.stderr)
        return 130
    if not command:
        is_added = (environment.packages / EXTRAS[verb].folder).exists()
        outcome = verb if is_added else f"without-{EXTRAS[verb].package}"
        print(words(f"set-up-{outcome}"), file=sys.stderr)
        return int(not is_added)
    if listing == DEVELOPING:
        os.chdir(root)
    else:
        os.environ[ENVIRONMENT_VARIABLE] = str(environment.folder)
    command = [str(environment.python), *command]
    if sys.platform != "win32":
        os.execv(command[0], command)  # This lets a signal meant for the game reach it.
    return run_to_its_end(command)


def _tools(root: Path) -> list[str]:
    folder = root / "tools"
    scripts = [path for path in folder.glob("*.py") if b'"__main__"' in path.read_bytes()]
    packages = [path.parent for path in folder.glob("*/__main__.py")]
    return sorted(path.stem for path in scripts + packages)


def run_to_its_end(command: Sequence[str]) -> int:
    """Run the game and ignore Ctrl+C, which Windows sends here too, so that the game can save."""
    import subprocess

    for name in ("SIGINT", "SIGBREAK"):
        if number := getattr(signal, name, None):
            signal.signal(number, lambda *_: None)  # The game would inherit SIG_IGN.
    return subprocess.call(command)
