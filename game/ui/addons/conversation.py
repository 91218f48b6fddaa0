"""One computer's end of a night's chat, which lasts from the lobby through every game."""

from collections import deque
from collections.abc import Callable, Iterable
from functools import partial

from game.base.plain_text import one_line
from game.network.wire import LONGEST_CHAT, QUICK_LINES, NewName, Said, Say
from game.ui.commands import Command
from game.ui.core.entries import TextEntry
from game.ui.core.menu import Item, Menu, Page
from game.ui.core.screen import Ui
from game.words.catalogue import Words

MOST_WAITING = 8  # In a flood, the oldest lines that have not been said are dropped.


def speaker(words: Words, name: str) -> str:
    return one_line(name) or words("chat-laptop")


def chat_text(words: Words, said: Said) -> str:
    """The text is tidied again here, because a joined copy trusts nothing that its host sends."""
    return words(f"chat-{said.quick}") if said.quick else one_line(said.text[:LONGEST_CHAT])


def chat_line(words: Words, said: Said) -> str:
    """The wording sets chat apart, so that nobody can type a line that passes for the dealer's."""
    return words("chat-said", name=speaker(words, said.name), line=chat_text(words, said))


class Conversation:
    def __init__(self, ui: Ui, send: Callable[[Say], None]) -> None:
        self._ui, self._send = ui, send
        self._last_sent: tuple[str, str | None] | None = None  # The text and the quick line.
        self.waiting: deque[Said] = deque(maxlen=MOST_WAITING)  # These have yet to be said.
        self.muted: set[str] = set()
        self.speakers: dict[str, None] = {}  # These have spoken, in the order that they began.

    def send(self, line: Say) -> None:
        self._last_sent = one_line(line.text), line.quick
        self._send(line)

    def hear(self, news: Said | NewName) -> None:
        if isinstance(news, NewName):
            self.speakers.pop(news.former, None)
            if news.former in self.muted:
                self.muted.add(news.name)
        elif news.name not in self.muted:
            self.speakers[news.name] = None
            self.waiting.append(news)

    def tell_when_quiet(self) -> None:
        """Call this in every frame between games. At the table, ``Chat`` says the lines."""
        narrator = self._ui.announcer.narrator
        if not (self.waiting and narrator.is_idle):
            return
        said = self.waiting.popleft()
        line = chat_line(self._ui.prefs.words, said)
        if (said.text, said.quick) == self._last_sent:
            self._last_sent = None
            narrator.answer_next(line)  # One's own line is not said again if a key cuts it off.
        else:
            narrator.notify(line)

    def say_typed(self, text: str) -> None:
        words = self._ui.prefs.words
        if len(text) > LONGEST_CHAT:
            self._ui.announcer.refuse(words("entry-too-long", most=LONGEST_CHAT))
        else:
            self.send(Say(text))

    def switch_muting(self, name: str) -> None:
        self.muted ^= {name}
        for said in [said for said in self.waiting if said.name in self.muted]:
            self.waiting.remove(said)


class ChatMenu(Menu):
    """Offers the quick lines, a field to type in and muting. ``meanwhile`` runs in every frame."""

    def __init__(
        self,
        ui: Ui,
        conversation: Conversation,
        people: Iterable[str],
        mine: Iterable[str],
        meanwhile: Callable[[], None] = lambda: None,
    ) -> None:
        super().__init__(ui, self._page)
        self._conversation, self._meanwhile, self._below = conversation, meanwhile, ui.screens.top
        self._people, self._mine = list(people), set(mine)

    def update(self, seconds: float) -> None:
        super().update(seconds)
        self._meanwhile()

    def _page(self) -> Page:
        words, conversation = self.words, self._conversation
        items = [Item(words("chat-type"), opens=partial(_ChatEntry, self._say, self._meanwhile))]
        for quick in QUICK_LINES:
            items.append(Item(words(f"chat-{quick}"), choose=partial(self._say, Say(quick=quick))))
        for name in dict.fromkeys([*self._people, *conversation.speakers]):
            if name not in self._mine:
                label = words("chat-from", name=speaker(words, name))
                state = words("chat-muted" if name in conversation.muted else "chat-heard")
                items.append(Item(label, state, adjust=partial(self._switch_muting, name)))
        return Page(words("chat-title"), items)

    def _say(self, line: Say) -> None:
        self.ui.screens.return_to(self._below)
        self._conversation.send(line)

    def _switch_muting(self, name: str, direction: int) -> None:
        self._conversation.switch_muting(name)


class _ChatEntry(TextEntry):
    def __init__(self, say: Callable[[Say], None], meanwhile: Callable[[], None], ui: Ui) -> None:
        words = ui.prefs.words

        def accept(text: str) -> str | None:
            if not text:
                return words("entry-empty")
            say(Say(text))
            return None

        instructions = words("chat-instructions", most=LONGEST_CHAT)
        super().__init__(ui, words("chat-type"), instructions, LONGEST_CHAT, accept)
        self._meanwhile = meanwhile

    def update(self, seconds: float) -> None:
        self._meanwhile()


class MenuWithChat(Menu):
    """A menu between games, in which the table's key for chat works too."""

    def chat_menu(self, ui: Ui) -> Menu | None:
        """Return the menu, or None while there is nobody to talk to."""
        raise NotImplementedError

    def press(self, key: str) -> None:
        is_chat = self.ui.prefs.keymap.command_for(key) is Command.CHAT
        if is_chat and (menu := self.chat_menu(self.ui)):
            self.ui.screens.open(menu)
        else:
            super().press(key)
