"""Sets Earshot Hold'em up in a private environment, then runs it. It needs only Python.

python3 run.py [OPTIONS]          play
python3 run.py test [OPTIONS]     run the tests
python3 run.py package [OPTIONS]  build a stand-alone game for this system
python3 run.py windows [OPTIONS]  build and try the Windows game from Linux
"""

import hashlib
import os
import re
import subprocess
import sys
import tempfile
import urllib.parse
import urllib.request
import venv
from pathlib import Path

ROOT = Path(__file__).resolve().parent
ENVIRONMENT = ROOT / ".venv"
PYTHON = ENVIRONMENT / ("Scripts/python.exe" if sys.platform == "win32" else "bin/python")
VERBS = {
    "test": ["-m", "pytest", "-n", "auto", "--dist", "worksteal"],
    "package": ["-m", "tools.package"],
    "windows": ["-m", "tools.windows"],
}


def quietly_succeeds(*command: object) -> bool:
    try:
        return subprocess.run(list(map(str, command)), capture_output=True).returncode == 0
    except OSError:
        return False


def download_pip(folder: str) -> Path:
    """Debian and Ubuntu ship a Python with neither pip nor the means to add it."""
    index = os.environ.get("PIP_INDEX_URL", "https://pypi.org/simple").rstrip("/") + "/pip/"
    with urllib.request.urlopen(index, timeout=60) as page:
        links = re.findall(
            r'href="([^"]*pip-([\d.]+)-py3[^"#]*)#sha256=(\w+)"', page.read().decode()
        )
    if not links:
        raise OSError(f"{index} offers no pip")
    link, version, digest = max(links, key=lambda found: [int(n) for n in found[1].split(".")])
    with urllib.request.urlopen(urllib.parse.urljoin(index, link), timeout=60) as file:
        data = file.read()
    if hashlib.sha256(data).hexdigest() != digest:
        raise OSError("the download of pip is damaged")
    wheel = Path(folder, f"pip-{version}-py3-none-any.whl")
    wheel.write_bytes(data)
    return wheel


def create_environment() -> None:
    venv.create(ENVIRONMENT, clear=True, symlinks=sys.platform != "win32")
    if quietly_succeeds(PYTHON, "-m", "ensurepip"):
        return
    if quietly_succeeds(sys.executable, "-m", "pip", "--python", PYTHON, "install", "pip"):
        return
    with tempfile.TemporaryDirectory() as folder:
        wheel = download_pip(folder)
        subprocess.run(
            [PYTHON, wheel / "pip", "install", "-q", wheel], check=True, stdout=sys.stderr
        )


def install(requirements: str) -> None:
    wanted = b"".join(path.read_bytes() for path in sorted(ROOT.glob("requirements*.txt")))
    stamp = ENVIRONMENT / f"{requirements}.installed"
    if stamp.exists() and stamp.read_bytes() == wanted and PYTHON.exists():
        return
    print("Setting up. This happens once, and takes about a minute.", file=sys.stderr)
    if not quietly_succeeds(PYTHON, "-m", "pip", "--version"):
        create_environment()
    command = ["-m", "pip", "install", "-q", "--disable-pip-version-check", "-r", requirements]
    subprocess.run(
        [PYTHON, *command], check=True, cwd=ROOT, stdin=subprocess.DEVNULL, stdout=sys.stderr
    )
    stamp.write_bytes(wanted)


def main() -> int:
    if sys.version_info < (3, 11):
        sys.exit("Earshot Hold'em needs Python 3.11 or later.")
    verb = VERBS.get(sys.argv[1]) if sys.argv[1:] else None
    try:
        install("requirements-dev.txt" if verb else "requirements.txt")
    except (OSError, subprocess.CalledProcessError) as error:
        sys.exit(f"Set-up failed: {error}\nCheck the network connection, then run this again.")
    if verb:
        os.chdir(ROOT)
        command = [str(PYTHON), *verb, *sys.argv[2:]]
    else:
        command = [str(PYTHON), str(ROOT / "main.py"), *sys.argv[1:]]
    if sys.platform != "win32":
        os.execv(command[0], command)  # so that a signal meant for the game reaches it
    return subprocess.run(command).returncode


if __name__ == "__main__":
    sys.exit(main())
