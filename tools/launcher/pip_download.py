"""Fetches pip itself, for a Python that comes without it."""

import hashlib
import http.client
import os
import re
import urllib.parse
import urllib.request
from pathlib import Path

from tools.launcher.causes import SetUpError


def download_pip(folder: Path) -> Path:
    index = os.environ.get("PIP_INDEX_URL", "https://pypi.org/simple").rstrip("/") + "/pip/"
    page = _fetch(index).decode(errors="replace")
    links = re.findall(r'href="([^"]*pip-([\d.]+)-py3[^"#]*)#sha256=(\w+)"', page)
    if not links:
        raise SetUpError(f"{index} offers no pip")
    link, version, digest = max(links, key=lambda found: [int(n) for n in found[1].split(".")])
    data = _fetch(urllib.parse.urljoin(index, link))
    if hashlib.sha256(data).hexdigest() != digest:
        raise SetUpError("Wheel 'pip' is invalid")
    wheel = folder / f"pip-{version}-py3-none-any.whl"
    wheel.write_bytes(data)
    return wheel


def _fetch(address: str) -> bytes:
    try:
        with urllib.request.urlopen(address, timeout=60) as answer:
            return bytes(answer.read())
    except (OSError, http.client.HTTPException) as error:
        raise SetUpError(f"connection error: {error}") from error
