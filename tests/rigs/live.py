"""The real program on a virtual display, with real keys, and its sound recorded."""

import json
import os
import shutil
import subprocess
import sys
import time
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray

ROOT = Path(__file__).resolve().parents[2]
GAME = (sys.executable, str(ROOT / "main.py"))


def missing_programs() -> list[str]:
    return [name for name in ("Xvfb", "xdotool") if not shutil.which(name)]


@contextmanager
def virtual_display(size: str = "1920x1080") -> Iterator[str]:
    command = ["Xvfb", "-displayfd", "1", "-noreset", "-screen", "0", f"{size}x24"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL) as server:
        assert server.stdout
        try:
            yield f":{int(server.stdout.readline())}"
        finally:
            server.terminate()


class LiveGame:
    def __init__(
        self,
        display: str,
        folder: Path,
        arguments: Sequence[str],
        settings: str = "",
        command: Sequence[str] = GAME,
        **environment: str,
    ) -> None:
        folder.mkdir(parents=True, exist_ok=True)
        for question in ("natural_voice_offered", "play_by_asked"):  # Each would swallow a key.
            if question not in settings:
                settings = f"{question} = true\n{settings}"
        (folder / "settings.toml").write_text(settings, encoding="utf-8")
        self.transcript, self.recording_path = folder / "transcript.jsonl", folder / "mixer.raw"
        self.errors = folder / "errors.txt"
        self.environment = {
            **os.environ,
            "DISPLAY": display,
            "XDG_CURRENT_DESKTOP": "",
            "EARSHOT_HOME": str(folder),
            "SDL_VIDEODRIVER": "x11",
            "SDL_AUDIODRIVER": "disk",
            "SDL_DISKAUDIOFILE": self._path_argument(self.recording_path),
            **environment,
        }
        with self.errors.open("w") as errors:
            self.process = subprocess.Popen(
                [*command, "--transcript", self._path_argument(self.transcript), *arguments],
                env=self.environment,
                cwd=folder,
                stdin=subprocess.DEVNULL,
                stderr=errors,
            )

    def _path_argument(self, path: Path) -> str:
        """Return a path in the form that the program needs on its command line."""
        return str(path)

    def close(self) -> None:
        self.process.kill()
        self.process.wait()

    def entries(self) -> list[dict[str, Any]]:
        text = self.transcript.read_text() if self.transcript.exists() else ""
        return [json.loads(line) for line in text.split("\n")[:-1]]

    def said(self) -> list[str]:
        return [entry["text"] for entry in self.entries() if entry["kind"] == "speech"]

    def wait_until(
        self, done: Callable[[], object], seconds: float = 90, poll: float = 0.02
    ) -> None:
        deadline = time.monotonic() + seconds
        while not done():
            if time.monotonic() > deadline or (self.process.poll() is not None and not done()):
                raise TimeoutError(f"after {self.said()[-3:]}: {self.errors.read_text()}")
            time.sleep(poll)

    def wait_to_hear(self, text: str) -> None:
        self.wait_until(lambda: any(text in line for line in self.said()[-3:]))

    def xdotool(self, *arguments: str) -> str:
        done = subprocess.run(
            ["xdotool", *arguments],
            env=self.environment,
            capture_output=True,
            text=True,
            check=True,
            timeout=20,
        )
        return done.stdout

    def focus(self) -> None:
        self.wait_until(self.said)
        self.on_window("windowfocus", "--sync")

    def on_window(self, *command: str) -> str:
        return self.xdotool(
            "search", "--sync", "--all", "--pid", str(self.process.pid), "--class", "", *command
        )

    def is_my_turn(self) -> bool:
        marks = [e["text"] for e in self.entries() if e["kind"] == "key" or e["text"] == "my-turn"]
        return marks[-1:] == ["my-turn"]

    def call(self) -> None:
        """Press C, and confirm the call if it is all-in."""
        keys = ["c", "Return"] if "all-in" in self.said()[-1] else ["c"]
        self.xdotool("key", "--delay", "100", *keys)

    def call_until_the_end(self) -> None:
        """Call every bet until the program stops or the result is announced."""
        while True:
            self.wait_until(lambda: self.is_my_turn() or self.is_over())
            if self.is_over():
                return
            time.sleep(0.7)
            self.call()
            self.wait_until(lambda: not self.is_my_turn())

    def is_over(self) -> bool:
        last = self.entries()[-1]
        return self.process.poll() is not None or (not last["hand"] and self._has_played())

    def _has_played(self) -> bool:
        return any(entry["hand"] for entry in self.entries())

    def recording(self) -> NDArray[np.int16]:
        """Return the stereo recording so far, at 44,100 samples a second."""
        samples = np.fromfile(self.recording_path, np.int16)
        return samples[: len(samples) // 2 * 2].reshape(-1, 2)

    def process_ids(self) -> list[int]:
        """Return the game's process id, followed by that of its speech process."""
        lists = Path(f"/proc/{self.process.pid}/task").glob("*/children")
        return [self.process.pid, *(int(pid) for each in lists for pid in each.read_text().split())]
