"""python -m tools.windows [test ARGS | python ARGS]

Runs Windows' Python under Wine. EARSHOT_WINE chooses the folder that keeps them both.
"""

import os
import sys
from pathlib import Path

from platformdirs import user_cache_path

from tools.live import ROOT
from tools.programs import require
from tools.windows.python import WindowsPython
from tools.windows.wine import running_wine


def main(arguments: list[str]) -> int:
    verb, *rest = arguments or ["test"]
    if verb not in ("test", "python"):
        raise SystemExit(__doc__)
    require("wine", "wineserver", "Xvfb")
    cache = Path(os.environ.get("EARSHOT_WINE") or user_cache_path("earshot-wine")).absolute()
    python = WindowsPython(cache / "python")
    python.set_up()
    pytest = ["-m", "pytest", "-p", "no:cacheprovider"] if verb == "test" else []
    with running_wine(cache / "prefix") as wine:
        return wine.run([python.program, *pytest, *rest], ROOT, python.environment)


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
