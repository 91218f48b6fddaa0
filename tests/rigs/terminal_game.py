"""The real program in text mode, whose lines a test can wait for."""

import os
import re
import subprocess
import sys
import threading
import time
from pathlib import Path
from typing import Any

from tests.rigs.internet import ROOT, Computer


class TerminalGame:
    def __init__(self, computer: Computer | None, home: Path, *arguments: object) -> None:
        """Without a ``computer`` it runs on this one, so its arguments must keep it on loopback."""
        command = [sys.executable, ROOT / "main.py", *arguments, "--text", "--lang", "en"]
        options: dict[str, Any] = {"encoding": "utf-8", "stderr": subprocess.STDOUT}
        options |= {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
        env = {"EARSHOT_HOME": str(home)}
        if computer:
            self.process = computer.start(*command, env=env, **options)
        else:
            self.process = subprocess.Popen([*map(str, command)], env=os.environ | env, **options)
        self.lines: list[str] = []
        self._read_up_to = 0
        self._reader = threading.Thread(target=self._read, daemon=True)
        self._reader.start()

    def _read(self) -> None:
        for line in self.process.stdout:
            self.lines.append(line.strip())

    def find(self, pattern: str) -> re.Match[str] | None:
        """Return the first match after the last one that was returned, if there is one yet."""
        for at, line in list(enumerate(self.lines))[self._read_up_to :]:
            if found := re.search(pattern, line):
                self._read_up_to = at + 1
                return found
        return None

    def expect(self, pattern: str, seconds: float = 60) -> re.Match[str]:
        deadline = time.monotonic() + seconds
        while not (found := self.find(pattern)):
            assert time.monotonic() < deadline, f"no {pattern!r} after {self.lines[-12:]}"
            time.sleep(0.02)
        return found

    def type(self, *lines: str) -> None:
        for line in lines:
            print(line, file=self.process.stdin, flush=True)

    def ending(self, seconds: float = 60) -> tuple[int, str]:
        """Wait for the program to end by itself, and return its status and its last line."""
        status = self.process.wait(seconds)
        self._reader.join()
        return status, self.lines[-1]

    def kill(self) -> None:
        self.process.kill()
        self.process.wait()
        self._reader.join()
        self.process.stdin.close()
        self.process.stdout.close()
