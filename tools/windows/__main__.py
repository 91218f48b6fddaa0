"""python -m tools.windows [test ARGS | package | trial | python ARGS]

Runs Windows' Python under Wine. With no argument: the tests, the build and then its trial.
EARSHOT_WINE chooses the folder that keeps that Python and Wine's files.
"""

import sys

from tools.package import names
from tools.package.checks import report_size
from tools.package.installer import make_installer
from tools.prerequisites import require
from tools.windows.python import WindowsPython, cache_folder
from tools.windows.wine import running_wine


def run_python(*arguments: str) -> int:
    python = WindowsPython.ready()
    with running_wine(cache_folder() / "prefix") as wine:
        wine.install_libraries(python.folder)
        return wine.run([python.program, *arguments], names.ROOT, python.environment)


def test(*arguments: str) -> int:
    return run_python("-m", "pytest", "-p", "no:cacheprovider", *arguments)


def package() -> int:
    """Build under Wine, and then compile the installer with Linux's own NSIS."""
    require("makensis")
    if status := run_python("-m", "tools.package", "--no-installer"):
        return status
    make_installer(names.built_folder(names.WINDOWS), names.installer_path(names.WINDOWS))
    report_size(names.installer_path(names.WINDOWS))
    return 0


def trial() -> int:
    from tools.trial.windows import try_windows_builds

    try_windows_builds()
    return 0


def main(arguments: list[str]) -> int:
    match arguments:
        case []:
            require("wine", "wineserver", "Xvfb", "xdotool", "makensis")
            tested = test()
            return package() or trial() or tested
        case ["test", *rest]:
            return test(*rest)
        case ["python", *rest]:
            return run_python(*rest)
        case ["package"]:
            return package()
        case ["trial"]:
            return trial()
        case ["--help" | "-h"]:
            print(__doc__)
            return 0
    raise SystemExit(__doc__)


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
