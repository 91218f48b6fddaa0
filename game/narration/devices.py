"""The interfaces to the voice, the sounds and the rest of a front end, with silent defaults."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from enum import Enum, auto
from typing import Literal, Protocol

from game.base.messages import Message
from game.base.plain_text import one_line
from game.base.workers import ReportProgress
from game.network.links import Network
from game.network.transport import OpenTransport, no_transport
from game.storage.settings import RANGES, Settings
from game.words.catalogue import Words

LogKind = Literal["key", "speech", "secret", "cue"]
_RATE_STEP = 20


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
    """The voice that speaks a line, and its position between the ears."""

    # This is a character's eSpeak variant, such as f3. The natural voices map each to a speaker.
    timbre: str = ""
    pan: float = 0.0
    one_ear: bool = False  # If set, nothing at all may reach the other ear.


class Voice:
    """Speaks one line at a time. This base class says nothing and takes no time."""

    @property
    def is_audible(self) -> bool:
        return False

    @property
    def can_use_one_ear(self) -> bool:
        return False

    @property
    def is_screen_reader(self) -> bool:
        return False

    @property
    def is_robotic(self) -> bool:
        """Whether it is eSpeak's, which an unpractised ear finds hard."""
        return False

    @property
    def has_disk_cache(self) -> bool:
        """Whether prepared speech is kept on disk, where there is room for every answer."""
        return False

    @property
    def rates(self) -> Sequence[int]:
        """The speech rates on offer. A screen reader that sets its own rate has none."""
        return RANGES["speech_rate"][::_RATE_STEP]

    def configure(self, settings: Settings, words: Words) -> None:
        pass

    def update(self, seconds: float) -> None:
        pass

    def window_came_forward(self) -> None:
        """Note that the game's window has gained the keyboard focus."""

    def speak(self, text: str, interrupt: bool = False, persona: Persona | None = None) -> None:
        """Start a line. ``interrupt`` cuts off a screen reader that only seems to be idle."""

    def prepare(self, texts: Sequence[str]) -> None:
        """Get ready to say these lines, which may be wanted soon and in this order."""

    def expect(self, texts: Sequence[str]) -> None:
        """Prepare the lines that will be spoken next, ahead of any others."""
        self.prepare(texts)

    def stop(self) -> None:
        pass

    def poll(self) -> VoiceState:
        return VoiceState.IDLE

    def choices(self) -> list[VoiceChoice]:
        return []

    def take_notices(self) -> list[Message]:
        """Return the problems that have arisen since the last call."""
        return []

    def close(self) -> None:
        pass


class Sounds:
    """Plays cues and music. This base class is silent."""

    @property
    def is_missing(self) -> bool:
        """Whether it is waiting for an audio device."""
        return False

    def take_events(self) -> list[str]:
        """Return message keys for the audio device's losses and returns since the last call."""
        return []

    def configure(self, settings: Settings) -> None:
        pass

    def play(self, cue: str, pan: float) -> None:
        """Play a cue. ``pan`` runs from -1 on the left to 1 on the right."""

    def set_room(self, room: str) -> None:
        """Set the room whose sound is heard. An empty name means no room, as at the title."""

    def set_heat(self, heat: int) -> None:
        pass

    def update(self, seconds: float, speaking: bool) -> None:
        pass


class Listener(Protocol):
    """The player's current settings and language, which can change during a game."""

    settings: Settings
    words: Words


@dataclass(frozen=True, slots=True)
class Finding:
    """The result of one of the doctor's checks on this computer."""

    part: str
    advice: Message
    is_wrong: bool

    @staticmethod
    def of(
        part: str, kind: str, is_wrong: bool = False, **values: int | str | Message
    ) -> "Finding":
        return Finding(part, Message(f"doctor-{part}-{kind}", **values), is_wrong)

    def sentences(self, words: Words) -> str:
        return one_line(words.labelled(words(f"doctor-{self.part}"), words.say(self.advice)))


Examine = Callable[[Settings, Words], Callable[[ReportProgress], list[Finding]]]


def _nothing_to_examine(settings: Settings, words: Words) -> Callable[[object], list[Finding]]:
    return lambda _: []


def _no_log(kind: LogKind, text: str, hand: int) -> Message | None:
    return None


def _no_clipboard(text: str) -> bool:
    return False


def _no_manual(language: str) -> Message:
    return Message("manual-not-made", folder="docs")


def _ignore(text: str) -> None:
    pass


@dataclass(slots=True)
class FrontEnd:
    """The devices and services that a front end provides to the screens."""

    voice: Voice
    sounds: Sounds
    # This writes to the transcript, and returns any problem in doing so.
    log: Callable[[LogKind, str, int], Message | None] = _no_log
    # This also shows a problem elsewhere, such as in the terminal.
    warn: Callable[[str], None] = _ignore
    show_progress: Callable[[str], None] | None = None  # If set, progress is shown and not spoken.
    # This copies to the clipboard, and returns False if that failed.
    copy: Callable[[str], bool] = _no_clipboard
    # This opens the manual in a language, and returns what to say.
    open_manual: Callable[[str], Message] = _no_manual
    examine: Examine = _nothing_to_examine  # This returns the doctor's checks, to be run as a job.
    open_transport: OpenTransport = no_transport
    network: Network = field(default_factory=Network)  # This reaches other copies of the game.
    exit_status: int = 0  # In text mode, a command that has failed sets this before it quits.
    # This shows a poker night's link where it can be clicked.
    show_link: Callable[[str], None] = _ignore
    typed: bool = False  # Input comes as whole typed lines, so no key is pressed by accident.
    animated: bool = False
    uses_mouse: bool = False  # The last input was a click.
    uses_pad: bool = False  # The last key came from a gamepad.
