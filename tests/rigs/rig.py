"""The real game on a simulated clock, for pictures, benchmarks and tests."""

from collections import deque
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import Any, NamedTuple

from game.base.clock import STEP
from game.base.messages import Message
from game.base.workers import InlineWorker, Worker, Workers
from game.host.host import Host, LocalConnection
from game.narration.devices import FrontEnd, Persona, Sounds, Voice, VoiceState
from game.narration.narrator import Narrator
from game.poker.record import GameRecord
from game.storage.home import Home
from game.storage.settings import Settings
from game.ui.app import App
from game.ui.core.launch_options import LaunchOptions
from game.ui.core.menu import Menu
from game.ui.core.screen import Screen
from game.ui.lobby.title import TitleMenu
from game.ui.table.screen import TableScreen
from game.ui.table.turn import GUARD_SECONDS
from game.words.catalogue import Words


class Logged(NamedTuple):
    kind: str
    text: str
    hand: int


class TimedVoice(Voice):
    """A silent voice that takes as long as a real one, by the rig's clock."""

    def __init__(self) -> None:
        self.now: Callable[[], float] = lambda: 0.0
        self.seconds_for: Callable[[str], float] = lambda text: 0.3 * len(text.split())
        self._ends_at = 0.0

    @property
    def is_audible(self) -> bool:
        return True

    @property
    def can_use_one_ear(self) -> bool:
        return True

    def speak(self, text: str, interrupt: bool = False, persona: Persona | None = None) -> None:
        self._ends_at = self.now() + self.seconds_for(text)

    def stop(self) -> None:
        self._ends_at = 0.0

    def poll(self) -> VoiceState:
        return VoiceState.SOUNDING if self.now() < self._ends_at else VoiceState.IDLE


def inline_workers() -> Workers:
    return Workers(InlineWorker(), InlineWorker(), InlineWorker())


def is_ready(screen: Screen) -> bool:
    """Return whether the screen would take any key now, even one that moves chips."""
    if isinstance(screen, TableScreen):
        return screen.turn is not None and not screen.turn.is_guarded
    turn = getattr(screen, "turn", None)
    return screen.awaits_player and not (turn and turn.is_guarded)


class Rig:
    """The real game on a simulated clock. Jobs run at once, unless other ``workers`` are given."""

    def __init__(
        self,
        home: Path,
        *,
        seed: int = 1,
        spoken: bool = False,
        typed: bool = False,
        workers: Workers | None = None,
        voice: Voice | None = None,
        **settings: Any,
    ) -> None:
        with suppress(OSError):  # The real game makes this folder when it takes its lock.
            home.mkdir(parents=True, exist_ok=True)
        self.log: list[Logged] = []
        self.wall_time = 0.0  # This is the simulated wall clock. It moves only when a test sets it.
        workers = workers or inline_workers()
        voice = voice or (TimedVoice() if spoken else Voice())
        front = FrontEnd(voice, Sounds(), self._record, typed=typed, animated=not typed)
        self.app = app = App(front, workers, Home(home), {"language": "en", **settings})
        self.ui = app.ui
        self.ui.clock.wall = lambda: self.wall_time
        if isinstance(voice, TimedVoice):
            voice.now = lambda: self.ui.clock.now
        title = TitleMenu(app.ui, app.home, app.jobs, LaunchOptions(seed))
        self.games, self.files = title.lobby.games, title.lobby.files
        self.ui.screens.open(title)
        # Most tests want a quick game, so Enter starts one unless there is a game to continue.
        labels = [item.label for item in title.page.items]
        if self.words("title-continue") not in labels:
            title.index = labels.index(self.words("title-quick"))

    @property
    def words(self) -> Words:
        return self.ui.prefs.words

    @property
    def settings(self) -> Settings:
        return self.ui.prefs.settings

    @property
    def narrator(self) -> Narrator:
        return self.ui.announcer.narrator

    def _record(self, kind: str, text: str, hand: int) -> Message | None:
        self.log.append(Logged(kind, text, hand))
        return None

    @property
    def said(self) -> list[str]:
        return [entry.text for entry in self.log if entry.kind == "speech"]

    @property
    def table(self) -> TableScreen:
        return next(screen for screen in self.ui.screens if isinstance(screen, TableScreen))

    @property
    def table_host(self) -> Host:
        connection = self.table.client._connection
        assert isinstance(connection, LocalConnection)
        return connection._host

    @property
    def record(self) -> GameRecord:
        """The game at the table as it was last saved, with its deck."""
        return self.table_host.record

    def wait(self, seconds: float) -> None:
        for _ in range(round(seconds / STEP)):
            self.app.update(STEP)

    def run_until(self, done: Callable[[], object], step: float = STEP) -> None:
        for _ in range(200_000):
            if done():
                return
            self.app.update(step)
        raise TimeoutError(f"the game is stuck after: {self.said[-3:]}")

    def settle(self) -> None:
        """Run until the game waits for the player and would accept an action."""
        self.run_until(lambda: self.app.awaits_player or self.app.has_quit, step=0.25)
        self.app.update(GUARD_SECONDS + STEP)

    def press(self, *keys: str) -> list[str]:
        """Press each key once the game is ready for it, and return what was said."""
        self.settle()
        start = len(self.log)
        for key in keys:
            self.app.press(key)
            self.settle()
        return [entry.text for entry in self.log[start:] if entry.kind == "speech"]

    def choose(self, *path: str) -> list[str]:
        """Choose each menu item in turn, and return what was said after the last."""
        return [self._choose_one(label) for label in path][-1]

    def choose_under_more(self, label: str) -> list[str]:
        """Choose an item in the title's More menu."""
        return self.choose(self.words("title-more"), label)

    def _choose_one(self, label: str) -> list[str]:
        for _ in range(100):
            if isinstance(menu := self.app.top, Menu) and menu.item.label == label:
                return self.press("enter")
            self.press("down")
        raise LookupError(label)


class SteppedWorker(Worker):
    """A worker whose jobs run only when a test steps it.

    As on a thread, errors go to the future.
    """

    def __init__(self) -> None:
        self.waiting: deque[Callable[[], None]] = deque()

    def _schedule(self, job: Callable[[], None]) -> None:
        self.waiting.append(job)

    def step(self) -> bool:
        """Run the next job, and return whether there was one."""
        if not self.waiting:
            return False
        self.waiting.popleft()()
        return True

    def catch_up(self) -> None:
        while self.step():
            pass
