"""Starts the speech process and talks to it. It imports little, so that it can start early."""

import json
import os
import subprocess
import sys
import threading
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path

_IS_STAND_ALONE = getattr(sys, "frozen", False)  # such a build has no Python to start
WORKER_COMMAND = (
    sys.executable,
    *(["--speech-worker"] if _IS_STAND_ALONE else ["-P", "-m", "game.audio.worker"]),
)
_NO_CONSOLE = getattr(subprocess, "CREATE_NO_WINDOW", 0)
_START_DEADLINE = 15.0
_LINE_DEADLINE = 2.0
_SECONDS_PER_CHARACTER = 0.01


class WorkerError(Exception):
    """The worker died, hung or sent nothing. It has been stopped; the next line restarts it."""


class WorkerLink:
    def __init__(self, command: Sequence[str] = WORKER_COMMAND) -> None:
        self.voices: dict[str, list[list[str]]] | None = None
        self.process: subprocess.Popen[bytes] | None = None
        self._command = command
        self._has_voice_list = self._closed = False
        self._lock = threading.Lock()
        folder = next(filter(None, map(os.environ.get, ("TMPDIR", "TEMP"))), "/tmp")
        self._scratch = Path(folder, f"earshot-{os.urandom(8).hex()}.wav")

    def start(self) -> None:
        with self._lock:
            if self.process or self._closed:
                return
            paths = [str(Path(__file__).resolve().parents[2]), os.environ.get("PYTHONPATH", "")]
            self._has_voice_list = False
            with suppress(OSError):
                self.process = subprocess.Popen(
                    [*self._command, str(self._scratch)],
                    stdin=subprocess.PIPE,
                    stdout=subprocess.PIPE,
                    stderr=subprocess.DEVNULL,
                    env={**os.environ, "PYTHONPATH": os.pathsep.join(filter(None, paths))},
                    creationflags=_NO_CONSOLE,
                )

    def synthesise(self, text: str, language: str, voice: str, rate: int) -> bytes:
        self.start()
        process = self.process
        request = {"text": text, "language": language, "voice": voice, "rate": rate}
        try:
            if not (process and process.stdin):
                raise EOFError
            if not self._has_voice_list:
                self.voices = json.loads(_receive(process, _START_DEADLINE))
                self._has_voice_list = True
            process.stdin.write(json.dumps(request).encode() + b"\n")
            process.stdin.flush()
            return _receive(process, _LINE_DEADLINE + _SECONDS_PER_CHARACTER * len(text))
        except (EOFError, OSError, ValueError) as error:
            self._stop()
            raise WorkerError from error

    def _stop(self) -> None:
        with self._lock:
            process, self.process = self.process, None
            if process:
                process.kill()
                process.wait()
                for pipe in filter(None, (process.stdin, process.stdout)):
                    with suppress(OSError):
                        pipe.close()
            with suppress(OSError):
                self._scratch.unlink()

    def close(self) -> None:
        self._closed = True
        self._stop()


def _receive(process: "subprocess.Popen[bytes]", deadline: float) -> bytes:
    assert process.stdout
    watchdog = threading.Timer(deadline, process.kill)  # killing the worker ends the read below
    watchdog.daemon = True
    watchdog.start()
    try:
        size = int.from_bytes(process.stdout.read(4))
        data = process.stdout.read(size)
    finally:
        watchdog.cancel()
    if not data or len(data) < size:
        raise EOFError
    return data
