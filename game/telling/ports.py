"""What the play code needs from a front, and the quiet versions that need no hardware."""

from collections.abc import Callable, Sequence
from concurrent.futures import Executor, Future
from dataclasses import dataclass
from enum import Enum, auto
from typing import ParamSpec, TypeVar

from game.base.messages import Message
from game.storage.settings import Settings
from game.words.catalogue import Words

Params = ParamSpec("Params")
Result = TypeVar("Result")


class VoiceState(Enum):
    IDLE = auto()
    PREPARING = auto()
    SOUNDING = auto()


@dataclass(frozen=True, slots=True)
class VoiceChoice:
    id: str
    name: str


@dataclass(frozen=True, slots=True)
class Persona:
    """Who speaks, and from where."""

    timbre: str = ""  # a character's eSpeak variant: f1 to f5, or m1 to m7
    pan: float = 0.0
    one_ear: bool = False  # nothing at all may reach the other side


class Voice:
    """Says one line at a time. This base says nothing and takes no time."""

    @property
    def is_audible(self) -> bool:
        return False

    @property
    def has_ears(self) -> bool:
        """Whether it can speak into one ear only."""
        return False

    def configure(self, settings: Settings, words: Words) -> None:
        pass

    def speak(self, text: str, interrupt: bool = False, persona: Persona | None = None) -> None:
        """``interrupt`` matters to a voice that may still be talking when it seems idle."""

    def prepare(self, texts: Sequence[str]) -> None:
        """These lines may be wanted soon, the first soonest."""

    def stop(self) -> None:
        pass

    def poll(self) -> VoiceState:
        return VoiceState.IDLE

    def choices(self) -> list[VoiceChoice]:
        return []

    def take_notices(self) -> list[Message]:
        """What has gone wrong since the last call."""
        return []

    def close(self) -> None:
        pass


class Sounds:
    """Plays cues and music. This base is silent."""

    def configure(self, settings: Settings) -> None:
        pass

    def play(self, cue: str, pan: float) -> None:
        """``pan`` runs from -1, left, to 1, right."""

    def update(self, seconds: float, speaking: bool) -> None:
        pass


class InlineExecutor(Executor):
    """Does the work at once, for fronts that have no frames to protect."""

    def submit(
        self, fn: Callable[Params, Result], /, *args: Params.args, **kwargs: Params.kwargs
    ) -> Future[Result]:
        future: Future[Result] = Future()
        future.set_result(fn(*args, **kwargs))
        return future


def _no_log(kind: str, text: str, hand: int) -> Message | None:
    return None


def _no_warning(text: str) -> None:
    pass


@dataclass(slots=True)
class Front:
    voice: Voice
    sounds: Sounds
    background: Executor  # one job at a time, in order
    log: Callable[[str, str, int], Message | None] = _no_log
    warn: Callable[[str], None] = _no_warning  # a second place for problems, such as the terminal
    typed: bool = False  # whole lines are typed, so nothing is an accident
    animated: bool = False
