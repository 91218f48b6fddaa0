"""One open page: its guest's preferences, and the sentences that are waiting to be sent to it."""

from game.ui.night.admission import SeatRequest
from game.ui.night.page_messages import Hello, LineKind, PageLine, PageUpdate
from game.words.catalogue import Words, available_languages


class Phone:
    def __init__(self, connection: int, source: str, language: str) -> None:
        self.connection, self.source = connection, source
        self.wants, self.words = Hello(), Words(language)
        self.name = ""  # This is the guest's name, which is empty until they have joined.
        self.request: SeatRequest | None = None  # This is set while it asks for a taken seat.
        self.is_stale = True  # The page needs to be sent its state.
        self.is_dismissed = False  # Messages that are still on their way from it are ignored.
        self.has_words_in = ""  # This is the language of the `PageWords` that it was last sent.
        # A copy of the game is admitted as a phone is. It brings its own token, and ``copies.py``
        # takes its updates from this list, which is None for a page.
        self.token = ""
        self.held_updates: list[PageUpdate] | None = None
        self._lines: list[PageLine] = []

    @property
    def is_page(self) -> bool:
        return self.held_updates is None

    def prefer(self, wants: Hello) -> None:
        """Adopt the page's preferences. An unknown language leaves the language unchanged."""
        asked = wants.language.lower().partition("-")[0]
        language = asked if asked in available_languages() else self.words.language
        self.wants, self.words, self.is_stale = wants, Words(language, wants.verbosity), True

    def tell(self, text: str, is_public: bool = False) -> None:
        """Queue an event. A public one is only logged for a guest who listens to the laptop."""
        self._add(text, "quiet" if is_public and self.wants.private_only else "event")

    def pass_on_chat(self, text: str) -> None:
        self._add(text, "chat")

    def whisper(self, text: str) -> None:
        """Queue a line that the page speaks, but neither shows nor logs."""
        self._add(text, "secret")

    def answer(self, text: str) -> None:
        """Queue an answer. The page keeps it out of the log, because it may reveal a hand."""
        self._add(text, "answer")

    def _add(self, text: str, kind: LineKind) -> None:
        if text:
            self._lines.append(PageLine(str(text), kind))  # A subclass cannot be encoded.
        self.is_stale = True

    def take_lines(self) -> list[PageLine]:
        """Return the queued lines, and mark the page as up to date."""
        lines, self._lines, self.is_stale = self._lines, [], False
        return lines
