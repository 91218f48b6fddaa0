"""The optional libraries, which run.py adds to its environment when a player asks for them."""

import importlib.util
import os
import subprocess
import sys
import time
from dataclasses import dataclass

from game.base.installation import ENVIRONMENT_VARIABLE
from game.base.messages import ProblemError
from game.base.resources import ASSETS
from game.base.workers import ReportProgress

_USUAL_SECONDS = 20.0


@dataclass
class Extra:
    name: str  # ``run.py NAME`` adds it.
    module: str
    megabytes: int
    failure: str  # This is the key of the message that says that it could not be added.

    def is_installed(self) -> bool:
        importlib.invalidate_caches()
        return importlib.util.find_spec(self.module) is not None

    def can_be_added(self) -> bool:
        """Return whether the game runs in run.py's environment, the only one it may change."""
        return bool(os.environ.get(ENVIRONMENT_VARIABLE))

    def add(self, report: ReportProgress) -> None:
        """Install it. On cancelling, pip is left to finish, since half a library is worse."""
        process = subprocess.Popen(
            [sys.executable, ASSETS.parent / "run.py", self.name],
            stdin=subprocess.DEVNULL,
            stdout=subprocess.DEVNULL,
            stderr=subprocess.DEVNULL,
            creationflags=getattr(subprocess, "CREATE_NO_WINDOW", 0),
        )
        began = time.monotonic()
        while process.poll() is None:
            waited = time.monotonic() - began
            report(waited / (waited + _USUAL_SECONDS))  # pip reports no progress.
            time.sleep(0.1)
        if not self.is_installed():
            raise ProblemError(self.failure)


VOICE_ENGINE = Extra("voices", "onnxruntime", 25, "natural-engine-not-added")
INVITATIONS = Extra("invitations", "wormhole", 12, "invite-not-added")
