"""python -m tools.benchmarks [GROUP | NAME ...]

With no argument, it runs the benchmarks of what a player feels. Those need a quiet Linux machine
with Xvfb and xdotool.
"""

import os
import subprocess
import sys
import time

GROUPS = {
    "feel": ("words", "presentations", "latency", "frames", "footprint", "slow_bots", "night"),
    "endurance": ("kills", "monkey", "long_game", "remote"),
    "balance": ("circuit", "arcade_charms", "arcade_balance", "arcade_pace"),
    "opponents": ("strength", "likeness", "best_response", "verdicts", "river", "champion"),
}
# The last is in no group, because it needs the natural voices to be downloaded.
NAMES = (*(name for group in GROUPS.values() for name in group), "natural_latency")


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
    names = [name for asked in sys.argv[1:] or ["feel"] for name in GROUPS.get(asked, [asked])]
    for name in names:
        if name not in NAMES:
            sys.exit(f"no benchmark called {name}; choose from {', '.join([*GROUPS, *NAMES])}")
    if failed := [name for name in names if not _passes(name)]:
        sys.exit(f"failed: {', '.join(failed)}")
