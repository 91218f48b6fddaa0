"""Finds the true cause of a failed set-up in what pip or Python printed."""

import platform
import re
import sysconfig

from game.base.messages import Message
from tools.launcher.requirements import package_name

# The first that matches is the cause. Error numbers are used where Windows translates the text.
_SIGNS = {
    "set-up-disk-full": r"Errno (28|122)\]|WinError (39|112)\]|No space left|quota exceeded",
    "set-up-long-path": r"Long Path|WinError 206\]|File name too long",
    "set-up-python-incomplete": r"ssl module.* not available|SSL module is not available"
    r"|No module named '(_ssl|zlib|_ctypes|pyexpat|venv)'|unknown url type: https",
    "set-up-certificate": r"CERTIFICATE_VERIFY_FAILED|CertVerificationError|TLS CA certificate",
    "set-up-proxy": r"ProxyError|connect to proxy|Tunnel connection failed"
    r"|\b407 Client|Error 407|SOCKS",
    "set-up-refused": r"\b[45]\d\d (Client|Server) Error|HTTP [Ee]rror \d|too many 5\d\d error",
    "set-up-no-network": r"Connection\w*Error|connection error|Timeout|timed out|ProtocolError"
    r"|NameResolutionError|IncompleteRead|incomplete-download|urlopen error|SSLError",
    "set-up-bad-download": r"DO NOT MATCH THE HASHES|Wheel .* is invalid|BadZipFile",
    "set-up-read-only": r"Errno (1|13|30)\]|WinError (5|19|32)\]",
}


class SetUpError(Exception):
    """Its text is what the failed step printed."""


def cause_of(output: str, folder: object) -> Message:
    """pip says "no matching distribution" for a dead network too, so look at why it found none."""
    lines = output.strip().splitlines() or [""]
    if unmatched := re.search(r"No matching distribution found for (\S+)", output):
        name = package_name(unmatched[1])
        evidence = [
            line
            for line in lines
            if re.search(rf"Could not fetch URL \S*/{name}/", line) and "404 Client" not in line
        ]
        if not evidence:
            system = " ".join([sysconfig.get_platform(), *platform.libc_ver()]).strip()
            python = platform.python_version()
            return Message("set-up-no-wheel", name=name, python=python, system=system)
    else:
        # What comes before the first error may be a hitch that pip got over.
        errors = [at for at, line in enumerate(lines) if re.match(r"\s*(ERROR|error):", line)]
        evidence = lines[errors[0] :] if errors else lines[-1:]
    # A traceback's indented lines are source code, which names errors that did not happen.
    evidence = [line for line in evidence if not line.startswith("    ")] or evidence
    for key, sign in _SIGNS.items():
        if re.search(sign, "\n".join(evidence)):
            return Message(key, folder=str(folder))
    return Message("set-up-other", detail=evidence[0].strip()[:300])
