"""One open page: its guest's preferences, and the sentences that are waiting to be sent to it."""

from typing import Literal

from game.network.transport import Transport
from game.network.wire import NewName, Said
from game.ui.addons.conversation import chat_line
from game.ui.night.admission import new_token
from game.ui.night.device import Device
from game.ui.night.phones import page_messages
from game.ui.night.phones.page_messages import Hello, LineKind, PageLine


class Phone(Device):
    is_copy = False

    def __init__(self, transport: Transport, connection: int, source: str, language: str) -> None:
        super().__init__(connection, source, language)
        self._transport = transport
        self.wants = Hello()
        self.has_words_in = ""  # This is the language of the `PageWords` that it was last sent.
        self._lines: list[PageLine] = []

    def prefer(self, wants: Hello) -> None:
        self.wants = wants
        self.use_language(wants.language, wants.verbosity)

    def send(self, update: page_messages.PageUpdate) -> None:
        self._transport.send(self.connection, page_messages.encode(update))

    def dismiss(self) -> None:
        super().dismiss()
        self._transport.drop(self.connection)

    def issue_token(self) -> str:
        self.send(page_messages.NewToken(token := new_token()))
        return token

    def refuse(self, reason: str, field: Literal["code", "name"]) -> None:
        self.send(page_messages.JoinRefused(reason, field))

    def farewell(self, reason: str, may_return: bool) -> None:
        self.send(page_messages.Farewell(reason, may_return))

    def tell(self, text: str, is_public: bool = False) -> None:
        """A public event is only logged for a guest who listens to the laptop."""
        self._add(text, "quiet" if is_public and self.wants.private_only else "event")

    def pass_on_chat(self, news: Said | NewName) -> None:
        if isinstance(news, Said):
            self._add(chat_line(self.words, news), "chat")

    def whisper(self, text: str) -> None:
        """Queue a line that the page speaks, but neither shows nor logs."""
        self._add(text, "secret")

    def answer(self, text: str) -> None:
        """The page keeps an answer out of its log, because it may reveal a hand."""
        self._add(text, "answer")

    def _add(self, text: str, kind: LineKind) -> None:
        if text:
            self._lines.append(PageLine(str(text), kind))  # A subclass cannot be encoded.
        self.is_stale = True

    def take_lines(self) -> list[PageLine]:
        """Return the queued lines, and mark the page as up to date."""
        lines, self._lines, self.is_stale = self._lines, [], False
        return lines
