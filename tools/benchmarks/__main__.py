"""python -m tools.benchmarks [NAME ...]

Those that start the real program need Linux, Xvfb and xdotool.
"""

import os
import subprocess
import sys
import time

_SEEDED = (
    *("strength", "best_response", "streets", "verdicts", "circuit"),
    *("arcade_charms", "arcade_balance", "arcade_pace", "words", "presentations"),
    *("monkey", "kills"),
)
_TIMED = (  # These need a quiet machine.
    *("likeness", "river", "long_file", "long_game", "slow_bots"),
    *("frames", "latency", "footprint", "night", "remote", "review"),
)
NAMES = (*_SEEDED, *_TIMED, "champion")  # The longest comes last.
WHEN_NAMED = ("natural_latency",)  # This one needs the natural voices to be downloaded.


def _passes(name: str) -> bool:
    """Run a benchmark in its own process, so that it inherits no memory or warm caches."""
    started = time.monotonic()
    print(f"## {name}", flush=True)
    program = f"from tools.benchmarks.{name} import report; report()"
    status = subprocess.run([sys.executable, "-c", program], check=False).returncode
    print(f"{name} took {(time.monotonic() - started) / 60:.1f} minutes\n", flush=True)
    return status == 0


os.environ["PYGAME_HIDE_SUPPORT_PROMPT"] = "1"
os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
os.environ.pop("PYTHONDONTWRITEBYTECODE", None)  # A player's Python caches its bytecode.
if __name__ == "__main__":
    names = sys.argv[1:] or NAMES
    for name in names:
        if name not in NAMES + WHEN_NAMED:
            sys.exit(f"no benchmark called {name}; choose from {', '.join(NAMES + WHEN_NAMED)}")
    if failed := [name for name in names if not _passes(name)]:
        sys.exit(f"failed: {', '.join(failed)}")
