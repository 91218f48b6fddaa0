"""python -m tools.benchmarks [NAME ...]; the live ones need Linux, Xvfb and xdotool."""

import importlib
import os
import sys

NAMES = (
    *("words", "rules", "frames", "latency", "footprint", "slow_bots", "long_file", "odds"),
    *("likeness", "strength", "best_response", "river", "champion"),
    *("kills", "long_game", "monkey"),
    *("arcade_balance", "arcade_charms", "arcade_pace", "school", "circuit", "night"),
)
WHEN_NAMED = ("natural_latency", "recogniser", "recogniser_languages")  # these need downloads

os.environ["PYGAME_HIDE_SUPPORT_PROMPT"] = "1"
os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
os.environ.pop("PYTHONDONTWRITEBYTECODE", None)  # a player's Python keeps what it compiles
if __name__ == "__main__":
    for name in sys.argv[1:] or NAMES:
        if name not in NAMES + WHEN_NAMED:
            sys.exit(f"no benchmark called {name}; choose from {', '.join(NAMES + WHEN_NAMED)}")
        importlib.import_module(f"tools.benchmarks.{name}").report()
