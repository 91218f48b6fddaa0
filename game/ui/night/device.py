"""What a night needs of a guest's device, whether that is a web page or a copy of the game."""

from abc import ABC, abstractmethod
from typing import ClassVar, Literal

from game.network.wire import NewName, Said
from game.storage.settings import Verbosity
from game.ui.night.admission import SeatRequest
from game.words.catalogue import Words, available_languages


class Device(ABC):
    """It lasts for one connection. Any text that it is given is already in its own ``words``."""

    is_copy: ClassVar[bool]

    def __init__(self, connection: int, source: str, language: str) -> None:
        self.connection, self.source = connection, source
        self.words = Words(language)
        self.name = ""  # This is the guest's name, which is empty until they have joined.
        self.request: SeatRequest | None = None  # This is set while it asks for a taken seat.
        self.is_stale = True  # What it shows is out of date.
        self.is_dismissed = False  # Messages that are still on their way from it are ignored.

    def use_language(self, language: str, verbosity: Verbosity = "normal") -> None:
        """An unknown language leaves the language unchanged."""
        asked = language.lower().partition("-")[0]
        language = asked if asked in available_languages() else self.words.language
        self.words, self.is_stale = Words(language, verbosity), True

    def dismiss(self) -> None:
        """Take away its seat or its request, and hang up once all that it is owed has been sent."""
        self.name, self.request = "", None
        self.is_stale, self.is_dismissed = False, True

    @abstractmethod
    def issue_token(self) -> str:
        """Return the secret with which this device will claim its seat from now on."""

    @abstractmethod
    def refuse(self, reason: str, field: Literal["code", "name"]) -> None:
        """Say why the guest cannot join with this code or this name."""

    @abstractmethod
    def farewell(self, reason: str, may_return: bool) -> None:
        """Say why the device has lost its seat. If it ``may_return``, it keeps its token."""

    @abstractmethod
    def tell(self, text: str, is_public: bool = False) -> None:
        """Queue an event. The laptop tells a public one to the room too."""

    @abstractmethod
    def answer(self, text: str) -> None:
        """Queue the reply to something that the guest has just done."""

    @abstractmethod
    def pass_on_chat(self, news: Said | NewName) -> None: ...
