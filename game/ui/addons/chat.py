"""Chat at a poker night: saying something, muting someone, and hearing it between events."""

from collections import deque
from collections.abc import Callable
from functools import partial

from game.host import messages
from game.narration.narrator import KeyLine, Line
from game.poker.events import Renamed
from game.poker.moments import Moment
from game.ui.addons.night_news import chat_line, chat_text, speaker
from game.ui.commands import CHAT_PREFIX, Command
from game.ui.core.entries import TextEntry
from game.ui.core.menu import Item, Menu, Page
from game.ui.core.screen import Ui
from game.ui.models.table import Remark
from game.ui.table.addon import AddOn, AddOnOrder, Interruption, Table

_MOST_WAITING = 8  # In a flood, the oldest lines that have not been said are dropped.
_LINES_AFTER_A_HAND = 2  # At most so many lines may delay the next deal.


class ChatMenu(Menu):
    """Unlike any other menu, this one lets the others play on."""

    def __init__(self, table: Table, build: Callable[[], Page]) -> None:
        super().__init__(table.ui, build)
        self._table = table

    def update(self, seconds: float) -> None:
        super().update(seconds)
        self._table.follow_quietly()


class _ChatEntry(TextEntry):
    def __init__(self, table: Table, say: Callable[[messages.Say], None], ui: Ui) -> None:
        def accept(text: str) -> str | None:
            if not text:
                return table.words("entry-empty")
            say(messages.Say(text))
            return None

        instructions = table.words("chat-instructions", most=messages.LONGEST_CHAT)
        super().__init__(ui, table.words("chat-type"), instructions, messages.LONGEST_CHAT, accept)
        self._table = table

    def update(self, seconds: float) -> None:
        self._table.follow_quietly()


class Chat(AddOn):
    """A line is said when the table is quiet. If the game cuts it off, it is said later."""

    order = AddOnOrder.CHAT

    def __init__(self, table: Table) -> None:
        self._table, self._ui = table, table.ui
        self._waiting: deque[messages.Said] = deque(maxlen=_MOST_WAITING)
        self._saying: tuple[messages.Said, Line] | None = None
        self._cut_off: deque[messages.Said] = deque(maxlen=_MOST_WAITING)
        self._has_spoken_after_hand = False
        self._speakers: dict[str, None] = {}  # These have spoken, in the order that they began.
        self._muted = table.ui.prefs.muted

    def introduction(self, lines: list[str]) -> list[str]:
        info, prefs = self._table.client.info, self._ui.prefs
        if not (info.guest or (info.is_new and info.seats)):
            return lines
        key, is_typed = prefs.key_for(Command.CHAT), int(self._ui.front.typed)
        return [
            *lines,
            prefs.words("chat-key", key=key, is_typed=is_typed, word=CHAT_PREFIX.strip()),
        ]

    # Hearing.

    def on_update(self, update: messages.Update) -> None:
        if isinstance(update, messages.Happened):
            self._has_spoken_after_hand = False
            self._give_way()
        elif isinstance(update, messages.Said) and update.name not in self._muted:
            self._speakers[update.name] = None
            self._waiting.append(update)

    def _give_way(self) -> None:
        if self._saying:
            said, line = self._saying
            if self._ui.announcer.narrator.is_saying(line):
                self._ui.announcer.narrator.withdraw(line)
                self._cut_off.append(said)
        self._saying = None

    def on_lull(self) -> None:
        if self._waiting:
            said = self._waiting.popleft()
            self._saying = said, self._tell(said)
        elif self._cut_off and self._table.client.status.break_minutes:
            self._tell(self._cut_off.popleft())

    def after_hand(self) -> Interruption | None:
        is_due = (self._cut_off or self._waiting) and not self._has_spoken_after_hand
        return self._catch_up if is_due else None

    def _catch_up(self) -> None:
        self._has_spoken_after_hand = True
        for _ in range(_LINES_AFTER_A_HAND):
            if lines := self._cut_off or self._waiting:
                self._tell(lines.popleft())

    def _tell(self, said: messages.Said) -> Line:
        words = self._table.words
        if said.seat is not None and 0 <= said.seat < len(self._table.view.table.seats):
            self._table.show_remark(Remark(said.seat, chat_text(words, said)))
        # A bubble needs a seat and enough room, so the line is spoken even when playing by eye.
        return self._ui.announcer.narrator.tell(KeyLine(chat_line(words, said)))

    # Speaking and muting.

    def handle_line(self, line: str) -> bool:
        if not line.lower().startswith(CHAT_PREFIX):
            return False
        text = line[len(CHAT_PREFIX) :].strip()
        if len(text) > messages.LONGEST_CHAT:
            self._ui.announcer.refuse(
                self._table.words("entry-too-long", most=messages.LONGEST_CHAT)
            )
        else:
            self._table.client.send(messages.Say(text))
        return True

    def handle_command(self, command: Command) -> bool:
        if command is Command.CHAT:
            self._ui.screens.open(ChatMenu(self._table, self._page))
        return command is Command.CHAT

    def _page(self) -> Page:
        words = self._table.words
        items = [Item(words("chat-type"), opens=partial(_ChatEntry, self._table, self._say))]
        for quick in messages.QUICK_LINES:
            say = partial(self._say, messages.Say(quick=quick))
            items.append(Item(words(f"chat-{quick}"), choose=say))
        for name in self._others():
            label = words("chat-from", name=speaker(words, name))
            state = words("chat-muted" if name in self._muted else "chat-heard")
            items.append(Item(label, state, adjust=partial(self._switch_muting, name)))
        return Page(words("chat-title"), items)

    def _others(self) -> list[str]:
        info = self._table.client.info
        seated = [info.setup.players[seat].name for seat in info.setup.people]
        mine = {info.guest, *(info.setup.players[seat].name for seat in info.seats)}
        return [name for name in dict.fromkeys([*seated, *self._speakers]) if name not in mine]

    def _say(self, say: messages.Say) -> None:
        self._table.close_menus()
        self._table.client.send(say)

    def _switch_muting(self, name: str, direction: int) -> None:
        self._muted ^= {name}
        for lines in (self._waiting, self._cut_off):
            for said in [said for said in lines if said.name in self._muted]:
                lines.remove(said)

    def on_moment(self, moment: Moment, was_told: bool) -> None:
        for renamed in moment.of_kind(Renamed):  # A new name does not end a muting.
            if renamed.former in self._muted:
                self._muted.add(moment.after.table.seats[renamed.seat].player.name)
